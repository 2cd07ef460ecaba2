/* A ladder, drawn: a ring of levels around an eye that opens as things get worse. */
#pragma once

#include <gtk/gtk.h>

#include "rules/view.h"

/* With "compact" set it is a strip of levels one line high, with no words, for a row of a party. */
#define DS_TYPE_GAUGE (ds_gauge_get_type())
G_DECLARE_FINAL_TYPE(DsGauge, ds_gauge, DS, GAUGE, GtkWidget)

GtkWidget *ds_gauge_new(gboolean compact);
/* Keeps nothing of `ladder`. A change of level is animated; the same level redraws nothing. */
void ds_gauge_set_ladder(DsGauge *self, const DsLadder *ladder);
