#include "store/folder.h"

#include <dirent.h>
#include <errno.h>

#include "store/file.h"

gboolean ds_is_sheet_name(const char *name) {
  const gsize length = strlen(name), suffix_length = strlen(DS_SHEET_SUFFIX);
  return *name != '.' && length > suffix_length &&
         g_ascii_strcasecmp(name + length - suffix_length, DS_SHEET_SUFFIX) == 0;
}

static gboolean is_conflict_copy_name(const char *name) {
  /* As Syncthing, Dropbox, Nextcloud, ownCloud, Seafile and Synology Drive name them. */
  static const char *const patterns[] = {
      "*.sync-conflict-*",        "*(*conflicted copy*)*", "*(*in konflikt stehende kopie*)*",
      "*(*copia en conflicto*)*", "*(case conflict*)*",    "*_conflict-2*",
      "*(sfconflict *)*",         "*-????_conflict.*",
  };
  g_autofree char *valid = g_utf8_make_valid(name, -1);
  g_autofree char *lower = g_ascii_strdown(valid, -1);
  for (gsize i = 0; i < G_N_ELEMENTS(patterns); i++)
    if (g_pattern_match_simple(patterns[i], lower))
      return TRUE;
  return FALSE;
}

static void free_item(gpointer data) {
  g_free(((DsFolderItem *)data)->path);
  g_free(data);
}

static int compare_items(gconstpointer a, gconstpointer b) {
  return strcmp((*(DsFolderItem *const *)a)->path, (*(DsFolderItem *const *)b)->path);
}

GPtrArray *ds_folder_list(const char *folder, GError **error) {
  DIR *dir = opendir(folder);
  if (!dir) {
    ds_fail_to_read(error, folder, errno);
    return NULL;
  }
  GPtrArray *items = g_ptr_array_new_with_free_func(free_item);
  for (const struct dirent *entry; (entry = readdir(dir));) {
    if (!ds_is_sheet_name(entry->d_name))
      continue;
    const DsFolderItem item = {g_build_filename(folder, entry->d_name, NULL),
                               is_conflict_copy_name(entry->d_name)};
    g_ptr_array_add(items, g_memdup2(&item, sizeof item));
  }
  closedir(dir);
  g_ptr_array_sort(items, compare_items);

  g_autoptr(GHashTable) targets = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < items->len; i++) {
    DsFolderItem *item = items->pdata[i];
    item->is_copy = item->is_copy || !g_hash_table_add(targets, ds_disk_resolve(item->path));
  }
  return items;
}

static GStrv paths_of(const GPtrArray *items, gboolean copies) {
  g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
  for (guint i = 0; i < items->len; i++) {
    const DsFolderItem *item = items->pdata[i];
    if (item->is_copy == copies)
      g_strv_builder_add(paths, item->path);
  }
  return g_strv_builder_end(paths);
}

static GPtrArray *play_in_turn(DsTurn *turn, const char *action_id, const char *const *words,
                               DsDice *dice, GError **error) {
  const guint n_sheets = ds_turn_n_paths(turn);
  g_autoptr(GPtrArray) sheets = g_ptr_array_new_with_free_func((GDestroyNotify)ds_sheet_unref);
  for (guint i = 0; i < n_sheets; i++) {
    DsSheet *sheet = ds_sheet_load(ds_turn_path(turn, i), NULL, error);
    if (!sheet)
      return NULL;
    g_ptr_array_add(sheets, sheet);
  }

  g_autoptr(GPtrArray) outcomes =
      ds_group_play((const DsSheet *const *)sheets->pdata, n_sheets, action_id, words, dice, error);
  if (!outcomes)
    return NULL;
  g_autofree const DsSheet **changed = g_new(const DsSheet *, n_sheets);
  for (guint i = 0; i < n_sheets; i++)
    changed[i] = ((const DsActed *)outcomes->pdata[i])->after;
  return ds_turn_save(turn, changed, error) ? g_steal_pointer(&outcomes) : NULL;
}

DsFolderPlay *ds_folder_play(const char *folder, const char *action_id, const char *const *words,
                             DsDice *dice, GError **error) {
  g_autoptr(GPtrArray) items = ds_folder_list(folder, error);
  if (!items)
    return NULL;
  g_autoptr(DsFolderPlay) play = g_new0(DsFolderPlay, 1);
  play->paths = paths_of(items, FALSE);
  play->copies = paths_of(items, TRUE);
  if (!play->paths[0]) {
    g_autofree char *name = g_filename_display_name(folder);
    g_set_error(error, DS_STORE_ERROR, DS_STORE_ERROR_MISSING,
                _("%s holds no sheets (*.dreadsheet)"), name);
    return NULL;
  }
  g_autoptr(DsTurn) turn = ds_turn_take((const char *const *)play->paths, error);
  play->outcomes = turn ? play_in_turn(turn, action_id, words, dice, error) : NULL;
  return play->outcomes ? g_steal_pointer(&play) : NULL;
}

void ds_folder_play_free(DsFolderPlay *play) {
  g_strfreev(play->paths);
  g_strfreev(play->copies);
  g_clear_pointer(&play->outcomes, g_ptr_array_unref);
  g_free(play);
}
