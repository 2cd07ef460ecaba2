/* One action on its way to a character's sheet: its words, its dice so far, and what it needs. */
#pragma once

#include "model/character.h"

typedef enum {
  DS_ATTEMPT_REFUSED,
  DS_ATTEMPT_WANTS_DIE,
  DS_ATTEMPT_WANTS_ANSWER,
  DS_ATTEMPT_DONE, /* and committed */
} DsAttemptStep;

typedef struct {
  DsCharacter *character;
  char *action_id;
  GStrv words;
  GArray *faces; /* int: real dice, or NULL where the app rolls */
  guint64 seed;
  gboolean settled; /* the player will not be asked what the result can do without */

  /* From the latest ds_attempt_advance(). */
  DsAttemptStep step;
  DsResult *result; /* NULL if the words make no call */
  char *title, *problem;
  DsSheet *committed;
} DsAttempt;

DsAttempt *ds_attempt_new(DsCharacter *character, const char *action_id, const char *const *words,
                          gboolean real_dice);
void ds_attempt_free(DsAttempt *attempt);

/* Plays from the start, with the same dice, on the sheet as it is now. */
DsAttemptStep ds_attempt_advance(DsAttempt *attempt);
/* `word` is ARG=VALUE, or NULL to leave the question open. */
void ds_attempt_answer(DsAttempt *attempt, const char *word);
/* Whether the character's next Undo would take back this and nothing else. */
gboolean ds_attempt_is_latest(const DsAttempt *attempt);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(DsAttempt, ds_attempt_free)
