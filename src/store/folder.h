/* A party is a folder of sheets. */
#pragma once

#include "store/group.h"

typedef struct {
  char *path;
  /* A sync tool's conflict copy, or a second link to a sheet already listed: to be flagged, and
   * neither played nor counted. */
  gboolean is_copy;
} DsFolderItem;

/* DsFolderItem, in order of file name. */
GPtrArray *ds_folder_list(const char *folder, GError **error);
/* Whether a file of this name, in a party's folder, would be listed. */
gboolean ds_is_sheet_name(const char *name);

typedef struct {
  GStrv paths;         /* of the sheets, beside `outcomes` */
  GStrv copies;        /* paths that were left out */
  GPtrArray *outcomes; /* DsActed */
} DsFolderPlay;

/* Plays an action for every sheet in one turn, sharing the dice, and saves all or none. Refused
 * by an unreadable sheet, and by whatever ds_group_play() refuses. */
DsFolderPlay *ds_folder_play(const char *folder, const char *action_id, const char *const *words,
                             DsDice *dice, GError **error);
void ds_folder_play_free(DsFolderPlay *play);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(DsFolderPlay, ds_folder_play_free)
