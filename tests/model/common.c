#include "common.h"

char *make_file(const char *name) {
  g_autoptr(GError) error = NULL;
  g_autoptr(DsSheet) sheet = ds_sheet_new(ds_systems()[0]);
  ds_sheet_edit(sheet, (const char *const[]){"max-hp=50", "hp=50", NULL}, &error);
  g_assert_no_error(error);
  g_assert_true(ds_sheet_set(sheet, "name", name, NULL));
  g_autofree char *folder = g_build_filename(g_get_home_dir(), name, NULL);
  char *path = ds_sheet_create_in(sheet, folder, &error);
  g_assert_no_error(error);
  return path;
}

DsCharacter *open_file(const char *path) {
  g_autoptr(GError) error = NULL;
  DsCharacter *character = ds_character_open(path, &error);
  g_assert_no_error(error);
  return character;
}

void set(DsCharacter *character, const char *id, const char *text) {
  g_autoptr(GError) error = NULL;
  ds_character_set(character, id, text, &error);
  g_assert_no_error(error);
}

static DsSheet *edited(const DsSheet *saved, gpointer word, GError **error) {
  g_autoptr(DsSheet) sheet = ds_sheet_copy(saved);
  return ds_sheet_edit(sheet, (const char *const[]){word, NULL}, error) ? g_steal_pointer(&sheet)
                                                                        : NULL;
}

void edit_outside(const char *path, const char *word) {
  g_autoptr(GError) error = NULL;
  G_GNUC_UNUSED g_autoptr(DsSheet) sheet = ds_sheet_update(path, edited, (gpointer)word, &error);
  g_assert_no_error(error);
}

gint64 number_of(const DsSheet *sheet, const char *id) {
  DsValue value;
  g_assert_nonnull(ds_sheet_get(sheet, id, &value, NULL));
  return value.number;
}

gint64 number(DsCharacter *character, const char *id) {
  return number_of(ds_character_get_sheet(character), id);
}

gint64 number_in_file(const char *path, const char *id) {
  g_autoptr(GError) error = NULL;
  g_autoptr(DsSheet) sheet = ds_sheet_load(path, NULL, &error);
  g_assert_no_error(error);
  return number_of(sheet, id);
}

void assert_same(const DsSheet *a, const DsSheet *b) {
  g_autoptr(GBytes) bytes_a = ds_sheet_serialize(a, NULL);
  g_autoptr(GBytes) bytes_b = ds_sheet_serialize(b, NULL);
  g_assert_true(g_bytes_equal(bytes_a, bytes_b));
}

/* One home for the whole program, which needs no suppression of leaks. */
int run_tests(void) {
  g_autofree char *home = g_dir_make_tmp("dreadsheet-model-XXXXXX", NULL);
  g_assert_nonnull(home);
  g_setenv("HOME", home, TRUE);
  g_unsetenv("XDG_DATA_HOME");
  g_unsetenv("XDG_STATE_HOME");
  g_assert_true(g_str_has_prefix(g_get_user_data_dir(), home));

  const int status = g_test_run();
  while (g_main_context_iteration(NULL, FALSE))
    continue;
  const char *remove[] = {"rm", "-rf", home, NULL};
  g_spawn_sync(NULL, (char **)remove, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL,
               NULL);
  return status;
}
