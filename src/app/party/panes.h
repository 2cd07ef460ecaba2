/* Two panes side by side, or one at a time under a switch where there is no room for both. */
#pragma once

#include <adwaita.h>

/* Its properties, all write-only, are the widgets "start" and "end" with their "start-title" and
 * "end-title". */
#define DS_TYPE_PANES (ds_panes_get_type())
G_DECLARE_FINAL_TYPE(DsPanes, ds_panes, DS, PANES, AdwBin)

void ds_panes_show_start(DsPanes *self);
