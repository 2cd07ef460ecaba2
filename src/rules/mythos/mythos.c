/* The system's descriptor, and how time and rests pass in it (M29). */
#include "rules/mythos/mythos.h"

static void settle(DsState *state) {
  mythos_settle_dread((Mythos *)state);
  mythos_settle_insanities((Mythos *)state);
}

static void edited(DsState *state, const DsState *before) {
  mythos_dread_edited((Mythos *)state, (const Mythos *)before);
}

static void elapse(DsPlay *play, gint64 seconds) {
  Mythos *sheet = mythos_of(play);
  mythos_dread_elapses(play, seconds);
  if (sheet->suppression && sheet->suppression <= seconds)
    DS_SAY(play, "The suppression ends.");
  sheet->suppression = MAX(0, sheet->suppression - seconds);
  for (Insanity *it = sheet->insanities; it < sheet->insanities + sheet->n_insanities; it++)
    it->recovery = MAX(0, it->recovery - seconds);
}

static void short_rest(DsPlay *play) {
  mythos_dread_rests(play, FALSE);
}

static void long_rest(DsPlay *play) {
  ds_rest_benefits(play);
  mythos_dread_rests(play, TRUE);
  mythos_wake_with_insanities(play);
}

static double peril(const DsState *state) {
  const Mythos *sheet = (const Mythos *)state;
  double left = 1 - 0.95 * sheet->dread / FAINT;
  for (int i = 0; i < sheet->n_insanities; i++)
    left *= sheet->insanities[i].degree == STARK_RAVING ? 0.3 : 0.8;
  return 1 - left;
}

static gboolean gained_insanity(const DsState *before, const DsState *after) {
  const Mythos *sheet = (const Mythos *)after;
  for (int i = 0; i < sheet->n_insanities; i++)
    if (!mythos_find_id((const Mythos *)before, sheet->insanities[i].id))
      return TRUE;
  return FALSE;
}

static gboolean lost_insanity(const DsState *before, const DsState *after) {
  return gained_insanity(after, before);
}

static gboolean fainted(const DsState *before, const DsState *after) {
  return ((const Mythos *)before)->dread < FAINT && ((const Mythos *)after)->dread == FAINT;
}

static const DsPart part = {
    .facts = mythos_facts,
    .lists = (const DsList *const[]){&mythos_insanities, &mythos_sources, &mythos_shares,
                                     &mythos_personality_names, NULL},
    .actions = mythos_actions,
    .extra_params = mythos_extra_params,
    .effects = mythos_effects,
    .settle = settle,
    .edited = edited,
    .tally = mythos_tally,
    .elapse = elapse,
    .short_rest = short_rest,
    .day_passed = mythos_make_due_saves,
    .due = mythos_due,
    .reference = mythos_reference,
};

const DsSystem ds_mythos = {
    .id = "mythos",
    .label = N_("Occultism, Dread & Insanity"),
    .pitch = N_(
        "Dread climbs through seven levels and leaves lasting insanities, while forbidden knowledge steadies you at a price."),
    .base = DS_BASE_FIFTH,
    .abilities = ds_d20_abilities,
    .parts = (const DsPart *const[]){DS_FIFTH_PARTS, &part, NULL},
    .own = &part,
    .state_size = sizeof(Mythos),
    .head_size = offsetof(Mythos, insanities),
    .long_rest = long_rest,
    .tracker = "dread",
    .afflictions_label = N_("Insanities"),
    .risks = (const DsRisk[]){{"insanity", N_("new insanity"), gained_insanity},
                              {"faint", N_("fainting"), fainted},
                              {"cure", N_("a cure"), lost_insanity},
                              {0}},
    .ladders = mythos_ladders,
    .afflictions = mythos_afflictions,
    .peril = peril,
};
