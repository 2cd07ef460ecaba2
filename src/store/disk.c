#include "store/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#define MOST_SYMLINKS 40
#define LONGEST_STEM 120 /* bytes; leaves room for a number, a suffix and a sync tool's remarks */
#define FIRST_READ 65536
#define HUGE_PAGE ((gsize)2 * 1024 * 1024)

/* Filling megabytes of small pages takes several times as long as the copy itself. */
static char *buffer_new(gsize size) {
  if (size < HUGE_PAGE / 2)
    return g_malloc(size);
  const gsize n_pages = (size + HUGE_PAGE - 1) / HUGE_PAGE;
  char *buffer = aligned_alloc(HUGE_PAGE, n_pages * HUGE_PAGE);
  if (!buffer)
    return g_malloc(size);
  madvise(buffer, n_pages * HUGE_PAGE, MADV_HUGEPAGE);
  return buffer;
}

static void fail_too_large(GError **error, const char *path, gsize max_bytes) {
  g_autofree char *name = g_filename_display_name(path);
  g_autofree char *limit = g_format_size(max_bytes);
  g_set_error(error, DS_STORE_ERROR, DS_STORE_ERROR_LIMIT,
              _("Cannot read %s: it is larger than the limit of %s"), name, limit);
}

/* A pipe or a device has no size, so the limit is kept while reading too. */
static GBytes *read_all(int descriptor, const char *path, gsize max_bytes, GError **error) {
  struct stat status;
  if (fstat(descriptor, &status) != 0 || fcntl(descriptor, F_SETFL, 0) != 0) {
    ds_fail_to_read(error, path, errno);
    return NULL;
  }
  gsize room = status.st_size ? status.st_size + 1 : FIRST_READ, length = 0;
  g_autofree char *data = NULL;
  while (MAX(length, (gsize)status.st_size) <= max_bytes) {
    if (!data)
      data = buffer_new(room);
    else if (length == room)
      data = g_realloc(data, room = MIN(room * 2, max_bytes + 1));
    const gssize count = TEMP_FAILURE_RETRY(read(descriptor, data + length, room - length));
    if (count < 0) {
      ds_fail_to_read(error, path, errno);
      return NULL;
    }
    if (count == 0)
      return g_bytes_new_take(g_steal_pointer(&data), length);
    length += count;
  }
  fail_too_large(error, path, max_bytes);
  return NULL;
}

GBytes *ds_disk_read(const char *path, gsize max_bytes, GError **error) {
  /* Without O_NONBLOCK, a named pipe that nobody writes to would never open. */
  const int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  if (descriptor < 0) {
    ds_fail_to_read(error, path, errno);
    return NULL;
  }
  GBytes *bytes = read_all(descriptor, path, max_bytes, error);
  close(descriptor);
  return bytes;
}

gboolean ds_disk_write(const char *path, GBytes *bytes, GError **error) {
  g_autoptr(DsTurn) turn = ds_turn_take((const char *[]){path, NULL}, error);
  return turn && ds_turn_write(turn, DS_CONTENTS_OF(bytes), error);
}

gint64 ds_disk_stamp(const struct stat *status) {
  return status->st_mtim.tv_sec * G_USEC_PER_SEC + status->st_mtim.tv_nsec / 1000;
}

char *ds_disk_resolve(const char *path) {
  g_autofree char *current = g_strdup(path);
  for (int hops = 0;; hops++) {
    g_autofree char *folder = g_path_get_dirname(current);
    g_autofree char *link = hops < MOST_SYMLINKS ? g_file_read_link(current, NULL) : NULL;
    if (!link) {
      g_autofree char *name = g_path_get_basename(current);
      g_autofree char *real_folder = realpath(folder, NULL);
      return real_folder ? g_canonicalize_filename(name, real_folder)
                         : g_canonicalize_filename(current, NULL);
    }
    g_free(current);
    current = g_path_is_absolute(link) ? g_strdup(link) : g_build_filename(folder, link, NULL);
  }
}

/* Not Documents: inside a sandbox, what is written there is gone by the next run. */
char *ds_data_path(const char *folder, const char *name) {
  return g_build_filename(g_get_user_data_dir(), "dreadsheet", folder, name, NULL);
}

char *ds_file_name_for(const char *title, const char *suffix) {
  g_autofree char *valid = g_utf8_make_valid(title, -1);
  g_autoptr(GString) stem = g_string_new(NULL);
  for (const char *at = valid; *at && stem->len < LONGEST_STEM; at = g_utf8_next_char(at)) {
    gunichar character = g_utf8_get_char(at);
    if (g_unichar_iscntrl(character) || g_unichar_isspace(character))
      character = ' ';
    else if (character < 0x80 && strchr("/\\:*?\"<>|", *at))
      character = '-';
    /* A leading dot would hide the file, and a leading dash would read as an option. */
    if (stem->len || (character != '.' && character != '-' && character != ' '))
      g_string_append_unichar(stem, character);
  }
  while (stem->len && strchr(". ", stem->str[stem->len - 1]))
    g_string_truncate(stem, stem->len - 1);
  return g_strconcat(stem->len ? stem->str : _("Unnamed"), suffix, NULL);
}
