/* The odds of a dice expression. */
#pragma once

#include "dice/expr.h"

typedef struct {
  DsChance *chances; /* the possible totals, ascending */
  gsize n_chances;
  double mean;
  gint64 lowest, highest; /* from the expression; where dice explode, see the flags */
  gboolean no_lowest, no_highest;
  gboolean exact;
  double margin; /* the largest 95% margin of error, when sampled */
} DsSpread;

/* Gives up, returning NULL, once another thread makes `*stop` true. `stop` may be NULL. */
DsSpread *ds_expr_spread(const DsExpr *expr, const gint *stop);
double ds_spread_at_least(const DsSpread *spread, gint64 total);
void ds_spread_free(DsSpread *spread);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(DsSpread, ds_spread_free)
