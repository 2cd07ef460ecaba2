#include "rules/base/d20.h"

const DsChoice ds_abilities_or_none[] = {
    {"none", N_("None")},
    DS_EACH_ABILITY(DS_ABILITY_CHOICE),
    {0},
};

const DsChoice ds_d20_abilities[] = {
    /* Translators: these six are short for Strength, Dexterity and so on. */
    {"str", N_("Str")},
    {"dex", N_("Dex")},
    {"con", N_("Con")},
    {"int", N_("Int")},
    {"wis", N_("Wis")},
    {"cha", N_("Cha")},
    {0},
};

static const DsChoice alignments[] = {
    {"lg", N_("Lawful good")},  {"ng", N_("Neutral good")},
    {"cg", N_("Chaotic good")}, {"ln", N_("Lawful neutral")},
    {"n", N_("Neutral")},       {"cn", N_("Chaotic neutral")},
    {"le", N_("Lawful evil")},  {"ne", N_("Neutral evil")},
    {"ce", N_("Chaotic evil")}, {0},
};

int ds_d20_max_hp(const DsD20 *sheet) {
  return ds_stat(&sheet->state, DS_STAT_MAX_HP, sheet->max_hp);
}

static gint64 limit_hp(const DsState *state) {
  return ds_d20_max_hp((const DsD20 *)state);
}

static DsValue derive_modifier(const DsState *state, const DsField *field) {
  return DS_VALUE(ds_modifier(((const DsD20 *)state)->scores[field->detail]));
}

static DsPhrase *explain_modifier(const DsState *state, const DsField *field) {
  return DS_PHRASE("{1} {2} = ({3} − 10) / 2, rounded down", ds_term(field->label),
                   ds_signed(derive_modifier(state, field).number),
                   ds_number(((const DsD20 *)state)->scores[field->detail]));
}

DsValue ds_derive_check(const DsState *state, const DsField *field) {
  return DS_VALUE(ds_test_modifier(state, &(DsTest){DS_ON_CHECKS, field->detail}, FALSE));
}

DsPhrase *ds_explain_check(const DsState *state, const DsField *field) {
  return ds_test_explain(state, &(DsTest){DS_ON_CHECKS, field->detail}, FALSE, field->label);
}

DsValue ds_derive_save(const DsState *state, const DsField *field) {
  return DS_VALUE(ds_test_modifier(state, &(DsTest){DS_ON_SAVES, field->detail}, FALSE));
}

DsPhrase *ds_explain_save(const DsState *state, const DsField *field) {
  return ds_test_explain(state, &(DsTest){DS_ON_SAVES, field->detail}, FALSE, field->label);
}

DsTest ds_d20_initiative(const DsState *state) {
  return (DsTest){DS_ON_CHECKS, DS_DEX, DS_ABSENT,
                  .bonus = ((const DsD20 *)state)->initiative_bonus, .bonus_cause = N_("bonus")};
}

static DsValue derive_initiative(const DsState *state, const DsField *field) {
  const DsTest test = ds_d20_initiative(state);
  return DS_VALUE(ds_test_modifier(state, &test, FALSE));
}

static DsPhrase *explain_initiative(const DsState *state, const DsField *field) {
  const DsTest test = ds_d20_initiative(state);
  return ds_test_explain(state, &test, FALSE, field->label);
}

static DsValue derive_highest_slot(const DsState *state, const DsField *field) {
  int level = DS_N_SPELL_LEVELS;
  while (level > 0 && !((const DsD20 *)state)->slots[level - 1].most)
    level--;
  return DS_VALUE(level);
}

DsValue ds_d20_spell_dc(const DsState *state, int base, int proficiency) {
  const DsD20 *sheet = (const DsD20 *)state;
  if (sheet->spell_ability == DS_ABSENT)
    return DS_NO_VALUE;
  const int modifier = ds_modifier(sheet->scores[DS_INT + sheet->spell_ability]);
  return DS_VALUE(ds_stat(state, DS_STAT_SPELL_DC, base + modifier + proficiency));
}

DsPhrase *ds_d20_explain_spell_dc(const DsState *state, const DsField *field, int base,
                                  int proficiency) {
  const DsD20 *sheet = (const DsD20 *)state;
  if (sheet->spell_ability == DS_ABSENT)
    return NULL;
  const DsAbility ability = DS_INT + sheet->spell_ability;
  DsTally sum = {.terms = ds_phrase_group(DS_PHRASE_LIST, ds_number(base))};
  ds_tally_add(&sum, ds_modifier(sheet->scores[ability]), DS_ABILITIES[ability].label);
  ds_tally_add(&sum, proficiency, N_("proficiency"));
  return ds_stat_explain(state, field, DS_STAT_SPELL_DC, sum.terms);
}

#define AT(member) .offset = offsetof(DsD20, member)
#define SCORE(id, label, ability)                                                                  \
  { id, label, DS_NUMBER(0, DS_MAX_SCORE, 10), AT(scores[ability]) }
#define MODIFIER(id, label, ability)                                                               \
  {                                                                                                \
    "now.modifier." id, label, DS_DERIVED(derive_modifier),                                        \
        .explain = explain_modifier, .detail = (ability), .flags = DS_FIELD_SIGNED                 \
  }
#define CHECK(id, label, ability)                                                                  \
  { "now.check." id, label, DS_CHECK_MODIFIER(ability) }
#define SLOTS(level, label, used_label)                                                            \
  {"slots." #level, label, DS_NUMBER(0, DS_MAX_SUPPLY, 0), AT(slots[(level)-1].most)}, {           \
    "slots-used." #level, used_label, DS_NUMBER(0, DS_MAX_SUPPLY, 0), AT(slots[(level)-1].used)    \
  }

const DsField ds_d20_facts[] = {
    {"level", N_("Level"), DS_NUMBER(1, 20, 1), AT(level)},
    {"xp", N_("Experience points"), DS_AMOUNT(0), AT(xp)},
    DS_EACH_ABILITY(SCORE),
    {"alignment", N_("Alignment"), DS_CHOICE(alignments, DS_TRUE_NEUTRAL), AT(alignment)},
    {"max-hp", N_("Maximum hit points"), DS_AMOUNT(10), AT(max_hp)},
    {"hp", N_("Hit points"), DS_AMOUNT(10), AT(hp), .limit = limit_hp},
    {"temp-hp", N_("Temporary hit points"), DS_AMOUNT(0), AT(temp_hp)},
    {"ac", N_("Armor class"), DS_AMOUNT(10), AT(ac)},
    {"speed", N_("Speed"), DS_AMOUNT(30), AT(speed)},
    {"cp", N_("Copper"), DS_AMOUNT(0), AT(cp)},
    {"sp", N_("Silver"), DS_AMOUNT(0), AT(sp)},
    {"ep", N_("Electrum"), DS_AMOUNT(0), AT(ep)},
    {"gp", N_("Gold"), DS_AMOUNT(0), AT(gp)},
    {"pp", N_("Platinum"), DS_AMOUNT(0), AT(pp)},
    {"save-bonus", N_("Bonus to all saves"), DS_ANY_NUMBER(0), AT(save_bonus),
     .flags = DS_FIELD_SIGNED},
    {"initiative-bonus", N_("Bonus to initiative"), DS_ANY_NUMBER(0), AT(initiative_bonus),
     .flags = DS_FIELD_SIGNED},
    {"spell-ability", N_("Spellcasting ability"), DS_CHOICE(DS_MENTAL_ABILITIES, 0),
     AT(spell_ability), .flags = DS_FIELD_OPTIONAL},
    SLOTS(1, N_("Level 1 slots"), N_("Level 1 slots used")),
    SLOTS(2, N_("Level 2 slots"), N_("Level 2 slots used")),
    SLOTS(3, N_("Level 3 slots"), N_("Level 3 slots used")),
    SLOTS(4, N_("Level 4 slots"), N_("Level 4 slots used")),
    SLOTS(5, N_("Level 5 slots"), N_("Level 5 slots used")),
    SLOTS(6, N_("Level 6 slots"), N_("Level 6 slots used")),
    SLOTS(7, N_("Level 7 slots"), N_("Level 7 slots used")),
    SLOTS(8, N_("Level 8 slots"), N_("Level 8 slots used")),
    SLOTS(9, N_("Level 9 slots"), N_("Level 9 slots used")),
    {"now.ac", N_("Armor class"), DS_AFTER_EFFECTS(DS_STAT_AC, G_MININT), AT(ac)},
    {"now.speed", N_("Speed"), DS_AFTER_EFFECTS(DS_STAT_SPEED, 0), AT(speed)},
    {"now.max-hp", N_("Maximum hit points"), DS_AFTER_EFFECTS(DS_STAT_MAX_HP, 0), AT(max_hp)},
    {"now.alignment", N_("Alignment"), DS_CHOICE(alignments, 0), AT(alignment),
     .detail = DS_STAT_ALIGNMENT, .derive = ds_derive_stat, .explain = ds_explain_stat},
    {"now.initiative", N_("Initiative"), DS_DERIVED(derive_initiative),
     .explain = explain_initiative, .flags = DS_FIELD_SIGNED},
    {"now.highest-slot", N_("Highest spell slot"), DS_DERIVED(derive_highest_slot)},
    DS_EACH_ABILITY(MODIFIER),
    DS_EACH_ABILITY(CHECK),
    {0},
};
