/* The system's descriptor and its facts (N1). */
#include "rules/nightlands/nightlands.h"

static void elapse(DsPlay *play, gint64 seconds) {
  Nightlands *sheet = (Nightlands *)play->state;
  for (int i = 0; i < sheet->n_outbreaks;) {
    Outbreak *outbreak = &sheet->outbreaks[i];
    if (outbreak->rounds != PERMANENT)
      outbreak->rounds = ds_rounds_after(outbreak->rounds, seconds);
    if (outbreak->rounds) {
      i++;
      continue;
    }
    DS_SAY(play, "An effect ends: {1}.", ds_describe_kind(nightlands_table, outbreak->id->text));
    ds_list_remove(&nightlands_outbreaks, play->state, i);
  }
}

static double peril(const DsState *state) {
  return (double)nightlands_insanity_bonus((const Nightlands *)state) / PERMANENT_TOTAL;
}

static gboolean gained_madness(const DsState *before, const DsState *after) {
  return ((const Nightlands *)after)->madness > ((const Nightlands *)before)->madness;
}

static gboolean gained_effect(const DsState *before, const DsState *after) {
  return ((const Nightlands *)after)->n_outbreaks > ((const Nightlands *)before)->n_outbreaks;
}

static int count_permanent(const DsState *state) {
  const Nightlands *sheet = (const Nightlands *)state;
  int count = 0;
  for (int i = 0; i < sheet->n_outbreaks; i++)
    count += sheet->outbreaks[i].rounds == PERMANENT;
  return count;
}

static gboolean gained_permanent(const DsState *before, const DsState *after) {
  return count_permanent(after) > count_permanent(before);
}

static DsValue derive_insanity_bonus(const DsState *state, const DsField *field) {
  return DS_VALUE(nightlands_insanity_bonus((const Nightlands *)state));
}

static const DsChoice war_rules[] = {
    {"opposed", N_("A d10 + its rating")}, {"flat", N_("Its rating alone")}, {0}};
static const DsChoice rounding_rules[] = {
    {"down", N_("Each full 5 short")}, {"up", N_("Each 5 short, or part of 5")}, {0}};
static const DsChoice modifier_rules[] = {
    {"bonus", N_("A bonus")}, {"penalty", N_("A penalty")}, {0}};

#define AT(member) .offset = offsetof(Nightlands, member)
#define RULE(choices, member) DS_CHOICE(choices, 0), AT(member), .flags = DS_FIELD_HOUSE_RULE
/* Those that start at 0 may be negative. */
#define ATTRIBUTE(name, id, label, start)                                                          \
  { id, label, DS_NUMBER((start) ? 0 : -DS_MAX_NUMBER, DS_MAX_NUMBER, start), AT(attributes[name]) }
#define NOW(name, id, label, start)                                                                \
  { "now." id, label, DS_AFTER_EFFECTS(STAT_OF(name), G_MININT), AT(attributes[name]) }

static const DsField facts[] = {
    {"madness", N_("Madness"), DS_AMOUNT(1), AT(madness)},
    ATTRIBUTE(INT, "int", N_("INT"), 5),
    EACH_ATTRIBUTE(ATTRIBUTE),
    ATTRIBUTE(APP, "app", N_("APP"), 0),
    {"wounds", N_("Wounds"), DS_ANY_NUMBER(0), AT(wounds)},
    {"lores", N_("Sage lores"), DS_AMOUNT(0), AT(lores),
     .hint = N_("How many have points in them.")},
    {"immortal", N_("Immortal"), DS_FLAG, AT(immortal)},
    EACH_ATTRIBUTE(NOW),
    {"effects", N_("Active effects"), DS_DERIVED(ds_derive_stored), AT(n_outbreaks)},
    {"insanity-bonus", N_("Insanity table"), DS_DERIVED(derive_insanity_bonus),
     .flags = DS_FIELD_SIGNED},
    {"rule.war", N_("In a war, the source's total is"), RULE(war_rules, war_rule)},
    {"rule.war-rounding", N_("A point of Madness comes for"), RULE(rounding_rules, rounding_rule)},
    {"rule.madness-modifier", N_("On MS and K.O., Madness is"),
     RULE(modifier_rules, modifier_rule)},
    {0},
};

static char *spell_outbreak(const char *text, GError **error) {
  static const DsField row = {.label = N_("Effect"), DS_CHOICE(nightlands_table, 0)};
  DsValue value;
  return ds_field_parse(&row, text, &value, error) ? ds_field_write(&row, value) : NULL;
}

static DsPhrase *describe_outbreak(const char *text) {
  return ds_describe_kind(nightlands_table, text);
}

static void suggest_outbreaks(const DsState *state, GPtrArray *suggestions) {
  ds_suggest_kinds(nightlands_table, NULL, suggestions);
}

const DsList nightlands_outbreaks = {
    "effects",
    N_("Active effects"),
    &(const DsField){"id", N_("Effect"), DS_NAME, .offset = offsetof(Outbreak, id),
                     .flags = DS_FIELD_CLOSED, .spell = spell_outbreak,
                     .describe = describe_outbreak, .suggest = suggest_outbreaks},
    (const DsField[]){
        {"effect", N_("Rounds left"), DS_AMOUNT(1), .offset = offsetof(Outbreak, rounds),
         .choices = (const DsChoice[]){{"permanent", N_("Permanent")}, {0}}},
        {0},
    },
    DS_ROWS(Nightlands, n_outbreaks, outbreaks),
};

static char *spell_war(const char *text, GError **error) {
  return ds_spell_kind(nightlands_triggers, text, error);
}

static DsPhrase *describe_war(const char *text) {
  g_autofree char *subject = NULL;
  g_autofree char *trigger = ds_split_subject(text, &subject);
  return subject ? ds_text(subject) : ds_describe_kind(nightlands_triggers, trigger);
}

static void suggest_wars(const DsState *state, GPtrArray *suggestions) {
  for (Trigger trigger = BEING; trigger < CURSE; trigger++)
    ds_suggest(suggestions, nightlands_triggers[trigger].id,
               ds_term(nightlands_triggers[trigger].label),
               trigger == BEING ? N_("Subject") : NULL);
}

const DsList nightlands_fought = {
    "fought",
    N_("Wars fought"),
    &(const DsField){"war", N_("Cause"), DS_MEMORY_KEY, .spell = spell_war,
                     .describe = describe_war, .suggest = suggest_wars},
    (const DsField[]){{"fought", N_("Fought"), DS_MEMORY_FLAG}, {0}},
    DS_ROWS(Nightlands, n_fought, fought),
};

static const DsPart part = {
    .facts = facts,
    .lists = (const DsList *const[]){&nightlands_outbreaks, &nightlands_fought, NULL},
    .actions = nightlands_actions,
    .effects = nightlands_effects,
    .elapse = elapse,
    .due = nightlands_due,
    .reference = nightlands_reference,
};

const DsSystem ds_nightlands = {
    .id = "nightlands",
    .label = N_("Madness Wars"),
    .pitch = N_(
        "Meeting the irrational starts a war of wills, and the Madness it leaves breaks out on fumbled d10s."),
    .base = DS_BASE_D10,
    .abilities = (const DsChoice[]){{"int", N_("INT")},
                                    {"dex", N_("DEX")},
                                    {"str", N_("STR")},
                                    {"per", N_("PER")},
                                    {"man", N_("MAN")},
                                    {0}},
    .parts = (const DsPart *const[]){&ds_core_part, &part, NULL},
    .own = &part,
    .state_size = sizeof(Nightlands),
    .head_size = offsetof(Nightlands, outbreaks),
    .long_rest = ds_rest_benefits,
    .tracker = "madness",
    .afflictions_label = N_("Active effects"),
    .risks = (const DsRisk[]){{"madness", N_("more Madness"), gained_madness},
                              {"effect", N_("a new effect"), gained_effect},
                              {"permanent", N_("a permanent effect"), gained_permanent},
                              {0}},
    .ladders = nightlands_ladders,
    .afflictions = nightlands_afflictions,
    .peril = peril,
};
