#include "import/beyond/beyond.h"

#include "import/beyond/hero.h"

JsonNode *ds_beyond_find(JsonNode *root) {
  static const char *const wrappers[] = {"data", "character", "ddb"};
  if (ds_has_key(root, "stats") + ds_has_key(root, "classes") + ds_has_key(root, "modifiers") +
          ds_has_key(root, "baseHitPoints") >=
      3)
    return root;
  JsonNode *found = NULL;
  for (gsize i = 0; i < G_N_ELEMENTS(wrappers) && root && !found; i++)
    found = ds_beyond_find(ds_at(root, wrappers[i]));
  return found;
}

static void read_classes(DsHero *hero) {
  DS_FOREACH (each, hero->root, "classes") {
    DsClassLevels *class =
        each.node ? ds_build_add_class(&hero->build, ds_text_at(each.node, "definition.name"),
                                       ds_int_at(each.node, "level", 0))
                  : NULL;
    if (!class)
      continue;
    class->subclass = ds_text_at(each.node, "subclassDefinition.name");
    class->hit_die = ds_int_at(each.node, "definition.hitDice", 0);
    class->hit_dice_used = ds_int_at(each.node, "hitDiceUsed", 0);
    class->starting = ds_flag_at(each.node, "isStartingClass", FALSE);
    hero->class_nodes[hero->build.n_classes - 1] = each.node;
  }
  ds_build_settle_classes(&hero->build, 1);
}

static void read_identity(DsHero *hero) {
  static const char *const alignments[] = {"lg", "ng", "cg", "ln", "n", "cn", "le", "ne", "ce"};
  DsIntake *intake = hero->build.intake;
  JsonNode *root = hero->root;
  ds_intake_text(intake, "name", ds_text_at(root, "name"));
  ds_intake_text(intake, "species",
                 ds_or(ds_text_at(root, "race.fullName"), ds_text_at(root, "race.baseName")));
  const char *custom = ds_flag_at(root, "background.hasCustomBackground", FALSE)
                           ? ds_text_at(root, "background.customBackground.name")
                           : "";
  ds_intake_text(intake, "background",
                 ds_or(custom, ds_text_at(root, "background.definition.name")));
  ds_intake_number(intake, "xp", ds_int_at(root, "currentXp", 0));
  if (ds_flag_at(root, "inspiration", FALSE))
    ds_intake_text(intake, "inspiration", "true");

  int alignment = ds_int_at(root, "alignmentId", 0);
  if (alignment >= 1 && alignment <= (int)G_N_ELEMENTS(alignments))
    ds_intake_text(intake, "alignment", alignments[alignment - 1]);
  else
    ds_build_lacks(&hero->build, "alignment");

  if (*ds_or(ds_text_at(root, "decorations.avatarUrl"), ds_text_at(root, "avatarUrl")))
    ds_intake_list(intake, DS_NOT_CARRIED,
                   DS_PHRASE("the portrait (an export holds only its address)"));
  DS_FOREACH (creature, root, "creatures")
    if (*ds_hero_name_of(hero, creature.node))
      ds_intake_list(intake, N_("Companions and other creatures were not carried over: {1}."),
                     ds_intake_quote(ds_or(ds_text_at(creature.node, "name"),
                                           ds_hero_name_of(hero, creature.node))));
}

static void read_story(DsHero *hero) {
  static const char *const facts[][2] = {{"traits", "personalityTraits"},
                                         {"ideals", "ideals"},
                                         {"bonds", "bonds"},
                                         {"flaws", "flaws"}};
  static const char *const sections[][2] = {
      {"Appearance", "traits.appearance"}, {"Backstory", "notes.backstory"},
      {"Allies", "notes.allies"},          {"Organizations", "notes.organizations"},
      {"Enemies", "notes.enemies"},        {"Possessions", "notes.personalPossessions"},
      {"Holdings", "notes.otherHoldings"}, {"Other notes", "notes.otherNotes"}};
  DsIntake *intake = hero->build.intake;
  for (gsize i = 0; i < G_N_ELEMENTS(facts); i++)
    ds_intake_html(intake, facts[i][0], ds_text_at(ds_at(hero->root, "traits"), facts[i][1]));
  ds_build_looks(&hero->build, hero->root);
  for (gsize i = 0; i < G_N_ELEMENTS(sections); i++)
    ds_intake_section(intake, sections[i][0], ds_text_at(hero->root, sections[i][1]));
}

void ds_beyond_read(JsonNode *character, DsIntake *intake) {
  g_autoptr(GHashTable) modifiers =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_array_unref);
  g_autoptr(GHashTable) values = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  DsHero hero = {.build = {.intake = intake, .spell_score = DS_NO_SCORE},
                 .root = character,
                 .modifiers = modifiers,
                 .values = values};
  read_classes(&hero);
  ds_hero_gather_modifiers(&hero);
  read_identity(&hero);
  ds_hero_read_stats(&hero);
  ds_hero_read_armor_and_speed(&hero);
  ds_hero_read_attacks(&hero);
  ds_hero_read_lists(&hero);
  ds_hero_read_magic(&hero);
  ds_hero_report_modifiers(&hero);
  read_story(&hero);
}
