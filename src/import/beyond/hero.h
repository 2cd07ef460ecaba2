/* What the parts of the D&D Beyond importer share. */
#pragma once

#include "import/fifth.h"
#include "import/loose.h"

/* A modifier that is in force. */
typedef struct {
  JsonNode *node;
  const DsClassLevels *class; /* that gave it, or NULL */
  gboolean used;              /* whatever is not gets reported */
} DsModifier;

typedef struct {
  DsBuild build;
  JsonNode *root;
  JsonNode *class_nodes[DS_MAX_CLASSES];
  GHashTable *modifiers; /* "type/subType" to an array of DsModifier */
  GHashTable *values;    /* "typeId/valueId" to an entry of characterValues */
  DsWears wears;
  gboolean shielded;
} DsHero;

/* What a player has customized, by D&D Beyond's `typeId`. */
typedef enum {
  DS_CUSTOM_AC = 1,
  DS_CUSTOM_AC_MAGIC_BONUS = 2,
  DS_CUSTOM_AC_OTHER_BONUS = 3,
  DS_CUSTOM_AC_BASE = 4,
  DS_CUSTOM_NAME = 8,
  DS_CUSTOM_NOTES = 9,
  DS_CUSTOM_DAMAGE_BONUS = 10,
  DS_CUSTOM_TO_HIT_BONUS = 12,
  DS_CUSTOM_TO_HIT = 13,
  DS_CUSTOM_SKILL_TOTAL = 23,
  DS_CUSTOM_SKILL_OTHER_BONUS = 24,
  DS_CUSTOM_SKILL_MAGIC_BONUS = 25,
  DS_CUSTOM_SKILL_RANK = 26,
  DS_CUSTOM_SKILL_SCORE = 27,
  DS_CUSTOM_HEX_WEAPON = 29,
  DS_CUSTOM_SAVE_TOTAL = 38,
  DS_CUSTOM_SAVE_OTHER_BONUS = 39,
  DS_CUSTOM_SAVE_MAGIC_BONUS = 40,
  DS_CUSTOM_SAVE_RANK = 41,
} DsCustom;

/* modifiers.c */

void ds_hero_gather_modifiers(DsHero *hero);
/* NULL, or an array that ends with a NULL node. */
DsModifier *ds_hero_modifiers(const DsHero *hero, const char *type, const char *subtype);
// NOLINTBEGIN(bugprone-macro-parentheses): the first argument is declared here.
#define DS_FOREACH_MODIFIER(modifier, hero, type, subtype)                                         \
  for (DsModifier *modifier = ds_hero_modifiers(hero, type, subtype); modifier && modifier->node;  \
       modifier++)
// NOLINTEND(bugprone-macro-parentheses)
/* Its number, with the ability modifier or proficiency that it names. */
int ds_hero_modifier_value(const DsHero *hero, JsonNode *modifier);
gboolean ds_modifier_is_conditional(JsonNode *modifier);
/* These count only what holds with no condition. */
int ds_hero_bonus(const DsHero *hero, const char *subtype);
gboolean ds_hero_has(const DsHero *hero, const char *type, const char *subtype);
/* Puts languages, senses and the like in the notes, and reports what nothing has used. */
void ds_hero_report_modifiers(DsHero *hero);

/* The customized value for an id; NULL if there is none. */
JsonNode *ds_hero_custom(const DsHero *hero, DsCustom type, const char *id);
/* The same for an item, a spell or an action. */
JsonNode *ds_hero_custom_of(const DsHero *hero, DsCustom type, JsonNode *entry);
const char *ds_hero_name_of(const DsHero *hero, JsonNode *entry);
DsScore ds_score_at(JsonNode *node, const char *path);
gboolean ds_item_is_weapon(JsonNode *item);

/* stats.c, armor.c, attacks.c, magic.c and lists.c */

void ds_hero_read_stats(DsHero *hero);
void ds_hero_read_armor_and_speed(DsHero *hero);
void ds_hero_read_attacks(DsHero *hero);
void ds_hero_read_magic(DsHero *hero);
void ds_hero_read_lists(DsHero *hero);
/* A counter from `entry`'s limitedUse, if it has one. */
void ds_hero_read_uses(const DsHero *hero, const char *name, JsonNode *entry);
/* The class's feature of that name, if its level has been reached. */
JsonNode *ds_hero_class_feature(const DsHero *hero, int class, const char *name);
