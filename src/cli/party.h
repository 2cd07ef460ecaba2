/* The sheets that a FILE or FOLDER argument stands for. */
#pragma once

#include "store/sheet.h"

typedef struct {
  GPtrArray *sheets; /* DsSheet */
  GPtrArray *paths;  /* beside `sheets` */
  char *name;        /* of the first folder; NULL if only files were given */
} DsCliParty;

gboolean ds_is_folder(const char *path);
/* Says that a sync tool's copy, or a second link to a sheet, is left out. */
void ds_warn_of_copy(const char *path);

DsCliParty *ds_cli_party_new(void);
/* Refused by a sheet that cannot be read, and by a folder with no sheets. */
gboolean ds_cli_party_add(DsCliParty *party, const char *path, GError **error);
/* If `n_unreadable` is not NULL, sheets that cannot be read are reported and counted instead. */
gboolean ds_cli_party_add_folder(DsCliParty *party, const char *folder, guint *n_unreadable,
                                 GError **error);
void ds_cli_party_free(DsCliParty *party);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(DsCliParty, ds_cli_party_free)
