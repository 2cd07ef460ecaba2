/* Undo and redo, as both a sheet's window and a party's show them. */
#pragma once

#include <gtk/gtk.h>

#include "model/history.h"

/* Says in the button's tooltip what it would do. `label` is NULL if there is no such step. */
void ds_step_offer(GtkWidget *button, DsDirection direction, const char *label);
/* A toast, for a step that has been taken. */
void ds_step_announce(GtkWindow *window, DsDirection direction, const char *label);

/* `take_theirs` holds the ids of the clashes in which the later value is to stand, or is NULL. */
typedef void (*DsTakeStep)(GtkWindow *window, DsDirection direction,
                           const char *const *take_theirs);
/* Takes the step at once if `clashes` (DsDifference) is empty, or else asks about them first.
 * `model` is what the step changes, and emits "changed". */
void ds_step_or_ask(GtkWindow *window, gpointer model, DsDirection direction,
                    const GPtrArray *clashes, DsTakeStep take);
