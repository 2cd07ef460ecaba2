/* Hit points, with quick damage and healing, and death saves while they matter. */
#pragma once

#include "app/fields/bound.h"

#define DS_TYPE_HIT_POINTS (ds_hit_points_get_type())
G_DECLARE_FINAL_TYPE(DsHitPoints, ds_hit_points, DS, HIT_POINTS, DsBound)
