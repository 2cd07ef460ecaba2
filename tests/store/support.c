#include "support.h"

void start_tests(int *argc, char ***argv) {
  g_test_init(argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
}

void assert_has_at(const char *text, const char *part, const char *file, int line) {
  if (!strstr(text, part))
    g_error("%s:%d: “%s” is not in “%.2000s”", file, line, part, text);
}

DsSheet *new_sheet(const char *system, const char *const *words) {
  g_autoptr(DsSheet) blank = ds_sheet_new(ds_system_find(system, NULL));
  return edited(blank, words);
}

DsSheet *edited(const DsSheet *sheet, const char *const *words) {
  g_autoptr(GError) error = NULL;
  DsSheet *copy = ds_sheet_copy(sheet);
  ds_sheet_edit(copy, words, &error);
  g_assert_no_error(error);
  return copy;
}

DsSheet *played(const DsSheet *sheet, const char *action, const char *const *words) {
  g_autoptr(GError) error = NULL;
  g_autoptr(DsCall) call = ds_sheet_call(sheet, action, words, &error);
  g_assert_no_error(error);
  g_autoptr(DsDice) dice = ds_dice_new_random(1);
  g_autoptr(DsResult) result = ds_call_play(call, ds_sheet_state(sheet), dice);
  g_assert_cmpint(result->status, ==, DS_RESULT_DONE);
  return ds_sheet_after(sheet, call, result);
}

char *fact_text(const DsSheet *sheet, const char *id) {
  g_autoptr(GError) error = NULL;
  DsValue value;
  const DsField *field = ds_sheet_get(sheet, id, &value, &error);
  g_assert_no_error(error);
  return ds_field_write(field, value);
}

guint n_entries(const DsSheet *sheet) {
  return ds_entry_count(ds_sheet_journal(sheet));
}

char *entry_text(const DsEntry *entry) {
  g_autoptr(DsEntryText) text = ds_entry_read(entry);
  DsPhrase *all = ds_phrase_group(DS_PHRASE_LIST, ds_phrase_copy(text->title));
  for (guint i = 0; i < text->lines->len; i++)
    ds_phrase_add(all, ds_phrase_copy(text->lines->pdata[i]));
  return ds_phrase_take_text(all);
}

void assert_same(const DsSheet *a, const DsSheet *b) {
  g_autofree char *one = to_json(a);
  g_autofree char *other = to_json(b);
  g_assert_cmpstr(one, ==, other);
  g_assert_true(ds_state_equal(ds_sheet_state(a), ds_sheet_state(b)));
}

char *to_json(const DsSheet *sheet) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = ds_sheet_serialize(sheet, &error);
  g_assert_no_error(error);
  return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

DsSheet *from_json(const char *json, GError **error) {
  g_autoptr(GBytes) bytes = g_bytes_new(json, strlen(json));
  return ds_sheet_parse(bytes, "ada.dreadsheet", NULL, error);
}

char *replaced(const char *text, const char *part, const char *replacement) {
  assert_has(text, part);
  GString *result = g_string_new(text);
  g_string_replace(result, part, replacement, 1);
  return g_string_free(result, FALSE);
}

char *party_path(const char *name) {
  g_autofree char *folder = g_build_filename(g_get_home_dir(), "party", NULL);
  g_assert_no_errno(g_mkdir_with_parents(folder, 0755));
  return g_build_filename(folder, name, NULL);
}

char *saved_sheet(const char *name, const char *system, const char *const *words) {
  g_autoptr(GError) error = NULL;
  g_autoptr(DsSheet) sheet = new_sheet(system, words);
  char *path = party_path(name);
  ds_sheet_create(sheet, path, &error);
  g_assert_no_error(error);
  return path;
}

DsSheet *load(const char *path) {
  g_autoptr(GError) error = NULL;
  DsSheet *sheet = ds_sheet_load(path, NULL, &error);
  g_assert_no_error(error);
  return sheet;
}

char *read_text(const char *path) {
  char *text = NULL;
  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  return text;
}

void write_text(const char *path, const char *text) {
  g_assert_true(g_file_set_contents(path, text, -1, NULL));
}

guint n_files_in_party(void) {
  g_autofree char *folder = party_path(NULL);
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  guint count = 0;
  while (g_dir_read_name(dir))
    count++;
  return count;
}

GBytes *png_header(guint width, guint height, gsize size) {
  static const char start[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR";
  const guint32 sides[] = {GUINT32_TO_BE(width), GUINT32_TO_BE(height)};
  char *data = g_malloc0(size);
  memcpy(mempcpy(data, start, sizeof start - 1), sides, sizeof sides);
  return g_bytes_new_take(data, size);
}
