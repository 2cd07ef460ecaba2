/* The inside of a call, for the code that makes one and the code that plays it. */
#pragma once

#include "rules/play.h"

struct DsDiceArg {
  DsExpr *expr;
  DsSpread *spread; /* worked out once, by the first thread to enumerate it */
};

struct DsCall {
  const DsAction *action;
  const DsField *const *params;
  gpointer args;
  /* If the party is recounted: the others' states, and the call for each count. These borrow
   * the dice of `args`. */
  GPtrArray *others;
  DsCall *by_count;
};
