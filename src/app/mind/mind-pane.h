/* The mind, always in view: the tracker, afflictions, effects, what is due and the main actions.
 *
 * A system's tracker is ui/mind/trackers/ID.ui, made of DsTrackerPart pieces. Its object "tracker"
 * heads the pane, and "details", if it has one, ends it. */
#pragma once

#include "app/fields/bound.h"

/* Has a writable "character" property. It scrolls by itself, and fits 320 px. */
#define DS_TYPE_MIND_PANE (ds_mind_pane_get_type())
G_DECLARE_FINAL_TYPE(DsMindPane, ds_mind_pane, DS, MIND_PANE, DsBound)
