/* Scores, saves, skills, hit points and conditions. */
#include "import/beyond/hero.h"

/* The entry for a score in `stats`, `bonusStats` or `overrideStats`. */
static JsonNode *stat_value(const DsHero *hero, const char *list, DsScore score) {
  DS_FOREACH (each, hero->root, list)
    if (ds_at(each.node, "id") ? ds_score_at(each.node, "id") == score : each.index == (int)score)
      return ds_at(each.node, "value");
  return NULL;
}

/* A tome or a belt may raise the limit in prose alone: "Your maximum is now 24". */
static int stated_maximum(JsonNode *modifier) {
  static const char *const leads[] = {"maximum is now ", "maximum of "};
  for (gsize i = 0; i < G_N_ELEMENTS(leads); i++) {
    const char *lead = strcasestr(ds_text_at(modifier, "restriction"), leads[i]);
    if (lead)
      return MIN(g_ascii_strtoull(lead + strlen(leads[i]), NULL, 10), 30);
  }
  return 0;
}

static int work_out_score(DsHero *hero, DsScore score) {
  g_autofree char *subtype = g_strconcat(ds_score_names[score].word, "-score", NULL);
  double value = 10, limit = 20;
  gboolean given = ds_number_at(stat_value(hero, "stats", score), "", &value);
  DS_FOREACH_MODIFIER (modifier, hero, "bonus", "ability-score-maximum") {
    DsScore named = ds_score_at(modifier->node, "statId");
    modifier->used = TRUE;
    if (named == score || named == DS_NO_SCORE)
      limit += ds_int_at(modifier->node, "value", 0);
  }
  /* A restriction on a score says how it was chosen, and not when it counts. */
  DS_FOREACH_MODIFIER (modifier, hero, "bonus", subtype) {
    modifier->used = TRUE;
    value += ds_int_at(modifier->node, "value", 0);
    limit = MAX(limit, stated_maximum(modifier->node));
  }
  value = MIN(value, limit) + ds_int_at(stat_value(hero, "bonusStats", score), "", 0);
  DS_FOREACH_MODIFIER (modifier, hero, "set", subtype) {
    modifier->used = TRUE;
    value = MAX(value, ds_int_at(modifier->node, "value", 0));
  }
  int override = ds_int_at(stat_value(hero, "overrideStats", score), "", 0);
  if (!given && !override)
    ds_build_lacks(&hero->build, ds_score_names[score].id);
  return override ? override : ds_bounded(value);
}

/* D&D Beyond counts ranks from 1. */
static DsTrainingRank rank_at(JsonNode *node, DsTrainingRank fallback) {
  int value = ds_int_at(node, "", 0);
  return value >= 1 && value <= DS_EXPERT + 1 ? (DsTrainingRank)(value - 1) : fallback;
}

static int custom_number(const DsHero *hero, DsCustom type, const char *id) {
  return ds_int_at(ds_hero_custom(hero, type, id), "", 0);
}

static void read_saves(DsHero *hero) {
  DsIntake *intake = hero->build.intake;
  gboolean all = ds_hero_has(hero, "proficiency", "saving-throws");
  for (DsScore score = 0; score < DS_N_SCORES; score++) {
    g_autofree char *subtype = g_strconcat(ds_score_names[score].word, "-saving-throws", NULL);
    g_autofree char *id = g_strdup_printf("%d", score + 1);
    gboolean proficient = ds_hero_has(hero, "proficiency", subtype) || all;
    if (rank_at(ds_hero_custom(hero, DS_CUSTOM_SAVE_RANK, id),
                proficient ? DS_TRAINED : DS_UNTRAINED) >= DS_TRAINED)
      ds_intake_flag_of(intake, "save", ds_score_names[score].id);
    ds_build_save_bonus(&hero->build, score,
                        ds_hero_bonus(hero, subtype) +
                            custom_number(hero, DS_CUSTOM_SAVE_OTHER_BONUS, id) +
                            custom_number(hero, DS_CUSTOM_SAVE_MAGIC_BONUS, id));
    if (ds_hero_custom(hero, DS_CUSTOM_SAVE_TOTAL, id))
      ds_intake_list(intake, DS_NOT_CARRIED, DS_PHRASE("a saving throw’s total that was typed in"));
  }
  ds_intake_number(intake, "save-bonus", ds_hero_bonus(hero, "saving-throws"));
}

static DsTrainingRank granted_rank(const DsHero *hero, const char *subtype) {
  static const char *const types[] = {NULL, "half-proficiency", "proficiency", "expertise"};
  DsTrainingRank best = DS_UNTRAINED;
  for (DsTrainingRank rank = DS_HALF_TRAINED; rank <= DS_EXPERT; rank++)
    if (ds_hero_has(hero, types[rank], subtype))
      best = rank;
  return best;
}

/* The bonus that brings a skill to a total which the player has typed in, or else `bonus`. */
static int bonus_for_total(const DsHero *hero, JsonNode *total, DsTrainingRank rank, DsScore score,
                           int bonus) {
  double typed = 0;
  if (!ds_number_at(total, "", &typed))
    return bonus;
  return ds_bounded(typed) - ds_build_modifier(&hero->build, score) -
         ds_rank_bonus(rank, hero->build.proficiency);
}

static void read_skills(DsHero *hero) {
  enum { FIRST_SKILL_ID = 2, CUSTOM_SKILL = 1, CUSTOM_LANGUAGE = 3 };
  DsBuild *build = &hero->build;
  DsTrainingRank least = granted_rank(hero, "ability-checks");
  for (int i = 0; i < DS_N_SKILL_NAMES; i++) {
    const DsSkillNames *skill = &ds_skill_names[i];
    g_autofree char *id = g_strdup_printf("%d", FIRST_SKILL_ID + i);
    DsTrainingRank granted = granted_rank(hero, skill->id);
    DsTrainingRank rank =
        rank_at(ds_hero_custom(hero, DS_CUSTOM_SKILL_RANK, id), MAX(granted, least));
    DsScore score = ds_score_at(ds_hero_custom(hero, DS_CUSTOM_SKILL_SCORE, id), "");
    score = score == DS_NO_SCORE ? skill->score : score;
    int bonus = ds_hero_bonus(hero, skill->id) +
                custom_number(hero, DS_CUSTOM_SKILL_OTHER_BONUS, id) +
                custom_number(hero, DS_CUSTOM_SKILL_MAGIC_BONUS, id);
    ds_build_skill(
        build, skill, rank, score,
        bonus_for_total(hero, ds_hero_custom(hero, DS_CUSTOM_SKILL_TOTAL, id), rank, score, bonus));
  }
  DS_FOREACH (each, hero->root, "customProficiencies") {
    const char *name = ds_text_at(each.node, "name");
    int type = ds_int_at(each.node, "type", 0);
    DsTrainingRank rank = rank_at(ds_at(each.node, "proficiencyLevel"), DS_UNTRAINED);
    DsScore score = ds_score_at(each.node, "statId");
    int bonus = ds_int_at(each.node, "miscBonus", 0) + ds_int_at(each.node, "magicBonus", 0);
    if (type == CUSTOM_SKILL)
      ds_build_custom_skill(
          build, name, rank, score,
          bonus_for_total(hero, ds_at(each.node, "override"), rank, score, bonus));
    else
      ds_intake_detail(build->intake, type == CUSTOM_LANGUAGE ? "Languages" : "Proficiencies",
                       name);
  }
  ds_intake_number(build->intake, "initiative-bonus",
                   ds_hero_bonus(hero, "initiative") +
                       ds_rank_bonus(granted_rank(hero, "initiative"), build->proficiency));
}

static int max_hit_points(DsHero *hero) {
  enum { FIXED_HIT_POINTS = 1 };
  DsBuild *build = &hero->build;
  double extra = (double)ds_build_modifier(build, DS_CON) * build->level +
                 ds_int_at(hero->root, "bonusHitPoints", 0);
  DS_FOREACH_MODIFIER (modifier, hero, "bonus", "hit-points-per-level") {
    modifier->used = TRUE;
    extra += (double)ds_int_at(modifier->node, "value", 0) *
             (modifier->class ? modifier->class->level : build->level);
  }
  int override = ds_int_at(hero->root, "overrideHitPoints", 0);
  if (override > 0)
    return override;

  int base = ds_int_at(hero->root, "baseHitPoints", 0);
  int fixed = ds_build_fixed_hit_points(build);
  int stored = ds_bounded(base + extra), derived = ds_bounded(fixed + extra);
  if (!fixed && base <= 0) {
    ds_build_lacks(build, "max-hp");
    return 10;
  }
  if (base <= 0) {
    ds_intake_say(
        build->intake,
        DS_PHRASE(
            "The export does not record maximum hit points, so {1} is a guess from each level’s fixed value.",
            ds_number(derived)));
    return derived;
  }
  if (!fixed || ds_int_at(hero->root, "preferences.hitPointType", 0) != FIXED_HIT_POINTS)
    return stored;
  if (stored != derived)
    ds_intake_say(
        build->intake,
        DS_PHRASE(
            "Maximum hit points are {1}, from each level’s fixed value. The export’s stored figure gives {2}, and may be out of date.",
            ds_number(derived), ds_number(stored)));
  return derived;
}

static void read_health(DsHero *hero) {
  enum { EXHAUSTION = 4 };
  static const char *const conditions[] = {"",          "blinded",    "charmed",   "deafened",
                                           "",          "frightened", "grappled",  "incapacitated",
                                           "invisible", "paralyzed",  "petrified", "poisoned",
                                           "prone",     "restrained", "stunned",   "unconscious"};
  DsIntake *intake = hero->build.intake;
  int max = max_hit_points(hero);
  ds_intake_number(intake, "max-hp", max);
  int exhaustion = 0;
  DS_FOREACH (each, hero->root, "conditions")
    if (ds_int_at(each.node, "id", 0) == EXHAUSTION)
      exhaustion = ds_int_at(each.node, "level", 0);
  ds_intake_number(intake, "exhaustion", exhaustion);
  ds_intake_number(intake, "hp", MAX(max - ds_int_at(hero->root, "removedHitPoints", 0), 0));
  ds_intake_number(intake, "temp-hp", ds_int_at(hero->root, "temporaryHitPoints", 0));
  ds_intake_number(intake, "death-saves.passed",
                   ds_int_at(hero->root, "deathSaves.successCount", 0));
  ds_intake_number(intake, "death-saves.failed", ds_int_at(hero->root, "deathSaves.failCount", 0));
  DS_FOREACH (each, hero->root, "conditions") {
    int id = ds_int_at(each.node, "id", 0);
    if (id > 0 && id < (int)G_N_ELEMENTS(conditions) && id != EXHAUSTION)
      ds_build_condition(&hero->build, conditions[id]);
  }
}

void ds_hero_read_stats(DsHero *hero) {
  for (DsScore score = 0; score < DS_N_SCORES; score++) {
    hero->build.scores[score] = work_out_score(hero, score);
    ds_intake_number(hero->build.intake, ds_score_names[score].id, hero->build.scores[score]);
  }
  read_saves(hero);
  read_skills(hero);
  read_health(hero);
}
