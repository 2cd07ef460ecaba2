#include "app/shell/theme.h"

#include <gtk/gtk.h>

#include "app/resources.h"

#define THEME_VARIABLE "GTK_THEME"

/* The variable goes again once GTK has read it, or libadwaita would take it for the user's wish. */
static gboolean on_display_opened(GSignalInvocationHint *hint, guint n_values, const GValue *values,
                                  gpointer data) {
  gtk_settings_get_for_display(g_value_get_object(&values[1]));
  g_unsetenv(THEME_VARIABLE);
  return FALSE;
}

void ds_theme_skip_default(void) {
  if (g_getenv(THEME_VARIABLE))
    return;
  g_setenv(THEME_VARIABLE, "Adwaita-empty", TRUE);
  /* A hook, because the manager may not be asked for until GTK has started. */
  g_autoptr(GTypeClass) manager = g_type_class_ref(GDK_TYPE_DISPLAY_MANAGER);
  g_signal_add_emission_hook(g_signal_lookup("display-opened", G_TYPE_FROM_CLASS(manager)), 0,
                             on_display_opened, NULL, NULL);
}

static void read_icons(GTask *task, gpointer icons, gpointer data, GCancellable *cancellable) {
  g_task_return_boolean(task, gtk_icon_theme_has_icon(icons, "open-menu-symbolic"));
}

/* GTK's own reading ahead is thrown away when libadwaita and the app add their icons. */
static void read_icons_ahead(void) {
  g_autoptr(GTask) task =
      g_task_new(gtk_icon_theme_get_for_display(gdk_display_get_default()), NULL, NULL, NULL);
  g_task_run_in_thread(task, read_icons);
}

/* As one provider, since every widget's style is looked up in each. */
static void load_styles(void) {
  g_auto(GStrv) areas = g_resources_enumerate_children(DS_RESOURCES, 0, NULL);
  g_autoptr(GString) imports = g_string_new(NULL);
  for (char **area = areas; *area; area++) {
    g_autofree char *path = g_strconcat(DS_RESOURCES "/", *area, "style.css", NULL);
    if (g_resources_get_info(path, 0, NULL, NULL, NULL))
      g_string_append_printf(imports, "@import url('resource://%s');", path);
  }
  g_autoptr(GtkCssProvider) provider = gtk_css_provider_new();
  gtk_css_provider_load_from_data(provider, imports->str, -1);
  gtk_style_context_add_provider_for_display(gdk_display_get_default(),
                                             GTK_STYLE_PROVIDER(provider),
                                             GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

void ds_theme_load(void) {
  load_styles();
  /* GTK has yet to announce the added icons, which would have the first window styled twice. */
  while (g_main_context_pending(NULL))
    g_main_context_iteration(NULL, FALSE);
  read_icons_ahead();
}
