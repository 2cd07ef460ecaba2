/* The head of a tracker. It "shows" a ladder as a gauge with a "motif", and names its stage. */
#pragma once

#include "app/mind/tracker-part.h"

#define DS_TYPE_LADDER_DIAL (ds_ladder_dial_get_type())
G_DECLARE_FINAL_TYPE(DsLadderDial, ds_ladder_dial, DS, LADDER_DIAL, DsTrackerPart)
