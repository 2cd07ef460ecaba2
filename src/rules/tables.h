/* Shorthand for writing a system's tables, and for filling in its views. */
#pragma once

#include "rules/effects.h"
#include "rules/facts.h"
#include "rules/play.h"
#include "rules/view.h"

#define DS_NUMBER(low, high, start)                                                                \
  .type = DS_TYPE_NUMBER, .min = (low), .max = (high), .fallback = (start)
#define DS_AMOUNT(start) DS_NUMBER(0, DS_MAX_NUMBER, start)
#define DS_COUNT(start) DS_NUMBER(1, DS_MAX_NUMBER, start)
#define DS_ANY_NUMBER(start) DS_NUMBER(-DS_MAX_NUMBER, DS_MAX_NUMBER, start)
#define DS_FLAG .type = DS_TYPE_FLAG
#define DS_CHOICE(table, start) .type = DS_TYPE_CHOICE, .choices = (table), .fallback = (start)
#define DS_TIME(low, start)                                                                        \
  .type = DS_TYPE_DURATION, .min = (low), .max = DS_MAX_DURATION, .fallback = (start)
#define DS_NAME .type = DS_TYPE_NAME
#define DS_DERIVED(function) .type = DS_TYPE_NUMBER, .derive = (function)
/* A `now.*` number: a stored one, after every effect on a stat. */
#define DS_AFTER_EFFECTS(stat, low)                                                                \
  .type = DS_TYPE_NUMBER, .min = (low), .detail = (stat), .derive = ds_derive_stat,                \
  .explain = ds_explain_stat

#define DS_LEVELS .one = N_("1 level"), .many = N_("{1} levels")
#define DS_POINTS .one = N_("1 point"), .many = N_("{1} points")

#define DS_ARG(member) .offset = offsetof(DsArgs, member)
#define DS_PARAMS(...) .params = ((const DsField *const[]){__VA_ARGS__, NULL})
#define DS_ROWS(Type, count, rows)                                                                 \
  .count_offset = offsetof(Type, count), .rows_offset = offsetof(Type, rows),                      \
  .row_size = sizeof(((Type *)0)->rows[0]), .capacity = G_N_ELEMENTS(((Type *)0)->rows)

/* A number's word, by its index among the field's choices. */
#define DS_WORD(index) (-(index)-1)

DsLadder *ds_ladder_add(GPtrArray *ladders, const DsState *state, const char *id, int top);
/* It lasts until the next stage, or the top. `effect` may be NULL. */
DsStage *ds_stage_add(DsLadder *ladder, int from, DsPhrase *name, DsPhrase *effect);

/* `detail` may be NULL. */
DsNote *ds_note_add(GPtrArray *notes, DsPhrase *title, DsPhrase *detail);
/* `param` and `value` may be NULL. */
void ds_note_offer(DsNote *note, const char *action, const char *param, const char *value);

DsSection *ds_section_add(GPtrArray *sections, DsPhrase *title);
#define DS_PARAGRAPH(section, phrase) g_ptr_array_add((section)->paragraphs, phrase)
void ds_section_row(DsSection *section, DsPhrase *first, ...) G_GNUC_NULL_TERMINATED;
/* A row for each stage of one of the state's ladders. */
void ds_section_ladder(DsSection *section, const DsState *state, guint index);
/* "5–9", or "5" where the ends meet. */
DsPhrase *ds_range(int from, int to);

/* Sets `*subject`, if there is one, and returns the part of "kind:subject" before it. */
char *ds_split_subject(const char *text, char **subject);
/* "kind:subject", or "kind" where `subject` is NULL. */
const DsName *ds_name_with_subject(const char *kind, const DsName *subject);
/* For a name that is one of `kinds`, with or without a subject. */
char *ds_spell_kind(const DsChoice *kinds, const char *text, GError **error);
DsPhrase *ds_describe_kind(const DsChoice *kinds, const char *text);
/* `subject_label` may be NULL. */
void ds_suggest_kinds(const DsChoice *kinds, const char *subject_label, GPtrArray *suggestions);

/* A row of a list of things that happen once. */
typedef struct {
  const DsName *what;
  gboolean happened;
  int padding; /* states are compared by their bytes */
} DsMemory;
#define DS_MEMORY_KEY DS_NAME, .offset = offsetof(DsMemory, what), .flags = DS_FIELD_CLOSED
#define DS_MEMORY_FLAG DS_FLAG, .fallback = TRUE, .offset = offsetof(DsMemory, happened)
/* Adds it to such a list; FALSE if it was there already. */
gboolean ds_remember(DsPlay *play, const DsList *list, const DsName *what);

/* The index of an id, in any letter case, or -1. */
int ds_choice_index(const DsChoice *choices, const char *id);

/* For a derived fact that only shows what is at its `offset`. */
DsValue ds_derive_stored(const DsState *state, const DsField *field);
/* A note about one row of a list. */
DsNote *ds_row_note_add(GPtrArray *notes, const DsList *list, int row, DsPhrase *title,
                        DsPhrase *detail);
/* A stage for each level from 0, named by a choice's label, with its hint as the effect. */
void ds_stages_of(DsLadder *ladder, const DsChoice *levels);
/* One after the other; `first` may be NULL. */
DsPhrase *ds_sentences(DsPhrase *first, DsPhrase *second);
