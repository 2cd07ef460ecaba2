/* The classic d20 base game (K1, K2). */
#pragma once

#include "rules/base/d20.h"

typedef struct {
  DsD20 d20;
  int base_saves[DS_N_ABILITIES]; /* only Constitution, Dexterity and Wisdom have one */
  int base_attack;
} DsClassic;

extern const DsPart ds_classic_part;
#define DS_CLASSIC_PARTS &ds_core_part, &ds_d20_part, &ds_classic_part
