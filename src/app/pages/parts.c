#include "app/pages/parts.h"

#include "app/pages/ability-tile.h"
#include "app/pages/fact-cell.h"
#include "app/pages/fact-tile.h"
#include "app/pages/fact-toggle.h"
#include "app/pages/facts-dialog.h"
#include "app/pages/pips.h"
#include "app/pages/portrait.h"
#include "app/pages/record-list.h"
#include "app/pages/roll-button.h"

static void edit_activated(GtkWidget *page, const char *action, GVariant *target) {
  const char *title;
  const char *facts;
  g_variant_get(target, "(&s&s)", &title, &facts);
  ds_facts_dialog_open(DS_BOUND(page), _(title), facts, 0);
}

void ds_page_class_init(GtkWidgetClass *class, const char *resource) {
  const GType types[] = {DS_TYPE_ABILITY_TILE, DS_TYPE_FACT_CELL,   DS_TYPE_FACT_TILE,
                         DS_TYPE_FACT_TOGGLE,  DS_TYPE_PIPS,        DS_TYPE_PORTRAIT,
                         DS_TYPE_RECORD_LIST,  DS_TYPE_ROLL_BUTTON, DS_TYPE_WRAP};
  for (gsize i = 0; i < G_N_ELEMENTS(types); i++)
    g_type_ensure(types[i]);
  gtk_widget_class_set_template_from_resource(class, resource);
  gtk_widget_class_install_action(class, "page.edit", "(ss)", edit_activated);
}

void ds_install_text(GObjectClass *class, guint id, const char *name) {
  g_object_class_install_property(class, id,
                                  g_param_spec_string(name, NULL, NULL, NULL, G_PARAM_WRITABLE));
}

void ds_install_flag(GObjectClass *class, guint id, const char *name) {
  g_object_class_install_property(class, id,
                                  g_param_spec_boolean(name, NULL, NULL, FALSE, G_PARAM_WRITABLE));
}

void ds_take_text(char **member, const GValue *value) {
  g_free(*member);
  *member = g_value_dup_string(value);
}

char *ds_describe_value(const DsField *field, DsValue value) {
  return value.present ? ds_phrase_take_text(ds_field_describe(field, value)) : g_strdup("—");
}

void ds_set_help(gpointer widget, const char *text) {
  if (g_strcmp0(gtk_widget_get_tooltip_text(widget), text) == 0)
    return;
  gtk_widget_set_tooltip_text(widget, text);
  gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text ? text : "", -1);
}

static void claim(GtkGesture *gesture) {
  gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

void ds_on_secondary_click(GtkWidget *widget, GCallback callback, gpointer data) {
  GtkGesture *gestures[] = {
      g_object_new(GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL),
      g_object_new(GTK_TYPE_GESTURE_LONG_PRESS, "touch-only", TRUE, NULL)};
  for (gsize i = 0; i < G_N_ELEMENTS(gestures); i++) {
    g_signal_connect(gestures[i], "pressed", G_CALLBACK(claim), NULL);
    g_signal_connect_swapped(gestures[i], "pressed", callback, data);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(gestures[i]));
  }
}

GtkWidget *ds_mark_button_new(void) {
  GtkWidget *mark =
      g_object_new(ADW_TYPE_BIN, "css-name", "mark", "halign", GTK_ALIGN_CENTER, "valign",
                   GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  return g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", mark, "valign", GTK_ALIGN_CENTER,
                      "css-classes", (const char *[]){"flat", "mark", NULL}, NULL);
}

DsPhrase *ds_lost_to(const DsPhrase *cause) {
  return DS_PHRASE("Lost: {1}", ds_phrase_copy(cause));
}
