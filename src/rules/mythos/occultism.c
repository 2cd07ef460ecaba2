/* M1–M5. */
#include "rules/mythos/mythos.h"

#define DAYS_TO_FORGET 7

const DsChoice mythos_tiers[] = {
    {"ignorant", N_("Ignorant")},
    {"aware", N_("Aware")},
    {"paranoia", N_("Paranoia")},
    {"dread", N_("Dread")},
    {"mania", N_("Mania")},
    {"revelation", N_("Revelation")},
    {0},
};

const TierRule mythos_tier_rules[] = {
    [IGNORANT] = {0},
    [AWARE] = {1,
               {N_("Disadvantage on saves to shake off being charmed or frightened"),
                DS_EFFECT_DISADVANTAGE, DS_ON_SAVES, .needs = DS_TAG(TAG_SHAKE_OFF)}},
    [TIER_PARANOIA] = {5,
                       {N_("Checks and saves against illusions fail"), DS_EFFECT_FAIL,
                        DS_ON_CHECKS | DS_ON_SAVES, .needs = DS_TAG(TAG_ILLUSION)}},
    [TIER_DREAD] = {10,
                    {N_("Psychic damage is doubled"), DS_EFFECT_DOUBLE,
                     .stat = DS_STAT_PSYCHIC_DAMAGE}},
    [MANIA] = {15,
               {N_("A natural 20 counts as 1, and a 1 as 20"), DS_EFFECT_SWAP_ENDS,
                DS_ON_ALL_TESTS}},
    [REVELATION] = {MAX_OCCULTISM, {N_("Occultism cannot fall, short of a wish")}},
};

Tier mythos_tier(const Mythos *sheet) {
  Tier tier = REVELATION;
  while (sheet->occultism < mythos_tier_rules[tier].from)
    tier--;
  return tier;
}

int mythos_occultism_modifier(const Mythos *sheet) {
  return sheet->modifier_rule == MODIFIER_HALF_SCORE ? sheet->occultism / 2
                                                     : ds_modifier(sheet->occultism);
}

void mythos_tally(const DsState *state, const DsTest *test, DsTally *tally) {
  const Mythos *sheet = (const Mythos *)state;
  if (test->ability != DS_OWN_ABILITY)
    return;
  tally->ability_label = N_("Occultism");
  ds_tally_add(tally, mythos_occultism_modifier(sheet), tally->ability_label);
  if (test->kind == DS_ON_SAVES && sheet->occultism_save)
    ds_tally_training(state, tally, DS_TRAINED);
}

static void set_occultism(DsPlay *play, int score) {
  Mythos *sheet = mythos_of(play);
  const Tier before = mythos_tier(sheet);
  ds_play_change(play, N_("Occultism"), &sheet->occultism, score);
  const Tier tier = mythos_tier(sheet);
  if (tier != before)
    DS_SAY(play, "{1}: {2}.", ds_term(mythos_tiers[tier].label),
           ds_term(mythos_tier_rules[tier].effect.text));
}

void mythos_require_learn(DsPlay *play) {
  if (mythos_of(play)->occultism == MAX_OCCULTISM)
    DS_REFUSE(play, "Occultism is at 20: there is nothing more to learn.");
}

void mythos_learn(DsPlay *play) {
  const MythosArgs *args = play->args;
  set_occultism(play, MIN(mythos_of(play)->occultism + args->points, MAX_OCCULTISM));
  if (mythos_of(play)->occultism < MAX_OCCULTISM)
    return;
  Insanity *insanity = mythos_gain_insanity(play, args->insanity, USUAL_DC);
  if (insanity) {
    insanity->permanent = TRUE;
    insanity->degree = MAX(insanity->degree, INSANE_BUT_ALERT);
    DS_SAY(play, "It is permanent.");
  }
}

void mythos_require_forget(DsPlay *play) {
  const int score = mythos_of(play)->occultism;
  if (score == MAX_OCCULTISM)
    DS_REFUSE(play, "Revelation cannot be forgotten: only a wish cures it.");
  else if (score <= 1)
    DS_REFUSE(play, "Forgetting cannot take Occultism below 1.");
}

int mythos_forget_stages(gconstpointer args) {
  return DAYS_TO_FORGET + 1;
}

void mythos_forget(DsPlay *play) {
  const Mythos *sheet = mythos_of(play);
  if (play->stage == 0)
    DS_SAY(play, "Time passes: {1}.", ds_duration(DAYS_TO_FORGET * DS_DAY));
  if (play->stage < DAYS_TO_FORGET) {
    ds_pass_day(play);
    return;
  }
  ds_play_head(play, NULL);
  if (!ds_save(play, DS_WIS, 10 + mythos_occultism_modifier(sheet), N_("{1} to forget")))
    return;
  const int lost = ds_play_roll(play, 4, NULL, NULL, DS_WORDS(play, "Occultism forgotten"));
  set_occultism(play, MAX(1, sheet->occultism - lost));
}

void mythos_require_wish(DsPlay *play) {
  if (mythos_of(play)->occultism < MAX_OCCULTISM)
    DS_REFUSE(play, "A wish cures only Revelation, at Occultism 20.");
}

void mythos_wish(DsPlay *play) {
  const Mythos *sheet = mythos_of(play);
  set_occultism(play, MAX_OCCULTISM - 1);
  for (int i = sheet->n_insanities - 1; i >= 0; i--)
    if (sheet->insanities[i].permanent)
      mythos_cure(play, &sheet->insanities[i]);
}
