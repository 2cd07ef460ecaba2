#include "rules/phrase.h"

#include "rules/field.h"

static DsPhrase *phrase_new(DsPhraseKind kind, gint64 number, const char *text) {
  DsPhrase *phrase = g_new(DsPhrase, 1);
  *phrase = (DsPhrase){kind, number, g_strdup(text), NULL};
  return phrase;
}

DsPhrase *ds_phrase_new(const char *message, ...) {
  DsPhrase *phrase = ds_term(message);
  va_list parts;
  va_start(parts, message);
  for (DsPhrase *part; (part = va_arg(parts, DsPhrase *));)
    ds_phrase_add(phrase, part);
  va_end(parts);
  return phrase;
}

DsPhrase *ds_term(const char *message) {
  return phrase_new(DS_PHRASE_MESSAGE, 0, message);
}

DsPhrase *ds_text(const char *text) {
  return phrase_new(DS_PHRASE_TEXT, 0, text);
}

DsPhrase *ds_number(gint64 number) {
  return phrase_new(DS_PHRASE_NUMBER, number, NULL);
}

DsPhrase *ds_signed(gint64 number) {
  return phrase_new(DS_PHRASE_SIGNED, number, NULL);
}

DsPhrase *ds_duration(gint64 seconds) {
  return phrase_new(DS_PHRASE_DURATION, seconds, NULL);
}

DsPhrase *ds_phrase_group(DsPhraseKind kind, DsPhrase *first) {
  DsPhrase *phrase = phrase_new(kind, 0, NULL);
  if (first)
    ds_phrase_add(phrase, first);
  return phrase;
}

void ds_phrase_add(DsPhrase *phrase, DsPhrase *part) {
  if (!phrase->parts)
    phrase->parts = ds_phrases_new();
  g_ptr_array_add(phrase->parts, part);
}

guint ds_phrase_n_parts(const DsPhrase *phrase) {
  return phrase->parts ? phrase->parts->len : 0;
}

DsPhrase *ds_phrase_copy(const DsPhrase *phrase) {
  DsPhrase *copy = phrase_new(phrase->kind, phrase->number, phrase->text);
  for (guint i = 0; i < ds_phrase_n_parts(phrase); i++)
    ds_phrase_add(copy, ds_phrase_copy(phrase->parts->pdata[i]));
  return copy;
}

void ds_phrase_free(DsPhrase *phrase) {
  if (!phrase)
    return;
  g_clear_pointer(&phrase->parts, g_ptr_array_unref);
  g_free(phrase->text);
  g_free(phrase);
}

GPtrArray *ds_phrases_new(void) {
  return g_ptr_array_new_with_free_func((GDestroyNotify)ds_phrase_free);
}

DsPhrase *ds_game_time(gint64 seconds) {
  const int minutes = (int)(seconds % DS_DAY / DS_MINUTE);
  g_autofree char *time = g_strdup_printf("%02d:%02d", minutes / 60, minutes % 60);
  return DS_PHRASE("Day {1}, {2}", ds_number(seconds / DS_DAY + 1), ds_text(time));
}

/* A message in a file could name one part many times over, at every depth. */
#define MAX_FORMATTED_BYTES (1 << 20)

static void append_phrase(GString *out, const DsPhrase *phrase, DsStyle style);

static void append_escaped(GString *out, const char *text, gsize length, DsStyle style) {
  if (style == DS_STYLE_MARKUP) {
    g_autofree char *escaped = g_markup_escape_text(text, (gssize)length);
    g_string_append(out, escaped);
    return;
  }
  for (gsize i = 0; i < length; i++) {
    if (style == DS_STYLE_MARKDOWN && strchr("\\`*_~[]<>#|&", text[i]))
      g_string_append_c(out, '\\');
    g_string_append_c(out, text[i]);
  }
}

static void append_message(GString *out, const DsPhrase *phrase, DsStyle style) {
  const char *literal = *phrase->text ? _(phrase->text) : "";
  for (const char *at = literal; (at = strchr(at, '{')); at++) {
    const guint place = (guint)g_ascii_digit_value(at[1]);
    if (place < 1 || place > ds_phrase_n_parts(phrase) || at[2] != '}')
      continue;
    append_escaped(out, literal, (gsize)(at - literal), style);
    append_phrase(out, phrase->parts->pdata[place - 1], style);
    literal = at + strlen("{1}");
  }
  append_escaped(out, literal, strlen(literal), style);
}

static void append_number(GString *out, gint64 number, const char *plus) {
  const guint64 size = number < 0 ? -(guint64)number : (guint64)number;
  g_string_append_printf(out, "%s%" G_GUINT64_FORMAT, number < 0 ? "−" : plus, size);
}

static void append_duration(GString *out, gint64 seconds) {
  const int days = (int)CLAMP(seconds / DS_DAY, 0, G_MAXINT);
  const int hours = (int)(seconds % DS_DAY / DS_HOUR);
  const int minutes = (int)(seconds % DS_HOUR / DS_MINUTE);
  const int rounds = (int)((seconds % DS_MINUTE + DS_ROUND - 1) / DS_ROUND);
  g_autoptr(GPtrArray) units = g_ptr_array_new_with_free_func(g_free);

#define ADD_UNIT(format, count) g_ptr_array_add(units, g_strdup_printf(format, count))
  if (days)
    ADD_UNIT(g_dngettext(GETTEXT_PACKAGE, "%d day", "%d days", days), days);
  if (hours)
    ADD_UNIT(g_dngettext(GETTEXT_PACKAGE, "%d hour", "%d hours", hours), hours);
  if (minutes)
    ADD_UNIT(g_dngettext(GETTEXT_PACKAGE, "%d minute", "%d minutes", minutes), minutes);
  if (rounds || !units->len)
    ADD_UNIT(g_dngettext(GETTEXT_PACKAGE, "%d round", "%d rounds", rounds), rounds);
#undef ADD_UNIT

  for (guint i = 0; i < units->len; i++)
    g_string_append_printf(out, "%s%s", i ? " " : "", (const char *)units->pdata[i]);
}

static void append_parts(GString *out, const DsPhrase *phrase, DsStyle style, const char *before,
                         const char *between, const char *after) {
  g_string_append(out, before);
  for (guint i = 0; i < ds_phrase_n_parts(phrase); i++) {
    g_string_append(out, i ? between : "");
    append_phrase(out, phrase->parts->pdata[i], style);
  }
  g_string_append(out, after);
}

static void append_phrase(GString *out, const DsPhrase *phrase, DsStyle style) {
  const gboolean markup = style == DS_STYLE_MARKUP;
  const char *stress = style == DS_STYLE_MARKDOWN ? "**" : "";
  if (out->len > MAX_FORMATTED_BYTES)
    return;

  switch (phrase->kind) {
  case DS_PHRASE_MESSAGE:
    append_message(out, phrase, style);
    break;
  case DS_PHRASE_TEXT:
    append_escaped(out, phrase->text, strlen(phrase->text), style);
    break;
  case DS_PHRASE_NUMBER:
    append_number(out, phrase->number, "");
    break;
  case DS_PHRASE_SIGNED:
    append_number(out, phrase->number, "+");
    break;
  case DS_PHRASE_DURATION:
    append_duration(out, phrase->number);
    break;
  case DS_PHRASE_LIST:
    append_parts(out, phrase, style, "", ", ", "");
    break;
  case DS_PHRASE_RUN:
    append_parts(out, phrase, style, "", "", "");
    break;
  case DS_PHRASE_STRUCK:
    append_parts(out, phrase, style, markup ? "<s>" : "~~", "", markup ? "</s>" : "~~");
    break;
  case DS_PHRASE_STRONG:
    append_parts(out, phrase, style, markup ? "<b>" : stress, "", markup ? "</b>" : stress);
    break;
  }
}

char *ds_phrase_format(const DsPhrase *phrase, DsStyle style) {
  GString *out = g_string_new(NULL);
  append_phrase(out, phrase, style);
  return g_string_free(out, FALSE);
}

char *ds_phrase_take_text(DsPhrase *phrase) {
  char *text = ds_phrase_format(phrase, DS_STYLE_PLAIN);
  ds_phrase_free(phrase);
  return text;
}
