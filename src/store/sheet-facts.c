/* A sheet's facts by name: the story's, the rules' and the cells of records. */
#include "store/sheet-private.h"
#include "store/text.h"

static const DsField portrait_field = {"portrait", N_("Portrait"), DS_TYPE_TEXT,
                                       .max = 2 * DS_MAX_PORTRAIT_BYTES,
                                       .flags = DS_FIELD_OPTIONAL};
static const DsField place_field = {"place", N_("Place"), DS_TYPE_NUMBER, 1, DS_MAX_RECORDS};

/* NOUN.RECORD.COLUMN */
typedef struct {
  DsRecordKind kind;
  char *name;
  const DsField *column; /* NULL for the record as a whole */
  int index;             /* -1 if there is no such record */
} Address;

static void address_clear(Address *address) {
  g_free(address->name);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Address, address_clear)

static gboolean is_word(const char *text, const char *word) {
  return g_ascii_strcasecmp(text, word) == 0;
}

static gboolean find_address(const DsSheet *sheet, const char *id, Address *address) {
  for (DsRecordKind kind = 0; kind < DS_N_RECORD_KINDS; kind++) {
    const char *noun = ds_record_table(kind)->noun;
    const gsize length = strlen(noun);
    if (g_ascii_strncasecmp(id, noun, length) != 0 || id[length] != '.' || !id[length + 1])
      continue;

    const char *name = id + length + 1, *dot = strrchr(name, '.');
    address->kind = kind;
    if (dot && dot > name)
      address->column =
          is_word(dot + 1, place_field.id) ? &place_field : ds_record_column(kind, dot + 1);
    address->name = address->column ? g_strndup(name, dot - name) : g_strdup(name);
    if (is_word(address->name, "last"))
      address->index = (int)sheet->records[kind]->len - 1;
    else if (is_word(address->name, "new"))
      address->index = -1;
    else
      address->index = ds_sheet_find_record(sheet, kind, address->name);
    return TRUE;
  }
  return FALSE;
}

static gboolean refuse_address(const Address *address, const char *id, GError **error) {
  const DsRecordTable *table = ds_record_table(address->kind);
  g_autoptr(GString) columns = g_string_new(NULL);
  for (const DsField *column = table->columns; column->id; column++)
    g_string_append_printf(columns, "%s, ", column->id);
  g_autofree char *shown = g_utf8_make_valid(id, -1);
  g_set_error(
      error, DS_RULES_ERROR, DS_RULES_ERROR_UNKNOWN,
      _("There is no fact “%s”. In “%s”, write %s.NAME.COLUMN or %s.PLACE.COLUMN, where the "
        "columns are: %s"),
      shown, _(table->label), table->noun, table->noun,
      g_string_append(columns, place_field.id)->str);
  return FALSE;
}

static const DsField *get_cell(const DsSheet *sheet, const Address *address, DsValue *value) {
  const DsField *column =
      address->column ? address->column : ds_record_table(address->kind)->columns;
  if (address->index < 0)
    *value = DS_NO_VALUE;
  else if (column == &place_field)
    *value = DS_VALUE(address->index + 1);
  else
    *value = ds_record_get(sheet->records[address->kind]->pdata[address->index], column->id);
  return column;
}

const DsField *ds_sheet_get(const DsSheet *sheet, const char *id, DsValue *value, GError **error) {
  const int story = ds_story_index(id);
  if (story >= 0) {
    *value = DS_TEXT_VALUE(sheet->story[story]);
    return &ds_story_fields()[story];
  }
  if (is_word(id, portrait_field.id)) {
    *value = sheet->portrait_uri ? DS_TEXT_VALUE(sheet->portrait_uri) : DS_NO_VALUE;
    return &portrait_field;
  }

  DsFact fact;
  g_auto(Address) address = {0};
  const gboolean may_be_record = find_address(sheet, id, &address);
  if (ds_fact_find(sheet->state->system, id, &fact, may_be_record ? NULL : error)) {
    *value = ds_fact_get(sheet->state, &fact);
    return fact.field;
  }
  if (may_be_record && (address.column || address.index >= 0))
    return get_cell(sheet, &address, value);
  if (may_be_record)
    refuse_address(&address, id, error);
  return NULL;
}

static gboolean move_record(DsSheet *sheet, const Address *address, const char *text,
                            GError **error) {
  DsField bounded = place_field;
  bounded.max = sheet->records[address->kind]->len;
  DsValue place;
  if (!ds_field_parse(&bounded, text, &place, error))
    return FALSE;
  g_autoptr(GPtrArray) records = ds_records_new(bounded.max);
  for (guint i = 0; i < bounded.max; i++)
    g_ptr_array_add(records, ds_record_ref(sheet->records[address->kind]->pdata[i]));
  gpointer record = g_ptr_array_steal_index(records, address->index);
  g_ptr_array_insert(records, (int)place.number - 1, record);
  ds_sheet_put_records(sheet, address->kind, records);
  return TRUE;
}

static DsRecord *start_record(const DsSheet *sheet, const Address *address, GError **error) {
  g_autoptr(DsRecord) record = ds_record_new(address->kind);
  const guint next = sheet->records[address->kind]->len + 1;
  guint64 place;
  if (is_word(address->name, "new") || is_word(address->name, "last"))
    return g_steal_pointer(&record);
  if (!g_ascii_string_to_unsigned(address->name, 10, 0, G_MAXUINT64, &place, NULL))
    return ds_record_set(record, "name", address->name, error) ? g_steal_pointer(&record) : NULL;
  if (place == next)
    return g_steal_pointer(&record);
  g_set_error(error, DS_RULES_ERROR, DS_RULES_ERROR_VALUE,
              _("%s has nothing at place %s; the next free place is %u"),
              _(ds_record_table(address->kind)->label), address->name, next);
  return NULL;
}

static gboolean set_cell(DsSheet *sheet, const Address *address, const char *id, const char *text,
                         GError **error) {
  const DsRecordKind kind = address->kind;
  const gboolean exists = address->index >= 0;
  if (exists && !address->column && !*text)
    return ds_sheet_splice_records(sheet, kind, address->index, 1, NULL, error);
  if (exists && address->column == &place_field)
    return move_record(sheet, address, text, error);
  const gboolean names_new = !address->column && is_word(address->name, "new");
  if (!names_new && (!address->column || address->column == &place_field))
    return refuse_address(address, id, error);

  const GPtrArray *records = sheet->records[kind];
  g_autoptr(DsRecord) record =
      exists ? ds_record_copy(records->pdata[address->index]) : start_record(sheet, address, error);
  if (!record || !ds_record_set(record, names_new ? "name" : address->column->id, text, error))
    return FALSE;
  if (exists && ds_record_equal(record, records->pdata[address->index]))
    return TRUE;
  return ds_sheet_splice_records(sheet, kind, exists ? (guint)address->index : records->len, exists,
                                 record, error);
}

gboolean ds_sheet_set(DsSheet *sheet, const char *id, const char *text, GError **error) {
  const int story = ds_story_index(id);
  if (story >= 0) {
    DsValue value;
    if (!ds_text_parse(&ds_story_fields()[story], text, &value, error))
      return FALSE;
    ds_sheet_put_story(sheet, story, value.text);
    return TRUE;
  }
  if (is_word(id, portrait_field.id))
    return ds_sheet_set_portrait_uri(sheet, text, error);

  DsFact fact;
  g_auto(Address) address = {0};
  if (find_address(sheet, id, &address) && !ds_fact_find(sheet->state->system, id, &fact, NULL))
    return set_cell(sheet, &address, id, text, error);
  return ds_fact_set(sheet->state, id, text, error);
}

/* What play changes, as against what describes the character, or is typed a letter at a time. */
static gboolean is_tracked(const DsSystem *system, const DsFact *fact) {
  static const char *const common[] = {"dead", "hp", "temp-hp", "exhaustion", NULL};
  const DsField *field = fact->field;
  if (field->type == DS_TYPE_NAME && !field->describe && !field->suggest && !field->spell)
    return FALSE;
  return fact->list || field->flags & DS_FIELD_HOUSE_RULE || g_strv_contains(common, field->id) ||
         ds_system_owns(system, field);
}

static gboolean set_and_note(DsSheet *sheet, const char *id, const char *text, GPtrArray *lines,
                             GError **error) {
  const DsSystem *system = sheet->state->system;
  DsFact fact;
  if (!ds_fact_find(system, id, &fact, NULL) || !is_tracked(system, &fact))
    return ds_sheet_set(sheet, id, text, error);

  const DsValue before = ds_fact_get(sheet->state, &fact);
  if (!ds_sheet_set(sheet, id, text, error))
    return FALSE;
  /* Once a row is removed, its place is the next one's. */
  const DsValue after = *text ? ds_fact_get(sheet->state, &fact) : DS_NO_VALUE;
  if (!ds_value_equal(before, after))
    g_ptr_array_add(lines, DS_PHRASE("{1}: {2} → {3}", ds_fact_label(&fact),
                                     ds_field_describe(fact.field, before),
                                     ds_field_describe(fact.field, after)));
  return TRUE;
}

gboolean ds_sheet_edit(DsSheet *sheet, const char *const *words, GError **error) {
  const gint64 tracker = ds_sheet_tracker(sheet);
  g_autoptr(GPtrArray) lines = ds_phrases_new();
  for (; words && *words; words++) {
    const char *equals = strchr(*words, '=');
    if (!equals) {
      g_autofree char *shown = g_utf8_make_valid(*words, -1);
      g_set_error(error, DS_RULES_ERROR, DS_RULES_ERROR_VALUE, _("“%s” should be FACT=VALUE"),
                  shown);
      return FALSE;
    }
    g_autofree char *id = g_strstrip(g_strndup(*words, equals - *words));
    if (!set_and_note(sheet, id, equals + 1, lines, error))
      return FALSE;
  }
  if (lines->len) {
    g_autoptr(DsPhrase) title = ds_term(DS_SET_BY_HAND);
    ds_sheet_add_event(sheet, tracker, title, lines);
  }
  return TRUE;
}

static void foreach_cell(const DsSheet *sheet, DsRecordKind kind, DsFactFunc func, gpointer data) {
  const DsRecordTable *table = ds_record_table(kind);
  for (guint i = 0; i < sheet->records[kind]->len; i++) {
    const DsRecord *record = sheet->records[kind]->pdata[i];
    for (const DsField *column = table->columns; column->id; column++) {
      const DsValue value = record->cells[column - table->columns];
      if (!value.present || !ds_record_column_suits(kind, column, sheet->state->system->base))
        continue;
      g_autofree char *id = g_strdup_printf("%s.%u.%s", table->noun, i + 1, column->id);
      func(id, column, value, data);
    }
  }
}

void ds_sheet_foreach_fact(const DsSheet *sheet, DsFactFunc func, gpointer data) {
  const DsField *story = ds_story_fields();
  for (int i = 0; i < DS_N_STORY_FIELDS; i++)
    func(story[i].id, &story[i], DS_TEXT_VALUE(sheet->story[i]), data);
  ds_facts_foreach(sheet->state, func, data);
  for (DsRecordKind kind = 0; kind < DS_N_RECORD_KINDS; kind++)
    foreach_cell(sheet, kind, func, data);
}
