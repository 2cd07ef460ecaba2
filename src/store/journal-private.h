/* The journal's chain, for the sheet, its file and merging. */
#pragma once

#include "store/journal.h"

/* Past either, a sheet forgets its oldest entries rather than outgrow its file. */
#define DS_MAX_JOURNAL_BYTES ((gsize)30 * 1000 * 1000)
#define DS_MAX_JOURNAL_ENTRIES 200000

struct DsEntry {
  gatomicrefcount references;
  guint count;
  gsize journal_bytes; /* of all the text up to and with this one */
  DsEntry *previous;
  GBytes *holder;   /* keeps `json` alive */
  const char *json; /* one object, on one line, not terminated */
  gsize length;
};

/* Each of these takes over `journal`, which may be NULL, and gives the new one. */
DsEntry *ds_journal_append(DsEntry *journal, GBytes *holder, const char *json, gsize length);
DsEntry *ds_journal_write(DsEntry *journal, const DsEntryText *text);
DsEntry *ds_journal_trim(DsEntry *journal);

/* The entries, oldest first, borrowed. */
GPtrArray *ds_journal_entries(const DsEntry *journal);
gboolean ds_entry_has_json(const DsEntry *entry, const char *json, gsize length);
/* How many entries both begin with. */
guint ds_journal_count_shared(const DsEntry *a, const DsEntry *b);

/* The entry's JSON as this version writes it. */
GString *ds_entry_text_json(const DsEntryText *text);

/* Entries that either side added, in order of writing, without those that either took back. */
DsEntry *ds_journal_merge(const DsEntry *base, const DsEntry *ours, const DsEntry *theirs);
/* Whether both say the same, however they are laid out. */
gboolean ds_journal_same(const DsEntry *a, const DsEntry *b);
