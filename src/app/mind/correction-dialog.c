#include "app/mind/correction-dialog.h"

#include "app/fields/fact-row.h"
#include "app/fields/list-editor.h"
#include "app/fields/widgets.h"
#include "app/mind/tracker-part.h"
#include "app/shell/application.h"

struct _DsCorrectionDialog {
  AdwWindow parent_instance;
  AdwPreferencesPage *page;
  AdwPreferencesGroup *facts;
  DsCharacter *character;
};

G_DEFINE_FINAL_TYPE(DsCorrectionDialog, ds_correction_dialog, ADW_TYPE_WINDOW)

static DsCorrectionDialog *dialog_new(GtkWidget *parent, DsCharacter *character) {
  DsCorrectionDialog *self =
      g_object_new(DS_TYPE_CORRECTION_DIALOG, "transient-for", gtk_widget_get_root(parent), NULL);
  self->character = g_object_ref(character);
  return self;
}

static DsListEditor *add_list(DsCorrectionDialog *self, const DsList *list, gboolean titled) {
  g_autofree char *title = g_markup_escape_text(titled ? _(list->label) : "", -1);
  AdwPreferencesGroup *group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);
  GtkWidget *editor = ds_list_editor_new(self->character, list->id);
  adw_preferences_group_add(group, editor);
  adw_preferences_page_add(self->page, group);
  return DS_LIST_EDITOR(editor);
}

void ds_correction_dialog_open(GtkWidget *parent, DsCharacter *character) {
  DsCorrectionDialog *self = dialog_new(parent, character);
  const DsSystem *system = ds_character_get_state(character)->system;
  for (const DsField *fact = system->own->facts; fact->id; fact++)
    if (!fact->derive && !(fact->flags & DS_FIELD_HOUSE_RULE))
      adw_preferences_group_add(self->facts, ds_fact_row_new(character, fact->id));
  adw_preferences_group_add(self->facts, ds_fact_row_new(character, "dead"));
  for (const DsList *const *list = ds_system_lists(system); *list; list++)
    add_list(self, *list, TRUE);
  ds_dialog_present(self);
}

void ds_correction_dialog_open_list(GtkWidget *parent, DsCharacter *character, const char *list_id,
                                    int row) {
  const DsList *list = ds_find_list(ds_character_get_state(character)->system, list_id);
  DsCorrectionDialog *self = dialog_new(parent, character);
  DsListEditor *editor = add_list(self, list, FALSE);
  gtk_widget_hide(GTK_WIDGET(self->facts));
  gtk_window_set_title(GTK_WINDOW(self), _(list->label));
  ds_dialog_present(self);
  if (row != DS_NO_ROW)
    ds_list_editor_open(editor, row);
}

static void undo(GtkWidget *widget, const char *name, GVariant *parameter) {
  ds_character_undo(DS_CORRECTION_DIALOG(widget)->character);
}

static void ds_correction_dialog_finalize(GObject *object) {
  g_object_unref(DS_CORRECTION_DIALOG(object)->character);
  G_OBJECT_CLASS(ds_correction_dialog_parent_class)->finalize(object);
}

static void ds_correction_dialog_class_init(DsCorrectionDialogClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = ds_correction_dialog_finalize;
  gtk_widget_class_install_action(widget_class, "correction.undo", NULL, undo);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "correction.undo",
                                      NULL);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              DS_RESOURCES "/mind/correction-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, DsCorrectionDialog, page);
  gtk_widget_class_bind_template_child(widget_class, DsCorrectionDialog, facts);
}

static void ds_correction_dialog_init(DsCorrectionDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
