/* What several of the party's widgets say or do alike. */
#pragma once

#include <gtk/gtk.h>

#include "app/fields/edit.h"
#include "rules/view.h"

/* "Dread 3 · Afraid". */
DsPhrase *ds_ladder_reading(const DsLadder *ladder);
/* "Dread 3 → 5 · Panicked", or the reading if the tracker has not moved. */
DsPhrase *ds_describe_change(const DsState *before, const DsState *after);
/* The gravest thing that has happened between the two, or NULL. */
DsPhrase *ds_describe_harm(const DsState *before, const DsState *after);
/* `lines` holds DsPhrase. NULL if there are none. */
DsPhrase *ds_join_lines(const GPtrArray *lines, const char *between);

/* Turns to a page and hides the rest, which GTK 4.8 would otherwise offer to screen readers. */
void ds_stack_show_only(GtkStack *stack, const char *name);
