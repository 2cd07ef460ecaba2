/* Edits one scene of a plan, which changes as the user types. */
#pragma once

#include <adwaita.h>

#include "model/party-plan.h"

/* Its button to go back activates planner.list. */
#define DS_TYPE_STEP_EDITOR (ds_step_editor_get_type())
G_DECLARE_FINAL_TYPE(DsStepEditor, ds_step_editor, DS, STEP_EDITOR, AdwBin)

void ds_step_editor_follow(DsStepEditor *self, DsParty *party, DsPlan *plan);
/* Adds a scene at the end, with its forms' defaults, and edits it. */
void ds_step_editor_add(DsStepEditor *self, GPtrArray *steps);
void ds_step_editor_edit(DsStepEditor *self, guint index);
void ds_step_editor_focus(DsStepEditor *self);
/* FALSE once its scene has left the plan. */
gboolean ds_step_editor_has_scene(DsStepEditor *self);
/* The place of its scene in the plan, or -1. */
int ds_step_editor_get_index(DsStepEditor *self);
