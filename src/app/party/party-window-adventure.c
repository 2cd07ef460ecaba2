/* The file of the party's adventure: choosing it, and remembering it for the next evening. */
#include "app/party/party-window-private.h"

#include "app/shell/prompts.h"
#include "app/shell/settings.h"

#define ADVENTURES_KEY "party-adventures"

static char *dup_remembered_adventure(DsPartyWindow *self) {
  g_autoptr(GVariant) known = g_settings_get_value(ds_settings(), ADVENTURES_KEY);
  g_autofree char *folder = g_filename_to_uri(ds_party_get_folder(self->party), NULL, NULL);
  const char *uri;
  return g_variant_lookup(known, folder, "&s", &uri) ? g_filename_from_uri(uri, NULL, NULL) : NULL;
}

static void remember_adventure(DsPartyWindow *self) {
  const char *path = ds_plan_get_path(self->plan);
  g_autofree char *remembered = dup_remembered_adventure(self);
  if (!path || g_strcmp0(path, remembered) == 0)
    return;
  g_autoptr(GVariant) known = g_settings_get_value(ds_settings(), ADVENTURES_KEY);
  g_autofree char *folder = g_filename_to_uri(ds_party_get_folder(self->party), NULL, NULL);
  g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
  GVariantBuilder all;
  g_variant_builder_init(&all, g_variant_get_type(known));
  g_variant_builder_add(&all, "{ss}", folder, uri);
  GVariantIter iter;
  const char *other;
  const char *its_adventure;
  g_variant_iter_init(&iter, known);
  while (g_variant_iter_next(&iter, "{&s&s}", &other, &its_adventure))
    if (!g_str_equal(other, folder))
      g_variant_builder_add(&all, "{ss}", other, its_adventure);
  g_settings_set_value(ds_settings(), ADVENTURES_KEY, g_variant_builder_end(&all));
}

void ds_party_window_open_adventure(DsPartyWindow *self, const char *path) {
  g_autoptr(GError) error = NULL;
  if (!ds_plan_open(self->plan, path, &error))
    ds_alert(GTK_WINDOW(self), _("Cannot Open the Adventure"), error->message);
}

void ds_party_window_recall_adventure(DsPartyWindow *self) {
  g_autofree char *path = ds_plan_get_path(self->plan) ? NULL : dup_remembered_adventure(self);
  if (path && g_file_test(path, G_FILE_TEST_EXISTS))
    ds_party_window_open_adventure(self, path);
}

static void choose_adventure(DsPartyWindow *self, DsFileChoice choice, DsFileChosen chosen) {
  const char *path = ds_plan_get_path(self->plan);
  g_autofree char *folder = path ? g_path_get_dirname(path) : ds_plan_default_folder();
  choice.folder = g_file_test(folder, G_FILE_TEST_IS_DIR) ? folder : g_get_home_dir();
  choice.kind = DS_FILES_ADVENTURES;
  ds_choose_file(GTK_WINDOW(self), &choice, chosen);
}

static void new_adventure(GSimpleAction *action, GVariant *parameter, gpointer self) {
  ds_party_window_open_adventure(self, NULL);
}

static void on_adventure_chosen(GtkWindow *window, const char *path) {
  ds_party_window_open_adventure(DS_PARTY_WINDOW(window), path);
}

static void open_adventure(GSimpleAction *action, GVariant *parameter, gpointer self) {
  choose_adventure(self, (DsFileChoice){GTK_FILE_CHOOSER_ACTION_OPEN, _("Open an Adventure")},
                   on_adventure_chosen);
}

static void on_place_chosen(GtkWindow *window, const char *path) {
  g_autoptr(GError) error = NULL;
  if (!ds_plan_save_as(DS_PARTY_WINDOW(window)->plan, path, &error))
    ds_alert(window, _("Cannot Save the Adventure"), error->message);
}

static void save_adventure(GSimpleAction *action, GVariant *parameter, gpointer self) {
  g_autofree char *name = ds_plan_dup_file_name(DS_PARTY_WINDOW(self)->plan);
  choose_adventure(
      self, (DsFileChoice){GTK_FILE_CHOOSER_ACTION_SAVE, _("Save the Adventure"), .name = name},
      on_place_chosen);
}

void ds_party_window_add_adventure_actions(DsPartyWindow *self) {
  static const GActionEntry actions[] = {
      {"new-adventure", new_adventure},
      {"open-adventure", open_adventure},
      {"save-adventure", save_adventure},
  };
  g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
  g_signal_connect_object(self->plan, "changed", G_CALLBACK(remember_adventure), self,
                          G_CONNECT_SWAPPED);
}
