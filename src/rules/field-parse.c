/* Reads values as people type them. */
#include "rules/field.h"

#include "dice/expr.h"

#define MAX_QUOTED_CHARACTERS 60

char *ds_trim(const char *text) {
  const char *end = text + strlen(text);
  while (text < end && g_unichar_isspace(g_utf8_get_char(text)))
    text = g_utf8_next_char(text);
  while (text < end && g_unichar_isspace(g_utf8_get_char(g_utf8_prev_char(end))))
    end = g_utf8_prev_char(end);
  return g_strndup(text, (gsize)(end - text));
}

static gboolean reject(const DsField *field, const char *text, DsPhrase *wanted, GError **error) {
  if (!*text)
    return ds_fail(error, DS_RULES_ERROR_VALUE,
                   DS_PHRASE("{1} cannot be empty: give {2}.", ds_term(field->label), wanted));
  const glong length = g_utf8_strlen(text, -1);
  g_autofree char *start = g_utf8_substring(text, 0, MIN(length, MAX_QUOTED_CHARACTERS));
  return ds_fail(
      error, DS_RULES_ERROR_VALUE,
      DS_PHRASE("{1} cannot be “{2}”: give {3}.", ds_term(field->label), ds_text(start), wanted));
}

DsPhrase *ds_field_list_choices(const DsField *field) {
  DsPhrase *ids = ds_phrase_group(DS_PHRASE_LIST, NULL);
  for (const DsChoice *choice = field->choices; choice->id; choice++)
    ds_phrase_add(ids, ds_text(choice->id));
  return DS_PHRASE("one of {1}", ids);
}

/* By id, with spaces for hyphens if need be, or else by its English label. */
static int find_choice(const DsField *field, const char *text) {
  g_autofree char *id = g_strdelimit(g_strdup(text), " _", '-');
  int by_label = -1;
  for (int i = 0; field->choices && field->choices[i].id; i++) {
    if (g_ascii_strcasecmp(id, field->choices[i].id) == 0)
      return i;
    if (g_ascii_strcasecmp(text, field->choices[i].label) == 0)
      by_label = i;
  }
  return by_label;
}

static gboolean read_number(const DsField *field, const char *text, gint64 *number) {
  if (field->flags & DS_FIELD_RATING &&
      g_strv_contains((const char *const[]){"1/8", "1/4", "1/2", "⅛", "¼", "½", NULL}, text)) {
    *number = 0;
    return TRUE;
  }
  g_autoptr(GString) ascii = g_string_new(text);
  g_string_replace(ascii, "−", "-", 1);
  /* Thousands as the books print them: 6,500. */
  if (strchr(text, ',') &&
      g_regex_match_simple("^[-+]?[1-9][0-9]{0,2}(,[0-9]{3})+$", ascii->str, 0, 0))
    g_string_replace(ascii, ",", "", 0);
  return g_ascii_string_to_signed(ascii->str, 10, field->min, field->max, number, NULL);
}

static gint64 unit_size(const DsField *field, const char *unit) {
  static const struct {
    const char *words[6];
    gint64 size;
  } units[] = {
      {{"r", "round", "rounds"}, DS_ROUND},
      {{"m", "min", "mins", "minute", "minutes"}, DS_MINUTE},
      {{"h", "hr", "hrs", "hour", "hours"}, DS_HOUR},
      {{"d", "day", "days"}, DS_DAY},
  };
  g_autofree char *word = g_strchug(g_ascii_strdown(unit, -1));
  for (gsize i = 0; i < G_N_ELEMENTS(units); i++)
    if (g_strv_contains(units[i].words, word))
      return units[i].size;
  return !*word && field->flags & DS_FIELD_SECONDS ? 1 : 0;
}

static gboolean read_duration(const DsField *field, const char *text, gint64 *seconds) {
  g_autofree char *digits = g_strndup(text, strspn(text, "0123456789"));
  const gint64 size = unit_size(field, text + strlen(digits));
  if (!size)
    return FALSE;
  const gint64 most = field->flags & DS_FIELD_SECONDS ? field->max / size : DS_MAX_NUMBER;
  if (!g_ascii_string_to_signed(digits, 10, 0, most, seconds, NULL))
    return FALSE;
  *seconds *= size;
  return *seconds >= field->min && *seconds <= field->max;
}

static gboolean parse_quantity(const DsField *field, const char *text, DsValue *value,
                               GError **error) {
  const gboolean timed = field->type == DS_TYPE_DURATION;
  const int word = find_choice(field, text);
  gint64 number = -word - 1;
  if (word >= 0 || (timed ? read_duration : read_number)(field, text, &number)) {
    *value = DS_VALUE(number);
    return TRUE;
  }
  DsPhrase *wanted = timed ? DS_PHRASE("a time such as 3r (rounds), 10m, 8h or 10d, up to {1}",
                                       ds_number(DS_MAX_NUMBER))
                           : DS_PHRASE("a whole number from {1} to {2}", ds_number(field->min),
                                       ds_number(field->max));
  if (field->choices)
    wanted = DS_PHRASE("{1}, or {2}", wanted, ds_field_list_choices(field));
  else if (field->flags & DS_FIELD_RATING)
    wanted = DS_PHRASE("{1}, or {2}", wanted, DS_PHRASE("one of {1}", ds_text("1/8, 1/4, 1/2")));
  return reject(field, text, wanted, error);
}

static gboolean parse_flag(const DsField *field, const char *text, DsValue *value, GError **error) {
  g_autofree char *word = g_ascii_strdown(text, -1);
  const gboolean yes = g_strv_contains((const char *const[]){"true", "yes", "on", NULL}, word);
  if (!yes && !g_strv_contains((const char *const[]){"false", "no", "off", NULL}, word))
    return reject(field, text, DS_PHRASE("{1} or {2}", ds_text("true"), ds_text("false")), error);
  *value = DS_VALUE(yes);
  return TRUE;
}

static gboolean parse_choice(const DsField *field, const char *text, DsValue *value,
                             GError **error) {
  const int index = find_choice(field, text);
  if (index < 0)
    return reject(field, text, ds_field_list_choices(field), error);
  *value = DS_VALUE(index);
  return TRUE;
}

static gboolean check_length(const DsField *field, const char *text, gint64 most, GError **error) {
  return g_utf8_strlen(text, -1) <= most ||
         ds_fail(error, DS_RULES_ERROR_VALUE,
                 DS_PHRASE("{1} is too long: the limit is {2} characters.", ds_term(field->label),
                           ds_number(most)));
}

static gboolean parse_name(const DsField *field, const char *text, DsValue *value, GError **error) {
  if (!*text)
    return reject(field, text, DS_PHRASE("a name"), error);
  g_autofree char *spelling = field->spell ? field->spell(text, error) : g_strdup(text);
  if (!spelling || !check_length(field, spelling, DS_MAX_NAME_LENGTH, error))
    return FALSE;
  *value = DS_TEXT_VALUE(ds_name(spelling)->text);
  return TRUE;
}

gboolean ds_any_fact(const char *name, gint64 *value, gconstpointer unused) {
  *value = 101; /* far from any number that a divisor is likely to take from it */
  /* In @str-1d4 and @str-@dex, the hyphen is a minus. */
  return *name && !g_regex_match_simple("-($|[0-9-]|d[0-9]|df?$)", name, 0, 0);
}

static gboolean is_plain_number(const char *text) {
  return g_regex_match_simple("^[-+−]?[0-9,.]*$", text, 0, 0);
}

static gboolean parse_amount(const DsField *field, const char *text, DsValue *value,
                             GError **error) {
  if (!parse_quantity(field, text, value, error))
    return FALSE;
  g_autofree char *digits = g_strdup_printf("%" G_GINT64_FORMAT, value->number);
  *value = DS_TEXT_VALUE(ds_name(digits)->text);
  return TRUE;
}

static gboolean parse_dice(const DsField *field, const char *text, DsValue *value, GError **error) {
  g_autoptr(GError) problem = NULL;
  g_autoptr(DsExpr) expr = ds_expr_parse(text, ds_any_fact, NULL, &problem);
  if (!expr)
    return ds_fail(error, DS_RULES_ERROR_VALUE,
                   DS_PHRASE("{1}: {2}", ds_term(field->label), ds_text(problem->message)));
  *value = DS_TEXT_VALUE(text);
  return TRUE;
}

gboolean ds_field_parse(const DsField *field, const char *text, DsValue *value, GError **error) {
  if (!g_utf8_validate(text, -1, NULL))
    return ds_fail(error, DS_RULES_ERROR_VALUE,
                   DS_PHRASE("{1} is not valid UTF-8 text.", ds_term(field->label)));

  g_autofree char *trimmed = ds_trim(text);
  if (!*trimmed && field->flags & DS_FIELD_OPTIONAL) {
    *value = DS_NO_VALUE;
    return TRUE;
  }
  switch (field->type) {
  case DS_TYPE_NUMBER:
  case DS_TYPE_DURATION:
    return parse_quantity(field, trimmed, value, error);
  case DS_TYPE_FLAG:
    return parse_flag(field, trimmed, value, error);
  case DS_TYPE_CHOICE:
    return parse_choice(field, trimmed, value, error);
  case DS_TYPE_NAME:
    return parse_name(field, trimmed, value, error);
  case DS_TYPE_DICE:
    return field->max && is_plain_number(trimmed) ? parse_amount(field, trimmed, value, error)
                                                  : parse_dice(field, text, value, error);
  case DS_TYPE_TEXT:
    break;
  }
  *value = DS_TEXT_VALUE(text);
  return check_length(field, text, field->max, error);
}
