/* It "shows" the rows of a list by name, with a button to edit them. */
#pragma once

#include "app/mind/tracker-part.h"

#define DS_TYPE_LIST_SUMMARY (ds_list_summary_get_type())
G_DECLARE_FINAL_TYPE(DsListSummary, ds_list_summary, DS, LIST_SUMMARY, DsTrackerPart)
