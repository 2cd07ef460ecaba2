#include "app/pages/record-edits.h"

#include "app/pages/record-words.h"
#include "app/shell/toast.h"

static DsSheet *copy_sheet(DsBound *near) {
  return ds_sheet_copy(ds_character_get_sheet(ds_bound_get_character(near)));
}

static void commit(DsBound *near, const DsSheet *sheet, DsPhrase *label) {
  g_autofree char *text = ds_phrase_take_text(label);
  ds_character_commit(ds_bound_get_character(near), sheet, text, NULL);
}

gboolean ds_records_add(DsBound *near, DsRecordKind kind, const char *name) {
  g_autoptr(DsSheet) sheet = copy_sheet(near);
  g_autoptr(DsRecord) record = ds_record_new(kind);
  g_autoptr(GError) error = NULL;
  if (!ds_record_set(record, "name", name, &error) ||
      !ds_sheet_splice_records(sheet, kind, ds_sheet_records(sheet, kind)->len, 0, record,
                               &error)) {
    ds_toast(GTK_WIDGET(near), error->message);
    return FALSE;
  }
  commit(near, sheet, DS_PHRASE("Add “{1}”", ds_text(name)));
  return TRUE;
}

void ds_records_remove(DsBound *near, DsRecordKind kind, guint index) {
  g_autoptr(DsSheet) sheet = copy_sheet(near);
  g_autofree char *name = g_strdup(ds_record_title(ds_sheet_records(sheet, kind)->pdata[index]));
  g_autofree char *done = ds_phrase_take_text(DS_PHRASE("Removed “{1}”", ds_text(name)));
  ds_sheet_splice_records(sheet, kind, index, 1, NULL, NULL);
  commit(near, sheet, DS_PHRASE("Remove “{1}”", ds_text(name)));
  ds_toast_undo(GTK_WIDGET(near), done);
}

void ds_records_move(DsBound *near, DsRecordKind kind, guint from, guint to) {
  g_autoptr(DsSheet) sheet = copy_sheet(near);
  g_autoptr(DsRecord) record = ds_record_ref(ds_sheet_records(sheet, kind)->pdata[from]);
  if (from != to && ds_sheet_splice_records(sheet, kind, from, 1, NULL, NULL) &&
      ds_sheet_splice_records(sheet, kind, to, 0, record, NULL))
    commit(near, sheet, DS_PHRASE("Move “{1}”", ds_text(ds_record_title(record))));
}

static int compare(gconstpointer first, gconstpointer second) {
  const DsRecord *a = *(const DsRecord *const *)first;
  const DsRecord *b = *(const DsRecord *const *)second;
  const gint64 levels = ds_record_get(a, "level").number - ds_record_get(b, "level").number;
  if (levels)
    return (int)levels;
  g_autofree char *a_name = ds_fold(ds_record_title(a));
  g_autofree char *b_name = ds_fold(ds_record_title(b));
  return g_utf8_collate(a_name, b_name);
}

void ds_records_sort(DsBound *near, DsRecordKind kind) {
  const GPtrArray *old =
      ds_sheet_records(ds_character_get_sheet(ds_bound_get_character(near)), kind);
  g_autoptr(GPtrArray) sorted = g_ptr_array_sized_new(old->len);
  g_ptr_array_extend(sorted, (GPtrArray *)old, NULL, NULL);
  g_ptr_array_sort(sorted, compare);
  if (old->len == 0 || memcmp(old->pdata, sorted->pdata, old->len * sizeof(gpointer)) == 0)
    return;
  g_autoptr(DsSheet) sheet = copy_sheet(near);
  ds_sheet_splice_records(sheet, kind, 0, old->len, NULL, NULL);
  for (guint i = 0; i < sorted->len; i++)
    ds_sheet_splice_records(sheet, kind, i, 0, sorted->pdata[i], NULL);
  commit(near, sheet, DS_PHRASE("Sort {1}", ds_term(ds_record_table(kind)->label)));
}
