/* A field's values: as stored, as JSON, as text and in words. field-parse.c reads them. */
#include "rules/field.h"

G_DEFINE_QUARK(ds_rules_error, ds_rules_error)

gboolean ds_fail(GError **error, DsRulesError code, DsPhrase *phrase) {
  g_autofree char *message = ds_phrase_take_text(phrase);
  g_set_error_literal(error, DS_RULES_ERROR, code, message);
  return FALSE;
}

static gboolean holds_text(const DsField *field) {
  return field->type == DS_TYPE_NAME || field->type == DS_TYPE_DICE || field->type == DS_TYPE_TEXT;
}

/* The choice that a value is, or the word that a number stands for; else NULL. */
static const DsChoice *choice_of(const DsField *field, DsValue value) {
  if (field->type == DS_TYPE_CHOICE)
    return &field->choices[value.number];
  return field->choices && value.number < 0 ? &field->choices[-value.number - 1] : NULL;
}

DsValue ds_field_default(const DsField *field) {
  if (field->flags & DS_FIELD_OPTIONAL)
    return DS_NO_VALUE;
  if (holds_text(field))
    return field->fallback_text ? DS_TEXT_VALUE(field->fallback_text) : DS_NO_VALUE;
  return DS_VALUE(field->fallback);
}

gboolean ds_value_equal(DsValue a, DsValue b) {
  return a.present == b.present && a.number == b.number && g_strcmp0(a.text, b.text) == 0;
}

DsPlain ds_field_plain(const DsField *field, DsValue value) {
  if (!value.present)
    return (DsPlain){DS_PLAIN_NULL};
  if (holds_text(field))
    return (DsPlain){DS_PLAIN_TEXT, .text = value.text};
  if (field->type == DS_TYPE_FLAG)
    return (DsPlain){DS_PLAIN_FLAG, value.number};

  const DsChoice *choice = choice_of(field, value);
  if (choice && !g_ascii_string_to_signed(choice->id, 10, 0, G_MAXINT, &value.number, NULL))
    return (DsPlain){DS_PLAIN_TEXT, .text = choice->id};
  return (DsPlain){DS_PLAIN_NUMBER, value.number};
}

static char *write_duration(gint64 seconds) {
  static const struct {
    gint64 size;
    char letter;
  } units[] = {{DS_DAY, 'd'}, {DS_HOUR, 'h'}, {DS_MINUTE, 'm'}, {DS_ROUND, 'r'}};

  for (gsize i = 0; i < G_N_ELEMENTS(units); i++)
    if (seconds % units[i].size == 0)
      return g_strdup_printf("%" G_GINT64_FORMAT "%c", seconds / units[i].size, units[i].letter);
  return g_strdup_printf("%" G_GINT64_FORMAT, seconds);
}

char *ds_field_write(const DsField *field, DsValue value) {
  const DsPlain plain = ds_field_plain(field, value);
  switch (plain.kind) {
  case DS_PLAIN_NULL:
    return g_strdup("");
  case DS_PLAIN_FLAG:
    return g_strdup(plain.number ? "true" : "false");
  case DS_PLAIN_TEXT:
    return g_strdup(plain.text);
  case DS_PLAIN_NUMBER:
    break;
  }
  if (field->type == DS_TYPE_DURATION)
    return write_duration(plain.number);
  return g_strdup_printf("%" G_GINT64_FORMAT, plain.number);
}

DsPhrase *ds_field_describe(const DsField *field, DsValue value) {
  if (!value.present)
    return field->absent_label ? ds_term(field->absent_label) : DS_PHRASE("None");
  if (holds_text(field))
    return field->describe ? field->describe(value.text) : ds_text(value.text);
  if (field->type == DS_TYPE_FLAG)
    return value.number ? DS_PHRASE("Yes") : DS_PHRASE("No");

  const DsChoice *choice = choice_of(field, value);
  if (choice)
    return ds_term(choice->label);
  if (field->type == DS_TYPE_DURATION)
    return ds_duration(value.number);
  return field->flags & DS_FIELD_SIGNED ? ds_signed(value.number) : ds_number(value.number);
}

static void suggestion_free(gpointer data) {
  DsSuggestion *suggestion = data;
  g_free(suggestion->id);
  ds_phrase_free(suggestion->label);
  g_free(suggestion);
}

GPtrArray *ds_field_suggestions(const DsField *field, const DsState *state) {
  GPtrArray *suggestions = g_ptr_array_new_with_free_func(suggestion_free);
  if (field->suggest)
    field->suggest(state, suggestions);
  return suggestions;
}

void ds_suggest(GPtrArray *suggestions, const char *id, DsPhrase *label,
                const char *subject_label) {
  DsSuggestion *suggestion = g_new(DsSuggestion, 1);
  *suggestion = (DsSuggestion){g_strdup(id), label, subject_label};
  g_ptr_array_add(suggestions, suggestion);
}

DsValue ds_field_load(const DsField *field, gconstpointer base) {
  gconstpointer slot = (const guint8 *)base + field->offset;
  if (holds_text(field)) {
    const DsName *name = *(const DsName *const *)slot;
    return name ? DS_TEXT_VALUE(name->text) : DS_NO_VALUE;
  }
  const gint64 number =
      field->type == DS_TYPE_DURATION ? *(const gint64 *)slot : *(const int *)slot;
  return number == DS_ABSENT ? DS_NO_VALUE : DS_VALUE(number);
}

void ds_field_store(const DsField *field, gpointer base, DsValue value) {
  gpointer slot = (guint8 *)base + field->offset;
  const gint64 number = value.present ? value.number : DS_ABSENT;
  if (holds_text(field))
    *(const DsName **)slot = value.present ? ds_name(value.text) : NULL;
  else if (field->type == DS_TYPE_DURATION)
    *(gint64 *)slot = number;
  else
    *(int *)slot = (int)number;
}
