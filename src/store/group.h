/* One action for several characters, whose systems may differ. Nothing here touches a file. */
#pragma once

#include "store/sheet.h"

typedef struct {
  const DsSheet *sheet;
  gboolean sits_out;        /* does not play, but still counts as one of the party */
  const char *const *words; /* this one's own ARG=VALUE, which replace the group's; may be NULL */
  DsDice *dice;             /* this one's own, or NULL to share the group's */
} DsActor;

typedef struct {
  DsSheet *before;
  DsSheet *after;    /* NULL unless it was played to the end */
  DsCall *call;      /* NULL if it sat out, or its system cannot make the call */
  DsResult *result;  /* NULL without a call; says which die is wanted, or has a question */
  char *skipped;     /* why its rules refuse, or lack the action; else NULL */
  gsize unused_dice; /* typed dice left in the source that it used, after its turn */
  gboolean own_dice;
} DsActed;

/* ds_sheet_call() for one of a party, or for a step of an adventure: without the arguments that
 * only other systems have, and with those that the party decides. `party` may hold `sheet`. */
DsCall *ds_sheet_call_in_party(const DsSheet *sheet, const char *action_id,
                               const char *const *words, const DsSheet *const *party, gsize n_party,
                               GError **error);
/* The call that ds_group_play() would make for the actor at `index`, as for showing its odds. */
DsCall *ds_group_call(const DsActor *actors, gsize n_actors, gsize index, const char *action_id,
                      const char *const *words, GError **error);

/* DsActed, beside `actors`. One who is skipped uses no dice. Once shared typed dice stop, those
 * after who share them have no result. NULL if no system has the action or an argument.
 * `dice` may be NULL if every actor has its own. */
GPtrArray *ds_group_play(const DsActor *actors, gsize n_actors, const char *action_id,
                         const char *const *words, DsDice *dice, GError **error);
/* Whether the outcomes may be saved: no die is missing, wrong or left over, and someone played. */
gboolean ds_group_check(const GPtrArray *outcomes, GError **error);

gboolean ds_acted_died(const DsActed *acted);
/* If anyone died: the indices (guint) of the living whose system has a `witness_action`. */
GArray *ds_group_witnesses(const GPtrArray *outcomes);

/* Refuses an action, or an argument of it, that no system has. */
gboolean ds_words_check(const char *action_id, const char *const *words, GError **error);
