/* What came of a group roll. */
#pragma once

#include "app/fields/wrap.h"
#include "model/party-roll.h"

/* Fills `cards` with one for each character who played, or whom the rules refused. */
void ds_group_summary_show(DsWrap *cards, const DsPartyRoll *roll);
