/* It "shows" a true-or-false fact as a check box, for the player to turn in the middle of play. */
#pragma once

#include "app/mind/tracker-part.h"

#define DS_TYPE_FACT_CHECK (ds_fact_check_get_type())
G_DECLARE_FINAL_TYPE(DsFactCheck, ds_fact_check, DS, FACT_CHECK, DsTrackerPart)
