#include "store/scan.h"

#include "store/json.h"
#include "store/text.h"

/* A cause may quote the file. */
#define LONGEST_CAUSE 600

typedef struct {
  DsScan *scan;
  const char *end;
  guint max_values;
  const char *shallow;
  int noted_depth;
  GError **error;
  guint open_tokens[DS_MAX_JSON_DEPTH + 1]; /* at each depth, the index of the value being read */
} Scanner;

gboolean ds_scan_fail(const DsScan *scan, const char *at, DsStoreError code, GError **error,
                      const char *format, ...) {
  guint line = 1, column = 1;
  for (const char *c = scan->text; c < at; c++) {
    line += *c == '\n';
    column = *c == '\n' ? 1 : column + ((*c & 0xc0) != 0x80);
  }
  va_list values;
  va_start(values, format);
  g_autofree char *whole = g_strdup_vprintf(format, values);
  va_end(values);
  g_autofree char *cause = ds_text_shorten(whole, LONGEST_CAUSE);
  g_autofree char *name = g_filename_display_name(scan->name);
  g_set_error(error, DS_STORE_ERROR, code, _("%s, line %u, column %u: %s"), name, line, column,
              cause);
  return FALSE;
}

static const char *refuse(const Scanner *scanner, const char *at, const char *cause) {
  if (at == scanner->end)
    cause = _("the file ends too soon");
  else if (*at == '\0' || !g_unichar_validate(g_utf8_get_char_validated(at, scanner->end - at)))
    cause = _("this is not UTF-8 text; save the file as UTF-8");
  ds_scan_fail(scanner->scan, at, DS_STORE_ERROR_DAMAGED, scanner->error, "%s", cause);
  return NULL;
}

static const char *refuse_depth(const Scanner *scanner, const char *at) {
  ds_scan_fail(scanner->scan, at, DS_STORE_ERROR_LIMIT, scanner->error,
               _("brackets are nested deeper than the limit of %d"), DS_MAX_JSON_DEPTH);
  return NULL;
}

static inline char peek(const Scanner *scanner, const char *at) {
  return at < scanner->end ? *at : '\0';
}

static inline const char *skip_space(const Scanner *scanner, const char *at) {
  while (at < scanner->end && *at <= ' ' &&
         (*at == ' ' || *at == '\n' || *at == '\t' || *at == '\r'))
    at++;
  return at;
}

/* Passes printable ASCII other than " and \, eight bytes at a time: most of a long journal. */
static inline const char *skip_plain(const char *at, const char *end) {
  const guint64 ones = G_MAXUINT64 / 0xff;
  for (guint64 word; end - at >= (gssize)sizeof word; at += sizeof word) {
    memcpy(&word, at, sizeof word);
    word = GUINT64_FROM_LE(word);
    const guint64 stops = (word | (word - ones * ' ') | ((word ^ ones * '"') - ones) |
                           ((word ^ ones * '\\') - ones)) &
                          ones * 0x80;
    if (stops)
      return at + __builtin_ctzll(stops) / 8;
  }
  return at;
}

/* Each scan_*() takes the first byte of its piece and gives the one after, or NULL. */
static const char *scan_escape(const Scanner *scanner, const char *at) {
  const char letter = peek(scanner, at + 1);
  if (letter && strchr("\"\\/bfnrt", letter))
    return at + 2;
  int digits = 0;
  while (letter == 'u' && digits < 4 && g_ascii_isxdigit(peek(scanner, at + 2 + digits)))
    digits++;
  return digits == 4 ? at + 6 : refuse(scanner, at, _("write a backslash in text as \\\\"));
}

static const char *scan_rest_of_text(const Scanner *scanner, const char *at) {
  while (at) {
    at = skip_plain(at, scanner->end);
    const guchar byte = peek(scanner, at);
    if (byte == '"')
      return at + 1;
    if (byte == '\\')
      at = scan_escape(scanner, at);
    else if (byte >= 0x80 && g_unichar_validate(g_utf8_get_char_validated(at, scanner->end - at)))
      at = g_utf8_next_char(at);
    else if (byte >= ' ' && byte < 0x80)
      at++;
    else
      return refuse(scanner, at,
                    _("a closing quote is missing, or text has a line break or tab that should be "
                      "written \\n or \\t"));
  }
  return NULL;
}

static inline const char *scan_text(const Scanner *scanner, const char *at) {
  at = skip_plain(at + 1, scanner->end);
  return G_LIKELY(peek(scanner, at) == '"') ? at + 1 : scan_rest_of_text(scanner, at);
}

static inline const char *scan_digits(const Scanner *scanner, const char *at) {
  const char *first = at;
  while (at < scanner->end && *at >= '0' && *at <= '9')
    at++;
  return at > first ? at : refuse(scanner, at, _("a digit should be here"));
}

static const char *scan_number(const Scanner *scanner, const char *at) {
  at += *at == '-';
  at = peek(scanner, at) == '0' ? at + 1 : scan_digits(scanner, at);
  if (at && peek(scanner, at) == '.')
    at = scan_digits(scanner, at + 1);
  if (at && (peek(scanner, at) == 'e' || peek(scanner, at) == 'E')) {
    const char sign = peek(scanner, ++at);
    at = scan_digits(scanner, at + (sign == '+' || sign == '-'));
  }
  return at;
}

static const char *scan_word(const Scanner *scanner, const char *at) {
  static const char *const words[] = {"true", "false", "null"};
  for (gsize i = 0; i < G_N_ELEMENTS(words); i++) {
    const gssize length = strlen(words[i]);
    if (scanner->end - at >= length && memcmp(at, words[i], length) == 0)
      return at + length;
  }
  return refuse(scanner, at,
                _("this is not JSON: text in double quotes, a number, true, false, null, [ or { "
                  "should be here"));
}

/* Passes a member's key and colon. */
static inline const char *scan_key(Scanner *scanner, const char *key, int depth) {
  if (peek(scanner, key) != '"')
    return refuse(scanner, key, _("a key in double quotes should be here"));
  const char *at = scan_text(scanner, key);
  if (!at)
    return NULL;
  if (depth == 1 && scanner->shallow) {
    const gsize length = at - key - 2;
    const gboolean shallow = length == strlen(scanner->shallow) &&
                             g_ascii_strncasecmp(key + 1, scanner->shallow, length) == 0;
    scanner->noted_depth = shallow ? 2 : DS_MAX_JSON_DEPTH;
  }
  at = skip_space(scanner, at);
  return peek(scanner, at) == ':' ? skip_space(scanner, at + 1)
                                  : refuse(scanner, at, _("a colon should follow the key"));
}

static gboolean begin_token(Scanner *scanner, const char *at, const char *key, int depth) {
  GArray *tokens = scanner->scan->tokens;
  if (tokens->len >= scanner->max_values)
    return ds_scan_fail(scanner->scan, at, DS_STORE_ERROR_LIMIT, scanner->error,
                        _("the file holds more values than the limit of %u"), scanner->max_values);
  const DsToken token = {key, at};
  scanner->open_tokens[depth] = tokens->len;
  g_array_append_val(tokens, token);
  return TRUE;
}

static void end_token(const Scanner *scanner, const char *end, int depth) {
  GArray *tokens = scanner->scan->tokens;
  DsToken *token = &g_array_index(tokens, DsToken, scanner->open_tokens[depth]);
  token->length = end - token->start;
  token->n_tokens = tokens->len - scanner->open_tokens[depth];
}

static inline const char *scan_single(const Scanner *scanner, const char *at, char first) {
  if (first == '"')
    return scan_text(scanner, at);
  if (first == '-' || (first >= '0' && first <= '9'))
    return scan_number(scanner, at);
  return scan_word(scanner, at);
}

/* One loop, since a call for each value would take most of the time that a long journal does. */
static const char *scan_value(Scanner *scanner, const char *at) {
  char closers[DS_MAX_JSON_DEPTH + 1] = "";
  for (int depth = 0;;) {
    const char *key = closers[depth] == '}' ? at : NULL;
    if (key && !(at = scan_key(scanner, key, depth)))
      return NULL;
    if (depth <= scanner->noted_depth && !begin_token(scanner, at, key, depth))
      return NULL;

    const char first = peek(scanner, at);
    if (first == '[' || first == '{') {
      if (depth == DS_MAX_JSON_DEPTH)
        return refuse_depth(scanner, at);
      const char closer = first == '[' ? ']' : '}';
      at = skip_space(scanner, at + 1);
      if (peek(scanner, at) != closer) {
        closers[++depth] = closer;
        continue;
      }
      at++;
    } else if (!(at = scan_single(scanner, at, first))) {
      return NULL;
    }

    for (;; depth--, at++) {
      if (depth <= scanner->noted_depth)
        end_token(scanner, at, depth);
      if (depth == 0)
        return at;
      at = skip_space(scanner, at);
      if (peek(scanner, at) != closers[depth])
        break;
    }
    const char *comma = at;
    if (peek(scanner, comma) != ',')
      return refuse(scanner, comma, _("a comma or a closing bracket is missing before this"));
    at = skip_space(scanner, comma + 1);
    if (peek(scanner, at) == closers[depth])
      return refuse(scanner, comma, _("nothing follows this comma; remove it"));
  }
}

DsScan *ds_scan_json(const char *text, gsize length, const char *name, guint max_values,
                     const char *shallow, GError **error) {
  static const char bom[] = "\xef\xbb\xbf";
  const gsize skipped =
      length >= strlen(bom) && memcmp(text, bom, strlen(bom)) == 0 ? strlen(bom) : 0;
  g_autoptr(DsScan) scan = g_new(DsScan, 1);
  *scan = (DsScan){name, length ? text + skipped : "", g_array_new(FALSE, FALSE, sizeof(DsToken))};
  Scanner scanner = {scan, scan->text + length - skipped, max_values, shallow, DS_MAX_JSON_DEPTH,
                     error};

  const char *at = skip_space(&scanner, scan->text);
  if (at == scanner.end) {
    ds_scan_fail(scan, at, DS_STORE_ERROR_DAMAGED, error, _("the file is empty"));
    return NULL;
  }
  at = scan_value(&scanner, at);
  if (at && (at = skip_space(&scanner, at)) < scanner.end)
    at = refuse(&scanner, at, _("more follows the end of the JSON"));
  return at ? g_steal_pointer(&scan) : NULL;
}

void ds_scan_free(DsScan *scan) {
  g_array_unref(scan->tokens);
  g_free(scan);
}

const DsToken *ds_scan_root(const DsScan *scan) {
  return &g_array_index(scan->tokens, DsToken, 0);
}
