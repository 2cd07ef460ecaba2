#include "rules/base/classic.h"

#define SPELL_DC_BASE 10

static const DsAbility save_abilities[] = {DS_CON, DS_DEX, DS_WIS};
static const DsChoice saves[] = {
    {"con", N_("Fortitude")},
    {"dex", N_("Reflex")},
    {"wis", N_("Will")},
    {0},
};

static void tally(const DsState *state, const DsTest *test, DsTally *sum) {
  const DsClassic *sheet = (const DsClassic *)state;
  if (test->kind == DS_ON_ATTACKS)
    ds_tally_add(sum, sheet->base_attack, N_("base"));
  for (gsize i = 0; test->kind == DS_ON_SAVES && i < G_N_ELEMENTS(save_abilities); i++) {
    if (test->ability == save_abilities[i]) {
      ds_tally_add(sum, sheet->base_saves[test->ability], N_("base"));
      sum->ability_label = saves[i].label;
      sum->naturals_decide = TRUE;
    }
  }
}

static void refresh(DsPlay *play) {
  ds_d20_heal(play, ((const DsD20 *)play->state)->level);
}

static void run_check(DsPlay *play) {
  DsTest test = ds_d20_test(play, DS_ON_CHECKS, ((const DsArgs *)play->args)->ability);
  ds_test_roll(play, &test);
}

static void run_save(DsPlay *play) {
  DsTest test =
      ds_d20_test(play, DS_ON_SAVES, save_abilities[((const DsArgs *)play->args)->ability]);
  ds_test_roll(play, &test);
}

static void run_attack(DsPlay *play) {
  ds_d20_attack(play, DS_UNTRAINED);
}

static DsValue derive_spell_dc(const DsState *state, const DsField *field) {
  return ds_d20_spell_dc(state, SPELL_DC_BASE, 0);
}

static DsPhrase *explain_spell_dc(const DsState *state, const DsField *field) {
  return ds_d20_explain_spell_dc(state, field, SPELL_DC_BASE, 0);
}

#define BASE(member)                                                                               \
  DS_ANY_NUMBER(0), .offset = offsetof(DsClassic, member), .flags = DS_FIELD_SIGNED

static const DsField facts[] = {
    {"base.con", N_("Base Fortitude"), BASE(base_saves[DS_CON])},
    {"base.dex", N_("Base Reflex"), BASE(base_saves[DS_DEX])},
    {"base.wis", N_("Base Will"), BASE(base_saves[DS_WIS])},
    {"base.attack", N_("Base attack"), BASE(base_attack)},
    {"now.save.con", N_("Fortitude"), DS_SAVE_MODIFIER(DS_CON)},
    {"now.save.dex", N_("Reflex"), DS_SAVE_MODIFIER(DS_DEX)},
    {"now.save.wis", N_("Will"), DS_SAVE_MODIFIER(DS_WIS)},
    {"now.spell-dc", N_("Spell save DC"), DS_DERIVED(derive_spell_dc), .explain = explain_spell_dc,
     .hint = N_("Add the spell's level.")},
    {0},
};

static const DsField ability_param = {"ability", N_("Ability"), DS_CHOICE(DS_ABILITIES, DS_WIS),
                                      DS_ARG(ability), .flags = DS_FIELD_REQUIRED};
static const DsField save_param = {"ability", N_("Saving throw"), DS_CHOICE(saves, 2),
                                   DS_ARG(ability), .flags = DS_FIELD_REQUIRED};

static const DsAction actions[] = {
    {"check", N_("Ability check"), N_("An ability alone; roll a skill from its list."),
     DS_GROUP_ROLL, run_check,
     DS_PARAMS(&ability_param, &ds_dc_param, &ds_label_param, &ds_own_bonus_param),
     .has_test = TRUE},
    {"save", N_("Saving throw"), N_("A natural 20 always succeeds, and a natural 1 always fails."),
     DS_GROUP_ROLL, run_save, DS_PARAMS(&save_param, &ds_dc_param), .has_test = TRUE},
    {"attack", N_("Attack"), N_("A natural 20 always hits, and doubles the damage dice."),
     DS_GROUP_ROLL, run_attack, DS_PARAMS(DS_ATTACK_PARAMS), .has_test = TRUE},
    {0},
};

const DsPart ds_classic_part = {
    .facts = facts,
    .actions = actions,
    .tally = tally,
    .refresh = refresh,
};
