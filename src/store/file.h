/* A sheet's file, as docs/file-format.md describes it. Any thread may call these. */
#pragma once

#include "store/disk.h"
#include "store/merge.h"

#define DS_SHEET_SUFFIX ".dreadsheet"
#define DS_SHEET_FORMAT_NAME "dreadsheet"
#define DS_SHEET_FORMAT 1
#define DS_MAX_SHEET_BYTES ((gsize)48 * 1000 * 1000)

/* `name` begins each error. `known` is as for ds_sheet_load(). */
DsSheet *ds_sheet_parse(GBytes *bytes, const char *name, const DsSheet *known, GError **error);
/* Refuses a sheet that ds_sheet_parse() would. */
GBytes *ds_sheet_serialize(const DsSheet *sheet, GError **error);
/* The same, without copying a long journal. Clear `contents` even after a refusal. */
gboolean ds_sheet_write(const DsSheet *sheet, DsContents *contents, GError **error);

/* `known` is the sheet last read or saved there, or NULL. The result is `known` itself, with a
 * new reference, if the file still says the same; else it shares all that is unchanged. */
DsSheet *ds_sheet_load(const char *path, const DsSheet *known, GError **error);

/* Never overwrites. */
gboolean ds_sheet_create(const DsSheet *sheet, const char *path, GError **error);
/* Makes the folder if need be, and a file named after the character, numbered if that name is
 * taken. Returns its path. */
char *ds_sheet_create_in(const DsSheet *sheet, const char *folder, GError **error);
/* Overwrites even a damaged file, keeping it among the earlier versions: for restoring, or for
 * a place that the user has chosen to replace. */
gboolean ds_sheet_replace(const DsSheet *sheet, const char *path, GError **error);
/* Moves the file with its earlier versions. Never overwrites. */
gboolean ds_sheet_move(const char *from, const char *to, GError **error);

/* Gives the sheet to save, or NULL with an error. */
typedef DsSheet *(*DsChangeFunc)(const DsSheet *saved, gpointer data, GError **error);
/* Reads, changes and saves in one turn, and returns what the file then holds. */
DsSheet *ds_sheet_update(const char *path, DsChangeFunc change, gpointer data, GError **error);

/* Saves a sheet that is kept open. `base` is what the file held when last read or saved; what
 * has changed there since is merged in. Returns what the file then holds: `ours` itself if nobody
 * else wrote. After a clash (DS_STORE_ERROR_CLASH) the file is untouched: load it, ask with
 * ds_sheet_merge(), then save the merged sheet with the loaded one as `base`. */
DsSheet *ds_sheet_save(const char *path, const DsSheet *base, const DsSheet *ours, GError **error);

/* The same for several files, all or none. The arrays run beside `paths`, which ends with NULL,
 * and so does the result, an array of DsSheet. */
GPtrArray *ds_sheets_save(const char *const *paths, const DsSheet *const *bases,
                          const DsSheet *const *ours, GError **error);

/* Within a turn, saves all of `sheets` or none. They run beside its paths; NULL skips one. */
gboolean ds_turn_save(DsTurn *turn, const DsSheet *const *sheets, GError **error);
