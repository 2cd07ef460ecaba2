/* A journal entry as JSON. Reading forgives: the file's check has passed, and an entry that makes
 * no sense should cost no more than its own words. */
#include <math.h>

#include "store/journal-private.h"
#include "store/json.h"
#include "store/token.h"

/* Keeps an entry well within DS_MAX_JSON_DEPTH; what is deeper is written as plain text. */
#define DEEPEST_PHRASE 24
/* Of an entry's lines, beyond which the middle ones are left out: a year of days fits. */
#define MOST_LINE_BYTES 200000
#define LAST_LINES_KEPT 20
#define LAST_MOMENT ((gint64)253402300799 * G_USEC_PER_SEC)

/* Phrases of these kinds are objects with one key. */
static const char *const kind_keys[] = {
    [DS_PHRASE_SIGNED] = "signed", [DS_PHRASE_DURATION] = "seconds", [DS_PHRASE_LIST] = "list",
    [DS_PHRASE_RUN] = "run",       [DS_PHRASE_STRUCK] = "struck",    [DS_PHRASE_STRONG] = "strong",
};

static void append_phrase(GString *json, const DsPhrase *phrase, int depth);

static void append_parts(GString *json, const DsPhrase *phrase, int depth, gboolean comma_first) {
  for (guint i = 0; i < ds_phrase_n_parts(phrase); i++)
    append_phrase(g_string_append(json, i || comma_first ? "," : ""), phrase->parts->pdata[i],
                  depth + 1);
}

static void append_phrase(GString *json, const DsPhrase *phrase, int depth) {
  if (depth > DEEPEST_PHRASE) {
    g_autofree char *text = ds_phrase_format(phrase, DS_STYLE_PLAIN);
    ds_json_append_text(json, text);
    return;
  }
  switch (phrase->kind) {
  case DS_PHRASE_MESSAGE:
    ds_json_append_text(g_string_append_c(json, '['), phrase->text);
    append_parts(json, phrase, depth, TRUE);
    g_string_append_c(json, ']');
    break;
  case DS_PHRASE_TEXT:
    ds_json_append_text(json, phrase->text);
    break;
  case DS_PHRASE_NUMBER:
    g_string_append_printf(json, "%" G_GINT64_FORMAT, phrase->number);
    break;
  case DS_PHRASE_SIGNED:
  case DS_PHRASE_DURATION:
    g_string_append_printf(json, "{\"%s\":%" G_GINT64_FORMAT "}", kind_keys[phrase->kind],
                           phrase->number);
    break;
  default:
    g_string_append_printf(json, "{\"%s\":[", kind_keys[phrase->kind]);
    append_parts(json, phrase, depth, FALSE);
    g_string_append(json, "]}");
  }
}

static void append_lines(GString *json, const GPtrArray *lines) {
  for (guint i = 0; lines && i < lines->len; i++) {
    g_string_append(json, i ? "," : "");
    if (json->len > MOST_LINE_BYTES && lines->len - i > LAST_LINES_KEPT + 1) {
      const guint skipped = lines->len - i - LAST_LINES_KEPT;
      g_autoptr(DsPhrase) gap = DS_PHRASE("({1} more lines)", ds_number(skipped));
      append_phrase(json, gap, 0);
      i += skipped - 1;
    } else {
      append_phrase(json, lines->pdata[i], 0);
    }
  }
}

GString *ds_entry_text_json(const DsEntryText *text) {
  const gint64 written = CLAMP(text->written, 0, LAST_MOMENT);
  g_autoptr(GDateTime) second = g_date_time_new_from_unix_utc(written / G_USEC_PER_SEC);
  g_autofree char *date = g_date_time_format(second, "%Y-%m-%dT%H:%M:%S");
  char peril[G_ASCII_DTOSTR_BUF_SIZE];
  GString *json = g_string_new(NULL);
  g_string_printf(json, "{\"at\":\"%s.%06dZ\",\"clock\":%" G_GINT64_FORMAT ",\"system\":", date,
                  (int)(written % G_USEC_PER_SEC), text->clock);
  ds_json_append_text(json, text->system);
  g_string_append_printf(json, ",\"tracker\":%" G_GINT64_FORMAT, text->tracker);
  if (text->tracker_before != text->tracker)
    g_string_append_printf(json, ",\"was\":%" G_GINT64_FORMAT, text->tracker_before);
  g_string_append_printf(
      json, ",\"peril\":%s,\"title\":", g_ascii_formatd(peril, sizeof peril, "%.3g", text->peril));
  append_phrase(json, text->title, 0);
  append_lines(g_string_append(json, ",\"lines\":["), text->lines);
  return g_string_append(json, "]}");
}

/* A number in quotes counts too. */
static double read_real(const DsToken *token) {
  g_autofree char *text = ds_token_text(token);
  const double real = g_ascii_strtod(text, NULL);
  return isfinite(real) ? real : 0;
}

static gint64 read_integer(const DsToken *token) {
  gint64 number;
  if (ds_token_integer(token, &number))
    return number;
  const double real = read_real(token);
  return (gint64)CLAMP(real, -0x1p53, 0x1p53);
}

static DsPhrase *read_phrase(const DsToken *token);

static DsPhrase *add_parts(DsPhrase *phrase, const DsToken *array, const DsToken *skipped) {
  DS_FOR_EACH_TOKEN(part, array) {
    if (part != skipped)
      ds_phrase_add(phrase, read_phrase(part));
  }
  return phrase;
}

static DsPhrase *read_keyed_phrase(const DsToken *object) {
  DS_FOR_EACH_TOKEN(member, object) {
    g_autofree char *key = ds_token_key(member);
    if (g_ascii_strcasecmp(key, kind_keys[DS_PHRASE_SIGNED]) == 0)
      return ds_signed(read_integer(member));
    if (g_ascii_strcasecmp(key, kind_keys[DS_PHRASE_DURATION]) == 0) {
      const gint64 seconds = read_integer(member);
      return ds_duration(MAX(seconds, 0));
    }
    for (DsPhraseKind kind = DS_PHRASE_LIST; kind <= DS_PHRASE_STRONG; kind++)
      if (g_ascii_strcasecmp(key, kind_keys[kind]) == 0)
        return add_parts(ds_phrase_group(kind, NULL), member, NULL);
  }
  return ds_text("");
}

static DsPhrase *read_phrase(const DsToken *token) {
  gint64 number;
  if (!token)
    return ds_text("");
  if (ds_token_integer(token, &number))
    return ds_number(number);
  if (ds_token_kind(token) == DS_TOKEN_OBJECT)
    return read_keyed_phrase(token);
  const gboolean is_message = ds_token_kind(token) == DS_TOKEN_ARRAY && token->n_tokens > 1;
  g_autofree char *text = ds_token_text(is_message ? token + 1 : token);
  /* The translation of "" is the catalogue's header. */
  return is_message && *text ? add_parts(ds_term(text), token, token + 1) : ds_text(text);
}

static gint64 read_time(const DsToken *token) {
  g_autofree char *text = ds_token_text(token);
  g_autoptr(GTimeZone) utc = g_time_zone_new_utc();
  g_autoptr(GDateTime) time = g_date_time_new_from_iso8601(text, utc);
  if (!time)
    return 0;
  const gint64 written =
      g_date_time_to_unix(time) * G_USEC_PER_SEC + g_date_time_get_microsecond(time);
  return CLAMP(written, 0, LAST_MOMENT);
}

gint64 ds_entry_written(const DsEntry *entry) {
  static const char usual_start[] = "{\"at\":\"";
  const gsize length = strlen(usual_start);
  if (entry->length > length && memcmp(entry->json, usual_start, length) == 0)
    return read_time(&(DsToken){.start = entry->json + length - 1});
  g_autoptr(DsEntryText) text = ds_entry_read(entry);
  return text->written;
}

DsEntryText *ds_entry_read(const DsEntry *entry) {
  enum { AT, CLOCK, SYSTEM, TRACKER, WAS, PERIL, TITLE, LINES, N_KEYS };
  static const char *const keys[] = {"at",  "clock", "system", "tracker",
                                     "was", "peril", "title",  "lines"};
  const DsToken *found[N_KEYS] = {0};
  g_autoptr(DsScan) scan =
      ds_scan_json(entry->json, entry->length, "", DS_MAX_JSON_VALUES, NULL, NULL);
  if (scan)
    ds_token_members(scan, ds_scan_root(scan), keys, N_KEYS, found, NULL, NULL);

  const gint64 clock = read_integer(found[CLOCK]), tracker = read_integer(found[TRACKER]);
  const gint64 was = found[WAS] ? read_integer(found[WAS]) : tracker;
  const double peril = read_real(found[PERIL]);
  DsEntryText *text = g_new(DsEntryText, 1);
  *text = (DsEntryText){
      .written = read_time(found[AT]),
      .clock = MAX(clock, 0),
      .system = ds_token_text(found[SYSTEM]),
      .tracker = CLAMP(tracker, G_MININT32, G_MAXINT32),
      .tracker_before = CLAMP(was, G_MININT32, G_MAXINT32),
      .peril = CLAMP(peril, 0, 1),
      .title = read_phrase(found[TITLE]),
      .lines = ds_phrases_new(),
  };
  if (found[LINES])
    DS_FOR_EACH_TOKEN(line, found[LINES]) g_ptr_array_add(text->lines, read_phrase(line));
  return text;
}

void ds_entry_text_free(DsEntryText *text) {
  g_free(text->system);
  ds_phrase_free(text->title);
  g_ptr_array_unref(text->lines);
  g_free(text);
}
