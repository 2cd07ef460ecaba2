/* A mark that is filled in while a flag is set, or that steps through the degrees of training.
 * With "labelled" set, the label of the fact stands beside it. */
#pragma once

#include "app/fields/bound.h"

#define DS_TYPE_FACT_TOGGLE (ds_fact_toggle_get_type())
G_DECLARE_FINAL_TYPE(DsFactToggle, ds_fact_toggle, DS, FACT_TOGGLE, DsBound)

/* What a screen reader calls it, in place of the label of the fact. */
void ds_fact_toggle_set_name(DsFactToggle *self, const char *name);
