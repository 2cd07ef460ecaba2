#include "fuzz.h"

#include "rules/view.h"

int LLVMFuzzerInitialize(int *argc, char ***argv) {
  g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  return 0;
}

void check_refusal(const GError *error) {
  g_assert_nonnull(error);
  g_assert_true(*error->message && g_utf8_validate(error->message, -1, NULL));
}

static void show(const DsPhrase *phrase) {
  for (DsStyle style = DS_STYLE_PLAIN; style <= DS_STYLE_MARKDOWN; style++) {
    g_autofree char *text = ds_phrase_format(phrase, style);
    g_assert_true(g_utf8_validate(text, -1, NULL));
  }
}

static void show_fact(const char *id, const DsField *field, DsValue value, gpointer data) {
  ds_phrase_free(ds_field_describe(field, value));
}

static void show_sheet(const DsSheet *sheet) {
  const DsState *state = ds_sheet_state(sheet);
  ds_sheet_foreach_fact(sheet, show_fact, NULL);
  g_ptr_array_unref(ds_view_ladders(state));
  g_ptr_array_unref(ds_view_afflictions(state));
  g_ptr_array_unref(ds_view_effects(state));
  g_ptr_array_unref(ds_view_due(state));
  for (const DsEntry *entry = ds_sheet_journal(sheet); entry; entry = ds_entry_previous(entry)) {
    g_autoptr(DsEntryText) text = ds_entry_read(entry);
    g_autoptr(DsPhrase) time = ds_game_time(text->clock);
    show(time);
    show(text->title);
    for (guint i = 0; i < text->lines->len; i++)
      show(text->lines->pdata[i]);
  }
}

void check_sheet(const DsSheet *sheet) {
  show_sheet(sheet);
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) saved = ds_sheet_serialize(sheet, &error);
  g_assert_no_error(error);
  g_autoptr(DsSheet) read = ds_sheet_parse(saved, "saved", NULL, &error);
  g_assert_no_error(error);
  g_autoptr(GPtrArray) differences = ds_sheet_differences(sheet, read);
  g_assert_cmpuint(differences->len, ==, 0);
}
