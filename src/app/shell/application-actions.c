#include "app/shell/application.h"

#include "app/fields/widgets.h"
#include "app/shell/new-dialog.h"
#include "app/shell/opening.h"
#include "app/shell/prompts.h"
#include "app/shell/settings.h"

static GtkWindow *active_window(gpointer application) {
  GtkWindow *window = gtk_application_get_active_window(application);
  return window ? window : ds_open_start_page();
}

static void show_start_page(GSimpleAction *action, GVariant *parameter, gpointer application) {
  ds_open_start_page();
}

static void new_character(GSimpleAction *action, GVariant *parameter, gpointer application) {
  ds_new_dialog_create(active_window(application), NULL);
}

static void open_sheet(GSimpleAction *action, GVariant *parameter, gpointer application) {
  const DsFileChoice choice = {GTK_FILE_CHOOSER_ACTION_OPEN, _("Open a Character"),
                               .kind = DS_FILES_SHEETS};
  ds_choose_file(active_window(application), &choice, ds_open_path);
}

static void import(GSimpleAction *action, GVariant *parameter, gpointer application) {
  const DsFileChoice choice = {GTK_FILE_CHOOSER_ACTION_OPEN, _("Import a Character"),
                               .kind = DS_FILES_EXPORTS};
  ds_choose_file(active_window(application), &choice, ds_open_export);
}

static void new_party(GSimpleAction *action, GVariant *parameter, gpointer application) {
  ds_open_new_party(active_window(application));
}

static void open_party(GSimpleAction *action, GVariant *parameter, gpointer application) {
  const DsFileChoice choice = {GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, _("Open a Party’s Folder")};
  ds_choose_file(active_window(application), &choice, ds_open_path);
}

/* One that is all layout, in a file named after the action. */
static void show_dialog(GSimpleAction *action, GVariant *parameter, gpointer application) {
  g_autofree char *path =
      g_strconcat(DS_SHELL_UI, g_action_get_name(G_ACTION(action)), ".ui", NULL);
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(path);
  GtkWindow *dialog = GTK_WINDOW(gtk_builder_get_object(builder, "dialog"));

  const char *const switches[] = {DS_SETTING_SHOW_ODDS, DS_SETTING_REAL_DICE};
  for (gsize i = 0; i < G_N_ELEMENTS(switches); i++) {
    GObject *control = gtk_builder_get_object(builder, switches[i]);
    if (control)
      g_settings_bind(ds_settings(), switches[i], control, "active", G_SETTINGS_BIND_DEFAULT);
  }
  if (ADW_IS_ABOUT_WINDOW(dialog))
    adw_about_window_set_version(ADW_ABOUT_WINDOW(dialog), DS_VERSION);

  gtk_window_set_transient_for(dialog, active_window(application));
  gtk_window_set_destroy_with_parent(dialog, TRUE);
  ds_dialog_present(dialog);
}

/* Dialogs first, to hand over what is typed or rolled in them. Then window by window, so that one
 * with work that cannot be saved has its say. */
static void quit(GSimpleAction *action, GVariant *parameter, gpointer application) {
  g_autolist(GtkWindow) windows = gtk_window_list_toplevels();
  g_list_foreach(windows, (GFunc)(GCallback)g_object_ref, NULL);
  for (const GList *link = windows; link; link = link->next)
    if (gtk_window_get_transient_for(link->data))
      gtk_window_close(link->data);
  for (const GList *link = windows; link; link = link->next)
    if (gtk_window_get_application(link->data))
      gtk_window_close(link->data);
}

static const GActionEntry actions[] = {
    {"start", show_start_page},
    {"new", new_character},
    {"open", open_sheet},
    {"import", import},
    {"new-party", new_party},
    {"open-party", open_party},
    {"preferences", show_dialog},
    {"shortcuts", show_dialog},
    {"help", show_dialog},
    {"about", show_dialog},
    {"quit", quit},
};

static const struct {
  const char *action;
  const char *keys[3];
} shortcuts[] = {
    {"app.start", {"<Alt>Home"}},
    {"app.new", {"<Control>n"}},
    {"app.open", {"<Control>o"}},
    {"app.import", {"<Control>i"}},
    {"app.new-party", {"<Control><Shift>n"}},
    {"app.open-party", {"<Control><Shift>o"}},
    {"app.preferences", {"<Control>comma"}},
    {"app.shortcuts", {"<Control>question"}},
    {"app.help", {"F1"}},
    {"app.quit", {"<Control>q"}},
    {"window.close", {"<Control>w"}},
    {"win.undo", {"<Control>z"}},
    {"win.redo", {"<Control><Shift>z", "<Control>y"}},
    {"win.roller(@as [])", {"<Control>r"}},
    {"win.horror", {"<Control>h"}},
    {"win.page('mind')", {"<Alt>1"}},
    {"win.page('stats')", {"<Alt>2"}},
    {"win.page('combat')", {"<Alt>3"}},
    {"win.page('spells')", {"<Alt>4"}},
    {"win.page('gear')", {"<Alt>5"}},
    {"win.page('story')", {"<Alt>6"}},
    {"win.page('journal')", {"<Alt>7"}},
};

void ds_application_add_actions(GtkApplication *application) {
  g_action_map_add_action_entries(G_ACTION_MAP(application), actions, G_N_ELEMENTS(actions),
                                  application);
  for (gsize i = 0; i < G_N_ELEMENTS(shortcuts); i++)
    gtk_application_set_accels_for_action(application, shortcuts[i].action, shortcuts[i].keys);
}
