#include "store/journal-private.h"

const DsEntry *ds_entry_previous(const DsEntry *entry) {
  return entry->previous;
}

guint ds_entry_count(const DsEntry *entry) {
  return entry ? entry->count : 0;
}

DsEntry *ds_entry_ref(const DsEntry *entry) {
  DsEntry *shared = (DsEntry *)entry;
  if (shared)
    g_atomic_ref_count_inc(&shared->references);
  return shared;
}

/* A loop, since a long journal would overflow the stack. */
void ds_entry_unref(DsEntry *entry) {
  while (entry && g_atomic_ref_count_dec(&entry->references)) {
    DsEntry *previous = entry->previous;
    g_bytes_unref(entry->holder);
    g_free(entry);
    entry = previous;
  }
}

gboolean ds_entry_has_json(const DsEntry *entry, const char *json, gsize length) {
  return entry->length == length && (entry->json == json || memcmp(entry->json, json, length) == 0);
}

DsEntry *ds_journal_append(DsEntry *journal, GBytes *holder, const char *json, gsize length) {
  DsEntry *entry = g_new(DsEntry, 1);
  *entry = (DsEntry){
      .count = ds_entry_count(journal) + 1,
      .journal_bytes = (journal ? journal->journal_bytes : 0) + length,
      .previous = journal,
      .holder = g_bytes_ref(holder),
      .json = json,
      .length = length,
  };
  g_atomic_ref_count_init(&entry->references);
  return entry;
}

DsEntry *ds_journal_write(DsEntry *journal, const DsEntryText *text) {
  g_autoptr(GString) json = ds_entry_text_json(text);
  g_autoptr(GBytes) holder = g_bytes_new(json->str, json->len);
  return ds_journal_trim(
      ds_journal_append(journal, holder, g_bytes_get_data(holder, NULL), json->len));
}

GPtrArray *ds_journal_entries(const DsEntry *journal) {
  GPtrArray *entries = g_ptr_array_sized_new(ds_entry_count(journal));
  g_ptr_array_set_size(entries, ds_entry_count(journal));
  for (const DsEntry *entry = journal; entry; entry = entry->previous)
    entries->pdata[entry->count - 1] = (gpointer)entry;
  return entries;
}

DsEntry *ds_journal_trim(DsEntry *journal) {
  if (!journal ||
      (journal->count <= DS_MAX_JOURNAL_ENTRIES && journal->journal_bytes <= DS_MAX_JOURNAL_BYTES))
    return journal;

  /* A twentieth goes at once, so that the chain is seldom rebuilt. */
  g_autoptr(GPtrArray) entries = ds_journal_entries(journal);
  DsEntry *trimmed = NULL;
  for (guint i = 0; i < entries->len; i++) {
    const DsEntry *entry = entries->pdata[i];
    if (journal->count - i <= DS_MAX_JOURNAL_ENTRIES / 20 * 19 &&
        journal->journal_bytes - entry->journal_bytes + entry->length <=
            DS_MAX_JOURNAL_BYTES / 20 * 19)
      trimmed = ds_journal_append(trimmed, entry->holder, entry->json, entry->length);
  }
  ds_entry_unref(journal);
  return trimmed;
}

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
  for (const DsEntry *entry = journal; ds_entry_count(entry) > n_shared; entry = entry->previous) {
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

static const DsEntry *cut_to(const DsEntry *journal, guint count) {
  while (ds_entry_count(journal) > count)
    journal = journal->previous;
  return journal;
}

guint ds_journal_count_shared(const DsEntry *a, const DsEntry *b) {
  guint count = MIN(ds_entry_count(a), ds_entry_count(b));
  for (a = cut_to(a, count), b = cut_to(b, count); a && b && a != b;
       a = a->previous, b = b->previous)
    if (!ds_entry_has_json(a, b->json, b->length))
      count = a->count - 1;
  return count;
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

  DsEntry *merged = ds_entry_ref(cut_to(ours, n_shared));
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
      merged =
          ds_journal_append(merged, kept->entry->holder, kept->entry->json, kept->entry->length);
  }
  return ds_journal_trim(merged);
}

gboolean ds_journal_same(const DsEntry *a, const DsEntry *b) {
  if (ds_entry_count(a) != ds_entry_count(b))
    return FALSE;
  const guint n_shared = ds_journal_count_shared(a, b);
  g_auto(Tail) one = tail_after(a, n_shared);
  g_auto(Tail) other = tail_after(b, n_shared);
  for (guint i = 0; i < one.entries->len; i++)
    if (!tail_has(&other, &g_array_index(one.entries, Recent, i)))
      return FALSE;
  return TRUE;
}
