#include "app/shell/settings.h"

/* In the build folder it lies near the program. Installed, its prefix may be one that GLib does
 * not search. */
static GSettingsSchema *find_schema(void) {
  g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
  g_autofree char *beside = g_path_get_dirname(program ? program : ".");
  g_autofree char *built = g_build_filename(beside, "..", "..", "data", "schema", NULL);
  const char *const folders[] = {built, DS_SCHEMADIR};
  for (gsize i = 0; i < G_N_ELEMENTS(folders); i++) {
    g_autoptr(GSettingsSchemaSource) source =
        g_settings_schema_source_new_from_directory(folders[i], NULL, TRUE, NULL);
    GSettingsSchema *schema =
        source ? g_settings_schema_source_lookup(source, DS_APP_ID, FALSE) : NULL;
    if (schema)
      return schema;
  }
  return NULL;
}

GSettings *ds_settings(void) {
  static GSettings *settings;
  if (!settings) {
    g_autoptr(GSettingsSchema) schema = find_schema();
    settings = schema ? g_settings_new_full(schema, NULL, NULL) : g_settings_new(DS_APP_ID);
  }
  return settings;
}

static const struct {
  const char *suffix, *property;
} size_keys[] = {
    {"-width", "default-width"},
    {"-height", "default-height"},
    {"-maximized", "maximized"},
};

/* Written once, as the window goes, and not at each step of a drag. */
static void store_size(GtkWindow *window, const char *kind) {
  for (gsize i = 0; i < G_N_ELEMENTS(size_keys); i++) {
    g_autofree char *key = g_strconcat(kind, size_keys[i].suffix, NULL);
    g_auto(GValue) value = G_VALUE_INIT;
    g_object_get_property(G_OBJECT(window), size_keys[i].property, &value);
    if (G_VALUE_HOLDS_INT(&value))
      g_settings_set_int(ds_settings(), key, g_value_get_int(&value));
    else
      g_settings_set_boolean(ds_settings(), key, g_value_get_boolean(&value));
  }
}

void ds_settings_remember_size(GtkWindow *window, const char *kind) {
  for (gsize i = 0; i < G_N_ELEMENTS(size_keys); i++) {
    g_autofree char *key = g_strconcat(kind, size_keys[i].suffix, NULL);
    g_settings_bind(ds_settings(), key, window, size_keys[i].property,
                    G_SETTINGS_BIND_GET | G_SETTINGS_BIND_GET_NO_CHANGES |
                        G_SETTINGS_BIND_NO_SENSITIVITY);
  }
  g_signal_connect(window, "unmap", G_CALLBACK(store_size), (gpointer)g_intern_string(kind));
}
