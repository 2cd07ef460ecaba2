/* The rules' state from a sheet's "facts" and "lists". */
#include "store/sheet-read.h"

/* Fills a state or a row. What is left out keeps its default. */
static gboolean read_fields(const DsReader *reader, const DsToken *object, const GPtrArray *fields,
                            gpointer base, char **unknown) {
  g_autofree const char **keys = g_new(const char *, fields->len);
  g_autofree const DsToken **found = g_new(const DsToken *, fields->len);
  for (guint i = 0; i < fields->len; i++)
    keys[i] = ((const DsField *)fields->pdata[i])->id;
  if (!ds_token_members(reader->scan, object, keys, fields->len, found, unknown, reader->error))
    return FALSE;

  for (guint i = 0; i < fields->len; i++) {
    g_autofree char *text = NULL;
    DsValue value;
    if (!found[i])
      continue;
    if (!ds_token_value(reader->scan, found[i], fields->pdata[i], &value, &text, reader->error))
      return FALSE;
    ds_field_store(fields->pdata[i], base, value);
  }
  return TRUE;
}

static gboolean read_facts(const DsReader *reader, const DsToken *object) {
  DsState *state = reader->sheet->state;
  g_autoptr(GPtrArray) facts = ds_stored_facts(state->system);
  g_autofree char *place = ds_system_place(state->system, "facts");
  char *unknown = NULL;
  const gboolean ok = read_fields(reader, object, facts, state, &unknown);
  ds_reader_keep_unknown(reader, place, unknown);
  return ok;
}

static gboolean read_row(const DsReader *reader, const DsToken *item, const DsList *list,
                         const GPtrArray *cells) {
  DsState *state = reader->sheet->state;
  gpointer row = ds_list_append(list, state);
  if (!row)
    return ds_reader_fail_too_long(reader, item, list->capacity);
  g_autofree char *unknown = NULL;
  if (!ds_reader_expect_object(reader, item) || !read_fields(reader, item, cells, row, &unknown))
    return FALSE;

  const int index = ds_list_length(list, state) - 1;
  g_autofree char *place = unknown ? ds_row_place(list, state, index) : NULL;
  ds_reader_keep_unknown(reader, place, g_steal_pointer(&unknown));
  return TRUE;
}

static gboolean read_list(const DsReader *reader, const DsToken *array, const DsList *list) {
  if (!ds_token_expect(reader->scan, array, DS_TOKEN_ARRAY, reader->error))
    return FALSE;
  g_autoptr(GPtrArray) cells = ds_stored_cells(list);
  DS_FOR_EACH_TOKEN(item, array) {
    if (!read_row(reader, item, list, cells))
      return FALSE;
  }
  return TRUE;
}

static gboolean read_lists(const DsReader *reader, const DsToken *object) {
  const DsSystem *system = reader->sheet->state->system;
  const DsList *const *lists = ds_system_lists(system);
  g_autoptr(GPtrArray) keys = g_ptr_array_new();
  while (lists[keys->len])
    g_ptr_array_add(keys, (gpointer)lists[keys->len]->id);
  g_autofree const DsToken **found = g_new(const DsToken *, keys->len);
  g_autofree char *place = ds_system_place(system, "lists");
  if (!ds_reader_members(reader, object, (const char *const *)keys->pdata, keys->len, found, place))
    return FALSE;
  for (guint i = 0; i < keys->len; i++)
    if (found[i] && !read_list(reader, found[i], lists[i]))
      return FALSE;
  return TRUE;
}

static gboolean check_state(const DsReader *reader, const DsToken *facts, const DsToken *lists) {
  g_autofree char *culprit = NULL;
  g_autoptr(GError) cause = NULL;
  if (ds_state_check(reader->sheet->state, &culprit, &cause))
    return TRUE;
  const DsToken *token = NULL;
  const DsToken *const sections[] = {facts, lists};
  for (gsize i = 0; i < G_N_ELEMENTS(sections) && culprit && !token; i++)
    ds_token_members(reader->scan, sections[i], (const char *[]){culprit}, 1, &token, NULL, NULL);
  if (!token)
    token = lists ? lists : ds_scan_root(reader->scan);
  return ds_reader_fail(reader, token, cause->message);
}

gboolean ds_read_state(const DsReader *reader, const DsToken *facts, const DsToken *lists) {
  return read_facts(reader, facts) && read_lists(reader, lists) &&
         check_state(reader, facts, lists);
}
