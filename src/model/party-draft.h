/* An adventure at one moment, with its steps gathered into scenes. */
#pragma once

#include "model/party-scene.h"

typedef struct {
  guint id;         /* its own for as long as the plan is open */
  char *title;      /* may be empty */
  GPtrArray *steps; /* see party-scene.h; never changed in place */
} DsScene;

/* Counted by reference with g_rc_box_acquire(), and never changed once shared. */
typedef struct {
  char *name;
  char *unknown;
  GArray *scenes; /* DsScene */
} DsDraft;

DsDraft *ds_draft_new(const char *name, const char *unknown);
DsDraft *ds_draft_copy(const DsDraft *draft, const char *name);
/* Its scenes take the ids after `*last_id`. */
DsDraft *ds_draft_from(const DsAdventure *adventure, guint *last_id);
void ds_draft_unref(DsDraft *draft);

void ds_draft_insert(DsDraft *draft, guint index, guint id, const char *title, GPtrArray *steps);
/* `played` is a set of scenes' ids; if it is NULL, each step keeps the mark that it was read with.
 */
GBytes *ds_draft_serialize(const DsDraft *draft, GHashTable *played, GError **error);
