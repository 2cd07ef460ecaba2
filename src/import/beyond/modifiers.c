/* Modifiers, from which D&D Beyond works out every number, and the player's own changes. */
#include "import/beyond/hero.h"

#define LONGEST_CUSTOM_TEXT 10000

DsScore ds_score_at(JsonNode *node, const char *path) {
  int id = ds_int_at(node, path, 0);
  return id >= 1 && id <= DS_N_SCORES ? (DsScore)(id - 1) : DS_NO_SCORE;
}

static gboolean is_in_use(JsonNode *item) {
  return ds_flag_at(item, "equipped", FALSE) &&
         (!ds_flag_at(item, "definition.canAttune", FALSE) || ds_flag_at(item, "isAttuned", FALSE));
}

gboolean ds_item_is_weapon(JsonNode *item) {
  return ds_is_at(item, "definition.filterType", "Weapon") ||
         ds_at(item, "definition.damage.diceString");
}

gboolean ds_modifier_is_conditional(JsonNode *modifier) {
  return *ds_text_at(modifier, "restriction") != '\0';
}

static void add(DsHero *hero, JsonNode *node, const DsClassLevels *class) {
  g_autofree char *type = ds_slug(ds_text_at(node, "type"));
  g_autofree char *subtype = ds_slug(ds_text_at(node, "subType"));
  if (!*subtype || g_str_has_prefix(subtype, "choose-"))
    return;
  g_autofree char *key = g_strconcat(type, "/", subtype, NULL);
  GArray *modifiers = g_hash_table_lookup(hero->modifiers, key);
  if (!modifiers) {
    modifiers = g_array_new(TRUE, TRUE, sizeof(DsModifier));
    g_hash_table_insert(hero->modifiers, g_steal_pointer(&key), modifiers);
  }
  DsModifier modifier = {node, class};
  g_array_append_val(modifiers, modifier);
}

typedef struct {
  const DsClassLevels *class;
  int level;
} Feature;

static void index_features(GHashTable *features, JsonNode *list, const DsClassLevels *class) {
  DS_FOREACH (each, list, "classFeatures") {
    JsonNode *definition =
        ds_at(each.node, "definition") ? ds_at(each.node, "definition") : each.node;
    Feature feature = {class, ds_int_at(definition, "requiredLevel", 0)};
    g_hash_table_insert(features, ds_scalar_at(definition, "id"),
                        g_memdup2(&feature, sizeof feature));
  }
}

static void add_from_classes(DsHero *hero) {
  g_autoptr(GHashTable) features = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  for (int i = 0; i < hero->build.n_classes; i++) {
    JsonNode *node = hero->class_nodes[i];
    index_features(features, ds_at(node, "definition"), &hero->build.classes[i]);
    index_features(features, node, &hero->build.classes[i]);
  }
  g_hash_table_remove(features, "");
  DS_FOREACH (each, hero->root, "modifiers.class") {
    g_autofree char *id = ds_scalar_at(each.node, "componentId");
    const Feature *feature = g_hash_table_lookup(features, id);
    if (!feature)
      add(hero, each.node, NULL);
    else if (feature->level <= feature->class->level &&
             (feature->class->starting || ds_flag_at(each.node, "availableToMulticlass", TRUE)))
      add(hero, each.node, feature->class);
  }
}

/* By the 2024 rules the background gives these, though an older species still lists its own. */
static gboolean background_raises_scores(const DsHero *hero) {
  DS_FOREACH (feat, hero->root, "background.definition.grantedFeats")
    if (strstr(ds_text_at(feat.node, "name"), "Ability Score"))
      return TRUE;
  return FALSE;
}

void ds_hero_gather_modifiers(DsHero *hero) {
  gboolean drop_scores = background_raises_scores(hero);
  DS_FOREACH (each, hero->root, "modifiers.race") {
    g_autofree char *subtype = ds_slug(ds_text_at(each.node, "subType"));
    if (!drop_scores || !ds_is_at(each.node, "type", "bonus") ||
        !g_str_has_suffix(subtype, "-score"))
      add(hero, each.node, NULL);
  }
  add_from_classes(hero);
  DS_FOREACH (each, hero->root, "modifiers.background")
    add(hero, each.node, NULL);
  DS_FOREACH (each, hero->root, "modifiers.feat")
    add(hero, each.node, NULL);
  DS_FOREACH (item, hero->root, "inventory") {
    if (!is_in_use(item.node))
      continue;
    /* A weapon's magic and extra damage belong to its own attack. */
    DS_FOREACH (each, item.node, "definition.grantedModifiers")
      if (!ds_item_is_weapon(item.node) ||
          !(ds_is_at(each.node, "subType", "magic") || ds_is_at(each.node, "type", "damage")))
        add(hero, each.node, NULL);
  }

  DS_FOREACH (each, hero->root, "characterValues") {
    int type = ds_int_at(each.node, "typeId", 0);
    g_autofree char *id = ds_scalar_at(each.node, "valueId");
    /* Many entries may share an id, and each would copy the text. */
    if (strlen(ds_text_at(each.node, "value")) > LONGEST_CUSTOM_TEXT)
      ds_intake_list(hero->build.intake, DS_NOT_CARRIED,
                     ds_intake_quote(ds_text_at(each.node, "value")));
    else if (ds_at(each.node, "value"))
      g_hash_table_insert(hero->values,
                          g_strdup_printf("%d/%s", type, type <= DS_CUSTOM_AC_BASE ? "" : id),
                          each.node);
  }
}

JsonNode *ds_hero_custom(const DsHero *hero, DsCustom type, const char *id) {
  g_autofree char *key = g_strdup_printf("%d/%s", type, id);
  return ds_at(g_hash_table_lookup(hero->values, key), "value");
}

JsonNode *ds_hero_custom_of(const DsHero *hero, DsCustom type, JsonNode *entry) {
  g_autofree char *id = ds_scalar_at(entry, "id");
  return *id ? ds_hero_custom(hero, type, id) : NULL;
}

const char *ds_hero_name_of(const DsHero *hero, JsonNode *entry) {
  return ds_or(ds_text_at(ds_hero_custom_of(hero, DS_CUSTOM_NAME, entry), ""),
               ds_or(ds_text_at(entry, "definition.name"), ds_text_at(entry, "name")));
}

DsModifier *ds_hero_modifiers(const DsHero *hero, const char *type, const char *subtype) {
  g_autofree char *key = g_strconcat(type, "/", subtype, NULL);
  GArray *modifiers = g_hash_table_lookup(hero->modifiers, key);
  return modifiers ? &g_array_index(modifiers, DsModifier, 0) : NULL;
}

int ds_hero_modifier_value(const DsHero *hero, JsonNode *modifier) {
  enum { PROFICIENCY_BONUS = 1 };
  int value = ds_int_at(modifier, "value",
                        ds_at(modifier, "dice") ? 0 : ds_int_at(modifier, "fixedValue", 0)) +
              ds_build_modifier(&hero->build, ds_score_at(modifier, "statId"));
  if (ds_int_at(ds_element(ds_at(modifier, "bonusTypes"), 0), "", 0) == PROFICIENCY_BONUS)
    value += hero->build.proficiency;
  return value;
}

int ds_hero_bonus(const DsHero *hero, const char *subtype) {
  double total = 0;
  DS_FOREACH_MODIFIER (modifier, hero, "bonus", subtype) {
    modifier->used =
        !ds_modifier_is_conditional(modifier->node) && !ds_at(modifier->node, "dice.diceValue");
    if (modifier->used)
      total += ds_hero_modifier_value(hero, modifier->node);
  }
  return ds_bounded(total);
}

gboolean ds_hero_has(const DsHero *hero, const char *type, const char *subtype) {
  gboolean found = FALSE;
  DS_FOREACH_MODIFIER (modifier, hero, type, subtype) {
    modifier->used = !ds_modifier_is_conditional(modifier->node);
    found |= modifier->used;
  }
  return found;
}

/* As "Darkvision 60" or "Saving Throws +1 (against poison)". */
static char *describe(const DsHero *hero, JsonNode *modifier, gboolean with_sign) {
  g_autofree char *words = ds_unslug(ds_text_at(modifier, "subType"));
  GString *text = g_string_new(ds_or(ds_text_at(modifier, "friendlySubtypeName"), words));
  int value = ds_hero_modifier_value(hero, modifier);
  if (*ds_text_at(modifier, "dice.diceString"))
    ds_join(text, " +", ds_text_at(modifier, "dice.diceString"));
  else if (value)
    g_string_append_printf(text, with_sign ? " %+d" : " %d", value);
  if (ds_modifier_is_conditional(modifier))
    g_string_append_printf(text, " (%s)", ds_text_at(modifier, "restriction"));
  return g_string_free(text, FALSE);
}

static void report(DsHero *hero, const DsModifier *modifier) {
  static const struct {
    const char *type, *heading;
    gboolean counts_in_rolls;
  } kinds[] = {
      {"language", "Languages"},
      {"proficiency", "Proficiencies"},
      {"expertise", "Expertise", TRUE},
      {"half-proficiency", "Half proficiency", TRUE},
      {"half-proficiency-round-up", "Half proficiency", TRUE},
      {"sense", "Senses"},
      {"set-base", "Senses"},
      {"resistance", "Resistances"},
      {"immunity", "Immunities"},
      {"vulnerability", "Vulnerabilities"},
      {"advantage", "Advantage", TRUE},
      {"disadvantage", "Disadvantage", TRUE},
      {"bonus", "Other bonuses", TRUE},
      {"damage", "Extra damage", TRUE},
      {"set", "Other"},
  };
  g_autofree char *type = ds_slug(ds_text_at(modifier->node, "type"));
  if (modifier->used || g_str_equal(type, "size") ||
      ds_is_at(modifier->node, "subType", "subclass"))
    return;
  gsize kind = 0;
  while (kind < G_N_ELEMENTS(kinds) && !g_str_equal(type, kinds[kind].type))
    kind++;
  gboolean known = kind < G_N_ELEMENTS(kinds);
  gboolean is_bonus = g_str_equal(type, "bonus");
  g_autofree char *text = describe(hero, modifier->node, is_bonus || g_str_equal(type, "damage"));
  g_autofree char *words = ds_unslug(type);
  g_autofree char *headed = g_strdup_printf("%s: %s", known ? kinds[kind].heading : words, text);
  ds_intake_detail(hero->build.intake, known ? kinds[kind].heading : "Other",
                   known ? text : headed);
  if (!known || kinds[kind].counts_in_rolls)
    ds_intake_list(hero->build.intake, DS_NOT_APPLIED, ds_intake_quote(is_bonus ? text : headed));
}

void ds_hero_report_modifiers(DsHero *hero) {
  g_autoptr(GList) keys = g_list_sort(g_hash_table_get_keys(hero->modifiers), (GCompareFunc)strcmp);
  for (GList *key = keys; key; key = key->next) {
    GArray *modifiers = g_hash_table_lookup(hero->modifiers, key->data);
    for (guint i = 0; i < modifiers->len; i++)
      report(hero, &g_array_index(modifiers, DsModifier, i));
  }
}
