/* The base of the pieces from which a tracker's template is made. By itself it is a container.
 *
 * "shows" names what the piece shows: a fact, a ladder, a list, as each kind says.
 * "title" is its heading, where it has one; without, the rules' own label serves.
 * "when" names a fact, and hides the piece while that is absent, 0 or false. A leading ! turns
 * that round, and a trailing * stands for any fact that begins so. */
#pragma once

#include "app/fields/bound.h"
#include "rules/view.h"

#define DS_TYPE_TRACKER_PART (ds_tracker_part_get_type())
G_DECLARE_DERIVABLE_TYPE(DsTrackerPart, ds_tracker_part, DS, TRACKER_PART, DsBound)

struct _DsTrackerPartClass {
  DsBoundClass parent_class;
  /* FALSE if there is nothing to show, which hides the piece. */
  gboolean (*show)(DsTrackerPart *self, const DsState *state, const char *shows);
};

/* The piece's own title if it has one, and else `label`, translated. */
const char *ds_tracker_part_title(gpointer self, const char *label);
/* Whether `signature` differs from the one last given for `widget`, which it replaces. */
gboolean ds_tracker_part_is_news(gpointer widget, const char *signature);
/* NULL if there is none. */
const DsLadder *ds_tracker_part_find_ladder(const GPtrArray *ladders, const char *fact);
