/* The mark beside a number that something has helped or hindered. */
#pragma once

#include <gtk/gtk.h>

#include "store/sheet.h"

/* `play` is an action and its words. NULL if the sheet cannot make that call. */
DsPreview *ds_edge_preview(const DsSheet *sheet, const char *const *play);
/* Why the roll has advantage or disadvantage; NULL if it has neither, or `preview` is NULL. */
DsPhrase *ds_edge_causes(const DsPreview *preview);
/* Shows "↓ Spooked" for the roll, or else "↓ from 15" where a fact `now.X` differs from X, or else
 * hides the label. `fact` and `preview` may be NULL. */
void ds_edge_show(GtkLabel *label, const DsSheet *sheet, const char *fact,
                  const DsPreview *preview);
