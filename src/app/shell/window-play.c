/* The window's actions for playing: rolling, undoing, and changing the rules. */
#include "app/shell/window.h"

#include "app/roller/roller.h"
#include "app/shell/new-dialog.h"
#include "app/shell/rules-dialog.h"
#include "app/shell/steps.h"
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

static void take_step(GtkWindow *window, DsDirection direction, const char *const *take_theirs) {
  DsCharacter *character = ds_window_get_character(DS_WINDOW(window));
  g_autofree char *label = g_strdup(ds_character_step_label(character, direction));
  if (!label)
    return;
  ds_character_step(character, direction, take_theirs);
  ds_step_announce(window, direction, label);
}

static void step_or_ask(GtkWindow *window, DsDirection direction) {
  DsCharacter *character = up_to_date(window);
  g_autoptr(GPtrArray) clashes = ds_character_step_clashes(character, direction);
  ds_step_or_ask(window, character, direction, clashes, take_step);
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
