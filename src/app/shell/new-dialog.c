#include "app/shell/new-dialog.h"

#include "app/fields/widgets.h"
#include "app/resources.h"
#include "app/shell/import-report.h"
#include "app/shell/opening.h"
#include "app/shell/prompts.h"
#include "app/shell/rows.h"
#include "app/shell/toast.h"
#include "model/party-edit.h"

struct _DsNewDialog {
  AdwWindow parent;
  GtkButton *accept;
  GtkWidget *name_group;
  GtkEditable *name;
  AdwPreferencesGroup *system_group;
  GtkListBox *cards;

  /* Does what the dialog is for, with the system chosen. */
  gboolean (*finish)(DsNewDialog *self, GError **error);
  const DsSystem *system;
  DsParty *party;
  char *export;
  DsCharacter *character;
};

G_DEFINE_FINAL_TYPE(DsNewDialog, ds_new_dialog, ADW_TYPE_WINDOW)

static GtkWindow *parent_of(DsNewDialog *self) {
  return gtk_window_get_transient_for(GTK_WINDOW(self));
}

/* One that joins a party shows up there, and needs no window of its own. */
static GtkWindow *keep(DsNewDialog *self, const DsSheet *sheet, GError **error) {
  if (self->party)
    return ds_party_add(self->party, sheet, error) ? parent_of(self) : NULL;
  g_autoptr(DsCharacter) character = ds_character_new(sheet);
  if (*ds_sheet_text(sheet, "name") || self->export)
    ds_character_keep(character);
  gtk_widget_hide(GTK_WIDGET(self));
  return ds_open_character(parent_of(self), character);
}

static gboolean finish_create(DsNewDialog *self, GError **error) {
  g_autoptr(DsSheet) sheet = ds_sheet_new(self->system);
  return ds_sheet_set(sheet, "name", gtk_editable_get_text(self->name), error) &&
         keep(self, sheet, error);
}

static gboolean finish_import(DsNewDialog *self, GError **error) {
  g_autoptr(DsImport) import = ds_import_file(self->export, self->system, error);
  GtkWindow *window = import ? keep(self, import->sheet, error) : NULL;
  if (window)
    ds_import_report_open(window, import);
  return window != NULL;
}

static gboolean finish_change(DsNewDialog *self, GError **error) {
  if (self->system == ds_character_get_state(self->character)->system)
    return TRUE;
  g_autoptr(DsSheet) sheet = ds_sheet_copy(ds_character_get_sheet(self->character));
  if (!ds_sheet_change_system(sheet, self->system, error))
    return FALSE;
  ds_character_commit(self->character, sheet, _("Change System"), NULL);
  g_autofree char *text = g_strdup_printf(_("Now playing %s"), _(self->system->label));
  ds_toast_undo(GTK_WIDGET(parent_of(self)), text);
  return TRUE;
}

static void on_accept(DsNewDialog *self) {
  g_autoptr(GError) error = NULL;
  if (self->finish(self, &error))
    gtk_window_destroy(GTK_WINDOW(self));
  else
    ds_alert(GTK_WINDOW(self), _("That Did Not Work"), error->message);
}

static void on_card_toggled(DsNewDialog *self, GtkCheckButton *button) {
  GtkWidget *row = gtk_widget_get_ancestor(GTK_WIDGET(button), GTK_TYPE_LIST_BOX_ROW);
  if (gtk_check_button_get_active(button)) {
    self->system = ds_systems()[gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(row))];
    gtk_widget_add_css_class(row, "chosen");
  } else {
    gtk_widget_remove_css_class(row, "chosen");
  }
}

static const char *base_label(DsBase base) {
  return base == DS_BASE_FIFTH ? _("5e") : base == DS_BASE_CLASSIC ? _("Classic d20") : _("d10");
}

static const DsSystem *likeliest_system(DsNewDialog *self) {
  if (self->character)
    return ds_character_get_state(self->character)->system;
  g_autoptr(GPtrArray) played = self->party ? ds_party_dup_systems(self->party) : NULL;
  return played && played->len > 0 ? played->pdata[0] : ds_systems()[0];
}

static void add_cards(DsNewDialog *self) {
  const DsState *now = self->character ? ds_character_get_state(self->character) : NULL;
  AdwActionRow *row = NULL;
  for (const DsSystem *const *each = ds_systems(); *each; each++) {
    const DsSystem *system = *each;
    g_autoptr(GError) refusal = NULL;
    G_GNUC_UNUSED g_autoptr(DsState) converted =
        now && now->system != system ? ds_state_convert(now, system, &refusal) : NULL;
    row = ds_radio_row_new(_(system->label), refusal ? refusal->message : _(system->pitch), row);
    gtk_widget_set_sensitive(GTK_WIDGET(row), !refusal);

    GtkWidget *base = gtk_label_new(base_label(system->base));
    gtk_widget_add_css_class(base, "base-game");
    gtk_widget_set_valign(base, GTK_ALIGN_CENTER);
    adw_action_row_add_suffix(row, base);
    gtk_list_box_append(self->cards, GTK_WIDGET(row));

    GtkCheckButton *button = ds_radio_row_button(row);
    g_signal_connect_swapped(button, "toggled", G_CALLBACK(on_card_toggled), self);
    if (system == likeliest_system(self))
      gtk_check_button_set_active(button, TRUE);
  }
}

static void present(DsNewDialog *self, GtkWindow *parent, const char *title, const char *verb) {
  gtk_window_set_transient_for(GTK_WINDOW(self), parent);
  gtk_window_set_title(GTK_WINDOW(self), title);
  gtk_button_set_label(self->accept, verb);
  add_cards(self);
  const gboolean asks_name = self->finish == finish_create;
  gtk_widget_set_visible(self->name_group, asks_name);
  ds_dialog_present(self);
  gtk_widget_grab_focus(asks_name ? GTK_WIDGET(self->name) : GTK_WIDGET(self->accept));
}

void ds_new_dialog_create(GtkWindow *parent, DsParty *party) {
  DsNewDialog *self = g_object_new(DS_TYPE_NEW_DIALOG, NULL);
  self->finish = finish_create;
  g_set_object(&self->party, party);
  present(self, parent, _("New Character"), _("C_reate"));
}

void ds_new_dialog_import(GtkWindow *parent, const char *path, DsParty *party) {
  DsNewDialog *self = g_object_new(DS_TYPE_NEW_DIALOG, NULL);
  self->finish = finish_import;
  g_set_object(&self->party, party);
  self->export = g_strdup(path);
  present(self, parent, _("Import Character"), _("_Import"));
}

void ds_new_dialog_change_system(GtkWindow *parent, DsCharacter *character) {
  DsNewDialog *self = g_object_new(DS_TYPE_NEW_DIALOG, NULL);
  self->finish = finish_change;
  self->character = g_object_ref(character);
  adw_preferences_group_set_description(
      self->system_group, _("The mind starts afresh, and the rest of the sheet is kept."));
  present(self, parent, _("Change System"), _("C_hange"));
}

static void ds_new_dialog_finalize(GObject *object) {
  DsNewDialog *self = DS_NEW_DIALOG(object);
  g_clear_object(&self->party);
  g_free(self->export);
  g_clear_object(&self->character);
  G_OBJECT_CLASS(ds_new_dialog_parent_class)->finalize(object);
}

static void ds_new_dialog_class_init(DsNewDialogClass *class) {
  G_OBJECT_CLASS(class)->finalize = ds_new_dialog_finalize;
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  ds_dialog_class_answer_enter(widget_class);
  gtk_widget_class_set_template_from_resource(widget_class, DS_SHELL_UI "new-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, DsNewDialog, accept);
  gtk_widget_class_bind_template_child(widget_class, DsNewDialog, name_group);
  gtk_widget_class_bind_template_child(widget_class, DsNewDialog, name);
  gtk_widget_class_bind_template_child(widget_class, DsNewDialog, system_group);
  gtk_widget_class_bind_template_child(widget_class, DsNewDialog, cards);
  gtk_widget_class_bind_template_callback(widget_class, on_accept);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void ds_new_dialog_init(DsNewDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
