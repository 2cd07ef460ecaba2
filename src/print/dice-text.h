/* Dice as people read them. */
#pragma once

#include "rules/state.h"

/* With each @fact's value in its place: "1d8+@str" gives "1d8+3". */
char *ds_dice_with_values(const char *dice, const DsState *state);
