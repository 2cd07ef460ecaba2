/* What came of a group roll. */
#pragma once

#include <gtk/gtk.h>

#include "model/party-roll.h"

/* Fills `cards` with one for each character who played, or whom the rules refused. */
void ds_group_summary_show(GtkBox *cards, const DsPartyRoll *roll);
