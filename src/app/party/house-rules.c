#include "app/party/house-rules.h"

#include "app/fields/field-row.h"
#include "app/fields/widgets.h"
#include "app/shell/application.h"
#include "model/party-edit.h"

struct _DsHouseRules {
  AdwWindow parent;
  AdwPreferencesPage *page;
  GtkWidget *mixed;
  DsParty *party;
  GHashTable *rows; /* a rule's id to its DsFieldRow */
};

G_DEFINE_FINAL_TYPE(DsHouseRules, ds_house_rules, ADW_TYPE_WINDOW)

static void refresh(DsHouseRules *self) {
  g_autoptr(GArray) rules = ds_party_rules(self->party);
  gboolean mixed = FALSE;
  for (guint i = 0; i < rules->len; i++) {
    const DsPartyRule *rule = &g_array_index(rules, DsPartyRule, i);
    DsFieldRow *row = g_hash_table_lookup(self->rows, rule->field->id);
    if (!row)
      continue;
    ds_field_row_set_value(row, rule->value);
    ds_field_row_set_hint(row, rule->mixed ? _("Not everyone plays by this") : NULL);
    mixed |= rule->mixed;
  }
  gtk_widget_set_visible(self->mixed, mixed);
}

static void commit(DsHouseRules *self, DsFieldRow *row) {
  g_autoptr(GError) error = NULL;
  g_autofree char *text = ds_field_row_dup_text(row);
  if (!ds_party_set_rule(self->party, ds_field_row_get_field(row), text, &error))
    ds_field_row_set_problem(row, error->message);
}

static void on_align_clicked(DsHouseRules *self) {
  g_autoptr(GList) rows = g_hash_table_get_values(self->rows);
  for (const GList *row = rows; row; row = row->next)
    commit(self, row->data);
}

static AdwPreferencesGroup *add_group(DsHouseRules *self, const DsSystem *system) {
  g_autofree char *title = g_markup_escape_text(system ? _(system->label) : _("Base Game"), -1);
  AdwPreferencesGroup *group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);
  adw_preferences_page_add(self->page, group);
  return group;
}

void ds_house_rules_open(GtkWindow *parent, DsParty *party) {
  DsHouseRules *self = g_object_new(DS_TYPE_HOUSE_RULES, "transient-for", parent, NULL);
  self->party = g_object_ref(party);
  g_autoptr(GArray) rules = ds_party_rules(party);
  g_autoptr(GHashTable) groups = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < rules->len; i++) {
    const DsPartyRule *rule = &g_array_index(rules, DsPartyRule, i);
    if (!g_hash_table_contains(groups, rule->system))
      g_hash_table_insert(groups, (gpointer)rule->system, add_group(self, rule->system));
    GtkWidget *row = ds_field_row_new(rule->field, NULL);
    g_signal_connect_object(row, "committed", G_CALLBACK(commit), self, G_CONNECT_SWAPPED);
    g_hash_table_insert(self->rows, (gpointer)rule->field->id, row);
    adw_preferences_group_add(g_hash_table_lookup(groups, rule->system), row);
  }
  g_signal_connect_object(party, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
  refresh(self);
  ds_dialog_present(self);
}

static void ds_house_rules_dispose(GObject *object) {
  g_signal_handlers_disconnect_by_data(DS_HOUSE_RULES(object)->party, object);
  G_OBJECT_CLASS(ds_house_rules_parent_class)->dispose(object);
}

static void ds_house_rules_finalize(GObject *object) {
  DsHouseRules *self = DS_HOUSE_RULES(object);
  g_hash_table_unref(self->rows);
  g_object_unref(self->party);
  G_OBJECT_CLASS(ds_house_rules_parent_class)->finalize(object);
}

static void ds_house_rules_class_init(DsHouseRulesClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = ds_house_rules_dispose;
  G_OBJECT_CLASS(klass)->finalize = ds_house_rules_finalize;
  gtk_widget_class_set_template_from_resource(widget_class, DS_RESOURCES "/party/house-rules.ui");
  gtk_widget_class_bind_template_child(widget_class, DsHouseRules, page);
  gtk_widget_class_bind_template_child(widget_class, DsHouseRules, mixed);
  gtk_widget_class_bind_template_callback(widget_class, on_align_clicked);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void ds_house_rules_init(DsHouseRules *self) {
  self->rows = g_hash_table_new(g_str_hash, g_str_equal);
  gtk_widget_init_template(GTK_WIDGET(self));
}
