/* Actions, and calls: an action with its arguments read. */
#pragma once

#include "dice/spread.h"
#include "rules/state.h"

typedef struct DsPlay DsPlay;

typedef enum {
  DS_GROUP_HORROR, /* what "Face a Horror…" offers; the first is its default */
  DS_GROUP_MIND,   /* living with madness, and its cures */
  DS_GROUP_REST,   /* rests and time */
  DS_GROUP_ROLL,   /* checks, saves, attacks, any dice */
  DS_GROUP_COMBAT, /* turns, wounds, spells */
} DsGroup;

typedef struct {
  const char *id;
  const char *label;
  const char *hint; /* guidance for play, a sentence or two */
  DsGroup group;
  void (*run)(DsPlay *play);
  const DsField *const *params; /* its own, ending with NULL; ds_action_params() has all */
  gboolean has_test;            /* † in the rules (G5) */
  /* Refuses, if it must, on the state alone. */
  void (*require)(DsPlay *play);
  /* Whether it is worth offering now, where the rules would allow it anyway. */
  gboolean (*matters)(const DsState *state);
  /* Works out, once for a call, what `run` would otherwise work out at every play. */
  void (*prepare)(gpointer args);
  /* How many times `run` is called, as for days. Equal states merge between stages. */
  int (*stages)(gconstpointer args);
  /* If set, it acts on a row of this list, which its first parameter names by key or place. */
  const DsList *about;
} DsAction;

typedef struct DsCall DsCall;

/* Every parameter that the action has in this system, main ones first; ends with NULL. */
const DsField *const *ds_action_params(const DsSystem *system, const DsAction *action);
/* Whether it could be played now with some arguments. `why` may be NULL. */
gboolean ds_action_applies(const DsAction *action, const DsState *state, DsPhrase **why);
/* Whether it applies, and could also change something: the ones to offer unasked. */
gboolean ds_action_matters(const DsAction *action, const DsState *state);

/* `words` are ARG=VALUE, ending with NULL, or NULL for none. `state` gives the system, and must
 * have the @facts in any dice. Immutable, so threads may share one. */
DsCall *ds_call_new(const DsState *state, const char *action_id, const char *const *words,
                    GError **error);
DsCall *ds_call_ref(DsCall *call);
void ds_call_unref(DsCall *call);
const DsAction *ds_call_action(const DsCall *call);
/* The action and its main arguments in words, as "Discovery: Minor, The altar". */
DsPhrase *ds_call_describe(const DsCall *call);

/* For a party or an adventure: `words` without the arguments that only other systems have.
 * NULL, with an error, if no system has the action or one of the arguments. */
GStrv ds_words_for_system(const DsSystem *system, const char *action_id, const char *const *words,
                          GError **error);
/* `words` with what the party decides (S3's `madder`), unless given. `party` may hold `state`. */
GStrv ds_words_in_party(const DsState *state, const char *action_id, const char *const *words,
                        const DsState *const *party, gsize n_party);
/* Copies (DsState) of those in `party` who could ever count for `state`, which `party` may hold. */
GPtrArray *ds_party_others(const DsState *state, const DsState *const *party, gsize n_party);
/* For a forecast, in which the character changes and the others do not: has what the party decides
 * counted afresh against `others` (DsState) whenever the call begins, unless `words` gave it.
 * Do this before the call is shared. */
void ds_call_recount(DsCall *call, const DsSystem *system, const char *const *words,
                     GPtrArray *others);
/* The value of ARG among ARG=VALUE words, or NULL. */
const char *ds_words_get(const char *const *words, const char *id);
/* `words` with those of `own` in place of any for the same argument. Either may be NULL. */
GStrv ds_words_override(const char *const *words, const char *const *own);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(DsCall, ds_call_unref)
