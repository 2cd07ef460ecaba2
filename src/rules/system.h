/* A system is one descriptor: the parts of its base game, and a part of its own. */
#pragma once

#include "rules/action.h"

typedef struct DsEffects DsEffects;
typedef struct DsTally DsTally;
typedef struct DsTest DsTest;

typedef enum { DS_BASE_FIFTH, DS_BASE_CLASSIC, DS_BASE_D10 } DsBase;

/* Parameters that a part gives to another part's action, or to every † action if that is NULL.
 * One replaces any earlier parameter with its id. */
typedef struct {
  const char *action;
  const DsField *param;
} DsExtraParam;

/* Each table ends with an empty entry, and any member may be NULL. An action replaces any of an
 * earlier part with its id. */
typedef struct {
  const DsField *facts;
  const DsList *const *lists;
  const DsAction *actions;
  const DsExtraParam *extra_params;
  void (*effects)(const DsState *state, DsEffects *effects);
  /* Undoes whatever cannot hold; runs after every change. */
  void (*settle)(DsState *state);
  /* What setting a fact by hand sets off. */
  void (*edited)(DsState *state, const DsState *before);
  /* Adds what the sheet gives to a test, effects aside. */
  void (*tally)(const DsState *state, const DsTest *test, DsTally *tally);
  /* Has its say on the main test, just before it is rolled. */
  void (*amend_test)(DsPlay *play, DsTally *tally);
  void (*elapse)(DsPlay *play, gint64 seconds);
  void (*short_rest)(DsPlay *play);
  /* A long rest's benefits, which ds_rest_benefits() gathers from every part. */
  void (*refresh)(DsPlay *play);
  /* After each long rest of `pass-days`. */
  void (*day_passed)(DsPlay *play);
  void (*due)(const DsState *state, GPtrArray *notes);
  void (*reference)(const DsState *state, GPtrArray *sections);
} DsPart;

/* A chance that matters, as "new insanity". */
typedef struct {
  const char *id;
  const char *label;
  gboolean (*happened)(const DsState *before, const DsState *after);
} DsRisk;

#define DS_MAX_RISKS 6

struct DsSystem {
  const char *id;
  const char *label;
  const char *pitch;  /* how it plays, in a sentence */
  const char *notice; /* to be said once, before it is first played; may be NULL */
  DsBase base;
  const DsChoice *abilities;  /* the facts that head a sheet, with short labels */
  const DsPart *const *parts; /* base game first, ending with `own` and NULL */
  const DsPart *own;
  gsize state_size;
  gsize head_size; /* of the state without the rows of its lists, which come last */

  /* The long rest, after its 8 hours. */
  void (*long_rest)(DsPlay *play);

  const char *tracker;           /* the fact that charts follow */
  const char *afflictions_label; /* "Insanities" */
  const DsRisk *risks;           /* the first is its lasting madness; ends with a NULL id */
  void (*ladders)(const DsState *state, GPtrArray *ladders);
  void (*afflictions)(const DsState *state, GPtrArray *notes);
  double (*peril)(const DsState *state);

  /* The rules that need a party; each may be NULL. */
  const char *party_param; /* counts the others of this system for whom `counts` holds */
  gboolean (*counts)(const DsState *state, const DsState *other);
  const char *witness_action; /* owed by those who see an ally die */
};

/* Calls a hook of every part that has it, base game first. */
#define DS_EACH_PART(system, hook, ...)                                                            \
  for (const DsPart *const *part_ = (system)->parts; *part_; part_++)                              \
    if ((*part_)->hook)                                                                            \
  (*part_)->hook(__VA_ARGS__)

/* Each of these ends with NULL. */
const DsSystem *const *ds_systems(void);
const DsField *const *ds_system_facts(const DsSystem *system);
const DsList *const *ds_system_lists(const DsSystem *system);
const DsAction *const *ds_system_actions(const DsSystem *system);

/* DsField, borrowed: the facts whose ids begin with `prefix`, as "now.skill.". */
GPtrArray *ds_system_family(const DsSystem *system, const char *prefix);
/* Puts an array of DsField in the order of the reader's alphabet. */
void ds_fields_sort_by_label(GPtrArray *fields);

/* Whether a fact is the system's own, and not its base game's. */
gboolean ds_system_owns(const DsSystem *system, const DsField *fact);

/* These take any letter case, and an error lists what there is. */
const DsSystem *ds_system_find(const char *id, GError **error);
const DsAction *ds_system_find_action(const DsSystem *system, const char *id, GError **error);
