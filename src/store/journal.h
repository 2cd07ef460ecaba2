/* A sheet's journal: entries that never change, each pointing at the one before it, so that
 * snapshots share them. */
#pragma once

#include "rules/phrase.h"

typedef struct DsEntry DsEntry;

/* An entry in full. One from a file is parsed only when it is asked for. */
typedef struct {
  gint64 written; /* microseconds since 1970 */
  gint64 clock;   /* game time afterwards */
  char *system;   /* the id of the system then played */
  gint64 tracker; /* its tracker afterwards, for charts */
  gint64 tracker_before;
  double peril; /* ds_view_peril() afterwards */
  DsPhrase *title;
  GPtrArray *lines; /* DsPhrase */
} DsEntryText;

const DsEntry *ds_entry_previous(const DsEntry *entry);
/* How many entries there are, up to and with this one; 0 for NULL. */
guint ds_entry_count(const DsEntry *entry);
DsEntry *ds_entry_ref(const DsEntry *entry);
void ds_entry_unref(DsEntry *entry);

/* Its `written`, at a fraction of the cost of the whole. */
gint64 ds_entry_written(const DsEntry *entry);
DsEntryText *ds_entry_read(const DsEntry *entry);
void ds_entry_text_free(DsEntryText *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(DsEntry, ds_entry_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(DsEntryText, ds_entry_text_free)
