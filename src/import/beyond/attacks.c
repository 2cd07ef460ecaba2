/* Attacks with weapons, and those among the character's actions. */
#include "import/beyond/hero.h"

enum { MELEE = 1, RANGED = 2 };

/* What holds for all of a character's attacks. */
typedef struct {
  DsHero *hero;
  int to_hit[RANGED + 1], unarmed_to_hit;
  gboolean trained[4]; /* by category: simple, martial, firearms */
  int martial_die;     /* a monk's; else 0 */
} Fighter;

static const char *damage_type(JsonNode *action) {
  static const char *const types[] = {"",       "bludgeoning", "piercing", "slashing",  "necrotic",
                                      "acid",   "cold",        "fire",     "lightning", "thunder",
                                      "poison", "psychic",     "radiant",  "force"};
  int id = ds_int_at(action, "damageTypeId", 0);
  return types[id > 0 && id < (int)G_N_ELEMENTS(types) ? id : 0];
}

static void add_martial_die(const Fighter *fighter, DsAttackDraft *attack, const char *type) {
  g_autofree char *dice = g_strdup_printf("1d%d", fighter->martial_die);
  ds_attack_add_dice(attack, dice, type);
}

static void finish(const DsHero *hero, DsAttackDraft *attack, JsonNode *entry) {
  const DsBuild *build = &hero->build;
  attack->flat_damage += ds_int_at(ds_hero_custom_of(hero, DS_CUSTOM_DAMAGE_BONUS, entry), "", 0);
  attack->to_hit += ds_int_at(ds_hero_custom_of(hero, DS_CUSTOM_TO_HIT_BONUS, entry), "", 0);
  double total = 0;
  if (ds_number_at(ds_hero_custom_of(hero, DS_CUSTOM_TO_HIT, entry), "", &total) ||
      ds_number_at(entry, "fixedToHit", &total))
    attack->to_hit = ds_bounded(total) - ds_build_modifier(build, attack->score) -
                     (attack->proficient ? build->proficiency : 0);
  ds_build_attack(build, ds_hero_name_of(hero, entry), attack);
}

static void add_weapon_magic(const DsHero *hero, DsAttackDraft *attack, JsonNode *item) {
  if (ds_flag_at(item, "definition.canAttune", FALSE) && !ds_flag_at(item, "isAttuned", FALSE))
    return;
  DS_FOREACH (each, item, "definition.grantedModifiers") {
    const char *dice =
        ds_or(ds_text_at(each.node, "dice.diceString"), ds_text_at(each.node, "die.diceString"));
    const char *subtype = ds_text_at(each.node, "subType");
    int value = ds_int_at(each.node, "value", 0);
    if (ds_is_at(each.node, "type", "bonus") && ds_is_at(each.node, "subType", "magic")) {
      attack->to_hit += value;
      attack->flat_damage += value;
    } else if (ds_is_at(each.node, "type", "damage") && ds_modifier_is_conditional(each.node)) {
      g_autofree char *flat = g_strdup_printf("%d", value);
      g_autofree char *line = g_strdup_printf("+%s %s: %s", ds_or(dice, flat), subtype,
                                              ds_text_at(each.node, "restriction"));
      ds_join(attack->summary, "\n", line);
      ds_intake_list(
          hero->build.intake,
          N_("These attacks do more damage at times, which is only in their notes: {1}."),
          ds_intake_quote(ds_hero_name_of(hero, item)));
    } else if (ds_is_at(each.node, "type", "damage")) {
      ds_attack_add_dice(attack, dice, subtype);
      attack->flat_damage += *dice ? 0 : value;
    }
  }
}

static void read_weapon(const Fighter *fighter, JsonNode *item) {
  const DsHero *hero = fighter->hero;
  JsonNode *weapon = ds_at(item, "definition");
  g_auto(DsAttackDraft) attack = ds_attack_draft();
  int reach = ds_int_at(weapon, "attackType", MELEE) == RANGED ? RANGED : MELEE;
  gboolean martial_arts = fighter->martial_die && ds_flag_at(weapon, "isMonkWeapon", FALSE);
  gboolean nimble = martial_arts;
  DS_FOREACH (property, weapon, "properties") {
    nimble |= ds_is_at(property.node, "name", "Finesse");
    if (!ds_is_at(property.node, "name", "Range"))
      ds_join(attack.summary, ", ", ds_text_at(property.node, "name"));
    ds_join(attack.summary, " ", ds_text_at(property.node, "notes"));
  }
  if (ds_int_at(weapon, "longRange", 0) > ds_int_at(weapon, "range", 0))
    g_string_append_printf(attack.summary, "%sRange %d/%d", attack.summary->len ? ", " : "",
                           ds_int_at(weapon, "range", 0), ds_int_at(weapon, "longRange", 0));

  attack.score = nimble            ? ds_build_better(&hero->build, DS_STR, DS_DEX)
                 : reach == RANGED ? DS_DEX
                                   : DS_STR;
  if (ds_flag_at(ds_hero_custom_of(hero, DS_CUSTOM_HEX_WEAPON, item), "", FALSE))
    attack.score = ds_build_better(&hero->build, attack.score, DS_CHA);
  int category = ds_int_at(weapon, "categoryId", 0);
  g_autofree char *kind = ds_slug(ds_or(ds_text_at(weapon, "type"), ds_text_at(weapon, "name")));
  attack.proficient = (category > 0 && category < (int)G_N_ELEMENTS(fighter->trained) &&
                       fighter->trained[category]) ||
                      ds_hero_modifiers(hero, "proficiency", kind);
  attack.to_hit = fighter->to_hit[reach];

  const char *dice = ds_text_at(weapon, "damage.diceString");
  const char *type = ds_text_at(weapon, "damageType");
  if (martial_arts &&
      ds_int_at(weapon, "damage.diceCount", 1) * (gint64)ds_int_at(weapon, "damage.diceValue", 0) <
          fighter->martial_die)
    add_martial_die(fighter, &attack, type);
  else
    ds_attack_add_dice(&attack, dice, type);
  attack.flat_damage = attack.dice->len ? 0 : ds_int_at(weapon, "fixedDamage", 0);
  attack.adds_score = attack.dice->len || attack.flat_damage;
  add_weapon_magic(hero, &attack, item);
  finish(hero, &attack, item);
}

/* One that a feature gives, or that the player wrote, which has other keys. */
static void read_action(const Fighter *fighter, JsonNode *action) {
  enum { UNARMED = 3 };
  const DsHero *hero = fighter->hero;
  g_auto(DsAttackDraft) attack = ds_attack_draft();
  gboolean martial_arts = fighter->martial_die && ds_flag_at(action, "isMartialArts", FALSE);
  gboolean ranged =
      ds_int_at(action, "attackTypeRange", ds_int_at(action, "rangeId", MELEE)) == RANGED;
  attack.score = ds_score_at(action, ds_at(action, "statId") ? "statId" : "abilityModifierStatId");
  if (attack.score == DS_NO_SCORE)
    attack.score = ranged ? DS_DEX : DS_STR;
  if (martial_arts)
    attack.score =
        ds_build_better(&hero->build, attack.score, ds_build_better(&hero->build, DS_STR, DS_DEX));
  attack.proficient = ds_flag_at(action, "isProficient", FALSE);
  attack.to_hit = ds_int_at(action, "toHitBonus", 0) +
                  (ds_int_at(action, "attackSubtype", 0) == UNARMED ? fighter->unarmed_to_hit : 0);

  int faces = ds_int_at(action, "dice.diceValue", ds_int_at(action, "diceType", 0));
  int count = ds_int_at(action, "dice.diceCount", ds_int_at(action, "diceCount", 1));
  g_autofree char *dice = faces > 0 ? g_strdup_printf("%dd%d", count, faces) : g_strdup("");
  if (martial_arts && (gint64)count * faces < fighter->martial_die)
    add_martial_die(fighter, &attack, damage_type(action));
  else
    ds_attack_add_dice(&attack, dice, damage_type(action));
  attack.flat_damage = ds_int_at(action, "dice.fixedValue", ds_int_at(action, "fixedValue", 0)) +
                       ds_int_at(action, "damageBonus", 0) +
                       (attack.dice->len ? 0 : ds_int_at(action, "value", 0));
  attack.adds_score =
      (attack.dice->len || attack.flat_damage) && !ds_flag_at(action, "isOffhand", FALSE);
  finish(hero, &attack, action);
}

static gboolean rolls_to_hit(JsonNode *action) {
  return ds_at(action, "attackTypeRange") || ds_at(action, "rangeId");
}

static void add_unarmed_strike(const Fighter *fighter) {
  g_auto(DsAttackDraft) attack = ds_attack_draft();
  attack.score = DS_STR;
  attack.proficient = attack.adds_score = TRUE;
  attack.to_hit = fighter->unarmed_to_hit;
  attack.flat_damage = 1;
  ds_attack_add_dice(&attack, "", "bludgeoning");
  ds_build_attack(&fighter->hero->build, "Unarmed Strike", &attack);
}

void ds_hero_read_attacks(DsHero *hero) {
  int any = ds_hero_bonus(hero, "weapon-attacks");
  Fighter fighter = {
      .hero = hero,
      .to_hit = {[MELEE] = any + ds_hero_bonus(hero, "melee-weapon-attacks") +
                           ds_hero_bonus(hero, "melee-attacks"),
                 [RANGED] = any + ds_hero_bonus(hero, "ranged-weapon-attacks") +
                            ds_hero_bonus(hero, "ranged-attacks")},
      .unarmed_to_hit = ds_hero_bonus(hero, "unarmed-attacks"),
      .trained = {FALSE, !!ds_hero_modifiers(hero, "proficiency", "simple-weapons"),
                  !!ds_hero_modifiers(hero, "proficiency", "martial-weapons"),
                  !!ds_hero_modifiers(hero, "proficiency", "firearms")},
  };
  for (int i = 0; i < hero->build.n_classes; i++) {
    JsonNode *feature = ds_hero_class_feature(hero, i, "Martial Arts");
    if (feature)
      fighter.martial_die = ds_int_at(feature, "levelScale.dice.diceValue", 4);
  }

  DS_FOREACH (item, hero->root, "inventory")
    if (ds_item_is_weapon(item.node))
      read_weapon(&fighter, item.node);
  gboolean has_strike = FALSE;
  DS_FOREACH (group, hero->root, "actions")
    DS_FOREACH (action, group.node, "")
      if (rolls_to_hit(action.node)) {
        has_strike |= ds_is_at(action.node, "name", "Unarmed Strike");
        read_action(&fighter, action.node);
      }
  DS_FOREACH (action, hero->root, "customActions")
    if (rolls_to_hit(action.node))
      read_action(&fighter, action.node);
  if (!has_strike && ds_flag_at(hero->root, "preferences.showUnarmedStrike", FALSE))
    add_unarmed_strike(&fighter);
}
