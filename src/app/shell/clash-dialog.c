#include "app/shell/clash-dialog.h"

#include "app/fields/widgets.h"
#include "app/resources.h"
#include "app/shell/rows.h"
#include "store/merge.h"

struct _DsClashDialog {
  AdwWindow parent;
  AdwPreferencesPage *page;
  AdwPreferencesGroup *introduction;
  GHashTable *theirs; /* the button for their value, by the clash's id */
};

G_DEFINE_FINAL_TYPE(DsClashDialog, ds_clash_dialog, ADW_TYPE_WINDOW)

static void on_accept(DsClashDialog *self) {
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  GHashTableIter clashes;
  gpointer id, button;
  g_hash_table_iter_init(&clashes, self->theirs);
  while (g_hash_table_iter_next(&clashes, &id, &button))
    if (gtk_check_button_get_active(button))
      g_strv_builder_add(builder, id);
  g_auto(GStrv) ids = g_strv_builder_end(builder);

  G_GNUC_UNUSED g_autoptr(DsClashDialog) alive = g_object_ref(self);
  gtk_widget_hide(GTK_WIDGET(self));
  g_signal_emit_by_name(self, "answered", ids);
  gtk_window_destroy(GTK_WINDOW(self));
}

static AdwActionRow *add_value(AdwPreferencesGroup *group, const DsPhrase *value, const char *whose,
                               AdwActionRow *sibling) {
  g_autofree char *text = ds_phrase_format(value, DS_STYLE_PLAIN);
  AdwActionRow *row = ds_radio_row_new(text, whose, sibling);
  adw_preferences_group_add(group, GTK_WIDGET(row));
  return row;
}

static void add_clash(DsClashDialog *self, DsClashKind kind, const DsDifference *clash) {
  g_autofree char *label = ds_phrase_format(clash->label, DS_STYLE_MARKUP);
  AdwPreferencesGroup *group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", label, NULL);
  const gboolean step = kind == DS_CLASH_WITH_STEP;
  AdwActionRow *ours =
      add_value(group, clash->ours, step ? _("From this step") : _("Changed here"), NULL);
  AdwActionRow *theirs = add_value(
      group, clash->theirs, step ? _("Changed elsewhere since") : _("Changed elsewhere"), ours);
  gtk_check_button_set_active(ds_radio_row_button(step ? theirs : ours), TRUE);
  g_hash_table_insert(self->theirs, g_strdup(clash->id), ds_radio_row_button(theirs));
  adw_preferences_page_add(self->page, group);
}

DsClashDialog *ds_clash_dialog_open(GtkWindow *parent, DsClashKind kind, const GPtrArray *clashes) {
  DsClashDialog *self = g_object_new(DS_TYPE_CLASH_DIALOG, "transient-for", parent, NULL);
  adw_preferences_group_set_description(
      self->introduction,
      kind == DS_CLASH_WITH_STEP
          ? _("This step touches something that has since been changed from elsewhere. Choose "
              "what to keep.")
          : _("The same thing was changed both here and elsewhere. Choose what to keep: all "
              "other changes are kept from both."));
  for (guint i = 0; i < clashes->len; i++)
    add_clash(self, kind, clashes->pdata[i]);
  ds_dialog_present(self);
  return self;
}

static void ds_clash_dialog_finalize(GObject *object) {
  g_hash_table_unref(DS_CLASH_DIALOG(object)->theirs);
  G_OBJECT_CLASS(ds_clash_dialog_parent_class)->finalize(object);
}

static void ds_clash_dialog_class_init(DsClashDialogClass *class) {
  G_OBJECT_CLASS(class)->finalize = ds_clash_dialog_finalize;
  g_signal_new("answered", DS_TYPE_CLASH_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 1, G_TYPE_STRV);

  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, DS_SHELL_UI "clash-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, DsClashDialog, page);
  gtk_widget_class_bind_template_child(widget_class, DsClashDialog, introduction);
  gtk_widget_class_bind_template_callback(widget_class, on_accept);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void ds_clash_dialog_init(DsClashDialog *self) {
  self->theirs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  gtk_widget_init_template(GTK_WIDGET(self));
}
