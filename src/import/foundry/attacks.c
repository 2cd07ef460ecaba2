/* Attacks: from an item's action type before dnd5e 4.0, and from its activities since. */
#include "import/foundry/actor.h"

/* Foundry's kinds of attack, which have bonuses of their own. */
typedef enum { MELEE_WEAPON, RANGED_WEAPON, MELEE_SPELL, RANGED_SPELL, N_KINDS } Kind;
static const char *const kind_ids[] = {"mwak", "rwak", "msak", "rsak"};

typedef struct {
  DsActor *actor;
  int to_hit[N_KINDS];
  char *damage[N_KINDS];
  GHashTable *weapon_training;
} Fighter;

/* An item that may attack, and what holds for each of its attacks. */
typedef struct {
  const Fighter *fighter;
  const DsDocument *item;
  const char *category; /* "simpleM" */
  gboolean is_weapon, is_finesse, is_proficient;
  int magic;
  int times; /* how many times a cantrip's dice have grown */
  GString *summary;
} Arm;

static gboolean is_proficient(const Arm *arm) {
  JsonNode *system = arm->item->system;
  GHashTable *training = arm->fighter->weapon_training;
  if (!arm->is_weapon || ds_at(system, "proficient"))
    return !arm->is_weapon || ds_flag_at(system, "proficient", FALSE);
  const char *base = ds_or(ds_text_at(system, "type.baseItem"), ds_text_at(system, "baseItem"));
  return g_str_equal(arm->category, "natural") ||
         (*base && g_hash_table_contains(training, base)) ||
         (g_str_has_prefix(arm->category, "simple") && g_hash_table_contains(training, "sim")) ||
         (g_str_has_prefix(arm->category, "martial") && g_hash_table_contains(training, "mar"));
}

static DsScore choose_score(const Arm *arm, const char *named, Kind kind) {
  const DsBuild *build = &arm->fighter->actor->build;
  if (g_str_equal(named, "none") || ds_score_find(named) != DS_NO_SCORE)
    return ds_score_find(named);
  if (kind >= MELEE_SPELL || g_str_equal(named, "spellcasting")) {
    DsScore own = ds_score_find(ds_text_at(arm->item->system, "ability"));
    return own != DS_NO_SCORE ? own : build->spell_score;
  }
  if (arm->is_finesse)
    return ds_build_better(build, DS_STR, DS_DEX);
  gboolean thrown = g_str_has_suffix(arm->category, "M");
  return g_str_has_suffix(arm->category, "R") || (kind == RANGED_WEAPON && !thrown) ? DS_DEX
                                                                                    : DS_STR;
}

/* A flat attack has its bonus alone. */
static void aim(const Arm *arm, DsAttackDraft *attack, Kind kind, const char *bonus,
                gboolean flat) {
  const DsActor *actor = arm->fighter->actor;
  attack->proficient = arm->is_proficient && !flat;
  attack->to_hit = ds_actor_bonus(actor, bonus);
  attack->to_hit += flat ? -ds_build_modifier(&actor->build, attack->score)
                         : arm->magic + arm->fighter->to_hit[kind];
}

static void finish(const Arm *arm, DsAttackDraft *attack, Kind kind, const char *name) {
  const Fighter *fighter = arm->fighter;
  if (attack->dice->len || attack->flat_damage || attack->adds_score) {
    attack->flat_damage += arm->magic;
    ds_actor_add_damage(fighter->actor, attack, fighter->damage[kind], "", 1);
  }
  g_string_assign(attack->summary, arm->summary->str);
  ds_build_attack(&fighter->actor->build, name, attack);
}

static void read_action(const Arm *arm, const char *name) {
  const DsActor *actor = arm->fighter->actor;
  JsonNode *system = arm->item->system;
  Kind kind = 0;
  while (kind < N_KINDS && !ds_is_at(system, "actionType", kind_ids[kind]))
    kind++;
  if (kind == N_KINDS)
    return;

  g_auto(DsAttackDraft) attack = ds_attack_draft();
  g_autofree char *bonus =
      ds_document_text(arm->item, ds_at(system, "attack") ? "attack.bonus" : "attackBonus");
  attack.score = choose_score(arm, ds_text_at(system, "ability"), kind);
  aim(arm, &attack, kind, bonus, ds_flag_at(system, "attack.flat", FALSE));
  DS_FOREACH (part, system, "damage.parts") {
    g_autofree char *formula = ds_scalar_at(ds_element(part.node, 0), "");
    ds_actor_add_damage(actor, &attack, formula, ds_text_at(ds_element(part.node, 1), ""),
                        !part.index && ds_is_at(system, "scaling.mode", "cantrip") ? arm->times
                                                                                   : 1);
  }
  finish(arm, &attack, kind, name);
}

/* The formula of the damage part whose keys begin with `prefix`. */
static char *part_formula(const DsDocument *holder, const char *prefix) {
  static const char *const keys[] = {"custom.enabled", "custom.formula", "number", "denomination",
                                     "bonus"};
  enum { IS_CUSTOM, CUSTOM, COUNT, FACES, BONUS };
  g_autoptr(GPtrArray) values = g_ptr_array_new_with_free_func(g_free);
  for (gsize i = 0; i < G_N_ELEMENTS(keys); i++) {
    g_autofree char *path = g_strconcat(prefix, keys[i], NULL);
    g_ptr_array_add(values, ds_document_text(holder, path));
  }
  char **value = (char **)values->pdata;
  if (g_str_equal(value[IS_CUSTOM], "true"))
    return g_strdup(value[CUSTOM]);
  if (!*value[COUNT] || !*value[FACES] || g_str_equal(value[FACES], "0"))
    return g_strdup(value[BONUS]);
  return g_strdup_printf("(%s)d%s + %s", value[COUNT], value[FACES], value[BONUS]);
}

static const char *part_type(JsonNode *part) {
  return ds_text_at(ds_element(ds_at(part, "types"), 0), "");
}

static void read_activity(const Arm *arm, JsonNode *activity, const char *name) {
  DsActor *actor = arm->fighter->actor;
  const char *reach = ds_text_at(activity, "attack.type.value");
  gboolean ranged = *reach ? g_str_equal(reach, "ranged") : g_str_has_suffix(arm->category, "R");
  gboolean spell = ds_document_is(arm->item, "spell") ||
                   ds_is_at(activity, "attack.type.classification", "spell");
  Kind kind = (spell ? MELEE_SPELL : MELEE_WEAPON) + ranged;

  g_auto(DsAttackDraft) attack = ds_attack_draft();
  g_autofree char *bonus = ds_scalar_at(activity, "attack.bonus");
  attack.score = choose_score(arm, ds_text_at(activity, "attack.ability"), kind);
  aim(arm, &attack, kind, bonus, ds_flag_at(activity, "attack.flat", FALSE));
  if (arm->is_weapon && ds_flag_at(activity, "damage.includeBase", TRUE)) {
    g_autofree char *formula = part_formula(arm->item, "damage.base.");
    ds_actor_add_damage(actor, &attack, formula, part_type(ds_at(arm->item->system, "damage.base")),
                        1);
    attack.adds_score |= attack.dice->len > 0;
  }
  DS_FOREACH (part, activity, "damage.parts") {
    g_autofree char *formula = part_formula(&(DsDocument){actor, part.node, part.node}, "");
    ds_actor_add_damage(actor, &attack, formula, part_type(part.node),
                        ds_is_at(part.node, "scaling.mode", "whole") ? arm->times : 1);
  }
  finish(arm, &attack, kind, name);
}

static void summarize(Arm *arm) {
  static const char *const words[][2] = {
      {"amm", "Ammunition"}, {"fin", "Finesse"}, {"hvy", "Heavy"},    {"lgt", "Light"},
      {"lod", "Loading"},    {"rch", "Reach"},   {"thr", "Thrown"},   {"two", "Two-handed"},
      {"ver", "Versatile"},  {"mgc", "Magical"}, {"sil", "Silvered"}, {"ada", "Adamantine"},
  };
  g_autoptr(GPtrArray) properties = ds_document_set(arm->item, "properties");
  arm->is_finesse = ds_document_set_has(properties, "fin");
  for (gsize i = 0; i < G_N_ELEMENTS(words) && arm->is_weapon; i++)
    if (ds_document_set_has(properties, words[i][0]))
      ds_join(arm->summary, ", ", words[i][1]);
  JsonNode *range = ds_at(arm->item->system, "range");
  if (ds_int_at(range, "value", 0) > 5) {
    g_string_append_printf(arm->summary, "%sRange %d", arm->summary->len ? ", " : "",
                           ds_int_at(range, "value", 0));
    if (ds_int_at(range, "long", 0) > 0)
      g_string_append_printf(arm->summary, "/%d", ds_int_at(range, "long", 0));
  }
}

static void read_item(const Fighter *fighter, const DsDocument *item) {
  /* Past this many, an item's attacks are variations that a sheet has no use for. */
  enum { MAX_ACTIVITIES = 10 };
  gboolean is_spell = ds_document_is(item, "spell");
  if (ds_document_is(item, "consumable") || (is_spell && !ds_document_is_prepared(item)))
    return;
  int level = fighter->actor->build.level;
  g_autoptr(GString) summary = g_string_new(NULL);
  Arm arm = {
      .fighter = fighter,
      .item = item,
      .category =
          ds_or(ds_text_at(item->system, "type.value"), ds_text_at(item->system, "weaponType")),
      .is_weapon = ds_document_is(item, "weapon"),
      .times = is_spell && !ds_int_at(item->system, "level", 0)
                   ? 1 + (MIN(level, DS_TOP_LEVEL) + 1) / 6
                   : 1,
      .summary = summary,
  };
  arm.is_proficient = is_proficient(&arm);
  if (arm.is_weapon && !ds_document_awaits_attunement(item))
    arm.magic = ds_bounded(ds_document_number(item, "magicalBonus", 0));
  summarize(&arm);

  g_autofree char *name = ds_document_name(item);
  if (!ds_at(item->system, "activities"))
    read_action(&arm, name);
  int count = 0;
  DS_FOREACH (activity, item->system, "activities") {
    if (!ds_is_at(activity.node, "type", "attack") || count++ >= MAX_ACTIVITIES)
      continue;
    const char *own = ds_text_at(activity.node, "name");
    g_autofree char *full = g_strdup_printf("%s (%s)", name, own);
    read_activity(&arm, activity.node,
                  *own && !g_str_equal(own, "Attack") && !g_str_equal(own, name) ? full : name);
  }
}

void ds_actor_read_attacks(DsActor *actor) {
  g_autoptr(GPtrArray) training = ds_document_set(&actor->self, "traits.weaponProf.value");
  g_autoptr(GHashTable) weapon_training = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < training->len; i++)
    g_hash_table_add(weapon_training, training->pdata[i]);
  Fighter fighter = {actor, .weapon_training = weapon_training};
  for (Kind kind = 0; kind < N_KINDS; kind++) {
    g_autofree char *to_hit = g_strdup_printf("bonuses.%s.attack", kind_ids[kind]);
    g_autofree char *damage = g_strdup_printf("bonuses.%s.damage", kind_ids[kind]);
    g_autofree char *formula = ds_document_text(&actor->self, damage);
    fighter.to_hit[kind] = ds_bounded(ds_document_number(&actor->self, to_hit, 0));
    fighter.damage[kind] = g_utf8_substring(formula, 0, MIN(g_utf8_strlen(formula, -1), 200));
  }
  for (guint i = 0; i < actor->items->len; i++)
    read_item(&fighter, actor->items->pdata[i]);
  for (Kind kind = 0; kind < N_KINDS; kind++)
    g_free(fighter.damage[kind]);
}
