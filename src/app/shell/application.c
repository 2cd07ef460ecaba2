#include "app/shell/application.h"

#include <glib-unix.h>

#include "app/shell/opening.h"
#include "app/shell/recent.h"
#include "app/shell/theme.h"

struct _DsApplication {
  AdwApplication parent;
};

G_DEFINE_FINAL_TYPE(DsApplication, ds_application, ADW_TYPE_APPLICATION)

/* GTK 4.8 keeps a tooltip's timer running for a menu whose item has removed the menu's own row,
 * and then asks about a surface that is gone. It has no call to cancel that. */
static gboolean forget_tooltip(GSignalInvocationHint *hint, guint n_values, const GValue *values,
                               gpointer data) {
  gpointer widget = g_value_get_object(values);
  if (GTK_IS_POPOVER(widget))
    g_object_set_data(G_OBJECT(gtk_widget_get_display(widget)), "gdk-display-current-tooltip",
                      NULL);
  return TRUE;
}

/* Nobody is there to be asked, so work that its file cannot take gets a new one. */
static void save_everything(void) {
  g_autolist(GtkWindow) windows = gtk_window_list_toplevels();
  g_list_foreach(windows, (GFunc)(GCallback)g_object_ref, NULL);
  for (const GList *link = windows; link; link = link->next)
    gtk_window_set_focus(link->data, NULL); /* a field commits its text as it loses the focus */

  g_autoptr(GPtrArray) characters = ds_characters_list();
  for (guint i = 0; i < characters->len; i++) {
    DsCharacter *character = characters->pdata[i];
    g_autoptr(GError) error = NULL;
    if (ds_character_flush(character, NULL))
      continue;
    if (ds_character_rescue(character, &error))
      ds_recent_add_character(character);
    else
      g_printerr("%s\n", error->message);
  }
}

static gboolean on_terminate(gpointer self) {
  g_application_quit(self);
  return G_SOURCE_CONTINUE;
}

static void ds_application_startup(GApplication *application) {
  const int endings[] = {SIGTERM, SIGHUP, SIGINT};
  for (gsize i = 0; i < G_N_ELEMENTS(endings); i++)
    g_unix_signal_add(endings[i], on_terminate, application);

  G_APPLICATION_CLASS(ds_application_parent_class)->startup(application);
  g_autoptr(GTypeClass) widget_class = g_type_class_ref(GTK_TYPE_WIDGET);
  g_signal_add_emission_hook(g_signal_lookup("unrealize", G_TYPE_FROM_CLASS(widget_class)), 0,
                             forget_tooltip, NULL, NULL);
  ds_application_add_actions(GTK_APPLICATION(application));
  ds_theme_load();
}

static void ds_application_shutdown(GApplication *application) {
  save_everything();
  const GList *windows;
  while ((windows = gtk_application_get_windows(GTK_APPLICATION(application))))
    gtk_window_destroy(windows->data);
  G_APPLICATION_CLASS(ds_application_parent_class)->shutdown(application);
}

static void ds_application_activate(GApplication *application) {
  ds_open_start_page();
}

static void ds_application_open(GApplication *application, GFile **files, int n_files,
                                const char *hint) {
  for (int i = 0; i < n_files; i++)
    ds_open_file(NULL, files[i]);
}

static int ds_application_handle_local_options(GApplication *application, GVariantDict *options) {
  if (!g_variant_dict_contains(options, "version"))
    return -1;
  g_print("dreadsheet %s\n", DS_VERSION);
  return EXIT_SUCCESS;
}

static void ds_application_class_init(DsApplicationClass *class) {
  GApplicationClass *application_class = G_APPLICATION_CLASS(class);
  application_class->startup = ds_application_startup;
  application_class->shutdown = ds_application_shutdown;
  application_class->activate = ds_application_activate;
  application_class->open = ds_application_open;
  application_class->handle_local_options = ds_application_handle_local_options;
}

static void ds_application_init(DsApplication *self) {
  GApplication *application = G_APPLICATION(self);
  g_application_set_option_context_parameter_string(application, _("[FILE|FOLDER…]"));
  g_application_set_option_context_summary(
      application, _("Opens a character’s sheet, a party’s folder, or an export to import."));
  g_application_add_main_option(application, "version", 0, 0, G_OPTION_ARG_NONE,
                                _("Show the version"), NULL);
  g_signal_connect(self, "query-end", G_CALLBACK(save_everything), NULL);
}

DsApplication *ds_application_new(void) {
  return g_object_new(DS_TYPE_APPLICATION, "application-id", DS_APP_ID, "flags",
                      G_APPLICATION_HANDLES_OPEN, "register-session", TRUE, NULL);
}
