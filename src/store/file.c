#include "store/file.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "store/sheet-private.h"
#include "store/versions.h"

DsSheet *ds_sheet_load(const char *path, const DsSheet *known, GError **error) {
  ds_turn_finish_killed(path);
  g_autoptr(GBytes) bytes = ds_disk_read(path, DS_MAX_SHEET_BYTES, error);
  return bytes ? ds_sheet_parse(bytes, path, known, error) : NULL;
}

static gboolean write_for(const DsSheet *sheet, const char *path, DsContents *contents,
                          GError **error) {
  g_autoptr(DsSheet) lighter = ds_sheet_shelve(sheet);
  if (ds_sheet_write(lighter, contents, error))
    return TRUE;
  g_autofree char *name = g_filename_display_name(path);
  g_prefix_error(error, _("Cannot save %s: "), name);
  return FALSE;
}

gboolean ds_turn_save(DsTurn *turn, const DsSheet *const *sheets, GError **error) {
  const guint n_paths = ds_turn_n_paths(turn);
  g_autoptr(GArray) all = g_array_new(FALSE, TRUE, sizeof(DsContents));
  g_array_set_clear_func(all, (GDestroyNotify)ds_contents_clear);
  DsContents *contents = (DsContents *)g_array_set_size(all, n_paths)->data;
  for (guint i = 0; i < n_paths; i++)
    if (sheets[i] && !write_for(sheets[i], ds_turn_path(turn, i), &contents[i], error))
      return FALSE;
  for (guint i = 0; i < n_paths; i++)
    if (sheets[i])
      ds_versions_keep(ds_turn_target(turn, i));
  const gboolean saved = ds_turn_write_while(turn, contents, ds_versions_prepare, error);
  for (guint i = 0; i < n_paths; i++)
    if (sheets[i])
      ds_versions_settle(ds_turn_target(turn, i), saved);
  return saved;
}

gboolean ds_sheet_create(const DsSheet *sheet, const char *path, GError **error) {
  g_auto(DsContents) contents = {0};
  g_autoptr(DsTurn) turn = write_for(sheet, path, &contents, error)
                               ? ds_turn_take((const char *[]){path, NULL}, error)
                               : NULL;
  if (!turn || !ds_turn_create(turn, &contents, error))
    return FALSE;
  ds_versions_prepare(ds_turn_target(turn, 0), &contents);
  ds_versions_settle(ds_turn_target(turn, 0), TRUE);
  return TRUE;
}

char *ds_sheet_create_in(const DsSheet *sheet, const char *folder, GError **error) {
  if (g_mkdir_with_parents(folder, 0777) != 0) {
    ds_fail_to_save(error, folder, errno);
    return NULL;
  }
  for (guint number = 1;; number++) {
    g_autofree char *suffix =
        number == 1 ? g_strdup(DS_SHEET_SUFFIX) : g_strdup_printf(" %u" DS_SHEET_SUFFIX, number);
    g_autofree char *name = ds_file_name_for(ds_sheet_title(sheet), suffix);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autoptr(GError) cause = NULL;
    if (ds_sheet_create(sheet, path, &cause))
      return g_steal_pointer(&path);
    if (!g_error_matches(cause, DS_STORE_ERROR, DS_STORE_ERROR_EXISTS)) {
      g_propagate_error(error, g_steal_pointer(&cause));
      return NULL;
    }
  }
}

gboolean ds_sheet_replace(const DsSheet *sheet, const char *path, GError **error) {
  g_autoptr(DsTurn) turn = ds_turn_take((const char *[]){path, NULL}, error);
  return turn && ds_turn_save(turn, &sheet, error);
}

/* The turn's paths are the new one, then the old. A link stays a link to the same sheet. */
static gboolean make_again(DsTurn *turn, GError **error) {
  const char *to = ds_turn_path(turn, 0), *from = ds_turn_path(turn, 1);
  GStatBuf status;
  if (g_lstat(from, &status) != 0)
    return ds_fail_to_read(error, from, errno);
  if (S_ISLNK(status.st_mode))
    return symlink(ds_turn_target(turn, 1), to) == 0 || ds_fail_to_save(error, to, errno);
  if (link(from, to) == 0)
    return TRUE;
  g_autoptr(GBytes) bytes = ds_disk_read(from, DS_MAX_SHEET_BYTES, error);
  if (!bytes || !ds_turn_create(turn, DS_CONTENTS_OF(bytes), error))
    return FALSE;
  g_chmod(to, status.st_mode & ALLPERMS);
  return TRUE;
}

gboolean ds_sheet_move(const char *from, const char *to, GError **error) {
  g_autoptr(DsTurn) turn = ds_turn_take((const char *[]){to, from, NULL}, error);
  if (!turn || !make_again(turn, error))
    return FALSE;
  if (g_unlink(from) != 0) {
    ds_fail_to_save(error, from, errno);
    g_unlink(to);
    return FALSE;
  }
  if (!g_file_test(to, G_FILE_TEST_IS_SYMLINK))
    ds_versions_move(ds_turn_target(turn, 1), ds_turn_target(turn, 0));
  return TRUE;
}

DsSheet *ds_sheet_update(const char *path, DsChangeFunc change, gpointer data, GError **error) {
  g_autoptr(DsTurn) turn = ds_turn_take((const char *[]){path, NULL}, error);
  g_autoptr(DsSheet) saved = turn ? ds_sheet_load(path, NULL, error) : NULL;
  g_autoptr(DsSheet) changed = saved ? change(saved, data, error) : NULL;
  if (!changed || (changed != saved && !ds_turn_save(turn, (const DsSheet *[]){changed}, error)))
    return NULL;
  return g_steal_pointer(&changed);
}

static DsSheet *merge_or_refuse(const char *path, const DsSheet *base, const DsSheet *ours,
                                const DsSheet *saved, GError **error) {
  g_autoptr(GPtrArray) clashes = NULL;
  g_autoptr(DsSheet) merged = ds_sheet_merge(base, ours, saved, NULL, &clashes);
  if (!clashes->len)
    return g_steal_pointer(&merged);
  const DsDifference *first = clashes->pdata[0];
  g_autofree char *name = g_filename_display_name(path);
  g_autofree char *label = ds_phrase_format(first->label, DS_STYLE_PLAIN);
  g_set_error(error, DS_STORE_ERROR, DS_STORE_ERROR_CLASH,
              _("Cannot save %s: “%s” has been changed elsewhere too"), name, label);
  return NULL;
}

GPtrArray *ds_sheets_save(const char *const *paths, const DsSheet *const *bases,
                          const DsSheet *const *ours, GError **error) {
  g_autoptr(DsTurn) turn = ds_turn_take(paths, error);
  if (!turn)
    return NULL;
  g_autoptr(GPtrArray) results = g_ptr_array_new_with_free_func((GDestroyNotify)ds_sheet_unref);
  g_autofree const DsSheet **changed = g_new0(const DsSheet *, ds_turn_n_paths(turn));
  for (guint i = 0; paths[i]; i++) {
    g_autoptr(DsSheet) saved = ds_sheet_load(paths[i], bases[i], error);
    DsSheet *merged = saved ? merge_or_refuse(paths[i], bases[i], ours[i], saved, error) : NULL;
    if (!merged)
      return NULL;
    g_ptr_array_add(results, merged);
    changed[i] = merged == saved ? NULL : merged;
  }
  return ds_turn_save(turn, changed, error) ? g_steal_pointer(&results) : NULL;
}

DsSheet *ds_sheet_save(const char *path, const DsSheet *base, const DsSheet *ours, GError **error) {
  g_autoptr(GPtrArray) results = ds_sheets_save((const char *[]){path, NULL}, &base, &ours, error);
  return results ? ds_sheet_ref(results->pdata[0]) : NULL;
}
