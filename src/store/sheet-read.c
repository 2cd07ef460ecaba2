/* A sheet from JSON. Everything is checked before anyone sees it. */
#include "store/sheet-read.h"

#include "store/file.h"
#include "store/json.h"

#define MOST_VALUES (DS_MAX_JSON_VALUES + DS_MAX_JOURNAL_ENTRIES)
/* Of all but the portrait and the journal, which are cheap to read however large. */
#define MOST_HEAD_BYTES ((gsize)12 * 1000 * 1000)

enum { FORMAT, VERSION, SYSTEM, STORY, FACTS, LISTS, RECORDS, PORTRAIT, JOURNAL, N_SECTIONS };
static const char *const sections[N_SECTIONS] = {"format", "version", "system",   "story",  "facts",
                                                 "lists",  "records", "portrait", "journal"};

gboolean ds_reader_fail(const DsReader *reader, const DsToken *token, const char *cause) {
  return ds_token_fail(reader->scan, token, cause, reader->error);
}

void ds_reader_keep_unknown(const DsReader *reader, const char *place, char *members) {
  if (members)
    g_hash_table_insert(reader->sheet->unknown, g_strdup(place), members);
}

gboolean ds_reader_members(const DsReader *reader, const DsToken *object, const char *const *keys,
                           gsize n_keys, const DsToken **found, const char *place) {
  char *unknown = NULL;
  const gboolean ok =
      ds_token_members(reader->scan, object, keys, n_keys, found, &unknown, reader->error);
  ds_reader_keep_unknown(reader, place, unknown);
  return ok;
}

static gboolean read_story(const DsReader *reader, const DsToken *object) {
  const DsField *fields = ds_story_fields();
  const char *keys[DS_N_STORY_FIELDS];
  const DsToken *found[DS_N_STORY_FIELDS];
  for (int i = 0; i < DS_N_STORY_FIELDS; i++)
    keys[i] = fields[i].id;
  if (!ds_reader_members(reader, object, keys, DS_N_STORY_FIELDS, found, "story"))
    return FALSE;

  for (int i = 0; i < DS_N_STORY_FIELDS; i++) {
    g_autofree char *text = NULL;
    DsValue value = DS_TEXT_VALUE("");
    if (found[i] &&
        !ds_token_value(reader->scan, found[i], &fields[i], &value, &text, reader->error))
      return FALSE;
    ds_sheet_put_story(reader->sheet, i, value.text);
  }
  return TRUE;
}

gboolean ds_reader_fail_too_long(const DsReader *reader, const DsToken *item, int limit) {
  return ds_scan_fail(reader->scan, item->start, DS_STORE_ERROR_LIMIT, reader->error,
                      _("this list is longer than its limit of %d"), limit);
}

static gboolean fail_too_large(const DsReader *reader, const DsToken *token, const char *cause,
                               gsize limit) {
  g_autofree char *size = g_format_size(limit);
  return ds_scan_fail(reader->scan, token->start, DS_STORE_ERROR_LIMIT, reader->error,
                      _("%s (the limit is %s)"), cause, size);
}

gboolean ds_reader_expect_object(const DsReader *reader, const DsToken *item) {
  return ds_token_kind(item) == DS_TOKEN_OBJECT ||
         ds_reader_fail(reader, item, _("an object in { } should be here"));
}

static gboolean read_record(const DsReader *reader, const DsToken *item, DsRecord *record) {
  const DsField *columns = ds_record_table(record->kind)->columns;
  const char *keys[DS_MAX_COLUMNS];
  const DsToken *found[DS_MAX_COLUMNS];
  gsize n_columns = 0;
  for (; columns[n_columns].id; n_columns++)
    keys[n_columns] = columns[n_columns].id;
  if (!ds_reader_expect_object(reader, item) ||
      !ds_token_members(reader->scan, item, keys, n_columns, found, &record->unknown,
                        reader->error))
    return FALSE;

  for (gsize i = 0; i < n_columns; i++) {
    g_autofree char *text = NULL;
    DsValue value;
    if (!found[i])
      continue;
    if (!ds_token_value(reader->scan, found[i], &columns[i], &value, &text, reader->error))
      return FALSE;
    ds_record_store(record, &columns[i], value);
  }
  return TRUE;
}

/* Records that are as they were stay the same objects, so that their widgets can stay too. */
static gboolean read_record_list(const DsReader *reader, const DsToken *array, DsRecordKind kind) {
  if (!ds_token_expect(reader->scan, array, DS_TOKEN_ARRAY, reader->error))
    return FALSE;
  const GPtrArray *known = reader->known ? reader->known->records[kind] : NULL;
  g_autoptr(GPtrArray) records = ds_records_new(0);
  guint n_same = 0;
  DS_FOR_EACH_TOKEN(item, array) {
    if (records->len == DS_MAX_RECORDS)
      return ds_reader_fail_too_long(reader, item, DS_MAX_RECORDS);
    g_autoptr(DsRecord) record = ds_record_new(kind);
    if (!read_record(reader, item, record))
      return FALSE;
    const DsRecord *old = known && records->len < known->len ? known->pdata[records->len] : NULL;
    const gboolean same = old && ds_record_equal(old, record);
    n_same += same;
    g_ptr_array_add(records, ds_record_ref(same ? old : record));
  }
  ds_sheet_put_records(reader->sheet, kind,
                       known && n_same == known->len && n_same == records->len ? known : records);
  return TRUE;
}

static gboolean read_records(const DsReader *reader, const DsToken *object) {
  const char *keys[DS_N_RECORD_KINDS];
  const DsToken *found[DS_N_RECORD_KINDS];
  for (DsRecordKind kind = 0; kind < DS_N_RECORD_KINDS; kind++)
    keys[kind] = ds_record_table(kind)->id;
  if (!ds_reader_members(reader, object, keys, DS_N_RECORD_KINDS, found, "records"))
    return FALSE;
  for (DsRecordKind kind = 0; kind < DS_N_RECORD_KINDS; kind++)
    if (found[kind] && !read_record_list(reader, found[kind], kind))
      return FALSE;
  return TRUE;
}

static gboolean read_portrait(const DsReader *reader, const DsToken *token) {
  if (!ds_token_expect(reader->scan, token, DS_TOKEN_TEXT, reader->error))
    return FALSE;
  g_autofree char *uri = ds_token_text(token);
  if (reader->known && g_strcmp0(uri, reader->known->portrait_uri) == 0) {
    ds_sheet_put_portrait_of(reader->sheet, reader->known);
    return TRUE;
  }
  g_autoptr(GError) cause = NULL;
  return ds_sheet_set_portrait_uri(reader->sheet, uri, &cause) ||
         ds_reader_fail(reader, token, cause->message);
}

/* Whether entries may point into the file's text: not if an editor has spread any over lines. */
static gboolean are_single_lines(const DsToken *array) {
  DS_FOR_EACH_TOKEN(item, array) {
    if (memchr(item->start, '\n', item->length))
      return FALSE;
  }
  return TRUE;
}

static DsEntry *append_copy(DsEntry *journal, const DsToken *item) {
  g_autoptr(GString) json = g_string_sized_new(item->length);
  if (memchr(item->start, '\n', item->length))
    ds_token_append(json, item);
  else
    g_string_append_len(json, item->start, item->length);
  return ds_journal_append(journal, json->str, json->len);
}

/* Entries that are known stay the same objects. The few that follow them are copied, so as not to
 * keep a whole file for their sake. */
static gboolean read_journal(const DsReader *reader, const DsToken *array) {
  if (ds_token_kind(array) != DS_TOKEN_ARRAY)
    return ds_token_expect(reader->scan, array, DS_TOKEN_ARRAY, reader->error);
  g_autoptr(GPtrArray) known = ds_journal_entries(reader->known ? reader->known->journal : NULL);
  DsEntry **journal = &reader->sheet->journal;
  DsBatch *batch = NULL;
  guint n_shared = 0;
  DS_FOR_EACH_TOKEN(item, array) {
    const guint index = ds_entry_count(*journal);
    if (index == DS_MAX_JOURNAL_ENTRIES)
      return ds_reader_fail_too_long(reader, item, DS_MAX_JOURNAL_ENTRIES);
    if (!ds_reader_expect_object(reader, item))
      return FALSE;
    if (n_shared == index && index < known->len &&
        ds_entry_has_json(known->pdata[index], item->start, item->length)) {
      ds_entry_unref(*journal);
      *journal = ds_entry_ref(known->pdata[n_shared++]);
    } else {
      if (index == 0 && are_single_lines(array))
        batch = ds_batch_new(NULL, reader->bytes, array->n_tokens - 1);
      *journal =
          batch ? ds_batch_add(batch, item->start, item->length) : append_copy(*journal, item);
    }
    if ((*journal)->journal_bytes > DS_MAX_JOURNAL_BYTES)
      return fail_too_large(reader, item, _("the journal is too long"), DS_MAX_JOURNAL_BYTES);
  }
  return TRUE;
}

static gboolean check_size(const DsReader *reader, const DsToken *const *found) {
  const DsToken *root = ds_scan_root(reader->scan);
  gsize bytes = root->length;
  for (int section = PORTRAIT; section <= JOURNAL; section++)
    bytes -= found[section] ? found[section]->length : 0;
  return bytes <= MOST_HEAD_BYTES ||
         fail_too_large(reader, root,
                        _("apart from its portrait and journal, the sheet is too large"),
                        MOST_HEAD_BYTES);
}

static const DsSystem *read_heading(const DsReader *reader, const DsToken *const *found) {
  const DsToken *root = ds_scan_root(reader->scan);
  g_autofree char *format = ds_token_text(found[FORMAT]);
  if (g_ascii_strcasecmp(g_strstrip(format), DS_SHEET_FORMAT_NAME) != 0) {
    ds_reader_fail(reader, root,
                   _("this is not a character sheet, which would have \"format\": \"dreadsheet\""));
    return NULL;
  }
  g_autofree char *version = g_strstrip(ds_token_text(found[VERSION]));
  if (g_ascii_strtod(version, NULL) > DS_SHEET_FORMAT) {
    ds_scan_fail(reader->scan, found[VERSION]->start, DS_STORE_ERROR_NEWER, reader->error,
                 _("this sheet is in a newer format (version %s); update Dreadsheet to open it"),
                 version);
    return NULL;
  }
  if (!g_str_equal(version, G_STRINGIFY(DS_SHEET_FORMAT))) {
    ds_reader_fail(reader, found[VERSION] ? found[VERSION] : root,
                   _("the format’s version is missing or wrong"));
    return NULL;
  }
  g_autoptr(GError) cause = NULL;
  g_autofree char *id = g_strstrip(ds_token_text(found[SYSTEM]));
  const DsSystem *system = ds_system_find(id, &cause);
  if (!system)
    ds_reader_fail(reader, found[SYSTEM] ? found[SYSTEM] : root, cause->message);
  return system;
}

DsSheet *ds_sheet_parse(GBytes *bytes, const char *name, const DsSheet *known, GError **error) {
  if (known && ds_sheet_matches(known, bytes))
    return ds_sheet_ref(known);
  g_autoptr(DsScan) scan = ds_scan_json(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes),
                                        name, MOST_VALUES, sections[JOURNAL], error);
  const DsToken *found[N_SECTIONS];
  g_autofree char *unknown = NULL;
  if (!scan ||
      !ds_token_members(scan, ds_scan_root(scan), sections, N_SECTIONS, found, &unknown, error))
    return NULL;

  DsReader reader = {scan, bytes, known, NULL, error};
  const DsSystem *system = check_size(&reader, found) ? read_heading(&reader, found) : NULL;
  if (!system)
    return NULL;
  g_autoptr(DsSheet) sheet = reader.sheet = ds_sheet_new(system);
  if (known)
    ds_sheet_take_plays(sheet, g_ptr_array_ref(known->plays));
  ds_reader_keep_unknown(&reader, "", g_steal_pointer(&unknown));
  if (!read_story(&reader, found[STORY]) || !ds_read_state(&reader, found[FACTS], found[LISTS]) ||
      !read_records(&reader, found[RECORDS]) || !read_portrait(&reader, found[PORTRAIT]) ||
      !read_journal(&reader, found[JOURNAL]))
    return NULL;
  return known && ds_sheet_equal(known, sheet) ? ds_sheet_ref(known) : g_steal_pointer(&sheet);
}
