/* The planner: an adventure's steps, to be edited and played, beside their forecast. */
#pragma once

#include <adwaita.h>

#include "model/party-plan.h"

#define DS_TYPE_PLANNER (ds_planner_get_type())
G_DECLARE_FINAL_TYPE(DsPlanner, ds_planner, DS, PLANNER, AdwBin)

GtkWidget *ds_planner_new(DsParty *party, DsPlan *plan);
/* Focuses the first step still to be played. FALSE if no steps are in view. */
gboolean ds_planner_focus_next_step(DsPlanner *self);
