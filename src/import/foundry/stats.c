/* Scores, saves, skills, hit points and speed. */
#include <math.h>

#include "import/foundry/actor.h"

/* The value at PREFIX.KEY.LEAF. */
static double number_of(DsActor *actor, const char *prefix, const char *key, const char *leaf,
                        double fallback) {
  g_autofree char *path = g_strjoin(".", prefix, key, leaf, NULL);
  return ds_document_number(&actor->self, path, fallback);
}

static int whole(DsActor *actor, const char *path) {
  return ds_bounded(ds_document_number(&actor->self, path, 0));
}

static gboolean has_flag(DsActor *actor, const char *name) {
  g_autofree char *path = g_strconcat("flags.dnd5e.", name, NULL);
  g_autofree char *value = ds_document_text(&actor->self, path);
  return g_str_equal(value, "true") || g_str_equal(value, "1");
}

static void define_score(DsActor *actor, DsScore score, double value) {
  const char *id = ds_score_names[score].id;
  actor->build.scores[score] = ds_bounded(value);
  int modifier = ds_build_modifier(&actor->build, score);
  ds_actor_define(actor, value, "abilities.%s.value", id);
  ds_actor_define(actor, modifier, "abilities.%s.mod", id);
  ds_actor_define(actor, 8 + actor->build.proficiency + modifier, "abilities.%s.dc", id);
}

static void read_scores(DsActor *actor) {
  DsBuild *build = &actor->build;
  for (DsScore score = 0; score < DS_N_SCORES; score++) {
    const char *id = ds_score_names[score].id;
    double stored = 0;
    if (!ds_number_at(ds_at(ds_at(actor->self.system, "abilities"), id), "value", &stored))
      ds_build_lacks(build, id);
    define_score(actor, score, number_of(actor, "abilities", id, "value", 10));
    ds_intake_number(build->intake, id, build->scores[score]);
  }
  gboolean all_saves = has_flag(actor, "diamondSoul");
  for (DsScore score = 0; score < DS_N_SCORES; score++) {
    const char *id = ds_score_names[score].id;
    if (number_of(actor, "abilities", id, "proficient", 0) >= 1 || all_saves)
      ds_intake_flag_of(build->intake, "save", id);
    ds_build_save_bonus(build, score,
                        ds_bounded(number_of(actor, "abilities", id, "bonuses.save", 0)));
  }
  ds_intake_number(build->intake, "save-bonus", whole(actor, "bonuses.abilities.save"));
}

static DsTrainingRank rank_of(double multiplier) {
  return multiplier >= 2   ? DS_EXPERT
         : multiplier >= 1 ? DS_TRAINED
         : multiplier > 0  ? DS_HALF_TRAINED
                           : DS_UNTRAINED;
}

static void read_skills(DsActor *actor) {
  DsBuild *build = &actor->build;
  JsonNode *skills = ds_at(actor->self.system, "skills");
  gboolean jack = has_flag(actor, "jackOfAllTrades");
  for (const DsSkillNames *skill = ds_skill_names; skill < ds_skill_names + DS_N_SKILL_NAMES;
       skill++) {
    const char *key = skill->foundry_key;
    DsTrainingRank rank = rank_of(number_of(actor, "skills", key, "value", 0));
    ds_build_skill(build, skill, jack ? MAX(rank, DS_HALF_TRAINED) : rank,
                   ds_score_find(ds_text_at(ds_at(skills, key), "ability")),
                   ds_bounded(number_of(actor, "skills", key, "bonuses.check", 0)));
  }
  DS_FOREACH (tool, actor->self.system, "tools")
    if (tool.key && ds_int_at(tool.node, "value", 0) > 0) {
      g_autofree char *name = ds_unslug(tool.key);
      ds_intake_detail(build->intake, "Tools", name);
    }
  int to_checks = whole(actor, "bonuses.abilities.check");
  int to_skills = to_checks + whole(actor, "bonuses.abilities.skill");
  if (to_skills)
    ds_intake_list(build->intake, DS_NOT_APPLIED,
                   DS_PHRASE("{1} to skill checks", ds_signed(to_skills)));

  /* Alert gives +5 by the 2014 rules, and proficiency by those of 2024. */
  gboolean modern =
      actor->class_items[0] && ds_is_at(actor->class_items[0]->system, "source.rules", "2024");
  int initiative =
      whole(actor, "attributes.init.bonus") + whole(actor, "attributes.init.value") + to_checks;
  if (has_flag(actor, "initiativeAlert"))
    initiative += modern ? build->proficiency : 5;
  if (jack && !modern)
    initiative += build->proficiency / 2;
  ds_intake_number(build->intake, "initiative-bonus", initiative);
}

/* From what each class level gave; `missing` counts the levels that the export does not record. */
static int earned_hit_points(DsActor *actor, int *missing) {
  const DsBuild *build = &actor->build;
  double total = 0;
  *missing = build->level;
  for (int i = 0; i < build->n_classes; i++) {
    const DsClassLevels *class = &build->classes[i];
    JsonNode *gains = NULL;
    DS_FOREACH (each, actor->class_items[i]->system, "advancement")
      if (ds_is_at(each.node, "type", "HitPoints"))
        gains = ds_at(each.node, "value");
    for (int level = 1; level <= class->level; level++) {
      g_autofree char *key = g_strdup_printf("%d", level);
      int gain = ds_int_at(gains, key, 0);
      if (class->hit_die && ds_is_at(gains, key, "max"))
        gain = class->hit_die;
      else if (class->hit_die && ds_is_at(gains, key, "avg"))
        gain = class->hit_die / 2 + 1;
      if (gain > 0) {
        total += MAX(gain + ds_build_modifier(build, DS_CON), 1);
        --*missing;
      }
    }
  }
  return ds_bounded(total);
}

static int max_hit_points(DsActor *actor) {
  const DsBuild *build = &actor->build;
  int missing = 0;
  double derived = earned_hit_points(actor, &missing);
  if (missing == build->level)
    derived =
        ds_build_fixed_hit_points(build) + (double)ds_build_modifier(build, DS_CON) * build->level;
  derived += (double)whole(actor, "attributes.hp.bonuses.level") * build->level +
             whole(actor, "attributes.hp.bonuses.overall");

  double stored = 0;
  if (ds_number_at(actor->self.system, "attributes.hp.max", &stored)) {
    if (!missing && ds_bounded(stored) != ds_bounded(derived))
      ds_intake_say(
          build->intake,
          DS_PHRASE(
              "The export sets maximum hit points to {1}, which the sheet has; its class levels give {2}.",
              ds_number(ds_bounded(stored)), ds_number(ds_bounded(derived))));
    return ds_bounded(stored);
  }
  if (missing == build->level && !ds_build_fixed_hit_points(build)) {
    ds_build_lacks(build, "max-hp");
    return MAX(ds_int_at(actor->self.system, "attributes.hp.value", 10), 1);
  }
  if (missing == build->level)
    ds_intake_say(
        build->intake,
        DS_PHRASE(
            "The export does not record maximum hit points, so {1} is a guess from each level’s fixed value.",
            ds_number(ds_bounded(derived))));
  else if (missing)
    ds_intake_say(
        build->intake,
        DS_PHRASE("Hit points were not yet chosen for {1} of the {2} levels, which add none.",
                  ds_number(missing), ds_number(build->level)));
  return ds_bounded(derived);
}

static void read_health(DsActor *actor) {
  DsIntake *intake = actor->build.intake;
  JsonNode *attributes = ds_at(actor->self.system, "attributes");
  int max =
      ds_bounded(ds_document_adjust(&actor->self, "attributes.hp.max", max_hit_points(actor))) +
      whole(actor, "attributes.hp.tempmax");
  ds_intake_number(intake, "max-hp", max);
  ds_intake_number(intake, "exhaustion", whole(actor, "attributes.exhaustion"));
  ds_intake_number(intake, "hp", ds_int_at(attributes, "hp.value", max));
  ds_intake_number(intake, "temp-hp", whole(actor, "attributes.hp.temp"));
  ds_intake_number(intake, "death-saves.passed", ds_int_at(attributes, "death.success", 0));
  ds_intake_number(intake, "death-saves.failed", ds_int_at(attributes, "death.failure", 0));
  if (ds_flag_at(attributes, "inspiration", FALSE))
    ds_intake_text(intake, "inspiration", "true");
}

static void read_movement(DsActor *actor) {
  static const char *const others[][3] = {
      {"Other speeds", "movement", "fly"},   {"Other speeds", "movement", "swim"},
      {"Other speeds", "movement", "climb"}, {"Other speeds", "movement", "burrow"},
      {"Senses", "senses", "darkvision"},    {"Senses", "senses", "blindsight"},
      {"Senses", "senses", "tremorsense"},   {"Senses", "senses", "truesight"},
  };
  DsIntake *intake = actor->build.intake;
  JsonNode *race = NULL;
  for (guint i = 0; i < actor->items->len && !race; i++)
    if (ds_document_is(actor->items->pdata[i], "race"))
      race = ((DsDocument *)actor->items->pdata[i])->system;
  const char *units = ds_or(ds_or(ds_text_at(actor->self.system, "attributes.movement.units"),
                                  ds_text_at(race, "movement.units")),
                            "ft");

  g_autofree char *own = ds_scalar_at(actor->self.system, "attributes.movement.walk");
  g_autofree char *old = ds_scalar_at(actor->self.system, "attributes.speed.value"); /* "30 ft" */
  double walk = g_ascii_isdigit(*old) ? g_ascii_strtod(old, NULL) : 30;
  if (!ds_number_at(race, "movement.walk", &walk) && !*own && !g_ascii_isdigit(*old))
    ds_build_lacks(&actor->build, "speed");
  walk = ds_document_number(&actor->self, "attributes.movement.walk", walk) +
         whole(actor, "attributes.movement.bonus");
  if (g_str_equal(units, "m")) {
    walk = round(walk / 0.3); /* a square is 5 feet or 1.5 metres */
    ds_intake_say(intake, DS_PHRASE("Speed was in metres, and is now {1} feet.",
                                    ds_number(ds_bounded(walk))));
  }
  ds_intake_number(intake, "speed", ds_bounded(walk));

  for (gsize i = 0; i < G_N_ELEMENTS(others); i++) {
    int inherited = ds_int_at(ds_at(race, others[i][1]), others[i][2], 0);
    int reach = ds_bounded(number_of(actor, "attributes", others[i][1], others[i][2], inherited));
    g_autofree char *text =
        g_strdup_printf("%s %d %.10s", others[i][2], reach, g_str_is_ascii(units) ? units : "");
    if (reach > 0)
      ds_intake_detail(intake, others[i][0], text);
  }
}

void ds_actor_read_stats(DsActor *actor) {
  /* An effect on one score may name another. */
  for (DsScore score = 0; score < DS_N_SCORES; score++)
    define_score(actor, score,
                 ds_int_at(ds_at(ds_at(actor->self.system, "abilities"), ds_score_names[score].id),
                           "value", 10));
  read_scores(actor);
  read_skills(actor);
  read_health(actor);
  read_movement(actor);
}
