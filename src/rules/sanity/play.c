/* S1–S9 and S13: Sanity rolls, losses, rests and the madness track. */
#include "rules/sanity/sanity.h"

#define CARE_BONUS 4
#define DAYS_TO_STEP_BACK 2
#define SKILLED_CARE_MARGIN 5

typedef enum { ROLL_SUCCEEDED, ROLL_FAILED, ROLL_FUMBLED } Outcome;

static int judge(int face, gconstpointer target) {
  if (face == 20)
    return ROLL_FUMBLED;
  return face <= *(const int *)target ? ROLL_SUCCEEDED : ROLL_FAILED;
}

static DsPhrase *describe_target(const DsPlay *play, int care) {
  const SanityArgs *args = play->args;
  DsTally sum = {.terms = ds_phrase_group(
                     DS_PHRASE_LIST, DS_PHRASE("Sanity {1}", ds_number(sanity_of(play)->sanity)))};
  ds_tally_add(&sum, args->modifier, N_("modifier"));
  ds_tally_add(&sum, -2 * args->madder, N_("madder company"));
  ds_tally_add(&sum, care, N_("healer"));
  return sum.terms;
}

static void fill_preview(const DsPlay *play, int target, int care) {
  DsPreview *preview = play->preview;
  g_autoptr(DsPhrase) terms = describe_target(play, care);
  preview->test = DS_PHRASE("Sanity roll: {1} or less on a d20", ds_number(target));
  g_ptr_array_extend_and_steal(preview->terms, g_steal_pointer(&terms->parts));
}

static Outcome roll_sanity(DsPlay *play, int care, gboolean reported) {
  const SanityArgs *args = play->args;
  const int target = sanity_of(play)->sanity + args->modifier - 2 * args->madder + care;
  if (play->preview && !play->preview->test)
    fill_preview(play, target, care);

  const gboolean exact_face = reported && play->watch && play->watch->test_total;
  g_autoptr(DsPhrase) title = DS_WORDS(play, "Sanity roll");
  const DsThrow what = {20, .decide = exact_face ? NULL : judge, .data = &target};
  const int face = ds_play_throw(play, &what, title).kept;
  const Outcome outcome = judge(face, &target);
  DS_SAY(play, "Sanity roll: {1}, needing {2} or less ({3}). {4}",
         ds_phrase_group(DS_PHRASE_STRONG, ds_number(face)), ds_number(target),
         describe_target(play, care), ds_verdict_phrase(outcome == ROLL_SUCCEEDED));
  if (reported)
    play->test = (DsTestReport){DS_VALUE(face), DS_VALUE(outcome == ROLL_SUCCEEDED)};
  return outcome;
}

static void gain_for_fumble(DsPlay *play, Outcome outcome) {
  if (outcome == ROLL_FUMBLED)
    sanity_gain_derangement(play, N_("A natural 20 brings a derangement: {1}."));
}

static void derange_for_rounds(DsPlay *play) {
  Sanity *sheet = sanity_of(play);
  const int rounds = ds_play_roll(play, 6, NULL, NULL, DS_WORDS(play, "Rounds deranged"));
  sheet->deranged_rounds = ds_capped(sheet->deranged_rounds + rounds);
}

static void lose_sanity(DsPlay *play, gint64 loss) {
  Sanity *sheet = sanity_of(play);
  if (loss < 1)
    return;
  const int before = sheet->sanity, half = sanity_maximum(sheet) / 2;
  sheet->clear_sighted = FALSE;
  ds_play_change(play, N_("Sanity"), &sheet->sanity, MAX(0, before - loss));
  if (before > half && sheet->sanity <= half) {
    sanity_gain_derangement(play, N_("Falling to half brings a derangement: {1}."));
    derange_for_rounds(play);
  }
  if (before > 0 && sheet->sanity == 0) {
    sanity_gain_derangement(play, N_("Falling to 0 brings a derangement: {1}."));
    derange_for_rounds(play);
  }
}

static void move_to(DsPlay *play, int step) {
  Sanity *sheet = sanity_of(play);
  DS_SAY(play, "Madness track: {1} → {2}.", ds_term(sanity_steps[sheet->track].label),
         ds_phrase_group(DS_PHRASE_STRONG, ds_term(sanity_steps[step].label)));
  if (step > sheet->track)
    DS_TELL(play, ds_term(sanity_steps[step].hint));
  sheet->track = step;
  sheet->streak = 0;
  if (step == HEALTHY)
    sheet->fright = UNAFRAID;
}

static void move_down(DsPlay *play, int steps) {
  const Sanity *sheet = sanity_of(play);
  move_to(play, MIN(sheet->track + steps, DEAD));
  if (sheet->track == BEFUDDLED)
    derange_for_rounds(play);
  play->state->dead = sheet->track == DEAD;
}

static void slip_for_loss(DsPlay *play, gint64 loss) {
  const Sanity *sheet = sanity_of(play);
  if (sheet->track_rule == TRACK_ON_LOSS && sheet->track > HEALTHY && loss >= 1)
    move_down(play, 1);
}

void sanity_check(DsPlay *play) {
  const SanityArgs *args = play->args;
  const Outcome outcome = roll_sanity(play, 0, TRUE);
  if (outcome == ROLL_SUCCEEDED && args->on_success == LOSE_NONE)
    return;

  const gint64 loss = ds_play_dice(play, 0, 2 * MAX_SANITY, DS_WORDS(play, "Sanity at stake"));
  if (outcome == ROLL_SUCCEEDED) {
    DS_SAY(play, "Half of it is lost: {1}.", ds_number(MAX(0, loss / 2)));
    lose_sanity(play, loss / 2);
    slip_for_loss(play, loss / 2);
    return;
  }
  lose_sanity(play, loss);
  gain_for_fumble(play, outcome);
  move_down(play, args->steps);
}

void sanity_reality_check(DsPlay *play) {
  const Outcome outcome = roll_sanity(play, 0, TRUE);
  if (outcome == ROLL_SUCCEEDED) {
    sanity_of(play)->clear_sighted = TRUE;
    DS_SAY(play, "Clear-sighted: the GM describes what is really there.");
    return;
  }
  lose_sanity(play, 1);
  gain_for_fumble(play, outcome);
  if (sanity_of(play)->track > HEALTHY)
    derange_for_rounds(play);
  slip_for_loss(play, 1);
}

static gboolean has_healer(const DsPlay *play) {
  return ((const DsArgs *)play->args)->healer != DS_ABSENT;
}

gboolean sanity_healer_succeeds(DsPlay *play) {
  return ds_healer_check(play, sanity_medicine_dc(sanity_of(play)),
                         DS_WORDS(play, "Healer's Medicine check"));
}

static void rest_while_mad(DsPlay *play) {
  Sanity *sheet = sanity_of(play);
  const int care = has_healer(play) && sanity_healer_succeeds(play) ? CARE_BONUS : 0;
  const Outcome outcome = roll_sanity(play, care, FALSE);
  if (outcome != ROLL_SUCCEEDED) {
    gain_for_fumble(play, outcome);
    move_down(play, 1);
  } else if (++sheet->streak == DAYS_TO_STEP_BACK) {
    move_to(play, sheet->track - 1);
  } else {
    DS_SAY(play, "A good day. Another in a row is a step back toward health.");
  }
}

static int decide_care(int face, gconstpointer needed) {
  const int margin = face - *(const int *)needed;
  return (margin >= 0) + (margin >= SKILLED_CARE_MARGIN);
}

static void rest_while_sane(DsPlay *play) {
  Sanity *sheet = sanity_of(play);
  if (sheet->sanity == sanity_maximum(sheet))
    return;
  int restored = 1;
  if (has_healer(play)) {
    const int dc = sanity_medicine_dc(sheet);
    const int margin =
        ds_healer_total(play, dc, decide_care, DS_WORDS(play, "Healer's Medicine check")) - dc;
    restored += margin >= 0;
    if (margin >= SKILLED_CARE_MARGIN)
      restored += MAX(0, ((const SanityArgs *)play->args)->healer_int);
  }
  ds_play_change(play, N_("Sanity"), &sheet->sanity,
                 MIN(sheet->sanity + restored, sanity_maximum(sheet)));
}

void sanity_long_rest(DsPlay *play) {
  sanity_of(play)->soothed = FALSE;
  ds_rest_benefits(play);
  if (sanity_of(play)->track > HEALTHY)
    rest_while_mad(play);
  else
    rest_while_sane(play);
}

void sanity_learn(DsPlay *play) {
  Sanity *sheet = sanity_of(play);
  const int maximum = sanity_maximum(sheet);
  ds_play_change(play, N_("Eldritch Lore"), &sheet->lore,
                 MIN(sheet->lore + ((const SanityArgs *)play->args)->ranks, MAX_LORE));
  sanity_follow_maximum(sheet, maximum);
  if (sanity_maximum(sheet) != maximum)
    DS_SAY(play, "Maximum sanity {1} → {2}. Sanity is {3}.", ds_number(maximum),
           ds_number(sanity_maximum(sheet)), ds_number(sheet->sanity));
}

static void require_step(DsPlay *play, Step step) {
  if (sanity_of(play)->track < (int)step)
    DS_REFUSE(play, "This applies only at {1} or worse on the madness track.",
              ds_term(sanity_steps[step].label));
}

void sanity_require_weakened(DsPlay *play) {
  require_step(play, WEAKENED);
}

void sanity_lose_control(DsPlay *play) {
  Sanity *sheet = sanity_of(play);
  sheet->control_lost_rounds =
      sheet->track == WEAKENED
          ? 1
          : ds_play_roll(play, 6, NULL, NULL, DS_WORDS(play, "Rounds out of control"));
  DS_SAY(play, "The GM runs the character for {1}.",
         ds_duration(sheet->control_lost_rounds * DS_ROUND));
}

void sanity_require_disassociated(DsPlay *play) {
  require_step(play, DISASSOCIATED);
}

void sanity_accept_aid(DsPlay *play) {
  ds_save_to_accept_aid(play, (DsTest){DS_ON_SAVES, DS_WIS, sanity_medicine_dc(sanity_of(play))});
}

void sanity_see_through(DsPlay *play) {
  if (sanity_healer_succeeds(play))
    DS_SAY(play, "One delusion is exposed: the GM says what is really there.");
}
