#include "app/shell/opening.h"

#include <errno.h>

#include "app/party/party-window.h"
#include "app/resources.h"
#include "app/shell/new-dialog.h"
#include "app/shell/prompts.h"
#include "app/shell/recent.h"
#include "app/shell/samples.h"
#include "app/shell/versions-dialog.h"
#include "app/shell/window.h"
#include "import/import.h"

static GtkApplication *application(void) {
  return GTK_APPLICATION(g_application_get_default());
}

/* With NULL, finds a start page. */
static DsWindow *find_window(DsCharacter *character) {
  for (const GList *link = gtk_application_get_windows(application()); link; link = link->next)
    if (DS_IS_WINDOW(link->data) && ds_window_get_character(link->data) == character)
      return link->data;
  return NULL;
}

static gboolean is_start_page(GtkWindow *window) {
  return DS_IS_WINDOW(window) && !ds_window_get_character(DS_WINDOW(window));
}

GtkWindow *ds_open_start_page(void) {
  DsWindow *window = find_window(NULL);
  if (!window)
    window = ds_window_new(application(), NULL);
  gtk_window_present(GTK_WINDOW(window));
  return GTK_WINDOW(window);
}

static GtkWindow *parent_for(GtkWindow *from) {
  return from ? from : ds_open_start_page();
}

GtkWindow *ds_open_character(GtkWindow *from, DsCharacter *character) {
  DsWindow *window = find_window(character);
  if (!window && is_start_page(from)) {
    window = DS_WINDOW(from);
    ds_window_set_character(window, character);
  } else if (!window) {
    window = ds_window_new(application(), character);
  }
  gtk_window_present(GTK_WINDOW(window));
  return GTK_WINDOW(window);
}

static void open_party(GtkWindow *from, const char *folder, const char *adventure) {
  ds_recent_add_party(folder);
  ds_party_window_open(application(), folder, adventure);
  if (is_start_page(from))
    gtk_window_close(from);
}

static void on_restore_chosen(AdwMessageDialog *dialog, const char *response, const char *path) {
  ds_versions_dialog_open_for_file(ds_message_parent(dialog), path);
}

static void free_closure_data(gpointer data, GClosure *closure) {
  g_free(data);
}

static void report_unreadable(GtkWindow *parent, const char *path, const GError *error) {
  AdwMessageDialog *dialog = ds_alert(parent, _("Could Not Open the Sheet"), error->message);
  if (!g_error_matches(error, DS_STORE_ERROR, DS_STORE_ERROR_DAMAGED))
    return;
  adw_message_dialog_add_response(dialog, "restore", _("_Restore an Earlier Version…"));
  adw_message_dialog_set_response_appearance(dialog, "restore", ADW_RESPONSE_SUGGESTED);
  g_signal_connect_data(dialog, "response::restore", G_CALLBACK(on_restore_chosen), g_strdup(path),
                        free_closure_data, 0);
}

/* Tried before the system is asked for, so that a wrong file costs no questions. */
static gboolean can_import(const char *path, GError **error) {
  g_autoptr(DsImport) import = ds_import_file(path, ds_systems()[0], error);
  return import != NULL;
}

void ds_open_path(GtkWindow *from, const char *path) {
  if (g_file_test(path, G_FILE_TEST_IS_DIR)) {
    open_party(from, path, NULL);
    return;
  }
  g_autoptr(GError) error = NULL;
  g_autoptr(DsCharacter) character = ds_character_open(path, &error);
  if (character) {
    ds_open_character(from, character);
    return;
  }

  g_autoptr(GError) import_error = NULL;
  if (can_import(path, &import_error))
    ds_new_dialog_import(parent_for(from), path, NULL);
  else if (g_error_matches(import_error, DS_IMPORT_ERROR, DS_IMPORT_ERROR_REFUSED))
    ds_alert(parent_for(from), _("Could Not Import"), import_error->message);
  else
    report_unreadable(parent_for(from), path, error);
}

void ds_open_file(GtkWindow *from, GFile *file) {
  g_autofree char *path = ds_local_path(g_file_peek_path(file) ? from : parent_for(from), file);
  if (path)
    ds_open_path(from, path);
}

void ds_open_export(GtkWindow *from, const char *path) {
  g_autoptr(GError) error = NULL;
  if (can_import(path, &error))
    ds_new_dialog_import(parent_for(from), path, NULL);
  else if (g_error_matches(error, DS_IMPORT_ERROR, DS_IMPORT_ERROR_SHEET))
    ds_open_path(from, path);
  else
    ds_alert(parent_for(from), _("Could Not Import"), error->message);
}

static void make_party(GtkWindow *from, const char *typed) {
  g_autofree char *title = g_strstrip(g_strdup(typed));
  g_autofree char *name = ds_file_name_for(*title ? title : _("Party"), "");
  g_autofree char *first_choice = ds_data_path("parties", name);
  g_autofree char *folder = g_strdup(first_choice);
  for (int number = 2; g_file_test(folder, G_FILE_TEST_EXISTS); number++) {
    g_free(folder);
    folder = g_strdup_printf("%s %d", first_choice, number);
  }
  g_autoptr(GError) error = NULL;
  if (g_mkdir_with_parents(folder, 0777) == 0 || ds_fail_to_save(&error, folder, errno))
    open_party(from, folder, NULL);
  else
    ds_alert(from, _("Could Not Make the Party"), error->message);
}

static void on_new_party_response(AdwMessageDialog *dialog, const char *response, GtkWindow *from) {
  GtkEditable *name = GTK_EDITABLE(adw_message_dialog_get_extra_child(dialog));
  const DsFileChoice choice = {GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
                               _("Choose a Folder for the Party")};
  if (g_str_equal(response, "create"))
    make_party(from, gtk_editable_get_text(name));
  else if (g_str_equal(response, "folder"))
    ds_choose_file(from, &choice, ds_open_path);
}

void ds_open_new_party(GtkWindow *from) {
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(DS_SHELL_UI "new-party.ui");
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(gtk_builder_get_object(builder, "dialog"));
  g_signal_connect_object(dialog, "response", G_CALLBACK(on_new_party_response), from, 0);
  ds_message_present(dialog, from);
  gtk_widget_grab_focus(GTK_WIDGET(gtk_builder_get_object(builder, "name")));
}

void ds_open_sample_party(GtkWindow *from) {
  g_autofree char *folder = NULL;
  g_autofree char *adventure = NULL;
  g_autoptr(GError) error = NULL;
  if (ds_samples_unpack(&folder, &adventure, &error))
    open_party(from, folder, adventure);
  else
    ds_alert(parent_for(from), _("Could Not Make the Party"), error->message);
}
