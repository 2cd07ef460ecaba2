/* Dice in words. */
#pragma once

#include "dice/expr.h"
#include "rules/state.h"

DsPhrase *ds_die_name(int faces);
/* Every die and each modifier by name, without the total: "1d8 (5) + 3 Strength". Here and below,
 * `system` is that of the sheet which gave the facts; away from a sheet it is NULL. */
DsPhrase *ds_roll_describe(const DsRoll *roll, const DsSystem *system);
/* Before it is rolled: "1d8 + Strength". */
DsPhrase *ds_expr_describe(const DsExpr *expr, const DsSystem *system);
/* Where room is short: "1d8+3". What the sheet cannot roll stays as it was typed. */
char *ds_dice_with_values(const char *dice, const DsState *state);
/* Why typed dice have stopped, at the die that was for `purpose`. */
DsPhrase *ds_dice_problem(const DsDice *dice, const DsPhrase *purpose);
/* Refuses typed dice that are left over. */
gboolean ds_check_dice_used(gsize n_unused, GError **error);
