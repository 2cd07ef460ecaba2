/* Choosing a system from cards: for a new character, an imported one, or one who changes. */
#pragma once

#include <adwaita.h>

#include "model/party.h"

#define DS_TYPE_NEW_DIALOG (ds_new_dialog_get_type())
G_DECLARE_FINAL_TYPE(DsNewDialog, ds_new_dialog, DS, NEW_DIALOG, AdwWindow)

/* Asks for a name and a system, and adds the character to `party`, or opens it if that is NULL. */
void ds_new_dialog_create(GtkWindow *parent, DsParty *party);
/* Asks for a system, imports the export at `path`, and opens it with the report. */
void ds_new_dialog_import(GtkWindow *parent, const char *path, DsParty *party);
void ds_new_dialog_change_system(GtkWindow *parent, DsCharacter *character);
