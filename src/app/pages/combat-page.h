/* Hit points, defences, conditions, attacks and counters. */
#pragma once

#include "app/fields/bound.h"

#define DS_TYPE_COMBAT_PAGE (ds_combat_page_get_type())
G_DECLARE_FINAL_TYPE(DsCombatPage, ds_combat_page, DS, COMBAT_PAGE, DsBound)
