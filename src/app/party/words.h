/* What several of the party's widgets say or do alike. */
#pragma once

#include <gtk/gtk.h>

#include "app/fields/edit.h"
#include "rules/view.h"

/* "Dread 3 · Afraid". */
DsPhrase *ds_ladder_reading(const DsLadder *ladder);

/* Takes over `name`, and makes it the widget's accessible name. */
void ds_name_widget(gpointer widget, DsPhrase *name);
