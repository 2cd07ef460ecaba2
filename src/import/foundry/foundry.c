#include "import/foundry/foundry.h"

#include "import/foundry/actor.h"

static const char *stamp(JsonNode *root, const char *key, const char *old_key) {
  return ds_or(ds_or(ds_text_at(ds_at(root, "_stats"), key),
                     ds_text_at(ds_at(root, "_stats.exportSource"), key)),
               ds_text_at(ds_at(root, "flags.exportSource"), old_key));
}

gboolean ds_foundry_is_export(JsonNode *root) {
  return ds_has_key(root, "type") && (ds_has_key(root, "system") || ds_has_key(root, "data"));
}

DsPhrase *ds_foundry_other_game(const char *id) {
  static const char *const games[][2] = {
      {"CoC7", "Call of Cthulhu"}, {"D35E", "D&D 3.5"},
      {"pf1", "Pathfinder 1e"},    {"pf2e", "Pathfinder 2e"},
      {"sfrpg", "Starfinder"},     {"sw5e", "Star Wars 5e"},
      {"swade", "Savage Worlds"},  {"wfrp4e", "Warhammer Fantasy"},
  };
  DsPhrase *game = ds_intake_quote(id);
  for (gsize i = 0; i < G_N_ELEMENTS(games); i++)
    if (g_str_equal(id, games[i][0]))
      game = DS_PHRASE("{1} ({2})", ds_text(games[i][1]), game);
  return DS_PHRASE("This is an export from {1}. Only D&D 5e characters can be imported.", game);
}

DsPhrase *ds_foundry_refusal(JsonNode *root) {
  JsonNode *system = ds_at(root, ds_at(root, "system") ? "system" : "data");
  const char *game = stamp(root, "systemId", "system");
  if (*game && !g_str_equal(game, "dnd5e"))
    return ds_foundry_other_game(game);
  if (!*game && !ds_at(system, "skills.prc")) {
    if (ds_at(system, "attributes.sp") && ds_at(system, "attributes.rp"))
      return ds_foundry_other_game("sfrpg");
    if (ds_at(system, "details.keyability"))
      return ds_foundry_other_game("pf2e");
    return DS_PHRASE(
        "This Foundry VTT export does not name its game, and is not a dnd5e actor. Only D&D 5e characters can be imported.");
  }
  if (!ds_is_at(root, "type", "character"))
    return DS_PHRASE(
        "This Foundry VTT export has the type “{1}”. Only player characters can be imported.",
        ds_intake_quote(ds_text_at(root, "type")));
  return NULL;
}

static int read_version(JsonNode *root) {
  g_auto(GStrv) parts = g_strsplit(stamp(root, "systemVersion", "systemVersion"), ".", 3);
  int numbers[3] = {0};
  for (int i = 0; i < 3 && parts[i]; i++)
    numbers[i] = MIN(g_ascii_strtoull(parts[i], NULL, 10), 99);
  return DS_FOUNDRY_VERSION(numbers[0], numbers[1], numbers[2]);
}

static void read_classes(DsActor *actor) {
  DsBuild *build = &actor->build;
  g_autoptr(GHashTable) subclasses = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < actor->items->len; i++) {
    DsDocument *item = actor->items->pdata[i];
    if (ds_document_is(item, "subclass"))
      g_hash_table_insert(subclasses, (char *)ds_text_at(item->system, "classIdentifier"), item);
  }
  for (guint i = 0; i < actor->items->len; i++) {
    DsDocument *item = actor->items->pdata[i];
    if (!ds_document_is(item, "class"))
      continue;
    DsClassLevels *class = ds_build_add_class(build, ds_text_at(item->root, "name"),
                                              ds_int_at(item->system, "levels", 1));
    if (!class)
      continue;
    g_autofree char *id = ds_document_identifier(item);
    DsDocument *subclass = g_hash_table_lookup(subclasses, id);
    g_autofree char *die = ds_scalar_at(
        item->system, ds_at(item->system, "hd.denomination") ? "hd.denomination" : "hitDice");
    class->hit_die = MIN(g_ascii_strtoull(die + strspn(die, "dD"), NULL, 10), 100);
    class->hit_dice_used =
        ds_int_at(item->system, "hd.spent", ds_int_at(item->system, "hitDiceUsed", 0));
    class->subclass =
        subclass ? ds_text_at(subclass->root, "name") : ds_text_at(item->system, "subclass");
    class->starting =
        ds_is_at(actor->self.system, "details.originalClass", ds_text_at(item->root, "_id"));
    actor->class_items[build->n_classes - 1] = item;
    actor->subclass_items[build->n_classes - 1] = subclass;
    ds_actor_define(actor, class->level, "classes.%s.levels", id);
    ds_actor_define_scales(actor, item, class->level);
    if (subclass)
      ds_actor_define_scales(actor, subclass, class->level);
  }
  JsonNode *stale = ds_at(actor->self.system, "details.level");
  ds_build_settle_classes(build, ds_int_at(stale, "", ds_int_at(stale, "value", 1)));

  for (guint i = 0; i < actor->items->len; i++) {
    DsDocument *item = actor->items->pdata[i];
    if (!ds_document_is(item, "class") && !ds_document_is(item, "subclass"))
      ds_actor_define_scales(actor, item, build->level);
  }
  ds_actor_define(actor, build->level, "details.level");
  ds_actor_define(actor, build->proficiency, "prof");
  ds_actor_define(actor, build->proficiency, "attributes.prof");
}

/* Free text: "Chaotic good", "CG", "true neutral". */
static void read_alignment(DsActor *actor) {
  static const char *const spellings[][3] = {
      {"lg", "lawful-good", "good-lawful"},
      {"ng", "neutral-good", "good"},
      {"cg", "chaotic-good", "good-chaotic"},
      {"ln", "lawful-neutral", "neutral-lawful"},
      {"n", "neutral", "true-neutral"},
      {"n", "tn", "neutral-neutral"},
      {"cn", "chaotic-neutral", "neutral-chaotic"},
      {"le", "lawful-evil", "evil-lawful"},
      {"ne", "neutral-evil", "evil"},
      {"ce", "chaotic-evil", "evil-chaotic"},
  };
  DsIntake *intake = actor->build.intake;
  const char *text = ds_text_at(actor->self.system, "details.alignment");
  g_autofree char *slug = ds_slug(text);
  for (gsize i = 0; i < G_N_ELEMENTS(spellings); i++)
    for (gsize n = 0; n < G_N_ELEMENTS(spellings[i]); n++)
      if (g_str_equal(slug, spellings[i][n])) {
        ds_intake_text(intake, "alignment", spellings[i][0]);
        return;
      }
  if (*text) {
    ds_intake_detail(intake, "Alignment", text);
    ds_intake_say(
        intake,
        DS_PHRASE(
            "The alignment “{1}” is not one of the nine, so it is in the notes and the sheet says neutral.",
            ds_intake_quote(text)));
  } else {
    ds_build_lacks(&actor->build, "alignment");
  }
}

/* An item of that type, or the free text that came before such items. */
static const char *origin_name(DsActor *actor, const char *type) {
  for (guint i = 0; i < actor->items->len; i++)
    if (ds_document_is(actor->items->pdata[i], type))
      return ds_text_at(((DsDocument *)actor->items->pdata[i])->root, "name");
  return ds_text_at(ds_at(actor->self.system, "details"), type);
}

static void read_trait(DsActor *actor, const char *heading, const char *key) {
  static const char *const short_words[][2] = {
      {"sim", "Simple weapons"}, {"mar", "Martial weapons"}, {"lgt", "Light armor"},
      {"med", "Medium armor"},   {"hvy", "Heavy armor"},     {"shl", "Shields"},
  };
  g_autofree char *path = g_strdup_printf("traits.%s.value", key);
  g_autoptr(GPtrArray) members = ds_document_set(&actor->self, path);
  for (guint i = 0; i < members->len; i++) {
    const char *member = members->pdata[i];
    for (gsize n = 0; n < G_N_ELEMENTS(short_words); n++)
      if (g_str_equal(member, short_words[n][0]))
        member = short_words[n][1];
    g_autofree char *words = ds_unslug(member);
    ds_intake_detail(actor->build.intake, heading, words);
  }
  ds_intake_detail(actor->build.intake, heading,
                   ds_text_at(ds_at(ds_at(actor->self.system, "traits"), key), "custom"));
}

static void read_story(DsActor *actor) {
  static const char *const facts[][2] = {
      {"traits", "trait"}, {"ideals", "ideal"}, {"bonds", "bond"}, {"flaws", "flaw"}};
  static const char *const traits[][2] = {{"Languages", "languages"},
                                          {"Proficiencies", "armorProf"},
                                          {"Proficiencies", "weaponProf"},
                                          {"Proficiencies", "toolProf"},
                                          {"Resistances", "dr"},
                                          {"Immunities", "di"},
                                          {"Immunities", "ci"},
                                          {"Vulnerabilities", "dv"}};
  DsIntake *intake = actor->build.intake;
  JsonNode *details = ds_at(actor->self.system, "details");

  ds_intake_text(intake, "name", ds_text_at(actor->self.root, "name"));
  ds_intake_text(intake, "species", origin_name(actor, "race"));
  ds_intake_text(intake, "background", origin_name(actor, "background"));
  ds_intake_number(intake, "xp", ds_int_at(details, "xp.value", 0));
  read_alignment(actor);
  for (gsize i = 0; i < G_N_ELEMENTS(facts); i++)
    ds_intake_html(intake, facts[i][0], ds_text_at(details, facts[i][1]));
  for (gsize i = 0; i < G_N_ELEMENTS(traits); i++)
    read_trait(actor, traits[i][0], traits[i][1]);
  ds_build_looks(&actor->build, details);
  ds_intake_section(intake, "Appearance", ds_text_at(details, "appearance"));
  ds_intake_section(
      intake, "Biography",
      ds_or(ds_text_at(details, "biography.value"), ds_text_at(details, "biography.public")));
  const char *image = ds_text_at(actor->self.root, "img");
  if (*image && !strstr(image, "mystery-man"))
    ds_intake_list(intake, DS_NOT_CARRIED,
                   DS_PHRASE("the portrait (an export holds only its address)"));
}

static void free_item(gpointer item) {
  ds_document_clear(item);
  g_free(item);
}

void ds_foundry_read(JsonNode *root, DsIntake *intake) {
  DsActor actor = {
      .build = {.intake = intake, .spell_score = DS_NO_SCORE},
      .version = read_version(root),
      .items = g_ptr_array_new_with_free_func(free_item),
      .values = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
  };
  actor.self = ds_document(&actor, root);
  DS_FOREACH (each, root, "items") {
    if (!ds_has_key(each.node, "type"))
      continue;
    DsDocument item = ds_document(&actor, each.node);
    g_ptr_array_add(actor.items, g_memdup2(&item, sizeof item));
  }

  read_classes(&actor);
  ds_actor_gather_effects(&actor);
  read_story(&actor);
  ds_actor_read_stats(&actor);
  ds_actor_read_armor(&actor);
  ds_actor_read_slots(&actor);
  ds_actor_read_attacks(&actor);
  ds_actor_read_items(&actor);
  ds_actor_report_effects(&actor);

  ds_document_clear(&actor.self);
  g_ptr_array_unref(actor.items);
  g_hash_table_unref(actor.values);
}
