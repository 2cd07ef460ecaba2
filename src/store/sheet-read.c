/* A sheet from JSON. Everything is checked before anyone sees it. */
#include "store/file.h"
#include "store/json.h"
#include "store/sheet-private.h"
#include "store/token.h"

#define MOST_VALUES (DS_MAX_JSON_VALUES + DS_MAX_JOURNAL_ENTRIES)

enum { FORMAT, VERSION, SYSTEM, STORY, FACTS, LISTS, RECORDS, PORTRAIT, JOURNAL, N_SECTIONS };
static const char *const sections[N_SECTIONS] = {"format", "version", "system",   "story",  "facts",
                                                 "lists",  "records", "portrait", "journal"};

typedef struct {
  const DsDocument *document;
  GBytes *bytes;
  const DsSheet *known;
  DsSheet *sheet;
  GError **error;
} Reader;

static gboolean fail(const Reader *reader, const DsToken *token, const char *cause) {
  return ds_token_fail(reader->document, token, cause, reader->error);
}

/* Takes over `members`. */
static void keep_unknown(const Reader *reader, const char *place, char *members) {
  if (members)
    g_hash_table_insert(reader->sheet->unknown, g_strdup(place), members);
}

static gboolean find_members(const Reader *reader, const DsToken *object, const char *const *keys,
                             gsize n_keys, const DsToken **found, const char *place) {
  char *unknown = NULL;
  const gboolean ok =
      ds_token_members(reader->document, object, keys, n_keys, found, &unknown, reader->error);
  keep_unknown(reader, place, unknown);
  return ok;
}

static gboolean read_story(const Reader *reader, const DsToken *object) {
  const DsField *fields = ds_story_fields();
  const char *keys[DS_N_STORY_FIELDS];
  const DsToken *found[DS_N_STORY_FIELDS];
  for (int i = 0; i < DS_N_STORY_FIELDS; i++)
    keys[i] = fields[i].id;
  if (!find_members(reader, object, keys, DS_N_STORY_FIELDS, found, "story"))
    return FALSE;

  for (int i = 0; i < DS_N_STORY_FIELDS; i++) {
    g_autofree char *text = NULL;
    DsValue value = DS_TEXT_VALUE("");
    if (found[i] &&
        !ds_token_value(reader->document, found[i], &fields[i], &value, &text, reader->error))
      return FALSE;
    ds_sheet_put_story(reader->sheet, i, value.text);
  }
  return TRUE;
}

/* Fills a state or a row. What is left out keeps its default. */
static gboolean read_fields(const Reader *reader, const DsToken *object, const GPtrArray *fields,
                            gpointer base, char **unknown) {
  g_autofree const char **keys = g_new(const char *, fields->len);
  g_autofree const DsToken **found = g_new(const DsToken *, fields->len);
  for (guint i = 0; i < fields->len; i++)
    keys[i] = ((const DsField *)fields->pdata[i])->id;
  if (!ds_token_members(reader->document, object, keys, fields->len, found, unknown, reader->error))
    return FALSE;

  for (guint i = 0; i < fields->len; i++) {
    g_autofree char *text = NULL;
    DsValue value;
    if (!found[i])
      continue;
    if (!ds_token_value(reader->document, found[i], fields->pdata[i], &value, &text, reader->error))
      return FALSE;
    ds_field_store(fields->pdata[i], base, value);
  }
  return TRUE;
}

static gboolean read_facts(const Reader *reader, const DsToken *object) {
  DsState *state = reader->sheet->state;
  g_autoptr(GPtrArray) facts = ds_stored_facts(state->system);
  g_autofree char *place = ds_system_place(state->system, "facts");
  char *unknown = NULL;
  const gboolean ok = read_fields(reader, object, facts, state, &unknown);
  keep_unknown(reader, place, unknown);
  return ok;
}

static gboolean fail_too_long(const Reader *reader, const DsToken *item, int limit) {
  return ds_document_fail(reader->document, item->start, DS_STORE_ERROR_LIMIT, reader->error,
                          _("this list is longer than its limit of %d"), limit);
}

/* Unlike a member, an item of a list may not be null. */
static gboolean expect_object(const Reader *reader, const DsToken *item) {
  return ds_token_kind(item) == DS_TOKEN_OBJECT ||
         fail(reader, item, _("an object in { } should be here"));
}

static gboolean read_row(const Reader *reader, const DsToken *item, const DsList *list,
                         const GPtrArray *cells) {
  DsState *state = reader->sheet->state;
  gpointer row = ds_list_append(list, state);
  if (!row)
    return fail_too_long(reader, item, list->capacity);
  g_autofree char *unknown = NULL;
  if (!expect_object(reader, item) || !read_fields(reader, item, cells, row, &unknown))
    return FALSE;

  const int index = ds_list_length(list, state) - 1;
  g_autofree char *place = unknown ? ds_row_place(list, state, index) : NULL;
  keep_unknown(reader, place, g_steal_pointer(&unknown));
  return TRUE;
}

static gboolean read_list(const Reader *reader, const DsToken *array, const DsList *list) {
  if (!ds_token_expect(reader->document, array, DS_TOKEN_ARRAY, reader->error))
    return FALSE;
  g_autoptr(GPtrArray) cells = ds_stored_cells(list);
  DS_FOR_EACH_TOKEN(item, array) {
    if (!read_row(reader, item, list, cells))
      return FALSE;
  }
  return TRUE;
}

static gboolean read_lists(const Reader *reader, const DsToken *object) {
  const DsSystem *system = reader->sheet->state->system;
  const DsList *const *lists = ds_system_lists(system);
  g_autoptr(GPtrArray) keys = g_ptr_array_new();
  while (lists[keys->len])
    g_ptr_array_add(keys, (gpointer)lists[keys->len]->id);
  g_autofree const DsToken **found = g_new(const DsToken *, keys->len);
  g_autofree char *place = ds_system_place(system, "lists");
  if (!find_members(reader, object, (const char *const *)keys->pdata, keys->len, found, place))
    return FALSE;
  for (guint i = 0; i < keys->len; i++)
    if (found[i] && !read_list(reader, found[i], lists[i]))
      return FALSE;
  return TRUE;
}

static gboolean check_state(const Reader *reader, const DsToken *const *found) {
  g_autofree char *culprit = NULL;
  g_autoptr(GError) cause = NULL;
  if (ds_state_check(reader->sheet->state, &culprit, &cause))
    return TRUE;
  const DsToken *token = NULL;
  for (int section = FACTS; section <= LISTS && culprit && !token; section++)
    ds_token_members(reader->document, found[section], (const char *[]){culprit}, 1, &token, NULL,
                     NULL);
  if (!token)
    token = found[LISTS] ? found[LISTS] : ds_document_root(reader->document);
  return fail(reader, token, cause->message);
}

static gboolean read_record(const Reader *reader, const DsToken *item, DsRecord *record) {
  const DsField *columns = ds_record_table(record->kind)->columns;
  const char *keys[DS_MAX_COLUMNS];
  const DsToken *found[DS_MAX_COLUMNS];
  gsize n_columns = 0;
  for (; columns[n_columns].id; n_columns++)
    keys[n_columns] = columns[n_columns].id;
  if (!expect_object(reader, item) || !ds_token_members(reader->document, item, keys, n_columns,
                                                        found, &record->unknown, reader->error))
    return FALSE;

  for (gsize i = 0; i < n_columns; i++) {
    g_autofree char *text = NULL;
    DsValue value;
    if (!found[i])
      continue;
    if (!ds_token_value(reader->document, found[i], &columns[i], &value, &text, reader->error))
      return FALSE;
    ds_record_store(record, &columns[i], value);
  }
  return TRUE;
}

/* Records that are as they were stay the same objects, so that their widgets can stay too. */
static gboolean read_record_list(const Reader *reader, const DsToken *array, DsRecordKind kind) {
  if (!ds_token_expect(reader->document, array, DS_TOKEN_ARRAY, reader->error))
    return FALSE;
  const GPtrArray *known = reader->known ? reader->known->records[kind] : NULL;
  g_autoptr(GPtrArray) records = ds_records_new(0);
  guint n_same = 0;
  DS_FOR_EACH_TOKEN(item, array) {
    if (records->len == DS_MAX_RECORDS)
      return fail_too_long(reader, item, DS_MAX_RECORDS);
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

static gboolean read_records(const Reader *reader, const DsToken *object) {
  const char *keys[DS_N_RECORD_KINDS];
  const DsToken *found[DS_N_RECORD_KINDS];
  for (DsRecordKind kind = 0; kind < DS_N_RECORD_KINDS; kind++)
    keys[kind] = ds_record_table(kind)->id;
  if (!find_members(reader, object, keys, DS_N_RECORD_KINDS, found, "records"))
    return FALSE;
  for (DsRecordKind kind = 0; kind < DS_N_RECORD_KINDS; kind++)
    if (found[kind] && !read_record_list(reader, found[kind], kind))
      return FALSE;
  return TRUE;
}

static gboolean read_portrait(const Reader *reader, const DsToken *token) {
  if (!ds_token_expect(reader->document, token, DS_TOKEN_TEXT, reader->error))
    return FALSE;
  g_autofree char *uri = ds_token_text(token);
  if (reader->known && g_strcmp0(uri, reader->known->portrait_uri) == 0) {
    ds_sheet_put_portrait_of(reader->sheet, reader->known);
    return TRUE;
  }
  g_autoptr(GError) cause = NULL;
  return ds_sheet_set_portrait_uri(reader->sheet, uri, &cause) ||
         fail(reader, token, cause->message);
}

/* An entry points into the file's text, unless that would keep a whole file for a few entries,
 * or an editor has spread it over lines. */
static DsEntry *add_entry(const Reader *reader, DsEntry *journal, const DsToken *item,
                          gboolean borrow) {
  if (borrow && !memchr(item->start, '\n', item->length))
    return ds_journal_append(journal, reader->bytes, item->start, item->length);
  g_autoptr(GString) json = g_string_sized_new(item->length);
  ds_token_append(json, item);
  g_autoptr(GBytes) holder = g_bytes_new(json->str, json->len);
  return ds_journal_append(journal, holder, g_bytes_get_data(holder, NULL), json->len);
}

static gboolean read_journal(const Reader *reader, const DsToken *array) {
  if (ds_token_kind(array) != DS_TOKEN_ARRAY)
    return ds_token_expect(reader->document, array, DS_TOKEN_ARRAY, reader->error);
  g_autoptr(GPtrArray) known = ds_journal_entries(reader->known ? reader->known->journal : NULL);
  DsEntry **journal = &reader->sheet->journal;
  guint n_shared = 0;
  DS_FOR_EACH_TOKEN(item, array) {
    const guint index = ds_entry_count(*journal);
    if (index == DS_MAX_JOURNAL_ENTRIES)
      return fail_too_long(reader, item, DS_MAX_JOURNAL_ENTRIES);
    if (!expect_object(reader, item))
      return FALSE;
    if (n_shared == index && index < known->len &&
        ds_entry_has_json(known->pdata[index], item->start, item->length)) {
      ds_entry_unref(*journal);
      *journal = ds_entry_ref(known->pdata[n_shared++]);
    } else {
      *journal = add_entry(reader, *journal, item, n_shared == 0);
    }
  }
  return TRUE;
}

static const DsSystem *read_heading(const Reader *reader, const DsToken *const *found) {
  const DsToken *root = ds_document_root(reader->document);
  g_autofree char *format = ds_token_text(found[FORMAT]);
  if (g_ascii_strcasecmp(g_strstrip(format), DS_SHEET_FORMAT_NAME) != 0) {
    fail(reader, root,
         _("this is not a character sheet, which would have \"format\": \"dreadsheet\""));
    return NULL;
  }
  g_autofree char *version = g_strstrip(ds_token_text(found[VERSION]));
  if (g_ascii_strtod(version, NULL) > DS_SHEET_FORMAT) {
    ds_document_fail(
        reader->document, found[VERSION]->start, DS_STORE_ERROR_NEWER, reader->error,
        _("this sheet is in a newer format (version %.20s); update Dreadsheet to open it"),
        version);
    return NULL;
  }
  if (!g_str_equal(version, G_STRINGIFY(DS_SHEET_FORMAT))) {
    fail(reader, found[VERSION] ? found[VERSION] : root,
         _("the format’s version is missing or wrong"));
    return NULL;
  }
  g_autoptr(GError) cause = NULL;
  g_autofree char *id = g_strstrip(ds_token_text(found[SYSTEM]));
  const DsSystem *system = ds_system_find(id, &cause);
  if (!system)
    fail(reader, found[SYSTEM] ? found[SYSTEM] : root, cause->message);
  return system;
}

DsSheet *ds_sheet_parse(GBytes *bytes, const char *name, const DsSheet *known, GError **error) {
  if (known && ds_sheet_matches(known, bytes))
    return ds_sheet_ref(known);
  g_autoptr(DsDocument) document =
      ds_document_scan(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), name, MOST_VALUES,
                       sections[JOURNAL], error);
  const DsToken *found[N_SECTIONS];
  g_autofree char *unknown = NULL;
  if (!document || !ds_token_members(document, ds_document_root(document), sections, N_SECTIONS,
                                     found, &unknown, error))
    return NULL;

  Reader reader = {document, bytes, known, NULL, error};
  const DsSystem *system = read_heading(&reader, found);
  if (!system)
    return NULL;
  g_autoptr(DsSheet) sheet = reader.sheet = ds_sheet_new(system);
  keep_unknown(&reader, "", g_steal_pointer(&unknown));
  if (!read_story(&reader, found[STORY]) || !read_facts(&reader, found[FACTS]) ||
      !read_lists(&reader, found[LISTS]) || !check_state(&reader, found) ||
      !read_records(&reader, found[RECORDS]) || !read_portrait(&reader, found[PORTRAIT]) ||
      !read_journal(&reader, found[JOURNAL]))
    return NULL;
  return known && ds_sheet_equal(known, sheet) ? ds_sheet_ref(known) : g_steal_pointer(&sheet);
}
