/* The system's descriptor and its facts. */
#include "rules/sanity/sanity.h"

void sanity_follow_maximum(Sanity *sheet, int old_maximum) {
  const int maximum = sanity_maximum(sheet);
  if (maximum != old_maximum)
    sheet->sanity = sheet->sanity == old_maximum ? maximum : MIN(sheet->sanity, maximum);
}

static void edited(DsState *state, const DsState *before) {
  sanity_follow_maximum((Sanity *)state, sanity_maximum((const Sanity *)before));
}

static gint64 limit_sanity(const DsState *state) {
  return sanity_maximum((const Sanity *)state);
}

static gint64 limit_showing(const DsState *state) {
  return MAX(1, ((const Sanity *)state)->n_derangements);
}

static void settle(DsState *state) {
  Sanity *sheet = (Sanity *)state;
  sheet->sanity = MIN(sheet->sanity, sanity_maximum(sheet));
  if (sheet->showing > limit_showing(state))
    sheet->showing = 1;
}

static void count_down(DsPlay *play, int *rounds, gint64 seconds, const char *ending) {
  const int left = ds_rounds_after(*rounds, seconds);
  if (*rounds && !left)
    DS_TELL(play, ds_term(ending));
  *rounds = left;
}

static void elapse(DsPlay *play, gint64 seconds) {
  Sanity *sheet = (Sanity *)play->state;
  count_down(play, &sheet->deranged_rounds, seconds, N_("The fit of derangement passes."));
  count_down(play, &sheet->control_lost_rounds, seconds, N_("Back in control."));
}

static void short_rest(DsPlay *play) {
  ((Sanity *)play->state)->soothed = FALSE;
}

static double peril(const DsState *state) {
  const Sanity *sheet = (const Sanity *)state;
  const double lost = 1 - (double)sheet->sanity / MAX(1, sanity_maximum(sheet));
  return 1 - (1 - (double)sheet->track / DEAD) * (1 - 0.6 * lost);
}

static gboolean gained_derangement(const DsState *before, const DsState *after) {
  return ((const Sanity *)after)->n_derangements > ((const Sanity *)before)->n_derangements;
}

static gboolean is_madder(const DsState *state, const DsState *other) {
  return ((const Sanity *)other)->track > ((const Sanity *)state)->track;
}

static DsValue derive_maximum(const DsState *state, const DsField *field) {
  return DS_VALUE(limit_sanity(state));
}

static DsPhrase *explain_maximum(const DsState *state, const DsField *field) {
  const Sanity *sheet = (const Sanity *)state;
  return DS_PHRASE("Maximum sanity {1} = the lower of Wisdom {2} and 20 − Eldritch Lore {3}",
                   ds_number(sanity_maximum(sheet)), ds_number(sheet->classic.d20.scores[DS_WIS]),
                   ds_number(sheet->lore));
}

static DsValue derive_medicine_dc(const DsState *state, const DsField *field) {
  return DS_VALUE(sanity_medicine_dc((const Sanity *)state));
}

static DsPhrase *explain_medicine_dc(const DsState *state, const DsField *field) {
  const Sanity *sheet = (const Sanity *)state;
  return DS_PHRASE("Medicine DC {1} = 25 + level {2} − sanity {3}",
                   ds_number(sanity_medicine_dc(sheet)), ds_number(sheet->classic.d20.level),
                   ds_number(sheet->sanity));
}

static DsValue derive_deranged(const DsState *state, const DsField *field) {
  return DS_VALUE(sanity_is_deranged((const Sanity *)state));
}

static DsValue derive_from_effects(const DsState *state, const DsField *field) {
  return DS_VALUE(ds_stat(state, field->detail, 0));
}

const DsChoice sanity_frights[] = {
    {"calm", N_("Calm")}, {"shaken", N_("Shaken")}, {"panicked", N_("Panicked")}, {0}};

static const DsChoice track_rules[] = {
    {"failure", N_("On a failed sanity check")},
    {"loss", N_("Also on any loss while mad")},
    {0},
};

#define AT(member) .offset = offsetof(Sanity, member)

static const DsField facts[] = {
    {"sanity", N_("Sanity"), DS_NUMBER(0, MAX_SANITY, 10), AT(sanity), .limit = limit_sanity},
    {"max-sanity", N_("Maximum sanity"), DS_DERIVED(derive_maximum), .explain = explain_maximum},
    {"lore", N_("Eldritch Lore"), DS_NUMBER(0, MAX_LORE, 0), AT(lore)},
    {"track", N_("Madness track"), DS_NUMBER(0, DEAD, 0), AT(track)},
    {"streak", N_("Good days in a row"), DS_NUMBER(0, 1, 0), AT(streak)},
    {"medicine-dc", N_("Medicine DC"), DS_DERIVED(derive_medicine_dc),
     .explain = explain_medicine_dc},
    {"derangements", N_("Derangements"), DS_DERIVED(ds_derive_stored), AT(n_derangements)},
    {"showing", N_("The derangement that shows"), DS_COUNT(1), AT(showing),
     .hint = N_("Its place in the list, while Weakened."), .limit = limit_showing},
    {"deranged", N_("Deranged"), DS_FLAG, .derive = derive_deranged},
    {"deranged.rounds", N_("Rounds deranged"), DS_AMOUNT(0), AT(deranged_rounds)},
    {"control-lost.rounds", N_("Rounds out of control"), DS_AMOUNT(0), AT(control_lost_rounds)},
    {"fright", N_("Fright"), DS_CHOICE(sanity_frights, UNAFRAID), AT(fright)},
    {"soothed", N_("Soothed"), DS_FLAG, AT(soothed)},
    {"clear-sighted", N_("Clear-sighted"), DS_FLAG, AT(clear_sighted)},
    {"now.spell-dc-modifier", N_("Spell DC modifier"), DS_DERIVED(derive_from_effects),
     .detail = DS_STAT_SPELL_DC, .flags = DS_FIELD_SIGNED},
    {"now.spell-levels-lost", N_("Spell levels lost"), DS_DERIVED(derive_from_effects),
     .detail = DS_STAT_SPELL_LEVELS_LOST},
    {"rule.track", N_("The madness track moves"), DS_CHOICE(track_rules, TRACK_ON_FAILURE),
     AT(track_rule), .flags = DS_FIELD_HOUSE_RULE},
    {0},
};

const DsList sanity_derangements = {
    "derangements",
    N_("Derangements"),
    NULL,
    (const DsField[]){
        {"derangement", N_("Derangement"), DS_NAME, .offset = offsetof(Derangement, name),
         .describe = sanity_describe_derangement, .suggest = sanity_suggest_derangements},
        {"derangement-notes", N_("Notes"), DS_NAME, .offset = offsetof(Derangement, notes),
         .flags = DS_FIELD_OPTIONAL | DS_FIELD_LINES},
        {0},
    },
    DS_ROWS(Sanity, n_derangements, derangements),
};

static const DsPart part = {
    .facts = facts,
    .lists = (const DsList *const[]){&sanity_derangements, NULL},
    .actions = sanity_actions,
    .extra_params = sanity_extra_params,
    .effects = sanity_effects,
    .settle = settle,
    .edited = edited,
    .elapse = elapse,
    .short_rest = short_rest,
    .due = sanity_due,
    .reference = sanity_reference,
};

const DsSystem ds_sanity = {
    .id = "sanity",
    .label = N_("Sanity Points & Madness Track"),
    .pitch = N_(
        "Roll under a shrinking pool of sanity, while madness spreads through the party like a disease."),
    .base = DS_BASE_CLASSIC,
    .abilities = ds_d20_abilities,
    .parts = (const DsPart *const[]){DS_CLASSIC_PARTS, &part, NULL},
    .own = &part,
    .state_size = sizeof(Sanity),
    .head_size = offsetof(Sanity, derangements),
    .long_rest = sanity_long_rest,
    .tracker = "sanity",
    .afflictions_label = N_("Derangements"),
    .risks = (const DsRisk[]){{"derangement", N_("new derangement"), gained_derangement},
                              {"track", N_("worse madness"), is_madder},
                              {0}},
    .ladders = sanity_ladders,
    .afflictions = sanity_afflictions,
    .peril = peril,
    .party_param = "madder",
    .counts = is_madder,
    .witness_action = "sanity-check",
};
