#include "app/pages/record-dialog.h"

#include "app/pages/facts-dialog.h"
#include "app/pages/record-edits.h"
#include "app/pages/record-words.h"

typedef struct {
  DsBound *near;
  DsRecordKind kind;
  guint index, length;
  DsRecord *record;
} Editing;

static void editing_free(gpointer data) {
  Editing *editing = data;
  ds_record_unref(editing->record);
  g_free(editing);
}

static Editing *editing_of(DsFactsDialog *dialog) {
  return g_object_get_data(G_OBJECT(dialog), "editing");
}

static gboolean same_name(const DsRecord *a, const DsRecord *b) {
  return g_str_equal(ds_record_title(a), ds_record_title(b));
}

/* The dialog edits a place. If a change from elsewhere puts another record there, it must go. */
static void follow(DsFactsDialog *dialog, DsCharacter *character) {
  Editing *editing = editing_of(dialog);
  const GPtrArray *records = ds_sheet_records(ds_character_get_sheet(character), editing->kind);
  const DsRecord *now = editing->index < records->len ? records->pdata[editing->index] : NULL;
  const gboolean renamed_here =
      records->len == editing->length && !ds_character_is_saved(character);
  if (!now || !(same_name(now, editing->record) || renamed_here)) {
    g_signal_handlers_disconnect_by_func(character, follow, dialog);
    ds_facts_dialog_abandon(dialog);
    return;
  }
  ds_record_unref(editing->record);
  editing->record = ds_record_ref(now);
  editing->length = records->len;
}

static void remove_asked(DsFactsDialog *dialog, DsCharacter *character) {
  const Editing *editing = editing_of(dialog);
  g_signal_handlers_disconnect_by_func(character, follow, dialog);
  ds_records_remove(editing->near, editing->kind, editing->index);
}

void ds_record_dialog_open(DsBound *near, DsRecordKind kind, guint index, int focused_column) {
  DsCharacter *character = ds_bound_get_character(near);
  const DsSheet *sheet = ds_character_get_sheet(character);
  g_autoptr(GString) facts = g_string_new(NULL);
  for (const DsField *column = ds_record_table(kind)->columns; column->id; column++) {
    g_autofree char *fact = ds_record_fact(kind, index, column->id);
    if (ds_record_column_suits(kind, column, ds_sheet_state(sheet)->system->base))
      g_string_append_printf(facts, "%s ", fact);
  }
  DsFactsDialog *dialog =
      ds_facts_dialog_open(near, _(ds_record_words_for(kind)->title), facts->str, focused_column);
  ds_facts_dialog_offer_remove(dialog);

  const GPtrArray *records = ds_sheet_records(sheet, kind);
  Editing *editing = g_new(Editing, 1);
  *editing = (Editing){near, kind, index, records->len, ds_record_ref(records->pdata[index])};
  g_object_set_data_full(G_OBJECT(dialog), "editing", editing, editing_free);
  g_signal_connect_object(character, "changed", G_CALLBACK(follow), dialog, G_CONNECT_SWAPPED);
  g_signal_connect(dialog, "remove", G_CALLBACK(remove_asked), character);
}
