/* A side column: its "best-width" whatever it holds, or a little less where room is short. */
#pragma once

#include <adwaita.h>

#define DS_TYPE_SIDE (ds_side_get_type())
G_DECLARE_FINAL_TYPE(DsSide, ds_side, DS, SIDE, AdwBin)
