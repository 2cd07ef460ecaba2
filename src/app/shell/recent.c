#include "app/shell/recent.h"

#include "app/shell/settings.h"
#include "store/folder.h"

#define KEY "recent"
#define MAX_RECENT 30

static void add(const char *path, const char *title, const char *system) {
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autofree char *uri = g_file_get_uri(file);
  g_autoptr(GVariant) old = g_settings_get_value(ds_settings(), KEY);
  GVariantBuilder builder;
  g_variant_builder_init(&builder, G_VARIANT_TYPE("a(sss)"));
  g_variant_builder_add(&builder, "(sss)", uri, title, system);
  for (gsize i = 0, kept = 1; i < g_variant_n_children(old) && kept < MAX_RECENT; i++) {
    g_autoptr(GVariant) item = g_variant_get_child_value(old, i);
    const char *other;
    g_variant_get_child(item, 0, "&s", &other);
    if (!g_str_equal(other, uri)) {
      g_variant_builder_add_value(&builder, item);
      kept++;
    }
  }
  g_autoptr(GVariant) list = g_variant_ref_sink(g_variant_builder_end(&builder));
  if (!g_variant_equal(list, old))
    g_settings_set_value(ds_settings(), KEY, list);
}

void ds_recent_add_character(DsCharacter *character) {
  const char *path = ds_character_get_path(character);
  if (path)
    add(path, ds_sheet_title(ds_character_get_sheet(character)),
        ds_character_get_state(character)->system->id);
}

void ds_recent_add_party(const char *folder) {
  g_autofree char *name = g_filename_display_basename(folder);
  add(folder, name, "");
}

static void recent_free(gpointer data) {
  DsRecent *recent = data;
  g_free(recent->path);
  g_free(recent->title);
  g_free(recent);
}

static gboolean has_path(gconstpointer recent, gconstpointer path) {
  return g_str_equal(((const DsRecent *)recent)->path, path);
}

static void offer(GPtrArray *list, const char *path, const char *title, const char *system) {
  if (!path || !g_file_test(path, G_FILE_TEST_EXISTS) ||
      g_ptr_array_find_with_equal_func(list, path, has_path, NULL))
    return;
  const DsRecent recent = {g_strdup(path), g_strdup(title), ds_system_find(system, NULL),
                           g_file_test(path, G_FILE_TEST_IS_DIR)};
  g_ptr_array_add(list, g_memdup2(&recent, sizeof recent));
}

GPtrArray *ds_recent_list(void) {
  GPtrArray *list = g_ptr_array_new_with_free_func(recent_free);
  g_autoptr(GVariantIter) items = NULL;
  g_settings_get(ds_settings(), KEY, "a(sss)", &items);
  const char *uri, *title, *system;
  while (g_variant_iter_next(items, "(&s&s&s)", &uri, &title, &system)) {
    g_autofree char *path = g_filename_from_uri(uri, NULL, NULL);
    offer(list, path, title, system);
  }

  g_autofree char *folder = ds_default_folder();
  g_autoptr(GPtrArray) files = ds_folder_list(folder, NULL);
  for (guint i = 0; files && i < files->len; i++) {
    const DsFolderItem *file = files->pdata[i];
    g_autofree char *name = g_filename_display_basename(file->path);
    char *suffix = strrchr(name, '.');
    if (suffix)
      *suffix = '\0';
    offer(list, file->path, name, "");
  }
  return list;
}
