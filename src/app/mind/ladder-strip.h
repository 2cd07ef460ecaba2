/* A lesser tracker. It "shows" a ladder as a strip, which opens a list of its stages. */
#pragma once

#include "app/mind/tracker-part.h"

#define DS_TYPE_LADDER_STRIP (ds_ladder_strip_get_type())
G_DECLARE_FINAL_TYPE(DsLadderStrip, ds_ladder_strip, DS, LADDER_STRIP, DsTrackerPart)
