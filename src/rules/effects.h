/* What now affects a character, and why. Rolls, `now.*` facts and every view read this list. */
#pragma once

#include "rules/system.h"

typedef enum {
  DS_ON_CHECKS = 1 << 0,
  DS_ON_SAVES = 1 << 1,
  DS_ON_ATTACKS = 1 << 2,
  DS_ON_ALL_TESTS = DS_ON_CHECKS | DS_ON_SAVES | DS_ON_ATTACKS,
} DsTestKind;

typedef enum {
  DS_STAT_NONE,
  DS_STAT_AC,
  DS_STAT_SPEED,
  DS_STAT_MAX_HP,
  DS_STAT_ALIGNMENT,
  DS_STAT_PROFICIENCY,
  DS_STAT_PSYCHIC_DAMAGE,
  DS_STAT_SPELL_DC,
  DS_STAT_SPELL_LEVELS_LOST,
  DS_STAT_FEATURES_LOST,
  DS_STAT_OWN, /* a system numbers its own from here */
} DsStat;

typedef enum {
  DS_EFFECT_NOTE, /* for the table to play */
  /* On tests. */
  DS_EFFECT_ADVANTAGE,
  DS_EFFECT_DISADVANTAGE,
  DS_EFFECT_FAIL,
  DS_EFFECT_BONUS,
  DS_EFFECT_SWAP_ENDS,
  DS_EFFECT_UNTRAINED, /* in skills whose usual ability is one of `abilities` */
  /* On stats, in the order listed. */
  DS_EFFECT_ADD,
  DS_EFFECT_HALVE,
  DS_EFFECT_DOUBLE,
  DS_EFFECT_SET,
} DsEffectKind;

typedef struct {
  const char *text; /* {1} stands for the amount, with its sign */
  DsEffectKind kind;
  DsTestKind tests;
  guint abilities; /* DS_ABILITY_BIT()s; 0 for any */
  gboolean perception_only;
  guint needs, unless; /* DS_TAG()s */
  DsStat stat;
} DsEffect;

typedef struct {
  const DsEffect *effect;
  const char *cause; /* {1} stands for the rank, as in "Exhaustion {1}" */
  int rank;
  int amount;
} DsActive;

#define DS_MAX_EFFECTS 128

struct DsEffects {
  int count;
  DsActive active[DS_MAX_EFFECTS];
};

void ds_effects_list(const DsState *state, DsEffects *effects);

static inline void ds_effects_add(DsEffects *effects, DsActive active) {
  g_assert(effects->count < DS_MAX_EFFECTS);
  effects->active[effects->count++] = active;
}

#define DS_AFFECT(effects, ...) ds_effects_add(effects, (DsActive){__VA_ARGS__})

DsPhrase *ds_active_text(const DsActive *active);
DsPhrase *ds_active_cause(const DsActive *active);
/* To list an effect once: its causes, with those of any repeats that add nothing to it. NULL for
 * such a repeat. */
DsPhrase *ds_effects_causes(const DsEffects *effects, int index);

int ds_effects_stat(const DsEffects *effects, DsStat stat, int base);
int ds_stat(const DsState *state, DsStat stat, int base);
/* The cause of the last effect on a stat, or NULL. */
DsPhrase *ds_stat_cause(const DsState *state, DsStat stat);
/* `sum`, a list of the terms that make up `base`, followed by each effect on the stat. */
DsPhrase *ds_stat_explain(const DsState *state, const DsField *field, DsStat stat, DsPhrase *sum);

/* For a `now.*` fact whose `offset` is its base value's and whose `detail` is its stat. */
DsValue ds_derive_stat(const DsState *state, const DsField *field);
DsPhrase *ds_explain_stat(const DsState *state, const DsField *field);
