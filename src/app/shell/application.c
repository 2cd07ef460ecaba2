#include "app/shell/application.h"

#include <glib-unix.h>

struct _DsApplication {
  AdwApplication parent;
};

G_DEFINE_FINAL_TYPE(DsApplication, ds_application, ADW_TYPE_APPLICATION)

static void load_styles(void) {
  g_auto(GStrv) areas = g_resources_enumerate_children(DS_RESOURCES, 0, NULL);
  for (char **area = areas; *area; area++) {
    g_autofree char *path = g_strconcat(DS_RESOURCES "/", *area, "style.css", NULL);
    if (!g_resources_get_info(path, 0, NULL, NULL, NULL))
      continue;
    g_autoptr(GtkCssProvider) provider = gtk_css_provider_new();
    gtk_css_provider_load_from_resource(provider, path);
    gtk_style_context_add_provider_for_display(gdk_display_get_default(),
                                               GTK_STYLE_PROVIDER(provider),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  }
}

static gboolean on_terminate(gpointer self) {
  g_application_quit(self);
  return G_SOURCE_CONTINUE;
}

static void ds_application_startup(GApplication *application) {
  G_APPLICATION_CLASS(ds_application_parent_class)->startup(application);
  load_styles();
  g_unix_signal_add(SIGTERM, on_terminate, application);
}

static void ds_application_activate(GApplication *application) {
  gtk_window_present(GTK_WINDOW(adw_application_window_new(GTK_APPLICATION(application))));
}

static void ds_application_class_init(DsApplicationClass *class) {
  G_APPLICATION_CLASS(class)->startup = ds_application_startup;
  G_APPLICATION_CLASS(class)->activate = ds_application_activate;
}

static void ds_application_init(DsApplication *self) {}

DsApplication *ds_application_new(void) {
  return g_object_new(DS_TYPE_APPLICATION, "application-id", DS_APP_ID, NULL);
}
