/* Earlier versions of sheets, which every save keeps in the user's own state folder. */
#pragma once

#include "store/contents.h"
#include "store/sheet.h"

typedef struct {
  gint64 saved; /* microseconds since 1970 */
  DsSheet *sheet;
} DsVersion;

/* DsVersion, newest first, even if the file is damaged or gone. The first is usually what the
 * file holds. Compare with ds_sheet_differences(); restore by saving one like any other change,
 * or with ds_sheet_replace() over a damaged file. */
GPtrArray *ds_versions_list(const char *path);

/* For those who save; none can fail a save. `target` is a path with symlinks resolved. */

/* Keeps what the file now holds, unless that is kept. */
void ds_versions_keep(const char *target);
/* Within a turn: copies what the file is about to hold, then keeps that copy if it was saved. */
void ds_versions_prepare(const char *target, const DsContents *contents);
void ds_versions_settle(const char *target, gboolean saved);
/* Keeps work that the file could not take, as the newest version. */
void ds_versions_keep_unsaved(const char *target, GBytes *contents);
void ds_versions_move(const char *from_target, const char *to_target);
