/* Rows of values, and telling which rows of two versions of a list are the same thing. */
#pragma once

#include "store/records.h"

#define DS_MAX_CELLS 16

typedef struct {
  DsValue cells[DS_MAX_CELLS]; /* the first names it; their text is borrowed */
  const char *unknown;
  const DsRecord *record; /* that it came from, if any */
} DsRow;

/* Either may be NULL. */
gboolean ds_row_equal(const DsRow *a, const DsRow *b);

/* For each of `now` (DsRow pointers), the index in `before` of the row that it was, or -1. Rows
 * are known by their cells, else by their name, else, with `renames`, by their place and other
 * cells. */
int *ds_rows_match(const GPtrArray *before, const GPtrArray *now, gboolean renames);
