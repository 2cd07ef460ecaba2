/* The character being printed, read as words. A blank sheet has the labels and no values. */
#pragma once

#include "print/text.h"
#include "store/sheet.h"

typedef struct {
  const DsSheet *sheet;
  const DsState *state;
  gboolean blank;
} DsSubject;

DsSubject ds_subject(const DsSheet *sheet, gboolean blank);

/* NULL if the system has no such fact. */
const DsField *ds_subject_field(const DsSubject *subject, const char *id);
DsPhrase *ds_subject_label(const DsSubject *subject, const char *id);
/* NULL or 0 where there is no value. */
DsPhrase *ds_subject_words(const DsSubject *subject, const char *id);
DsPhrase *ds_subject_signed(const DsSubject *subject, const char *id);
int ds_subject_number(const DsSubject *subject, const char *id);

/* DsRecord */
const GPtrArray *ds_subject_records(const DsSubject *subject, DsRecordKind kind);
/* A cell of a record in words, or NULL if it is empty. */
DsPhrase *ds_record_words(const DsRecord *record, const char *column);

typedef struct {
  DsValue modifier;
  DsKeep keep;
} DsBonus;

/* What is added to an action's test, with the one argument given, as the sheet stands. */
DsBonus ds_subject_bonus(const DsSubject *subject, const char *action, const char *argument,
                         const char *value);
/* "Level 3 · Human · Wizard"; NULL if none of it is known. */
DsPhrase *ds_subject_summary(const DsSubject *subject);
