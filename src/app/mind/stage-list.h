/* It "shows" every stage of a ladder, with its effect and signs, marking those reached. Of a
 * table, it marks the rows that a roll can land on. */
#pragma once

#include "app/mind/tracker-part.h"

#define DS_TYPE_STAGE_LIST (ds_stage_list_get_type())
G_DECLARE_FINAL_TYPE(DsStageList, ds_stage_list, DS, STAGE_LIST, DsTrackerPart)

/* Makes `button` open the stages of the ladder of `fact`, which must outlive it. */
void ds_stage_list_attach(GtkMenuButton *button, const char *fact);
