#include "fixture.h"

#include <glib/gstdio.h>

#include "model/party-edit.h"
#include "model/party-order.h"
#include "model/watch.h"

static const DsTrouble *only_trouble(DsParty *party) {
  g_assert_cmpuint(ds_party_troubles(party)->len, ==, 1);
  return ds_party_troubles(party)->pdata[0];
}

static void test_files_come_and_go(void) {
  write_sheet("Bram", "umbra", NULL);
  g_autoptr(DsParty) party = open_party();
  const DsCharacter *bram = member(party, "Bram");

  write_sheet("Cleo", "planar", NULL);
  write_sheet("Ada", "mythos", NULL);
  WAIT_UNTIL(ds_party_size(party) == 3);
  g_assert_true(ds_party_member(party, 0) == member(party, "Ada"));
  g_assert_true(ds_party_member(party, 1) == bram);

  g_autofree char *path = sheet_path("Ada");
  g_assert_cmpint(g_unlink(path), ==, 0);
  WAIT_UNTIL(!member(party, "Ada"));
  g_assert_cmpuint(ds_party_size(party), ==, 2);
  g_assert_cmpuint(ds_party_troubles(party)->len, ==, 0);
}

static void test_change_touches_one_sheet(void) {
  write_sheet("Ada", "mythos", NULL);
  write_sheet("Bram", "umbra", NULL);
  g_autoptr(DsParty) party = open_party();
  int others = 0;
  g_signal_connect_swapped(member(party, "Bram"), "changed", G_CALLBACK(count_call), &others);
  g_signal_connect_swapped(party, "items-changed", G_CALLBACK(count_call), &others);

  edit_sheet("Ada", "dread=3");
  WAIT_UNTIL(shown(party, "Ada", "dread") == 3);
  ds_party_rescan(party);
  g_assert_cmpint(others, ==, 0);
}

static void test_unreadable_hides_nobody(void) {
  write_sheet("Ada", "mythos", NULL);
  g_autofree char *path = sheet_path("Bram");
  g_assert_true(g_file_set_contents(path, "{ \"format\":", -1, NULL));
  g_autoptr(DsParty) party = open_party();
  g_assert_cmpuint(ds_party_size(party), ==, 1);
  g_assert_nonnull(strstr(only_trouble(party)->message, "Bram.dreadsheet"));

  g_assert_cmpint(g_unlink(path), ==, 0);
  write_sheet("Bram", "umbra", NULL);
  WAIT_UNTIL(member(party, "Bram") && ds_party_troubles(party)->len == 0);

  g_assert_true(g_file_set_contents(path, "[]", -1, NULL));
  WAIT_UNTIL(ds_party_troubles(party)->len == 1);
  g_assert_cmpint(only_trouble(party)->kind, ==, DS_TROUBLE_SHEET);
  g_assert_nonnull(member(party, "Ada"));
}

static void test_conflict_copy_is_set_aside(void) {
  write_sheet("Ada", "mythos", NULL);
  write_sheet("Ada.sync-conflict-20270102-091500-ABCDEFG", "mythos", NULL);
  g_autoptr(DsParty) party = open_party();
  g_assert_cmpuint(ds_party_size(party), ==, 1);
  g_assert_cmpint(only_trouble(party)->kind, ==, DS_TROUBLE_COPY);

  g_assert_true(ds_party_remove(party, only_trouble(party)->path, "Remove", NULL));
  g_assert_cmpuint(ds_party_troubles(party)->len, ==, 0);
  take(party, DS_UNDO);
  g_assert_cmpint(only_trouble(party)->kind, ==, DS_TROUBLE_COPY);
}

static void test_missing_folder(void) {
  g_autofree char *folder = g_build_filename(g_get_home_dir(), "nowhere", NULL);
  g_autoptr(DsParty) party = ds_party_open(folder);
  g_assert_cmpuint(ds_party_size(party), ==, 0);
  g_assert_cmpint(only_trouble(party)->kind, ==, DS_TROUBLE_FOLDER);
}

static void remove_member(DsParty *party, const char *name) {
  g_autoptr(GError) error = NULL;
  ds_party_remove(party, ds_party_path_of(party, member(party, name)), "Remove", &error);
  g_assert_no_error(error);
  g_assert_null(member(party, name));
}

static void test_removing_keeps_every_file(void) {
  write_sheet("Ada", "mythos", WORDS("dread=2"));
  g_autoptr(DsParty) party = open_party();
  remove_member(party, "Ada");
  write_sheet("Ada", "mythos", WORDS("dread=5"));
  ds_party_rescan(party);
  remove_member(party, "Ada");
  g_assert_cmpint(saved(DS_REMOVED_FOLDER "/Ada", "dread"), ==, 2);
  g_assert_cmpint(saved(DS_REMOVED_FOLDER "/Ada 2", "dread"), ==, 5);

  take(party, DS_UNDO);
  take(party, DS_UNDO);
  g_assert_cmpuint(ds_party_size(party), ==, 2);
  g_assert_cmpint(saved("Ada", "dread"), ==, 5);
  g_assert_cmpint(saved("Ada 2", "dread"), ==, 2);
}

static void test_removing_a_link_leaves_its_sheet(void) {
  write_sheet("../Ada", "mythos", WORDS("name=Ada", "dread=2"));
  g_autofree char *link = sheet_path("Ada");
  g_assert_cmpint(symlink("../Ada" DS_SHEET_SUFFIX, link), ==, 0);
  g_autoptr(DsParty) party = open_party();
  remove_member(party, "Ada");
  g_assert_cmpint(saved("../Ada", "dread"), ==, 2);
  take(party, DS_UNDO);
  g_assert_cmpint(shown(party, "Ada", "dread"), ==, 2);
}

static void test_removed_sheet_takes_its_window_along(void) {
  write_sheet("Ada", "mythos", NULL);
  g_autofree char *folder = party_folder();
  g_autofree char *shortcut = g_build_filename(g_get_home_dir(), "shortcut", NULL);
  g_autofree char *path = g_build_filename(shortcut, "Ada" DS_SHEET_SUFFIX, NULL);
  g_assert_no_errno(symlink(folder, shortcut));
  g_autoptr(DsCharacter) ada = open_file(path);
  g_autoptr(DsParty) party = open_party();
  remove_member(party, "Ada");
  set(ada, "dread", "3");
  g_assert_true(ds_character_flush(ada, NULL));
  g_assert_cmpint(saved(DS_REMOVED_FOLDER "/Ada", "dread"), ==, 3);
}

static DsPartyRule rule_named(DsParty *party, const char *id) {
  g_autoptr(GArray) rules = ds_party_rules(party);
  for (guint i = 0; i < rules->len; i++)
    if (g_str_equal(g_array_index(rules, DsPartyRule, i).field->id, id))
      return g_array_index(rules, DsPartyRule, i);
  g_assert_not_reached();
}

static void test_house_rules(void) {
  write_sheet("Ada", "mythos", WORDS("rule.exhaustion=2024"));
  write_sheet("Bram", "umbra", NULL);
  write_sheet("Cleo", "planar", NULL);
  write_sheet("Dov", "mythos", NULL);
  g_autoptr(DsParty) party = open_party();
  const gint64 newer = saved("Ada", "rule.exhaustion");
  const DsPartyRule rule = rule_named(party, "rule.exhaustion");
  g_assert_true(rule.mixed);
  g_assert_cmpint(rule.value.number, !=, newer);

  g_assert_false(ds_party_set_rule(party, rule.field, "1999", NULL));
  g_assert_true(ds_party_set_rule(party, rule.field, "2024", NULL));
  g_assert_false(rule_named(party, "rule.exhaustion").mixed);
  g_assert_cmpint(saved("Bram", "rule.exhaustion"), ==, newer);

  g_autoptr(DsSheet) newcomer = ds_sheet_new(ds_system_find("umbra", NULL));
  g_assert_true(ds_sheet_set(newcomer, "name", "Eli", NULL));
  g_assert_true(ds_party_add(party, newcomer, NULL));
  g_assert_cmpint(shown(party, "Eli", "rule.exhaustion"), ==, newer);

  take(party, DS_UNDO);
  g_assert_null(member(party, "Eli"));
  take(party, DS_UNDO);
  g_assert_cmpint(saved("Ada", "rule.exhaustion"), ==, newer);
  g_assert_cmpint(saved("Dov", "rule.exhaustion"), !=, newer);
}

static void test_nearest_to_breaking(void) {
  write_sheet("Ada", "mythos", NULL);
  write_sheet("Bram", "umbra", NULL);
  write_sheet("Cleo", "umbra", WORDS("insanity=6", "dead=true"));
  g_autoptr(DsParty) party = open_party();
  g_assert_null(ds_party_nearest_to_breaking(party));
  g_assert_true(ds_character_set(member(party, "Ada"), "dread", "1", NULL));
  g_assert_true(ds_party_nearest_to_breaking(party) == member(party, "Ada"));
  g_assert_true(ds_character_set(member(party, "Bram"), "insanity", "5", NULL));
  g_assert_true(ds_party_nearest_to_breaking(party) == member(party, "Bram"));
  for (guint i = 0; i < ds_party_size(party); i++)
    g_assert_true(ds_character_flush(ds_party_member(party, i), NULL));
}

static void test_orders(void) {
  write_sheet("1", "nightlands", WORDS("name=Dov"));
  write_sheet("2", "umbra", WORDS("name=Cleo", "insanity=6", "dead=true", "hp=0"));
  write_sheet("3", "umbra", WORDS("name=Bram", "insanity=1", "wis=20"));
  write_sheet("4", "mythos", WORDS("name=Ada", "dread=1", "hp=4", "wis=3"));
  static const char *const initials[] = {[DS_ORDER_NAME] = "ABCD",
                                         [DS_ORDER_PERIL] = "BADC",
                                         [DS_ORDER_HIT_POINTS] = "CABD",
                                         [DS_ORDER_PERCEPTION] = "BACD"};
  g_autoptr(DsParty) party = open_party();
  for (DsPartyOrder order = 0; order < G_N_ELEMENTS(initials); order++) {
    g_autoptr(GPtrArray) members = ds_party_dup_ordered(party, order);
    g_autoptr(GString) found = g_string_new(NULL);
    for (guint i = 0; i < members->len; i++)
      g_string_append_c(found, *ds_sheet_title(ds_character_get_sheet(members->pdata[i])));
    g_assert_cmpstr(found->str, ==, initials[order]);
  }
}

/* A write through a link in another folder is as silent as one from another machine. */
static void test_unreported_change_is_noticed(void) {
  write_sheet("Ada", "mythos", NULL);
  g_autofree char *path = sheet_path("Ada");
  g_autofree char *elsewhere = g_build_filename(g_get_home_dir(), "link", NULL);
  g_assert_cmpint(link(path, elsewhere), ==, 0);
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GFileMonitor) monitor = g_file_monitor(file, G_FILE_MONITOR_NONE, NULL, NULL);
  ds_watch_poll(monitor, file);
  int changes = 0;
  g_signal_connect_swapped(monitor, "changed", G_CALLBACK(count_call), &changes);
  g_assert_cmpint(truncate(elsewhere, 1), ==, 0);
  WAIT_UNTIL(changes > 0);
  g_file_monitor_cancel(monitor);
}

static void test_local_disks_are_not_polled(void) {
  g_autoptr(GFile) local = g_file_new_for_path("/dev/shm");
  g_autoptr(GFile) silent = g_file_new_for_path("/proc");
  g_assert_false(ds_watch_needs_polling(local));
  g_assert_true(ds_watch_needs_polling(silent));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/party/files-come-and-go", test_files_come_and_go);
  g_test_add_func("/party/change-touches-one-sheet", test_change_touches_one_sheet);
  g_test_add_func("/party/unreadable-hides-nobody", test_unreadable_hides_nobody);
  g_test_add_func("/party/conflict-copy-is-set-aside", test_conflict_copy_is_set_aside);
  g_test_add_func("/party/missing-folder", test_missing_folder);
  g_test_add_func("/party/removing-keeps-every-file", test_removing_keeps_every_file);
  g_test_add_func("/party/removed-sheet-takes-its-window-along",
                  test_removed_sheet_takes_its_window_along);
  g_test_add_func("/party/removing-a-link-leaves-its-sheet", test_removing_a_link_leaves_its_sheet);
  g_test_add_func("/party/house-rules", test_house_rules);
  g_test_add_func("/party/nearest-to-breaking", test_nearest_to_breaking);
  g_test_add_func("/party/orders", test_orders);
  g_test_add_func("/party/unreported-change-is-noticed", test_unreported_change_is_noticed);
  g_test_add_func("/party/local-disks-are-not-polled", test_local_disks_are_not_polled);
  add_roll_tests();
  add_plan_tests();
  return g_test_run();
}
