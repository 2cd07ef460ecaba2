/* Playing a call, and what came of it. */
#pragma once

#include "rules/action.h"

typedef enum {
  DS_RESULT_DONE,
  DS_RESULT_REFUSED,  /* `problem` says why */
  DS_RESULT_NEED_DIE, /* typed dice ran out: `wanted_faces`, for `wanted_for` */
  DS_RESULT_BAD_DIE,  /* a typed face that the die lacks */
} DsResultStatus;

/* The main test (G5). */
typedef struct {
  DsValue total, success;
} DsTestReport;

typedef enum { DS_RESTED_SHORT = 1 << 0, DS_RESTED_LONG = 1 << 1 } DsRested;

typedef struct {
  DsResultStatus status;
  DsState *state;    /* the new state; NULL unless done */
  GPtrArray *lines;  /* DsPhrase: what happened, or has so far */
  DsPhrase *problem; /* unless done: the whole message for the user */
  int wanted_faces;
  DsPhrase *wanted_for;
  DsDice *dice; /* as they stood before it, so that it can be played again */
  DsTestReport test;
  DsRested rested; /* rests that gave their benefits, which refill counters */

  /* An argument that the rules would now like: ask, and play again with it and the same dice.
   * A refused result needs it; a done one stands without. `answers` holds the ids allowed, or
   * is NULL if any value is. */
  const DsField *question;
  DsPhrase *question_text;
  GStrv answers;
} DsResult;

/* Leaves `state` alone. Typed dice left over are the caller's to refuse. */
DsResult *ds_call_play(const DsCall *call, const DsState *state, DsDice *dice);
void ds_result_free(DsResult *result);

/* What a form says before the roll. */
typedef struct {
  DsPhrase *refusal; /* if it would be refused whatever the dice; the rest is then empty */
  gboolean rolls;    /* whether it needs any die */
  DsPhrase *test;    /* the main or else first test, as "Wisdom save against DC 15"; or NULL */
  GPtrArray *terms;  /* DsPhrase: each modifier, advantage and disadvantage, by name */
  DsValue modifier;  /* their sum */
  DsKeep keep;
} DsPreview;

DsPreview *ds_call_preview(const DsCall *call, const DsState *state);
void ds_preview_free(DsPreview *preview);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(DsResult, ds_result_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(DsPreview, ds_preview_free)
