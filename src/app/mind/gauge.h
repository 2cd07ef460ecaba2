/* A ladder, drawn: a ring of levels around a picture that darkens as things get worse. */
#pragma once

#include <gtk/gtk.h>

#include "rules/view.h"

/* With "compact" set it is a strip of levels one line high, with no words, for a row of a party.
 * Its "motif" (a DsMotif) picks the picture and the colours. */
#define DS_TYPE_GAUGE (ds_gauge_get_type())
G_DECLARE_FINAL_TYPE(DsGauge, ds_gauge, DS, GAUGE, GtkWidget)

/* Keeps nothing of `ladder`. A change of level is animated; the same level redraws nothing. */
void ds_gauge_set_ladder(DsGauge *self, const DsLadder *ladder);
