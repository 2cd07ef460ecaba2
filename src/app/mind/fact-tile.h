/* It "shows" one fact, large, over its title; nothing while the fact is absent.
 * Its "wording", if any, holds {1} for the value, as in "{1} gp". */
#pragma once

#include "app/mind/tracker-part.h"

#define DS_TYPE_FACT_TILE (ds_fact_tile_get_type())
G_DECLARE_FINAL_TYPE(DsFactTile, ds_fact_tile, DS, FACT_TILE, DsTrackerPart)
