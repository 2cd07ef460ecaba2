/* A derived number, shown large. A click explains it, beside the facts that it comes from: those
 * in its "edits" property, with spaces between. "caption" replaces the label of the fact. */
#pragma once

#include "app/fields/bound.h"

#define DS_TYPE_FACT_TILE (ds_fact_tile_get_type())
G_DECLARE_FINAL_TYPE(DsFactTile, ds_fact_tile, DS, FACT_TILE, DsBound)
