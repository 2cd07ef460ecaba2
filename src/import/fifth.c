#include "import/fifth.h"

#include "dice/expr.h"

const DsScoreNames ds_score_names[] = {
    {"str", "strength"}, {"dex", "dexterity"}, {"con", "constitution"}, {"int", "intelligence"},
    {"wis", "wisdom"},   {"cha", "charisma"},  {"none", "none"},
};

const DsSkillNames ds_skill_names[] = {
    {"athletics", "ath", DS_STR},       {"acrobatics", "acr", DS_DEX},
    {"sleight-of-hand", "slt", DS_DEX}, {"stealth", "ste", DS_DEX},
    {"arcana", "arc", DS_INT},          {"history", "his", DS_INT},
    {"investigation", "inv", DS_INT},   {"nature", "nat", DS_INT},
    {"religion", "rel", DS_INT},        {"animal-handling", "ani", DS_WIS},
    {"insight", "ins", DS_WIS},         {"medicine", "med", DS_WIS},
    {"perception", "prc", DS_WIS},      {"survival", "sur", DS_WIS},
    {"deception", "dec", DS_CHA},       {"intimidation", "itm", DS_CHA},
    {"performance", "prf", DS_CHA},     {"persuasion", "per", DS_CHA},
};

const char *const ds_wears_ids[] = {"none", "light", "medium", "heavy"};
const char *const ds_coin_ids[] = {"pp", "gp", "ep", "sp", "cp", NULL};
static const char *const rank_ids[] = {"none", "half", "proficient", "expert"};

DsScore ds_score_find(const char *id) {
  DsScore score = DS_STR;
  while (score < DS_N_SCORES && g_ascii_strcasecmp(id, ds_score_names[score].id) != 0)
    score++;
  return score;
}

int ds_rank_bonus(DsTrainingRank rank, int proficiency) {
  static const int halves[] = {0, 1, 2, 4};
  return proficiency * halves[rank] / 2;
}

DsClassLevels *ds_build_add_class(DsBuild *build, const char *name, int level) {
  if (build->n_classes == DS_MAX_CLASSES) {
    ds_intake_list(build->intake, DS_NOT_CARRIED, ds_intake_quote(name));
    return NULL;
  }
  DsClassLevels *class = &build->classes[build->n_classes++];
  *class = (DsClassLevels){.name = name, .subclass = "", .level = CLAMP(level, 0, 100)};
  return class;
}

static void write_hit_dice(const DsBuild *build) {
  for (int i = 0; i < build->n_classes; i++) {
    int die = build->classes[i].hit_die;
    if (die < 6 || die > 12 || die % 2)
      ds_intake_list(build->intake, N_("Hit dice that are not d6 to d12 were left out: {1}."),
                     ds_intake_quote(build->classes[i].name));
  }
  for (int die = 6; die <= 12; die += 2) {
    int count = 0, used = 0;
    for (const DsClassLevels *c = build->classes; c < build->classes + build->n_classes; c++)
      if (c->hit_die == die) {
        count += c->level;
        used += CLAMP(c->hit_dice_used, 0, c->level);
      }
    g_autofree char *key = g_strdup_printf("d%d", die);
    ds_intake_number_of(build->intake, "hit-dice", key, count);
    ds_intake_number_of(build->intake, "hit-dice-used", key, used);
  }
}

void ds_build_settle_classes(DsBuild *build, int level_without_classes) {
  g_autoptr(GString) line = g_string_new(NULL);
  gboolean started = FALSE;
  for (DsClassLevels *c = build->classes; c < build->classes + build->n_classes; c++) {
    build->level += c->level;
    c->starting = c->starting && !started;
    started |= c->starting;
    ds_join(line, " / ", c->name);
    if (*c->subclass)
      g_string_append_printf(line, " (%s)", c->subclass);
    if (build->n_classes > 1)
      g_string_append_printf(line, " %d", c->level);
  }
  build->classes[0].starting |= !started;
  if (!build->level) {
    build->level = CLAMP(level_without_classes, 1, DS_TOP_LEVEL);
    ds_intake_say(build->intake,
                  DS_PHRASE("The export has no class levels, so level {1} is a guess.",
                            ds_number(build->level)));
  }
  ds_intake_text(build->intake, "class", line->str);
  ds_intake_number(build->intake, "level", build->level);
  build->proficiency =
      ds_state_get(ds_sheet_state(ds_intake_sheet(build->intake)), "now.proficiency").number;
  write_hit_dice(build);
}

int ds_build_modifier(const DsBuild *build, DsScore score) {
  return score < DS_N_SCORES ? ds_bounded((build->scores[score] - 10) / 2.0) : 0;
}

DsScore ds_build_better(const DsBuild *build, DsScore a, DsScore b) {
  return ds_build_modifier(build, b) > ds_build_modifier(build, a) ? b : a;
}

int ds_build_fixed_hit_points(const DsBuild *build) {
  double total = 0;
  for (const DsClassLevels *c = build->classes; c < build->classes + build->n_classes; c++) {
    if (c->hit_die < 1)
      return 0;
    int fixed = c->hit_die / 2 + 1;
    total += fixed * c->level + (c->starting && c->level ? c->hit_die - fixed : 0);
  }
  return ds_bounded(total);
}

static DsPhrase *fact_label(const DsBuild *build, const char *fact) {
  DsValue value;
  return ds_term(ds_sheet_get(ds_intake_sheet(build->intake), fact, &value, NULL)->label);
}

void ds_build_lacks(const DsBuild *build, const char *fact) {
  ds_intake_list(build->intake, N_("The export does not give these, so they have defaults: {1}."),
                 fact_label(build, fact));
}

void ds_build_custom_skill(const DsBuild *build, const char *name, DsTrainingRank rank,
                           DsScore score, int bonus) {
  DsRecord *record = ds_intake_record(build->intake, DS_RECORDS_SKILLS, name);
  if (score != DS_NO_SCORE)
    ds_intake_cell(build->intake, record, "ability", ds_score_names[score].id);
  else
    ds_intake_list(build->intake,
                   N_("The export names no ability for these skills, so choose one: {1}."),
                   ds_intake_quote(name));
  ds_intake_cell(build->intake, record, "training", rank_ids[rank]);
  ds_intake_cell_number(build->intake, record, "bonus", bonus);
  ds_intake_add(build->intake, record);
}

void ds_build_skill(const DsBuild *build, const DsSkillNames *skill, DsTrainingRank rank,
                    DsScore score, int bonus) {
  g_autofree char *fact = g_strconcat("skill.", skill->id, NULL);
  ds_intake_text(build->intake, fact, rank_ids[rank]);
  if (score == DS_NO_SCORE)
    score = skill->score;
  if (!bonus && score == skill->score)
    return;
  g_autofree char *words = ds_unslug(skill->id);
  g_autofree char *name = g_strconcat(words, " (adjusted)", NULL);
  ds_build_custom_skill(build, name, rank, score, bonus);
  ds_intake_list(build->intake,
                 N_("Skills with a bonus or an ability of their own became custom skills: {1}."),
                 ds_text(name));
}

void ds_build_save_bonus(const DsBuild *build, DsScore score, int bonus) {
  if (bonus)
    ds_intake_list(build->intake, DS_NOT_APPLIED,
                   DS_PHRASE("{1} to {2} saves", ds_signed(bonus),
                             fact_label(build, ds_score_names[score].id)));
}

void ds_build_looks(const DsBuild *build, JsonNode *details) {
  static const char *const looks[][2] = {
      {"Gender", "gender"}, {"Age", "age"},   {"Height", "height"}, {"Weight", "weight"},
      {"Eyes", "eyes"},     {"Hair", "hair"}, {"Skin", "skin"},     {"Faith", "faith"}};
  for (gsize i = 0; i < G_N_ELEMENTS(looks); i++) {
    g_autofree char *text = ds_scalar_at(details, looks[i][1]);
    ds_intake_detail(build->intake, looks[i][0], text);
  }
}

gboolean ds_build_condition(const DsBuild *build, const char *id) {
  g_autofree char *fact = g_strconcat("condition.", id, NULL);
  DsValue value;
  if (!ds_sheet_get(ds_intake_sheet(build->intake), fact, &value, NULL))
    return FALSE;
  ds_intake_text(build->intake, fact, "true");
  return TRUE;
}

int ds_slots_at(int caster_level, int spell_level) {
  /* The caster level at which each slot of a spell level comes. */
  static const int gained[DS_TOP_SPELL_LEVEL][4] = {
      {1, 1, 2, 3}, {3, 3, 4}, {5, 5, 6}, {7, 8, 9}, {9, 10, 18}, {11, 19}, {13, 20}, {15}, {17},
  };
  int slots = 0;
  for (int i = 0; i < 4; i++)
    slots += gained[spell_level - 1][i] && gained[spell_level - 1][i] <= caster_level;
  return slots;
}

static void write_slots(const DsBuild *build, const char *key, int max, int used) {
  ds_intake_number_of(build->intake, "slots", key, max);
  ds_intake_number_of(build->intake, "slots-used", key, CLAMP(used, 0, max));
}

void ds_build_slots(const DsBuild *build, int spell_level, int max, int used) {
  if (max > 0)
    write_slots(build, (char[]){'0' + spell_level, '\0'}, max, used);
}

void ds_build_pact_slots(const DsBuild *build, int spell_level, int max, int used) {
  if (max > 0) {
    ds_intake_number(build->intake, "pact-level", spell_level);
    write_slots(build, "pact", max, used);
  }
}

void ds_build_counter(const DsBuild *build, const char *name, int max, int left, DsRefills refills,
                      gboolean irregular) {
  static const char *const refill_ids[] = {"never", "long-rest", "short-rest"};
  if (max < 1)
    return;
  DsRecord *record = ds_intake_record(build->intake, DS_RECORDS_COUNTERS, name);
  ds_intake_cell_number(build->intake, record, "max", max);
  ds_intake_cell_number(build->intake, record, "left", CLAMP(left, 0, max));
  ds_intake_cell(build->intake, record, "refill", refill_ids[refills]);
  ds_intake_add(build->intake, record);
  if (irregular)
    ds_intake_list(
        build->intake,
        N_("These regain uses in a way that a counter cannot follow, so top them up by hand: {1}."),
        ds_intake_quote(name));
}

DsAttackDraft ds_attack_draft(void) {
  return (DsAttackDraft){.dice = g_string_new(NULL), .summary = g_string_new(NULL)};
}

void ds_attack_add_dice(DsAttackDraft *attack, const char *dice, const char *type) {
  g_autofree char *slug = ds_slug(type);
  if (!attack->damage_type && *slug)
    attack->damage_type = g_strdup(slug);
  ds_join(attack->dice, " + ", dice);
  if (*dice && *slug && !g_str_equal(slug, attack->damage_type) && !strchr(dice, '['))
    g_string_append_printf(attack->dice, "[%s]", slug);
}

void ds_attack_draft_clear(DsAttackDraft *attack) {
  g_string_free(attack->dice, TRUE);
  g_string_free(attack->summary, TRUE);
  g_free(attack->damage_type);
}

/* The ability stays a name, so that damage follows it when madness changes it. */
static char *damage_text(const DsAttackDraft *attack) {
  GString *text = g_string_new(attack->dice->str);
  gint64 flat = attack->flat_damage;
  if (!text->len && flat) {
    g_string_printf(text, "%" G_GINT64_FORMAT, flat);
    flat = 0;
  }
  if (attack->adds_score && attack->score != DS_NO_SCORE)
    g_string_append_printf(text, "%s@%s", text->len ? " + " : "", ds_score_names[attack->score].id);
  if (flat)
    g_string_append_printf(text, " %c %" G_GINT64_FORMAT, flat < 0 ? '-' : '+', ABS(flat));
  return g_string_free(text, FALSE);
}

void ds_build_attack(const DsBuild *build, const char *name, const DsAttackDraft *attack) {
  DsIntake *intake = build->intake;
  g_autofree char *damage = damage_text(attack);
  /* Five daggers are one attack. */
  g_autofree char *likeness =
      g_strdup_printf("%s %d %" G_GINT64_FORMAT " %s", name, attack->score, attack->to_hit, damage);
  if (!ds_intake_claim(intake, DS_RECORDS_ATTACKS, likeness))
    return;

  DsRecord *record = ds_intake_record(intake, DS_RECORDS_ATTACKS, name);
  ds_intake_cell(intake, record, "ability", ds_score_names[attack->score].id);
  ds_intake_cell_flag(intake, record, "proficient", attack->proficient);
  ds_intake_cell_number(intake, record, "bonus", attack->to_hit);
  ds_intake_cell(intake, record, "damage-type", attack->damage_type ? attack->damage_type : "");

  g_autoptr(GString) notes = g_string_new(attack->summary->str);
  g_autoptr(DsExpr) expr =
      ds_expr_parse(damage, ds_state_lookup, ds_sheet_state(ds_intake_sheet(intake)), NULL);
  if (expr) {
    ds_intake_cell(intake, record, "damage", damage);
  } else if (*damage) {
    ds_join(notes, "\n", "Damage in the export:");
    ds_join(notes, " ", damage);
    ds_intake_list(
        intake,
        N_("The damage of these attacks could not be worked out, and is in their notes: {1}."),
        ds_intake_quote(name));
  }
  ds_intake_cell(intake, record, "notes", notes->str);
  ds_intake_add(intake, record);
}
