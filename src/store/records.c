#include "store/records-private.h"

#include "store/text.h"

#define LONGEST_NOTES 100000

static const DsChoice abilities[] = {
    {"str", N_("Strength")},
    {"dex", N_("Dexterity")},
    {"con", N_("Constitution")},
    {"int", N_("Intelligence")},
    {"wis", N_("Wisdom")},
    {"cha", N_("Charisma")},
    {0},
};
static const DsChoice attack_abilities[] = {
    {"str", N_("Strength")},     {"dex", N_("Dexterity")},
    {"con", N_("Constitution")}, {"int", N_("Intelligence")},
    {"wis", N_("Wisdom")},       {"cha", N_("Charisma")},
    {"none", N_("No ability")},  {0},
};
static const DsChoice refills[] = {
    {"long-rest", N_("Long rest")}, {"short-rest", N_("Short rest")}, {"never", N_("Never")}, {0}};
static const DsChoice origins[] = {
    {"class", N_("Class")},           {"feat", N_("Feat")},   {"species", N_("Species")},
    {"background", N_("Background")}, {"other", N_("Other")}, {0},
};
static const DsChoice trainings[] = {
    {"none", N_("Untrained")},
    {"half", N_("Half proficiency")},
    {"proficient", N_("Proficient")},
    {"expert", N_("Expertise")},
    {0},
};

#define LINE(id, label)                                                                            \
  { id, label, DS_TYPE_TEXT, .max = DS_MAX_NAME_LENGTH }
#define NAME LINE("name", N_("Name"))
#define NOTES                                                                                      \
  { "notes", N_("Notes"), DS_TYPE_TEXT, .max = LONGEST_NOTES, .flags = DS_FIELD_LINES }
#define COUNT(id, label)                                                                           \
  { id, label, DS_TYPE_NUMBER, 0, DS_MAX_NUMBER, 1 }
#define BONUS(label)                                                                               \
  { "bonus", label, DS_TYPE_NUMBER, -DS_MAX_NUMBER, DS_MAX_NUMBER, .flags = DS_FIELD_SIGNED }

static const DsField attack_columns[] = {
    NAME,
    {"ability", N_("Ability"), DS_TYPE_CHOICE, .choices = attack_abilities},
    {"proficient", N_("Proficient"), DS_TYPE_FLAG, .fallback = TRUE},
    BONUS(N_("Extra bonus to hit")),
    {"damage", N_("Damage"), DS_TYPE_DICE, .flags = DS_FIELD_OPTIONAL,
     .hint = N_("Dice, such as 1d8+3. @str adds your Strength modifier.")},
    LINE("damage-type", N_("Damage type")),
    NOTES,
    {0},
};
static const DsField spell_columns[] = {
    NAME,
    {"level", N_("Spell level"), DS_TYPE_NUMBER, 0, 9, .hint = N_("0 for a cantrip")},
    {"prepared", N_("Prepared"), DS_TYPE_FLAG},
    NOTES,
    {0},
};
static const DsField counter_columns[] = {
    NAME,
    COUNT("left", N_("Uses left")),
    COUNT("max", N_("Maximum")),
    {"refill", N_("Refills on"), DS_TYPE_CHOICE, .choices = refills},
    {0},
};
static const DsField item_columns[] = {
    NAME, COUNT("quantity", N_("Quantity")), {"equipped", N_("Equipped"), DS_TYPE_FLAG}, NOTES, {0},
};
static const DsField feature_columns[] = {
    NAME, {"origin", N_("Origin"), DS_TYPE_CHOICE, .choices = origins}, NOTES, {0}};
static const DsField skill_columns[] = {
    NAME,
    {"ability", N_("Ability"), DS_TYPE_CHOICE, .choices = abilities},
    {"training", N_("Training"), DS_TYPE_CHOICE, .choices = trainings},
    BONUS(N_("Bonus")),
    {0},
};
static const DsField stat_columns[] = {NAME, LINE("value", N_("Value")), NOTES, {0}};

static const DsRecordTable tables[DS_N_RECORD_KINDS] = {
    [DS_RECORDS_ATTACKS] = {"attacks", "attack", N_("Attacks"), attack_columns},
    [DS_RECORDS_SPELLS] = {"spells", "spell", N_("Spells"), spell_columns},
    [DS_RECORDS_COUNTERS] = {"counters", "counter", N_("Counters"), counter_columns},
    [DS_RECORDS_ITEMS] = {"items", "item", N_("Inventory"), item_columns},
    [DS_RECORDS_FEATURES] = {"features", "feature", N_("Features"), feature_columns},
    [DS_RECORDS_SKILLS] = {"skills", "skill", N_("Custom Skills"), skill_columns},
    [DS_RECORDS_STATS] = {"stats", "stat", N_("Custom Stats"), stat_columns},
};

const DsRecordTable *ds_record_table(DsRecordKind kind) {
  return &tables[kind];
}

gboolean ds_records_suit(DsRecordKind kind, DsBase base) {
  return base != DS_BASE_D10 || (kind != DS_RECORDS_SPELLS && kind != DS_RECORDS_SKILLS);
}

gboolean ds_record_column_suits(DsRecordKind kind, const DsField *column, DsBase base) {
  if (g_str_equal(column->id, "proficient") || g_str_equal(column->id, "training"))
    return base == DS_BASE_FIFTH;
  if (g_str_equal(column->id, "ability") || g_str_equal(column->id, "bonus"))
    return base != DS_BASE_D10;
  return ds_records_suit(kind, base);
}

const DsField *ds_record_column(DsRecordKind kind, const char *id) {
  for (const DsField *column = tables[kind].columns; column->id; column++)
    if (g_ascii_strcasecmp(column->id, id) == 0)
      return column;
  return NULL;
}

static gsize text_bytes(DsValue value) {
  return value.text ? strlen(value.text) : 0;
}

void ds_record_store(DsRecord *record, const DsField *column, DsValue value) {
  DsValue *cell = &record->cells[column - tables[record->kind].columns];
  record->text_bytes = record->text_bytes - text_bytes(*cell) + text_bytes(value);
  value.text = g_strdup(value.text);
  g_free((char *)cell->text);
  *cell = value;
}

DsRecord *ds_record_new(DsRecordKind kind) {
  DsRecord *record = g_atomic_rc_box_new0(DsRecord);
  record->kind = kind;
  for (const DsField *column = tables[kind].columns; column->id; column++)
    ds_record_store(record, column,
                    column->type == DS_TYPE_TEXT ? DS_TEXT_VALUE("") : ds_field_default(column));
  return record;
}

DsRecord *ds_record_copy(const DsRecord *record) {
  DsRecord *copy = g_atomic_rc_box_new(DsRecord);
  *copy = *record;
  for (int i = 0; i < DS_MAX_COLUMNS; i++)
    copy->cells[i].text = g_strdup(record->cells[i].text);
  copy->unknown = g_strdup(record->unknown);
  return copy;
}

DsRecord *ds_record_ref(const DsRecord *record) {
  return g_atomic_rc_box_acquire((DsRecord *)record);
}

static void clear_record(gpointer data) {
  DsRecord *record = data;
  for (int i = 0; i < DS_MAX_COLUMNS; i++)
    g_free((char *)record->cells[i].text);
  g_free(record->unknown);
}

void ds_record_unref(DsRecord *record) {
  g_atomic_rc_box_release_full(record, clear_record);
}

GPtrArray *ds_records_new(guint room) {
  return g_ptr_array_new_full(room, (GDestroyNotify)ds_record_unref);
}

gboolean ds_record_equal(const DsRecord *a, const DsRecord *b) {
  for (int i = 0; a != b && i < DS_MAX_COLUMNS; i++)
    if (!ds_value_equal(a->cells[i], b->cells[i]))
      return FALSE;
  return g_strcmp0(a->unknown, b->unknown) == 0;
}

DsRecordKind ds_record_kind(const DsRecord *record) {
  return record->kind;
}

DsValue ds_record_get(const DsRecord *record, const char *column) {
  const DsField *field = ds_record_column(record->kind, column);
  return field ? record->cells[field - tables[record->kind].columns] : DS_NO_VALUE;
}

const char *ds_record_text(const DsRecord *record, const char *column) {
  const DsField *field = ds_record_column(record->kind, column);
  const DsValue value = ds_record_get(record, column);
  if (field && field->type == DS_TYPE_CHOICE)
    return field->choices[value.number].id;
  return value.text ? value.text : "";
}

gboolean ds_record_set(DsRecord *record, const char *column, const char *text, GError **error) {
  const DsField *field = ds_record_column(record->kind, column);
  DsValue value;
  if (!field) {
    g_set_error(error, DS_RULES_ERROR, DS_RULES_ERROR_UNKNOWN, _("%s has no column “%s”"),
                _(tables[record->kind].label), column);
    return FALSE;
  }
  if (!ds_text_parse(field, text, &value, error))
    return FALSE;
  ds_record_store(record, field, value);
  return TRUE;
}
