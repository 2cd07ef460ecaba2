/* The system's descriptor and its facts. */
#include "rules/planar/planar.h"

static DsValue derive_chance(const DsState *state, const DsField *field) {
  return DS_VALUE(planar_chance((const Planar *)state));
}

static DsValue derive_afflicted(const DsState *state, const DsField *field) {
  return DS_VALUE(planar_is_afflicted((const Planar *)state));
}

static DsValue derive_snapped(const DsState *state, const DsField *field) {
  return DS_VALUE(planar_has_snapped((const Planar *)state));
}

static double peril(const DsState *state) {
  const Planar *sheet = (const Planar *)state;
  const double share = (double)sheet->madness / sheet->thresholds[N_STAGES - 1];
  /* Lasting insanity leaves a character playable, and only snapping does not. */
  return planar_has_snapped(sheet) ? 1 : 0.85 * MIN(share, 1);
}

static gboolean gained_ailment(const DsState *before, const DsState *after) {
  return ((const Planar *)before)->ailment == DS_ABSENT &&
         ((const Planar *)after)->ailment != DS_ABSENT;
}

static gboolean went_insane(const DsState *before, const DsState *after) {
  return planar_stage((const Planar *)before) < N_STAGES &&
         planar_stage((const Planar *)after) == N_STAGES;
}

static gboolean woke_mad(const DsState *before, const DsState *after) {
  return after->clock > before->clock && ((const Planar *)after)->mad_day;
}

static const DsChoice heal_rules[] = {
    {"all", N_("All madness")}, {"some", N_("1 to 3 points")}, {0}};

#define AT(member) .offset = offsetof(Planar, member)
#define RULE(member) AT(member), .flags = DS_FIELD_HOUSE_RULE

static const DsField facts[] = {
    {"madness", N_("Madness"), DS_AMOUNT(0), AT(madness)},
    {"chance", N_("Percent chance of a mad day"), DS_DERIVED(derive_chance)},
    {"ailment", N_("Ailment"), DS_CHOICE(planar_ailments, 0), AT(ailment),
     .flags = DS_FIELD_OPTIONAL},
    {"mad-day", N_("The last rest rolled a mad day"), DS_FLAG, AT(mad_day)},
    {"afflicted", N_("Afflicted today"), DS_FLAG, .derive = derive_afflicted},
    {"snapped", N_("Snapped"), DS_FLAG, .derive = derive_snapped},
    {"belief", N_("Belief points"), DS_AMOUNT(0), AT(belief)},
    {"ability-shifted", N_("An ailment has shifted the abilities"), DS_FLAG, AT(shifted)},

    {"rule.will-saves", N_("A Will save negates an event's points"), DS_FLAG, RULE(will_saves)},
    {"rule.will-dc-1", N_("Will DC for 1 point"), DS_AMOUNT(15), RULE(will_dcs[0])},
    {"rule.will-dc-2", N_("Will DC for 2 points"), DS_AMOUNT(20), RULE(will_dcs[1])},
    {"rule.will-dc-3", N_("Will DC for 3 points or more"), DS_AMOUNT(25), RULE(will_dcs[2])},
    {"rule.threshold-25", N_("Touched from"), DS_COUNT(5), RULE(thresholds[0])},
    {"rule.threshold-50", N_("Slipping from"), DS_COUNT(8), RULE(thresholds[1])},
    {"rule.threshold-75", N_("Near breaking from"), DS_COUNT(11), RULE(thresholds[2])},
    {"rule.threshold-100", N_("Insane from"), DS_COUNT(14), RULE(thresholds[3])},
    {"rule.snap", N_("A mind can snap"), DS_FLAG, RULE(snap),
     .hint = N_("The madness leaks into the world, and the character becomes the GM's.")},
    {"rule.threshold-snap", N_("Snapped from"), DS_COUNT(30), RULE(snap_threshold)},
    {"rule.ability-shift", N_("An ailment shifts the abilities"), DS_FLAG, RULE(ability_shift),
     .hint = N_("Its own rises by 2, and the other two mental ones fall by 2.")},
    {"rule.heal", N_("A healing spell removes"), DS_CHOICE(heal_rules, HEAL_ALL), RULE(heal_rule)},
    {0},
};

static char *spell_sight(const char *text, GError **error) {
  return ds_spell_kind(planar_events, text, error);
}

static DsPhrase *describe_sight(const char *text) {
  return ds_describe_kind(planar_events, text);
}

static void suggest_sights(const DsState *state, GPtrArray *suggestions) {
  for (int i = 0; planar_events[i].id; i++)
    if (planar_event_rules[i].counts != EVERY_TIME)
      ds_suggest(suggestions, planar_events[i].id, ds_term(planar_events[i].label),
                 planar_event_rules[i].counts == ONCE_PER_SUBJECT ? N_("Subject") : NULL);
}

const DsList planar_seen = {
    "seen",
    N_("What has been seen"),
    &(const DsField){"event", N_("Event"), DS_MEMORY_KEY, .spell = spell_sight,
                     .describe = describe_sight, .suggest = suggest_sights},
    (const DsField[]){{"seen", N_("Seen"), DS_MEMORY_FLAG}, {0}},
    DS_ROWS(Planar, n_seen, seen),
};

static const DsChoice belief_kinds[] = {
    {"personal", N_("Personal"), N_("Keep three or four. Playing one earns belief points.")},
    {"faction", N_("Of a faction or faith"), N_("It earns no points, but keeps its powers.")},
    {0},
};

static const DsList beliefs = {
    "beliefs",
    N_("Beliefs"),
    NULL,
    (const DsField[]){
        {"belief-text", N_("Belief"), DS_NAME, .offset = offsetof(Belief, text)},
        {"belief-kind", N_("Kind"), DS_CHOICE(belief_kinds, PERSONAL_BELIEF),
         .offset = offsetof(Belief, kind)},
        {0},
    },
    DS_ROWS(Planar, n_beliefs, beliefs),
};

static const DsPart part = {
    .facts = facts,
    .lists = (const DsList *const[]){&beliefs, &planar_seen, NULL},
    .actions = planar_actions,
    .extra_params = planar_extra_params,
    .effects = planar_effects,
    .amend_test = planar_believe,
    .due = planar_due,
    .reference = planar_reference,
};

const DsSystem ds_planar = {
    .id = "planar",
    .label = N_("Planar Madness"),
    .pitch = N_(
        "Sights of the planes add up to one lasting ailment, shaped by who you are, and playing it earns belief."),
    .base = DS_BASE_CLASSIC,
    .abilities = ds_d20_abilities,
    .parts = (const DsPart *const[]){DS_CLASSIC_PARTS, &part, NULL},
    .own = &part,
    .state_size = sizeof(Planar),
    .head_size = offsetof(Planar, beliefs),
    .long_rest = planar_long_rest,
    .tracker = "madness",
    .afflictions_label = N_("Ailment"),
    .risks = (const DsRisk[]){{"ailment", N_("an ailment"), gained_ailment},
                              {"insane", N_("lasting insanity"), went_insane},
                              {"mad-day", N_("a mad day"), woke_mad},
                              {0}},
    .ladders = planar_ladders,
    .afflictions = planar_afflictions,
    .peril = peril,
};
