/* An ability: its check to roll, over its score to edit. Its "fact" is the score. */
#pragma once

#include "app/fields/bound.h"

#define DS_TYPE_ABILITY_TILE (ds_ability_tile_get_type())
G_DECLARE_FINAL_TYPE(DsAbilityTile, ds_ability_tile, DS, ABILITY_TILE, DsBound)
