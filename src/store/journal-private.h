/* The journal's chain, for the sheet, its file and merging. */
#pragma once

#include "store/journal.h"

/* What a file may hold. Saving shelves the oldest entries before a journal gets this far. */
#define DS_MAX_JOURNAL_BYTES ((gsize)30 * 1000 * 1000)
#define DS_MAX_JOURNAL_ENTRIES 200000

/* Entries that came together, as from one file, and are freed together. */
typedef struct DsBatch DsBatch;

struct DsEntry {
  DsBatch *batch;
  const char *json; /* one object, on one line, not terminated */
  guint32 length;
  guint32 count;
  gsize journal_bytes; /* of all the text up to and with this one */
};

/* Takes over `journal`, which may be NULL. The text of the entries to come lies in `holder`. */
DsBatch *ds_batch_new(DsEntry *journal, GBytes *holder, guint capacity);
/* Gives the journal so far. The last one given owns the batch. */
DsEntry *ds_batch_add(DsBatch *batch, const char *json, gsize length);

/* Each of these takes over `journal`, which may be NULL, and gives the new one. */
DsEntry *ds_journal_append(DsEntry *journal, const char *json, gsize length);
DsEntry *ds_journal_append_entry(DsEntry *journal, const DsEntry *entry);

/* The entries, oldest first, borrowed. */
GPtrArray *ds_journal_entries(const DsEntry *journal);
/* Its first `count` entries, borrowed. */
const DsEntry *ds_journal_cut(const DsEntry *journal, guint count);
/* The rest, after its first `count`. */
DsEntry *ds_journal_after(const DsEntry *journal, guint count);
gboolean ds_entry_has_json(const DsEntry *entry, const char *json, gsize length);
/* How many entries both begin with. */
guint ds_journal_count_shared(const DsEntry *a, const DsEntry *b);

/* The entry's JSON as this version writes it. */
GString *ds_entry_text_json(const DsEntryText *text);

/* Entries that either side added, in order of writing, without those that either took back. */
DsEntry *ds_journal_merge(const DsEntry *base, const DsEntry *ours, const DsEntry *theirs);
/* The entries that `other` lacks, however it lays them out: oldest first, borrowed. */
GPtrArray *ds_journal_only_in(const DsEntry *journal, const DsEntry *other);
