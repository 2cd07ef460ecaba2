/* Who a character is, with abilities, saves and skills. */
#pragma once

#include "app/fields/bound.h"

#define DS_TYPE_STATS_PAGE (ds_stats_page_get_type())
G_DECLARE_FINAL_TYPE(DsStatsPage, ds_stats_page, DS, STATS_PAGE, DsBound)
