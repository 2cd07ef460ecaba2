/* A file's next contents, written beside it before they take its place. GLib's own atomic write
 * does one file at a time and loses its mode, and a kill would leave its temporary files to pile
 * up. `target` is where `path` leads; errors name `path`. All is done within a turn. */
#pragma once

#include <sys/stat.h>

#include "store/contents.h"
#include "store/error.h"

/* Always the same for one file on one machine, so that the next save clears what a kill left. */
char *ds_stage_path(const char *target);

/* These two give an errno, or 0. The first takes the owner and mode of `original`, unless that is
 * NULL, and only starts the disk's work, so that several drafts can share the wait. */
int ds_stage_write(const char *draft, const DsContents *contents, const struct stat *original);
/* Waits until a draft, or a folder's list of names, is on the disk. */
int ds_stage_sync(const char *draft);

/* Writes the draft, unless the file is one that may not be replaced. */
gboolean ds_stage_for(const char *path, const char *target, const char *draft,
                      const DsContents *contents, GError **error);
