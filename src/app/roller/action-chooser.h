/* A searchable list of actions, by group. It scrolls by itself. */
#pragma once

#include <adwaita.h>

#include "rules/system.h"

/* Emits "chosen", with the action's id (const char *). */
#define DS_TYPE_ACTION_CHOOSER (ds_action_chooser_get_type())
G_DECLARE_FINAL_TYPE(DsActionChooser, ds_action_chooser, DS, ACTION_CHOOSER, AdwBin)

GtkWidget *ds_action_chooser_new(void);
/* `actions` ends with NULL. With a `state`, those that cannot be played now come last and say
 * why; it may be NULL, as for a party. */
void ds_action_chooser_set(DsActionChooser *self, const DsAction *const *actions,
                           const DsState *state);
/* What was searched for, if it is a dice expression, for which only `roll` is offered; or NULL. */
const char *ds_action_chooser_get_dice(DsActionChooser *self);
