#include "app/shell/rows.h"

static void name_widget(gpointer widget, const char *name, const char *description) {
  gtk_accessible_reset_relation(widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                 GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

AdwActionRow *ds_text_row_new(const char *title, const char *subtitle) {
  AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);
  adw_preferences_row_set_title(ADW_PREFERENCES_ROW(row), title);
  adw_action_row_set_subtitle(row, subtitle ? subtitle : "");
  name_widget(row, title, subtitle ? subtitle : "");
  return row;
}

/* The list around the button would take the arrow keys, and leave no way to choose another. */
static gboolean radio_key_pressed(GtkWidget *row, guint key) {
  if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) {
    gtk_widget_activate_default(row);
    return GDK_EVENT_STOP;
  }
  if (key != GDK_KEY_Up && key != GDK_KEY_Down)
    return GDK_EVENT_PROPAGATE;
  do
    row = key == GDK_KEY_Up ? gtk_widget_get_prev_sibling(row) : gtk_widget_get_next_sibling(row);
  while (row && !gtk_widget_get_sensitive(row));
  if (row) {
    GtkCheckButton *button = ds_radio_row_button(ADW_ACTION_ROW(row));
    gtk_check_button_set_active(button, TRUE);
    gtk_widget_grab_focus(GTK_WIDGET(button));
  }
  return GDK_EVENT_STOP;
}

AdwActionRow *ds_radio_row_new(const char *title, const char *subtitle, AdwActionRow *sibling) {
  AdwActionRow *row = ds_text_row_new(title, subtitle);
  GtkWidget *button = g_object_new(GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_RADIO, NULL);
  if (sibling)
    gtk_check_button_set_group(GTK_CHECK_BUTTON(button), ds_radio_row_button(sibling));
  adw_action_row_add_prefix(row, button);
  adw_action_row_set_activatable_widget(row, button);
  gtk_widget_set_focusable(GTK_WIDGET(row), FALSE);
  GtkEventController *keys = gtk_event_controller_key_new();
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(radio_key_pressed), row);
  gtk_widget_add_controller(GTK_WIDGET(row), keys);
  name_widget(button, title, subtitle ? subtitle : "");
  return row;
}

GtkCheckButton *ds_radio_row_button(AdwActionRow *row) {
  return GTK_CHECK_BUTTON(adw_action_row_get_activatable_widget(row));
}

void ds_list_box_clear(GtkListBox *list) {
  GtkListBoxRow *row;
  while ((row = gtk_list_box_get_row_at_index(list, 0)))
    gtk_list_box_remove(list, GTK_WIDGET(row));
}
