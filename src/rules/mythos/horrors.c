/* M12–M16 and M19: the things that bring dread and insanity. */
#include "rules/mythos/mythos.h"

#define LEVELS_OF_FEAR 3

const DsChoice mythos_severities[] = {
    {"minor", N_("Minor"), N_("Such as: the kindly host is not human.")},
    {"moderate", N_("Moderate"), N_("Such as: reading a blasphemous book.")},
    {"major", N_("Major"), N_("Such as: your own deed has doomed a town.")},
    {0},
};

const Severity mythos_severity_rules[] = {
    {1, 10, DS_HOUR},
    {2, 15, UNTIL_LONG_REST},
    {3, 20, 10 * DS_DAY},
};

static Horror horror_of(const DsPlay *play, int levels) {
  const MythosArgs *args = play->args;
  if (args->monster)
    levels = args->base.cr / 4;
  return (Horror){
      MAX(levels, 1),         ds_d20_source_dc(play, USUAL_DC), args->base.duration,
      .source = args->source, .creature = args->creature,       .insanity = args->insanity};
}

static gboolean check_monster(DsPlay *play) {
  const MythosArgs *args = play->args;
  if (args->monster && args->base.cr == DS_ABSENT)
    DS_REFUSE(play, "A monster's own power needs its challenge rating.");
  return !play->refused;
}

static DsTest chosen_save(const DsPlay *play, const Horror *horror) {
  return ds_d20_chosen_save(((const MythosArgs *)play->args)->save, horror->dc);
}

/* M12–M14, which immunity and resistance to fear bear on. TRUE if it got through. */
static gboolean frighten(DsPlay *play, const Horror *horror, DsTest save) {
  const Mythos *sheet = mythos_of(play);
  if (sheet->fear_resistant)
    save.advantage = N_("resistant to fear");
  if (!sheet->fear_immune && ds_test_roll(play, &save).success)
    return FALSE;
  mythos_gain_dread(play, horror);
  return !sheet->fear_immune;
}

void mythos_discovery(DsPlay *play) {
  const MythosArgs *args = play->args;
  const Severity *severity = &mythos_severity_rules[args->severity];
  Horror horror = horror_of(play, severity->levels);
  horror.dc = args->base.dc == DS_ABSENT ? severity->dc : args->base.dc;
  horror.duration = severity->duration;

  DsTest save = {DS_ON_SAVES, DS_OWN_ABILITY, horror.dc, .main = TRUE};
  if (args->danger || args->personal)
    save.disadvantage = args->danger ? N_("present danger") : N_("it is personal");
  frighten(play, &horror, save);
  if (args->personal && !play->state->dead)
    DS_SAY(play, "It struck at who they are: consider giving inspiration.");
}

void mythos_doom(DsPlay *play) {
  const Horror horror = horror_of(play, ((const DsArgs *)play->args)->levels);
  frighten(play, &horror, chosen_save(play, &horror));
}

void mythos_fear(DsPlay *play) {
  if (!check_monster(play))
    return;
  Horror horror = horror_of(play, LEVELS_OF_FEAR);
  horror.magical_fear = TRUE;
  frighten(play, &horror, chosen_save(play, &horror));
}

/* TRUE if the spell took hold and the character lives. */
static gboolean bespell(DsPlay *play, Horror *horror) {
  if (!check_monster(play))
    return FALSE;
  *horror = horror_of(play, ((const MythosArgs *)play->args)->spell_level / 2);
  DsTest save = chosen_save(play, horror);
  if (ds_test_roll(play, &save).success)
    return FALSE;
  mythos_gain_dread(play, horror);
  return !play->state->dead;
}

void mythos_confusion(DsPlay *play) {
  Horror horror;
  if (bespell(play, &horror) &&
      ds_play_percent(play, horror.dc, DS_WORDS(play, "Lasting insanity")))
    mythos_gain_insanity(play, horror.insanity, horror.dc);
}

void mythos_insanity_spell(DsPlay *play) {
  Horror horror;
  if (bespell(play, &horror))
    mythos_gain_insanity(play, horror.insanity, horror.dc);
}

void mythos_afflict(DsPlay *play) {
  mythos_gain_insanity(play, ((const MythosArgs *)play->args)->insanity,
                       ds_d20_source_dc(play, USUAL_DC));
}

void mythos_trauma(DsPlay *play) {
  const MythosArgs *args = play->args;
  const DsAbility ability = DS_INT + args->base.ability;
  int *score = &((DsD20 *)play->state)->scores[ability];
  ds_play_change(play, DS_ABILITIES[ability].label, score, MAX(0, *score - args->base.amount));

  DsTest save = {DS_ON_SAVES, DS_OWN_ABILITY, 10 + args->base.amount, .main = TRUE,
                 .purpose = N_("{1} to keep sane")};
  if (*score <= 1)
    save.fails = N_("the score is 1 or less");
  if (!ds_test_roll(play, &save).success)
    mythos_gain_insanity(play, args->insanity, ds_capped(save.dc));
}
