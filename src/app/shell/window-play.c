/* The window's actions for playing: rolling, undoing, and changing the rules. */
#include "app/shell/window.h"

#include "app/roller/roller.h"
#include "app/shell/clash-dialog.h"
#include "app/shell/new-dialog.h"
#include "app/shell/rules-dialog.h"
#include "app/shell/toast.h"

static DsCharacter *up_to_date(gpointer window) {
  ds_window_finish_typing(window);
  return ds_window_get_character(window);
}

static void open_roller(GSimpleAction *action, GVariant *parameter, gpointer window) {
  g_auto(GStrv) call = g_variant_dup_strv(parameter, NULL);
  ds_roller_open(window, up_to_date(window), (const char *const *)call);
}

static void play(GSimpleAction *action, GVariant *parameter, gpointer window) {
  g_auto(GStrv) call = g_variant_dup_strv(parameter, NULL);
  ds_roller_play(window, up_to_date(window), (const char *const *)call);
}

static void face_horror(GSimpleAction *action, GVariant *parameter, gpointer window) {
  DsCharacter *character = up_to_date(window);
  const DsAction *const *horror = ds_system_actions(ds_character_get_state(character)->system);
  while (*horror && (*horror)->group != DS_GROUP_HORROR)
    horror++;
  ds_roller_open(window, character, (const char *const[]){*horror ? (*horror)->id : NULL, NULL});
}

static void take_step(DsWindow *window, DsDirection direction, const char *const *take_theirs) {
  DsCharacter *character = ds_window_get_character(window);
  const char *label = ds_character_step_label(character, direction);
  if (!label)
    return;
  g_autofree char *text =
      g_strdup_printf(direction == DS_UNDO ? _("Undone: %s") : _("Redone: %s"), label);
  ds_character_step(character, direction, take_theirs);
  AdwToast *toast = ds_toast_new(text);
  adw_toast_set_timeout(toast, 2);
  ds_toast_show(GTK_WIDGET(window), toast);
}

static void on_undo_answered(DsWindow *window, const char *const *take_theirs) {
  take_step(window, DS_UNDO, take_theirs);
}

static void on_redo_answered(DsWindow *window, const char *const *take_theirs) {
  take_step(window, DS_REDO, take_theirs);
}

static void step_or_ask(DsWindow *window, DsDirection direction) {
  DsCharacter *character = up_to_date(window);
  g_autoptr(GPtrArray) clashes = ds_character_step_clashes(character, direction);
  if (clashes->len == 0) {
    take_step(window, direction, NULL);
    return;
  }
  DsClashDialog *dialog = ds_clash_dialog_open(GTK_WINDOW(window), DS_CLASH_WITH_STEP, clashes);
  g_signal_connect_object(dialog, "answered",
                          G_CALLBACK(direction == DS_UNDO ? on_undo_answered : on_redo_answered),
                          window, G_CONNECT_SWAPPED);
  /* Yet another change would leave it asking about values that are gone. */
  g_signal_connect_object(character, "changed", G_CALLBACK(gtk_window_close), dialog,
                          G_CONNECT_SWAPPED);
}

static void undo(GSimpleAction *action, GVariant *parameter, gpointer window) {
  /* Text in an entry with the "draft" class is not on the sheet yet, and is undone first. */
  GtkWidget *focus = gtk_window_get_focus(window);
  if (GTK_IS_TEXT(focus) && gtk_text_get_text_length(GTK_TEXT(focus)) > 0 &&
      gtk_widget_has_css_class(gtk_widget_get_parent(focus), "draft"))
    gtk_widget_activate_action(focus, "text.undo", NULL);
  else
    step_or_ask(window, DS_UNDO);
}

static void redo(GSimpleAction *action, GVariant *parameter, gpointer window) {
  step_or_ask(window, DS_REDO);
}

static void edit_house_rules(GSimpleAction *action, GVariant *parameter, gpointer window) {
  ds_rules_dialog_open(window, up_to_date(window));
}

static void change_system(GSimpleAction *action, GVariant *parameter, gpointer window) {
  ds_new_dialog_change_system(window, up_to_date(window));
}

void ds_window_add_play_actions(DsWindow *self) {
  static const GActionEntry actions[] = {
      {"roller", open_roller, "as"},
      {"play", play, "as"},
      {"horror", face_horror},
      {"undo", undo},
      {"redo", redo},
      {"house-rules", edit_house_rules},
      {"change-system", change_system},
  };
  GActionMap *map = G_ACTION_MAP(self);
  g_action_map_add_action_entries(map, actions, G_N_ELEMENTS(actions), self);

  DsCharacter *character = ds_window_get_character(self);
  g_object_bind_property(character, "can-undo", g_action_map_lookup_action(map, "undo"), "enabled",
                         G_BINDING_SYNC_CREATE);
  g_object_bind_property(character, "can-redo", g_action_map_lookup_action(map, "redo"), "enabled",
                         G_BINDING_SYNC_CREATE);
  g_signal_connect_swapped(character, "notify::can-undo", G_CALLBACK(ds_toast_dismiss_undo), self);
}
