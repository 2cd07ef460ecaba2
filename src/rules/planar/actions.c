/* P1–P8: the actions. */
#include "rules/planar/planar.h"

#define FIRST_PANDEMONIUM_POINTS 3

typedef struct {
  DsArgs base;
  const DsName *subject;
  const DsName *sight;       /* the event and its subject, as they are remembered */
  const DsName *first_visit; /* for Pandemonium: the plane, as a strange one */
  int event, points, favored;
  gboolean belief;
} PlanarArgs;
G_STATIC_ASSERT(sizeof(PlanarArgs) <= DS_MAX_ARGS_SIZE);

/* ENTRY(name, id, label, points, counts, hint) */
#define EACH_EVENT(ENTRY)                                                                          \
  ENTRY(INNER_PLANE, "inner-plane", N_("Inner or transitive plane"), 2, ONCE_PER_SUBJECT,          \
        N_("2 points, once for each plane.")),                                                     \
      ENTRY(STRANGE_PLANE, "strange-plane", N_("Plane that breaks physics"), 2, ONCE_PER_SUBJECT,  \
            N_("2 points, once for each plane.")),                                                 \
      ENTRY(PANDEMONIUM, "pandemonium", N_("Pandemonium"), 1, EVERY_TIME,                          \
            N_("1 point every time, or 3 on the first visit.")),                                   \
      ENTRY(EXEMPLAR, "exemplar", N_("Exemplar talked to or fought"), 1, ONCE_PER_SUBJECT,         \
            N_("1 point, once for each.")),                                                        \
      ENTRY(BLOOD_WAR, "blood-war", N_("Battle of the Blood War"), 2, ONCE,                        \
            N_("2 points, once.")),                                                                \
      ENTRY(SECRET, "secret", N_("Ancient planar secret"), 1, ONCE_PER_SUBJECT,                    \
            N_("1 point, once for each.")),                                                        \
      ENTRY(DIVINE_REALM, "divine-realm", N_("Divine realm"), 1, EVERY_TIME,                       \
            N_("1 point every time.")),                                                            \
      ENTRY(PROXY, "proxy", N_("A deity's proxy"), 1, ONCE_PER_SUBJECT,                            \
            N_("1 point, once for each deity.")),                                                  \
      ENTRY(GOD_ISLE, "god-isle", N_("God-isle"), 1, EVERY_TIME, N_("1 point every time.")),       \
      ENTRY(TIME_SIGHT, "time-sight", N_("Sight of the past or future"), 1, EVERY_TIME,            \
            N_("1 point every time.")),                                                            \
      ENTRY(ALIEN_ENTITY, "alien-entity", N_("Alien entity"), 2, ONCE_PER_SUBJECT,                 \
            N_("2 points, once for each.")),                                                       \
      ENTRY(ETHERGAP, "ethergap", N_("Ethergap"), 1, ONCE, N_("1 point, once.")),                  \
      ENTRY(VORTEX, "vortex", N_("Elemental vortex"), 1, ONCE, N_("1 point, once.")),              \
      ENTRY(PLANE_SLIP, "plane-slip", N_("Land sliding between planes"), 2, EVERY_TIME,            \
            N_("2 points every time.")),                                                           \
      ENTRY(PLANAR_LEAK, "planar-leak", N_("Planar leak"), 2, EVERY_TIME,                          \
            N_("2 points every time.")),                                                           \
      ENTRY(DIVINE_GAZE, "divine-gaze", N_("Meeting a god's eyes"), 3, EVERY_TIME,                 \
            N_("3 points every time.")),                                                           \
      ENTRY(OTHER, "other", N_("Something else"), 1, EVERY_TIME, N_("The GM sets the points."))

#define EVENT_NAME(name, id, label, points, counts, hint) name
#define EVENT_CHOICE(name, id, label, points, counts, hint)                                        \
  { id, label, hint }
#define EVENT_RULE(name, id, label, points, counts, hint)                                          \
  { points, counts }
typedef enum { EACH_EVENT(EVENT_NAME) } Event;
const DsChoice planar_events[] = {EACH_EVENT(EVENT_CHOICE), {0}};
const EventRule planar_event_rules[] = {EACH_EVENT(EVENT_RULE)};

#define ARG(member) .offset = offsetof(PlanarArgs, member)

static const DsField favored = {"favored",
                                N_("Ability leaned on most"),
                                DS_CHOICE(DS_MENTAL_ABILITIES, 0),
                                ARG(favored),
                                .flags = DS_FIELD_OPTIONAL | DS_FIELD_FOLDED | DS_FIELD_PERSONAL,
                                .hint = N_("It settles a tie, should an ailment take shape.")};

static Planar *planar_of(const DsPlay *play) {
  return (Planar *)play->state;
}

static void set_madness(DsPlay *play, gint64 points) {
  Planar *sheet = planar_of(play);
  const int stage = planar_stage(sheet);
  const gboolean snapped = planar_has_snapped(sheet);
  ds_play_change(play, N_("Madness"), &sheet->madness, MAX(0, points));
  if (planar_stage(sheet) != stage)
    DS_SAY(play, "{1}: the chance of a mad day is {2}%.",
           ds_phrase_group(DS_PHRASE_STRONG, ds_term(planar_stage_names[planar_stage(sheet)])),
           ds_number(planar_chance(sheet)));
  if (planar_has_snapped(sheet) && !snapped)
    DS_SAY(play, "The mind snaps: the character should become the GM's.");
}

/* Among the mental abilities, or -1 with the play refused. */
static int leading_ability(DsPlay *play) {
  const int *scores = planar_of(play)->classic.d20.scores + DS_INT;
  const int chosen = ((const PlanarArgs *)play->args)->favored;
  const int best = MAX(scores[0], MAX(scores[1], scores[2]));
  if (chosen != DS_ABSENT && scores[chosen] == best)
    return chosen;

  const char *tied[N_MENTAL_ABILITIES + 1] = {0};
  int n_tied = 0, leader = 0;
  for (int i = 0; i < N_MENTAL_ABILITIES; i++) {
    if (scores[i] == best) {
      tied[n_tied++] = DS_MENTAL_ABILITIES[i].id;
      leader = i;
    }
  }
  if (n_tied == 1)
    return leader;

  if (play->result) {
    g_autofree char *ids = g_strjoinv(", ", (GStrv)tied);
    ds_play_ask(play, &favored,
                DS_PHRASE("An ailment takes shape. Which does the character lean on most?"),
                g_strdupv((GStrv)tied));
    DS_REFUSE(
        play,
        "An ailment takes shape, but the highest abilities are tied. Say which the character leans on most: “{1}” must be one of {2}.",
        ds_text(favored.id), ds_text(ids));
  }
  play->refused = TRUE;
  return -1;
}

static gboolean takes_lawful_ailment(DsPlay *play) {
  switch (planar_of(play)->classic.d20.alignment) {
  case DS_LAWFUL_GOOD:
  case DS_LAWFUL_NEUTRAL:
  case DS_LAWFUL_EVIL:
    return TRUE;
  case DS_CHAOTIC_GOOD:
  case DS_CHAOTIC_NEUTRAL:
  case DS_CHAOTIC_EVIL:
    return FALSE;
  default:
    return ds_play_percent(play, 50, DS_WORDS(play, "A lawful ailment"));
  }
}

static void gain_ailment(DsPlay *play) {
  Planar *sheet = planar_of(play);
  const int leader = leading_ability(play);
  if (leader < 0)
    return;
  sheet->ailment = 2 * leader + !takes_lawful_ailment(play);
  const DsChoice *ailment = &planar_ailments[sheet->ailment];
  DS_SAY(play, "An ailment takes shape: {1}. {2}",
         ds_phrase_group(DS_PHRASE_STRONG, ds_term(ailment->label)), ds_term(ailment->hint));

  if (!sheet->ability_shift || sheet->shifted)
    return;
  sheet->shifted = TRUE;
  for (int i = 0; i < N_MENTAL_ABILITIES; i++) {
    int *score = &sheet->classic.d20.scores[DS_INT + i];
    const int shifted = *score + (i == leader ? 2 : -2);
    ds_play_change(play, DS_MENTAL_ABILITIES[i].label, score, CLAMP(shifted, 0, DS_MAX_SCORE));
  }
}

static void prepare_witness(gpointer data) {
  PlanarArgs *args = data;
  const gboolean by_subject = planar_event_rules[args->event].counts == ONCE_PER_SUBJECT;
  args->sight =
      ds_name_with_subject(planar_events[args->event].id, by_subject ? args->subject : NULL);
  if (args->event == PANDEMONIUM)
    args->first_visit =
        ds_name_with_subject(planar_events[STRANGE_PLANE].id, ds_name("Pandemonium"));
}

/* Remembers the sight, and gives its points; -1 if it counts no more. */
static int points_for_sight(DsPlay *play) {
  const PlanarArgs *args = play->args;
  const EventRule *rule = &planar_event_rules[args->event];
  if (args->event == OTHER)
    return args->points;
  if (args->event == PANDEMONIUM)
    return ds_remember(play, &planar_seen, args->first_visit) ? FIRST_PANDEMONIUM_POINTS
                                                              : rule->points;
  const gboolean first = ds_remember(play, &planar_seen, args->sight);
  return first || rule->counts == EVERY_TIME ? rule->points : -1;
}

static void run_witness(DsPlay *play) {
  const PlanarArgs *args = play->args;
  const Planar *sheet = planar_of(play);
  if (planar_event_rules[args->event].counts == ONCE_PER_SUBJECT && !args->subject) {
    DS_REFUSE(play, "This counts once for each subject, so name its subject.");
    return;
  }
  const int points = points_for_sight(play);
  if (points < 0) {
    DS_SAY(play, "Seen before: it counts no more.");
    return;
  }
  if (sheet->will_saves) {
    DsTest save = {DS_ON_SAVES, DS_WIS, sheet->will_dcs[MIN(points, N_WILL_DCS) - 1], .main = TRUE};
    if (ds_test_roll(play, &save).success)
      return;
  }
  set_madness(play, sheet->madness + points);
  if (planar_stage(sheet) > 0 && sheet->ailment == DS_ABSENT)
    gain_ailment(play);
}

void planar_long_rest(DsPlay *play) {
  Planar *sheet = planar_of(play);
  ds_rest_benefits(play);
  const gboolean rolls = planar_stage(sheet) > 0 && planar_stage(sheet) < N_STAGES;
  sheet->mad_day =
      rolls && ds_play_percent(play, planar_chance(sheet), DS_WORDS(play, "A mad day"));
  if (rolls)
    DS_TELL(play,
            ds_phrase_group(DS_PHRASE_STRONG, sheet->mad_day ? DS_PHRASE("Today is a mad day.")
                                                             : DS_PHRASE("Today is a clear day.")));
}

static void require_belief(DsPlay *play) {
  if (!planar_of(play)->belief)
    DS_REFUSE(play, "The character has no belief points to spend.");
}

static void add_belief(DsPlay *play, int points) {
  Planar *sheet = planar_of(play);
  ds_play_change(play, N_("Belief points"), &sheet->belief, sheet->belief + points);
}

static void run_award_belief(DsPlay *play) {
  add_belief(play, ((const PlanarArgs *)play->args)->points + 1);
}

static void run_spend_belief(DsPlay *play) {
  add_belief(play, -1);
}

void planar_believe(DsPlay *play, DsTally *tally) {
  if (!((const PlanarArgs *)play->args)->belief)
    return;
  require_belief(play);
  add_belief(play, -1);
  ds_tally_force(tally, DS_FORCED_SUCCESS, N_("belief"));
}

static void require_madness(DsPlay *play) {
  if (!planar_of(play)->madness)
    DS_REFUSE(play, "The character has no madness.");
}

static void run_heal_madness(DsPlay *play) {
  Planar *sheet = planar_of(play);
  int healed =
      sheet->heal_rule == HEAL_ALL ? sheet->madness : ((const PlanarArgs *)play->args)->points;
  if (healed == DS_ABSENT)
    healed = ds_play_roll(play, 3, NULL, NULL, DS_WORDS(play, "Madness healed"));
  set_madness(play, sheet->madness - healed);
  if (sheet->madness == 0 && sheet->ailment != DS_ABSENT) {
    DS_SAY(play, "The ailment is gone.");
    sheet->ailment = DS_ABSENT;
  }
}

static const DsChoice awards[] = {
    {"1", N_("1: went out of their way"), N_("To play a belief, or the madness.")},
    {"2", N_("2: it caused real trouble")},
    {"3", N_("3: it risked their life"), N_("This comes a few times in a career.")},
    {0},
};

static const DsField event = {"event", N_("Event"), DS_CHOICE(planar_events, DIVINE_REALM),
                              ARG(event), .flags = DS_FIELD_REQUIRED};
static const DsField subject = {"subject",
                                N_("Subject"),
                                DS_NAME,
                                ARG(subject),
                                .flags = DS_FIELD_OPTIONAL,
                                .hint = N_("Which plane, being, secret or deity.")};
static const DsField other_points = {"points", N_("Points, for something else"), DS_COUNT(1),
                                     ARG(points), .flags = DS_FIELD_FOLDED};
static const DsField award = {"points", N_("Points"), DS_CHOICE(awards, 0), ARG(points),
                              .flags = DS_FIELD_REQUIRED};
static const DsField healed_points = {"points",
                                      N_("Points"),
                                      DS_NUMBER(1, 3, 1),
                                      ARG(points),
                                      .flags = DS_FIELD_OPTIONAL | DS_FIELD_FOLDED,
                                      .hint = N_("Where the house rules heal only some."),
                                      .absent_label = N_("Roll 1d3")};
static const DsField belief = {"belief", N_("Spend a belief point to succeed"), DS_FLAG,
                               ARG(belief), .flags = DS_FIELD_FOLDED | DS_FIELD_PERSONAL};

const DsAction planar_actions[] = {
    {"witness", N_("Witness"), N_("Some sights of the planes leave a mark on the mind."),
     DS_GROUP_HORROR, run_witness, DS_PARAMS(&event, &subject, &other_points, &favored),
     .has_test = TRUE, .prepare = prepare_witness},
    {"award-belief", N_("Earn belief points"),
     N_("For playing a personal belief or the madness. They are hard won; a slighter scene still deserves XP."),
     DS_GROUP_MIND, run_award_belief, DS_PARAMS(&award)},
    {"spend-belief", N_("Spend a belief point"), N_("On an intuitive clue, or the like."),
     DS_GROUP_MIND, run_spend_belief, .require = require_belief},
    {"heal-madness", N_("Heal madness"), N_("Only a spell as strong as heal works."), DS_GROUP_MIND,
     run_heal_madness, DS_PARAMS(&healed_points), .require = require_madness},
    {0},
};

const DsExtraParam planar_extra_params[] = {{NULL, &belief}, {0}};
