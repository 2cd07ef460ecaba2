/* A small number as a row of marks to tick. "count" is its fact. If "maximum" names another, the
 * count is of those used, the marks show those left, and there being none at all hides it. */
#pragma once

#include "app/fields/bound.h"

#define DS_TYPE_PIPS (ds_pips_get_type())
G_DECLARE_FINAL_TYPE(DsPips, ds_pips, DS, PIPS, DsBound)

/* Shows it as taken away by the rules, unless `cause` is NULL. */
void ds_pips_set_lost(DsPips *self, const DsPhrase *cause);
