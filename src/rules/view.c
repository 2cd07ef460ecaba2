#include "rules/view.h"

#include "rules/tables.h"

static void stage_free(gpointer data) {
  DsStage *stage = data;
  ds_phrase_free(stage->name);
  ds_phrase_free(stage->effect);
  ds_phrase_free(stage->signs);
  g_free(stage);
}

static void ladder_free(gpointer data) {
  DsLadder *ladder = data;
  g_ptr_array_unref(ladder->stages);
  ds_phrase_free(ladder->detail);
  g_free(ladder);
}

DsLadder *ds_ladder_add(GPtrArray *ladders, const DsState *state, const char *id, int top) {
  DsFact fact;
  ds_fact_find(state->system, id, &fact, NULL);
  DsLadder *ladder = g_new(DsLadder, 1);
  *ladder = (DsLadder){id, fact.field->label, (int)ds_fact_get(state, &fact).number, top,
                       .stages = g_ptr_array_new_with_free_func(stage_free)};
  g_ptr_array_add(ladders, ladder);
  return ladder;
}

DsStage *ds_stage_add(DsLadder *ladder, int from, DsPhrase *name, DsPhrase *effect) {
  /* House rules can leave an earlier stage no room. */
  while (ladder->stages->len) {
    DsStage *last = ladder->stages->pdata[ladder->stages->len - 1];
    last->to = from - 1;
    if (last->from <= last->to)
      break;
    g_ptr_array_remove_index(ladder->stages, ladder->stages->len - 1);
  }
  DsStage *stage = g_new(DsStage, 1);
  *stage = (DsStage){from, MAX(from, ladder->top), name, effect};
  g_ptr_array_add(ladder->stages, stage);
  if (ladder->value >= from)
    ladder->now = stage;
  return stage;
}

GPtrArray *ds_view_ladders(const DsState *state) {
  GPtrArray *ladders = g_ptr_array_new_with_free_func(ladder_free);
  state->system->ladders(state, ladders);
  return ladders;
}

int ds_ladder_faces(const DsLadder *table, const DsStage *row) {
  const int highest = table->value + table->die;
  const gboolean is_last = row == table->stages->pdata[table->stages->len - 1];
  const int last = is_last ? highest : MIN(row->to, highest);
  return MAX(0, last - MAX(row->from, table->value + 1) + 1);
}

double ds_view_peril(const DsState *state) {
  return state->dead ? 1 : MIN(state->system->peril(state), 1);
}

static void note_free(gpointer data) {
  DsNote *note = data;
  ds_phrase_free(note->title);
  ds_phrase_free(note->detail);
  ds_phrase_free(note->advice);
  g_strfreev(note->words);
  g_free(note);
}

static GPtrArray *notes_new(void) {
  return g_ptr_array_new_with_free_func(note_free);
}

DsNote *ds_note_add(GPtrArray *notes, DsPhrase *title, DsPhrase *detail) {
  DsNote *note = g_new(DsNote, 1);
  *note = (DsNote){title, detail};
  g_ptr_array_add(notes, note);
  return note;
}

void ds_note_offer(DsNote *note, const char *action, const char *param, const char *value) {
  note->action = action;
  note->words = g_new0(char *, 2);
  note->words[0] = param ? g_strconcat(param, "=", value, NULL) : NULL;
}

GPtrArray *ds_view_afflictions(const DsState *state) {
  GPtrArray *notes = notes_new();
  if (state->system->afflictions)
    state->system->afflictions(state, notes);
  return notes;
}

GPtrArray *ds_view_effects(const DsState *state) {
  GPtrArray *notes = notes_new();
  DsEffects effects;
  ds_effects_list(state, &effects);
  for (int i = 0; i < effects.count; i++) {
    DsPhrase *causes = ds_effects_causes(&effects, i);
    if (causes)
      ds_note_add(notes, ds_active_text(&effects.active[i]), causes);
  }
  return notes;
}

GPtrArray *ds_view_due(const DsState *state) {
  GPtrArray *notes = notes_new();
  if (!state->dead) {
    DS_EACH_PART(state->system, due, state, notes);
  }
  return notes;
}

/* Tries it, with defaults standing in for whatever else the form would ask. */
static gboolean suits_row(const DsState *state, const DsAction *action, const char *key) {
  g_autoptr(GPtrArray) words = g_ptr_array_new_null_terminated(2, g_free, TRUE);
  for (const DsField *const *param = action->params; *param; param++) {
    if (param != action->params && !((*param)->flags & DS_FIELD_REQUIRED))
      continue;
    g_autofree char *value =
        param == action->params ? g_strdup(key) : ds_field_write(*param, ds_field_default(*param));
    g_ptr_array_add(words, g_strconcat((*param)->id, "=", value, NULL));
  }
  g_autoptr(DsCall) call = ds_call_new(state, action->id, (const char *const *)words->pdata, NULL);
  g_autoptr(DsPreview) preview = call ? ds_call_preview(call, state) : NULL;
  return preview && !preview->refusal;
}

GPtrArray *ds_view_row_actions(const DsState *state, const DsList *list, int row) {
  GPtrArray *notes = notes_new();
  g_autofree char *key = ds_list_row_key(list, state, row);
  for (const DsAction *const *action = ds_system_actions(state->system); *action; action++) {
    if ((*action)->about != list || !suits_row(state, *action, key))
      continue;
    DsNote *note =
        ds_row_note_add(notes, list, row, ds_term((*action)->label), ds_term((*action)->hint));
    ds_note_offer(note, (*action)->id, (*action)->params[0]->id, key);
  }
  return notes;
}

DsPhrase *ds_view_features_lost(const DsState *state) {
  return ds_stat_cause(state, DS_STAT_FEATURES_LOST);
}

DsPhrase *ds_view_spell_level_lost(const DsState *state, int level) {
  const int lost = ds_stat(state, DS_STAT_SPELL_LEVELS_LOST, 0);
  if (!lost)
    return NULL;
  const int highest = (int)ds_state_get(state, "now.highest-slot").number;
  return highest > 0 && level > highest - lost ? ds_stat_cause(state, DS_STAT_SPELL_LEVELS_LOST)
                                               : NULL;
}

static void section_free(gpointer data) {
  DsSection *section = data;
  ds_phrase_free(section->title);
  g_ptr_array_unref(section->paragraphs);
  g_ptr_array_unref(section->rows);
  g_free(section);
}

DsSection *ds_section_add(GPtrArray *sections, DsPhrase *title) {
  DsSection *section = g_new(DsSection, 1);
  *section = (DsSection){title, ds_phrases_new(),
                         g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref)};
  g_ptr_array_add(sections, section);
  return section;
}

void ds_section_row(DsSection *section, DsPhrase *first, ...) {
  GPtrArray *row = ds_phrases_new();
  va_list cells;
  va_start(cells, first);
  for (DsPhrase *cell = first; cell; cell = va_arg(cells, DsPhrase *))
    g_ptr_array_add(row, cell);
  va_end(cells);
  g_ptr_array_add(section->rows, row);
}

static gboolean may_pass_top(const DsState *state, const DsLadder *ladder) {
  DsFact fact;
  ds_fact_find(state->system, ladder->fact, &fact, NULL);
  return ladder->die || (fact.field->max > ladder->top && !fact.field->limit);
}

void ds_section_ladder(DsSection *section, const DsState *state, guint index) {
  g_autoptr(GPtrArray) ladders = ds_view_ladders(state);
  const DsLadder *ladder = ladders->pdata[index];
  ds_section_row(section, ds_text(""), DS_PHRASE("Stage"), DS_PHRASE("Effect"), NULL);
  for (guint i = 0; i < ladder->stages->len; i++) {
    const DsStage *stage = ladder->stages->pdata[i];
    if (!stage->effect)
      continue;
    DsPhrase *effect = ds_phrase_copy(stage->effect);
    if (stage->signs)
      effect = DS_PHRASE("{1} Signs: {2}", effect, ds_phrase_copy(stage->signs));
    const gboolean open_ended = i == ladder->stages->len - 1 && may_pass_top(state, ladder);
    ds_section_row(section,
                   open_ended ? DS_PHRASE("{1}+", ds_number(stage->from))
                              : ds_range(stage->from, stage->to),
                   ds_phrase_copy(stage->name), effect, NULL);
  }
}

GPtrArray *ds_view_reference(const DsState *state) {
  GPtrArray *sections = g_ptr_array_new_with_free_func(section_free);
  DS_EACH_PART(state->system, reference, state, sections);

  DsSection *rules = ds_section_add(sections, DS_PHRASE("House rules at this table"));
  for (const DsField *const *fact = ds_system_facts(state->system); *fact; fact++)
    if ((*fact)->flags & DS_FIELD_HOUSE_RULE)
      DS_PARAGRAPH(rules, DS_PHRASE("{1}: {2}", ds_term((*fact)->label),
                                    ds_field_describe(*fact, ds_field_load(*fact, state))));
  return sections;
}
