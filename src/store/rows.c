#include "store/rows.h"

typedef enum { BY_CELLS, BY_NAME, BY_GAP_AND_OTHER_CELLS } Likeness;

gboolean ds_row_equal(const DsRow *a, const DsRow *b) {
  if (!a || !b)
    return a == b;
  for (int i = 0; i < DS_MAX_CELLS; i++)
    if (!ds_value_equal(a->cells[i], b->cells[i]))
      return FALSE;
  return g_strcmp0(a->unknown, b->unknown) == 0;
}

/* What rows have in common if they are alike in this way. `gap` is the last row matched above. */
static char *likeness_key(const DsRow *row, Likeness likeness, int gap) {
  if (likeness == BY_NAME && row->cells[0].text)
    return ds_fold(row->cells[0].text);
  GString *key = g_string_new(NULL);
  const gboolean renamed = likeness == BY_GAP_AND_OTHER_CELLS;
  if (renamed)
    g_string_printf(key, "%d", gap);
  for (int i = renamed; i < (likeness == BY_NAME ? 1 : DS_MAX_CELLS); i++)
    if (row->cells[i].present)
      g_string_append_printf(key, "\xff%d:%" G_GINT64_FORMAT ":%s", i, row->cells[i].number,
                             row->cells[i].text ? row->cells[i].text : "");
  return g_string_free(key, FALSE);
}

static void match_alike(const GPtrArray *before, const GPtrArray *now, Likeness likeness, int *was,
                        gboolean *taken) {
  g_autoptr(GHashTable) waiting =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_queue_free);
  for (int i = 0, gap = -1; i < (int)before->len; i++) {
    if (taken[i]) {
      gap = i;
      continue;
    }
    g_autofree char *key = likeness_key(before->pdata[i], likeness, gap);
    if (!g_hash_table_contains(waiting, key))
      g_hash_table_insert(waiting, g_strdup(key), g_queue_new());
    g_queue_push_tail(g_hash_table_lookup(waiting, key), GINT_TO_POINTER(i));
  }
  for (int i = 0, gap = -1; i < (int)now->len && g_hash_table_size(waiting); i++) {
    if (was[i] >= 0) {
      gap = was[i];
      continue;
    }
    g_autofree char *key = likeness_key(now->pdata[i], likeness, gap);
    GQueue *alike = g_hash_table_lookup(waiting, key);
    if (alike && !g_queue_is_empty(alike)) {
      was[i] = GPOINTER_TO_INT(g_queue_pop_head(alike));
      taken[was[i]] = TRUE;
    }
  }
}

int *ds_rows_match(const GPtrArray *before, const GPtrArray *now, gboolean renames) {
  int *was = g_new0(int, now->len + 1);
  g_autofree gboolean *taken = g_new0(gboolean, before->len + 1);
  for (guint i = 0; i < now->len; i++) {
    was[i] = i < before->len && ds_row_equal(before->pdata[i], now->pdata[i]) ? (int)i : -1;
    if (was[i] >= 0)
      taken[i] = TRUE;
  }
  match_alike(before, now, BY_CELLS, was, taken);
  match_alike(before, now, BY_NAME, was, taken);
  if (renames)
    match_alike(before, now, BY_GAP_AND_OTHER_CELLS, was, taken);
  return was;
}
