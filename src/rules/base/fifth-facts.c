#include "rules/base/fifth.h"

#define SPELL_DC_BASE 8

#define SKILL_CHOICE(id, label, name, ability)                                                     \
  { id, label }
const DsChoice ds_skills[] = {DS_EACH_SKILL(SKILL_CHOICE), {0}};

const DsChoice ds_trainings[] = {
    {"none", N_("Untrained")},
    {"half", N_("Half proficiency")},
    {"proficient", N_("Proficient")},
    {"expert", N_("Expert")},
    {0},
};

static const DsChoice armors[] = {
    {"none", N_("No armor")},
    {"light", N_("Light armor")},
    {"medium", N_("Medium armor")},
    {"heavy", N_("Heavy armor")},
    {0},
};

static const DsChoice exhaustion_rules[] = {
    {"2014", N_("2014 rules"), N_("Each level brings a new hardship.")},
    {"2024", N_("2024 rules"), N_("Each level is −2 on every test and −5 speed.")},
    {0},
};

static const DsChoice hit_dice_rules[] = {
    {"half", N_("Half of them"), N_("As in the 2014 rules.")},
    {"all", N_("All of them"), N_("As in the 2024 rules.")},
    {0},
};

#define SKILL_ABILITY(id, label, name, ability) ability

DsTest ds_skill_test(const DsState *state, DsSkill skill) {
  static const DsAbility abilities[] = {DS_EACH_SKILL(SKILL_ABILITY)};
  const DsAbility ability = abilities[skill];
  return (DsTest){DS_ON_CHECKS,
                  ability,
                  DS_ABSENT,
                  .training = ((const DsFifth *)state)->skills[skill],
                  .usual_ability = ability,
                  .is_perception = skill == DS_PERCEPTION};
}

int ds_fifth_base_proficiency(const DsState *state) {
  return 2 + (((const DsD20 *)state)->level - 1) / 4;
}

static int proficiency(const DsState *state) {
  return ds_stat(state, DS_STAT_PROFICIENCY, ds_fifth_base_proficiency(state));
}

static DsValue derive_proficiency(const DsState *state, const DsField *field) {
  return DS_VALUE(proficiency(state));
}

static DsPhrase *explain_proficiency(const DsState *state, const DsField *field) {
  DsPhrase *base = DS_PHRASE("{1} at level {2}", ds_signed(ds_fifth_base_proficiency(state)),
                             ds_number(((const DsD20 *)state)->level));
  return ds_stat_explain(state, field, DS_STAT_PROFICIENCY, ds_phrase_group(DS_PHRASE_LIST, base));
}

/* Modifiers are signed, and passive scores are not. */
static gboolean is_passive(const DsField *field) {
  return !(field->flags & DS_FIELD_SIGNED);
}

static DsValue derive_skill(const DsState *state, const DsField *field) {
  const DsTest test = ds_skill_test(state, field->detail);
  return DS_VALUE(ds_test_modifier(state, &test, is_passive(field)));
}

static DsPhrase *explain_skill(const DsState *state, const DsField *field) {
  const DsTest test = ds_skill_test(state, field->detail);
  return ds_test_explain(state, &test, is_passive(field), field->label);
}

static DsValue derive_spell_dc(const DsState *state, const DsField *field) {
  return ds_d20_spell_dc(state, SPELL_DC_BASE, proficiency(state));
}

static DsPhrase *explain_spell_dc(const DsState *state, const DsField *field) {
  return ds_d20_explain_spell_dc(state, field, SPELL_DC_BASE, proficiency(state));
}

static gboolean spell_attack(const DsState *state, DsTest *test) {
  const int ability = ((const DsD20 *)state)->spell_ability;
  if (ability != DS_ABSENT)
    *test = (DsTest){DS_ON_ATTACKS, DS_INT + ability, .training = DS_TRAINED};
  return ability != DS_ABSENT;
}

static DsValue derive_spell_attack(const DsState *state, const DsField *field) {
  DsTest test;
  return spell_attack(state, &test) ? DS_VALUE(ds_test_modifier(state, &test, FALSE)) : DS_NO_VALUE;
}

static DsPhrase *explain_spell_attack(const DsState *state, const DsField *field) {
  DsTest test;
  return spell_attack(state, &test) ? ds_test_explain(state, &test, FALSE, field->label) : NULL;
}

#define AT(member) .offset = offsetof(DsFifth, member)
#define SUPPLY DS_NUMBER(0, DS_MAX_SUPPLY, 0)
#define SAVE(id, label, ability)                                                                   \
  { "save." id, label, DS_FLAG, AT(saves[ability]) }
#define NOW_SAVE(id, label, ability)                                                               \
  { "now.save." id, label, DS_SAVE_MODIFIER(ability) }
#define SKILL(id, label, name, ability)                                                            \
  { "skill." id, label, DS_CHOICE(ds_trainings, DS_UNTRAINED), AT(skills[name]) }
#define OF_SKILL(name) DS_DERIVED(derive_skill), .explain = explain_skill, .detail = (name)
#define NOW_SKILL(id, label, name, ability)                                                        \
  { "now.skill." id, label, OF_SKILL(name), .flags = DS_FIELD_SIGNED }

const DsField ds_fifth_facts[] = {
    DS_EACH_ABILITY(SAVE),
    DS_EACH_SKILL(SKILL),
    {"armor", N_("Armor"), DS_CHOICE(armors, DS_NO_ARMOR), AT(armor)},
    {"exhaustion", N_("Exhaustion"), DS_NUMBER(0, DS_MAX_EXHAUSTION, 0), AT(exhaustion)},
    {"inspiration", N_("Inspiration"), DS_FLAG, AT(inspiration)},
    {"hit-dice.d6", N_("Hit dice, d6"), SUPPLY, AT(hit_dice[0].most)},
    {"hit-dice.d8", N_("Hit dice, d8"), SUPPLY, AT(hit_dice[1].most)},
    {"hit-dice.d10", N_("Hit dice, d10"), SUPPLY, AT(hit_dice[2].most)},
    {"hit-dice.d12", N_("Hit dice, d12"), SUPPLY, AT(hit_dice[3].most)},
    {"hit-dice-used.d6", N_("Hit dice used, d6"), SUPPLY, AT(hit_dice[0].used)},
    {"hit-dice-used.d8", N_("Hit dice used, d8"), SUPPLY, AT(hit_dice[1].used)},
    {"hit-dice-used.d10", N_("Hit dice used, d10"), SUPPLY, AT(hit_dice[2].used)},
    {"hit-dice-used.d12", N_("Hit dice used, d12"), SUPPLY, AT(hit_dice[3].used)},
    {"slots.pact", N_("Pact slots"), SUPPLY, AT(pact_slots.most)},
    {"slots-used.pact", N_("Pact slots used"), SUPPLY, AT(pact_slots.used)},
    {"pact-level", N_("Level of pact slots"), DS_NUMBER(1, DS_N_SPELL_LEVELS, 1), AT(pact_level)},
    {"death-saves.passed", N_("Death saves passed"), DS_NUMBER(0, DS_DEATH_SAVES, 0),
     AT(death_saves_passed), .hint = N_("Death saves count only at 0 hit points.")},
    {"death-saves.failed", N_("Death saves failed"), DS_NUMBER(0, DS_DEATH_SAVES, 0),
     AT(death_saves_failed), .hint = N_("Death saves count only at 0 hit points.")},
    {"rule.exhaustion", N_("Exhaustion follows"), DS_CHOICE(exhaustion_rules, DS_EXHAUSTION_2014),
     AT(exhaustion_rule), .flags = DS_FIELD_HOUSE_RULE},
    {"rule.hit-dice", N_("Hit dice regained at a long rest"),
     DS_CHOICE(hit_dice_rules, DS_REGAIN_HALF_DICE), AT(hit_dice_rule),
     .flags = DS_FIELD_HOUSE_RULE},
    {"now.proficiency", N_("Proficiency bonus"), DS_DERIVED(derive_proficiency),
     .explain = explain_proficiency, .flags = DS_FIELD_SIGNED},
    DS_EACH_ABILITY(NOW_SAVE),
    DS_EACH_SKILL(NOW_SKILL),
    {"now.passive-perception", N_("Passive Perception"), OF_SKILL(DS_PERCEPTION)},
    {"now.passive-insight", N_("Passive Insight"), OF_SKILL(DS_INSIGHT)},
    {"now.passive-investigation", N_("Passive Investigation"), OF_SKILL(DS_INVESTIGATION)},
    {"now.spell-dc", N_("Spell save DC"), DS_DERIVED(derive_spell_dc), .explain = explain_spell_dc},
    {"now.spell-attack", N_("Spell attack"), DS_DERIVED(derive_spell_attack),
     .explain = explain_spell_attack, .flags = DS_FIELD_SIGNED},
    {0},
};
