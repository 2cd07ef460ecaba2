#include "fixture.h"

char *party_folder(void) {
  char *folder = g_build_filename(g_get_home_dir(), "party", NULL);
  g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
  return folder;
}

char *sheet_path(const char *name) {
  g_autofree char *folder = party_folder();
  return g_strconcat(folder, "/", name, DS_SHEET_SUFFIX, NULL);
}

void write_sheet(const char *name, const char *system, const char *const *facts) {
  g_autoptr(GError) error = NULL;
  g_autofree char *path = sheet_path(name);
  g_autoptr(DsSheet) sheet = ds_sheet_new(ds_system_find(system, NULL));
  g_assert_true(ds_sheet_set(sheet, "name", name, NULL));
  if (facts)
    ds_sheet_edit(sheet, facts, &error);
  g_assert_no_error(error);
  g_assert_true(ds_sheet_create(sheet, path, NULL));
}

void edit_sheet(const char *name, const char *word) {
  g_autofree char *path = sheet_path(name);
  edit_outside(path, word);
}

DsParty *open_party(void) {
  g_autofree char *folder = party_folder();
  return ds_party_open(folder);
}

DsCharacter *member(DsParty *party, const char *name) {
  for (guint i = 0; i < ds_party_size(party); i++)
    if (g_str_equal(ds_sheet_title(ds_character_get_sheet(ds_party_member(party, i))), name))
      return ds_party_member(party, i);
  return NULL;
}

gint64 shown(DsParty *party, const char *name, const char *fact) {
  return number(member(party, name), fact);
}

gint64 saved(const char *name, const char *fact) {
  g_autofree char *path = sheet_path(name);
  return number_in_file(path, fact);
}

void take(DsParty *party, DsDirection direction) {
  g_autoptr(GError) error = NULL;
  ds_party_history_take(ds_party_get_history(party), direction, NULL, &error);
  g_assert_no_error(error);
}

void count_call(int *count) {
  (*count)++;
}
