#include "app/pages/record-words.h"

#include "rules/assist.h"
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

static GStrv call_new(const char *action, const char *argument, const char *value,
                      const char *label) {
  g_autofree char *word = g_strconcat(argument, "=", value, NULL);
  g_autofree char *title = label ? g_strconcat("label=", label, NULL) : NULL;
  GStrv call = g_strdupv((char *[]){(char *)action, word, title, NULL});
  for (GStrv line = call; *line; line++)
    g_strdelimit(*line, "\n", ' ');
  return call;
}

const char *ds_record_dice(const DsRecord *record, const DsState *state) {
  const char *damage = ds_record_text(record, "damage");
  if (*damage)
    return damage;
  const char *value = ds_record_text(record, "value");
  g_autoptr(DsExpr) dice =
      strpbrk(value, "dD") ? ds_expr_parse(value, ds_state_lookup, state, NULL) : NULL;
  return dice ? value : NULL;
}

GStrv ds_record_dice_call(const DsRecord *record, const DsState *state) {
  const char *dice = ds_record_dice(record, state);
  return dice ? call_new("roll", "dice", dice, ds_record_title(record)) : NULL;
}

GStrv ds_record_call(const DsRecord *record, guint index, const DsState *state) {
  g_autofree char *place = g_strdup_printf("%u", index + 1);
  const int level = (int)ds_record_get(record, "level").number;
  switch (ds_record_kind(record)) {
  case DS_RECORDS_ATTACKS:
    return call_new("attack", "weapon", place, NULL);
  case DS_RECORDS_SKILLS:
    return call_new("check", "skill", place, NULL);
  case DS_RECORDS_SPELLS:
    return level
               ? call_new("cast", "level", ds_slot_for_spell(state, level), ds_record_title(record))
               : NULL;
  case DS_RECORDS_STATS:
    return ds_record_dice_call(record, state);
  default:
    return NULL;
  }
}
