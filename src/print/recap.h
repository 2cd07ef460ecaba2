/* The journals of a job's characters as one story, oldest first. */
#pragma once

#include "print/print.h"

typedef struct {
  const DsSheet *sheet;
  DsEntryText *text;
  char *date; /* the day on which it was played, if that differs from the entry before */
} DsRecapEntry;

/* DsRecapEntry */
GArray *ds_recap_new(const DsPrintJob *job);
/* The entry's title, after the character's name if the job has several. */
DsPhrase *ds_recap_title(const DsPrintJob *job, const DsRecapEntry *entry);
