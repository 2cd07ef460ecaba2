#include "store/sheet-private.h"

#include "rules/view.h"
#include "store/error.h"

#define LONGEST_STORY 500000
/* With a full journal and a portrait, this still fits in a file. */
#define MOST_RECORD_BYTES ((gsize)6 * 1000 * 1000)

#define LINE(id, label)                                                                            \
  { id, label, DS_TYPE_TEXT, .max = DS_MAX_NAME_LENGTH }
#define LINES(id, label)                                                                           \
  { id, label, DS_TYPE_TEXT, .max = LONGEST_STORY, .flags = DS_FIELD_LINES }

static const DsField story_fields[DS_N_STORY_FIELDS + 1] = {
    LINE("name", N_("Name")),
    LINE("player", N_("Player")),
    LINE("class", N_("Class")),
    LINE("species", N_("Species")),
    LINE("background", N_("Background")),
    LINES("traits", N_("Personality traits")),
    LINES("ideals", N_("Ideals")),
    LINES("bonds", N_("Bonds")),
    LINES("flaws", N_("Flaws")),
    LINES("notes", N_("Notes")),
};

const DsField *ds_story_fields(void) {
  return story_fields;
}

int ds_story_index(const char *id) {
  for (int i = 0; i < DS_N_STORY_FIELDS; i++)
    if (g_ascii_strcasecmp(id, story_fields[i].id) == 0)
      return i;
  return -1;
}

DsSheet *ds_sheet_new(const DsSystem *system) {
  DsSheet *sheet = g_atomic_rc_box_new0(DsSheet);
  sheet->state = ds_state_new(system);
  for (int i = 0; i < DS_N_STORY_FIELDS; i++)
    sheet->story[i] = g_ref_string_new("");
  for (int kind = 0; kind < DS_N_RECORD_KINDS; kind++)
    sheet->records[kind] = ds_records_new(0);
  sheet->plays = ds_plays_new();
  sheet->unknown = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  return sheet;
}

DsSheet *ds_sheet_copy(const DsSheet *sheet) {
  DsSheet *copy = g_atomic_rc_box_new0(DsSheet);
  copy->state = ds_state_dup(sheet->state);
  for (int i = 0; i < DS_N_STORY_FIELDS; i++)
    copy->story[i] = g_ref_string_acquire(sheet->story[i]);
  for (int kind = 0; kind < DS_N_RECORD_KINDS; kind++)
    copy->records[kind] = g_ptr_array_ref(sheet->records[kind]);
  ds_sheet_put_portrait_of(copy, sheet);
  copy->journal = ds_entry_ref(sheet->journal);
  copy->plays = g_ptr_array_ref(sheet->plays);
  copy->unknown = g_hash_table_ref(sheet->unknown);
  return copy;
}

DsSheet *ds_sheet_ref(const DsSheet *sheet) {
  return g_atomic_rc_box_acquire((DsSheet *)sheet);
}

static void clear_sheet(gpointer data) {
  DsSheet *sheet = data;
  ds_state_free(sheet->state);
  for (int i = 0; i < DS_N_STORY_FIELDS; i++)
    g_ref_string_release(sheet->story[i]);
  for (int kind = 0; kind < DS_N_RECORD_KINDS; kind++)
    g_ptr_array_unref(sheet->records[kind]);
  ds_sheet_set_portrait(sheet, NULL, NULL);
  ds_entry_unref(sheet->journal);
  g_ptr_array_unref(sheet->plays);
  g_hash_table_unref(sheet->unknown);
}

void ds_sheet_unref(DsSheet *sheet) {
  g_atomic_rc_box_release_full(sheet, clear_sheet);
}

const DsState *ds_sheet_state(const DsSheet *sheet) {
  return sheet->state;
}

const char *ds_sheet_text(const DsSheet *sheet, const char *id) {
  const int index = ds_story_index(id);
  g_return_val_if_fail(index >= 0, "");
  return sheet->story[index];
}

const char *ds_sheet_title(const DsSheet *sheet) {
  const char *name = ds_sheet_text(sheet, "name");
  return name[strspn(name, " \t\r\n")] ? name : _("Unnamed Character");
}

void ds_sheet_put_story(DsSheet *sheet, int index, const char *text) {
  char *old = sheet->story[index];
  if (g_str_equal(old, text))
    return;
  sheet->story[index] = g_ref_string_new(text);
  g_ref_string_release(old);
}

gboolean ds_sheet_change_system(DsSheet *sheet, const DsSystem *system, GError **error) {
  const DsSystem *old = sheet->state->system;
  if (system == old)
    return TRUE;
  DsState *state = ds_state_convert(sheet->state, system, error);
  if (!state)
    return FALSE;
  ds_state_free(sheet->state);
  sheet->state = state;
  g_autoptr(DsPhrase) title =
      DS_PHRASE("Moved from {1} to {2}", ds_term(old->label), ds_term(system->label));
  ds_sheet_add_entry(sheet, title, NULL);
  return TRUE;
}

const GPtrArray *ds_sheet_records(const DsSheet *sheet, DsRecordKind kind) {
  return sheet->records[kind];
}

void ds_sheet_put_records(DsSheet *sheet, DsRecordKind kind, const GPtrArray *records) {
  GPtrArray *old = sheet->records[kind];
  sheet->records[kind] = g_ptr_array_ref((GPtrArray *)records);
  g_ptr_array_unref(old);
}

static gsize text_bytes(const GPtrArray *records) {
  gsize bytes = 0;
  for (guint i = 0; i < records->len; i++)
    bytes += ((const DsRecord *)records->pdata[i])->text_bytes;
  return bytes;
}

static gboolean check_room(const DsSheet *sheet, DsRecordKind kind, const GPtrArray *records,
                           GError **error) {
  if (records->len > DS_MAX_RECORDS) {
    g_set_error(error, DS_STORE_ERROR, DS_STORE_ERROR_LIMIT, _("%s: a list holds at most %d"),
                _(ds_record_table(kind)->label), DS_MAX_RECORDS);
    return FALSE;
  }
  gsize bytes = 0;
  for (DsRecordKind each = 0; each < DS_N_RECORD_KINDS; each++)
    bytes += text_bytes(each == kind ? records : sheet->records[each]);
  if (bytes <= MOST_RECORD_BYTES || text_bytes(records) <= text_bytes(sheet->records[kind]))
    return TRUE;
  g_autofree char *limit = g_format_size(MOST_RECORD_BYTES);
  g_set_error(error, DS_STORE_ERROR, DS_STORE_ERROR_LIMIT,
              _("A sheet’s lists hold at most %s of text"), limit);
  return FALSE;
}

gboolean ds_sheet_splice_records(DsSheet *sheet, DsRecordKind kind, guint index, guint n_removed,
                                 const DsRecord *record, GError **error) {
  const GPtrArray *old = sheet->records[kind];
  g_return_val_if_fail(index <= old->len && n_removed <= old->len - index, FALSE);
  g_return_val_if_fail(!record || record->kind == kind, FALSE);

  g_autoptr(GPtrArray) records = ds_records_new(old->len + 1);
  for (guint i = 0; i < old->len; i++)
    if (i < index || i >= index + n_removed)
      g_ptr_array_add(records, ds_record_ref(old->pdata[i]));
  if (record)
    g_ptr_array_insert(records, index, ds_record_ref(record));
  if (!check_room(sheet, kind, records, error))
    return FALSE;
  ds_sheet_put_records(sheet, kind, records);
  return TRUE;
}

int ds_sheet_find_record(const DsSheet *sheet, DsRecordKind kind, const char *name) {
  const GPtrArray *records = sheet->records[kind];
  guint64 place;
  if (g_ascii_string_to_unsigned(name, 10, 1, DS_MAX_RECORDS, &place, NULL) &&
      place <= records->len)
    return (int)place - 1;
  if (!g_utf8_validate(name, -1, NULL))
    return -1;

  g_autofree char *wanted = g_strstrip(ds_fold(name));
  for (guint i = 0; i < records->len; i++) {
    g_autofree char *folded = g_strstrip(ds_fold(ds_record_text(records->pdata[i], "name")));
    if (g_str_equal(folded, wanted))
      return (int)i;
  }
  return -1;
}

const DsEntry *ds_sheet_journal(const DsSheet *sheet) {
  return sheet->journal;
}

void ds_sheet_put_journal(DsSheet *sheet, const DsEntry *journal) {
  G_GNUC_UNUSED g_autoptr(DsEntry) old = sheet->journal;
  sheet->journal = ds_entry_ref(journal);
}

void ds_sheet_take_plays(DsSheet *sheet, GPtrArray *plays) {
  g_ptr_array_unref(sheet->plays);
  sheet->plays = plays;
}

gint64 ds_sheet_tracker(const DsSheet *sheet) {
  return ds_state_get(sheet->state, sheet->state->system->tracker).number;
}

gint64 ds_sheet_add_event(DsSheet *sheet, gint64 tracker_before, const DsPhrase *title,
                          const GPtrArray *lines) {
  /* The time of writing tells like entries apart, so this process never gives one twice. */
  G_LOCK_DEFINE_STATIC(latest);
  static gint64 latest;
  const gint64 now = g_get_real_time();
  G_LOCK(latest);
  const gint64 written = latest = MAX(now, latest + 1);
  G_UNLOCK(latest);

  const DsState *state = sheet->state;
  const DsEntryText text = {
      .written = written,
      .clock = state->clock,
      .system = (char *)state->system->id,
      .tracker = ds_sheet_tracker(sheet),
      .tracker_before = tracker_before,
      .peril = ds_view_peril(state),
      .title = (DsPhrase *)title,
      .lines = (GPtrArray *)lines,
  };
  g_autoptr(GString) json = ds_entry_text_json(&text);
  sheet->journal = ds_journal_append(sheet->journal, json->str, json->len);
  return written;
}

void ds_sheet_add_entry(DsSheet *sheet, const DsPhrase *title, const GPtrArray *lines) {
  ds_sheet_add_event(sheet, ds_sheet_tracker(sheet), title, lines);
}
