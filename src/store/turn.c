/* Writers' turns, and replacing files within one. GLib's own atomic write does one file at a
 * time and loses its mode, and a kill would leave its temporary files to pile up. */
#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <signal.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/disk.h"

#define PATIENCE (60 * G_TIME_SPAN_SECOND)
#define LONGEST_PAUSE (20 * G_TIME_SPAN_MILLISECOND)

typedef struct {
  int descriptor;
  dev_t device;
  ino_t inode;
  const char *path; /* of a file in it */
} Folder;

struct DsTurn {
  GStrv paths;
  GPtrArray *targets;
  GArray *folders; /* Folder */
};

static int compare_folders(gconstpointer a, gconstpointer b) {
  const Folder *one = a, *other = b;
  if (one->device != other->device)
    return one->device < other->device ? -1 : 1;
  return (one->inode > other->inode) - (one->inode < other->inode);
}

/* A folder that cannot be opened is left for the read or the write to report. */
static void add_folder(DsTurn *turn, const char *path, const char *target) {
  g_autofree char *name = g_path_get_dirname(target);
  const int descriptor = open(name, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  struct stat status = {0};
  if (descriptor < 0)
    return;
  fstat(descriptor, &status);
  const Folder folder = {descriptor, status.st_dev, status.st_ino, path};
  if (g_array_binary_search(turn->folders, &folder, compare_folders, NULL)) {
    close(descriptor);
    return;
  }
  /* Every writer locks folders in this order, so that no two wait for each other. */
  g_array_sort(g_array_append_val(turn->folders, folder), compare_folders);
}

/* A file system without locks, as some on networks are, is written without one. */
static gboolean lock(const Folder *folder, GError **error) {
  const gint64 deadline = g_get_monotonic_time() + PATIENCE;
  for (gulong pause = 250;
       flock(folder->descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
       pause = MIN(pause * 2, LONGEST_PAUSE)) {
    if (g_get_monotonic_time() > deadline) {
      g_autofree char *name = g_filename_display_name(folder->path);
      g_set_error(error, DS_STORE_ERROR, DS_STORE_ERROR_BUSY,
                  _("Cannot save %s: another program has kept its folder locked for a minute"),
                  name);
      return FALSE;
    }
    g_usleep(pause);
  }
  return TRUE;
}

DsTurn *ds_turn_take(const char *const *paths, GError **error) {
  g_autoptr(DsTurn) turn = g_new(DsTurn, 1);
  turn->paths = g_strdupv((GStrv)paths);
  turn->targets = g_ptr_array_new_with_free_func(g_free);
  turn->folders = g_array_new(FALSE, FALSE, sizeof(Folder));
  for (guint i = 0; paths[i]; i++) {
    g_ptr_array_add(turn->targets, ds_disk_resolve(paths[i]));
    add_folder(turn, turn->paths[i], ds_turn_target(turn, i));
  }
  for (guint i = 0; i < turn->folders->len; i++)
    if (!lock(&g_array_index(turn->folders, Folder, i), error))
      return NULL;
  return g_steal_pointer(&turn);
}

void ds_turn_end(DsTurn *turn) {
  for (guint i = 0; i < turn->folders->len; i++) {
    /* Closing alone would leave it locked while a child just forked has the descriptor. */
    flock(g_array_index(turn->folders, Folder, i).descriptor, LOCK_UN);
    close(g_array_index(turn->folders, Folder, i).descriptor);
  }
  g_array_unref(turn->folders);
  g_ptr_array_unref(turn->targets);
  g_strfreev(turn->paths);
  g_free(turn);
}

guint ds_turn_n_paths(const DsTurn *turn) {
  return turn->targets->len;
}

const char *ds_turn_path(const DsTurn *turn, guint index) {
  return turn->paths[index];
}

const char *ds_turn_target(const DsTurn *turn, guint index) {
  return g_ptr_array_index(turn->targets, index);
}

/* Always the same for one file on one machine, so that the next save clears what a kill left. */
static char *draft_path(const char *target) {
  g_autofree char *folder = g_path_get_dirname(target);
  g_autofree char *owner = g_strconcat(g_get_host_name(), target, NULL);
  g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, owner, -1);
  return g_strdup_printf("%s/.dreadsheet-%.16s.tmp", folder, digest);
}

/* This and the next give an errno, or 0. */
static int fill(int descriptor, GBytes *contents, const struct stat *original) {
  /* Only root may give a file away, and some file systems have no modes: neither is a failure. */
  if (original && fchown(descriptor, original->st_uid, original->st_gid) != 0)
    (void)!fchown(descriptor, -1, original->st_gid);
  if (original)
    fchmod(descriptor, original->st_mode & ALLPERMS);

  gsize length;
  const char *data = g_bytes_get_data(contents, &length);
  for (gsize done = 0; done < length;) {
    const gssize count = TEMP_FAILURE_RETRY(write(descriptor, data + done, length - done));
    if (count < 0)
      return errno;
    done += count;
  }
  /* The kernel's own stamp ticks too slowly to tell quick saves apart. */
  struct timespec times[2] = {{.tv_nsec = UTIME_OMIT}};
  clock_gettime(CLOCK_REALTIME, &times[1]);
  futimens(descriptor, times);
  return fsync(descriptor) == 0 || errno == EINVAL ? 0 : errno;
}

static int write_draft(const char *draft, GBytes *contents, const struct stat *original) {
  unlink(draft);
  const int descriptor =
      open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, original ? 0600 : DEFFILEMODE);
  if (descriptor < 0)
    return errno;
  const int number = fill(descriptor, contents, original);
  return close(descriptor) == 0 || number ? number : errno;
}

static gboolean refuse_file(GError **error, const char *path, DsStoreError code,
                            const char *cause) {
  g_autofree char *name = g_filename_display_name(path);
  g_set_error(error, DS_STORE_ERROR, code, _("Cannot save %s: %s"), name, cause);
  return FALSE;
}

static gboolean stage(const char *path, const char *target, const char *draft, GBytes *contents,
                      GError **error) {
  struct stat status;
  const gboolean exists = stat(target, &status) == 0;
  if (!exists && errno != ENOENT)
    return ds_fail_to_save(error, path, errno);
  if (exists && !S_ISREG(status.st_mode))
    return refuse_file(error, path, DS_STORE_ERROR_FAILED, _("it is not an ordinary file"));
  /* The mode counts too, since root has access to everything. */
  if (exists && (!(status.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) || access(target, W_OK) != 0))
    return refuse_file(error, path, DS_STORE_ERROR_READ_ONLY, _("the file is read-only"));
  const int number = write_draft(draft, contents, exists ? &status : NULL);
  return !number || ds_fail_to_save(error, path, number);
}

static void sync_folders(const DsTurn *turn) {
  for (guint i = 0; i < turn->folders->len; i++)
    fsync(g_array_index(turn->folders, Folder, i).descriptor);
}

/* Keeps the old file under a second name, or as a copy where there are no hard links. */
static gboolean back_up(const char *path, const char *target, const char *backup, GError **error) {
  unlink(backup);
  if (link(target, backup) == 0 || errno == ENOENT)
    return TRUE;
  g_autoptr(GBytes) contents = ds_disk_read(path, G_MAXSSIZE, error);
  return contents && stage(path, target, backup, contents, error);
}

typedef struct {
  const char *path, *target;
  char *draft, *backup;
} Swap;

static void clear_swap(gpointer data) {
  Swap *swap = data;
  unlink(swap->draft);
  unlink(swap->backup);
  g_free(swap->draft);
  g_free(swap->backup);
}

static gboolean swap_all(const Swap *swaps, guint n_swaps, GError **error) {
  guint done = 0;
  while (done < n_swaps && rename(swaps[done].draft, swaps[done].target) == 0)
    done++;
  if (done == n_swaps)
    return TRUE;
  ds_fail_to_save(error, swaps[done].path, errno);
  while (done-- > 0)
    if (rename(swaps[done].backup, swaps[done].target) != 0 && errno == ENOENT)
      unlink(swaps[done].target);
  return FALSE;
}

static gboolean write_all(DsTurn *turn, GBytes *const *contents, GError **error) {
  g_autoptr(GArray) swaps = g_array_new(FALSE, FALSE, sizeof(Swap));
  g_array_set_clear_func(swaps, clear_swap);
  const guint n_paths = ds_turn_n_paths(turn);
  for (guint i = 0; i < n_paths; i++) {
    if (!contents[i])
      continue;
    Swap swap = {turn->paths[i], ds_turn_target(turn, i), draft_path(ds_turn_target(turn, i))};
    swap.backup = g_strconcat(swap.draft, "~", NULL);
    g_array_append_val(swaps, swap);
    if (!stage(swap.path, swap.target, swap.draft, contents[i], error) ||
        (i + 1 < n_paths && !back_up(swap.path, swap.target, swap.backup, error)))
      return FALSE;
  }
  if (!swap_all((const Swap *)swaps->data, swaps->len, error))
    return FALSE;
  if (swaps->len)
    sync_folders(turn);
  return TRUE;
}

gboolean ds_turn_write(DsTurn *turn, GBytes *const *contents, GError **error) {
  /* These wait, so that Ctrl+C or logging out leaves neither drafts nor half a party saved. */
  sigset_t held, before;
  sigemptyset(&held);
  sigaddset(&held, SIGINT);
  sigaddset(&held, SIGTERM);
  sigaddset(&held, SIGHUP);
  sigaddset(&held, SIGXFSZ);
  pthread_sigmask(SIG_BLOCK, &held, &before);
  const gboolean written = write_all(turn, contents, error);
  pthread_sigmask(SIG_SETMASK, &before, NULL);
  return written;
}

gboolean ds_turn_create(DsTurn *turn, GBytes *contents, GError **error) {
  struct stat status;
  if (lstat(turn->paths[0], &status) == 0)
    return ds_fail_to_save(error, turn->paths[0], EEXIST);

  const char *target = ds_turn_target(turn, 0);
  g_autofree char *draft = draft_path(target);
  int number = write_draft(draft, contents, NULL);
  /* Linking refuses a name that a program which takes no turns has just used. */
  if (!number && link(draft, target) != 0 && (errno == EEXIST || rename(draft, target) != 0))
    number = errno;
  unlink(draft);
  sync_folders(turn);
  return !number || ds_fail_to_save(error, turn->paths[0], number);
}
