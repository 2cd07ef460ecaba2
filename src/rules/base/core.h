/* What every system has: death, time, rests and plain dice. */
#pragma once

#include "rules/tables.h"

extern const DsPart ds_core_part;

extern const DsField ds_label_param, ds_damage_param, ds_damage_type_param;

/* A long rest's benefits, which a system's long_rest grants if the character gets them. */
void ds_rest_benefits(DsPlay *play);
void ds_end_round(DsPlay *play);
/* One stage of `pass-days`. */
void ds_pass_day(DsPlay *play);

/* What is left of a count of rounds. */
int ds_rounds_after(int rounds, gint64 seconds);
