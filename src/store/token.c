#include "store/token.h"

#include <math.h>

#include "store/text.h"

#define REPLACEMENT_CHARACTER 0xfffd
#define LONGEST_KEY_SHOWN 60

DsTokenKind ds_token_kind(const DsToken *token) {
  switch (token ? *token->start : 'n') {
  case '{':
    return DS_TOKEN_OBJECT;
  case '[':
    return DS_TOKEN_ARRAY;
  case '"':
    return DS_TOKEN_TEXT;
  case 't':
  case 'f':
    return DS_TOKEN_FLAG;
  case 'n':
    return DS_TOKEN_NULL;
  default:
    return DS_TOKEN_NUMBER;
  }
}

gboolean ds_token_fail(const DsScan *scan, const DsToken *token, const char *cause,
                       GError **error) {
  if (!token->key)
    return ds_scan_fail(scan, token->start, DS_STORE_ERROR_DAMAGED, error, "%s", cause);
  g_autofree char *key = ds_token_key(token);
  g_autofree char *shown = ds_text_shorten(key, LONGEST_KEY_SHOWN);
  return ds_scan_fail(scan, token->start, DS_STORE_ERROR_DAMAGED, error, "\"%s\": %s", shown,
                      cause);
}

gboolean ds_token_expect(const DsScan *scan, const DsToken *token, DsTokenKind kind,
                         GError **error) {
  static const char *const causes[] = {
      [DS_TOKEN_OBJECT] = N_("an object in { } should be here"),
      [DS_TOKEN_ARRAY] = N_("a list in [ ] should be here"),
      [DS_TOKEN_TEXT] = N_("text in double quotes should be here"),
      [DS_TOKEN_NUMBER] = N_("a number should be here"),
      [DS_TOKEN_FLAG] = N_("true or false should be here"),
  };
  const DsTokenKind actual = ds_token_kind(token);
  return actual == kind || actual == DS_TOKEN_NULL ||
         ds_token_fail(scan, token, _(causes[kind]), error);
}

static gunichar read_hex(const char *digits) {
  gunichar unit = 0;
  for (int i = 0; i < 4; i++)
    unit = unit * 16 + g_ascii_xdigit_value(digits[i]);
  return unit;
}

/* Gives what follows the escape. */
static const char *append_escape(GString *text, const char *at) {
  if (at[1] != 'u') {
    static const char letters[] = "bfnrt", controls[] = "\b\f\n\r\t";
    const char *letter = strchr(letters, at[1]);
    g_string_append_c(text, letter ? controls[letter - letters] : at[1]);
    return at + 2;
  }
  gunichar character = read_hex(at + 2);
  at += 6;
  if ((character & 0xfc00) == 0xd800 && at[0] == '\\' && at[1] == 'u' &&
      (read_hex(at + 2) & 0xfc00) == 0xdc00) {
    character = 0x10000 + ((character & 0x3ff) << 10) + (read_hex(at + 2) & 0x3ff);
    at += 6;
  }
  g_string_append_unichar(text, character && g_unichar_validate(character) ? character
                                                                           : REPLACEMENT_CHARACTER);
  return at;
}

static char *unquote(const char *quote) {
  GString *text = NULL;
  for (const char *at = quote + 1;;) {
    const char *run = at;
    while (*at != '"' && *at != '\\')
      at++;
    if (*at == '"' && !text)
      return g_strndup(run, at - run);
    text = g_string_append_len(text ? text : g_string_new(NULL), run, at - run);
    if (*at == '"')
      return g_string_free(text, FALSE);
    at = append_escape(text, at);
  }
}

char *ds_token_key(const DsToken *member) {
  return unquote(member->key);
}

double ds_token_double(const DsToken *token) {
  if (ds_token_kind(token) != DS_TOKEN_NUMBER)
    return 0;
  g_autofree char *written = g_strndup(token->start, token->length);
  return g_ascii_strtod(written, NULL);
}

gboolean ds_token_integer(const DsToken *token, gint64 *number) {
  if (ds_token_kind(token) != DS_TOKEN_NUMBER)
    return FALSE;
  g_autofree char *written = g_strndup(token->start, token->length);
  if (g_ascii_string_to_signed(written, 10, -G_MAXINT64, G_MAXINT64, number, NULL))
    return TRUE;
  const double real = ds_token_double(token);
  if (fabs(real) > 0x1p53 || real != floor(real))
    return FALSE;
  *number = (gint64)real;
  return TRUE;
}

char *ds_token_text(const DsToken *token) {
  gint64 number;
  if (ds_token_kind(token) == DS_TOKEN_NULL)
    return g_strdup("");
  if (ds_token_kind(token) == DS_TOKEN_TEXT)
    return unquote(token->start);
  if (ds_token_integer(token, &number))
    return g_strdup_printf("%" G_GINT64_FORMAT, number);
  return g_strndup(token->start, token->length);
}

static void append_compact(GString *json, const char *at, const char *end) {
  for (gboolean quoted = FALSE; at < end; at++) {
    if (quoted || !g_ascii_isspace(*at))
      g_string_append_c(json, *at);
    if (*at == '\\')
      g_string_append_c(json, *++at);
    else if (*at == '"')
      quoted = !quoted;
  }
}

void ds_token_append(GString *json, const DsToken *token) {
  append_compact(json, token->start, token->start + token->length);
}

/* Looks from `first` on, since keys mostly come in the order that they were written. */
static gsize find_key(const char *key, const char *const *keys, gsize n_keys, gsize first) {
  for (gsize i = 0; i < n_keys; i++)
    if (g_ascii_strcasecmp(key, keys[(first + i) % n_keys]) == 0)
      return (first + i) % n_keys;
  return n_keys;
}

gboolean ds_token_members(const DsScan *scan, const DsToken *object, const char *const *keys,
                          gsize n_keys, const DsToken **found, char **unknown, GError **error) {
  for (gsize i = 0; i < n_keys; i++)
    found[i] = NULL;
  if (ds_token_kind(object) != DS_TOKEN_OBJECT)
    return ds_token_expect(scan, object, DS_TOKEN_OBJECT, error);

  g_autoptr(GString) rest = NULL;
  gsize index = 0;
  DS_FOR_EACH_TOKEN(member, object) {
    g_autofree char *key = ds_token_key(member);
    index = find_key(g_strstrip(key), keys, n_keys, index);
    if (index == n_keys) {
      rest = rest ? g_string_append(rest, ", ") : g_string_new(NULL);
      append_compact(rest, member->key, member->start + member->length);
    } else if (found[index]) {
      return ds_token_fail(scan, member, _("this key is given twice"), error);
    } else {
      found[index] = member;
    }
  }
  if (rest && unknown)
    *unknown = g_string_free(g_steal_pointer(&rest), FALSE);
  return TRUE;
}

gboolean ds_token_value(const DsScan *scan, const DsToken *token, const DsField *field,
                        DsValue *value, char **text, GError **error) {
  const DsTokenKind kind = ds_token_kind(token);
  if (kind == DS_TOKEN_OBJECT || kind == DS_TOKEN_ARRAY)
    return ds_token_fail(scan, token, _("a single value should be here"), error);

  gint64 seconds;
  if (field->type == DS_TYPE_DURATION && ds_token_integer(token, &seconds) &&
      seconds >= field->min && seconds <= field->max) {
    *value = DS_VALUE(seconds);
    return TRUE;
  }
  g_autoptr(GError) cause = NULL;
  *text = ds_token_text(token);
  return ds_text_parse(field, *text, value, &cause) ||
         ds_token_fail(scan, token, cause->message, error);
}
