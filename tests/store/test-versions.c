#include <signal.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <utime.h>

#include "store/versions.h"
#include "support.h"

static gboolean long_write_is_fatal;

/* Stands in for the C library's. */
ssize_t write(int fd, const void *buf, size_t n) {
  const ssize_t count = writev(fd, &(struct iovec){(void *)buf, n}, 1);
  if (long_write_is_fatal && n > 100000)
    raise(SIGKILL);
  return count;
}

static const DsVersion *version_at(const GPtrArray *versions, guint index) {
  g_assert_cmpuint(index, <, versions->len);
  return versions->pdata[index];
}

static void date_file(const char *path, gint64 seconds) {
  g_assert_no_errno(g_utime(path, &(struct utimbuf){seconds, seconds}));
}

static void test_restore_a_damaged_file(void) {
  g_autofree char *path = party_path("ada.dreadsheet");
  g_autoptr(DsSheet) first = new_sheet("mythos", WORDS("gp=1"));
  g_autofree char *json = to_json(first);
  write_text(path, json);
  date_file(path, 1000);
  g_autoptr(DsSheet) second = edited(first, WORDS("gp=2"));
  g_autoptr(DsSheet) saved = ds_sheet_save(path, first, second, NULL);
  g_assert_true(saved == second);
  write_text(path, "{\"form");
  date_file(path, 2000);

  g_autoptr(GPtrArray) versions = ds_versions_list(path);
  g_assert_cmpuint(versions->len, ==, 2);
  assert_same(version_at(versions, 0)->sheet, second);
  assert_same(version_at(versions, 1)->sheet, first);
  g_assert_cmpint(version_at(versions, 1)->saved, ==, 1000 * G_USEC_PER_SEC);
  g_assert_true(ds_sheet_replace(version_at(versions, 0)->sheet, path, NULL));
  g_autoptr(DsSheet) restored = load(path);
  assert_same(restored, second);
  g_assert_cmpuint(n_files_in_party(), ==, 1);

  g_autofree char *moved = g_build_filename(g_get_home_dir(), "moved", NULL);
  g_assert_true(ds_sheet_move(path, moved, NULL));
  g_assert_no_errno(g_unlink(moved));
  g_autoptr(GPtrArray) followed = ds_versions_list(moved);
  g_assert_cmpuint(followed->len, ==, 2);
}

static void test_copy_cut_short_is_made_again(void) {
  g_autofree char *path = party_path("ada.dreadsheet");
  g_autoptr(DsSheet) first = new_sheet("mythos", NULL);
  g_autoptr(GBytes) picture = png_header(10, 10, 2000000);
  g_assert_true(ds_sheet_set_portrait(first, picture, NULL));
  g_autofree char *json = to_json(first);
  write_text(path, json);
  g_autoptr(DsSheet) second = new_sheet("mythos", WORDS("gp=2"));
  if (fork() == 0) {
    long_write_is_fatal = TRUE;
    _exit(ds_sheet_replace(second, path, NULL));
  }
  int status;
  g_assert_no_errno(wait(&status));
  g_assert_true(WIFSIGNALED(status));

  g_assert_true(ds_sheet_replace(second, path, NULL));
  g_autoptr(GPtrArray) versions = ds_versions_list(path);
  assert_same(version_at(versions, 1)->sheet, first);
}

static void test_quick_saves_are_each_kept(void) {
  g_autofree char *path = saved_sheet("ada.dreadsheet", "mythos", NULL);
  for (const char *const *word = WORDS("gp=1", "gp=2", "gp=3"); *word; word++) {
    g_autoptr(DsSheet) sheet = new_sheet("mythos", WORDS(*word));
    g_assert_true(ds_sheet_replace(sheet, path, NULL));
  }
  g_autoptr(GPtrArray) versions = ds_versions_list(path);
  g_assert_cmpuint(versions->len, ==, 4);
}

static void test_failed_save_is_no_version(void) {
  g_autofree char *path = saved_sheet("ada.dreadsheet", "mythos", NULL);
  g_autofree char *target = ds_disk_resolve(path);
  g_autoptr(DsSheet) richer = new_sheet("mythos", WORDS("gp=9"));
  g_autoptr(GBytes) bytes = ds_sheet_serialize(richer, NULL);
  ds_versions_prepare(target, DS_CONTENTS_OF(bytes));
  ds_versions_settle(target, FALSE);
  g_autoptr(GPtrArray) versions = ds_versions_list(path);
  g_assert_cmpuint(versions->len, ==, 1);
  assert_fact(version_at(versions, 0)->sheet, "gp", "0");
}

static void keep(const char *path, gint64 seconds, GBytes *contents) {
  g_autofree char *target = ds_disk_resolve(path);
  date_file(path, seconds);
  ds_versions_prepare(target, DS_CONTENTS_OF(contents));
  ds_versions_settle(target, TRUE);
}

static void test_thin_out_with_age(void) {
  g_autofree char *path = party_path("ada.dreadsheet");
  write_text(path, "");
  const gint64 week = 7 * DS_DAY;
  gint64 now = 0;
  for (int save = 0; save < 30 * 20; save++) {
    now = save / 20 * week + save % 20 * 10 * DS_MINUTE;
    g_autofree char *json = g_strdup_printf(
        "{\"format\":\"dreadsheet\",\"version\":1,\"system\":\"mythos\",\"n\":%d}", save);
    g_autoptr(GBytes) bytes = g_bytes_new_static(json, strlen(json));
    keep(path, now, bytes);
  }
  g_autoptr(GPtrArray) versions = ds_versions_list(path);
  g_assert_cmpuint(versions->len, <=, 60);
  /* Whatever age is wanted, there is a version not much further back. */
  for (gint64 age = DS_HOUR; age < 20 * week; age *= 3) {
    guint i = 0;
    while (now - version_at(versions, i)->saved / G_USEC_PER_SEC < age)
      i++;
    g_assert_cmpint(now - version_at(versions, i)->saved / G_USEC_PER_SEC, <=,
                    2 * age + (age > 3 * DS_HOUR ? week : 0));
  }
}

static goffset bytes_under(const char *path) {
  GStatBuf status;
  g_assert_no_errno(g_stat(path, &status));
  g_autoptr(GDir) dir = g_dir_open(path, 0, NULL);
  goffset bytes = dir ? 0 : status.st_size;
  for (const char *name; dir && (name = g_dir_read_name(dir));) {
    g_autofree char *child = g_build_filename(path, name, NULL);
    bytes += bytes_under(child);
  }
  return bytes;
}

static void test_space_is_bounded(void) {
  g_autofree char *path = party_path("ada.dreadsheet");
  write_text(path, "");
  const gsize size = 30000000;
  g_autoptr(GBytes) large = g_bytes_new_take(g_malloc0(size), size);
  for (int day = 0; day < 5; day++)
    keep(path, day * DS_DAY, large);
  g_assert_cmpint(bytes_under(g_get_user_state_dir()), ==, 3 * size);
}

static void test_number_of_sheets_is_bounded(void) {
  g_autoptr(GBytes) byte = g_bytes_new_static("x", 1);
  g_random_set_seed(1);
  for (int i = 0; i < 900; i++) {
    g_autofree char *name = g_strdup_printf("%d", i);
    g_autofree char *path = party_path(name);
    g_assert_true(g_file_set_contents_full(path, "", 0, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    keep(path, i, byte);
  }
  g_assert_cmpint(bytes_under(g_get_user_state_dir()), >=, 500);
  g_assert_cmpint(bytes_under(g_get_user_state_dir()), <, 700);
}

int main(int argc, char **argv) {
  start_tests(&argc, &argv);
  g_test_add_func("/versions/restore-a-damaged-file", test_restore_a_damaged_file);
  g_test_add_func("/versions/quick-saves-are-each-kept", test_quick_saves_are_each_kept);
  g_test_add_func("/versions/copy-cut-short-is-made-again", test_copy_cut_short_is_made_again);
  g_test_add_func("/versions/failed-save-is-none", test_failed_save_is_no_version);
  g_test_add_func("/versions/thin-out-with-age", test_thin_out_with_age);
  g_test_add_func("/versions/space-is-bounded", test_space_is_bounded);
  g_test_add_func("/versions/number-of-sheets-is-bounded", test_number_of_sheets_is_bounded);
  return g_test_run();
}
