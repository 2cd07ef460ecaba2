#include "rules/base/fifth.h"

#define DEATH_SAVE_DC 10

void ds_tally_training(const DsState *state, DsTally *tally, DsTraining training) {
  if (training == DS_UNTRAINED)
    return;
  const int bonus =
      ds_effects_stat(tally->effects, DS_STAT_PROFICIENCY, ds_fifth_base_proficiency(state));
  if (training == DS_HALF_TRAINED)
    ds_tally_add(tally, bonus / 2, N_("half proficiency"));
  else if (training == DS_TRAINED)
    ds_tally_add(tally, bonus, N_("proficiency"));
  else
    ds_tally_add(tally, 2 * bonus, N_("expertise"));
}

static gboolean has_forgotten(const DsEffects *effects, DsAbility usual_ability) {
  for (int i = 0; i < effects->count; i++) {
    const DsEffect *effect = effects->active[i].effect;
    if (effect->kind == DS_EFFECT_UNTRAINED && effect->abilities & DS_ABILITY_BIT(usual_ability))
      return TRUE;
  }
  return FALSE;
}

static void tally(const DsState *state, const DsTest *test, DsTally *sum) {
  const DsFifth *sheet = (const DsFifth *)state;
  if (test->kind == DS_ON_SAVES) {
    if (test->ability > DS_NO_ABILITY && test->ability < DS_N_ABILITIES &&
        sheet->saves[test->ability])
      ds_tally_training(state, sum, DS_TRAINED);
  } else if (test->kind == DS_ON_ATTACKS || !has_forgotten(sum->effects, test->usual_ability)) {
    ds_tally_training(state, sum, test->training);
  }
}

static void spend_inspiration(DsPlay *play, DsTally *sum) {
  DsFifth *sheet = (DsFifth *)play->state;
  if (!((const DsArgs *)play->args)->inspiration)
    return;
  if (!sheet->inspiration)
    DS_REFUSE(play, "The character has no inspiration to spend.");
  sheet->inspiration = FALSE;
  ds_tally_help(sum, N_("Inspiration"));
}

static void settle(DsState *state) {
  DsFifth *sheet = (DsFifth *)state;
  for (DsSupply *dice = sheet->hit_dice; dice < sheet->hit_dice + DS_N_HIT_DIE_SIZES; dice++)
    dice->used = MIN(dice->used, dice->most);
  sheet->pact_slots.used = MIN(sheet->pact_slots.used, sheet->pact_slots.most);
  if (sheet->d20.hp > 0)
    sheet->death_saves_passed = sheet->death_saves_failed = 0;
}

void ds_fifth_exhaust(DsPlay *play) {
  DsFifth *sheet = (DsFifth *)play->state;
  ds_play_change(play, N_("Exhaustion"), &sheet->exhaustion,
                 MIN(sheet->exhaustion + 1, DS_MAX_EXHAUSTION));
  ds_d20_heal(play, 0); /* the maximum may have fallen */
  if (sheet->exhaustion == DS_MAX_EXHAUSTION)
    play->state->dead = TRUE;
}

static void regain_pact_slots(DsPlay *play) {
  DsFifth *sheet = (DsFifth *)play->state;
  if (sheet->pact_slots.used)
    DS_SAY(play, "Pact slots come back.");
  sheet->pact_slots.used = 0;
}

static void regain_hit_dice(DsPlay *play) {
  DsFifth *sheet = (DsFifth *)play->state;
  int allowed = 0, regained = 0;
  for (int size = 0; size < DS_N_HIT_DIE_SIZES; size++)
    allowed += sheet->hit_dice[size].most;
  if (sheet->hit_dice_rule == DS_REGAIN_HALF_DICE)
    allowed = MAX(1, allowed / 2);
  for (int size = DS_N_HIT_DIE_SIZES - 1; size >= 0; size--) {
    const int count = MIN(sheet->hit_dice[size].used, allowed - regained);
    sheet->hit_dice[size].used -= count;
    regained += count;
  }
  if (regained)
    DS_SAY(play, "Hit dice regained: {1}.", ds_number(regained));
}

static void refresh(DsPlay *play) {
  DsFifth *sheet = (DsFifth *)play->state;
  ds_play_change(play, N_("Exhaustion"), &sheet->exhaustion, MAX(0, sheet->exhaustion - 1));
  ds_d20_heal(play, DS_MAX_NUMBER);
  ds_play_change(play, N_("Temporary hit points"), &sheet->d20.temp_hp, 0);
  regain_pact_slots(play);
  regain_hit_dice(play);
}

static void run_check(DsPlay *play) {
  const DsArgs *args = play->args;
  if (args->skill == DS_ABSENT && args->ability == DS_ABSENT) {
    DS_REFUSE(play, "Choose a skill or an ability.");
    return;
  }
  DsTest test = ds_d20_test(play, DS_ON_CHECKS, args->ability);
  test.training = args->training;
  if (args->skill != DS_ABSENT) {
    const DsTest usual = ds_skill_test(play->state, args->skill);
    test.ability = args->ability == DS_ABSENT ? usual.ability : (DsAbility)args->ability;
    test.usual_ability = usual.usual_ability;
    test.training = usual.training;
    test.is_perception = usual.is_perception;
    if (!test.title)
      test.title = DS_WORDS(play, "{1} check", ds_term(ds_skills[args->skill].label));
  }
  ds_test_roll(play, &test);
}

static void run_save(DsPlay *play) {
  DsTest test = ds_d20_test(play, DS_ON_SAVES, ((const DsArgs *)play->args)->ability);
  ds_test_roll(play, &test);
}

static void run_attack(DsPlay *play) {
  ds_d20_attack(play, ((const DsArgs *)play->args)->proficient ? DS_TRAINED : DS_UNTRAINED);
}

static void run_cast(DsPlay *play) {
  DsFifth *sheet = (DsFifth *)play->state;
  const int index = ((const DsArgs *)play->args)->slot;
  if (index == DS_N_SPELL_LEVELS)
    ds_d20_cast(play, &sheet->pact_slots, sheet->pact_level);
  else
    ds_d20_cast(play, &sheet->d20.slots[index], index + 1);
}

static void fail_death_saves(DsPlay *play, int count) {
  DsFifth *sheet = (DsFifth *)play->state;
  ds_play_change(play, N_("Death saves failed"), &sheet->death_saves_failed,
                 MIN(sheet->death_saves_failed + count, DS_DEATH_SAVES));
}

/* Damage never kills by itself (D5): the third failure is left to the GM. */
static void run_damage(DsPlay *play) {
  DsFifth *sheet = (DsFifth *)play->state;
  const gboolean was_down = sheet->d20.hp == 0;
  if (ds_d20_damage(play) == 0 || !was_down)
    return;
  if (sheet->death_saves_passed == DS_DEATH_SAVES)
    sheet->death_saves_passed = 0;
  fail_death_saves(play, 1);
  if (sheet->death_saves_failed == DS_DEATH_SAVES)
    DS_SAY(play, "That is three failures: mark the character dead, if the GM agrees.");
}

static gboolean is_dying(const DsFifth *sheet) {
  return sheet->d20.hp == 0 && sheet->death_saves_passed < DS_DEATH_SAVES &&
         sheet->death_saves_failed < DS_DEATH_SAVES;
}

static void require_dying(DsPlay *play) {
  if (!is_dying((const DsFifth *)play->state))
    DS_REFUSE(play, "Only a character who is dying at 0 hit points makes death saves.");
}

static void run_death_save(DsPlay *play) {
  DsFifth *sheet = (DsFifth *)play->state;
  DsTest test = {DS_ON_SAVES,  DS_NO_ABILITY,           DEATH_SAVE_DC,
                 .main = TRUE, .naturals_matter = TRUE, .title = DS_WORDS(play, "Death save")};
  const DsVerdict verdict = ds_test_roll(play, &test);
  if (verdict.natural == 20) {
    ds_d20_heal(play, 1);
  } else if (verdict.natural == 1 || !verdict.success) {
    fail_death_saves(play, verdict.natural == 1 ? 2 : 1);
    play->state->dead = sheet->death_saves_failed == DS_DEATH_SAVES;
  } else {
    ds_play_change(play, N_("Death saves passed"), &sheet->death_saves_passed,
                   sheet->death_saves_passed + 1);
    if (sheet->death_saves_passed == DS_DEATH_SAVES) {
      sheet->death_saves_failed = 0;
      DS_SAY(play, "The character is stable.");
    }
  }
}

static int largest_hit_die_left(const DsFifth *sheet) {
  int size = DS_N_HIT_DIE_SIZES - 1;
  while (size >= 0 && sheet->hit_dice[size].used == sheet->hit_dice[size].most)
    size--;
  return size;
}

static void require_hit_die(DsPlay *play) {
  if (largest_hit_die_left((const DsFifth *)play->state) < 0)
    DS_REFUSE(play, "No hit dice are left.");
}

static gboolean is_hurt(const DsState *state) {
  const DsD20 *sheet = (const DsD20 *)state;
  return sheet->hp < ds_d20_max_hp(sheet);
}

static void run_spend_hit_die(DsPlay *play) {
  DsFifth *sheet = (DsFifth *)play->state;
  const int chosen = ((const DsArgs *)play->args)->die;
  const int size = chosen == DS_ABSENT ? largest_hit_die_left(sheet) : chosen;
  if (sheet->hit_dice[size].used == sheet->hit_dice[size].most) {
    DS_REFUSE(play, "No hit die of that size is left.");
    return;
  }
  sheet->hit_dice[size].used++;
  const int modifier = ds_modifier(sheet->d20.scores[DS_CON]);
  const int face =
      ds_play_roll(play, 6 + 2 * size, NULL, NULL,
                   DS_WORDS(play, "Hit die, {1} for Constitution", ds_signed(modifier)));
  ds_d20_heal(play, MAX(0, face + modifier));
}

static void list_due(const DsState *state, GPtrArray *notes) {
  const DsFifth *sheet = (const DsFifth *)state;
  if (is_dying(sheet))
    ds_note_offer(
        ds_note_add(notes, DS_PHRASE("Death save"),
                    DS_PHRASE("{1} passed, {2} failed", ds_number(sheet->death_saves_passed),
                              ds_number(sheet->death_saves_failed))),
        "death-save", NULL, NULL);
}

const DsChoice ds_fifth_slots[] = {DS_SLOT_CHOICES, {"pact", N_("Pact slot")}, {0}};
static const DsChoice hit_dice[] = {
    {"d6", N_("d6")}, {"d8", N_("d8")}, {"d10", N_("d10")}, {"d12", N_("d12")}, {0},
};

static const DsField skill_param = {"skill", N_("Skill"), DS_CHOICE(ds_skills, 0), DS_ARG(skill),
                                    .flags = DS_FIELD_OPTIONAL};
static const DsField check_ability_param = {"ability",
                                            N_("Ability"),
                                            DS_CHOICE(DS_ABILITIES, 0),
                                            DS_ARG(ability),
                                            .flags = DS_FIELD_OPTIONAL,
                                            .absent_label = N_("The skill's own")};
static const DsField save_ability_param = {"ability", N_("Ability"),
                                           DS_CHOICE(DS_ABILITIES, DS_WIS), DS_ARG(ability),
                                           .flags = DS_FIELD_REQUIRED};
static const DsField training_param = {"training", N_("Training"),
                                       DS_CHOICE(ds_trainings, DS_UNTRAINED), DS_ARG(training),
                                       .flags = DS_FIELD_HIDDEN};
static const DsField proficient_param = {
    "proficient",     N_("Proficient"),   DS_FLAG,
    .fallback = TRUE, DS_ARG(proficient), .flags = DS_FIELD_FOLDED};
static const DsField slot_param = {DS_SLOT_PARAM(ds_fifth_slots)};
static const DsField die_param = {"die",
                                  N_("Hit die"),
                                  DS_CHOICE(hit_dice, 0),
                                  DS_ARG(die),
                                  .flags = DS_FIELD_OPTIONAL,
                                  .absent_label = N_("The largest left")};
static const DsField inspiration_param = {"inspiration", N_("Spend inspiration"), DS_FLAG,
                                          DS_ARG(inspiration),
                                          .flags = DS_FIELD_FOLDED | DS_FIELD_PERSONAL};

static const DsAction actions[] = {
    {"check", N_("Ability check"), N_("A skill, or an ability alone."), DS_GROUP_ROLL, run_check,
     DS_PARAMS(&skill_param, &check_ability_param, &ds_dc_param, &ds_label_param, &training_param,
               &ds_own_bonus_param),
     .has_test = TRUE},
    {"save", N_("Saving throw"), N_("With every effect on the sheet counted in."), DS_GROUP_ROLL,
     run_save, DS_PARAMS(&save_ability_param, &ds_dc_param), .has_test = TRUE},
    {"attack", N_("Attack"), N_("A natural 20 always hits, and doubles the damage dice."),
     DS_GROUP_ROLL, run_attack, DS_PARAMS(DS_ATTACK_PARAMS, &proficient_param), .has_test = TRUE},
    DS_DAMAGE_ACTION(run_damage),
    DS_CAST_ACTION(run_cast, slot_param),
    {"death-save", N_("Death save"), N_("Three successes stabilize, and three failures kill."),
     DS_GROUP_COMBAT, run_death_save, .has_test = TRUE, .require = require_dying},
    {"spend-hit-die", N_("Spend a hit die"), N_("During a short rest, to regain hit points."),
     DS_GROUP_REST, run_spend_hit_die, DS_PARAMS(&die_param), .require = require_hit_die,
     .matters = is_hurt},
    {0},
};

static const DsExtraParam extra_params[] = {{NULL, &inspiration_param}, {0}};

const DsPart ds_fifth_part = {
    .facts = ds_fifth_facts,
    .actions = actions,
    .extra_params = extra_params,
    .settle = settle,
    .tally = tally,
    .amend_test = spend_inspiration,
    .short_rest = regain_pact_slots,
    .refresh = refresh,
    .due = list_due,
};
