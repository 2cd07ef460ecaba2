/* Small things done to any widget. */
#pragma once

#include <gtk/gtk.h>

#include "rules/phrase.h"

void ds_set_accessible_name(gpointer widget, const char *name);
/* Takes over `name`, and makes it the widget's accessible name. */
void ds_name_widget(gpointer widget, DsPhrase *name);
/* Hides the label if `text` is NULL or empty. */
void ds_label_show(GtkLabel *label, const char *text);
/* For text that is only a number: right to left, "+3" would otherwise read "3+". */
void ds_keep_sign_first(gpointer widget);
void ds_set_css_class(gpointer widget, const char *name, gboolean on);
/* Presents a dialog, no wider than the window that it is transient for. */
void ds_dialog_present(gpointer dialog);
/* Enter in a field then presses the default button at once. GTK would wait a quarter of a second,
 * in which more may be typed. */
void ds_dialog_class_answer_enter(GtkWidgetClass *class);
