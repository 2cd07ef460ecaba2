/* Merging and comparing journals. */
#include "store/journal-private.h"

/* An entry since the journals parted, known by what it says rather than how it is laid out. */
typedef struct {
  const DsEntry *entry;
  gint64 written;
  char *identity;
} Recent;

typedef struct {
  GArray *entries; /* Recent, oldest first */
  GHashTable *identities;
} Tail;

static void tail_clear(Tail *tail) {
  g_array_unref(tail->entries);
  g_hash_table_unref(tail->identities);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Tail, tail_clear)

static Tail tail_after(const DsEntry *journal, guint n_shared) {
  const Tail tail = {g_array_new(FALSE, FALSE, sizeof(Recent)),
                     g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
  g_array_set_size(tail.entries, ds_entry_count(journal) - n_shared);
  for (const DsEntry *entry = journal; ds_entry_count(entry) > n_shared;
       entry = ds_entry_previous(entry)) {
    g_autoptr(DsEntryText) text = ds_entry_read(entry);
    char *identity = g_string_free(ds_entry_text_json(text), FALSE);
    const char *same = g_hash_table_lookup(tail.identities, identity);
    if (same)
      g_free(g_steal_pointer(&identity));
    else
      g_hash_table_add(tail.identities, identity);
    g_array_index(tail.entries, Recent, entry->count - 1 - n_shared) =
        (Recent){entry, text->written, same ? (char *)same : identity};
  }
  return tail;
}

static const Recent *tail_at(const Tail *tail, guint index) {
  return index < tail->entries->len ? &g_array_index(tail->entries, Recent, index) : NULL;
}

static gboolean tail_has(const Tail *tail, const Recent *recent) {
  return g_hash_table_contains(tail->identities, recent->identity);
}

DsEntry *ds_journal_merge(const DsEntry *base, const DsEntry *ours, const DsEntry *theirs) {
  if (ours == base || theirs == base || ours == theirs)
    return ds_entry_ref(ours == base ? theirs : ours);

  const guint shared_by_ours = ds_journal_count_shared(base, ours),
              shared_by_theirs = ds_journal_count_shared(base, theirs);
  const guint n_shared = MIN(shared_by_ours, shared_by_theirs);
  g_auto(Tail) old = tail_after(base, n_shared);
  g_auto(Tail) mine = tail_after(ours, n_shared);
  g_auto(Tail) other = tail_after(theirs, n_shared);

  DsEntry *merged = ds_entry_ref(ds_journal_cut(ours, n_shared));
  for (guint i = 0, j = 0; tail_at(&mine, i) || tail_at(&other, j);) {
    const Recent *a = tail_at(&mine, i), *b = tail_at(&other, j), *kept = NULL;
    if (b && (tail_has(&mine, b) || tail_has(&old, b))) {
      j++;
    } else if (b && (!a || b->written < a->written)) {
      kept = b;
      j++;
    } else if (a) {
      kept = tail_has(&old, a) && !tail_has(&other, a) ? NULL : a;
      i++;
    }
    if (kept)
      merged = ds_journal_append_entry(merged, kept->entry);
  }
  return merged;
}

GPtrArray *ds_journal_only_in(const DsEntry *journal, const DsEntry *other) {
  const guint n_shared = ds_journal_count_shared(journal, other);
  g_auto(Tail) own = tail_after(journal, n_shared);
  g_auto(Tail) others = tail_after(own.entries->len ? other : journal, n_shared);
  GPtrArray *entries = g_ptr_array_new();
  for (guint i = 0; i < own.entries->len; i++)
    if (!tail_has(&others, tail_at(&own, i)))
      g_ptr_array_add(entries, (gpointer)tail_at(&own, i)->entry);
  return entries;
}
