/* Bringing two sheets together, and saying how they differ. */
#pragma once

#include "store/sheet.h"

/* One thing that two sheets have differently, in words. */
typedef struct {
  char *id; /* the same each time that the same sheets are merged */
  DsPhrase *label;
  DsPhrase *ours, *theirs;
} DsDifference;

/* Both sides' changes since `base`: to facts, to each cell of each row and record, and to the
 * journal. Where they clash, ours stands, unless `take_theirs` (which ends with NULL, or is NULL)
 * has that clash's id. `clashes`, unless NULL, gets every clash as a DsDifference.
 *
 * To undo a step and keep what has happened since, merge (after it, before it, now); to redo it,
 * (before it, after it, now). If one side is `base` itself, the result is the other. */
DsSheet *ds_sheet_merge(const DsSheet *base, const DsSheet *ours, const DsSheet *theirs,
                        const char *const *take_theirs, GPtrArray **clashes);

/* DsDifference, for all that differs; the journal counts as one. Empty if they are the same. */
GPtrArray *ds_sheet_differences(const DsSheet *ours, const DsSheet *theirs);
