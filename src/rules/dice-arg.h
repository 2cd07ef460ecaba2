/* An action's dice. Their @facts have the values of the state that the action begins from, which
 * in a forecast is not the state that the call was made for. */
#pragma once

#include "dice/spread.h"
#include "rules/state.h"

/* Threads may share one. */
typedef struct DsDiceArg DsDiceArg;

DsDiceArg *ds_dice_arg_new(const char *text, const DsState *state, GError **error);
void ds_dice_arg_free(DsDiceArg *dice);
/* The same dice with the values of `state`, which last as long as `dice`. NULL if they then have
 * no meaning, as in dividing by a fact that has fallen to 0. */
DsDiceArg *ds_dice_arg_for(DsDiceArg *dice, const DsState *state);

const DsExpr *ds_dice_arg_expr(const DsDiceArg *dice);
/* Worked out once, by the first thread to ask. */
const DsSpread *ds_dice_arg_spread(DsDiceArg *dice);
