/* Seeded random campaigns in every system. `-m thorough` plays many more. */
#include "store/sheet-private.h"
#include "support.h"

#define STEPS 60

static guint pick(GRand *random, guint count) {
  return (guint)g_rand_int_range(random, 0, (gint32)count);
}

static guint count_of(gconstpointer array) {
  return g_strv_length((char **)array);
}

static char *random_value(GRand *random, const DsField *field, const DsState *state) {
  static const char *const texts[] = {"rats", "Ünder \"the\" sea", "1", "2", "<b>{1}%s"};
  static const char *const dice[] = {"1d4", "2d6+1", "3"};
  g_autoptr(GPtrArray) suggestions = ds_field_suggestions(field, state);
  guint n_choices = 0;
  while (field->choices && field->choices[n_choices].id)
    n_choices++;

  if (field->flags & DS_FIELD_OPTIONAL && pick(random, 8) == 0)
    return g_strdup("");
  if (n_choices && (field->type == DS_TYPE_CHOICE || pick(random, 3) == 0))
    return g_strdup(field->choices[pick(random, n_choices)].id);
  if (suggestions->len) {
    const DsSuggestion *suggestion = suggestions->pdata[pick(random, suggestions->len)];
    return g_strconcat(suggestion->id, suggestion->subject_label ? ":" : NULL,
                       texts[pick(random, G_N_ELEMENTS(texts))], NULL);
  }
  switch (field->type) {
  case DS_TYPE_FLAG:
    return g_strdup(pick(random, 2) ? "true" : "false");
  case DS_TYPE_DURATION:
    return g_strdup_printf("%u%c", 1 + pick(random, 12), "rmhd"[pick(random, 4)]);
  case DS_TYPE_DICE:
    return g_strdup(dice[pick(random, G_N_ELEMENTS(dice))]);
  case DS_TYPE_NUMBER: {
    const gboolean extreme = pick(random, 10) == 0 && !g_str_equal(field->id, "days");
    const gint64 usual = MAX(field->min, -3) + pick(random, 20);
    return g_strdup_printf("%" G_GINT64_FORMAT, extreme ? field->max : MIN(usual, field->max));
  }
  default:
    return g_strdup(texts[pick(random, G_N_ELEMENTS(texts))]);
  }
}

static DsSheet *random_action(GRand *random, const DsSheet *sheet) {
  const DsSystem *system = sheet->state->system;
  const DsAction *const *actions = ds_system_actions(system);
  const DsAction *action = actions[pick(random, count_of(actions))];
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  for (const DsField *const *param = ds_action_params(system, action); *param; param++) {
    if (!((*param)->flags & DS_FIELD_REQUIRED) && pick(random, 4) != 0)
      continue;
    g_autofree char *value = random_value(random, *param, sheet->state);
    g_autofree char *word = g_strconcat((*param)->id, "=", value, NULL);
    g_strv_builder_add(builder, word);
  }
  g_auto(GStrv) words = g_strv_builder_end(builder);
  g_autoptr(DsCall) call = ds_sheet_call(sheet, action->id, (const char *const *)words, NULL);
  g_autoptr(DsDice) dice = ds_dice_new_random(g_rand_int(random));
  g_autoptr(DsResult) result = call ? ds_call_play(call, sheet->state, dice) : NULL;
  return result && result->status == DS_RESULT_DONE ? ds_sheet_after(sheet, call, result) : NULL;
}

static void note_fact(const char *id, const DsField *field, DsValue value, gpointer ids) {
  if (!field->derive)
    g_ptr_array_add(ids, g_strdup(id));
}

static char *random_fact(GRand *random, const DsSheet *sheet) {
  if (sheet->state->dead)
    return g_strdup("dead");
  if (pick(random, 3) == 0) {
    const DsRecordTable *table =
        ds_record_table(pick(random, 2) ? DS_RECORDS_COUNTERS : pick(random, DS_N_RECORD_KINDS));
    return g_strdup_printf("%s.%u.%s", table->noun, 1 + pick(random, 3),
                           pick(random, 4) ? table->columns[pick(random, 3)].id : "place");
  }
  g_autoptr(GPtrArray) ids = g_ptr_array_new_with_free_func(g_free);
  ds_sheet_foreach_fact(sheet, note_fact, ids);
  /* The madness system's own facts come late, and matter most. */
  return g_strdup(
      ids->pdata[ids->len - 1 - pick(random, pick(random, 2) ? ids->len : MIN(ids->len, 30))]);
}

static DsSheet *random_edit(GRand *random, const DsSheet *sheet) {
  g_autofree char *id = random_fact(random, sheet);
  DsValue old;
  g_autofree char *value = random_value(random, ds_sheet_get(sheet, id, &old, NULL), sheet->state);
  g_autofree char *word = g_strconcat(id, "=", value, NULL);
  g_autoptr(DsSheet) copy = ds_sheet_copy(sheet);
  if (ds_sheet_edit(copy, WORDS(word), NULL))
    return g_steal_pointer(&copy);
  assert_same(copy, sheet);
  return NULL;
}

static void assert_in_range(const char *id, const DsField *field, DsValue value, gpointer state) {
  if (field->derive || value.text || field->type == DS_TYPE_CHOICE || field->type == DS_TYPE_FLAG ||
      (field->choices && value.number < 0))
    return;
  if (value.number < field->min || value.number > field->max ||
      (field->limit && value.number > field->limit(state)))
    g_error("%s is out of range at %" G_GINT64_FORMAT, id, value.number);
}

static DsSheet *reread(const DsSheet *sheet) {
  g_autofree char *json = to_json(sheet);
  DsSheet *read = from_json(json, NULL);
  assert_same(read, sheet);
  return read;
}

static DsSheet *random_step(GRand *random, const DsSheet *sheet) {
  g_autofree char *before = to_json(sheet);
  DsSheet *next = NULL;
  while (!next)
    next = pick(random, 3) ? random_action(random, sheet) : random_edit(random, sheet);
  /* Neither the step nor those refused before it touched the sheet that they began from. */
  g_autofree char *after = to_json(sheet);
  g_assert_cmpstr(after, ==, before);
  ds_sheet_foreach_fact(next, assert_in_range, next->state);
  return next;
}

/* Read from files, neither side can be played again, and it makes no odds which is ours. */
static void check_merge_of_files(const DsSheet *base, const DsSheet *one, const DsSheet *other) {
  g_autoptr(DsSheet) ours = reread(one);
  g_autoptr(DsSheet) theirs = reread(other);
  g_autoptr(GPtrArray) clashes = NULL;
  g_autoptr(GPtrArray) mirrored = NULL;
  g_autoptr(DsSheet) merged = ds_sheet_merge(base, ours, theirs, NULL, &clashes);
  ds_sheet_unref(ds_sheet_merge(base, theirs, ours, NULL, &mirrored));
  g_assert_cmpuint(clashes->len, ==, mirrored->len);
  g_assert_cmpuint(n_entries(merged), ==, n_entries(ours) + n_entries(theirs) - n_entries(base));
  ds_sheet_unref(reread(merged));
}

static void check_merge(GRand *random, const DsSheet *base, const DsSheet *ours) {
  g_autoptr(DsSheet) theirs = random_step(random, base);
  check_merge_of_files(base, ours, theirs);
  /* The second is an undo of all that ours did. */
  for (int undo = 0; undo < 2; undo++) {
    g_autoptr(DsSheet) later = undo ? random_step(random, ours) : ds_sheet_ref(theirs);
    g_autoptr(DsSheet) merged =
        ds_sheet_merge(undo ? ours : base, undo ? base : ours, later, NULL, NULL);
    g_autoptr(GPtrArray) lost = ds_journal_only_in((undo ? base : ours)->journal, merged->journal);
    g_assert_cmpuint(lost->len, ==, 0);
    ds_sheet_foreach_fact(merged, assert_in_range, merged->state);
    ds_sheet_unref(reread(merged));
  }
}

static void play_campaign(const DsSystem *system, guint32 seed) {
  g_autoptr(GRand) random = g_rand_new_with_seed(seed);
  g_autoptr(GPtrArray) history = g_ptr_array_new_with_free_func((GDestroyNotify)ds_sheet_unref);
  g_ptr_array_add(history, ds_sheet_new(system));
  for (guint i = 0; i < STEPS; i++) {
    g_ptr_array_add(history, random_step(random, history->pdata[i]));
    ds_sheet_unref(reread(history->pdata[i + 1]));
    if (i % 5 == 4)
      check_merge(random, history->pdata[i - 3], history->pdata[i + 1]);
  }

  /* Undoes each step by merging, as when the file has been read again in between. */
  g_autoptr(DsSheet) now = reread(history->pdata[STEPS]);
  for (guint i = STEPS; i > 0; i--) {
    g_autoptr(GPtrArray) clashes = NULL;
    g_autoptr(DsSheet) later = now;
    now = ds_sheet_merge(history->pdata[i], history->pdata[i - 1], later, NULL, &clashes);
    g_assert_cmpuint(clashes->len, ==, 0);
  }
  assert_same(now, history->pdata[0]);
}

static void test_campaigns(gconstpointer system) {
  for (guint32 seed = 1; seed <= (g_test_thorough() ? 300 : 8); seed++) {
    g_test_message("seed %u", seed);
    play_campaign(system, seed);
  }
}

int main(int argc, char **argv) {
  start_tests(&argc, &argv);
  for (const DsSystem *const *system = ds_systems(); *system; system++) {
    g_autofree char *path = g_strconcat("/campaigns/", (*system)->id, NULL);
    g_test_add_data_func(path, *system, test_campaigns);
  }
  return g_test_run();
}
