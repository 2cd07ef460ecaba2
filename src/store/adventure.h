/* An adventure: a list of horrors and rests, for a party of any systems. */
#pragma once

#include "store/group.h"

#define DS_MAX_ADVENTURE_BYTES ((gsize)2 * 1000 * 1000)
#define DS_MAX_ADVENTURE_STEPS 2000

typedef struct {
  char *action;
  GStrv words;       /* ARG=VALUE; never NULL */
  char *title;       /* the GM's name for it; may be NULL */
  gboolean together; /* the same scene as the step before, as another system plays it */
  gboolean played;   /* the planner's mark */
  char *unknown;     /* keys that this version does not know, kept for saving */
} DsStep;

typedef struct {
  char *name;       /* never NULL */
  GPtrArray *steps; /* DsStep, which it frees */
  char *unknown;
} DsAdventure;

DsStep *ds_step_new(const char *action_id, const char *const *words);
DsStep *ds_step_copy(const DsStep *step);
void ds_step_free(DsStep *step);
/* Refuses a step that no system could play, as reading and saving do. */
gboolean ds_step_check(const DsStep *step, GError **error);

DsAdventure *ds_adventure_new(const char *name);
void ds_adventure_free(DsAdventure *adventure);

/* `name` begins each error. */
DsAdventure *ds_adventure_parse(GBytes *bytes, const char *name, GError **error);
DsAdventure *ds_adventure_load(const char *path, GError **error);
GBytes *ds_adventure_serialize(const DsAdventure *adventure, GError **error);

/* A DsCall for each step, or NULL where the sheet's system cannot make it. `party` may hold
 * `sheet`, and may be NULL. */
GPtrArray *ds_adventure_calls(const DsAdventure *adventure, const DsSheet *sheet,
                              const DsSheet *const *party, gsize n_party);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(DsStep, ds_step_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(DsAdventure, ds_adventure_free)
