/* It "shows" one fact, large, over its title; nothing while the fact is absent.
 * Its "wording", if any, holds {1} for the value, as in "{1} gp". */
#pragma once

#include "app/mind/tracker-part.h"

#define DS_TYPE_MIND_TILE (ds_mind_tile_get_type())
G_DECLARE_FINAL_TYPE(DsMindTile, ds_mind_tile, DS, MIND_TILE, DsTrackerPart)
