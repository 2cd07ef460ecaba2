/* A scene being played: who faces it, each one's own arguments and dice, and what came of it. */
#pragma once

#include "model/party-scene.h"

/* One character's place in it. Only `sits_out`, `own` and `typed` are for others to set. */
typedef struct {
  DsCharacter *character;
  gboolean sits_out;
  GStrv own;      /* ARG=VALUE, in place of the scene's; may be NULL */
  gboolean typed; /* plays with real dice */

  DsCall *call;  /* NULL if it takes no part */
  char *skipped; /* why, unless it sits out or the scene has nothing for its system */
  DsSheet *before;
  DsState *certain; /* how it ends, if that takes no dice */
  DsResult *result; /* so far */

  GArray *faces; /* int: the real dice given */
  GStrv answers; /* to the rules' questions */
  gboolean declined;
  guint64 seed;
} DsSeat;

typedef struct {
  DsParty *party;
  GPtrArray *scene;
  GPtrArray *seats; /* DsSeat */
} DsPartyRoll;

/* A seat for each member by name, or just for `only` unless that is NULL. One seed gives one
 * result. */
DsPartyRoll *ds_party_roll_new(DsParty *party, GPtrArray *scene, DsCharacter *only, guint64 seed);
void ds_party_roll_free(DsPartyRoll *roll);
/* Whoever now has another action loses their own arguments. */
void ds_party_roll_set_scene(DsPartyRoll *roll, GPtrArray *scene);

/* Makes each seat's call, on the sheets as they now are, and returns how many take part. */
guint ds_party_roll_prepare(DsPartyRoll *roll);
/* Plays as far as it can. Returns the first seat that needs a die or has a question, or NULL. */
DsSeat *ds_party_roll_play(DsPartyRoll *roll);
/* Forgets every die and answer given. */
void ds_party_roll_restart(DsPartyRoll *roll);
/* Takes back the last real die given to this seat or one before it; FALSE if there is none. */
gboolean ds_party_roll_go_back(DsPartyRoll *roll, const DsSeat *seat);
gboolean ds_party_roll_can_go_back(const DsPartyRoll *roll, const DsSeat *seat);
/* Once it is played, saves it for all as one step of the party's history, or for none.
 * `witnessing` says that it is the check of a death's witnesses. */
gboolean ds_party_roll_commit(DsPartyRoll *roll, const char *label, gboolean witnessing,
                              GError **error);

/* What a seat plays once the roll is prepared, or NULL. */
const DsStep *ds_seat_step(const DsPartyRoll *roll, const DsSeat *seat);
/* The words of `step`, with the seat's own and its answers in place of any they repeat. */
GStrv ds_seat_dup_words(const DsSeat *seat, const DsStep *step);
void ds_seat_give_die(DsSeat *seat, int face);
/* `word` is ARG=VALUE, or NULL to leave the question open. */
void ds_seat_answer(DsSeat *seat, const char *word);
gboolean ds_seat_is_done(const DsSeat *seat);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(DsPartyRoll, ds_party_roll_free)
