#include "print/subject.h"

DsSubject ds_subject(const DsSheet *sheet, gboolean blank) {
  return (DsSubject){sheet, ds_sheet_state(sheet), blank};
}

static const DsField *look_up(const DsSubject *subject, const char *id, DsValue *value) {
  const DsField *field = ds_sheet_get(subject->sheet, id, value, NULL);
  if (!field || subject->blank || (value->text && !*value->text))
    *value = DS_NO_VALUE;
  return field;
}

const DsField *ds_subject_field(const DsSubject *subject, const char *id) {
  DsValue value = DS_NO_VALUE;
  return look_up(subject, id, &value);
}

DsPhrase *ds_subject_label(const DsSubject *subject, const char *id) {
  const DsField *field = ds_subject_field(subject, id);
  return field ? ds_term(field->label) : NULL;
}

DsPhrase *ds_subject_words(const DsSubject *subject, const char *id) {
  DsValue value = DS_NO_VALUE;
  const DsField *field = look_up(subject, id, &value);
  return value.present ? ds_field_describe(field, value) : NULL;
}

DsPhrase *ds_subject_signed(const DsSubject *subject, const char *id) {
  DsValue value = DS_NO_VALUE;
  look_up(subject, id, &value);
  return value.present ? ds_signed(value.number) : NULL;
}

int ds_subject_number(const DsSubject *subject, const char *id) {
  DsValue value = DS_NO_VALUE;
  look_up(subject, id, &value);
  return value.present ? (int)value.number : 0;
}

const GPtrArray *ds_subject_records(const DsSubject *subject, DsRecordKind kind) {
  static const GPtrArray none = {0};
  const gboolean suits = ds_records_suit(kind, subject->state->system->base);
  return subject->blank || !suits ? &none : ds_sheet_records(subject->sheet, kind);
}

DsPhrase *ds_record_words(const DsRecord *record, const char *column) {
  const DsValue value = ds_record_get(record, column);
  if (!value.present || (value.text && !*value.text))
    return NULL;
  return ds_field_describe(ds_record_column(ds_record_kind(record), column), value);
}

DsBonus ds_subject_bonus(const DsSubject *subject, const char *action, const char *argument,
                         const char *value) {
  if (subject->blank)
    return (DsBonus){0};
  g_autofree char *word = argument ? g_strconcat(argument, "=", value, NULL) : NULL;
  const char *const words[] = {word, NULL};
  g_autoptr(DsCall) call = ds_sheet_call(subject->sheet, action, words, NULL);
  if (!call)
    return (DsBonus){0};
  /* The dead are refused every roll, but their sheet still has its numbers. */
  g_autoptr(DsState) living = ds_state_dup(subject->state);
  living->dead = FALSE;
  g_autoptr(DsPreview) preview = ds_call_preview(call, living);
  return (DsBonus){preview->modifier, preview->keep};
}

DsPhrase *ds_subject_summary(const DsSubject *subject) {
  DsPhrase *level = ds_subject_words(subject, "level");
  DsPhrase *summary = level ? DS_PHRASE(C_("of a character", "Level {1}"), level) : NULL;
  summary = ds_words_dotted(summary, ds_subject_words(subject, "species"));
  return ds_words_dotted(summary, ds_subject_words(subject, "class"));
}
