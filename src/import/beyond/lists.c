/* Features, gear, coins and limited uses. */
#include "import/beyond/hero.h"

static int combine(int uses, int operand, JsonNode *limit, const char *operator) {
  enum { MULTIPLY = 2 };
  return ds_int_at(limit, operator, 0) == MULTIPLY ? ds_bounded((double)uses * operand)
                                                   : uses + operand;
}

void ds_hero_read_uses(const DsHero *hero, const char *name, JsonNode *entry) {
  enum { SHORT_REST = 1, LONG_REST, DAWN };
  JsonNode *limit = ds_at(entry, "limitedUse");
  int max = ds_int_at(limit, "maxUses", 0);
  DsScore score = ds_score_at(limit, "statModifierUsesId");
  if (score != DS_NO_SCORE) {
    max = combine(max, ds_build_modifier(&hero->build, score), limit, "operator");
    max = MAX(max, 1);
  }
  if (ds_flag_at(limit, "useProficiencyBonus", FALSE))
    max = combine(max, hero->build.proficiency, limit, "proficiencyBonusOperator");

  /* Items give it in words, and everything else by number. */
  int reset = ds_int_at(limit, "resetType", 0);
  g_autofree char *words = ds_slug(ds_text_at(limit, "resetType"));
  DsRefills refills = DS_REFILLS_NEVER;
  if (reset == SHORT_REST || g_str_has_prefix(words, "short"))
    refills = DS_REFILLS_SHORT;
  else if (reset == LONG_REST || reset == DAWN || g_str_has_prefix(words, "long") ||
           g_str_equal(words, "dawn"))
    refills = DS_REFILLS_LONG;
  gboolean rolled =
      max > 1 && (ds_at(limit, "resetDice") ||
                  g_regex_match_simple("\\dd\\d", ds_text_at(limit, "resetTypeDescription"),
                                       G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT));
  if (max > 1 || !g_str_equal(words, "consumable"))
    ds_build_counter(&hero->build, name, max, max - ds_int_at(limit, "numberUsed", 0),
                     rolled ? DS_REFILLS_NEVER : refills, rolled);
}

static gboolean is_reached(JsonNode *feature, int level) {
  return ds_int_at(feature, "definition.requiredLevel", 0) <= level;
}

JsonNode *ds_hero_class_feature(const DsHero *hero, int class, const char *name) {
  DS_FOREACH (each, hero->class_nodes[class], "classFeatures")
    if (ds_is_at(each.node, "definition.name", name) &&
        is_reached(each.node, hero->build.classes[class].level))
      return each.node;
  return NULL;
}

static const char *description(JsonNode *definition) {
  return ds_or(ds_text_at(definition, "description"), ds_text_at(definition, "snippet"));
}

/* A step or a choice in building a character, whose result is elsewhere on the sheet. */
static gboolean is_building_step(const char *name) {
  static const char *const patterns[] = {"Age",
                                         "Alignment",
                                         "Creature Type",
                                         "Equipment",
                                         "Hit Points",
                                         "Languages",
                                         "Proficiencies",
                                         "Size",
                                         "Speed",
                                         "*Ability Score*",
                                         "Core * Traits",
                                         "* Subclass",
                                         "Increase * scores*",
                                         "Feat: *"};
  for (gsize i = 0; i < G_N_ELEMENTS(patterns); i++)
    if (g_pattern_match_simple(patterns[i], name))
      return TRUE;
  for (DsScore score = 0; score < DS_N_SCORES; score++)
    if (g_ascii_strcasecmp(name, ds_score_names[score].word) == 0)
      return TRUE;
  return FALSE;
}

static void add_feature(const DsHero *hero, const char *name, const char *origin,
                        const char *summary, const char *html) {
  DsIntake *intake = hero->build.intake;
  if (!*name || is_building_step(name) || !ds_intake_claim(intake, DS_RECORDS_FEATURES, name))
    return;
  DsRecord *record = ds_intake_record(intake, DS_RECORDS_FEATURES, name);
  ds_intake_cell(intake, record, "origin", origin);
  ds_intake_cell_notes(intake, record, summary, html);
  ds_intake_add(intake, record);
}

static void add_features(const DsHero *hero, JsonNode *list, const char *origin, int level) {
  DS_FOREACH (each, list, "") {
    JsonNode *definition = ds_at(each.node, "definition");
    if (is_reached(each.node, level) && !ds_flag_at(definition, "hideInSheet", FALSE))
      add_feature(hero, ds_text_at(definition, "name"), origin, "", description(definition));
  }
}

/* One that rolls to hit is an attack, but its description is still worth having. */
static void add_actions(const DsHero *hero, JsonNode *list, const char *origin) {
  DS_FOREACH (each, list, "") {
    const char *name = ds_hero_name_of(hero, each.node);
    int faces = ds_int_at(each.node, "diceType", 0);
    g_autofree char *own_dice =
        g_strdup_printf("%dd%d", ds_int_at(each.node, "diceCount", 1), faces);
    const char *dice = faces > 0 ? own_dice : ds_text_at(each.node, "dice.diceString");
    ds_hero_read_uses(hero, name, each.node);
    add_feature(hero, name, origin, dice, description(each.node));
  }
}

static void read_features(const DsHero *hero) {
  static const char *const groups[][2] = {{"class", "class"},
                                          {"race", "species"},
                                          {"feat", "feat"},
                                          {"background", "background"},
                                          {"item", "other"}};
  JsonNode *root = hero->root;
  for (int i = 0; i < hero->build.n_classes; i++)
    add_features(hero, ds_at(hero->class_nodes[i], "classFeatures"), "class",
                 hero->build.classes[i].level);
  add_features(hero, ds_at(root, "race.racialTraits"), "species", hero->build.level);
  add_features(hero, ds_at(root, "feats"), "feat", hero->build.level);
  JsonNode *background = ds_at(root, ds_flag_at(root, "background.hasCustomBackground", FALSE)
                                         ? "background.customBackground.featuresBackground"
                                         : "background.definition");
  add_feature(hero, ds_text_at(background, "featureName"), "background", "",
              ds_text_at(background, "featureDescription"));
  for (gsize i = 0; i < G_N_ELEMENTS(groups); i++) {
    add_features(hero, ds_at(ds_at(root, "options"), groups[i][0]), groups[i][1],
                 hero->build.level);
    add_actions(hero, ds_at(ds_at(root, "actions"), groups[i][0]), groups[i][1]);
  }
  add_actions(hero, ds_at(root, "customActions"), "other");
}

static void add_item(const DsHero *hero, JsonNode *item, JsonNode *definition) {
  DsIntake *intake = hero->build.intake;
  const char *name = ds_hero_name_of(hero, item);
  g_autoptr(GString) summary = g_string_new(ds_flag_at(item, "isAttuned", FALSE) ? "Attuned" : "");
  ds_join(summary, "\n",
          ds_or(ds_text_at(ds_hero_custom_of(hero, DS_CUSTOM_NOTES, item), ""),
                ds_text_at(item, "notes")));
  DsRecord *record = ds_intake_record(intake, DS_RECORDS_ITEMS, name);
  ds_intake_cell_number(intake, record, "quantity", ds_int_at(item, "quantity", 1));
  ds_intake_cell_flag(intake, record, "equipped", ds_flag_at(item, "equipped", FALSE));
  ds_intake_cell_notes(intake, record, summary->str, description(definition));
  ds_intake_add(intake, record);
  ds_hero_read_uses(hero, name, item);
}

static void read_gear(const DsHero *hero) {
  /* Newer exports list a custom item in both places. */
  g_autoptr(GHashTable) listed = g_hash_table_new(g_str_hash, g_str_equal);
  DS_FOREACH (item, hero->root, "inventory") {
    add_item(hero, item.node, ds_at(item.node, "definition"));
    if (ds_flag_at(item.node, "definition.isCustomItem", FALSE))
      g_hash_table_add(listed, (char *)ds_text_at(item.node, "definition.name"));
  }
  DS_FOREACH (item, hero->root, "customItems")
    if (!g_hash_table_contains(listed, ds_text_at(item.node, "name")))
      add_item(hero, item.node, item.node);
  for (const char *const *coin = ds_coin_ids; *coin; coin++)
    ds_intake_number(hero->build.intake, *coin,
                     ds_int_at(ds_at(hero->root, "currencies"), *coin, 0));
}

void ds_hero_read_lists(DsHero *hero) {
  read_features(hero);
  read_gear(hero);
}
