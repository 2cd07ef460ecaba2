/* The 5e base game (F1–F6). */
#pragma once

#include "rules/base/d20.h"

/* A table's entries for each skill: ENTRY(id, label, name, usual ability). */
#define DS_EACH_SKILL(ENTRY)                                                                       \
  ENTRY("acrobatics", N_("Acrobatics"), DS_ACROBATICS, DS_DEX),                                    \
      ENTRY("animal-handling", N_("Animal Handling"), DS_ANIMAL_HANDLING, DS_WIS),                 \
      ENTRY("arcana", N_("Arcana"), DS_ARCANA, DS_INT),                                            \
      ENTRY("athletics", N_("Athletics"), DS_ATHLETICS, DS_STR),                                   \
      ENTRY("deception", N_("Deception"), DS_DECEPTION, DS_CHA),                                   \
      ENTRY("history", N_("History"), DS_HISTORY, DS_INT),                                         \
      ENTRY("insight", N_("Insight"), DS_INSIGHT, DS_WIS),                                         \
      ENTRY("intimidation", N_("Intimidation"), DS_INTIMIDATION, DS_CHA),                          \
      ENTRY("investigation", N_("Investigation"), DS_INVESTIGATION, DS_INT),                       \
      ENTRY("medicine", N_("Medicine"), DS_MEDICINE, DS_WIS),                                      \
      ENTRY("nature", N_("Nature"), DS_NATURE, DS_INT),                                            \
      ENTRY("perception", N_("Perception"), DS_PERCEPTION, DS_WIS),                                \
      ENTRY("performance", N_("Performance"), DS_PERFORMANCE, DS_CHA),                             \
      ENTRY("persuasion", N_("Persuasion"), DS_PERSUASION, DS_CHA),                                \
      ENTRY("religion", N_("Religion"), DS_RELIGION, DS_INT),                                      \
      ENTRY("sleight-of-hand", N_("Sleight of Hand"), DS_SLEIGHT_OF_HAND, DS_DEX),                 \
      ENTRY("stealth", N_("Stealth"), DS_STEALTH, DS_DEX),                                         \
      ENTRY("survival", N_("Survival"), DS_SURVIVAL, DS_WIS)

#define DS_SKILL_NAME(id, label, name, ability) name
typedef enum { DS_EACH_SKILL(DS_SKILL_NAME), DS_N_SKILLS } DsSkill;

typedef enum { DS_NO_ARMOR, DS_LIGHT_ARMOR, DS_MEDIUM_ARMOR, DS_HEAVY_ARMOR } DsArmor;
typedef enum { DS_EXHAUSTION_2014, DS_EXHAUSTION_2024 } DsExhaustionRule;
typedef enum { DS_REGAIN_HALF_DICE, DS_REGAIN_ALL_DICE } DsHitDiceRule;

#define DS_N_CONDITIONS 14
#define DS_N_HIT_DIE_SIZES 4 /* d6 to d12 */
#define DS_MAX_EXHAUSTION 6
#define DS_DEATH_SAVES 3

typedef struct {
  DsD20 d20;
  gboolean saves[DS_N_ABILITIES];
  DsTraining skills[DS_N_SKILLS];
  DsArmor armor;
  int exhaustion;
  gboolean inspiration;
  DsSupply hit_dice[DS_N_HIT_DIE_SIZES];
  DsSupply pact_slots;
  int pact_level;
  int death_saves_passed, death_saves_failed;
  gboolean conditions[DS_N_CONDITIONS];
  DsExhaustionRule exhaustion_rule;
  DsHitDiceRule hit_dice_rule;
} DsFifth;

extern const DsPart ds_fifth_part, ds_conditions_part;
#define DS_FIFTH_PARTS &ds_core_part, &ds_d20_part, &ds_fifth_part, &ds_conditions_part

extern const DsField ds_fifth_facts[];
extern const DsChoice ds_skills[], ds_trainings[];
/* Each spell level, then the pact slot. */
extern const DsChoice ds_fifth_slots[];
extern const DsEffect ds_half_speed, ds_defenceless;

/* A check of that skill with its usual ability, and no DC. */
DsTest ds_skill_test(const DsState *state, DsSkill skill);
/* The bonus at the character's level, before effects. */
int ds_fifth_base_proficiency(const DsState *state);
/* Adds proficiency to a tally, by training. */
void ds_tally_training(const DsState *state, DsTally *tally, DsTraining training);
/* Adds a level of exhaustion, which may kill. */
void ds_fifth_exhaust(DsPlay *play);
