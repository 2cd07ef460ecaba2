/* Whole files, read within a limit and replaced in one step, by one writer at a time. */
#pragma once

#include <sys/stat.h>

#include "store/contents.h"
#include "store/error.h"

/* Refuses a larger file without reading it. */
GBytes *ds_disk_read(const char *path, gsize max_bytes, GError **error);
/* Creates or replaces any file, such as an export. A failure leaves it as it was. Follows
 * symlinks, keeps the mode, and respects a read-only file. */
gboolean ds_disk_write(const char *path, GBytes *bytes, GError **error);

/* The sole right, among this machine's writers, to change some files. It is a lock on their
 * folders, so it leaves nothing behind and ends with its process. Hold one at a time, briefly. */
typedef struct DsTurn DsTurn;

/* `paths` ends with NULL; the files need not exist. */
DsTurn *ds_turn_take(const char *const *paths, GError **error);
guint ds_turn_n_paths(const DsTurn *turn);
const char *ds_turn_path(const DsTurn *turn, guint index);
/* Where the path at `index` leads, after symlinks. */
const char *ds_turn_target(const DsTurn *turn, guint index);
/* Replaces every file or none; only a single one may be new. `contents` runs beside the paths; no
 * pieces leaves a file alone. */
gboolean ds_turn_write(DsTurn *turn, const DsContents *contents, GError **error);
/* Work for the time that the disk takes, done for each file before any is replaced. */
typedef void (*DsMeanwhile)(const char *target, const DsContents *contents);
gboolean ds_turn_write_while(DsTurn *turn, const DsContents *contents, DsMeanwhile meanwhile,
                             GError **error);
/* Makes the file at the turn's first path, unless something has that name. */
gboolean ds_turn_create(DsTurn *turn, const DsContents *contents, GError **error);
void ds_turn_end(DsTurn *turn);
/* If a writer was killed part-way through a group that has files beside this one, replaces the
 * rest, as taking a turn would. Never waits. */
void ds_turn_finish_killed(const char *path);

/* When a file was last written, in microseconds since 1970. */
gint64 ds_disk_stamp(const struct stat *status);

/* The absolute path after symlinks, even if its last part does not exist. */
char *ds_disk_resolve(const char *path);

/* A path in the app's part of the user's data folder. From the last, either part may be NULL. */
char *ds_data_path(const char *folder, const char *name);

/* `title` made safe for any file system, with `suffix`: "AC/DC" and ".pdf" give "AC-DC.pdf". */
char *ds_file_name_for(const char *title, const char *suffix);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(DsTurn, ds_turn_end)
