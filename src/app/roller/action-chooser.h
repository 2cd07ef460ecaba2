/* A searchable list of actions, by group. It scrolls by itself. */
#pragma once

#include <adwaita.h>

#include "store/sheet.h"

/* Emits "chosen", with the action's id (const char *). */
#define DS_TYPE_ACTION_CHOOSER (ds_action_chooser_get_type())
G_DECLARE_FINAL_TYPE(DsActionChooser, ds_action_chooser, DS, ACTION_CHOOSER, AdwBin)

GtkWidget *ds_action_chooser_new(void);
/* `actions` ends with NULL. */
void ds_action_chooser_set(DsActionChooser *self, const DsAction *const *actions);
/* The actions of one character. Those that cannot be played now come last and say why, and a search
 * also finds the sheet's own attacks, spells, skills and saves. */
void ds_action_chooser_set_sheet(DsActionChooser *self, const DsSheet *sheet);
/* The arguments that came with the latest choice, as the dice that were searched for; or NULL. */
const char *const *ds_action_chooser_get_words(DsActionChooser *self);
