/* What both d20 base games share (D1–D5). */
#pragma once

#include "rules/base/core.h"
#include "rules/base/test.h"

#define DS_MAX_SCORE 30
#define DS_N_SPELL_LEVELS 9
#define DS_MAX_SUPPLY 99

typedef enum {
  DS_LAWFUL_GOOD,
  DS_NEUTRAL_GOOD,
  DS_CHAOTIC_GOOD,
  DS_LAWFUL_NEUTRAL,
  DS_TRUE_NEUTRAL,
  DS_CHAOTIC_NEUTRAL,
  DS_LAWFUL_EVIL,
  DS_NEUTRAL_EVIL,
  DS_CHAOTIC_EVIL,
} DsAlignment;

/* Spell slots, hit dice and their like. */
typedef struct {
  int most, used;
} DsSupply;

typedef struct {
  DsState state;
  int level, xp;
  int scores[DS_N_ABILITIES];
  DsAlignment alignment;
  int max_hp, hp, temp_hp, ac, speed;
  int cp, sp, ep, gp, pp;
  int save_bonus, initiative_bonus;
  int spell_ability; /* among DS_MENTAL_ABILITIES, or DS_ABSENT */
  DsSupply slots[DS_N_SPELL_LEVELS];
} DsD20;

extern const DsPart ds_d20_part;
extern const DsField ds_d20_facts[];
extern const DsChoice ds_d20_abilities[]; /* with short labels */

/* "none" comes first, so an index here is a DsAbility + 1. */
extern const DsChoice ds_abilities_or_none[];
#define DS_ABILITIES (ds_abilities_or_none + 1)
#define DS_MENTAL_ABILITIES (DS_ABILITIES + DS_INT)
/* A table's entries for each ability: ENTRY(id, label, ability). */
#define DS_EACH_ABILITY(ENTRY)                                                                     \
  ENTRY("str", N_("Strength"), DS_STR), ENTRY("dex", N_("Dexterity"), DS_DEX),                     \
      ENTRY("con", N_("Constitution"), DS_CON), ENTRY("int", N_("Intelligence"), DS_INT),          \
      ENTRY("wis", N_("Wisdom"), DS_WIS), ENTRY("cha", N_("Charisma"), DS_CHA)
#define DS_ABILITY_CHOICE(id, label, ability)                                                      \
  { id, label }

static inline int ds_modifier(int score) {
  return ds_divide(score - 10, 2);
}

int ds_d20_max_hp(const DsD20 *sheet);
void ds_d20_heal(DsPlay *play, gint64 amount);
/* The damage that reached hit points. */
int ds_d20_damage(DsPlay *play);
/* Spends the slot of the `cast` action. */
void ds_d20_cast(DsPlay *play, DsSupply *slots, int level);

/* The main test of `check`, `save` or `attack`, with the call's DC, tags and name. */
DsTest ds_d20_test(const DsPlay *play, DsTestKind kind, DsAbility ability);
void ds_d20_attack(DsPlay *play, DsTraining training);
DsTest ds_d20_initiative(const DsState *state);
/* The main save that an argument names, by its index in ds_abilities_or_none. */
DsTest ds_d20_chosen_save(int choice, int dc);
/* The argument `dc`, else 10 + `cr` / 2, else `usual`. */
int ds_d20_source_dc(const DsPlay *play, int usual);

/* For `now.*` facts whose `detail` is an ability. */
DsValue ds_derive_check(const DsState *state, const DsField *field);
DsPhrase *ds_explain_check(const DsState *state, const DsField *field);
DsValue ds_derive_save(const DsState *state, const DsField *field);
DsPhrase *ds_explain_save(const DsState *state, const DsField *field);
#define DS_CHECK_MODIFIER(ability)                                                                 \
  DS_DERIVED(ds_derive_check), .explain = ds_explain_check, .detail = (ability),                   \
                               .flags = DS_FIELD_SIGNED
#define DS_SAVE_MODIFIER(ability)                                                                  \
  DS_DERIVED(ds_derive_save), .explain = ds_explain_save, .detail = (ability),                     \
                              .flags = DS_FIELD_SIGNED

/* A spell save DC: `base`, the spellcasting modifier and `proficiency`, after effects. */
DsValue ds_d20_spell_dc(const DsState *state, int base, int proficiency);
DsPhrase *ds_d20_explain_spell_dc(const DsState *state, const DsField *field, int base,
                                  int proficiency);

extern const DsField ds_dc_param, ds_cr_param, ds_healer_param, ds_own_bonus_param;
extern const DsField ds_attack_ability_param, ds_target_ac_param, ds_hit_points_param,
    ds_damage_taken_type_param;
#define DS_ATTACK_PARAMS                                                                           \
  &ds_attack_ability_param, &ds_target_ac_param, &ds_damage_param, &ds_damage_type_param,          \
      &ds_label_param, &ds_own_bonus_param

/* Actions that a base game may play its own way. */
#define DS_DAMAGE_ACTION(run)                                                                      \
  {                                                                                                \
    "damage", N_("Take damage"), N_("Temporary hit points go first."), DS_GROUP_COMBAT, run,       \
        DS_PARAMS(&ds_hit_points_param, &ds_damage_taken_type_param)                               \
  }
#define DS_CAST_ACTION(run, slot_param)                                                            \
  {                                                                                                \
    "cast", N_("Cast a spell"), N_("Spends a spell slot."), DS_GROUP_COMBAT, run,                  \
        DS_PARAMS(&(slot_param), &ds_label_param)                                                  \
  }
#define DS_SLOT_PARAM(slots)                                                                       \
  "level", N_("Spell slot"), DS_CHOICE(slots, 0), DS_ARG(slot), .flags = DS_FIELD_REQUIRED

/* Effects that several rules bring. */
extern const DsEffect ds_no_speed, ds_no_reactions, ds_hindered_checks, ds_hindered_attacks,
    ds_hindered_perception, ds_hindered_charisma, ds_helpless_saves, ds_all_tests_bonus;

/* clang-format off */
#define DS_SLOT_CHOICES                                                                            \
  {"1", N_("Level 1")}, {"2", N_("Level 2")}, {"3", N_("Level 3")},                                \
  {"4", N_("Level 4")}, {"5", N_("Level 5")}, {"6", N_("Level 6")},                                \
  {"7", N_("Level 7")}, {"8", N_("Level 8")}, {"9", N_("Level 9")}
/* clang-format on */
