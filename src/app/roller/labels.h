/* Phrases in labels. */
#pragma once

#include <gtk/gtk.h>

#include "rules/phrase.h"

/* A label that wraps, starts at the margin, and has `style_class` unless that is NULL. */
GtkWidget *ds_label_new(const DsPhrase *phrase, const char *style_class);
/* Each hides the label if there is nothing to show. */
void ds_label_say(GtkLabel *label, const DsPhrase *phrase);
void ds_label_take(GtkLabel *label, DsPhrase *phrase);

void ds_box_empty(GtkBox *box);
