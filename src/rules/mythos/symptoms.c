/* M24–M29: what insanities do from day to day, and in a fight. */
#include "rules/mythos/mythos.h"

static gboolean resists(DsPlay *play, const Insanity *insanity, DsAbility ability) {
  DsTest save = mythos_save_against(play, insanity, ability, N_("{1} to resist {2}"));
  return ds_test_roll(play, &save).success;
}

DsPhrase *mythos_describe_personality(const Mythos *sheet, int number) {
  g_autofree char *key = g_strdup_printf("%d", number);
  const int index = ds_list_find(&mythos_personality_names, (const DsState *)sheet, ds_name(key));
  if (index >= 0)
    return ds_text(sheet->personality_names[index].name->text);
  return number ? DS_PHRASE("Personality {1}", ds_number(number)) : DS_PHRASE("The true self");
}

void mythos_fragment(DsPlay *play) {
  Mythos *sheet = mythos_of(play);
  const Insanity *fragmentation = mythos_find_kind(sheet, FRAGMENTATION);
  if (!fragmentation || resists(play, fragmentation, DS_WIS))
    return;
  const int others = mythos_personalities(sheet);
  const int place =
      others == 1 ? 1 : ds_play_roll(play, others, NULL, NULL, DS_WORDS(play, "Who takes over"));
  sheet->personality = place <= sheet->personality ? place - 1 : place;
  DS_SAY(play, "{1} takes over.", mythos_describe_personality(sheet, sheet->personality));
}

/* Sets a state, with one line for falling into it and another for coming out. */
static void set_state(DsPlay *play, gboolean *state, gboolean on, const char *begins,
                      const char *ends) {
  if (on || *state)
    DS_TELL(play, ds_term(on ? begins : ends));
  *state = on;
}

void mythos_wake_with_insanities(DsPlay *play) {
  Mythos *sheet = mythos_of(play);
  for (const Insanity *it = sheet->insanities; it < sheet->insanities + sheet->n_insanities; it++) {
    if (it->kind == DELUSION)
      set_state(play, &sheet->deluded, !resists(play, it, DS_WIS),
                N_("Deluded today: the GM picks how."), N_("The delusion lifts for today."));
    else if (it->kind == HATRED)
      set_state(play, &sheet->hateful, !resists(play, it, DS_CHA),
                N_("Hateful today: chaotic evil, and plotting against all."),
                N_("The hatred sleeps for today."));
    else if (it->kind == FRAGMENTATION)
      mythos_fragment(play);
  }
}

void mythos_require_phobia(DsPlay *play) {
  if (!mythos_find_kind(mythos_of(play), PHOBIA))
    DS_REFUSE(play, "The character has no phobia.");
}

static void feel_phobia(DsPlay *play, const Insanity *phobia, int levels) {
  mythos_gain_dread(play, &(Horror){levels, phobia->dc, UNTIL_REST});
}

void mythos_glimpse(DsPlay *play) {
  const Insanity *phobia = mythos_named(play);
  if (phobia && phobia->kind == PHOBIA)
    feel_phobia(play, phobia, 1);
  else
    DS_REFUSE(play, "Only a phobia's subject can be glimpsed.");
}

void mythos_require_fixation(DsPlay *play) {
  if (!mythos_find_kind(mythos_of(play), PHOBIA) && !mythos_find_kind(mythos_of(play), OBSESSION))
    DS_REFUSE(play, "The character has no phobia or obsession.");
}

static gboolean withstands(DsPlay *play, const Insanity *insanity, const char *advantage) {
  DsTest save = mythos_save_against(play, insanity, DS_WIS, N_("{1} to resist {2}"));
  save.main = TRUE;
  save.advantage = advantage;
  return ds_test_roll(play, &save).success;
}

static void confront_phobia(DsPlay *play, const Insanity *phobia) {
  const Mythos *sheet = mythos_of(play);
  if (sheet->fear_immune || !((const MythosArgs *)play->args)->seen)
    feel_phobia(play, phobia, 1);
  if (!sheet->fear_immune && !play->state->dead &&
      !withstands(play, phobia, sheet->fear_resistant ? N_("resistant to fear") : NULL))
    feel_phobia(play, phobia, 2);
}

void mythos_confront(DsPlay *play) {
  const Insanity *insanity = mythos_named(play);
  if (!insanity || (insanity->kind != PHOBIA && insanity->kind != OBSESSION)) {
    DS_REFUSE(play, "Only a phobia or an obsession can be confronted.");
  } else if (insanity->kind == PHOBIA) {
    confront_phobia(play, insanity);
  } else if (!withstands(play, insanity, NULL)) {
    mythos_of(play)->enthralled = insanity->id;
    DS_SAY(play, "Enthralled: you can only attend to it, and avoid harm.");
  }
}

void mythos_require_paranoia(DsPlay *play) {
  if (!mythos_find_kind(mythos_of(play), PARANOIA))
    DS_REFUSE(play, "Only a character with paranoia needs a save to accept aid.");
}

void mythos_accept_aid(DsPlay *play) {
  const Insanity *paranoia = mythos_find_kind(mythos_of(play), PARANOIA);
  ds_save_to_accept_aid(play, mythos_save_against(play, paranoia, DS_WIS, N_("{1} to resist {2}")));
}

void mythos_require_overwhelmed(DsPlay *play) {
  if (!mythos_of(play)->overwhelmed)
    DS_REFUSE(play, "The character is not overwhelmed by hallucinations.");
}

static void overwhelm(DsPlay *play, gboolean on) {
  set_state(play, &mythos_of(play)->overwhelmed, on, N_("Overwhelmed: disadvantage on attacks."),
            N_("No longer overwhelmed."));
}

static void lose_control(DsPlay *play, gboolean on) {
  set_state(play, &mythos_of(play)->out_of_control, on,
            N_("Out of control: the GM directs this turn."), N_("Back in control."));
}

void mythos_counsel(DsPlay *play) {
  if (ds_healer_check(play, mythos_find_kind(mythos_of(play), HALLUCINATIONS)->dc,
                      DS_WORDS(play, "Healer's Insight or Medicine check")))
    overwhelm(play, FALSE);
}

void mythos_start_combat(DsPlay *play) {
  Mythos *sheet = mythos_of(play);
  const Insanity *hallucinations = mythos_find_kind(sheet, HALLUCINATIONS);
  sheet->in_combat = TRUE;
  DS_SAY(play, "The fight begins.");
  if (hallucinations && !sheet->suppression && !resists(play, hallucinations, DS_WIS) &&
      mythos_is_conscious(sheet))
    overwhelm(play, TRUE);
}

void mythos_end_combat(DsPlay *play) {
  mythos_of(play)->in_combat = FALSE;
  DS_SAY(play, "The fight is over.");
  overwhelm(play, FALSE);
  lose_control(play, FALSE);
}

void mythos_start_turn(DsPlay *play) {
  Mythos *sheet = mythos_of(play);
  if (sheet->dread >= STAGGERED &&
      ds_save(play, DS_OWN_ABILITY, sheet->dread_dc, N_("{1} to shake off dread")))
    mythos_lower_dread(play, 1);

  for (const Insanity *it = sheet->insanities; it < sheet->insanities + sheet->n_insanities; it++) {
    if (it->kind == ERRATIC && sheet->in_combat && !sheet->suppression) {
      lose_control(play, !resists(play, it, DS_WIS));
    } else if (it->id == sheet->enthralled && resists(play, it, DS_WIS)) {
      sheet->enthralled = NULL;
      DS_SAY(play, "The obsession lets go.");
    }
  }
}

void mythos_end_turn(DsPlay *play) {
  const Mythos *sheet = mythos_of(play);
  if (sheet->overwhelmed && resists(play, mythos_find_kind(sheet, HALLUCINATIONS), DS_WIS))
    overwhelm(play, FALSE);
  lose_control(play, FALSE);
  ds_end_round(play);
}

void mythos_suppress(DsPlay *play) {
  Mythos *sheet = mythos_of(play);
  sheet->suppression = MAX(sheet->suppression, ((const DsArgs *)play->args)->duration);
  DS_SAY(play, "Erratic behavior and hallucinations are suppressed for {1}.",
         ds_duration(sheet->suppression));
  overwhelm(play, FALSE);
  lose_control(play, FALSE);
}
