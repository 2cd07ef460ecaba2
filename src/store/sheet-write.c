/* A sheet as JSON: a fact, a row, a record or a journal entry to a line. */
#include "store/file.h"
#include "store/json.h"
#include "store/sheet-private.h"

static const char entry_start[] = ",\n    ", journal_end[] = "\n  ]\n}\n";

/* Begins a member or an item, on a line of its own if `depth` is not 0. */
static GString *next(GString *json, int depth, const char *key) {
  const char last = json->str[json->len - 1];
  if (last != '{' && last != '[')
    g_string_append(json, depth ? "," : ", ");
  if (depth)
    g_string_append_len(json, "\n        ", 1 + 2 * depth);
  if (key)
    g_string_append(g_string_append(g_string_append_c(json, '"'), key), "\": ");
  return json;
}

static void close_with(GString *json, int depth, char bracket) {
  const char last = json->str[json->len - 1];
  if (last != '{' && last != '[')
    g_string_append_len(json, "\n        ", 1 + 2 * depth);
  g_string_append_c(json, bracket);
}

static void write_unknown(GString *json, int depth, const char *members) {
  if (members)
    g_string_append(next(json, depth, NULL), members);
}

static void close_section(GString *json, const DsSheet *sheet, const char *place) {
  write_unknown(json, 2, g_hash_table_lookup(sheet->unknown, place));
  close_with(json, 1, '}');
}

static void write_story(GString *json, const DsSheet *sheet) {
  g_string_append_c(next(json, 1, "story"), '{');
  for (int i = 0; i < DS_N_STORY_FIELDS; i++)
    ds_json_append_text(next(json, 2, ds_story_fields()[i].id), sheet->story[i]);
  close_section(json, sheet, "story");
}

static void write_fields(GString *json, int depth, const GPtrArray *fields, gconstpointer base) {
  for (guint i = 0; i < fields->len; i++) {
    const DsField *field = fields->pdata[i];
    ds_json_append_value(next(json, depth, field->id), field, ds_field_load(field, base));
  }
}

static void write_facts(GString *json, const DsSheet *sheet) {
  g_autoptr(GPtrArray) facts = ds_stored_facts(sheet->state->system);
  g_autofree char *place = ds_system_place(sheet->state->system, "facts");
  write_fields(g_string_append_c(next(json, 1, "facts"), '{'), 2, facts, sheet->state);
  close_section(json, sheet, place);
}

static void write_list(GString *json, const DsSheet *sheet, const DsList *list) {
  g_autoptr(GPtrArray) cells = ds_stored_cells(list);
  g_string_append_c(next(json, 2, list->id), '[');
  for (int i = 0; i < ds_list_length(list, sheet->state); i++) {
    write_fields(g_string_append_c(next(json, 3, NULL), '{'), 0, cells,
                 ds_list_row(list, sheet->state, i));
    g_autofree char *place =
        g_hash_table_size(sheet->unknown) ? ds_row_place(list, sheet->state, i) : NULL;
    write_unknown(json, 0, place ? g_hash_table_lookup(sheet->unknown, place) : NULL);
    g_string_append_c(json, '}');
  }
  close_with(json, 2, ']');
}

static void write_lists(GString *json, const DsSheet *sheet) {
  g_autofree char *place = ds_system_place(sheet->state->system, "lists");
  g_string_append_c(next(json, 1, "lists"), '{');
  for (const DsList *const *list = ds_system_lists(sheet->state->system); *list; list++)
    write_list(json, sheet, *list);
  close_section(json, sheet, place);
}

static void write_record(GString *json, const DsRecord *record) {
  const DsField *columns = ds_record_table(record->kind)->columns;
  g_string_append_c(next(json, 3, NULL), '{');
  for (int i = 0; columns[i].id; i++)
    ds_json_append_value(next(json, 0, columns[i].id), &columns[i], record->cells[i]);
  write_unknown(json, 0, record->unknown);
  g_string_append_c(json, '}');
}

static void write_records(GString *json, const DsSheet *sheet) {
  g_string_append_c(next(json, 1, "records"), '{');
  for (DsRecordKind kind = 0; kind < DS_N_RECORD_KINDS; kind++) {
    g_string_append_c(next(json, 2, ds_record_table(kind)->id), '[');
    for (guint i = 0; i < sheet->records[kind]->len; i++)
      write_record(json, sheet->records[kind]->pdata[i]);
    close_with(json, 2, ']');
  }
  close_section(json, sheet, "records");
}

/* All that comes before the portrait and the journal. */
static GString *write_head(const DsSheet *sheet) {
  GString *json = g_string_new("{");
  ds_json_append_text(next(json, 1, "format"), DS_SHEET_FORMAT_NAME);
  g_string_append_printf(next(json, 1, "version"), "%d", DS_SHEET_FORMAT);
  ds_json_append_text(next(json, 1, "system"), sheet->state->system->id);
  write_story(json, sheet);
  write_facts(json, sheet);
  write_lists(json, sheet);
  write_records(json, sheet);
  write_unknown(json, 1, g_hash_table_lookup(sheet->unknown, ""));
  return json;
}

static void open_journal(GString *json, const DsSheet *sheet) {
  if (sheet->portrait_uri)
    g_string_append_c(
        g_string_append(g_string_append_c(next(json, 1, "portrait"), '"'), sheet->portrait_uri),
        '"');
  g_string_append_c(next(json, 1, "journal"), '[');
}

/* How many entries, from the first, lie in memory just as they are written. */
static guint count_laid_out(const GPtrArray *entries) {
  guint count = MIN(entries->len, 1);
  for (; count < entries->len; count++) {
    const DsEntry *previous = entries->pdata[count - 1], *entry = entries->pdata[count];
    const char *end = previous->json + previous->length;
    if (entry->batch != previous->batch || entry->json - end != (gssize)strlen(entry_start) ||
        memcmp(end, entry_start, strlen(entry_start)) != 0)
      break;
  }
  return count;
}

/* Takes over `head`. */
static DsContents with_journal(GString *head, const DsSheet *sheet) {
  open_journal(head, sheet);
  if (!sheet->journal)
    return (DsContents){{g_string_free_to_bytes(g_string_append(head, journal_end))}};

  g_autoptr(GPtrArray) entries = ds_journal_entries(sheet->journal);
  const guint n_laid_out = count_laid_out(entries);
  const DsEntry *first = entries->pdata[0], *last = entries->pdata[n_laid_out - 1];
  GString *rest = g_string_new(NULL);
  for (guint i = n_laid_out; i < entries->len; i++) {
    const DsEntry *entry = entries->pdata[i];
    g_string_append_len(g_string_append(rest, entry_start), entry->json, entry->length);
  }
  return (DsContents){{
      g_string_free_to_bytes(g_string_append(head, entry_start + strlen(","))),
      g_bytes_new_with_free_func(first->json, last->json + last->length - first->json,
                                 (GDestroyNotify)ds_entry_unref, ds_entry_ref(last)),
      g_string_free_to_bytes(g_string_append(rest, journal_end)),
  }};
}

/* The reader itself is the judge. The portrait and entries were checked as they came. */
static gboolean check_head(const GString *head, GError **error) {
  g_autoptr(GString) whole = g_string_append_c(g_string_new_len(head->str, head->len), '}');
  g_autoptr(GBytes) bytes = g_bytes_new_static(whole->str, whole->len);
  g_autoptr(DsSheet) read = ds_sheet_parse(bytes, _("The sheet as it would be saved"), NULL, error);
  return read != NULL;
}

gboolean ds_sheet_write(const DsSheet *sheet, DsContents *contents, GError **error) {
  g_autoptr(GString) head = write_head(sheet);
  if (!check_head(head, error))
    return FALSE;
  *contents = with_journal(g_steal_pointer(&head), sheet);
  const gboolean overfull =
      sheet->journal && (sheet->journal->count > DS_MAX_JOURNAL_ENTRIES ||
                         sheet->journal->journal_bytes > DS_MAX_JOURNAL_BYTES);
  if (!overfull && ds_contents_size(contents) <= DS_MAX_SHEET_BYTES)
    return TRUE;
  g_autofree char *limit = g_format_size(overfull ? DS_MAX_JOURNAL_BYTES : DS_MAX_SHEET_BYTES);
  g_set_error(error, DS_STORE_ERROR, DS_STORE_ERROR_LIMIT,
              _("The sheet would be larger than the limit of %s"), limit);
  return FALSE;
}

GBytes *ds_sheet_serialize(const DsSheet *sheet, GError **error) {
  g_auto(DsContents) contents = {0};
  if (!ds_sheet_write(sheet, &contents, error))
    return NULL;
  GByteArray *whole = g_byte_array_sized_new(ds_contents_size(&contents));
  for (GBytes **piece = contents.pieces; *piece; piece++)
    g_byte_array_append(whole, g_bytes_get_data(*piece, NULL), g_bytes_get_size(*piece));
  return g_byte_array_free_to_bytes(whole);
}

gboolean ds_sheet_matches(const DsSheet *sheet, GBytes *bytes) {
  g_auto(DsContents) contents = with_journal(write_head(sheet), sheet);
  return ds_contents_equal(&contents, bytes);
}

gboolean ds_sheet_equal(const DsSheet *a, const DsSheet *b) {
  const guint count = ds_entry_count(a->journal);
  if (count != ds_entry_count(b->journal) || g_strcmp0(a->portrait_uri, b->portrait_uri) != 0)
    return FALSE;
  g_autoptr(GString) one = write_head(a);
  g_autoptr(GString) other = write_head(b);
  return g_string_equal(one, other) && ds_journal_count_shared(a->journal, b->journal) == count;
}
