/* Armor class, and the speed that depends on it. */
#include "import/beyond/hero.h"

#define SHIELD_TYPE 4

/* The highest value that a `set` modifier gives, or `least`. */
static int highest_set(const DsHero *hero, const char *subtype, int least) {
  DS_FOREACH_MODIFIER (modifier, hero, "set", subtype) {
    modifier->used = TRUE;
    least = MAX(least, ds_hero_modifier_value(hero, modifier->node));
  }
  return least;
}

/* The subtype is itself the condition, whatever the restriction adds in prose. */
static int bonus_if(const DsHero *hero, const char *subtype, gboolean holds) {
  double total = 0;
  DS_FOREACH_MODIFIER (modifier, hero, "bonus", subtype) {
    modifier->used = TRUE;
    total += ds_hero_modifier_value(hero, modifier->node);
  }
  return holds ? ds_bounded(total) : 0;
}

static int unarmored_class(const DsHero *hero) {
  int dexterity = ds_build_modifier(&hero->build, DS_DEX);
  /* A shell takes the place of Dexterity. */
  if (ds_hero_has(hero, "ignore", "unarmored-dex-ac-bonus"))
    dexterity = 0;
  DS_FOREACH_MODIFIER (modifier, hero, "set", "ac-max-dex-modifier") {
    modifier->used = TRUE;
    dexterity = MIN(dexterity, ds_int_at(modifier->node, "value", dexterity));
  }
  return 10 + dexterity + highest_set(hero, "unarmored-armor-class", 0);
}

static void read_armor(DsHero *hero) {
  int dexterity = ds_build_modifier(&hero->build, DS_DEX);
  int medium_cap = highest_set(hero, "ac-max-dex-armored-modifier", 2);
  int base = unarmored_class(hero), shield = 0;
  DS_FOREACH (item, hero->root, "inventory") {
    int type = ds_flag_at(item.node, "equipped", FALSE)
                   ? ds_int_at(item.node, "definition.armorTypeId", 0)
                   : 0;
    int worth = ds_int_at(item.node, "definition.armorClass", 0);
    if (type == SHIELD_TYPE) {
      hero->shielded = TRUE;
      shield = MAX(shield, worth);
    } else if (type >= DS_WEARS_LIGHT && type <= DS_WEARS_HEAVY) {
      worth += type == DS_WEARS_LIGHT    ? dexterity
               : type == DS_WEARS_MEDIUM ? MIN(dexterity, medium_cap)
                                         : 0;
      if (!hero->wears || worth > base) {
        hero->wears = (DsWears)type;
        base = worth;
      }
    }
  }
  int total = ds_int_at(ds_hero_custom(hero, DS_CUSTOM_AC_BASE, ""), "", base) + shield +
              bonus_if(hero, "armored-armor-class", hero->wears) +
              bonus_if(hero, "unarmored-armor-class", !hero->wears) +
              ds_hero_bonus(hero, "armor-class") +
              ds_int_at(ds_hero_custom(hero, DS_CUSTOM_AC_MAGIC_BONUS, ""), "", 0) +
              ds_int_at(ds_hero_custom(hero, DS_CUSTOM_AC_OTHER_BONUS, ""), "", 0);
  ds_intake_text(hero->build.intake, "armor", ds_wears_ids[hero->wears]);
  ds_intake_number(hero->build.intake, "ac",
                   ds_int_at(ds_hero_custom(hero, DS_CUSTOM_AC, ""), "", total));
}

static void read_speed(DsHero *hero) {
  enum { WALKING = 1 };
  static const char *const others[] = {"burrow", "climb", "fly", "swim"};
  JsonNode *speeds = ds_at(hero->root, "race.weightSpeeds.normal");
  double walk = 30;
  gboolean given = ds_number_at(speeds, "walk", &walk);
  walk = highest_set(hero, "innate-speed-walking", ds_bounded(walk)) +
         bonus_if(hero, "unarmored-movement", !hero->wears && !hero->shielded);
  DS_FOREACH_MODIFIER (modifier, hero, "bonus", "speed") {
    gboolean needs_freedom = (modifier->class && g_str_equal(modifier->class->name, "Barbarian")) ||
                             strcasestr(ds_text_at(modifier->node, "restriction"), "heavy armor");
    modifier->used = needs_freedom || !ds_modifier_is_conditional(modifier->node);
    if (modifier->used && !(needs_freedom && hero->wears == DS_WEARS_HEAVY))
      walk += ds_hero_modifier_value(hero, modifier->node);
  }
  walk += ds_hero_bonus(hero, "speed-walking");
  DS_FOREACH (each, hero->root, "customSpeeds")
    if (ds_int_at(each.node, "movementId", 0) == WALKING)
      given |= ds_number_at(each.node, "distance", &walk);
  if (!given)
    ds_build_lacks(&hero->build, "speed");
  ds_intake_number(hero->build.intake, "speed", ds_bounded(walk));

  for (gsize i = 0; i < G_N_ELEMENTS(others); i++) {
    g_autofree char *text = g_strdup_printf("%s %d ft", others[i], ds_int_at(speeds, others[i], 0));
    if (ds_int_at(speeds, others[i], 0) > 0)
      ds_intake_detail(hero->build.intake, "Other speeds", text);
  }
}

void ds_hero_read_armor_and_speed(DsHero *hero) {
  read_armor(hero);
  read_speed(hero);
}
