#include "common.h"

static DsCharacter *new_character(const DsSystem *system) {
  g_autoptr(DsSheet) sheet = ds_sheet_new(system);
  return ds_character_new(sheet);
}

static gboolean can(DsCharacter *character, const char *property) {
  gboolean value;
  g_object_get(character, property, &value, NULL);
  return value;
}

static void count(int *counter) {
  ++*counter;
}

static void test_undo_and_redo(void) {
  g_autoptr(DsCharacter) character = new_character(ds_systems()[0]);
  int changes = 0, renames = 0;
  g_signal_connect_swapped(character, "changed", G_CALLBACK(count), &changes);
  g_signal_connect_swapped(character, "notify::title", G_CALLBACK(count), &renames);
  g_assert_false(can(character, "can-undo"));

  set(character, "str", "14");
  set(character, "str", "14");
  set(character, "name", "Ada");
  g_assert_false(ds_character_set(character, "str", "strong", NULL));
  g_assert_cmpint(changes, ==, 2);
  g_assert_cmpint(renames, ==, 1);

  ds_character_undo(character);
  ds_character_undo(character);
  g_assert_cmpint(number(character, "str"), ==, 10);
  g_assert_false(can(character, "can-undo"));
  ds_character_step(character, DS_REDO, NULL);
  g_assert_cmpint(number(character, "str"), ==, 14);
  g_assert_true(can(character, "can-redo"));
  set(character, "dex", "8");
  g_assert_false(can(character, "can-redo"));
}

static void test_typing_is_one_step(void) {
  g_autoptr(DsCharacter) character = new_character(ds_systems()[0]);
  set(character, "notes", "A");
  set(character, "notes", "Ab");
  set(character, "bonds", "B");
  ds_character_undo(character);
  g_assert_cmpstr(ds_sheet_text(ds_character_get_sheet(character), "notes"), ==, "Ab");
  set(character, "notes", "Abc");
  ds_character_undo(character);
  g_assert_cmpstr(ds_sheet_text(ds_character_get_sheet(character), "notes"), ==, "Ab");
  ds_character_undo(character);
  g_assert_cmpstr(ds_sheet_text(ds_character_get_sheet(character), "notes"), ==, "");
}

static void test_history_is_bounded(void) {
  g_autoptr(DsCharacter) character = new_character(ds_systems()[0]);
  for (int i = 1; i <= DS_MAX_UNDO_STEPS + 20; i++) {
    g_autofree char *text = g_strdup_printf("%d", i);
    set(character, "gp", text);
  }
  while (can(character, "can-undo"))
    ds_character_undo(character);
  g_assert_cmpint(number(character, "gp"), ==, 20);
}

static char *random_word(const DsField *param, const DsState *state, GRand *random) {
  g_autoptr(GPtrArray) names = ds_field_suggestions(param, state);
  if (names->len > 0) {
    const DsSuggestion *name = names->pdata[g_rand_int_range(random, 0, names->len)];
    return g_strconcat(param->id, "=", name->id, NULL);
  }
  int n_choices = 0;
  while (param->choices && param->choices[n_choices].id)
    n_choices++;
  if (n_choices > 0)
    return g_strconcat(param->id, "=", param->choices[g_rand_int_range(random, 0, n_choices)].id,
                       NULL);
  return g_strdup_printf("%s=%d%s", param->id, g_rand_int_range(random, 1, 12),
                         param->type == DS_TYPE_DURATION ? "h" : "");
}

static gboolean play_something(DsCharacter *character, GRand *random, DsDice *dice) {
  const DsSheet *sheet = ds_character_get_sheet(character);
  const DsState *state = ds_sheet_state(sheet);
  const DsAction *const *actions = ds_system_actions(state->system);
  const DsAction *action = actions[g_rand_int_range(random, 0, g_strv_length((GStrv)actions))];

  g_autoptr(GPtrArray) words = g_ptr_array_new_null_terminated(1, g_free, TRUE);
  for (const DsField *const *param = ds_action_params(state->system, action); *param; param++)
    if ((*param)->flags & DS_FIELD_REQUIRED)
      g_ptr_array_add(words, random_word(*param, state, random));
  g_autoptr(DsCall) call = ds_sheet_call(sheet, action->id, (const char **)words->pdata, NULL);
  g_autoptr(DsResult) result = call ? ds_call_play(call, state, dice) : NULL;
  if (!result || result->status != DS_RESULT_DONE)
    return FALSE;
  g_autoptr(DsSheet) after = ds_sheet_after(sheet, call, result);
  ds_character_commit(character, after, action->label, NULL);
  return TRUE;
}

/* With a change from elsewhere on the way, every step has to be merged, not just put back. */
static void undo_campaign(const DsSystem *system, guint seed, gboolean changed_elsewhere) {
  g_autoptr(GRand) random = g_rand_new_with_seed(seed);
  g_autoptr(DsDice) dice = ds_dice_new_random(seed);
  g_autoptr(DsCharacter) character = new_character(system);
  g_autoptr(DsSheet) start = ds_sheet_copy(ds_character_get_sheet(character));
  int played = 0;
  for (int i = 0; i < 80; i++)
    played += play_something(character, random, dice);
  g_assert_cmpint(played, >, 0);

  g_assert_true(ds_character_flush(character, NULL));
  const char *path = ds_character_get_path(character);
  if (changed_elsewhere) {
    edit_outside(path, "player=Elsewhere");
    WAIT_UNTIL(*ds_sheet_text(ds_character_get_sheet(character), "player"));
    g_assert_true(ds_sheet_set(start, "player", "Elsewhere", NULL));
  }
  g_autoptr(DsSheet) end = ds_sheet_ref(ds_character_get_sheet(character));

  for (int i = 0; i < played; i++)
    ds_character_undo(character);
  g_assert_false(can(character, "can-undo"));
  g_assert_true(ds_character_flush(character, NULL));
  g_autoptr(DsSheet) saved = ds_sheet_load(path, NULL, NULL);
  assert_same(saved, start);

  for (int i = 0; i < played; i++)
    ds_character_step(character, DS_REDO, NULL);
  assert_same(ds_character_get_sheet(character), end);
}

static void test_campaign(gconstpointer system) {
  for (guint seed = 1; seed <= 6; seed++)
    undo_campaign(system, seed, seed % 2);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/history/undo-and-redo", test_undo_and_redo);
  g_test_add_func("/history/typing-is-one-step", test_typing_is_one_step);
  g_test_add_func("/history/is-bounded", test_history_is_bounded);
  for (const DsSystem *const *system = ds_systems(); *system; system++) {
    g_autofree char *name = g_strconcat("/history/campaign/", (*system)->id, NULL);
    g_test_add_data_func(name, *system, test_campaign);
  }
  return run_tests();
}
