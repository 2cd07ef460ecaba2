/* What goes into a test: its modifiers, advantage and disadvantage, each by its cause. */
#include "rules/base/test.h"

#define PASSIVE_BASE 10
#define PASSIVE_HINDRANCE (-5)

static DsPhrase *term(int amount, DsPhrase *cause) {
  return DS_PHRASE("{1} {2}", ds_signed(amount), cause);
}

void ds_tally_add(DsTally *tally, int amount, const char *cause) {
  tally->modifier += amount;
  if (tally->terms && amount)
    ds_phrase_add(tally->terms, term(amount, ds_term(cause)));
}

static void note_cause(DsPhrase *list, const DsActive *active) {
  if (list)
    ds_phrase_add(list, ds_active_cause(active));
}

void ds_tally_help(DsTally *tally, const char *cause) {
  tally->advantage = TRUE;
  note_cause(tally->helps, &(DsActive){.cause = cause});
}

void ds_tally_hinder(DsTally *tally, const char *cause) {
  tally->disadvantage = TRUE;
  note_cause(tally->hinders, &(DsActive){.cause = cause});
}

void ds_tally_force(DsTally *tally, DsForced forced, const char *cause) {
  tally->forced = forced;
  note_cause(tally->forced_by, &(DsActive){.cause = cause});
}

static gboolean touches(const DsEffect *effect, const DsTest *test) {
  return effect->tests & test->kind &&
         (!effect->abilities || effect->abilities & DS_ABILITY_BIT(test->ability)) &&
         (!effect->perception_only || test->is_perception) &&
         (test->tags & effect->needs) == effect->needs && !(test->tags & effect->unless);
}

static void apply_effect(DsTally *tally, const DsActive *active) {
  switch (active->effect->kind) {
  case DS_EFFECT_ADVANTAGE:
    tally->advantage = TRUE;
    note_cause(tally->helps, active);
    break;
  case DS_EFFECT_DISADVANTAGE:
    tally->disadvantage = TRUE;
    note_cause(tally->hinders, active);
    break;
  case DS_EFFECT_FAIL:
    tally->forced = DS_FORCED_FAILURE;
    note_cause(tally->forced_by, active);
    break;
  case DS_EFFECT_BONUS:
    tally->modifier += active->amount;
    if (tally->terms)
      ds_phrase_add(tally->terms, term(active->amount, ds_active_cause(active)));
    break;
  case DS_EFFECT_SWAP_ENDS:
    tally->swap_ends = TRUE;
    break;
  default:
    break;
  }
}

void ds_tally_up(DsTally *tally, const DsState *state, const DsTest *test, gboolean in_words) {
  DsEffects effects;
  ds_effects_list(state, &effects);
  *tally = (DsTally){.effects = &effects, .naturals_decide = test->kind == DS_ON_ATTACKS};
  if (in_words) {
    tally->terms = ds_phrase_group(DS_PHRASE_LIST, NULL);
    tally->helps = ds_phrase_group(DS_PHRASE_LIST, NULL);
    tally->hinders = ds_phrase_group(DS_PHRASE_LIST, NULL);
    tally->forced_by = ds_phrase_group(DS_PHRASE_LIST, NULL);
  }

  DS_EACH_PART(state->system, tally, state, test, tally);
  tally->effects = NULL;
  ds_tally_add(tally, test->bonus, test->bonus_cause);
  if (test->advantage)
    ds_tally_help(tally, test->advantage);
  if (test->disadvantage)
    ds_tally_hinder(tally, test->disadvantage);
  if (test->fails)
    ds_tally_force(tally, DS_FORCED_FAILURE, test->fails);
  for (int i = 0; i < effects.count; i++)
    if (touches(effects.active[i].effect, test))
      apply_effect(tally, &effects.active[i]);
}

void ds_tally_clear(DsTally *tally) {
  if (!tally->terms)
    return;
  ds_phrase_free(tally->terms);
  ds_phrase_free(tally->helps);
  ds_phrase_free(tally->hinders);
  ds_phrase_free(tally->forced_by);
}

DsKeep ds_tally_keep(const DsTally *tally) {
  if (tally->advantage == tally->disadvantage)
    return DS_KEEP_ONLY;
  return tally->advantage ? DS_KEEP_HIGHER : DS_KEEP_LOWER;
}

DsPhrase *ds_tally_manner(const DsTally *tally) {
  if (tally->forced == DS_FORCED_FAILURE)
    return DS_PHRASE("fails automatically ({1})", ds_phrase_copy(tally->forced_by));
  if (tally->forced == DS_FORCED_SUCCESS)
    return DS_PHRASE("succeeds automatically ({1})", ds_phrase_copy(tally->forced_by));
  if (tally->advantage && tally->disadvantage)
    return DS_PHRASE("advantage ({1}) and disadvantage ({2}) cancel", ds_phrase_copy(tally->helps),
                     ds_phrase_copy(tally->hinders));
  if (tally->advantage)
    return DS_PHRASE("with advantage ({1})", ds_phrase_copy(tally->helps));
  if (tally->disadvantage)
    return DS_PHRASE("with disadvantage ({1})", ds_phrase_copy(tally->hinders));
  return NULL;
}

static void make_passive(DsTally *tally) {
  ds_tally_add(tally, PASSIVE_BASE, N_("base"));
  if (tally->disadvantage)
    ds_tally_add(tally, PASSIVE_HINDRANCE, N_("disadvantage"));
}

int ds_test_modifier(const DsState *state, const DsTest *test, gboolean passive) {
  DsTally tally;
  ds_tally_up(&tally, state, test, FALSE);
  if (passive)
    make_passive(&tally);
  return tally.modifier;
}

DsPhrase *ds_test_explain(const DsState *state, const DsTest *test, gboolean passive,
                          const char *label) {
  DsTally tally;
  ds_tally_up(&tally, state, test, TRUE);
  if (passive)
    make_passive(&tally);
  DsPhrase *total = passive ? ds_number(tally.modifier) : ds_signed(tally.modifier);
  DsPhrase *words = DS_PHRASE("{1} {2}", ds_term(label), total);
  if (ds_phrase_n_parts(tally.terms))
    words = DS_PHRASE("{1} = {2}", words, ds_phrase_copy(tally.terms));
  DsPhrase *manner = ds_tally_manner(&tally);
  ds_tally_clear(&tally);
  return manner ? DS_PHRASE("{1}, {2}", words, manner) : words;
}
