/* Umbra Malady: docs/rules/umbra.md. */
#include "rules/base/fifth.h"

#define MAX_LEVEL 6
#define USUAL_DC 10

typedef enum { HINDER_CHARISMA_SAVES, HINDER_ALL_SAVES } SavesRule;
typedef enum { EXHAUST_ON_FAILED_SAVE, EXHAUST_ALWAYS } SleeplessRule;
typedef enum { CURES_LEVEL_4, CURES_LEVEL_3 } CeremonyRule;

typedef struct {
  DsFifth fifth;
  int insanity, sleepless;
  gboolean resistant;
  SavesRule saves_rule;
  SleeplessRule sleepless_rule;
  CeremonyRule ceremony_rule;
} Umbra;

typedef struct {
  DsArgs base;
  int save;
  gboolean pay;
} UmbraArgs;
G_STATIC_ASSERT(sizeof(UmbraArgs) <= DS_MAX_ARGS_SIZE);

static const struct {
  const char *name, *effect, *signs;
  int rest_dc, fee;
} levels[MAX_LEVEL + 1] = {
    {N_("Untouched")},
    {N_("Pale"), N_("No benefit from Help. Disadvantage on Charisma checks and Charisma saves."),
     N_("Trusts nobody; skin as pale as a corpse's."), 10, 50},
    {N_("Haunted"), N_("Disadvantage on Perception checks."),
     N_("Sees what is not there, through black eyes with wide pupils."), 12, 250},
    {N_("Fearful"), N_("Dexterity no longer adds to AC. Speed is halved in heavy armor."),
     N_("Always afraid; swollen eyes, and a headache that never ends."), 14, 1000},
    {N_("Listening"), N_("No bonus actions or reactions."),
     N_("Stoops; the whispers and their creed begin to make sense."), 16, 2500},
    {N_("Wasted"), N_("The proficiency bonus is 0."),
     N_("Skin and bone; sickens unless heeding the whispers."), 18},
    {N_("Raving"), N_("The GM runs the character, who attacks anyone in sight."),
     N_("Raves; sunlight blisters the skin."), 20},
};

static Umbra *umbra_of(const DsPlay *play) {
  return (Umbra *)play->state;
}

static int rest_dc(const Umbra *sheet) {
  return levels[sheet->insanity - (sheet->resistant && sheet->insanity > 1)].rest_dc;
}

static int sleepless_dc(int nights) {
  return 5 + 5 * nights;
}

/* 0 where no ceremony is possible. */
static int fee_at(const Umbra *sheet, int level) {
  return sheet->ceremony_rule == CURES_LEVEL_3 && level > 3 ? 0 : levels[level].fee;
}

static int dexterity_in_ac(const Umbra *sheet) {
  const int modifier = MAX(0, ds_modifier(sheet->fifth.d20.scores[DS_DEX]));
  if (sheet->fifth.armor == DS_HEAVY_ARMOR)
    return 0;
  return sheet->fifth.armor == DS_MEDIUM_ARMOR ? MIN(modifier, 2) : modifier;
}

static void list_effects(const DsState *state, DsEffects *effects) {
  static const DsEffect unhelped = {N_("No benefit from Help")};
  static const DsEffect saves[] = {
      [HINDER_CHARISMA_SAVES] = {N_("Disadvantage on Charisma saves"), DS_EFFECT_DISADVANTAGE,
                                 DS_ON_SAVES, DS_ABILITY_BIT(DS_CHA)},
      [HINDER_ALL_SAVES] = {N_("Disadvantage on saves"), DS_EFFECT_DISADVANTAGE, DS_ON_SAVES},
  };
  static const DsEffect clumsy = {N_("{1} AC, Dexterity lost"), DS_EFFECT_ADD, .stat = DS_STAT_AC};
  static const DsEffect unskilled = {N_("Proficiency bonus is 0"), DS_EFFECT_SET,
                                     .stat = DS_STAT_PROFICIENCY};
  static const DsEffect raving = {N_("The GM runs the character, who attacks anyone in sight")};

  const Umbra *sheet = (const Umbra *)state;
  const char *cause = N_("Umbra Malady {1}");
  const int level = sheet->insanity;
  if (level >= 1) {
    DS_AFFECT(effects, &unhelped, cause, 1);
    DS_AFFECT(effects, &ds_hindered_charisma, cause, 1);
    DS_AFFECT(effects, &saves[sheet->saves_rule], cause, 1);
  }
  if (level >= 2)
    DS_AFFECT(effects, &ds_hindered_perception, cause, 2);
  if (level >= 3 && dexterity_in_ac(sheet))
    DS_AFFECT(effects, &clumsy, cause, 3, -dexterity_in_ac(sheet));
  if (level >= 3 && sheet->fifth.armor == DS_HEAVY_ARMOR)
    DS_AFFECT(effects, &ds_half_speed, cause, 3);
  if (level >= 4)
    DS_AFFECT(effects, &ds_no_reactions, cause, 4);
  if (level >= 5)
    DS_AFFECT(effects, &unskilled, cause, 5);
  if (level >= 6)
    DS_AFFECT(effects, &raving, cause, 6);
}

static const char *effect_at(const Umbra *sheet, int level) {
  if (level == 1 && sheet->saves_rule == HINDER_ALL_SAVES)
    return N_("No benefit from Help. Disadvantage on Charisma checks and all saves.");
  return levels[level].effect;
}

static void set_level(DsPlay *play, int level) {
  Umbra *sheet = umbra_of(play);
  const int before = sheet->insanity;
  ds_play_change(play, N_("Umbra Malady"), &sheet->insanity, CLAMP(level, 0, MAX_LEVEL));
  for (int reached = before + 1; reached <= sheet->insanity; reached++)
    DS_SAY(play, "{1}: {2}", ds_phrase_group(DS_PHRASE_STRONG, ds_term(levels[reached].name)),
           ds_term(effect_at(sheet, reached)));
}

static void run_exposure(DsPlay *play) {
  const UmbraArgs *args = play->args;
  DsTest save = ds_d20_chosen_save(args->save, ds_d20_source_dc(play, USUAL_DC));
  if (umbra_of(play)->resistant)
    save.advantage = N_("Insanity Resistance");
  if (!ds_test_roll(play, &save).success)
    set_level(play, umbra_of(play)->insanity + args->base.levels);
}

static void long_rest(DsPlay *play) {
  Umbra *sheet = umbra_of(play);
  if (sheet->insanity == 0 || ds_save(play, DS_WIS, rest_dc(sheet), N_("{1} to sleep"))) {
    set_level(play, sheet->insanity - 1);
    sheet->sleepless = 0;
    ds_rest_benefits(play);
    return;
  }
  sheet->sleepless = ds_capped(sheet->sleepless + 1);
  DS_SAY(play, "A sleepless night, with none of a rest's benefits. In a row: {1}.",
         ds_number(sheet->sleepless));
  if (sheet->sleepless_rule == EXHAUST_ALWAYS ||
      !ds_save(play, DS_CON, sleepless_dc(sheet->sleepless), N_("{1} to resist exhaustion")))
    ds_fifth_exhaust(play);
}

static void require_malady(DsPlay *play) {
  if (umbra_of(play)->insanity == 0)
    DS_REFUSE(play, "The character does not have the malady.");
}

static void require_ceremony(DsPlay *play) {
  require_malady(play);
  if (!fee_at(umbra_of(play), umbra_of(play)->insanity))
    DS_REFUSE(play, "The malady has gone too far for a ceremony.");
}

static void run_ceremony(DsPlay *play) {
  Umbra *sheet = umbra_of(play);
  int *purse = &sheet->fifth.d20.gp;
  const int fee = ((const UmbraArgs *)play->args)->pay ? fee_at(sheet, sheet->insanity) : 0;
  if (fee > *purse) {
    DS_REFUSE(play, "The ceremony costs {1} gp, and the purse holds {2}.", ds_number(fee),
              ds_number(*purse));
    return;
  }
  ds_play_change(play, N_("Gold"), purse, *purse - fee);
  set_level(play, 0);
}

static void run_restore(DsPlay *play) {
  set_level(play, umbra_of(play)->insanity - ((const DsArgs *)play->args)->levels);
}

static void list_ladders(const DsState *state, GPtrArray *ladders) {
  const Umbra *sheet = (const Umbra *)state;
  DsLadder *ladder = ds_ladder_add(ladders, state, "insanity", MAX_LEVEL);
  ds_stage_add(ladder, 0, ds_term(levels[0].name), NULL);
  for (int level = 1; level <= MAX_LEVEL; level++)
    ds_stage_add(ladder, level, ds_term(levels[level].name), ds_term(effect_at(sheet, level)))
        ->signs = ds_term(levels[level].signs);
  if (sheet->insanity)
    ladder->detail = DS_PHRASE("Tonight's rest DC {1}", ds_number(rest_dc(sheet)));
}

static void list_due(const DsState *state, GPtrArray *notes) {
  const Umbra *sheet = (const Umbra *)state;
  if (!sheet->insanity)
    return;
  DsPhrase *stakes = sheet->sleepless_rule == EXHAUST_ALWAYS
                         ? DS_PHRASE("A sleepless night brings exhaustion")
                         : DS_PHRASE("If sleepless, a DC {1} Constitution save against exhaustion",
                                     ds_number(sleepless_dc(sheet->sleepless + 1)));
  ds_note_offer(ds_note_add(notes,
                            DS_PHRASE("Tonight: a DC {1} Wisdom save", ds_number(rest_dc(sheet))),
                            stakes),
                "long-rest", NULL, NULL);
}

static void explain(const DsState *state, GPtrArray *sections) {
  const Umbra *sheet = (const Umbra *)state;
  DsSection *malady = ds_section_add(sections, DS_PHRASE("Umbra Malady"));
  DS_PARAGRAPH(
      malady,
      DS_PHRASE(
          "On exposure, a failed save adds a level: Wisdom unless the effect names another, against 10 + half the challenge rating. Insanity Resistance gives advantage. Levels add up."));
  ds_section_ladder(malady, state, 0);

  DsSection *rest = ds_section_add(sections, DS_PHRASE("Rest and cures"));
  DS_PARAGRAPH(
      rest,
      DS_PHRASE(
          "Each long rest takes a Wisdom save. Success lowers the level by 1; failure is a sleepless night, with none of the rest's benefits. With Insanity Resistance, use the DC of one level lower."));
  DS_PARAGRAPH(
      rest,
      sheet->sleepless_rule == EXHAUST_ALWAYS
          ? DS_PHRASE("Each sleepless night adds a level of exhaustion.")
          : DS_PHRASE(
                "After a sleepless night, a Constitution save or a level of exhaustion. Its DC is 5, + 5 for each such night in a row."));
  DS_PARAGRAPH(
      rest,
      DS_PHRASE(
          "A priest's ceremony on holy ground removes every level. Greater restoration removes one."));
  ds_section_row(rest, DS_PHRASE("Level"), DS_PHRASE("Rest DC"), DS_PHRASE("Ceremony's fee"), NULL);
  for (int level = 1; level <= MAX_LEVEL; level++)
    ds_section_row(rest, ds_number(level), ds_number(levels[level].rest_dc),
                   fee_at(sheet, level) ? DS_PHRASE("{1} gp", ds_number(fee_at(sheet, level)))
                                        : DS_PHRASE("Too late"),
                   NULL);
}

static double peril(const DsState *state) {
  return (double)((const Umbra *)state)->insanity / MAX_LEVEL;
}

static gboolean worsened(const DsState *before, const DsState *after) {
  return ((const Umbra *)after)->insanity > ((const Umbra *)before)->insanity;
}

static gboolean began_raving(const DsState *before, const DsState *after) {
  return worsened(before, after) && ((const Umbra *)after)->insanity == MAX_LEVEL;
}

static gboolean tired(const DsState *before, const DsState *after) {
  return ((const DsFifth *)after)->exhaustion > ((const DsFifth *)before)->exhaustion;
}

static DsValue derive_rest_dc(const DsState *state, const DsField *field) {
  return DS_VALUE(rest_dc((const Umbra *)state));
}

static DsValue derive_fee(const DsState *state, const DsField *field) {
  const Umbra *sheet = (const Umbra *)state;
  const int fee = fee_at(sheet, sheet->insanity);
  return fee ? DS_VALUE(fee) : DS_NO_VALUE;
}

static const DsChoice saves_rules[] = {
    {"charisma", N_("Charisma saves")}, {"all", N_("All saves")}, {0}};
static const DsChoice sleepless_rules[] = {
    {"save", N_("On a failed Constitution save")}, {"automatic", N_("Always")}, {0}};
static const DsChoice ceremony_rules[] = {
    {"4", N_("The fourth level")}, {"3", N_("The third level")}, {0}};

#define AT(member) .offset = offsetof(Umbra, member)
#define RULE(choices, member) DS_CHOICE(choices, 0), AT(member), .flags = DS_FIELD_HOUSE_RULE

static const DsField facts[] = {
    {"insanity", N_("Umbra Malady"), DS_NUMBER(0, MAX_LEVEL, 0), AT(insanity)},
    {"sleepless", N_("Sleepless nights in a row"), DS_AMOUNT(0), AT(sleepless)},
    {"resistant", N_("Insanity Resistance"), DS_FLAG, AT(resistant),
     .hint = N_("From an item or a draught.")},
    {"rest-dc", N_("Tonight's rest DC"), DS_DERIVED(derive_rest_dc)},
    {"ceremony-fee", N_("Ceremony's fee, in gold"), DS_DERIVED(derive_fee),
     .absent_label = N_("No ceremony")},
    {"rule.umbra-saves", N_("The first level gives disadvantage on"),
     RULE(saves_rules, saves_rule)},
    {"rule.sleepless", N_("A sleepless night brings exhaustion"),
     RULE(sleepless_rules, sleepless_rule)},
    {"rule.ceremony-limit", N_("A ceremony cures up to"), RULE(ceremony_rules, ceremony_rule)},
    {0},
};

static const DsField levels_param = {"levels", N_("Levels"), DS_COUNT(1), DS_ARG(levels),
                                     DS_LEVELS};
static const DsField dc_param = {"dc",
                                 N_("DC"),
                                 DS_AMOUNT(USUAL_DC),
                                 DS_ARG(dc),
                                 .flags = DS_FIELD_OPTIONAL,
                                 .absent_label = N_("10, or by challenge rating")};
static const DsField save_param = {"save",
                                   N_("Saving throw"),
                                   DS_CHOICE(ds_abilities_or_none, DS_WIS + 1),
                                   .offset = offsetof(UmbraArgs, save),
                                   .flags = DS_FIELD_FOLDED | DS_FIELD_PERSONAL,
                                   .hint =
                                       N_("None, for someone who accepts the malady willingly.")};
static const DsField pay_param = {"pay", N_("Pay from the purse"), DS_FLAG, .fallback = TRUE,
                                  .offset = offsetof(UmbraArgs, pay)};

static const DsAction actions[] = {
    {"exposure", N_("Exposure"),
     N_("To the Void, to the Null, or to their language, heard or read."), DS_GROUP_HORROR,
     run_exposure, DS_PARAMS(&levels_param, &dc_param, &ds_cr_param, &save_param),
     .has_test = TRUE},
    {"ceremony", N_("Cleansing ceremony"),
     N_("A priest on holy ground, most often of Asanna, Luniwyn or Rezmir, removes every level for a fee."),
     DS_GROUP_MIND, run_ceremony, DS_PARAMS(&pay_param), .require = require_ceremony},
    {"restore", N_("Greater restoration"), N_("Or any other effect that removes levels."),
     DS_GROUP_MIND, run_restore, DS_PARAMS(&levels_param), .require = require_malady},
    {0},
};

static const DsPart part = {
    .facts = facts,
    .actions = actions,
    .effects = list_effects,
    .due = list_due,
    .reference = explain,
};

const DsSystem ds_umbra = {
    .id = "umbra",
    .label = N_("Umbra Malady"),
    .pitch = N_(
        "A sickness of the Void deepens through six levels, and each night is a fight for sleep."),
    .notice = N_(
        "The Umbra Malady is a story device, and no picture of real mental illness. Check that everyone at the table is comfortable with it."),
    .base = DS_BASE_FIFTH,
    .abilities = ds_d20_abilities,
    .parts = (const DsPart *const[]){DS_FIFTH_PARTS, &part, NULL},
    .own = &part,
    .state_size = sizeof(Umbra),
    .head_size = sizeof(Umbra),
    .long_rest = long_rest,
    .tracker = "insanity",
    .afflictions_label = N_("Signs"),
    .risks = (const DsRisk[]){{"insanity", N_("deeper malady"), worsened},
                              {"raving", N_("raving"), began_raving},
                              {"exhaustion", N_("exhaustion"), tired},
                              {0}},
    .ladders = list_ladders,
    .peril = peril,
};
