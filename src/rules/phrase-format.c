/* Phrases as text, in the reader's language. */
#include "rules/field.h"

/* A message in a file could name one part many times over, at every depth. */
#define MAX_FORMATTED_BYTES (1 << 20)

#define LEFT_TO_RIGHT_MARK 0x200E
#define FIRST_STRONG_ISOLATE 0x2068
#define POP_ISOLATE 0x2069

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

static gboolean has_right_to_left(const char *text) {
  return !g_str_is_ascii(text) &&
         g_regex_match_simple("[\\p{Arabic}\\p{Hebrew}\\p{Syriac}\\p{Thaana}\\p{Nko}]", text, 0, 0);
}

/* A right-to-left name would turn a left-to-right sentence around, or draw in the numbers beside
 * it, so it is isolated after a mark of the sentence's own direction. */
static void append_text(GString *out, const char *text, DsStyle style) {
  const gboolean isolated =
      style == DS_STYLE_MARKUP && has_right_to_left(text) && !has_right_to_left(_("Yes"));
  if (isolated) {
    g_string_append_unichar(out, LEFT_TO_RIGHT_MARK);
    g_string_append_unichar(out, FIRST_STRONG_ISOLATE);
  }
  append_escaped(out, text, strlen(text), style);
  if (isolated)
    g_string_append_unichar(out, POP_ISOLATE);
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
    append_text(out, phrase->text, style);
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
  if (phrase->kind == DS_PHRASE_TEXT)
    append_escaped(out, phrase->text, strlen(phrase->text), style);
  else
    append_phrase(out, phrase, style);
  return g_string_free(out, FALSE);
}

char *ds_phrase_take_text(DsPhrase *phrase) {
  char *text = ds_phrase_format(phrase, DS_STYLE_PLAIN);
  ds_phrase_free(phrase);
  return text;
}
