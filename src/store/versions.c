/* Each sheet has a folder, named by a digest of its path, of copies named by when they were
 * saved. Copies thin out with age: the last few saves, then ever longer gaps. */
#include "store/versions.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "store/file.h"

#define ALWAYS_KEPT 5
#define MOST_VERSIONS 60
#define MOST_BYTES_EACH ((gint64)100 * 1000 * 1000)
#define MOST_BYTES_IN_ALL ((gint64)500 * 1000 * 1000)
#define MOST_SHEETS 500

typedef struct {
  gint64 time, size;
  char *path;
} Kept;

static void clear_kept(gpointer data) {
  g_free(((Kept *)data)->path);
}

static GArray *kept_array_new(void) {
  GArray *array = g_array_new(FALSE, FALSE, sizeof(Kept));
  g_array_set_clear_func(array, clear_kept);
  return array;
}

static int newest_first(gconstpointer a, gconstpointer b) {
  const Kept *one = a, *other = b;
  return (one->time < other->time) - (one->time > other->time);
}

static char *root_folder(void) {
  return g_build_filename(g_get_user_state_dir(), "dreadsheet", "versions", NULL);
}

static char *folder_for(const char *target) {
  g_autofree char *root = root_folder();
  g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, target, -1);
  return g_strdup_printf("%s/%.24s", root, digest);
}

static char *prepared_path(const char *folder) {
  return g_build_filename(folder, "next", NULL);
}

/* Kept, newest first. */
static GArray *list_copies(const char *folder) {
  GArray *copies = kept_array_new();
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  for (const char *name; dir && (name = g_dir_read_name(dir));) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    GStatBuf status;
    if (g_str_has_suffix(name, DS_SHEET_SUFFIX) && g_stat(path, &status) == 0) {
      const Kept copy = {g_ascii_strtoll(name, NULL, 10), status.st_size, g_steal_pointer(&path)};
      g_array_append_val(copies, copy);
    }
  }
  g_array_sort(copies, newest_first);
  return copies;
}

/* From the oldest on, a copy stays if it is later than the last one kept by a quarter of its age.
 */
static void space_out(GArray *copies) {
  const gint64 now = g_array_index(copies, Kept, 0).time;
  for (int i = (int)copies->len - 2; i >= ALWAYS_KEPT; i--) {
    const Kept *copy = &g_array_index(copies, Kept, i);
    if (copy->time - copy[1].time < (now - copy->time) / 4) {
      g_unlink(copy->path);
      g_array_remove_index(copies, i);
    }
  }
}

/* Where that leaves too much, the gaps widen evenly, so that old versions last as well as new. */
static void keep_within_room(GArray *copies) {
  gint64 bytes = 0;
  for (guint i = 0; i < copies->len; i++)
    bytes += g_array_index(copies, Kept, i).size;
  const gint64 now = g_array_index(copies, Kept, 0).time;
  while (copies->len > 2 && (copies->len > MOST_VERSIONS || bytes > MOST_BYTES_EACH)) {
    guint least_missed = 1;
    double narrowest = G_MAXDOUBLE;
    for (guint i = copies->len > ALWAYS_KEPT ? 2 : 1; i + 1 < copies->len; i++) {
      const Kept *copy = &g_array_index(copies, Kept, i);
      const double gap = (double)(now - copy[1].time) / (double)(now - copy[-1].time + 1);
      if (gap < narrowest) {
        narrowest = gap;
        least_missed = i;
      }
    }
    bytes -= g_array_index(copies, Kept, least_missed).size;
    g_unlink(g_array_index(copies, Kept, least_missed).path);
    g_array_remove_index(copies, least_missed);
  }
}

static void remove_folder(const char *folder) {
  g_autoptr(GArray) copies = list_copies(folder);
  for (guint i = 0; i < copies->len; i++)
    g_unlink(g_array_index(copies, Kept, i).path);
  g_autofree char *prepared = prepared_path(folder);
  g_unlink(prepared);
  g_rmdir(folder);
}

/* Forgets the sheets that have gone longest without a save, but never `current`. */
static void sweep(const char *current) {
  g_autofree char *root = root_folder();
  g_autoptr(GArray) folders = kept_array_new();
  g_autoptr(GDir) dir = g_dir_open(root, 0, NULL);
  for (const char *name; dir && (name = g_dir_read_name(dir));) {
    Kept folder = {.path = g_build_filename(root, name, NULL)};
    g_autoptr(GArray) copies = list_copies(folder.path);
    for (guint i = 0; i < copies->len; i++)
      folder.size += g_array_index(copies, Kept, i).size;
    if (copies->len)
      folder.time =
          g_str_equal(folder.path, current) ? G_MAXINT64 : g_array_index(copies, Kept, 0).time;
    g_array_append_val(folders, folder);
  }
  g_array_sort(folders, newest_first);
  gint64 bytes = 0;
  for (guint i = 0; i < folders->len; i++) {
    bytes += g_array_index(folders, Kept, i).size;
    if (i >= MOST_SHEETS || bytes > MOST_BYTES_IN_ALL)
      remove_folder(g_array_index(folders, Kept, i).path);
  }
}

/* Looking at every sheet's folder is too slow for each save. One in so many does, by chance, and
 * the more bytes it adds the likelier. */
static gboolean time_to_sweep(gsize bytes_added) {
  const double share = 1.0 / MOST_SHEETS + (double)bytes_added / MOST_BYTES_IN_ALL;
  return g_random_double() < 10 * share;
}

static char *copy_path(const char *folder, gint64 saved) {
  return g_strdup_printf("%s/%" G_GINT64_FORMAT DS_SHEET_SUFFIX, folder, MAX(saved, 0));
}

/* Not synced to disk: a copy cut short by a crash is simply never offered. */
static gboolean write_copy(const char *folder, const char *path, const DsContents *contents) {
  const int descriptor = ds_contents_size(contents) && g_mkdir_with_parents(folder, 0700) == 0
                             ? open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600)
                             : -1;
  const gboolean written = descriptor >= 0 && !ds_contents_write(contents, descriptor, FALSE);
  if (descriptor >= 0)
    close(descriptor);
  if (!written)
    g_unlink(path);
  return written;
}

static void thin_out(const char *folder) {
  g_autoptr(GArray) copies = list_copies(folder);
  if (!copies->len)
    return;
  space_out(copies);
  keep_within_room(copies);
  if (time_to_sweep(g_array_index(copies, Kept, 0).size))
    sweep(folder);
}

static void add_copy(const char *folder, gint64 saved, GBytes *bytes) {
  g_autofree char *path = copy_path(folder, saved);
  if (bytes && write_copy(folder, path, DS_CONTENTS_OF(bytes)))
    thin_out(folder);
}

void ds_versions_keep(const char *target) {
  GStatBuf status, kept;
  if (g_stat(target, &status) != 0 || !S_ISREG(status.st_mode))
    return;
  g_autofree char *folder = folder_for(target);
  g_autofree char *path = copy_path(folder, ds_disk_stamp(&status));
  if (g_stat(path, &kept) == 0 && kept.st_size == status.st_size)
    return;
  g_autoptr(GBytes) bytes = ds_disk_read(target, DS_MAX_SHEET_BYTES, NULL);
  add_copy(folder, ds_disk_stamp(&status), bytes);
}

void ds_versions_prepare(const char *target, const DsContents *contents) {
  g_autofree char *folder = folder_for(target);
  g_autofree char *prepared = prepared_path(folder);
  write_copy(folder, prepared, contents);
}

void ds_versions_settle(const char *target, gboolean saved) {
  g_autofree char *folder = folder_for(target);
  g_autofree char *prepared = prepared_path(folder);
  GStatBuf status;
  g_autofree char *path =
      saved && g_stat(target, &status) == 0 ? copy_path(folder, ds_disk_stamp(&status)) : NULL;
  if (path && g_rename(prepared, path) == 0)
    thin_out(folder);
  else
    g_unlink(prepared);
}

void ds_versions_keep_unsaved(const char *target, GBytes *contents) {
  g_autofree char *folder = folder_for(target);
  add_copy(folder, g_get_real_time(), contents);
}

void ds_versions_move(const char *from_target, const char *to_target) {
  g_autofree char *from = folder_for(from_target);
  g_autofree char *to = folder_for(to_target);
  g_autoptr(GArray) copies = list_copies(from);
  for (guint i = 0; i < copies->len && g_mkdir_with_parents(to, 0700) == 0; i++) {
    const char *path = g_array_index(copies, Kept, i).path;
    g_autofree char *moved = g_strconcat(to, path + strlen(from), NULL);
    g_rename(path, moved);
  }
  g_rmdir(from);
}

static void free_version(gpointer data) {
  ds_sheet_unref(((DsVersion *)data)->sheet);
  g_free(data);
}

GPtrArray *ds_versions_list(const char *path) {
  g_autofree char *target = ds_disk_resolve(path);
  g_autofree char *folder = folder_for(target);
  g_autoptr(GArray) copies = list_copies(folder);
  GPtrArray *versions = g_ptr_array_new_with_free_func(free_version);
  const DsSheet *later = NULL;
  for (guint i = 0; i < copies->len; i++) {
    const Kept *copy = &g_array_index(copies, Kept, i);
    g_autoptr(DsSheet) sheet = ds_sheet_load(copy->path, later, NULL);
    if (!sheet || sheet == later)
      continue;
    const DsVersion version = {copy->time, g_steal_pointer(&sheet)};
    g_ptr_array_add(versions, g_memdup2(&version, sizeof version));
    later = version.sheet;
  }
  return versions;
}
