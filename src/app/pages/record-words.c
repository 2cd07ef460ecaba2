#include "app/pages/record-words.h"

#include "rules/view.h"

#define LONGEST_SUMMARY 240 /* characters */

static const DsRecordWords words[DS_N_RECORD_KINDS] = {
    [DS_RECORDS_ATTACKS] = {N_("Add an attack"), N_("Attack")},
    [DS_RECORDS_SPELLS] = {N_("Add a spell"), N_("Spell"),
                           N_("No spells yet. Type a name above and press Enter.")},
    [DS_RECORDS_COUNTERS] = {N_("Add something with limited uses"), N_("Counter")},
    [DS_RECORDS_ITEMS] = {N_("Add an item"), N_("Item"),
                          N_("Nothing carried yet. Type a name above and press Enter.")},
    [DS_RECORDS_FEATURES] = {N_("Add a feature or feat"), N_("Feature")},
    [DS_RECORDS_SKILLS] = {N_("Add a skill or tool"), N_("Skill")},
    [DS_RECORDS_STATS] = {N_("Add any other stat"), N_("Stat")},
};

const DsRecordWords *ds_record_words_for(DsRecordKind kind) {
  return &words[kind];
}

char *ds_record_fact(DsRecordKind kind, guint index, const char *column) {
  return g_strdup_printf("%s.%u.%s", ds_record_table(kind)->noun, index + 1, column);
}

const char *ds_record_title(const DsRecord *record) {
  const char *name = ds_record_text(record, "name");
  return *name ? name : _("Unnamed");
}

static DsPhrase *describe_cell(const DsRecord *record, const char *id) {
  const DsField *column = ds_record_table(ds_record_kind(record))->columns;
  while (!g_str_equal(column->id, id))
    column++;
  return ds_field_describe(column, ds_record_get(record, id));
}

static DsPhrase *describe_refill(const char *refill) {
  if (g_str_equal(refill, "never"))
    return NULL;
  return g_str_equal(refill, "short-rest") ? DS_PHRASE("Refills on a short rest")
                                           : DS_PHRASE("Refills on a long rest");
}

DsPhrase *ds_record_sort(const DsRecord *record) {
  const gint64 level = ds_record_get(record, "level").number;
  const char *type = ds_record_text(record, "damage-type");
  switch (ds_record_kind(record)) {
  case DS_RECORDS_ATTACKS:
    return *type ? ds_text(type) : NULL;
  case DS_RECORDS_SPELLS:
    return level ? DS_PHRASE("Level {1}", ds_number(level)) : DS_PHRASE("Cantrip");
  case DS_RECORDS_COUNTERS:
    return describe_refill(ds_record_text(record, "refill"));
  case DS_RECORDS_FEATURES:
    return describe_cell(record, "origin");
  case DS_RECORDS_SKILLS:
    return describe_cell(record, "ability");
  default:
    return NULL;
  }
}

char *ds_record_summary(const DsRecord *record) {
  const char *notes = ds_record_text(record, "notes");
  const char *end = notes;
  for (int i = 0; *end && i < LONGEST_SUMMARY; i++)
    end = g_utf8_next_char(end);
  g_autofree char *start = g_strstrip(g_strdelimit(g_strndup(notes, end - notes), "\r\n\t", ' '));
  DsPhrase *sort = ds_record_sort(record);
  DsPhrase *text = *start ? ds_text(start) : NULL;
  if (text && *end)
    text = DS_PHRASE("{1}…", text);
  if (!sort && !text)
    return NULL;
  return ds_phrase_take_text(sort && text ? DS_PHRASE("{1} · {2}", sort, text)
                             : sort       ? sort
                                          : text);
}

DsPhrase *ds_record_lost(const DsRecord *record, const DsState *state) {
  const char *origin = ds_record_text(record, "origin");
  if (ds_record_kind(record) == DS_RECORDS_SPELLS)
    return ds_view_spell_level_lost(state, (int)ds_record_get(record, "level").number);
  return g_str_equal(origin, "class") || g_str_equal(origin, "feat") ? ds_view_features_lost(state)
                                                                     : NULL;
}
