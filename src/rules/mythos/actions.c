/* The table of actions and their arguments. */
#include "rules/mythos/mythos.h"

#define OCCULTISM_CHOICE                                                                           \
  { "occultism", N_("Occultism") }
#define ASIDE (DS_FIELD_OPTIONAL | DS_FIELD_FOLDED)
#define CIRCUMSTANCE(tag) DS_FLAG, DS_ARG(tags[tag]), .flags = DS_FIELD_FOLDED

static const DsChoice saves[] = {
    {"none", N_("None: it is already lost")},
    DS_EACH_ABILITY(DS_ABILITY_CHOICE),
    OCCULTISM_CHOICE,
    {0},
};

static void suggest_sources(const DsState *state, GPtrArray *suggestions) {
  const Mythos *sheet = (const Mythos *)state;
  for (const Source *it = sheet->sources; it < sheet->sources + sheet->n_sources; it++)
    if (it->name)
      ds_suggest(suggestions, it->name->text, ds_text(it->name->text), NULL);
}

static void suggest_creatures(const DsState *state, GPtrArray *suggestions) {
  const Mythos *sheet = (const Mythos *)state;
  for (const Share *it = sheet->shares; it < sheet->shares + sheet->n_shares; it++)
    ds_suggest(suggestions, it->creature->text, ds_text(it->creature->text), NULL);
}

static void suggest_held(const DsState *state, GPtrArray *suggestions) {
  mythos_suggest_own(state, G_MAXUINT, suggestions);
}

static void suggest_phobias(const DsState *state, GPtrArray *suggestions) {
  mythos_suggest_own(state, 1U << PHOBIA, suggestions);
}

static void suggest_fixations(const DsState *state, GPtrArray *suggestions) {
  mythos_suggest_own(state, 1U << PHOBIA | 1U << OBSESSION, suggestions);
}

#define HELD(suggester, field_flags)                                                               \
  "insanity", N_("Insanity"), DS_NAME, MYTHOS_ARG(insanity),                                       \
      .flags = DS_FIELD_CLOSED | (field_flags), .spell = mythos_spell_held,                        \
      .describe = mythos_describe_insanity, .suggest = (suggester)
static const DsField held = {HELD(suggest_held, DS_FIELD_REQUIRED)};
static const DsField phobia = {HELD(suggest_phobias, DS_FIELD_REQUIRED)};
static const DsField fixation = {HELD(suggest_fixations, DS_FIELD_REQUIRED)};
static const DsField mildest = {HELD(suggest_held, DS_FIELD_OPTIONAL),
                                .absent_label = N_("The mildest")};

#define WANTED(label, field_flags)                                                                 \
  "insanity", label, DS_NAME, MYTHOS_ARG(insanity),                                                \
      .flags = DS_FIELD_OPTIONAL | DS_FIELD_CLOSED | DS_FIELD_PERSONAL | (field_flags),            \
      .hint = N_("Best chosen to suit its cause."), .absent_label = N_("Roll for it"),             \
      .spell = mythos_spell_wanted, .describe = mythos_describe_insanity,                          \
      .suggest = mythos_suggest_wanted
static const DsField sure_insanity = {WANTED(N_("Insanity"), 0)};
static const DsField risked_insanity = {WANTED(N_("Insanity, should one come"), DS_FIELD_FOLDED)};

#define DC(field_flags) "dc", N_("DC"), DS_COUNT(USUAL_DC), DS_ARG(dc), .flags = (field_flags)
static const DsField dc = {
    DC(DS_FIELD_OPTIONAL), .absent_label = N_("15, or by challenge rating"),
    .hint = N_(
        "For a magic item, use a spell scroll's: 13 common, 13–15 uncommon, 15–17 rare, 17–18 very rare, 19 legendary.")};
static const DsField discovery_dc = {DC(ASIDE), .absent_label = N_("By severity"),
                                     .hint = N_("Above 20 is unusual.")};

#define SAVE(ability)                                                                              \
  "save", N_("Saving throw"), DS_CHOICE(saves, (ability) + 1), MYTHOS_ARG(save),                   \
      .flags = DS_FIELD_FOLDED
static const DsField occultism_save = {SAVE(DS_OWN_ABILITY)};
static const DsField wisdom_save = {SAVE(DS_WIS)};
static const DsField intelligence_save = {SAVE(DS_INT)};

#define DURATION(start)                                                                            \
  "duration", N_("Duration"), DS_TIME(DS_ROUND, start), DS_ARG(duration),                          \
      .choices = mythos_durations
static const DsField until_long_rest = {DURATION(UNTIL_LONG_REST)};
static const DsField for_a_minute = {DURATION(DS_MINUTE),
                                     .hint = N_("As long as the magic itself would last.")};

#define SPELL_LEVEL(start)                                                                         \
  "spell-level", N_("Spell level"), DS_AMOUNT(start), MYTHOS_ARG(spell_level)
static const DsField fourth_level = {SPELL_LEVEL(4)};
static const DsField fifth_level = {SPELL_LEVEL(5)};

static const DsField severity = {"severity", N_("Severity"), DS_CHOICE(mythos_severities, 1),
                                 MYTHOS_ARG(severity), .flags = DS_FIELD_REQUIRED};
static const DsField danger = {"danger", N_("Present danger"), DS_FLAG, MYTHOS_ARG(danger),
                               .hint = N_("It reveals a clear and present threat.")};
static const DsField personal = {
    "personal",
    N_("Personal"),
    DS_FLAG,
    MYTHOS_ARG(personal),
    .flags = DS_FIELD_PERSONAL,
    .hint = N_("It shakes who they think they are: an ideal, bond, flaw or trait.")};
static const DsField source = {
    "source",           N_("Source"),   DS_NAME,
    MYTHOS_ARG(source), .flags = ASIDE, .hint = N_("Name it, and its end can ease the dread.")};
static const DsField listed_source = {"source",
                                      N_("Source"),
                                      DS_NAME,
                                      MYTHOS_ARG(source),
                                      .flags = DS_FIELD_REQUIRED | DS_FIELD_CLOSED,
                                      .suggest = suggest_sources};
static const DsField creature = {"creature",
                                 N_("Creature"),
                                 DS_NAME,
                                 MYTHOS_ARG(creature),
                                 .flags = ASIDE,
                                 .hint =
                                     N_("Dread from one creature, or its kind, does not stack."),
                                 .suggest = suggest_creatures};
static const DsField monster = {"monster",
                                N_("A monster's own power"),
                                DS_FLAG,
                                MYTHOS_ARG(monster),
                                .flags = DS_FIELD_FOLDED,
                                .hint = N_("It deals a quarter of its challenge rating in dread.")};
static const DsField one_level = {"levels", N_("Levels"), DS_COUNT(1), DS_ARG(levels), DS_LEVELS};
static const DsField three_levels = {"levels", N_("Levels"), DS_COUNT(3), DS_ARG(levels),
                                     DS_LEVELS};
static const DsField points = {"points", N_("Points"), DS_COUNT(1), MYTHOS_ARG(points), DS_POINTS};
static const DsField mental_ability = {"ability", N_("Ability"), DS_CHOICE(DS_MENTAL_ABILITIES, 1),
                                       DS_ARG(ability), .flags = DS_FIELD_REQUIRED};
static const DsField amount = {
    "amount", N_("Amount"), DS_AMOUNT(1), DS_ARG(amount), .flags = DS_FIELD_REQUIRED, DS_POINTS};
static const DsField seen = {"seen", N_("Already glimpsed"), DS_FLAG, MYTHOS_ARG(seen)};
static const DsField eight_hours = {"duration", N_("Duration"), DS_TIME(DS_ROUND, 8 * DS_HOUR),
                                    DS_ARG(duration)};

#define ABOUT_SOURCE &source, &creature

static gboolean has_named_source(const DsState *state) {
  g_autoptr(GPtrArray) names = ds_field_suggestions(&listed_source, state);
  return names->len > 0;
}

static gboolean is_in_combat(const DsState *state) {
  return ((const Mythos *)state)->in_combat;
}

static gboolean is_out_of_combat(const DsState *state) {
  return !is_in_combat(state);
}

static gboolean can_be_suppressed(const DsState *state) {
  const Mythos *sheet = (const Mythos *)state;
  return mythos_find_kind(sheet, ERRATIC) || mythos_find_kind(sheet, HALLUCINATIONS);
}

const DsAction mythos_actions[] = {
    {"discovery", N_("Dreadful discovery"),
     N_("An Occultism save against something that should not be. Best kept for key moments of the plot."),
     DS_GROUP_HORROR, mythos_discovery,
     DS_PARAMS(&severity, &danger, &personal, &discovery_dc, ABOUT_SOURCE, &risked_insanity),
     .has_test = TRUE},
    {"dread", N_("Unnamable doom"),
     N_("Coming under the sway of an elder being, or any other source of dread. The GM sets the numbers."),
     DS_GROUP_HORROR, mythos_doom,
     DS_PARAMS(&one_level, &dc, &until_long_rest, &ds_cr_param, &occultism_save, ABOUT_SOURCE,
               &risked_insanity),
     .has_test = TRUE},
    {"fear", N_("Magical fear"),
     N_("Magic that would frighten deals 3 levels of dread instead. It does not stack with itself."),
     DS_GROUP_HORROR, mythos_fear,
     DS_PARAMS(&dc, &for_a_minute, &ds_cr_param, &monster, &wisdom_save, ABOUT_SOURCE,
               &risked_insanity),
     .has_test = TRUE},
    {"confusion", N_("Magical confusion"),
     N_("Magic that makes actions random deals half its level in dread, and may leave an insanity."),
     DS_GROUP_HORROR, mythos_confusion,
     DS_PARAMS(&dc, &fourth_level, &for_a_minute, &ds_cr_param, &monster, &wisdom_save,
               ABOUT_SOURCE, &risked_insanity),
     .has_test = TRUE},
    {"insanity-spell", N_("Maddening spell"),
     N_("It deals half its level in dread, and an insanity of the caster's choice in place of its usual effect."),
     DS_GROUP_HORROR, mythos_insanity_spell,
     DS_PARAMS(&dc, &fifth_level, &sure_insanity, &until_long_rest, &ds_cr_param, &monster,
               &intelligence_save, ABOUT_SOURCE),
     .has_test = TRUE},
    {"trauma", N_("Mental trauma"),
     N_("Damage to Intelligence, Wisdom or Charisma, then an Occultism save against insanity."),
     DS_GROUP_HORROR, mythos_trauma, DS_PARAMS(&mental_ability, &amount, &risked_insanity),
     .has_test = TRUE},
    {"afflict", N_("Gain an insanity"), N_("Outright, with no save."), DS_GROUP_HORROR,
     mythos_afflict, DS_PARAMS(&sure_insanity, &dc, &ds_cr_param)},

    {"approach", N_("Approach the source"), N_("Moving toward what you dread takes a Wisdom save."),
     DS_GROUP_MIND, mythos_approach, .has_test = TRUE, .require = mythos_require_dread},
    {"calm", N_("Be calmed"),
     N_("Anything that ends being frightened removes 3 levels. For other comforts the GM picks the number."),
     DS_GROUP_MIND, mythos_calm, DS_PARAMS(&three_levels), .require = mythos_require_dread},
    {"wake", N_("Be woken"), N_("A healer's Medicine check against DC 15 removes a level."),
     DS_GROUP_MIND, mythos_wake, DS_PARAMS(&ds_healer_param), .require = mythos_require_faint},
    {"source-ends", N_("A source ends"), N_("It is slain, banished or undone: dread falls by 1."),
     DS_GROUP_MIND, mythos_source_ends, DS_PARAMS(&listed_source), .require = mythos_require_dread,
     .matters = has_named_source},
    {"learn", N_("Learn forbidden lore"),
     N_("A point comes of a first mighty aberration, an eldritch secret solved, contact with an elder being, a sight of the Far Realm, or reading of these."),
     DS_GROUP_MIND, mythos_learn, DS_PARAMS(&points, &risked_insanity),
     .require = mythos_require_learn},
    {"forget", N_("Rest a week to forget"),
     N_("Seven days pass. Then a Wisdom save lowers Occultism by 1d4."), DS_GROUP_REST,
     mythos_forget, .require = mythos_require_forget, .stages = mythos_forget_stages},
    {"wish", N_("Wish away Revelation"),
     N_("Occultism becomes 19, and permanent insanities are removed."), DS_GROUP_MIND, mythos_wish,
     .require = mythos_require_wish},

    {"glimpse", N_("Glimpse it"),
     N_("The sight of a phobia's subject brings 1 dread, with no save."), DS_GROUP_MIND,
     mythos_glimpse, DS_PARAMS(&phobia), .require = mythos_require_phobia,
     .about = &mythos_insanities},
    {"confront", N_("Confront it"),
     N_("A Wisdom save, or a phobia brings 2 more dread and an obsession enthralls."),
     DS_GROUP_MIND, mythos_confront, DS_PARAMS(&fixation, &seen), .has_test = TRUE,
     .require = mythos_require_fixation, .about = &mythos_insanities},
    {"recover", N_("Recovery save"),
     N_("Once in 10 days, a Wisdom save lowers an insanity's DC by 1d4. At 0 it is cured."),
     DS_GROUP_MIND, mythos_recover, DS_PARAMS(&held), .has_test = TRUE,
     .require = mythos_require_insanity, .about = &mythos_insanities},
    {"diagnose", N_("Diagnose"), N_("A healer's Medicine check identifies an insanity."),
     DS_GROUP_MIND, mythos_diagnose, DS_PARAMS(&held, &ds_healer_param),
     .require = mythos_require_insanity, .about = &mythos_insanities},
    {"treat", N_("Treat"),
     N_("An hour a day, and a healer's Insight check, give +2 on the next recovery save."),
     DS_GROUP_MIND, mythos_treat, DS_PARAMS(&held, &ds_healer_param),
     .require = mythos_require_insanity, .about = &mythos_insanities},
    {"greater-restoration", N_("Greater restoration"),
     N_("Cures the insanity with the lowest DC, unless it is permanent."), DS_GROUP_MIND,
     mythos_greater_restoration, DS_PARAMS(&mildest), .require = mythos_require_curable},
    {"accept-aid", N_("Accept aid"),
     N_("With paranoia, it takes a Wisdom save to give or take Help, healing or a helpful spell."),
     DS_GROUP_MIND, mythos_accept_aid, .has_test = TRUE, .require = mythos_require_paranoia},
    {"counsel", N_("Be counseled"),
     N_("A healer's Insight or Medicine check ends being overwhelmed."), DS_GROUP_MIND,
     mythos_counsel, DS_PARAMS(&ds_healer_param), .require = mythos_require_overwhelmed},
    {"suppress", N_("Suppress symptoms"),
     N_("Magic that lifts enchantment or possession stills erratic behavior and hallucinations."),
     DS_GROUP_MIND, mythos_suppress, DS_PARAMS(&eight_hours), .matters = can_be_suppressed},

    {"start-combat", N_("Start combat"), N_("Or any stressful scene."), DS_GROUP_COMBAT,
     mythos_start_combat, .matters = is_out_of_combat},
    {"start-turn", N_("Start turn"), N_("Makes every save that is owed as a turn begins."),
     DS_GROUP_COMBAT, mythos_start_turn, .matters = is_in_combat},
    {"end-turn", N_("End turn"), N_("Makes any save that is owed, and a round passes."),
     DS_GROUP_COMBAT, mythos_end_turn, .matters = is_in_combat},
    {"end-combat", N_("End combat"), N_("Ends being overwhelmed or out of control."),
     DS_GROUP_COMBAT, mythos_end_combat, .matters = is_in_combat},
    {0},
};

static const DsField check_ability = {"ability",
                                      N_("Ability"),
                                      DS_CHOICE(saves + 1, 0),
                                      DS_ARG(ability),
                                      .flags = DS_FIELD_OPTIONAL,
                                      .absent_label = N_("The skill's own")};
static const DsField save_ability = {"ability", N_("Ability"), DS_CHOICE(saves + 1, DS_OWN_ABILITY),
                                     DS_ARG(ability), .flags = DS_FIELD_REQUIRED};
static const DsField illusion = {"illusion", N_("Against an illusion"), CIRCUMSTANCE(TAG_ILLUSION)};
static const DsField strangers = {"strangers", N_("With strangers"), CIRCUMSTANCE(TAG_STRANGERS)};
static const DsField shake_off = {"shake-off", N_("To shake off being charmed or frightened"),
                                  CIRCUMSTANCE(TAG_SHAKE_OFF)};
static const DsField harmless = {"harmless", N_("Against an attack believed harmless"),
                                 CIRCUMSTANCE(TAG_HARMLESS)};
static const DsField near_fear = {"near-fear",
                                  N_("Near the thing feared"),
                                  DS_FLAG,
                                  MYTHOS_ARG(near_fear),
                                  .flags = DS_FIELD_FOLDED | DS_FIELD_PERSONAL,
                                  .hint = N_("A phobia's dread does not fade there.")};

const DsExtraParam mythos_extra_params[] = {
    {"check", &check_ability}, {"check", &illusion},
    {"check", &strangers},     {"save", &save_ability},
    {"save", &illusion},       {"save", &shake_off},
    {"save", &harmless},       {"short-rest", &near_fear},
    {"long-rest", &near_fear}, {0},
};
