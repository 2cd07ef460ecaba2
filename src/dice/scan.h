/* Reading an expression's text, and refusing it at a place. Private to this folder. */
#pragma once

#include <glib/gi18n-lib.h>

#include "dice/tree.h"

typedef struct {
  const char *text; /* valid UTF-8 */
  const char *at;
  GError **error;
} DsScan;

/* Returns the new place. */
const char *ds_scan_spaces(DsScan *scan);
/* Steps over `word` if it is next, in either case or in a pasted form such as − for -. */
gboolean ds_scan_take(DsScan *scan, const char *word);
gboolean ds_scan_sees(const DsScan *scan, const char *word);
/* Reads digits, if any are next. Any number past the limit on totals reads as just past it. */
gboolean ds_scan_number(DsScan *scan, gint64 *number);

/* The whole text with the stretch from `from` to the current place replaced. */
char *ds_scan_respell(const DsScan *scan, const char *from, const char *replacement);
/* Sets the error, pointing at `place`, and returns FALSE. */
gboolean ds_scan_refuse(const DsScan *scan, const char *place, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
gboolean ds_scan_refuse_too_many_dice(const DsScan *scan, const char *place);
gboolean ds_scan_refuse_total_target(const DsScan *scan, const char *place);

/* Whether >, < or = is next. */
gboolean ds_scan_sees_comparison(const DsScan *scan);
/* Reads what follows the `d` of a term that began at `start`: faces, then modifiers.
 * Only the `first` term of an expression may count dice. */
gboolean ds_scan_pool(DsScan *scan, const char *start, int count, gboolean first, DsPool *pool);
