#include "store/journal-private.h"

struct DsBatch {
  gatomicrefcount references; /* to any of its entries */
  guint n_entries;
  DsEntry *previous;
  GBytes *holder;
  DsEntry entries[];
};

const DsEntry *ds_entry_previous(const DsEntry *entry) {
  return entry == entry->batch->entries ? entry->batch->previous : entry - 1;
}

guint ds_entry_count(const DsEntry *entry) {
  return entry ? entry->count : 0;
}

DsEntry *ds_entry_ref(const DsEntry *entry) {
  if (entry)
    g_atomic_ref_count_inc(&entry->batch->references);
  return (DsEntry *)entry;
}

/* A loop, since a long journal would overflow the stack. */
void ds_entry_unref(DsEntry *entry) {
  while (entry && g_atomic_ref_count_dec(&entry->batch->references)) {
    DsBatch *batch = entry->batch;
    entry = batch->previous;
    g_bytes_unref(batch->holder);
    g_free(batch);
  }
}

gboolean ds_entry_has_json(const DsEntry *entry, const char *json, gsize length) {
  return entry->length == length && (entry->json == json || memcmp(entry->json, json, length) == 0);
}

DsBatch *ds_batch_new(DsEntry *journal, GBytes *holder, guint capacity) {
  DsBatch *batch = g_malloc(sizeof *batch + capacity * sizeof *batch->entries);
  *batch = (DsBatch){.previous = journal, .holder = g_bytes_ref(holder)};
  g_atomic_ref_count_init(&batch->references);
  return batch;
}

DsEntry *ds_batch_add(DsBatch *batch, const char *json, gsize length) {
  DsEntry *entry = &batch->entries[batch->n_entries++];
  const DsEntry *previous = entry == batch->entries ? batch->previous : entry - 1;
  *entry = (DsEntry){batch, json, length, ds_entry_count(previous) + 1,
                     (previous ? previous->journal_bytes : 0) + length};
  return entry;
}

DsEntry *ds_journal_append(DsEntry *journal, const char *json, gsize length) {
  g_autoptr(GBytes) holder = g_bytes_new(json, length);
  return ds_batch_add(ds_batch_new(journal, holder, 1), g_bytes_get_data(holder, NULL), length);
}

DsEntry *ds_journal_append_entry(DsEntry *journal, const DsEntry *entry) {
  return ds_batch_add(ds_batch_new(journal, entry->batch->holder, 1), entry->json, entry->length);
}

GPtrArray *ds_journal_entries(const DsEntry *journal) {
  GPtrArray *entries = g_ptr_array_sized_new(ds_entry_count(journal));
  g_ptr_array_set_size(entries, ds_entry_count(journal));
  for (const DsEntry *entry = journal; entry; entry = ds_entry_previous(entry))
    entries->pdata[entry->count - 1] = (gpointer)entry;
  return entries;
}

const DsEntry *ds_journal_cut(const DsEntry *journal, guint count) {
  while (ds_entry_count(journal) > count)
    journal = ds_entry_previous(journal);
  return journal;
}

DsEntry *ds_journal_after(const DsEntry *journal, guint count) {
  g_autoptr(GPtrArray) entries = ds_journal_entries(journal);
  DsEntry *rest = NULL;
  for (guint i = count; i < entries->len; i++)
    rest = ds_journal_append_entry(rest, entries->pdata[i]);
  return rest;
}

guint ds_journal_count_shared(const DsEntry *a, const DsEntry *b) {
  guint count = MIN(ds_entry_count(a), ds_entry_count(b));
  for (a = ds_journal_cut(a, count), b = ds_journal_cut(b, count); a && b && a != b;
       a = ds_entry_previous(a), b = ds_entry_previous(b))
    if (!ds_entry_has_json(a, b->json, b->length))
      count = a->count - 1;
  return count;
}
