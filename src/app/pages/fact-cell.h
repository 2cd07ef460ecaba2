/* One fact, edited in place under a small caption, as on a paper sheet. Its "caption" property
 * replaces the label of the fact; an empty one hides it. */
#pragma once

#include "app/fields/bound.h"

#define DS_TYPE_FACT_CELL (ds_fact_cell_get_type())
G_DECLARE_FINAL_TYPE(DsFactCell, ds_fact_cell, DS, FACT_CELL, DsBound)
