/* A small chart of chances, with a text equivalent. */
#pragma once

#include <gtk/gtk.h>

#include "dice/source.h"

/* It fills the height that it is given. Emits "picked" with a value (gint64) on a click. */
#define DS_TYPE_BAR_CHART (ds_bar_chart_get_type())
G_DECLARE_FINAL_TYPE(DsBarChart, ds_bar_chart, DS, BAR_CHART, GtkWidget)

/* `chances` ascend, and are copied. The axis runs from `low` to `high`, or further if they do.
 * `title` says what is counted, for screen readers. */
void ds_bar_chart_set(DsBarChart *self, const char *title, const DsChance *chances, gsize n_chances,
                      gint64 low, gint64 high);
/* Values from `low` to `high` are drawn solid and the rest in outline; at first all are solid. */
void ds_bar_chart_stress(DsBarChart *self, gint64 low, gint64 high);
