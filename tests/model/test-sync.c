#include <glib/gstdio.h>

#include "common.h"
#include "model/party-history.h"
#include "store/versions.h"

static gboolean has_error(DsCharacter *character, DsStoreError code) {
  return g_error_matches(ds_character_get_error(character), DS_STORE_ERROR, (int)code);
}

static void test_first_edit_makes_a_file(void) {
  g_autoptr(DsSheet) sheet = ds_sheet_new(ds_systems()[0]);
  g_autoptr(DsCharacter) character = ds_character_new(sheet);
  g_assert_true(ds_character_flush(character, NULL));
  g_assert_null(ds_character_get_path(character));

  set(character, "name", "AC/DC");
  WAIT_UNTIL(ds_character_is_saved(character));
  g_autofree char *expected = ds_data_path("characters", "AC-DC.dreadsheet");
  g_assert_cmpstr(ds_character_get_path(character), ==, expected);
  g_autoptr(DsCharacter) again = open_file(expected);
  g_assert_true(again == character);
}

static void test_keep(void) {
  g_autoptr(DsSheet) sheet = ds_sheet_new(ds_systems()[0]);
  g_autoptr(DsCharacter) character = ds_character_new(sheet);
  ds_character_keep(character);
  WAIT_UNTIL(ds_character_get_path(character));
  g_assert_cmpint(number_in_file(ds_character_get_path(character), "str"), ==, 10);
}

static void test_closing_saves(void) {
  g_autofree char *path = make_file("Ada");
  DsCharacter *character = open_file(path);
  g_object_add_weak_pointer(G_OBJECT(character), (gpointer *)&character);
  set(character, "str", "15");
  g_object_unref(character);
  g_assert_null(character);
  g_assert_cmpint(number_in_file(path, "str"), ==, 15);
}

static void test_follows_through_a_symlink(void) {
  g_autofree char *path = make_file("Ada");
  g_autofree char *link = g_build_filename(g_get_home_dir(), "link", NULL);
  g_assert_no_errno(symlink(path, link));
  g_autoptr(DsCharacter) character = open_file(link);
  edit_outside(path, "wis=17");
  WAIT_UNTIL(number(character, "wis") == 17);
  g_assert_null(ds_character_step_label(character, DS_UNDO));
}

static void test_both_sides_race(void) {
  g_autofree char *path = make_file("Ada");
  g_autoptr(DsCharacter) character = open_file(path);
  for (int i = 1; i <= 40; i++) {
    g_autofree char *word = g_strdup_printf("sp=%d", i);
    set(character, "gp", word + strlen("sp="));
    edit_outside(path, word);
    const gint64 until = g_get_monotonic_time() + i * G_TIME_SPAN_MILLISECOND;
    WAIT_UNTIL(g_get_monotonic_time() > until);
    g_assert_null(ds_character_get_error(character));
  }
  WAIT_UNTIL(ds_character_is_saved(character) && number(character, "sp") == 40);
  g_assert_cmpint(number_in_file(path, "gp"), ==, 40);
  g_assert_cmpint(number_in_file(path, "sp"), ==, 40);
}

static DsSheet *hit_for_three(const DsSheet *sheet, gpointer data, GError **error) {
  g_autoptr(DsCall) call =
      ds_sheet_call(sheet, "damage", (const char *[]){"amount=3", NULL}, error);
  g_autoptr(DsDice) dice = ds_dice_new_random(1);
  g_autoptr(DsResult) result = ds_call_play(call, ds_sheet_state(sheet), dice);
  return ds_sheet_after(sheet, call, result);
}

static void test_hits_from_both_sides_all_count(void) {
  g_autofree char *path = make_file("Ada");
  g_autoptr(DsCharacter) character = open_file(path);
  for (int i = 0; i < 8; i++) {
    g_autoptr(DsSheet) here = hit_for_three(ds_character_get_sheet(character), NULL, NULL);
    ds_character_commit(character, here, "Hit", NULL);
    ds_sheet_unref(ds_sheet_update(path, hit_for_three, NULL, NULL));
    const gint64 until = g_get_monotonic_time() + 30 * G_TIME_SPAN_MILLISECOND * i;
    WAIT_UNTIL(g_get_monotonic_time() > until);
    g_assert_null(ds_character_get_error(character));
  }
  g_assert_true(ds_character_flush(character, NULL));
  g_assert_cmpint(number_in_file(path, "hp"), ==, 50 - 16 * 3);
  WAIT_UNTIL(number(character, "hp") == 50 - 16 * 3);
}

static void hit_here(DsCharacter *character) {
  g_autoptr(DsSheet) hit = hit_for_three(ds_character_get_sheet(character), NULL, NULL);
  ds_character_commit(character, hit, "Hit", NULL);
}

static void hit_outside(const char *path) {
  ds_sheet_unref(ds_sheet_update(path, hit_for_three, NULL, NULL));
}

static guint n_entries(DsCharacter *character) {
  return ds_entry_count(ds_sheet_journal(ds_character_get_sheet(character)));
}

static void test_redo_gives_back_what_undo_took(gconstpointer keep_theirs) {
  g_autofree char *path = make_file("Ada");
  g_autoptr(DsCharacter) character = open_file(path);
  hit_here(character);
  g_assert_true(ds_character_flush(character, NULL));
  hit_outside(path);
  WAIT_UNTIL(number(character, "hp") == 44);
  g_autoptr(DsSheet) both = ds_sheet_ref(ds_character_get_sheet(character));
  const char *const ids[] = {keep_theirs ? "hp" : NULL, NULL};
  for (int i = 0; i < 2; i++) {
    ds_character_step(character, DS_UNDO, ids);
    g_assert_cmpint(number(character, "hp"), ==, keep_theirs ? 44 : 47);
    ds_character_step(character, DS_REDO, NULL);
    g_assert_cmpint(number(character, "hp"), ==, 44);
    assert_same(ds_character_get_sheet(character), both);
  }
}

static void test_redo_counts_beside_a_later_hit(void) {
  g_autofree char *path = make_file("Ada");
  g_autoptr(DsCharacter) character = open_file(path);
  hit_here(character);
  g_assert_true(ds_character_flush(character, NULL));
  hit_outside(path);
  WAIT_UNTIL(number(character, "hp") == 44);
  ds_character_step(character, DS_UNDO, NULL);
  g_assert_true(ds_character_flush(character, NULL));
  hit_outside(path);
  WAIT_UNTIL(number(character, "hp") == 44);
  ds_character_step(character, DS_REDO, NULL);
  g_assert_cmpint(number(character, "hp"), ==, 41);
}

/* Ours first fell on temporary hit points alone, but counted after theirs it took 2 real ones. */
static void test_undo_takes_back_what_was_counted(void) {
  g_autofree char *path = make_file("Ada");
  edit_outside(path, "temp-hp=4");
  g_autoptr(DsCharacter) character = open_file(path);
  hit_here(character);
  hit_outside(path);
  g_assert_true(ds_character_flush(character, NULL));
  edit_outside(path, "wis=17");
  WAIT_UNTIL(number(character, "wis") == 17);
  g_assert_cmpint(number(character, "hp"), ==, 48);

  const guint n_before = n_entries(character);
  ds_character_step(character, DS_UNDO, NULL);
  g_assert_cmpint(number(character, "hp"), ==, 50);
  g_assert_cmpint(number(character, "temp-hp"), ==, 1);
  g_assert_cmpuint(n_entries(character), ==, n_before - 2);
}

static void test_party_redo_gives_back_what_undo_took(void) {
  g_autofree char *path = make_file("Ada");
  g_autoptr(DsCharacter) character = open_file(path);
  g_autoptr(DsPartyHistory) history = ds_party_history_new();
  g_autoptr(DsSheet) before = ds_sheet_ref(ds_character_get_sheet(character));
  g_autoptr(DsSheet) hit = hit_for_three(before, NULL, NULL);
  g_assert_true(
      ds_party_history_commit(history, "Hit", &(DsChange){character, before, hit}, 1, NULL));
  hit_outside(path);
  WAIT_UNTIL(number(character, "hp") == 44);
  g_assert_true(ds_party_history_take(history, DS_UNDO, (const char *[]){"0/hp", NULL}, NULL));
  g_assert_true(ds_party_history_take(history, DS_REDO, NULL, NULL));
  g_assert_cmpint(number_in_file(path, "hp"), ==, 44);
}

static void save_keeping_ours(DsCharacter *character) {
  if (ds_character_flush(character, NULL))
    return;
  ds_character_resolve(character, NULL);
  g_assert_true(ds_character_flush(character, NULL));
}

/* Hits here and elsewhere, Undo, Redo and saves in any order, taking each value that is offered. */
static void test_each_standing_hit_counts_once(void) {
  for (guint32 seed = 1; seed <= (g_test_thorough() ? 1000 : 25); seed++) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autofree char *path = make_file("Ada");
    g_autoptr(DsCharacter) character = open_file(path);
    g_autoptr(GString) moves = g_string_new(NULL);
    int hits = 0;
    while (moves->len < 14) {
      const char move = "hours"[g_rand_int_range(random, 0, 5)];
      const DsDirection direction = move == 'u' ? DS_UNDO : DS_REDO;
      if (move == 'h')
        hit_here(character);
      else if (move == 'o')
        hit_outside(path);
      else if (move == 's')
        save_keeping_ours(character);
      else if (ds_character_step_label(character, direction))
        ds_character_step(character, direction, NULL);
      else
        continue;
      hits += move == 'u' ? -1 : move != 's';
      g_string_append_c(moves, move);
    }
    save_keeping_ours(character);
    g_test_message("seed %u: %s", seed, moves->str);
    g_assert_cmpint(number_in_file(path, "hp"), ==, 50 - 3 * hits);
  }
}

static void test_clash(gconstpointer take_theirs) {
  g_autofree char *path = make_file("Ada");
  g_autoptr(DsCharacter) character = open_file(path);
  set(character, "str", "15");
  set(character, "dex", "12");
  edit_outside(path, "str=7");
  edit_outside(path, "wis=17");
  WAIT_UNTIL(has_error(character, DS_STORE_ERROR_CLASH));
  g_assert_false(ds_character_flush(character, NULL));
  g_assert_cmpint(number(character, "str"), ==, 15);
  g_assert_cmpint(number_in_file(path, "str"), ==, 7);

  g_autoptr(GPtrArray) clashes = ds_character_clashes(character);
  g_assert_cmpuint(clashes->len, ==, 1);
  const DsDifference *clash = clashes->pdata[0];
  ds_character_resolve(character, (const char *const[]){take_theirs ? clash->id : NULL, NULL});
  g_assert_true(ds_character_flush(character, NULL));
  g_assert_null(ds_character_get_error(character));
  g_assert_cmpint(number_in_file(path, "str"), ==, take_theirs ? 7 : 15);
  g_assert_cmpint(number_in_file(path, "dex"), ==, 12);
  g_assert_cmpint(number_in_file(path, "wis"), ==, 17);
}

static void test_answer_covers_only_what_was_shown(void) {
  g_autofree char *path = make_file("Ada");
  g_autoptr(DsCharacter) character = open_file(path);
  set(character, "str", "15");
  edit_outside(path, "str=7");
  WAIT_UNTIL(has_error(character, DS_STORE_ERROR_CLASH));
  edit_outside(path, "str=3");
  ds_character_resolve(character, NULL);
  g_assert_false(ds_character_flush(character, NULL));
  g_assert_cmpint(number_in_file(path, "str"), ==, 3);
}

static void test_undo_keeps_later_changes(void) {
  g_autofree char *path = make_file("Ada");
  g_autoptr(DsCharacter) character = open_file(path);
  set(character, "dex", "12");
  set(character, "str", "15");
  g_assert_true(ds_character_flush(character, NULL));
  edit_outside(path, "str=7");
  WAIT_UNTIL(number(character, "str") == 7);

  g_autoptr(GPtrArray) clashes = ds_character_step_clashes(character, DS_UNDO);
  g_assert_cmpuint(clashes->len, ==, 1);
  ds_character_undo(character);
  ds_character_undo(character);
  g_assert_true(ds_character_flush(character, NULL));
  g_assert_cmpint(number_in_file(path, "str"), ==, 7);
  g_assert_cmpint(number_in_file(path, "dex"), ==, 10);
}

static void test_failed_save_is_retried(void) {
  g_autofree char *path = make_file("Ada");
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *away = g_strconcat(folder, "-away", NULL);
  g_autoptr(DsCharacter) character = open_file(path);
  g_assert_no_errno(g_rename(folder, away));
  set(character, "str", "15");
  WAIT_UNTIL(has_error(character, DS_STORE_ERROR_MISSING));
  g_autoptr(GPtrArray) versions = ds_versions_list(path);
  g_assert_cmpint(number_of(((DsVersion *)versions->pdata[0])->sheet, "str"), ==, 15);

  g_assert_no_errno(g_rename(away, folder));
  WAIT_UNTIL(!ds_character_get_error(character));
  g_assert_cmpint(number_in_file(path, "str"), ==, 15);
}

static void test_damaged_file_is_left_alone(void) {
  g_autofree char *path = make_file("Ada");
  g_autoptr(DsCharacter) character = open_file(path);
  g_assert_true(g_file_set_contents(path, "{ oops", -1, NULL));
  WAIT_UNTIL(has_error(character, DS_STORE_ERROR_DAMAGED));
  set(character, "str", "15");
  g_assert_false(ds_character_flush(character, NULL));

  g_assert_true(ds_character_rescue(character, NULL));
  g_assert_null(ds_character_get_error(character));
  g_assert_cmpint(number_in_file(ds_character_get_path(character), "str"), ==, 15);
  g_autofree char *contents = NULL;
  g_assert_true(g_file_get_contents(path, &contents, NULL, NULL));
  g_assert_cmpstr(contents, ==, "{ oops");
}

static void test_move(void) {
  g_autofree char *path = make_file("Ada");
  g_autofree char *taken = make_file("Bram");
  g_autofree char *moved = g_build_filename(g_get_home_dir(), "moved.dreadsheet", NULL);
  g_autoptr(DsCharacter) character = open_file(path);
  set(character, "str", "15");
  g_assert_false(ds_character_move(character, taken, NULL));
  g_assert_cmpint(number_in_file(taken, "str"), ==, 10);

  g_assert_true(ds_character_move(character, moved, NULL));
  g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
  edit_outside(moved, "wis=17");
  WAIT_UNTIL(number(character, "wis") == 17);
  g_assert_cmpint(number_in_file(moved, "str"), ==, 15);
}

static void test_group(void) {
  g_autofree char *path_a = make_file("Ada");
  g_autofree char *path_b = make_file("Bram");
  g_autoptr(DsCharacter) a = open_file(path_a);
  g_autoptr(DsCharacter) b = open_file(path_b);
  g_autoptr(DsSheet) before = ds_sheet_ref(ds_character_get_sheet(a));
  g_autoptr(DsSheet) after = ds_sheet_copy(before);
  g_assert_true(ds_sheet_set(after, "str", "3", NULL));
  const DsChange apply[] = {{a, before, after}, {b, before, after}};
  const DsChange take_back[] = {{a, after, before}, {b, after, before}};

  g_assert_true(ds_changes_apply(apply, 2, NULL));
  g_assert_cmpint(number_in_file(path_b, "str"), ==, 3);
  set(a, "dex", "12");
  edit_outside(path_b, "wis=17");
  g_assert_true(ds_changes_apply(take_back, 2, NULL));
  g_assert_cmpint(number_in_file(path_a, "str"), ==, 10);
  g_assert_cmpint(number_in_file(path_a, "dex"), ==, 12);
  g_assert_cmpint(number(b, "str"), ==, 10);
  g_assert_cmpint(number(b, "wis"), ==, 17);

  edit_outside(path_b, "str=18");
  g_assert_false(ds_changes_apply(apply, 2, NULL));
  g_assert_cmpint(number(a, "str"), ==, 10);
  g_assert_cmpint(number_in_file(path_a, "str"), ==, 10);
  g_assert_cmpint(number_in_file(path_b, "str"), ==, 18);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/sync/first-edit-makes-a-file", test_first_edit_makes_a_file);
  g_test_add_func("/sync/keep", test_keep);
  g_test_add_func("/sync/closing-saves", test_closing_saves);
  g_test_add_func("/sync/follows-through-a-symlink", test_follows_through_a_symlink);
  g_test_add_func("/sync/both-sides-race", test_both_sides_race);
  g_test_add_func("/sync/hits-from-both-sides", test_hits_from_both_sides_all_count);
  g_test_add_data_func("/sync/redo/after-ours", NULL, test_redo_gives_back_what_undo_took);
  g_test_add_data_func("/sync/redo/after-theirs", "", test_redo_gives_back_what_undo_took);
  g_test_add_func("/sync/redo/beside-a-later-hit", test_redo_counts_beside_a_later_hit);
  g_test_add_func("/sync/redo/party", test_party_redo_gives_back_what_undo_took);
  g_test_add_func("/sync/undo-takes-back-what-was-counted", test_undo_takes_back_what_was_counted);
  g_test_add_func("/sync/each-standing-hit-counts-once", test_each_standing_hit_counts_once);
  g_test_add_data_func("/sync/clash/ours", NULL, test_clash);
  g_test_add_data_func("/sync/clash/theirs", "", test_clash);
  g_test_add_func("/sync/clash/only-what-was-shown", test_answer_covers_only_what_was_shown);
  g_test_add_func("/sync/undo-keeps-later-changes", test_undo_keeps_later_changes);
  g_test_add_func("/sync/failed-save-is-retried", test_failed_save_is_retried);
  g_test_add_func("/sync/damaged-file-is-left-alone", test_damaged_file_is_left_alone);
  g_test_add_func("/sync/move", test_move);
  g_test_add_func("/sync/group", test_group);
  return run_tests();
}
