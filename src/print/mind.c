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
      field->type == DS_TYPE_DURATION || g_str_equal(field->id, ladder->fact) ||
      ds_tiles_show(subject->state->system, field->id))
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
  g_autoptr(GPtrArray) fields = g_ptr_array_new();
  DsGrid grid = {flow, 3};
  for (const DsField *field = subject->state->system->own->facts; field && field->id; field++) {
    if (ladder_of(ladders, field->id) != index ||
        !is_worth_printing(subject, field, ladders->pdata[index]))
      continue;
    g_ptr_array_add(fields, (gpointer)field);
    g_autoptr(DsPhrase) label = ds_term(field->label);
    if (ds_words_width(flow->context, DS_SMALL, label) > flow->width / 4)
      grid.across = 2;
  }
  ds_flow_add(flow, 2);
  for (guint i = 0; i < fields->len; i++) {
    const DsField *field = fields->pdata[i];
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

static gboolean same_words(const DsPhrase *a, const DsPhrase *b) {
  g_autofree char *first = a ? ds_phrase_format(a, DS_STYLE_PLAIN) : NULL;
  g_autofree char *second = b ? ds_phrase_format(b, DS_STYLE_PLAIN) : NULL;
  return g_strcmp0(first, second) == 0;
}

/* Each cause once, with all that it does. */
static void add_effects(DsFlow *flow, const DsState *state) {
  g_autoptr(GPtrArray) effects = ds_view_effects(state);
  if (effects->len > 0)
    ds_flow_heading(flow, DS_PHRASE("In effect now"), 0);
  DsPhrase *words = NULL;
  for (guint i = 0; i < effects->len; i++) {
    const DsNote *effect = effects->pdata[i];

    words = ds_words_dotted(words, ds_phrase_copy(effect->title));
    if (i + 1 == effects->len ||
        !same_words(effect->detail, ((const DsNote *)effects->pdata[i + 1])->detail))
      add_bullet(flow, ds_run_in(ds_words_copy(effect->detail), g_steal_pointer(&words)));
  }
}

static void add_due(DsFlow *flow, const DsState *state) {
  g_autoptr(GPtrArray) due = ds_view_due(state);
  if (due->len > 0)
    ds_flow_heading(flow, DS_PHRASE("Due"), 0);
  for (guint i = 0; i < due->len; i++) {
    const DsNote *note = due->pdata[i];
    add_bullet(flow, ds_words_dotted(ds_phrase_copy(note->title), ds_words_copy(note->detail)));
  }
}

static void add_afflictions(DsFlow *flow, const DsSubject *subject) {
  g_autoptr(GPtrArray) notes = ds_view_afflictions(subject->state);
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
  ds_flow_writing_lines(flow, subject->blank ? 4 : notes->len == 0 ? 2 : 1);
}

/* A row's names, then each other cell that says more than that the row is there. NULL if it has
 * no name to be known by. */
static DsPhrase *describe_row(const DsList *list, gconstpointer row) {
  DsPhrase *names = list->key ? ds_field_describe(list->key, ds_field_load(list->key, row)) : NULL;
  g_autoptr(DsPhrase) rest = NULL;
  for (const DsField *column = list->columns; column->id; column++) {
    const DsValue value = ds_field_load(column, row);
    if (!value.present || column->flags & DS_FIELD_HIDDEN)
      continue;
    if (column->type == DS_TYPE_NAME)
      names = ds_words_dotted(names, ds_field_describe(column, value));
    else if (column->type != DS_TYPE_FLAG)
      rest = ds_words_dotted(rest, ds_field_describe(column, value));
    else if (value.number && column != list->columns)
      rest = ds_words_dotted(rest, ds_term(column->label));
  }
  return names ? ds_words_dotted(names, g_steal_pointer(&rest)) : NULL;
}

static void add_list(DsFlow *flow, const DsState *state, const DsList *list) {
  gboolean begun = FALSE;
  for (int i = 0; i < ds_list_length(list, state); i++) {
    DsPhrase *words = describe_row(list, ds_list_row(list, state, i));
    if (!words)
      continue;
    if (!begun)
      ds_flow_heading(flow, ds_term(list->label), 0);
    begun = TRUE;
    add_bullet(flow, words);
  }
}

/* All but the list of afflictions. */
static void add_lists(DsFlow *flow, const DsSubject *subject) {
  const DsSystem *system = subject->state->system;
  const DsList *const *lists = system->own->lists;
  int count = 0;
  while (lists && lists[count])
    count++;
  for (int i = 0; i < count; i++) {
    if (g_str_equal(lists[i]->label, system->afflictions_label))
      continue;
    if (subject->blank) {
      ds_flow_heading(flow, ds_term(lists[i]->label), 0);
      ds_flow_writing_lines(flow, count > 2 ? 2 : 7);
    } else
      add_list(flow, subject->state, lists[i]);
  }
}

static void add_ladders(DsFlow *flow, const DsSubject *subject, gboolean tables) {
  g_autoptr(GPtrArray) ladders = ds_view_ladders(subject->state);
  for (guint i = 0; i < ladders->len; i++) {
    const DsLadder *ladder = ladders->pdata[i];
    if ((ladder->die > 0) != tables)
      continue;
    ds_add_ladder(flow, subject, ladder);
    add_facts(flow, subject, ladders, i);
  }
}

void ds_add_tables(DsFlow *flow, const DsSubject *subject) {
  add_ladders(flow, subject, TRUE);
}

void ds_add_mind(DsFlow *flow, const DsSubject *subject) {
  add_ladders(flow, subject, FALSE);
  if (!subject->blank) {
    add_effects(flow, subject->state);
    add_due(flow, subject->state);
  }
  if (subject->state->system->afflictions)
    add_afflictions(flow, subject);
  add_lists(flow, subject);
}
