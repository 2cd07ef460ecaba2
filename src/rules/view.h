/* A state in words: all that trackers, the party view and print show comes from here. */
#pragma once

#include "rules/action.h"

typedef struct {
  int from, to;
  DsPhrase *name;   /* "Afraid" */
  DsPhrase *effect; /* may be NULL */
  DsPhrase *signs;  /* may be NULL */
} DsStage;

/* A tracked number and its named stages, under the table's house rules. */
typedef struct {
  const char *fact;
  const char *label;
  int value;
  int top;            /* the scale runs from 0 to here; an open-ended value may pass it */
  gboolean falls;     /* lower is worse, as with a pool */
  int die;            /* if not 0, it is no tracker but a table, rolled with this die + `value` */
  GPtrArray *stages;  /* DsStage, ascending from 0 */
  const DsStage *now; /* the one that holds `value` */
  DsPhrase *detail;   /* "DC 15 · fades at a long rest"; may be NULL */
} DsLadder;

/* DsLadder. The first is the system's main tracker. */
GPtrArray *ds_view_ladders(const DsState *state);

/* How many faces of a table's die land on one of its rows. */
int ds_ladder_faces(const DsLadder *table, const DsStage *row);

/* From 0, untouched, to 1, lost or dead. It compares across systems. */
double ds_view_peril(const DsState *state);

/* Two or three pieces of text about one thing. */
typedef struct {
  DsPhrase *title;
  DsPhrase *detail; /* may be NULL */
  DsPhrase *advice; /* how to play it; may be NULL */
  /* The row that it shows, if any. */
  const DsList *list;
  int row;
  /* What to do about it, if anything. */
  const char *action;
  GStrv words;
} DsNote;

/* Each of these is an array of DsNote. */

/* Insanities, derangements, the ailment or active effects. */
GPtrArray *ds_view_afflictions(const DsState *state);
/* "In effect now": each title is an effect, and its detail the causes. Only an effect that
 * stacks is there twice. */
GPtrArray *ds_view_effects(const DsState *state);
/* "Due": saves that are owed, with their action, and timers, without. */
GPtrArray *ds_view_due(const DsState *state);
/* The actions that can be played on a row now, each titled with its label. */
GPtrArray *ds_view_row_actions(const DsState *state, const DsList *list, int row);

/* What the rules have taken away; each is NULL, or the cause. */
DsPhrase *ds_view_features_lost(const DsState *state); /* class features and feats */
DsPhrase *ds_view_spell_level_lost(const DsState *state, int level);

/* Part of a system's one-page reference. */
typedef struct {
  DsPhrase *title;
  GPtrArray *paragraphs; /* DsPhrase */
  GPtrArray *rows;       /* a table below them: arrays of DsPhrase, the first being the heads */
} DsSection;

/* DsSection, under the state's house rules. */
GPtrArray *ds_view_reference(const DsState *state);
