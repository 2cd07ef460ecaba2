#include "rules/mythos/mythos.h"

const DsChoice mythos_durations[] = {
    {"rest", N_("Until a rest")},
    {"long-rest", N_("Until a long rest")},
    {"permanent", N_("Permanent")},
    {0},
};

static const DsChoice modifier_rules[] = {
    {"ability", N_("Like any ability"), N_("From −5 at a score of 0 to +5 at 20.")},
    {"half", N_("Half the score"), N_("From +0 to +10, which is much kinder.")},
    {0},
};

static DsValue derive_modifier(const DsState *state, const DsField *field) {
  return DS_VALUE(mythos_occultism_modifier((const Mythos *)state));
}

static DsValue derive_tier(const DsState *state, const DsField *field) {
  return DS_VALUE(mythos_tier((const Mythos *)state));
}

static DsValue derive_personalities(const DsState *state, const DsField *field) {
  return DS_VALUE(mythos_personalities((const Mythos *)state));
}

static DsValue derive_suppressed(const DsState *state, const DsField *field) {
  return DS_VALUE(((const Mythos *)state)->suppression > 0);
}

static gint64 limit_personality(const DsState *state) {
  return mythos_personalities((const Mythos *)state);
}

static gint64 limit_share(const DsState *state) {
  return ((const Mythos *)state)->dread;
}

static void suggest_obsessions(const DsState *state, GPtrArray *suggestions) {
  mythos_suggest_own(state, 1U << OBSESSION, suggestions);
}

#define AT(member) .offset = offsetof(Mythos, member)
#define DREAD_TIME(start) DS_TIME(1, start), .choices = mythos_durations

const DsField mythos_facts[] = {
    {"dread", N_("Dread"), DS_NUMBER(0, FAINT, 0), AT(dread)},
    {"dread.dc", N_("Dread DC"), DS_AMOUNT(0), AT(dread_dc),
     .hint = N_("It is 0 without dread, and never 0 with it.")},
    {"dread.in-sight", N_("Source in sight"), DS_FLAG, AT(in_sight),
     .hint =
         N_("With dread, turn it off on getting away; leave it on for a source that has no form.")},
    {"dread.clock", N_("A level of dread fades"), DREAD_TIME(DS_HOUR), AT(timer),
     .flags = DS_FIELD_OPTIONAL | DS_FIELD_SECONDS,
     .hint = N_("It runs only while there is dread.")},
    {"dread.timer", N_("A level of dread fades"), DREAD_TIME(0), AT(timer),
     .derive = ds_derive_stored},
    {"dread.fear-share", N_("Dread already dealt by magical fear"), DS_NUMBER(0, FAINT, 0),
     AT(fear_share), .limit = limit_share},
    {"fear-immune", N_("Immune to fear"), DS_FLAG, AT(fear_immune)},
    {"fear-resistant", N_("Resistant to fear"), DS_FLAG, AT(fear_resistant)},

    {"occultism", N_("Occultism"), DS_NUMBER(0, MAX_OCCULTISM, 0), AT(occultism)},
    {"save.occultism", N_("Proficient in Occultism saves"), DS_FLAG, AT(occultism_save)},
    {"occultism.tier", N_("Occultism tier"), DS_CHOICE(mythos_tiers, 0), .derive = derive_tier},
    {"now.occultism-modifier", N_("Occultism modifier"), DS_DERIVED(derive_modifier),
     .flags = DS_FIELD_SIGNED},
    {"now.modifier.occultism", N_("Occultism"), DS_DERIVED(derive_modifier),
     .flags = DS_FIELD_SIGNED},
    {"now.check.occultism", N_("Occultism"), DS_CHECK_MODIFIER(DS_OWN_ABILITY)},
    {"now.save.occultism", N_("Occultism"), DS_SAVE_MODIFIER(DS_OWN_ABILITY)},

    {"insanities", N_("Insanities"), DS_DERIVED(ds_derive_stored), AT(n_insanities)},
    {"in-combat", N_("In combat"), DS_FLAG, AT(in_combat)},
    {"deluded", N_("Deluded"), DS_FLAG, AT(deluded), .hint = N_("It comes of a delusion.")},
    {"hateful", N_("Hateful"), DS_FLAG, AT(hateful), .hint = N_("It comes of hatred.")},
    {"overwhelmed", N_("Overwhelmed"), DS_FLAG, AT(overwhelmed),
     .hint = N_("It comes of hallucinations, while conscious and not suppressed.")},
    {"out-of-control", N_("Out of control"), DS_FLAG, AT(out_of_control),
     .hint = N_("It comes of erratic behavior that is not suppressed.")},
    {"obsession-in-view", N_("Obsession in view"), DS_FLAG, AT(obsession_in_view),
     .hint = N_("Its subject can be seen, but is not at hand.")},
    {"enthralled", N_("Enthralled by"), DS_NAME, AT(enthralled),
     .flags = DS_FIELD_OPTIONAL | DS_FIELD_CLOSED, .hint = N_("It comes of an obsession."),
     .spell = mythos_spell_held, .describe = mythos_describe_insanity,
     .suggest = suggest_obsessions},
    {"personality", N_("Personality in charge"), DS_AMOUNT(0), AT(personality),
     .hint = N_("With fragmentation; 0 is the true self."), .limit = limit_personality},
    {"personalities", N_("Extra personalities"), DS_DERIVED(derive_personalities)},
    {"suppression", N_("Suppression left"), DS_TIME(0, 0), AT(suppression),
     .flags = DS_FIELD_SECONDS},
    {"suppressed", N_("Suppressed"), DS_FLAG, .derive = derive_suppressed},

    {"rule.occultism-modifier", N_("The Occultism modifier is"),
     DS_CHOICE(modifier_rules, MODIFIER_AS_ABILITY), AT(modifier_rule),
     .flags = DS_FIELD_HOUSE_RULE},
    {0},
};

#define OF_INSANITY(member) .offset = offsetof(Insanity, member)

const DsList mythos_insanities = {
    "insanities",
    N_("Insanities"),
    &(const DsField){"id", N_("Insanity"), DS_NAME, OF_INSANITY(id), .flags = DS_FIELD_CLOSED,
                     .spell = mythos_spell_held, .describe = mythos_describe_insanity,
                     .suggest = mythos_suggest_held_ids},
    (const DsField[]){
        {"insanity", N_("DC"), DS_AMOUNT(USUAL_DC), OF_INSANITY(dc)},
        {"degree", N_("Degree"), DS_CHOICE(mythos_degrees, NEUROTIC), OF_INSANITY(degree)},
        {"permanent", N_("Permanent"), DS_FLAG, OF_INSANITY(permanent)},
        {"identified", N_("Identified"), DS_FLAG, OF_INSANITY(identified)},
        {"treated", N_("Treated"), DS_FLAG, OF_INSANITY(treated)},
        {"treatment-tried", N_("Treatment tried"), DS_FLAG, OF_INSANITY(treatment_tried)},
        {"recovery", N_("Next recovery save in"), DS_TIME(0, RECOVERY_TIME), OF_INSANITY(recovery),
         .flags = DS_FIELD_SECONDS},
        {"notes", N_("Notes"), DS_NAME, OF_INSANITY(notes),
         .flags = DS_FIELD_OPTIONAL | DS_FIELD_LINES},
        {0},
    },
    DS_ROWS(Mythos, n_insanities, insanities),
};

const DsList mythos_sources = {
    "sources",
    N_("Sources of dread"),
    NULL,
    (const DsField[]){
        {"source-duration", N_("Duration"), DREAD_TIME(UNTIL_LONG_REST),
         .offset = offsetof(Source, duration), .flags = DS_FIELD_SECONDS,
         .hint = N_("Dread always has a source, and only dread has one.")},
        {"source", N_("Source"), DS_NAME, .offset = offsetof(Source, name),
         .flags = DS_FIELD_OPTIONAL, .absent_label = N_("Nameless")},
        {0},
    },
    DS_ROWS(Mythos, n_sources, sources),
};

const DsList mythos_shares = {
    "shares",
    N_("Dread already dealt by creatures"),
    &(const DsField){"creature", N_("Creature"), DS_NAME, .offset = offsetof(Share, creature)},
    (const DsField[]){
        {"share", N_("Levels"), DS_NUMBER(0, FAINT, 1), .offset = offsetof(Share, levels),
         .limit = limit_share},
        {0},
    },
    DS_ROWS(Mythos, n_shares, shares),
};

static char *spell_personality(const char *text, GError **error) {
  static const DsField number = {.label = N_("Number"), DS_AMOUNT(0)};
  DsValue value;
  return ds_field_parse(&number, text, &value, error) ? ds_field_write(&number, value) : NULL;
}

static void suggest_personalities(const DsState *state, GPtrArray *suggestions) {
  const int count =
      MIN(mythos_personalities((const Mythos *)state), mythos_personality_names.capacity);
  for (int number = 1; number <= count; number++) {
    g_autofree char *id = g_strdup_printf("%d", number);
    ds_suggest(suggestions, id, DS_PHRASE("Personality {1}", ds_number(number)), NULL);
  }
}

static DsPhrase *describe_personality(const char *number) {
  return DS_PHRASE("Personality {1}", ds_text(number));
}

const DsList mythos_personality_names = {
    "personality-names",
    N_("Names of personalities"),
    &(const DsField){"number", N_("Personality"), DS_NAME,
                     .offset = offsetof(PersonalityName, number), .flags = DS_FIELD_CLOSED,
                     .spell = spell_personality, .describe = describe_personality,
                     .suggest = suggest_personalities},
    (const DsField[]){
        {"personality-name", N_("Name"), DS_NAME, .offset = offsetof(PersonalityName, name),
         .hint = N_("Personalities come of fragmentation.")},
        {0},
    },
    DS_ROWS(Mythos, n_personality_names, personality_names),
};
