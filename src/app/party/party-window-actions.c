#include "app/party/party-window-private.h"

#include "app/party/group-dialog.h"
#include "app/party/house-rules.h"
#include "app/shell/new-dialog.h"
#include "app/shell/prompts.h"
#include "app/shell/steps.h"
#include "app/shell/toast.h"
#include "model/party-edit.h"

/* Undo and redo */

static void take_step(GtkWindow *window, DsDirection direction, const char *const *take_theirs) {
  DsPartyHistory *history = ds_party_get_history(DS_PARTY_WINDOW(window)->party);
  const DsDeed *deed = ds_party_history_peek(history, direction);
  g_autoptr(GError) error = NULL;
  if (!deed)
    return;
  g_autofree char *label = g_strdup(deed->label);
  if (ds_party_history_take(history, direction, take_theirs, &error))
    ds_step_announce(window, direction, label);
  else
    ds_alert(window, _("Nothing Was Changed"), error->message);
}

static void step(DsPartyWindow *self, DsDirection direction) {
  g_autoptr(GPtrArray) clashes =
      ds_party_history_clashes(ds_party_get_history(self->party), direction);
  ds_step_or_ask(GTK_WINDOW(self), self->party, direction, clashes, take_step);
}

static void undo(GSimpleAction *action, GVariant *parameter, gpointer self) {
  step(self, DS_UNDO);
}

static void redo(GSimpleAction *action, GVariant *parameter, gpointer self) {
  step(self, DS_REDO);
}

/* Playing */

static void remember_horror(DsPartyWindow *self, GPtrArray *scene) {
  g_clear_pointer(&self->last_horror, g_ptr_array_unref);
  self->last_horror = g_ptr_array_ref(scene);
}

static void face_horror(GSimpleAction *action, GVariant *parameter, gpointer data) {
  DsPartyWindow *self = data;
  g_autoptr(GPtrArray) scene =
      self->last_horror ? g_ptr_array_ref(self->last_horror) : ds_scene_of_horror(self->party);
  DsGroupDialog *dialog = ds_group_dialog_open(data, self->party, &(DsGroupRequest){scene});
  g_signal_connect_object(dialog, "played", G_CALLBACK(remember_horror), self, G_CONNECT_SWAPPED);
}

static void open_roller(GSimpleAction *action, GVariant *parameter, gpointer data) {
  g_autofree const char **call = g_variant_get_strv(parameter, NULL);
  g_autoptr(GPtrArray) scene = call[0] ? ds_scene_of_action(call[0], call + 1) : NULL;
  ds_group_dialog_open(data, DS_PARTY_WINDOW(data)->party, &(DsGroupRequest){scene});
}

static void check_witnesses(GSimpleAction *action, GVariant *parameter, gpointer data) {
  DsPartyWindow *self = data;
  g_autoptr(GPtrArray) scene = ds_scene_of_witnesses(self->party);
  ds_group_dialog_open(data, self->party,
                       &(DsGroupRequest){scene, _("Witnesses of a Death"), .witnessing = TRUE});
}

static void edit_rules(GSimpleAction *action, GVariant *parameter, gpointer data) {
  ds_house_rules_open(data, DS_PARTY_WINDOW(data)->party);
}

/* Members */

static void add_new(GSimpleAction *action, GVariant *parameter, gpointer data) {
  ds_new_dialog_create(data, DS_PARTY_WINDOW(data)->party);
}

static void on_sheet_chosen(GtkWindow *window, const char *path) {
  DsParty *party = DS_PARTY_WINDOW(window)->party;
  g_autoptr(GError) error = NULL;
  g_autoptr(DsCharacter) character = ds_character_open(path, &error);
  const DsSheet *sheet = character ? ds_character_get_sheet(character) : NULL;
  g_autofree char *message = NULL;
  if (sheet && ds_party_path_of(party, character)) {
    message = g_strdup_printf(_("%s is already in the party"), ds_sheet_title(sheet));
    ds_toast(GTK_WIDGET(window), message);
  } else if (sheet && ds_party_add(party, sheet, &error)) {
    message = g_strdup_printf(_("Copied %s into the party’s folder"), ds_sheet_title(sheet));
    ds_toast_undo(GTK_WIDGET(window), message);
  } else {
    ds_alert(window, _("Cannot Add the Character"), error->message);
  }
}

static void add_sheet(GSimpleAction *action, GVariant *parameter, gpointer window) {
  const DsFileChoice choice = {GTK_FILE_CHOOSER_ACTION_OPEN, _("Add a Character"),
                               .kind = DS_FILES_SHEETS, .several = TRUE};
  ds_choose_file(window, &choice, on_sheet_chosen);
}

static void on_export_chosen(GtkWindow *window, const char *path) {
  ds_new_dialog_import(window, path, DS_PARTY_WINDOW(window)->party);
}

static void add_export(GSimpleAction *action, GVariant *parameter, gpointer window) {
  const DsFileChoice choice = {GTK_FILE_CHOOSER_ACTION_OPEN, _("Import a Character"),
                               .kind = DS_FILES_EXPORTS};
  ds_choose_file(window, &choice, on_export_chosen);
}

static void show_folder(GSimpleAction *action, GVariant *parameter, gpointer window) {
  g_autofree char *uri =
      g_filename_to_uri(ds_party_get_folder(DS_PARTY_WINDOW(window)->party), NULL, NULL);
  gtk_show_uri(window, uri, GDK_CURRENT_TIME);
}

static const GActionEntry actions[] = {
    {"undo", undo},
    {"redo", redo},
    {"horror", face_horror},
    {"roller", open_roller, "as"},
    {"witnesses", check_witnesses},
    {"rules", edit_rules},
    {"add-new", add_new},
    {"add-sheet", add_sheet},
    {"add-export", add_export},
    {"show-folder", show_folder},
};

static void enable(DsPartyWindow *self, const char *name, gboolean enabled) {
  g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), name)),
                              enabled);
}

static void show_step(DsPartyWindow *self, DsDirection direction) {
  const gboolean back = direction == DS_UNDO;
  const DsDeed *deed = ds_party_history_peek(ds_party_get_history(self->party), direction);
  enable(self, back ? "undo" : "redo", deed != NULL);
  ds_step_offer(back ? self->undo : self->redo, direction, deed ? deed->label : NULL);
}

static void on_history_changed(DsPartyWindow *self) {
  ds_toast_dismiss_undo(GTK_WIDGET(self));
  show_step(self, DS_UNDO);
  show_step(self, DS_REDO);
}

static void on_members_changed(DsPartyWindow *self) {
  static const char *const for_members[] = {"horror", "roller", "rules"};
  for (gsize i = 0; i < G_N_ELEMENTS(for_members); i++)
    enable(self, for_members[i], ds_party_size(self->party) > 0);
  g_clear_pointer(&self->last_horror, g_ptr_array_unref);
}

void ds_party_window_add_actions(DsPartyWindow *self) {
  g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
  g_autoptr(GPropertyAction) page =
      g_property_action_new("party-page", self->pages, "visible-child-name");
  g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(page));
  g_signal_connect_object(ds_party_get_history(self->party), "changed",
                          G_CALLBACK(on_history_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->party, "items-changed", G_CALLBACK(on_members_changed), self,
                          G_CONNECT_SWAPPED);
  on_history_changed(self);
  on_members_changed(self);
}
