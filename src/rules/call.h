/* The inside of a call, for the code that makes one and the code that plays it. */
#pragma once

#include "rules/play.h"

struct DsCall {
  const DsSystem *system;
  const DsAction *action;
  const DsField *const *params;
  gpointer args;
  /* If the party is recounted: the others' states, and the call for each count. These borrow
   * the dice of `args`. */
  GPtrArray *others;
  DsCall *by_count;
};

/* The ARG of an ARG=VALUE word. */
char *ds_word_id(const char *word);
/* In any letter case; NULL if it is not among `params`. */
const DsField *ds_param_find(const DsField *const *params, const char *id);
