/* How the records of each kind read in a list, and what they play. */
#pragma once

#include "store/sheet.h"

/* Each is a message id. */
typedef struct {
  const char *add;   /* the prompt of the entry that adds one */
  const char *title; /* of the dialog that edits one */
  const char *empty; /* what to say of a list that fills a page and has nothing in it */
} DsRecordWords;

const DsRecordWords *ds_record_words_for(DsRecordKind kind);

/* The fact of one cell, as "item.3.quantity". */
char *ds_record_fact(DsRecordKind kind, guint index, const char *column);
/* Never empty. */
const char *ds_record_title(const DsRecord *record);
/* What sort it is, as "Cantrip"; NULL if its kind has no sorts. */
DsPhrase *ds_record_sort(const DsRecord *record);
/* The line under its name: its sort, and the start of its notes. */
char *ds_record_summary(const DsRecord *record);
/* Why the rules have taken it away, or NULL. */
DsPhrase *ds_record_lost(const DsRecord *record, const DsState *state);

/* An attack's damage, or a stat that is dice; else NULL. */
const char *ds_record_dice(const DsRecord *record, const DsState *state);
/* Each is [action id, "arg=value"…], a line each, or NULL if there is nothing to play: rolling
 * those dice, and playing the record at this place of its list. */
GStrv ds_record_dice_call(const DsRecord *record, const DsState *state);
GStrv ds_record_call(const DsRecord *record, guint index, const DsState *state);
