/* Where the GM has the last word: every tracked value and list of the mind, to set by hand. */
#pragma once

#include <adwaita.h>

#include "model/character.h"

#define DS_TYPE_CORRECTION_DIALOG (ds_correction_dialog_get_type())
G_DECLARE_FINAL_TYPE(DsCorrectionDialog, ds_correction_dialog, DS, CORRECTION_DIALOG, AdwWindow)

enum { DS_NO_ROW = -2, DS_NEW_ROW = -1 };

void ds_correction_dialog_open(GtkWidget *parent, DsCharacter *character);
/* Only one list, with `row` open. */
void ds_correction_dialog_open_list(GtkWidget *parent, DsCharacter *character, const char *list_id,
                                    int row);
