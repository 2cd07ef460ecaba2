/* The odds of a call, worked out off the main thread. */
#pragma once

#include <adwaita.h>

#include "odds/odds.h"

/* With "compact" set it is a line of text over a low chart, for a row of a party. It is up to its
 * parent to hide it for the `show-odds` preference; while unmapped it computes nothing. */
#define DS_TYPE_ODDS_VIEW (ds_odds_view_get_type())
G_DECLARE_FINAL_TYPE(DsOddsView, ds_odds_view, DS, ODDS_VIEW, AdwBin)

/* Copies `state`, and drops any work in hand. A NULL `call` empties the view. */
void ds_odds_view_set_call(DsOddsView *self, const DsState *state, DsCall *call);

/* The chances that matter, or NULL if there are none. In a forecast, no chance of death is news
 * too: `always_death` says so. */
DsPhrase *ds_describe_risks(const DsOdds *odds, const DsSystem *system, gboolean always_death);
