#include "app/fields/widgets.h"

#define NARROWEST 360

void ds_set_accessible_name(gpointer widget, const char *name) {
  /* A button is otherwise named by the label inside it. */
  gtk_accessible_reset_relation(widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void ds_name_widget(gpointer widget, DsPhrase *name) {
  g_autofree char *text = ds_phrase_take_text(name);
  ds_set_accessible_name(widget, text);
}

void ds_label_show(GtkLabel *label, const char *text) {
  gtk_label_set_label(label, text ? text : "");
  gtk_widget_set_visible(GTK_WIDGET(label), text && *text);
}

void ds_keep_sign_first(gpointer widget) {
  gtk_widget_set_direction(widget, GTK_TEXT_DIR_LTR);
}

void ds_set_css_class(gpointer widget, const char *name, gboolean on) {
  if (on)
    gtk_widget_add_css_class(widget, name);
  else
    gtk_widget_remove_css_class(widget, name);
}

void ds_dialog_present(gpointer dialog) {
  GtkWindow *parent = gtk_window_get_transient_for(dialog);
  const int room = parent ? gtk_widget_get_width(GTK_WIDGET(parent)) : 0;
  int width = 0;
  g_object_get(dialog, "default-width", &width, NULL);
  if (room > 0 && room < width)
    g_object_set(dialog, "default-width", MAX(room, NARROWEST), NULL);
  gtk_window_present(dialog);
}

static void press_default(GtkWidget *dialog, const char *action, GVariant *target) {
  GtkWidget *button = gtk_window_get_default_widget(GTK_WINDOW(dialog));
  if (button && gtk_widget_is_sensitive(button))
    g_signal_emit_by_name(button, "clicked");
}

void ds_dialog_class_answer_enter(GtkWidgetClass *class) {
  gtk_widget_class_install_action(class, "default.activate", NULL, press_default);
}
