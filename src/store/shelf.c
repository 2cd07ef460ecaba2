/* Where a journal's oldest entries go when it would outgrow its file. */
#include <glib/gstdio.h>

#include "store/file.h"
#include "store/sheet-private.h"
#include "store/stage.h"

#define FULL_BYTES (DS_MAX_JOURNAL_BYTES / 10 * 9)
#define FULL_ENTRIES (DS_MAX_JOURNAL_ENTRIES / 10 * 9)

static gboolean is_past(const DsEntry *entry, gsize bytes, guint count) {
  return entry && (entry->journal_bytes > bytes || entry->count > count);
}

/* The same entries get the same name, so that a save which fails and is tried again makes one. */
static char *shelf_name(const DsSheet *old) {
  g_autoptr(GChecksum) digest = g_checksum_new(G_CHECKSUM_SHA256);
  for (const DsEntry *entry = old->journal; entry; entry = ds_entry_previous(entry))
    g_checksum_update(digest, (const guchar *)entry->json, entry->length);
  g_autoptr(DsEntryText) last = ds_entry_read(old->journal);
  g_autoptr(GDateTime) time = g_date_time_new_from_unix_utc(last->written / G_USEC_PER_SEC);
  g_autofree char *date = g_date_time_format(time, "%F");
  g_autofree char *suffix =
      g_strdup_printf(" %s %.12s" DS_SHEET_SUFFIX, date, g_checksum_get_string(digest));
  return ds_file_name_for(ds_sheet_title(old), suffix);
}

/* Takes no turn, since the caller has one. */
static gboolean write_shelf(const DsSheet *old, const char *name) {
  g_autofree char *folder = ds_data_path("journals", NULL);
  g_autofree char *path = g_build_filename(folder, name, NULL);
  if (g_file_test(path, G_FILE_TEST_EXISTS))
    return TRUE;
  g_autoptr(GBytes) bytes = ds_sheet_serialize(old, NULL);
  g_autofree char *draft = ds_stage_path(path);
  const gboolean written = bytes && g_mkdir_with_parents(folder, 0700) == 0 &&
                           !ds_stage_write(draft, DS_CONTENTS_OF(bytes), NULL) &&
                           !ds_stage_sync(draft) && g_rename(draft, path) == 0 &&
                           !ds_stage_sync(folder);
  g_unlink(draft);
  return written;
}

DsSheet *ds_sheet_shelve(const DsSheet *sheet) {
  if (!is_past(sheet->journal, FULL_BYTES, FULL_ENTRIES))
    return ds_sheet_ref(sheet);
  const DsEntry *last = sheet->journal;
  while (last->count > 1 && is_past(last, FULL_BYTES / 2, FULL_ENTRIES / 2))
    last = ds_entry_previous(last);
  g_autoptr(DsSheet) old = ds_sheet_copy(sheet);
  ds_sheet_put_journal(old, last);
  g_autofree char *name = shelf_name(old);
  if (!write_shelf(old, name))
    return ds_sheet_ref(sheet);

  g_autoptr(DsSheet) rest = ds_sheet_copy(sheet);
  g_autoptr(DsEntry) newer = ds_journal_after(sheet->journal, last->count);
  ds_sheet_put_journal(rest, newer);
  g_autoptr(DsPhrase) title = DS_PHRASE("The journal was full");
  g_autoptr(GPtrArray) lines = ds_phrases_new();
  g_ptr_array_add(lines, DS_PHRASE("Its oldest entries are now in “{1}”, in Dreadsheet’s "
                                   "“journals” folder.",
                                   ds_text(name)));
  ds_sheet_add_entry(rest, title, lines);
  return ds_sheet_shelve(rest);
}
