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
};
