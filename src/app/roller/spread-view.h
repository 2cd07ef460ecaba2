/* The odds of a dice expression: a histogram, the mean, and the chance of at least some total. */
#pragma once

#include <adwaita.h>

#include "dice/expr.h"

#define DS_TYPE_SPREAD_VIEW (ds_spread_view_get_type())
G_DECLARE_FINAL_TYPE(DsSpreadView, ds_spread_view, DS, SPREAD_VIEW, AdwBin)

/* Takes over `expr`; NULL empties the view. */
void ds_spread_view_take_expr(DsSpreadView *self, DsExpr *expr);
