/* The mind, always in view: the tracker, afflictions, effects, what is due and the main actions. */
#pragma once

#include <adwaita.h>

/* Has a writable "character" property. It scrolls by itself, and fits 320 px. */
#define DS_TYPE_MIND_PANE (ds_mind_pane_get_type())
G_DECLARE_FINAL_TYPE(DsMindPane, ds_mind_pane, DS, MIND_PANE, AdwBin)

GtkWidget *ds_mind_pane_new(void);
