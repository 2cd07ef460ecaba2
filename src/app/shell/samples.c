#include "app/shell/samples.h"

#include "app/resources.h"
#include "model/character.h"
#include "store/folder.h"

#define SAMPLES DS_RESOURCES "/samples/"

static int system_place(const DsSheet *sheet) {
  int place = 0;
  while (ds_systems()[place] != ds_sheet_state(sheet)->system)
    place++;
  return place;
}

static int by_system(gconstpointer a, gconstpointer b) {
  return system_place(*(const DsSheet *const *)a) - system_place(*(const DsSheet *const *)b);
}

GPtrArray *ds_samples_list(void) {
  GPtrArray *sheets = g_ptr_array_new_with_free_func((GDestroyNotify)ds_sheet_unref);
  g_auto(GStrv) names = g_resources_enumerate_children(SAMPLES, 0, NULL);
  for (char **name = names; name && *name; name++) {
    if (!ds_is_sheet_name(*name))
      continue;
    g_autofree char *path = g_strconcat(SAMPLES, *name, NULL);
    g_autoptr(GBytes) bytes = g_resources_lookup_data(path, 0, NULL);
    g_autoptr(GError) error = NULL;
    DsSheet *sheet = ds_sheet_parse(bytes, *name, NULL, &error);
    if (sheet)
      g_ptr_array_add(sheets, sheet);
    else
      g_critical("%s", error->message);
  }
  g_ptr_array_sort(sheets, by_system);
  return sheets;
}

gboolean ds_samples_unpack(char **folder, char **adventure, GError **error) {
  *folder = ds_data_path("sample", _("Sample Party"));
  *adventure = ds_data_path("sample", "adventure.json");

  g_autoptr(GPtrArray) present = ds_folder_list(*folder, NULL);
  if (!present || present->len == 0) {
    g_autoptr(GPtrArray) sheets = ds_samples_list();
    for (guint i = 0; i < sheets->len; i++) {
      g_autofree char *path = ds_sheet_create_in(sheets->pdata[i], *folder, error);
      if (!path)
        return FALSE;
    }
  }
  if (g_file_test(*adventure, G_FILE_TEST_EXISTS))
    return TRUE;
  g_autoptr(GBytes) bytes = g_resources_lookup_data(SAMPLES "adventure.json", 0, error);
  return bytes && ds_disk_write(*adventure, bytes, error);
}
