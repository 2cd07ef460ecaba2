#include "print/sections.h"

#define BULLET_INDENT 8

/* The ladder that a fact's id names, as dread.dc and save.occultism do; else the first. */
static guint ladder_of(const GPtrArray *ladders, const char *id) {
  for (guint i = 0; i < ladders->len; i++)
    if (strstr(id, ((const DsLadder *)ladders->pdata[i])->fact))
      return i;
  return 0;
}

/* Whether the rules would let a fact leave its default, as the character stands. */
static gboolean can_change(const DsState *state, const DsField *field) {
  g_autoptr(DsState) trial = ds_state_dup(state);
  g_autofree char *next = ds_field_write(field, DS_VALUE(field->fallback + 1));
  return ds_fact_set(trial, field->id, next, NULL);
}

/* Paper leaves out the rules' bookkeeping, and switches that mean nothing to this character. */
static gboolean is_worth_printing(const DsSubject *subject, const DsField *field,
                                  const DsLadder *ladder) {
  if (field->flags & (DS_FIELD_HOUSE_RULE | DS_FIELD_HIDDEN) || field->derive ||
      field->type == DS_TYPE_DURATION || g_str_equal(field->id, ladder->fact))
    return FALSE;
  if (!subject->blank &&
      !ds_value_equal(ds_state_get(subject->state, field->id), ds_field_default(field)))
    return TRUE;
  if (field->limit || field->flags & DS_FIELD_OPTIONAL)
    return FALSE;
  return subject->blank || g_str_has_prefix(field->id, ladder->fact) ||
         can_change(subject->state, field);
}

/* The system's other facts, under a ladder: switches to tick, and numbers to write over. */
static void add_facts(DsFlow *flow, const DsSubject *subject, const GPtrArray *ladders,
                      guint index) {
  DsGrid grid = {flow, 6};
  ds_flow_add(flow, 2);
  for (const DsField *field = subject->state->system->own->facts; field && field->id; field++) {
    if (ladder_of(ladders, field->id) != index ||
        !is_worth_printing(subject, field, ladders->pdata[index]))
      continue;
    if (field->type == DS_TYPE_FLAG)
      ds_grid_flag(&grid, ds_term(field->label), ds_subject_number(subject, field->id));
    else
      ds_grid_value(&grid, ds_term(field->label), ds_subject_words(subject, field->id));
  }
}

static void add_bullet(DsFlow *flow, DsPhrase *words) {
  DsBlock *block = ds_flow_add(flow, 1.5);
  ds_block_fill(block, DS_SHAPE_DIAMOND, (DsRect){0.5, 2.6, 3.6, 3.6}, DS_INK_SOFT);
  ds_block_write(block, DS_SMALL, BULLET_INDENT, 0, flow->width - BULLET_INDENT, words);
}

static void add_notes(DsFlow *flow, DsPhrase *title, const GPtrArray *notes) {
  if (notes->len == 0) {
    ds_phrase_free(title);
    return;
  }
  ds_flow_heading(flow, title, 0);
  for (guint i = 0; i < notes->len; i++) {
    const DsNote *note = notes->pdata[i];
    add_bullet(flow,
               ds_words_join(ds_phrase_copy(note->title), " · ", ds_words_copy(note->detail)));
  }
}

static void add_afflictions(DsFlow *flow, const DsSubject *subject, const GPtrArray *notes) {
  ds_flow_heading(flow, ds_term(subject->state->system->afflictions_label), 0);
  for (guint i = 0; i < notes->len; i++) {
    const DsNote *note = notes->pdata[i];
    DsBlock *block = ds_flow_add(flow, 3);
    const double width = flow->width - BULLET_INDENT;
    ds_block_fill(block, DS_SHAPE_DIAMOND, (DsRect){0, 2.6, 4.6, 4.6}, DS_INK_ACCENT);
    ds_block_write(block, DS_BODY, BULLET_INDENT, 0, width,
                   ds_run_in(ds_phrase_copy(note->title), ds_words_copy(note->detail)));
    ds_block_write(block, DS_ADVICE, BULLET_INDENT, block->height, width,
                   ds_words_copy(note->advice));
  }
  ds_flow_writing_lines(flow, subject->blank ? 5 : notes->len == 0 ? 2 : 1);
}

static gboolean is_shown(const GPtrArray *notes, const DsList *list) {
  for (guint i = 0; i < notes->len; i++)
    if (((const DsNote *)notes->pdata[i])->list == list)
      return TRUE;
  return FALSE;
}

/* A row's key, and each of its cells that says more than that the row is there. */
static DsPhrase *describe_row(const DsList *list, gconstpointer row) {
  DsPhrase *words = list->key ? ds_field_describe(list->key, ds_field_load(list->key, row)) : NULL;
  for (const DsField *column = list->columns; column->id; column++) {
    const DsValue value = ds_field_load(column, row);
    if (!value.present || column->flags & DS_FIELD_HIDDEN)
      continue;
    if (column->type != DS_TYPE_FLAG)
      words = ds_words_join(words, " · ", ds_field_describe(column, value));
    else if (value.number && column != list->columns)
      words = ds_words_join(words, " · ", ds_term(column->label));
  }
  return words;
}

static void add_list(DsFlow *flow, const DsSubject *subject, const DsList *list) {
  const int length = subject->blank ? 0 : ds_list_length(list, subject->state);
  if (length > 0)
    ds_flow_heading(flow, ds_term(list->label), 0);
  for (int i = 0; i < length; i++)
    add_bullet(flow, describe_row(list, ds_list_row(list, subject->state, i)));
}

void ds_add_mind(DsFlow *flow, const DsSubject *subject) {
  g_autoptr(GPtrArray) ladders = ds_view_ladders(subject->state);
  for (guint i = 0; i < ladders->len; i++) {
    ds_add_ladder(flow, subject, ladders->pdata[i]);
    add_facts(flow, subject, ladders, i);
  }

  if (!subject->blank) {
    g_autoptr(GPtrArray) effects = ds_view_effects(subject->state);
    g_autoptr(GPtrArray) due = ds_view_due(subject->state);
    add_notes(flow, DS_PHRASE("In Effect Now"), effects);
    add_notes(flow, DS_PHRASE("Due"), due);
  }
  g_autoptr(GPtrArray) afflictions = ds_view_afflictions(subject->state);
  add_afflictions(flow, subject, afflictions);
  for (const DsList *const *list = subject->state->system->own->lists; list && *list; list++)
    if (!is_shown(afflictions, *list))
      add_list(flow, subject, *list);
}
