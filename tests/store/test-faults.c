/* Saving, with other writers and a machine that fails. */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "store/folder.h"
#include "support.h"

static const char *doomed_target, *fatal_target;
static gboolean backups_vanish;

int link(const char *from, const char *to) {
  return backups_vanish ? 0 : linkat(AT_FDCWD, from, AT_FDCWD, to, 0);
}

/* Stands in for the C library's, to fail or be killed at one file. */
int rename(const char *old, const char *new) {
  if (fatal_target && g_str_has_suffix(new, fatal_target))
    raise(SIGKILL);
  if (!doomed_target || !g_str_has_suffix(new, doomed_target))
    return renameat(AT_FDCWD, old, AT_FDCWD, new);
  errno = EIO;
  return -1;
}

static DsSheet *wait_an_hour(const DsSheet *saved, gpointer data, GError **error) {
  return played(saved, "wait", WORDS("duration=1h"));
}

static gboolean update(const char *path, GError **error) {
  g_autoptr(DsSheet) sheet = ds_sheet_update(path, wait_an_hour, NULL, error);
  return sheet != NULL;
}

static gboolean rest_party(const char *folder, GError **error) {
  g_autoptr(DsDice) dice = ds_dice_new_random(1);
  g_autoptr(DsFolderPlay) play = ds_folder_play(folder, "wait", WORDS("duration=1h"), dice, error);
  return play != NULL;
}

static void assert_unchanged(const char *path, const char *before) {
  g_autofree char *after = read_text(path);
  g_assert_cmpstr(after, ==, before);
}

static void wait_for_children(int count) {
  for (int status; count-- > 0;) {
    g_assert_no_errno(wait(&status));
    g_assert_cmpint(status, ==, 0);
  }
}

static void test_writers_take_turns(void) {
  g_autofree char *path = saved_sheet("ada.dreadsheet", "mythos", NULL);
  g_autofree char *folder = party_path(NULL);
  g_autofree char *link = g_build_filename(g_get_home_dir(), "link", NULL);
  g_assert_no_errno(symlink(path, link));
  for (int i = 0; i < 40; i++)
    if (fork() == 0)
      _exit(!(i % 3 == 0 ? rest_party(folder, NULL) : update(i % 3 == 1 ? path : link, NULL)));
  wait_for_children(40);
  g_autoptr(DsSheet) sheet = load(path);
  assert_fact(sheet, "clock", "40h");
  g_assert_cmpuint(n_entries(sheet), ==, 40);
  g_assert_cmpuint(n_files_in_party(), ==, 1);
}

static void test_groups_never_deadlock(void) {
  g_autofree char *one = party_path("a");
  g_autofree char *other = g_build_filename(g_get_home_dir(), "b", NULL);
  for (int i = 0; i < 4; i++) {
    if (fork() != 0)
      continue;
    for (int round = 0; round < 200; round++) {
      g_autoptr(DsTurn) turn =
          ds_turn_take(i % 2 ? WORDS(one, other, one) : WORDS(other, one), NULL);
      if (!turn)
        _exit(1);
    }
    _exit(0);
  }
  wait_for_children(4);
}

static void test_kills_leave_a_whole_sheet(void) {
  g_autofree char *filler = g_strnfill(200000, 'x');
  g_autofree char *notes = g_strconcat("notes=", filler, NULL);
  g_autofree char *path = saved_sheet("ada.dreadsheet", "mythos", WORDS(notes));
  g_autoptr(GRand) random = g_rand_new_with_seed(8);
  for (int i = 0; i < 30; i++) {
    const pid_t writer = fork();
    if (writer == 0) {
      while (update(path, NULL))
        continue;
      _exit(1);
    }
    g_usleep(g_rand_int_range(random, 0, 40000));
    kill(writer, SIGKILL);
    waitpid(writer, NULL, 0);
    g_autoptr(DsSheet) sheet = load(path);
    g_assert_cmpint(ds_sheet_state(sheet)->clock, ==, n_entries(sheet) * DS_HOUR);
  }
  g_assert_true(update(path, NULL));
  g_assert_cmpuint(n_files_in_party(), ==, 1);
}

static void test_killed_holder_blocks_nobody(void) {
  g_autofree char *path = saved_sheet("ada.dreadsheet", "mythos", NULL);
  const pid_t holder = fork();
  if (holder == 0) {
    ds_turn_take(WORDS(path), NULL);
    raise(SIGKILL);
  }
  waitpid(holder, NULL, 0);
  g_assert_true(update(path, NULL));
}

/* No file may grow past `bytes`, which is how a full disk looks to a writer. */
static void limit_files(rlim_t bytes) {
  struct rlimit limit;
  getrlimit(RLIMIT_FSIZE, &limit);
  limit.rlim_cur = MIN(bytes, limit.rlim_max);
  signal(SIGXFSZ, SIG_IGN);
  g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &limit));
}

static void test_full_disk(void) {
  g_autofree char *path = saved_sheet("ada.dreadsheet", "mythos", NULL);
  g_autofree char *fresh = party_path("new.dreadsheet");
  g_autofree char *before = read_text(path);
  g_autoptr(DsSheet) sheet = load(path);
  g_autoptr(GError) error = NULL;
  limit_files(500);
  const gboolean saved = update(path, &error) || ds_sheet_create(sheet, fresh, NULL);
  limit_files(RLIM_INFINITY);
  g_assert_false(saved);
  assert_has(error->message, "ada.dreadsheet");
  assert_unchanged(path, before);
  g_assert_cmpuint(n_files_in_party(), ==, 1);
}

/* Megabytes of entries from the file, then new ones, with the usual gaps between them or others. */
static void test_long_journal_is_saved_whole(gconstpointer gap) {
  g_autoptr(DsSheet) sheet = new_sheet("mythos", NULL);
  g_autofree char *filler = g_strnfill(70001, 'x');
  for (int i = 0; i < 50; i++) {
    g_autoptr(DsPhrase) title = DS_PHRASE("{1} {2}", ds_number(i), ds_text(filler));
    ds_sheet_add_entry(sheet, title, NULL);
  }
  g_autofree char *json = to_json(sheet);
  g_autofree char *spaced = replaced(json, "]},\n    {\"at\"", gap);
  g_autofree char *path = party_path("ada.dreadsheet");
  write_text(path, spaced);
  g_assert_true(update(path, NULL));
  g_autofree char *saved = read_text(path);
  *g_strrstr(json, "\n  ]") = '\0';
  g_assert_true(g_str_has_prefix(strstr(saved, "\"journal\""), strstr(json, "\"journal\"")));
  g_autoptr(DsSheet) read = load(path);
  g_assert_cmpuint(n_entries(read), ==, 51);
}

typedef enum { FULL_DISK, READ_ONLY, FAILED_RENAME } Fault;

static void test_group_fails_whole(gconstpointer fault) {
  g_autofree char *filler = g_strnfill(50000, 'x');
  g_autofree char *notes = g_strconcat("notes=", filler, NULL);
  g_auto(GStrv) paths = g_new0(char *, 4);
  g_auto(GStrv) before = g_new0(char *, 4);
  for (int i = 0; i < 3; i++) {
    g_autofree char *name = g_strdup_printf("%d.dreadsheet", i);
    paths[i] = saved_sheet(name, "mythos", i == 2 ? WORDS(notes) : NULL);
    before[i] = read_text(paths[i]);
  }
  if (GPOINTER_TO_INT(fault) == READ_ONLY)
    g_chmod(paths[2], 0444);
  doomed_target = GPOINTER_TO_INT(fault) == FAILED_RENAME ? "2.dreadsheet" : NULL;
  limit_files(GPOINTER_TO_INT(fault) == FULL_DISK ? 30000 : RLIM_INFINITY);
  g_autofree char *folder = party_path(NULL);
  g_autoptr(GError) error = NULL;
  const gboolean saved = rest_party(folder, &error);
  limit_files(RLIM_INFINITY);
  doomed_target = NULL;

  g_assert_false(saved);
  assert_has(error->message, "2.dreadsheet");
  for (int i = 0; i < 3; i++)
    assert_unchanged(paths[i], before[i]);
  g_assert_cmpuint(n_files_in_party(), ==, 3);
}

static void test_failed_group_removes_no_sheet(void) {
  g_autofree char *first = saved_sheet("0.dreadsheet", "mythos", NULL);
  g_free(saved_sheet("1.dreadsheet", "mythos", NULL));
  g_autofree char *folder = party_path(NULL);
  doomed_target = "1.dreadsheet";
  backups_vanish = TRUE;
  g_assert_false(rest_party(folder, NULL));
  doomed_target = NULL;
  backups_vanish = FALSE;
  ds_sheet_unref(load(first));
}

typedef enum { NEXT_READS, NEXT_WRITES, NEXT_EDITS, NEXT_PROTECTS } Next;

/* The last of the three is in another folder. */
static void test_killed_group_is_finished(gconstpointer next) {
  g_autofree char *first = saved_sheet("0.dreadsheet", "mythos", NULL);
  g_autofree char *second = saved_sheet("1.dreadsheet", "mythos", NULL);
  g_autofree char *link = saved_sheet("2.dreadsheet", "mythos", NULL);
  g_autofree char *third = g_build_filename(g_get_home_dir(), "far", NULL);
  g_assert_no_errno(rename(link, third));
  g_assert_no_errno(symlink(third, link));
  g_autofree char *folder = party_path(NULL);
  g_autofree char *unplayed = read_text(second);
  const pid_t writer = fork();
  if (writer == 0) {
    fatal_target = "1.dreadsheet";
    _exit(!rest_party(folder, NULL));
  }
  waitpid(writer, NULL, 0);
  assert_unchanged(second, unplayed);

  if (GPOINTER_TO_INT(next) == NEXT_WRITES)
    g_assert_true(update(second, NULL));
  if (GPOINTER_TO_INT(next) == NEXT_EDITS) {
    g_autofree char *by_hand = replaced(unplayed, "\"clock\": 0", "\"clock\": 18000");
    write_text(second, by_hand);
  }
  if (GPOINTER_TO_INT(next) == NEXT_PROTECTS)
    g_assert_no_errno(g_chmod(second, 0400));
  const char *const paths[] = {third, second, first};
  const char *const clocks[] = {"1h", WORDS("1h", "2h", "5h", "0d")[GPOINTER_TO_INT(next)], "1h"};
  for (gsize i = 0; i < G_N_ELEMENTS(paths); i++) {
    g_autoptr(DsSheet) sheet = load(paths[i]);
    assert_fact(sheet, "clock", clocks[i]);
  }
  g_assert_cmpuint(n_files_in_party(), ==, 3);
}

static void test_kills_leave_a_party_in_step(void) {
  g_auto(GStrv) paths = g_new0(char *, 9);
  for (int i = 0; i < 8; i++) {
    g_autofree char *name = g_strdup_printf("%d.dreadsheet", i);
    paths[i] = saved_sheet(name, "mythos", NULL);
  }
  g_autofree char *folder = party_path(NULL);
  g_autoptr(GRand) random = g_rand_new_with_seed(8);
  for (int i = 0; i < 30; i++) {
    const pid_t writer = fork();
    while (writer == 0)
      if (!rest_party(folder, NULL))
        _exit(1);
    g_usleep(g_rand_int_range(random, 0, 60000));
    kill(writer, SIGKILL);
    waitpid(writer, NULL, 0);
    g_autoptr(DsSheet) last = load(paths[7]);
    g_autoptr(DsSheet) first = load(paths[0]);
    g_assert_cmpuint(n_entries(first), ==, n_entries(last));
  }
}

static void test_keeps_symlink_and_mode(void) {
  g_autofree char *path = saved_sheet("ada.dreadsheet", "mythos", NULL);
  g_autofree char *link = g_build_filename(g_get_home_dir(), "link", NULL);
  g_assert_no_errno(symlink("party/ada.dreadsheet", link));
  g_assert_no_errno(g_chmod(path, 0662));
  g_assert_true(update(link, NULL));
  g_assert_true(g_file_test(link, G_FILE_TEST_IS_SYMLINK));
  GStatBuf status;
  g_assert_no_errno(g_stat(path, &status));
  g_assert_cmpuint(status.st_mode & 0777, ==, 0662);
  g_autoptr(DsSheet) sheet = load(path);
  assert_fact(sheet, "clock", "1h");

  g_assert_no_errno(g_chmod(path, 0444));
  g_autoptr(GError) error = NULL;
  g_assert_false(update(link, &error));
  g_assert_error(error, DS_STORE_ERROR, DS_STORE_ERROR_READ_ONLY);
}

static void test_never_overwrites(void) {
  g_autoptr(DsSheet) sheet = new_sheet("mythos", WORDS("name=A/da"));
  g_autofree char *folder = party_path(NULL);
  g_autofree char *first = ds_sheet_create_in(sheet, folder, NULL);
  g_autofree char *second = ds_sheet_create_in(sheet, folder, NULL);
  g_assert_true(g_str_has_suffix(first, "/A-da.dreadsheet"));
  g_assert_true(g_str_has_suffix(second, "/A-da 2.dreadsheet"));

  write_text(first, "{\"half\": ");
  g_autoptr(DsSheet) ours = edited(sheet, WORDS("gp=3"));
  g_autoptr(GError) error = NULL;
  g_assert_false(ds_sheet_create(sheet, first, &error));
  g_assert_error(error, DS_STORE_ERROR, DS_STORE_ERROR_EXISTS);
  g_assert_false(ds_sheet_move(second, first, NULL));
  g_assert_false(update(first, NULL));
  g_assert_null(ds_sheet_save(first, sheet, ours, NULL));
  assert_unchanged(first, "{\"half\": ");
}

static void test_unreadable_things(void) {
  g_autofree char *huge = saved_sheet("huge", "mythos", NULL);
  g_autofree char *fifo = party_path("pipe");
  g_autofree char *gone = party_path("gone/ada");
  g_autofree char *folder = party_path(NULL);
  g_assert_no_errno(truncate(huge, (off_t)1 << 32));
  g_assert_no_errno(mkfifo(fifo, 0600));
  const char *const paths[] = {huge, fifo, gone, folder};
  const int codes[] = {DS_STORE_ERROR_LIMIT, DS_STORE_ERROR_DAMAGED, DS_STORE_ERROR_MISSING,
                       DS_STORE_ERROR_FAILED};
  for (gsize i = 0; i < G_N_ELEMENTS(paths); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_false(update(paths[i], &error));
    g_assert_error(error, DS_STORE_ERROR, codes[i]);
  }
}

static void test_open_sheet_meets_outside_changes(void) {
  g_autofree char *path =
      saved_sheet("ada.dreadsheet", "mythos", WORDS("item.new=Rope", "dread=1"));
  g_autoptr(DsSheet) base = load(path);
  g_autoptr(DsSheet) again = ds_sheet_load(path, base, NULL);
  g_assert_true(again == base);

  g_assert_true(update(path, NULL));
  g_autoptr(DsSheet) ours = edited(base, WORDS("gp=5"));
  g_autoptr(DsSheet) saved = ds_sheet_save(path, base, ours, NULL);
  g_autoptr(DsSheet) read = load(path);
  assert_same(saved, read);
  assert_fact(read, "gp", "5");
  assert_fact(read, "clock", "1h");
  g_assert_true(ds_sheet_records(saved, DS_RECORDS_ITEMS) ==
                ds_sheet_records(base, DS_RECORDS_ITEMS));
  g_assert_true(ds_entry_previous(ds_sheet_journal(saved)) == ds_sheet_journal(base));

  g_autofree char *before = read_text(path);
  g_autoptr(DsSheet) stale = edited(base, WORDS("gp=9"));
  g_autoptr(GError) error = NULL;
  g_assert_null(ds_sheet_save(path, base, stale, &error));
  g_assert_error(error, DS_STORE_ERROR, DS_STORE_ERROR_CLASH);
  assert_unchanged(path, before);
}

int main(int argc, char **argv) {
  start_tests(&argc, &argv);
  g_test_add_func("/writers/take-turns", test_writers_take_turns);
  g_test_add_func("/writers/groups-never-deadlock", test_groups_never_deadlock);
  g_test_add_func("/writers/killed-holder-blocks-nobody", test_killed_holder_blocks_nobody);
  g_test_add_func("/writers/outside-changes", test_open_sheet_meets_outside_changes);
  g_test_add_func("/faults/kills", test_kills_leave_a_whole_sheet);
  g_test_add_func("/faults/full-disk", test_full_disk);
  g_test_add_data_func("/faults/group/full-disk", GINT_TO_POINTER(FULL_DISK),
                       test_group_fails_whole);
  g_test_add_data_func("/faults/group/read-only", GINT_TO_POINTER(READ_ONLY),
                       test_group_fails_whole);
  g_test_add_data_func("/faults/group/failed-rename", GINT_TO_POINTER(FAILED_RENAME),
                       test_group_fails_whole);
  g_test_add_data_func("/faults/group/killed-then-read", GINT_TO_POINTER(NEXT_READS),
                       test_killed_group_is_finished);
  g_test_add_data_func("/faults/group/killed-then-written", GINT_TO_POINTER(NEXT_WRITES),
                       test_killed_group_is_finished);
  g_test_add_data_func("/faults/group/killed-then-edited", GINT_TO_POINTER(NEXT_EDITS),
                       test_killed_group_is_finished);
  g_test_add_data_func("/faults/group/killed-then-protected", GINT_TO_POINTER(NEXT_PROTECTS),
                       test_killed_group_is_finished);
  g_test_add_func("/faults/group/removes-no-sheet", test_failed_group_removes_no_sheet);
  g_test_add_func("/faults/group/kills", test_kills_leave_a_party_in_step);
  g_test_add_func("/faults/unreadable-things", test_unreadable_things);
  g_test_add_func("/files/keeps-symlink-and-mode", test_keeps_symlink_and_mode);
  g_test_add_data_func("/files/long-journal/as-written", "]},\n    {\"at\"",
                       test_long_journal_is_saved_whole);
  g_test_add_data_func("/files/long-journal/respaced", "]} ,    {\"at\"",
                       test_long_journal_is_saved_whole);
  g_test_add_func("/files/never-overwrites", test_never_overwrites);
  return g_test_run();
}
