#include "cli/party.h"

#include "cli/output.h"
#include "store/file.h"
#include "store/folder.h"

gboolean ds_is_folder(const char *path) {
  return g_file_test(path, G_FILE_TEST_IS_DIR);
}

void ds_warn_of_copy(const char *path) {
  ds_warn(_("%s is left out: it is a copy of another sheet."), path);
}

DsCliParty *ds_cli_party_new(void) {
  DsCliParty *party = g_new0(DsCliParty, 1);
  party->sheets = g_ptr_array_new_with_free_func((GDestroyNotify)ds_sheet_unref);
  party->paths = g_ptr_array_new_with_free_func(g_free);
  return party;
}

void ds_cli_party_free(DsCliParty *party) {
  g_ptr_array_unref(party->sheets);
  g_ptr_array_unref(party->paths);
  g_free(party->name);
  g_free(party);
}

static gboolean add_file(DsCliParty *party, const char *path, GError **error) {
  DsSheet *sheet = ds_sheet_load(path, NULL, error);
  if (!sheet)
    return FALSE;
  g_ptr_array_add(party->sheets, sheet);
  g_ptr_array_add(party->paths, g_strdup(path));
  return TRUE;
}

gboolean ds_cli_party_add_folder(DsCliParty *party, const char *folder, guint *n_unreadable,
                                 GError **error) {
  g_autoptr(GPtrArray) items = ds_folder_list(folder, error);
  if (!items)
    return FALSE;
  for (guint i = 0; i < items->len; i++) {
    const DsFolderItem *item = items->pdata[i];
    g_autoptr(GError) problem = NULL;
    if (item->is_copy) {
      ds_warn_of_copy(item->path);
    } else if (!add_file(party, item->path, n_unreadable ? &problem : error)) {
      if (!n_unreadable)
        return FALSE;
      ds_warn("%s", problem->message);
      ++*n_unreadable;
    }
  }
  if (!party->name) {
    g_autofree char *absolute = g_canonicalize_filename(folder, NULL);
    party->name = g_filename_display_basename(absolute);
  }
  return TRUE;
}

gboolean ds_cli_party_add(DsCliParty *party, const char *path, GError **error) {
  if (!ds_is_folder(path))
    return add_file(party, path, error);
  const guint n_before = party->sheets->len;
  if (!ds_cli_party_add_folder(party, path, NULL, error))
    return FALSE;
  if (party->sheets->len == n_before)
    g_set_error(error, DS_STORE_ERROR, DS_STORE_ERROR_MISSING,
                _("%s has no sheets. Their names end in .dreadsheet."), path);
  return party->sheets->len > n_before;
}
