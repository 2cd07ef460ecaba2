/* Dice in words. */
#pragma once

#include "dice/expr.h"
#include "rules/field.h"

DsPhrase *ds_die_name(int faces);
/* Every die, without the total. */
DsPhrase *ds_roll_describe(const DsRoll *roll);
/* Why typed dice have stopped, at the die that was for `purpose`. */
DsPhrase *ds_dice_problem(const DsDice *dice, const DsPhrase *purpose);
/* Refuses typed dice that are left over. */
gboolean ds_check_dice_used(gsize n_unused, GError **error);
