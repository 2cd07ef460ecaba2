#include "rules/base/core.h"

#define MAX_CLOCK (1000 * DS_MAX_DURATION)
#define LONG_REST (8 * DS_HOUR)

int ds_rounds_after(int rounds, gint64 seconds) {
  return (int)MAX(0, rounds - seconds / DS_ROUND);
}

static void elapse(DsPlay *play, gint64 seconds) {
  play->state->clock = MIN(play->state->clock + seconds, MAX_CLOCK);
  DS_EACH_PART(play->state->system, elapse, play, seconds);
}

void ds_rest_benefits(DsPlay *play) {
  play->rested |= DS_RESTED_SHORT | DS_RESTED_LONG;
  DS_EACH_PART(play->state->system, refresh, play);
}

static void sleep_through_night(DsPlay *play) {
  elapse(play, LONG_REST);
  play->state->system->long_rest(play);
}

void ds_pass_day(DsPlay *play) {
  if (play->telling)
    ds_play_head(play, DS_PHRASE("Night {1}", ds_number(play->stage + 1)));
  elapse(play, DS_DAY - LONG_REST);
  sleep_through_night(play);
  if (!play->state->dead) {
    DS_EACH_PART(play->state->system, day_passed, play);
  }
}

static void say_time_passes(DsPlay *play, gint64 seconds) {
  DS_SAY(play, "Time passes: {1}.", ds_duration(seconds));
}

static void say_time(DsPlay *play) {
  DS_SAY(play, "The time is now: {1}.", ds_game_time(play->state->clock));
}

void ds_end_round(DsPlay *play) {
  say_time_passes(play, DS_ROUND);
  elapse(play, DS_ROUND);
}

static void run_wait(DsPlay *play) {
  const gint64 seconds = ((const DsArgs *)play->args)->duration;
  /* The time of day shows no rounds. */
  if (seconds < DS_MINUTE)
    say_time_passes(play, seconds);
  elapse(play, seconds);
  if (seconds >= DS_MINUTE)
    say_time(play);
}

static void run_short_rest(DsPlay *play) {
  say_time_passes(play, DS_HOUR);
  elapse(play, DS_HOUR);
  play->rested |= DS_RESTED_SHORT;
  DS_EACH_PART(play->state->system, short_rest, play);
}

static void run_long_rest(DsPlay *play) {
  say_time_passes(play, LONG_REST);
  sleep_through_night(play);
}

static int count_days(gconstpointer args) {
  return ((const DsArgs *)args)->days;
}

static void run_pass_days(DsPlay *play) {
  ds_pass_day(play);
  ds_play_head(play, NULL);
  if (play->stage == count_days(play->args) - 1)
    say_time(play);
}

static void run_roll(DsPlay *play) {
  const DsArgs *args = play->args;
  const gint64 reach = play->watch && !play->watch->test_total ? 0 : G_MAXINT64;
  DsPhrase *purpose =
      DS_IF_READ(play, args->label ? ds_text(args->label->text) : DS_PHRASE("Dice"));
  play->test.total = DS_VALUE(ds_play_dice(play, -reach, reach, purpose));
}

static DsValue derive_system(const DsState *state, const DsField *field) {
  return DS_TEXT_VALUE(state->system->id);
}

static DsPhrase *describe_system(const char *id) {
  return ds_term(ds_system_find(id, NULL)->label);
}

static const DsField facts[] = {
    {"system", N_("System"), DS_NAME, .derive = derive_system, .describe = describe_system},
    {"dead", N_("Dead"), DS_FLAG, .offset = offsetof(DsState, dead)},
    {"clock", N_("Game time"), DS_TYPE_DURATION, .max = MAX_CLOCK,
     .offset = offsetof(DsState, clock), .flags = DS_FIELD_SECONDS},
    {0},
};

const DsField ds_label_param = {"label", N_("Name"), DS_NAME, DS_ARG(label),
                                .flags = DS_FIELD_OPTIONAL | DS_FIELD_HIDDEN};
const DsField ds_damage_param = {"damage", N_("Damage dice"), DS_TYPE_DICE, DS_ARG(dice),
                                 .flags = DS_FIELD_OPTIONAL | DS_FIELD_FOLDED};
const DsField ds_damage_type_param = {"damage-type", N_("Damage type"), DS_NAME,
                                      DS_ARG(damage_type),
                                      .flags = DS_FIELD_OPTIONAL | DS_FIELD_HIDDEN};

static const DsField duration_param = {"duration", N_("How long"), DS_TIME(DS_ROUND, DS_HOUR),
                                       DS_ARG(duration), .flags = DS_FIELD_REQUIRED};
static const DsField days_param = {"days",
                                   N_("Days"),
                                   DS_COUNT(1),
                                   DS_ARG(days),
                                   .flags = DS_FIELD_REQUIRED,
                                   .one = N_("1 day"),
                                   .many = N_("{1} days")};
static const DsField dice_param = {"dice",
                                   N_("Dice"),
                                   DS_TYPE_DICE,
                                   DS_ARG(dice),
                                   .flags = DS_FIELD_REQUIRED,
                                   .fallback_text = "1d20"};

static const DsAction actions[] = {
    {"short-rest", N_("Short rest"), N_("An hour's rest."), DS_GROUP_REST, run_short_rest},
    {"long-rest", N_("Long rest"),
     N_("Eight hours' rest. Whatever happens once a day happens now."), DS_GROUP_REST,
     run_long_rest},
    {"wait", N_("Let time pass"), N_("Timers run down, but nobody rests."), DS_GROUP_REST, run_wait,
     DS_PARAMS(&duration_param)},
    {"pass-days", N_("Let days pass"), N_("Each day ends with a long rest, and its rolls."),
     DS_GROUP_REST, run_pass_days, DS_PARAMS(&days_param), .stages = count_days},
    {"roll", N_("Roll dice"), N_("Any dice, such as 2d6+3, 4d6kh3 or 1d20+@wis adv."),
     DS_GROUP_ROLL, run_roll, DS_PARAMS(&dice_param, &ds_label_param)},
    {0},
};

const DsPart ds_core_part = {.facts = facts, .actions = actions};
