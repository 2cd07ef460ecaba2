/* Chances as a bar chart in text. */
#pragma once

#include <glib.h>

#include "dice/source.h"

/* DsChance, ascending. Where they are many, the rare ends and then neighbours share a bar. */
void ds_chart_numbers(const DsChance *chances, gsize n_chances, gboolean with_at_least);
/* Beside each other. */
void ds_chart_bars(const char *const *labels, const double *chances, gsize n_bars);
/* Says that the figures are estimates. */
void ds_say_margin(double margin);
