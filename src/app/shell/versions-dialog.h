/* A sheet's earlier versions, how each differs, and restoring one. */
#pragma once

#include <adwaita.h>

#include "model/character.h"

#define DS_TYPE_VERSIONS_DIALOG (ds_versions_dialog_get_type())
G_DECLARE_FINAL_TYPE(DsVersionsDialog, ds_versions_dialog, DS, VERSIONS_DIALOG, AdwWindow)

/* Restoring is then a step that can be undone. The character has a file. */
void ds_versions_dialog_open(GtkWindow *parent, DsCharacter *character);
/* For a file that cannot be read. Restoring replaces it, and opens it. */
void ds_versions_dialog_open_for_file(GtkWindow *parent, const char *path);
