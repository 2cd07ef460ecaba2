/* The journals of a job's characters as one story, oldest first. */
#pragma once

#include "print/print.h"

typedef struct {
  const DsSheet *sheet;
  const DsEntry *entry; /* for ds_entry_read(): words for them all would take much memory */
  gint64 written;
  char *date; /* the day on which it was played, if that differs from the entry before */
} DsRecapEntry;

#define DS_WHOLE_JOURNAL G_MAXUINT

/* DsRecapEntry */
GArray *ds_recap_new(const DsPrintJob *job, guint n_newest);
/* The entry's title, after the character's name if the job has several. */
DsPhrase *ds_recap_title(const DsPrintJob *job, const DsRecapEntry *entry, const DsEntryText *text);
