/* The window's actions for its character's file, and what it does when that is in trouble. */
#include "app/shell/window.h"

#include "app/shell/clash-dialog.h"
#include "app/shell/prompts.h"
#include "app/shell/toast.h"
#include "app/shell/versions-dialog.h"

typedef gboolean (*Placing)(DsCharacter *character, const char *path, GError **error);

static gboolean place(GtkWindow *window, Placing placing, const char *path) {
  DsCharacter *character = ds_window_get_character(DS_WINDOW(window));
  g_autoptr(GError) error = NULL;
  if (!placing(character, path, &error)) {
    ds_alert(window, _("Could Not Save There"), error->message);
    return FALSE;
  }
  g_autofree char *where = ds_describe_path(ds_character_get_path(character));
  g_autofree char *text = g_strdup_printf(_("Saved as %s"), where);
  ds_toast(GTK_WIDGET(window), text);
  return TRUE;
}

static void on_move_chosen(GtkWindow *window, const char *path) {
  place(window, ds_character_move, path);
}

static void on_elsewhere_chosen(GtkWindow *window, const char *path) {
  place(window, ds_character_save_as, path);
}

static void on_last_place_chosen(GtkWindow *window, const char *path) {
  if (place(window, ds_character_save_as, path))
    gtk_window_close(window);
}

static void choose_place(GtkWindow *window, const char *title, DsFileChosen chosen) {
  DsCharacter *character = ds_window_get_character(DS_WINDOW(window));
  g_autofree char *name =
      ds_file_name_for(ds_sheet_title(ds_character_get_sheet(character)), DS_SHEET_SUFFIX);
  ds_choose_file(window, &(DsFileChoice){GTK_FILE_CHOOSER_ACTION_SAVE, title, .name = name},
                 chosen);
}

static void move(GSimpleAction *action, GVariant *parameter, gpointer window) {
  choose_place(window, _("Move the Sheet"), on_move_chosen);
}

static void save_elsewhere(GSimpleAction *action, GVariant *parameter, gpointer window) {
  choose_place(window, _("Save Elsewhere"), on_elsewhere_chosen);
}

static void save_again(GSimpleAction *action, GVariant *parameter, gpointer window) {
  g_autofree char *path = g_strdup(ds_character_get_path(ds_window_get_character(window)));
  g_autofree char *folder = g_path_get_dirname(path);
  g_mkdir_with_parents(folder, 0777);
  place(window, ds_character_save_as, path);
}

static void show_in_files(GSimpleAction *action, GVariant *parameter, gpointer window) {
  g_autofree char *folder =
      g_path_get_dirname(ds_character_get_path(ds_window_get_character(window)));
  g_autofree char *uri = g_filename_to_uri(folder, NULL, NULL);
  gtk_show_uri(window, uri, GDK_CURRENT_TIME);
}

static void restore(GSimpleAction *action, GVariant *parameter, gpointer window) {
  ds_versions_dialog_open(window, ds_window_get_character(window));
}

static void ask_about_clash(GtkWindow *window) {
  DsCharacter *character = ds_window_get_character(DS_WINDOW(window));
  g_autoptr(GPtrArray) clashes = ds_character_clashes(character);
  if (clashes->len == 0)
    return;
  DsClashDialog *dialog = ds_clash_dialog_open(window, DS_CLASH_WITH_FILE, clashes);
  g_signal_connect_object(dialog, "answered", G_CALLBACK(ds_character_resolve), character,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(character, "clashed", G_CALLBACK(gtk_window_close), dialog,
                          G_CONNECT_SWAPPED);
}

static void resolve(GSimpleAction *action, GVariant *parameter, gpointer window) {
  ask_about_clash(window);
}

static void on_unsaved_response(GtkWindow *window, const char *response) {
  if (g_str_equal(response, "elsewhere")) {
    choose_place(window, _("Save Elsewhere"), on_last_place_chosen);
  } else if (g_str_equal(response, "discard")) {
    ds_character_discard(ds_window_get_character(DS_WINDOW(window)));
    gtk_window_close(window);
  }
}

static gboolean on_close_request(GtkWindow *window) {
  ds_window_finish_typing(DS_WINDOW(window));
  g_autoptr(GError) error = NULL;
  if (ds_character_flush(ds_window_get_character(DS_WINDOW(window)), &error))
    return GDK_EVENT_PROPAGATE;

  AdwMessageDialog *dialog =
      ds_alert(window, _("The Latest Changes Are Not Saved"), error->message);
  adw_message_dialog_set_response_label(dialog, "close", _("_Keep Open"));
  adw_message_dialog_add_responses(dialog, "discard", _("_Discard Changes"), "elsewhere",
                                   _("_Save Elsewhere…"), NULL);
  adw_message_dialog_set_response_appearance(dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance(dialog, "elsewhere", ADW_RESPONSE_SUGGESTED);
  g_signal_connect_object(dialog, "response", G_CALLBACK(on_unsaved_response), window,
                          G_CONNECT_SWAPPED);
  return GDK_EVENT_STOP;
}

static void enable_actions(GActionMap *window) {
  const gboolean has_file =
      ds_character_get_path(ds_window_get_character(DS_WINDOW(window))) != NULL;
  const char *const names[] = {"save-again", "show-in-files", "restore"};
  for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
    g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(window, names[i])),
                                has_file);
}

void ds_window_add_file_actions(DsWindow *self) {
  static const GActionEntry actions[] = {
      {"move", move},       {"save-elsewhere", save_elsewhere}, {"save-again", save_again},
      {"restore", restore}, {"show-in-files", show_in_files},   {"resolve", resolve},
  };
  g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
  enable_actions(G_ACTION_MAP(self));

  DsCharacter *character = ds_window_get_character(self);
  g_signal_connect_swapped(character, "notify::path", G_CALLBACK(enable_actions), self);
  g_signal_connect_swapped(character, "clashed", G_CALLBACK(ask_about_clash), self);
  /* Last, since the fields and pages commit their typing on the same signal. */
  g_signal_connect_after(self, "close-request", G_CALLBACK(on_close_request), NULL);
}
