/* N2–N6: wars, checks and Insanity rolls. */
#include "rules/nightlands/nightlands.h"

#define SHORTFALL_PER_POINT 5
#define STABLE (-1)

typedef struct {
  DsArgs base;
  const DsName *subject;
  const DsName *war; /* the trigger and its subject, as they are remembered */
  Trigger trigger;
  int mr, app, stat;
  gboolean immortal;
} WarArgs;
G_STATIC_ASSERT(sizeof(WarArgs) <= DS_MAX_ARGS_SIZE);

const DsChoice nightlands_triggers[] = {
    [BEING] =
        {"being", N_("Creature, thing or place"),
         N_("A war comes once for each, if it has a Madness Rating or a negative APP, or is immortal and you are not.")},
    [WOUNDS] = {"wounds", N_("Wounds below −10"), N_("A war comes only the first time.")},
    [TRAVEL] = {"travel", N_("Travel between dominions"), N_("A war comes only the first time.")},
    [QUIDDITY] = {"quiddity", N_("Entering Quiddity"), N_("A war comes only the first time.")},
    [HEAVEN] = {"heaven", N_("Entering Heaven"), N_("A war comes only the first time.")},
    [HELL] = {"hell", N_("Entering Hell"), N_("A war comes only the first time.")},
    [CURSE] = {"curse", N_("Curse or spell"), N_("A war comes every time.")},
    {0},
};

#define ATTRIBUTE_CHOICE(name, id, label, start)                                                   \
  { id, label }
static const DsChoice attributes[] = {
    EACH_ATTRIBUTE(ATTRIBUTE_CHOICE), {"int", N_("INT")}, {"app", N_("APP")}, {0}};

static Nightlands *nightlands_of(const DsPlay *play) {
  return (Nightlands *)play->state;
}

static void prepare_war(gpointer data) {
  WarArgs *args = data;
  args->war = ds_name_with_subject(nightlands_triggers[args->trigger].id,
                                   args->trigger == BEING ? args->subject : NULL);
}

static gboolean starts_war(DsPlay *play) {
  const WarArgs *args = play->args;
  if (args->trigger == BEING && args->mr == 0 && args->app >= 0 &&
      !(args->immortal && !nightlands_of(play)->immortal)) {
    DS_SAY(play, "There is nothing maddening about it: no war comes.");
    return FALSE;
  }
  if (ds_remember(play, &nightlands_fought, args->war) || args->trigger == CURSE)
    return TRUE;
  DS_SAY(play, "This war has been fought before, and does not come again.");
  return FALSE;
}

static void preview_war(const DsPlay *play, int modifier, int rating) {
  const Nightlands *sheet = nightlands_of(play);
  DsPreview *preview = play->preview;
  if (sheet->war_rule == WAR_FLAT)
    preview->test = DS_PHRASE("A d10 against {1}", ds_number(rating));
  else if (rating)
    preview->test = DS_PHRASE("A d10 against the source's d10 {1}", ds_signed(rating));
  else
    preview->test = DS_PHRASE("A d10 against the source's d10");
  preview->modifier = DS_VALUE(modifier);
  g_ptr_array_add(preview->terms, DS_PHRASE("{1} INT", ds_signed(sheet->attributes[INT])));
  g_ptr_array_add(preview->terms, DS_PHRASE("{1} sage lores", ds_signed(sheet->lores)));
  g_ptr_array_add(preview->terms, DS_PHRASE("{1} Madness", ds_signed(-sheet->madness)));
}

static void run_war(DsPlay *play) {
  const WarArgs *args = play->args;
  Nightlands *sheet = nightlands_of(play);
  if (args->trigger == BEING && !args->subject) {
    DS_REFUSE(play, "This counts once for each subject, so name its subject.");
    return;
  }
  if (!starts_war(play))
    return;

  const int rating = args->mr + MAX(0, -args->app) + args->immortal;
  const int modifier = sheet->attributes[INT] + sheet->lores - sheet->madness;
  if (play->preview)
    preview_war(play, modifier, rating);
  const int own =
      modifier + ds_play_roll(play, 10, NULL, NULL, DS_WORDS(play, "The character's die"));
  int theirs = rating;
  if (sheet->war_rule == WAR_OPPOSED)
    theirs += ds_play_roll(play, 10, NULL, NULL, DS_WORDS(play, "The source's die"));
  DS_SAY(play,
         "With {1} INT, {2} sage lores and {3} Madness, {4} against the source's {5} (rating {6}).",
         ds_signed(sheet->attributes[INT]), ds_signed(sheet->lores), ds_signed(-sheet->madness),
         ds_phrase_group(DS_PHRASE_STRONG, ds_number(own)),
         ds_phrase_group(DS_PHRASE_STRONG, ds_number(theirs)), ds_number(rating));

  const int started = sheet->rounding_rule == ROUND_UP ? SHORTFALL_PER_POINT - 1 : 0;
  const int gained = (MAX(0, theirs - own) + started) / SHORTFALL_PER_POINT;
  DS_TELL(play, ds_phrase_group(DS_PHRASE_STRONG, gained ? DS_PHRASE("The war is lost by {1}.",
                                                                     ds_number(theirs - own))
                                                         : DS_PHRASE("The mind holds.")));
  ds_play_change(play, N_("Madness"), &sheet->madness, sheet->madness + gained);
}

/* STABLE, a row of the table, or N_OUTBREAKS for rolling again. */
static int row_for(int face, gconstpointer bonus) {
  const int total = face + *(const int *)bonus;
  if (total < FIRST_OUTBREAK_TOTAL)
    return STABLE;
  return MIN((total - FIRST_OUTBREAK_TOTAL) / TOTALS_PER_ROW, N_OUTBREAKS);
}

static int roll_on_table(DsPlay *play) {
  const int bonus = nightlands_insanity_bonus(nightlands_of(play));
  g_autoptr(DsPhrase) title = DS_WORDS(play, "Insanity roll at {1}", ds_signed(bonus));
  const int face =
      ds_play_throw(play, &(DsThrow){.faces = 10, .decide = row_for, .data = &bonus}, title).kept;
  DS_SAY(play, "{1}: {2} on a d10, for a total of {3}.", g_steal_pointer(&title), ds_number(face),
         ds_phrase_group(DS_PHRASE_STRONG, ds_number(face + bonus)));
  return row_for(face, &bonus);
}

static void run_insanity_roll(DsPlay *play) {
  Nightlands *sheet = nightlands_of(play);
  int row = roll_on_table(play), rounds = sheet->madness;
  if (row == STABLE) {
    DS_SAY(play, "Stable: nothing breaks out.");
    return;
  }
  if (row == N_OUTBREAKS) {
    DS_SAY(play, "Roll again, and that effect is permanent.");
    row = roll_on_table(play);
    row = CLAMP(row, 0, N_OUTBREAKS - 1);
    rounds = PERMANENT;
  }

  const DsName *id = nightlands_outbreak_id(row);
  const int index = ds_list_find(&nightlands_outbreaks, play->state, id);
  Outbreak *outbreak =
      index >= 0 ? &sheet->outbreaks[index] : &sheet->outbreaks[sheet->n_outbreaks++];
  if (index < 0 || rounds == PERMANENT ||
      (outbreak->rounds != PERMANENT && outbreak->rounds < rounds))
    *outbreak = (Outbreak){id, rounds};
  DS_SAY(play, "{1} ({2}): {3}",
         ds_phrase_group(DS_PHRASE_STRONG, ds_term(nightlands_table[row].label)),
         outbreak->rounds == PERMANENT ? DS_PHRASE("permanent")
                                       : ds_duration(outbreak->rounds * DS_ROUND),
         ds_term(nightlands_table[row].hint));
}

static void require_madness(DsPlay *play) {
  if (!nightlands_of(play)->madness)
    DS_REFUSE(play, "The character has no madness.");
}

static int is_fumble(int face, gconstpointer fumble) {
  return face == *(const int *)fumble;
}

static void roll_d10(DsPlay *play, int fumble, DsPhrase *purpose) {
  if (play->preview)
    play->preview->test = ds_phrase_copy(purpose);
  const gboolean exact_face = play->watch && play->watch->test_total;
  const int face = ds_play_roll(play, 10, exact_face ? NULL : is_fumble, &fumble, purpose);
  play->test.total = DS_VALUE(face);
  if (face == fumble && nightlands_of(play)->madness) {
    DS_SAY(play, "A fumble: the madness stirs.");
    run_insanity_roll(play);
  }
}

static void run_attack(DsPlay *play) {
  const DsName *label = ((const DsArgs *)play->args)->label;
  roll_d10(play, 1, DS_IF_READ(play, label ? ds_text(label->text) : DS_PHRASE("Attack roll")));
  ds_play_damage_roll(play, FALSE);
}

static void run_check(DsPlay *play) {
  const int stat = ((const WarArgs *)play->args)->stat;
  if (stat == DS_ABSENT) {
    roll_d10(play, 10, DS_WORDS(play, "Check"));
    return;
  }
  const int value = ds_stat(play->state, STAT_OF(stat), nightlands_of(play)->attributes[stat]);
  roll_d10(play, 10,
           DS_WORDS(play, "Check of {1} {2}", ds_term(attributes[stat].label), ds_number(value)));
}

static gboolean has_timed_effect(const DsState *state) {
  const Nightlands *sheet = (const Nightlands *)state;
  for (int i = 0; i < sheet->n_outbreaks; i++)
    if (sheet->outbreaks[i].rounds != PERMANENT)
      return TRUE;
  return FALSE;
}

#define ARG(member) .offset = offsetof(WarArgs, member)

static const DsField trigger = {"trigger", N_("Cause"), DS_CHOICE(nightlands_triggers, CURSE),
                                ARG(trigger), .flags = DS_FIELD_REQUIRED};
static const DsField subject = {"subject",
                                N_("Subject"),
                                DS_NAME,
                                ARG(subject),
                                .flags = DS_FIELD_OPTIONAL,
                                .hint = N_("Which creature, thing or place.")};
static const DsField mr = {"mr", N_("Madness Rating"), DS_AMOUNT(0), ARG(mr)};
static const DsField app = {"app",
                            N_("Its APP"),
                            DS_ANY_NUMBER(0),
                            ARG(app),
                            .flags = DS_FIELD_FOLDED,
                            .hint = N_("A negative one adds its size to the rating.")};
static const DsField immortal = {"immortal", N_("It is immortal"), DS_FLAG, ARG(immortal),
                                 .flags = DS_FIELD_FOLDED};
static const DsField stat = {"stat", N_("Stat"), DS_CHOICE(attributes, 0), ARG(stat),
                             .flags = DS_FIELD_OPTIONAL};

const DsAction nightlands_actions[] = {
    {"war", N_("Madness war"),
     N_("Your d10 + INT + sage lores − Madness against the source. Each 5 short is a point of Madness."),
     DS_GROUP_HORROR, run_war, DS_PARAMS(&trigger, &subject, &mr, &app, &immortal),
     .prepare = prepare_war},
    {"insanity-roll", N_("Insanity roll"),
     N_("A d10 + Madness + 5 for each active effect, on the Insanity table."), DS_GROUP_MIND,
     run_insanity_roll, .require = require_madness},
    {"check", N_("Check"), N_("A d10, which the table judges. A 10 brings an Insanity roll."),
     DS_GROUP_ROLL, run_check, DS_PARAMS(&stat)},
    {"attack", N_("Attack"), N_("A d10, which the table judges. A 1 brings an Insanity roll."),
     DS_GROUP_ROLL, run_attack,
     DS_PARAMS(&ds_damage_param, &ds_damage_type_param, &ds_label_param)},
    {"end-turn", N_("End turn"), N_("A round passes."), DS_GROUP_COMBAT, ds_end_round,
     .matters = has_timed_effect},
    {0},
};
