#include "app/shell/prompts.h"

#include "store/file.h"

#define PARENT "ds-parent"
#define CHOOSER "ds-file-chooser"

/* libadwaita 1.2 still uses the parent as the dialog goes, and an answer may close the parent. */
void ds_message_present(AdwMessageDialog *dialog, GtkWindow *parent) {
  if (parent)
    g_object_set_data_full(G_OBJECT(dialog), PARENT, g_object_ref(parent), g_object_unref);
  else
    gtk_window_set_application(GTK_WINDOW(dialog), GTK_APPLICATION(g_application_get_default()));
  gtk_window_set_transient_for(GTK_WINDOW(dialog), parent);
  gtk_window_present(GTK_WINDOW(dialog));
}

GtkWindow *ds_message_parent(AdwMessageDialog *dialog) {
  return g_object_get_data(G_OBJECT(dialog), PARENT);
}

AdwMessageDialog *ds_alert(GtkWindow *parent, const char *heading, const char *body) {
  g_autofree char *valid = g_utf8_make_valid(body, -1);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(NULL, heading, valid));
  adw_message_dialog_add_response(dialog, "close", _("_Close"));
  adw_message_dialog_set_default_response(dialog, "close");
  ds_message_present(dialog, parent);
  return dialog;
}

char *ds_local_path(GtkWindow *parent, GFile *file) {
  char *path = g_file_get_path(file);
  if (!path)
    ds_alert(parent, _("Not a Local File"),
             _("Copy it to this computer, or to a synced or mounted folder, and try again."));
  return path;
}

static void on_response(GtkNativeDialog *chooser, int response, gpointer chosen) {
  GtkWindow *parent = gtk_native_dialog_get_transient_for(chooser);
  G_GNUC_UNUSED g_autoptr(GtkNativeDialog) owned = g_object_steal_data(G_OBJECT(parent), CHOOSER);
  if (response != GTK_RESPONSE_ACCEPT)
    return;
  g_autoptr(GListModel) files = gtk_file_chooser_get_files(GTK_FILE_CHOOSER(chooser));
  gtk_native_dialog_set_transient_for(chooser, NULL);
  for (guint i = 0; i < g_list_model_get_n_items(files); i++) {
    g_autoptr(GFile) file = g_list_model_get_item(files, i);
    g_autofree char *path = ds_local_path(parent, file);
    if (path)
      ((DsFileChosen)chosen)(parent, path);
  }
}

static void add_filter(GtkFileChooser *chooser, DsFileKind kind) {
  static const struct {
    const char *name, *suffix;
  } kinds[] = {
      [DS_FILES_ANY] = {N_("All Files")},
      [DS_FILES_SHEETS] = {N_("Character Sheets"), &DS_SHEET_SUFFIX[1]},
      [DS_FILES_EXPORTS] = {N_("Foundry VTT and D&D Beyond Exports"), "json"},
      [DS_FILES_ADVENTURES] = {N_("Adventures"), "json"},
      [DS_FILES_PDFS] = {N_("PDF Documents"), "pdf"},
      [DS_FILES_PICTURES] = {N_("Pictures")},
  };
  g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
  gtk_file_filter_set_name(filter, _(kinds[kind].name));
  if (kinds[kind].suffix)
    gtk_file_filter_add_suffix(filter, kinds[kind].suffix);
  else if (kind == DS_FILES_PICTURES)
    gtk_file_filter_add_pixbuf_formats(filter);
  else
    gtk_file_filter_add_pattern(filter, "*");
  gtk_file_chooser_add_filter(chooser, filter);
}

void ds_choose_file(GtkWindow *parent, const DsFileChoice *choice, DsFileChosen chosen) {
  GtkFileChooserNative *native =
      gtk_file_chooser_native_new(choice->title, parent, choice->action, NULL, NULL);
  GtkFileChooser *chooser = GTK_FILE_CHOOSER(native);
  if (choice->folder && g_file_test(choice->folder, G_FILE_TEST_IS_DIR)) {
    g_autoptr(GFile) folder = g_file_new_for_path(choice->folder);
    gtk_file_chooser_set_current_folder(chooser, folder, NULL);
  }
  gtk_file_chooser_set_select_multiple(chooser, choice->several);
  if (choice->name)
    gtk_file_chooser_set_current_name(chooser, choice->name);
  if (choice->kind != DS_FILES_ANY) {
    add_filter(chooser, choice->kind);
    add_filter(chooser, DS_FILES_ANY);
  }
  g_object_set_data_full(G_OBJECT(parent), CHOOSER, native, g_object_unref);
  g_signal_connect(native, "response", G_CALLBACK(on_response), (gpointer)chosen);
  gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(native), TRUE);
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(native));
}

/* A sandbox is lent a file in a folder of the document portal, whose name means nothing to the
 * user. This is what follows that name, or NULL for any other path. */
static const char *past_portal(const char *path) {
  g_autofree char *runtime = g_build_filename(g_get_user_runtime_dir(), "doc/", NULL);
  const char *const portals[] = {runtime, "/run/flatpak/doc/"};
  for (gsize i = 0; i < G_N_ELEMENTS(portals); i++) {
    const char *slash =
        g_str_has_prefix(path, portals[i]) ? strchr(path + strlen(portals[i]), '/') : NULL;
    if (slash)
      return slash + 1;
  }
  return NULL;
}

char *ds_describe_path(const char *path) {
  const char *lent = past_portal(path);
  if (lent)
    return g_filename_display_name(lent);
  g_autoptr(GFile) home = g_file_new_for_path(g_get_home_dir());
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autofree char *within = g_file_get_relative_path(home, file);
  g_autofree char *shortened = within ? g_build_filename("~", within, NULL) : NULL;
  return g_filename_display_name(shortened ? shortened : path);
}
