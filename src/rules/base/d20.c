#include "rules/base/d20.h"

#define BODY_ABILITIES (DS_ABILITY_BIT(DS_STR) | DS_ABILITY_BIT(DS_DEX))

const DsEffect ds_no_speed = {N_("Speed is 0"), DS_EFFECT_SET, .stat = DS_STAT_SPEED};
const DsEffect ds_no_reactions = {N_("No bonus actions or reactions")};
const DsEffect ds_hindered_checks = {N_("Disadvantage on checks"), DS_EFFECT_DISADVANTAGE,
                                     DS_ON_CHECKS};
const DsEffect ds_hindered_attacks = {N_("Disadvantage on attacks"), DS_EFFECT_DISADVANTAGE,
                                      DS_ON_ATTACKS};
const DsEffect ds_hindered_perception = {N_("Disadvantage on Perception checks"),
                                         DS_EFFECT_DISADVANTAGE, DS_ON_CHECKS,
                                         .perception_only = TRUE};
const DsEffect ds_hindered_charisma = {N_("Disadvantage on Charisma checks"),
                                       DS_EFFECT_DISADVANTAGE, DS_ON_CHECKS,
                                       DS_ABILITY_BIT(DS_CHA)};
const DsEffect ds_helpless_saves = {N_("Strength and Dexterity saves fail"), DS_EFFECT_FAIL,
                                    DS_ON_SAVES, BODY_ABILITIES};
const DsEffect ds_all_tests_bonus = {N_("{1} on checks, attacks and saves"), DS_EFFECT_BONUS,
                                     DS_ON_ALL_TESTS};

static void tally(const DsState *state, const DsTest *test, DsTally *sum) {
  const DsD20 *sheet = (const DsD20 *)state;
  if (test->ability > DS_NO_ABILITY && test->ability < DS_N_ABILITIES) {
    sum->ability_label = DS_ABILITIES[test->ability].label;
    ds_tally_add(sum, ds_modifier(sheet->scores[test->ability]), sum->ability_label);
  }
  if (test->kind == DS_ON_SAVES)
    ds_tally_add(sum, sheet->save_bonus, N_("save bonus"));
}

static void settle(DsState *state) {
  DsD20 *sheet = (DsD20 *)state;
  const int max_hp = ds_d20_max_hp(sheet);
  sheet->hp = MIN(sheet->hp, max_hp);
  for (DsSupply *slots = sheet->slots; slots < sheet->slots + DS_N_SPELL_LEVELS; slots++)
    slots->used = MIN(slots->used, slots->most);
}

static void refresh(DsPlay *play) {
  DsD20 *sheet = (DsD20 *)play->state;
  gboolean any = FALSE;
  for (DsSupply *slots = sheet->slots; slots < sheet->slots + DS_N_SPELL_LEVELS; slots++) {
    any |= slots->used > 0;
    slots->used = 0;
  }
  if (any)
    DS_SAY(play, "Spell slots come back.");
}

void ds_d20_heal(DsPlay *play, gint64 amount) {
  DsD20 *sheet = (DsD20 *)play->state;
  const int max_hp = ds_d20_max_hp(sheet);
  ds_play_change(play, N_("Hit points"), &sheet->hp, MIN(sheet->hp + amount, max_hp));
}

int ds_d20_damage(DsPlay *play) {
  DsD20 *sheet = (DsD20 *)play->state;
  const DsArgs *args = play->args;
  const int dealt = ds_play_amount(play, N_("Damage"));
  int amount = dealt;
  if (args->damage_type && g_str_equal(args->damage_type->folded->text, "psychic")) {
    amount = ds_stat(play->state, DS_STAT_PSYCHIC_DAMAGE, amount);
    if (amount != dealt)
      DS_SAY(play, "The damage grows to {1} ({2}).", ds_number(amount),
             ds_stat_cause(play->state, DS_STAT_PSYCHIC_DAMAGE));
  }
  const int absorbed = MIN(amount, sheet->temp_hp);
  ds_play_change(play, N_("Temporary hit points"), &sheet->temp_hp, sheet->temp_hp - absorbed);
  ds_play_change(play, N_("Hit points"), &sheet->hp, MAX(0, sheet->hp - (amount - absorbed)));
  return amount - absorbed;
}

void ds_d20_cast(DsPlay *play, DsSupply *slots, int level) {
  g_autoptr(DsPhrase) lost = ds_view_spell_level_lost(play->state, level);
  if (lost) {
    DS_REFUSE(play, "Spells of level {1} are lost ({2}).", ds_number(level), ds_phrase_copy(lost));
  } else if (slots->used == slots->most) {
    DS_REFUSE(play, "No slot of level {1} is left.", ds_number(level));
  } else {
    slots->used++;
    DS_SAY(play, "A slot of level {1} is spent. Left: {2} of {3}.", ds_number(level),
           ds_number(slots->most - slots->used), ds_number(slots->most));
  }
}

DsTest ds_d20_test(const DsPlay *play, DsTestKind kind, DsAbility ability) {
  const DsArgs *args = play->args;
  DsTest test = {kind,
                 ability,
                 args->dc,
                 .main = TRUE,
                 .usual_ability = ability,
                 .bonus = args->own_bonus,
                 .bonus_cause = N_("bonus")};
  for (int tag = 0; tag < DS_MAX_TAGS; tag++)
    test.tags |= args->tags[tag] ? DS_TAG(tag) : 0;
  if (args->label) {
    test.title = DS_IF_READ(play, ds_text(args->label->text));
    test.is_perception =
        kind == DS_ON_CHECKS && g_str_equal(args->label->folded->text, "perception");
  }
  return test;
}

void ds_d20_attack(DsPlay *play, DsTraining training) {
  DsTest test = ds_d20_test(play, DS_ON_ATTACKS, ((const DsArgs *)play->args)->ability - 1);
  test.training = training;
  const DsVerdict verdict = ds_test_roll(play, &test);
  if (verdict.success)
    ds_play_damage_roll(play, verdict.natural == 20);
}

DsTest ds_d20_chosen_save(int choice, int dc) {
  const DsAbility ability = choice - 1;
  return (DsTest){DS_ON_SAVES, ability, dc, .main = TRUE,
                  .fails = ability == DS_NO_ABILITY ? N_("no save allowed") : NULL};
}

int ds_d20_source_dc(const DsPlay *play, int usual) {
  const DsArgs *args = play->args;
  if (args->dc != DS_ABSENT)
    return args->dc;
  return args->cr == DS_ABSENT ? usual : 10 + args->cr / 2;
}

static void run_initiative(DsPlay *play) {
  DsTest test = ds_d20_initiative(play->state);
  test.main = TRUE;
  test.title = DS_WORDS(play, "Initiative");
  ds_test_roll(play, &test);
}

static void run_damage(DsPlay *play) {
  ds_d20_damage(play);
}

static void run_heal(DsPlay *play) {
  ds_d20_heal(play, ds_play_amount(play, N_("Healing")));
}

static void run_cast(DsPlay *play) {
  const int index = ((const DsArgs *)play->args)->slot;
  ds_d20_cast(play, &((DsD20 *)play->state)->slots[index], index + 1);
}

static void suggest_damage_types(const DsState *state, GPtrArray *suggestions) {
  ds_suggest(suggestions, "psychic", DS_PHRASE("Psychic"), NULL);
}

const DsField ds_dc_param = {"dc", N_("DC"), DS_AMOUNT(10), DS_ARG(dc), .flags = DS_FIELD_OPTIONAL};
const DsField ds_cr_param = {"cr",
                             N_("Challenge rating"),
                             DS_AMOUNT(1),
                             DS_ARG(cr),
                             .flags = DS_FIELD_OPTIONAL | DS_FIELD_RATING | DS_FIELD_FOLDED,
                             .hint = N_("With no DC given, the DC is 10 + half of this.")};
const DsField ds_healer_param = {"healer", N_("Healer's bonus"), DS_ANY_NUMBER(0), DS_ARG(healer),
                                 .flags = DS_FIELD_REQUIRED | DS_FIELD_SIGNED};
const DsField ds_own_bonus_param = {"own-bonus", N_("Its own bonus"), DS_ANY_NUMBER(0),
                                    DS_ARG(own_bonus), .flags = DS_FIELD_HIDDEN | DS_FIELD_SIGNED};
const DsField ds_attack_ability_param = {
    "ability", N_("Ability"), DS_CHOICE(ds_abilities_or_none, DS_STR + 1), DS_ARG(ability)};
const DsField ds_target_ac_param = {"dc", N_("Target's AC"), DS_AMOUNT(10), DS_ARG(dc),
                                    .flags = DS_FIELD_OPTIONAL};
const DsField ds_hit_points_param = {"amount",
                                     N_("Amount"),
                                     DS_TYPE_DICE,
                                     .max = DS_MAX_NUMBER,
                                     DS_ARG(dice),
                                     .flags = DS_FIELD_REQUIRED,
                                     .hint = N_("A number, or dice such as 2d6+3."),
                                     .fallback_text = "1"};
const DsField ds_damage_taken_type_param = {"type",
                                            N_("Damage type"),
                                            DS_NAME,
                                            DS_ARG(damage_type),
                                            .flags = DS_FIELD_OPTIONAL,
                                            .suggest = suggest_damage_types};

static const DsChoice slot_levels[] = {DS_SLOT_CHOICES, {0}};
static const DsField slot_param = {DS_SLOT_PARAM(slot_levels)};

static const DsAction actions[] = {
    {"initiative", N_("Initiative"), N_("A Dexterity check for the order of a fight."),
     DS_GROUP_COMBAT, run_initiative, .has_test = TRUE},
    DS_DAMAGE_ACTION(run_damage),
    {"heal", N_("Regain hit points"), N_("Up to the maximum."), DS_GROUP_COMBAT, run_heal,
     DS_PARAMS(&ds_hit_points_param)},
    DS_CAST_ACTION(run_cast, slot_param),
    {0},
};

static const DsExtraParam extra_params[] = {{NULL, &ds_mode_param}, {NULL, &ds_bonus_param}, {0}};

const DsPart ds_d20_part = {
    .facts = ds_d20_facts,
    .actions = actions,
    .extra_params = extra_params,
    .settle = settle,
    .tally = tally,
    .refresh = refresh,
};
