/* It "shows" a button for each of some actions (ids, with spaces between) that matters now. */
#pragma once

#include "app/mind/tracker-part.h"

#define DS_TYPE_ACTION_BUTTONS (ds_action_buttons_get_type())
G_DECLARE_FINAL_TYPE(DsActionButtons, ds_action_buttons, DS, ACTION_BUTTONS, DsTrackerPart)

/* The detailed name of the window action that starts a call: at once if there is nothing to ask or
 * to roll, and else in the roller. `words` may be NULL. */
char *ds_call_window_action(const DsState *state, const char *action_id, const char *const *words);
/* A box that wraps small buttons, and one such button for a call. */
GtkWidget *ds_button_flow_new(void);
void ds_button_flow_add(GtkWidget *flow, const char *label, const char *window_action);
