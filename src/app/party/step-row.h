/* One scene in the planner's list, whose place in the list is its place in the plan. */
#pragma once

#include <adwaita.h>

#include "model/party-plan.h"

/* Its buttons activate planner.step with (what to do, its place). */
#define DS_TYPE_STEP_ROW (ds_step_row_get_type())
G_DECLARE_FINAL_TYPE(DsStepRow, ds_step_row, DS, STEP_ROW, GtkListBoxRow)

void ds_step_row_show(DsStepRow *self, DsPlan *plan, gboolean most_harmful);
