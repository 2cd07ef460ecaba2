/* Where the sheet meets the rules: records as arguments, and results as changes. */
#include "store/sheet-private.h"

typedef struct {
  const char *column, *argument;
} Passed;

/* An argument of an action that may name a record, and what the record then passes. */
typedef struct {
  const char *action, *argument;
  DsRecordKind kind;
  Passed passed[DS_MAX_COLUMNS];
} Naming;

static const Naming namings[] = {
    {"attack",
     "weapon",
     DS_RECORDS_ATTACKS,
     {{"name", "label"},
      {"ability", "ability"},
      {"proficient", "proficient"},
      {"bonus", "own-bonus"},
      {"damage", "damage"},
      {"damage-type", "damage-type"}}},
    {"check",
     "skill",
     DS_RECORDS_SKILLS,
     {{"name", "label"}, {"ability", "ability"}, {"training", "training"}, {"bonus", "own-bonus"}}},
};

static GStrv words_without(const char *const *words, const char *id) {
  g_autoptr(GStrvBuilder) kept = g_strv_builder_new();
  for (; words && *words; words++)
    if (!ds_words_get((const char *[]){*words, NULL}, id))
      g_strv_builder_add(kept, *words);
  return g_strv_builder_end(kept);
}

static GStrv pass_record(const Naming *naming, const DsRecord *record, DsBase base) {
  g_autoptr(GStrvBuilder) words = g_strv_builder_new();
  for (const Passed *passed = naming->passed; passed->column; passed++) {
    const DsField *column = ds_record_column(naming->kind, passed->column);
    g_autofree char *text = g_strstrip(ds_field_write(column, ds_record_get(record, column->id)));
    g_autofree char *word = g_strconcat(passed->argument, "=", text, NULL);
    if (*text && ds_record_column_suits(naming->kind, column, base))
      g_strv_builder_add(words, word);
  }
  return g_strv_builder_end(words);
}

static const DsField *find_param(const DsSystem *system, const Naming *naming) {
  const DsAction *action = ds_system_find_action(system, naming->action, NULL);
  for (const DsField *const *param = action ? ds_action_params(system, action) : NULL;
       param && *param; param++)
    if (g_str_equal((*param)->id, naming->argument))
      return *param;
  return NULL;
}

GStrv ds_sheet_expand_words(const DsSheet *sheet, const char *action_id, const char *const *words,
                            GError **error) {
  const DsSystem *system = sheet->state->system;
  for (const Naming *naming = namings; words && naming < namings + G_N_ELEMENTS(namings);
       naming++) {
    const char *name = ds_words_get(words, naming->argument);
    if (!name || g_ascii_strcasecmp(action_id, naming->action) != 0 ||
        !ds_records_suit(naming->kind, system->base))
      continue;

    /* The rules' own skills come before the player's. */
    const DsField *param = find_param(system, naming);
    const int index = ds_sheet_find_record(sheet, naming->kind, name);
    DsValue value;
    if (param && (index < 0 || ds_field_parse(param, name, &value, NULL)))
      break;
    if (index < 0) {
      g_autofree char *shown = g_utf8_make_valid(name, -1);
      g_set_error(error, DS_RULES_ERROR, DS_RULES_ERROR_REFUSED,
                  _("“%s” is not among the sheet’s %s"), shown,
                  _(ds_record_table(naming->kind)->label));
      return NULL;
    }
    g_auto(GStrv) given = words_without(words, naming->argument);
    g_auto(GStrv) cells =
        pass_record(naming, sheet->records[naming->kind]->pdata[index], system->base);
    return ds_words_override((const char *const *)cells, (const char *const *)given);
  }
  return ds_words_override(words, NULL);
}

GStrv ds_words_without_records(const char *action_id, const char *const *words) {
  for (const Naming *naming = namings; naming < namings + G_N_ELEMENTS(namings); naming++)
    if (g_ascii_strcasecmp(action_id, naming->action) == 0)
      return words_without(words, naming->argument);
  return ds_words_override(words, NULL);
}

DsCall *ds_sheet_call(const DsSheet *sheet, const char *action_id, const char *const *words,
                      GError **error) {
  g_auto(GStrv) expanded = ds_sheet_expand_words(sheet, action_id, words, error);
  return expanded ? ds_call_new(sheet->state, action_id, (const char *const *)expanded, error)
                  : NULL;
}

static gboolean refills(const DsRecord *counter, DsRested rested) {
  const char *refill = ds_record_text(counter, "refill");
  const gboolean due = g_str_equal(refill, "short-rest")
                           ? rested != 0
                           : g_str_equal(refill, "long-rest") && rested & DS_RESTED_LONG;
  return due && ds_record_get(counter, "left").number < ds_record_get(counter, "max").number;
}

static void refill_counters(DsSheet *sheet, DsRested rested, GPtrArray *lines) {
  const GPtrArray *old = sheet->records[DS_RECORDS_COUNTERS];
  g_autoptr(GPtrArray) counters = ds_records_new(old->len);
  g_autoptr(DsPhrase) names = ds_phrase_group(DS_PHRASE_LIST, NULL);
  for (guint i = 0; i < old->len; i++) {
    const gboolean due = refills(old->pdata[i], rested);
    DsRecord *counter = due ? ds_record_copy(old->pdata[i]) : ds_record_ref(old->pdata[i]);
    g_ptr_array_add(counters, counter);
    if (due) {
      ds_record_store(counter, ds_record_column(DS_RECORDS_COUNTERS, "left"),
                      ds_record_get(counter, "max"));
      ds_phrase_add(names, ds_text(ds_record_text(counter, "name")));
    }
  }
  if (ds_phrase_n_parts(names)) {
    ds_sheet_put_records(sheet, DS_RECORDS_COUNTERS, counters);
    g_ptr_array_add(lines, DS_PHRASE("Refilled: {1}.", g_steal_pointer(&names)));
  }
}

DsSheet *ds_sheet_after(const DsSheet *sheet, const DsCall *call, const DsResult *result) {
  g_return_val_if_fail(result->status == DS_RESULT_DONE, NULL);
  DsSheet *after = ds_sheet_copy(sheet);
  ds_state_copy(after->state, result->state);

  g_autoptr(GPtrArray) refilled = ds_phrases_new();
  if (result->rested)
    refill_counters(after, result->rested, refilled);
  g_autoptr(GPtrArray) lines = g_ptr_array_new();
  g_ptr_array_extend(lines, result->lines, NULL, NULL);
  g_ptr_array_extend(lines, refilled, NULL, NULL);
  g_autoptr(DsPhrase) title = ds_call_describe(call);
  const gint64 written = ds_sheet_add_event(after, ds_sheet_tracker(sheet), title, lines);
  ds_sheet_take_plays(after, ds_plays_with(sheet->plays, written, call, sheet->state, result));
  return after;
}
