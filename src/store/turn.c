/* Writers' turns, which are locks on folders. */
#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <signal.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/stage.h"
#include "store/swap.h"

#define PATIENCE (60 * G_TIME_SPAN_SECOND)
#define LONGEST_PAUSE (20 * G_TIME_SPAN_MILLISECOND)

typedef struct {
  int descriptor;
  dev_t device;
  ino_t inode;
  const char *path, *target; /* of a file in it */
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
  const Folder folder = {descriptor, status.st_dev, status.st_ino, path, target};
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
  for (guint i = 0; i < turn->folders->len; i++) {
    g_autofree char *name = g_path_get_dirname(g_array_index(turn->folders, Folder, i).target);
    ds_swap_finish(name);
  }
  return g_steal_pointer(&turn);
}

void ds_turn_finish_killed(const char *path) {
  g_autofree char *target = ds_disk_resolve(path);
  g_autofree char *folder = g_path_get_dirname(target);
  const int descriptor =
      ds_swap_is_under_way(folder) ? open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC) : -1;
  if (descriptor < 0)
    return;
  if (flock(descriptor, LOCK_EX | LOCK_NB) == 0)
    ds_swap_finish(folder);
  flock(descriptor, LOCK_UN);
  close(descriptor);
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

gboolean ds_turn_write(DsTurn *turn, const DsContents *contents, GError **error) {
  return ds_turn_write_while(turn, contents, NULL, error);
}

gboolean ds_turn_write_while(DsTurn *turn, const DsContents *contents, DsMeanwhile meanwhile,
                             GError **error) {
  /* These wait, so that Ctrl+C or logging out leaves neither drafts nor half a party saved. */
  sigset_t held, before;
  sigemptyset(&held);
  sigaddset(&held, SIGINT);
  sigaddset(&held, SIGTERM);
  sigaddset(&held, SIGHUP);
  sigaddset(&held, SIGXFSZ);
  pthread_sigmask(SIG_BLOCK, &held, &before);
  const gboolean written = ds_swap_all(turn, contents, meanwhile, error);
  pthread_sigmask(SIG_SETMASK, &before, NULL);
  return written;
}

gboolean ds_turn_create(DsTurn *turn, const DsContents *contents, GError **error) {
  struct stat status;
  if (lstat(turn->paths[0], &status) == 0)
    return ds_fail_to_save(error, turn->paths[0], EEXIST);

  const char *target = ds_turn_target(turn, 0);
  g_autofree char *draft = ds_stage_path(target);
  int number = ds_stage_write(draft, contents, NULL);
  number = number ? number : ds_stage_sync(draft);
  /* Linking refuses a name that a program which takes no turns has just used. */
  if (!number && link(draft, target) != 0 && (errno == EEXIST || rename(draft, target) != 0))
    number = errno;
  unlink(draft);
  for (guint i = 0; i < turn->folders->len; i++)
    fsync(g_array_index(turn->folders, Folder, i).descriptor);
  return !number || ds_fail_to_save(error, turn->paths[0], number);
}
