/* What the parts of the Foundry importer share. */
#pragma once

#include "import/fifth.h"
#include "import/loose.h"

#define DS_FOUNDRY_VERSION(major, minor, patch) ((major)*10000 + (minor)*100 + (patch))

typedef struct DsActor DsActor;

/* The actor or one of its items, with the changes that effects make to it. */
typedef struct {
  DsActor *actor;
  JsonNode *root, *system;
  GHashTable *changes; /* by path */
} DsDocument;

struct DsActor {
  DsBuild build;
  DsDocument self;
  int version;      /* 0 if the export does not say */
  GPtrArray *items; /* DsDocument */
  DsDocument *class_items[DS_MAX_CLASSES], *subclass_items[DS_MAX_CLASSES];
  GHashTable *values; /* what formulas call @NAME, where the export does not store it */
};

/* effects.c */

DsDocument ds_document(DsActor *actor, JsonNode *root);
void ds_document_clear(DsDocument *document);
gboolean ds_document_is(const DsDocument *document, const char *type);
gboolean ds_document_awaits_attunement(const DsDocument *item);
/* Finds the effects that are in force, on the actor and on each item, and sets conditions. */
void ds_actor_gather_effects(DsActor *actor);
/* Names each effect on play that nothing has asked about. */
void ds_actor_report_effects(DsActor *actor);

/* Each of these gives a value after effects. */

/* A stored number or formula, or `fallback`. */
double ds_document_number(const DsDocument *document, const char *path, double fallback);
/* The same for a value that is derived, and not stored. */
double ds_document_adjust(const DsDocument *document, const char *path, double value);
/* Text; additions are joined to it as terms of a formula. */
char *ds_document_text(const DsDocument *document, const char *path);
char *ds_document_name(const DsDocument *document);
/* A set of strings, stored as an array or as an object of flags. */
GPtrArray *ds_document_set(const DsDocument *document, const char *path);
gboolean ds_document_set_has(const GPtrArray *set, const char *member);

/* formula.c */

void ds_actor_define(DsActor *actor, double value, const char *name_format, ...)
    G_GNUC_PRINTF(3, 4);
/* The @scale values of a class or another item, at a level. */
void ds_actor_define_scales(DsActor *actor, const DsDocument *item, int level);
char *ds_document_identifier(const DsDocument *item);
/* FALSE if it has dice, or anything unknown. */
gboolean ds_actor_evaluate(const DsActor *actor, const char *formula, double *value);
/* The same for a formula that may be empty, reporting one that fails, which counts as 0. */
int ds_actor_bonus(const DsActor *actor, const char *formula);
/* Adds a damage formula, with `times` as many dice. */
void ds_actor_add_damage(const DsActor *actor, DsAttackDraft *attack, const char *formula,
                         const char *type, int times);

/* stats.c, armor.c, attacks.c, magic.c and items.c */

void ds_actor_read_stats(DsActor *actor);
void ds_actor_read_armor(DsActor *actor);
void ds_actor_read_attacks(DsActor *actor);
void ds_actor_read_slots(DsActor *actor);
void ds_actor_read_spell(DsActor *actor, const DsDocument *spell);
gboolean ds_document_is_prepared(const DsDocument *spell);
void ds_actor_read_items(DsActor *actor);
