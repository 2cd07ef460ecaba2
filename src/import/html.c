#include "import/html.h"

#define MAX_NAME 12 /* of a tag or an entity */
#define SHORTEST_PIECE 1000
#define LONGEST_PIECE 4000

/* GLib's markup parser is for XML: it knows five entities and refuses <br>. */
static const struct {
  gunichar first;
  const char *names; /* of consecutive characters */
} entity_runs[] = {
    {' ', "nbsp excl quot num dollar percnt amp apos"},
    {'<', "lt equals gt"},
    {0xa1, "iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg "
           "plusmn sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 "
           "iquest Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml "
           "Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash "
           "Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring "
           "aelig ccedil egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve "
           "oacute ocirc otilde ouml divide oslash ugrave uacute ucirc uuml yacute thorn yuml"},
    {0x152, "OElig oelig"},
    {0x160, "Scaron scaron"},
    {0x391, "Alpha Beta Gamma Delta Epsilon Zeta Eta Theta Iota Kappa Lambda Mu Nu Xi Omicron Pi "
            "Rho - Sigma Tau Upsilon Phi Chi Psi Omega"},
    {0x3b1, "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi "
            "rho sigmaf sigma tau upsilon phi chi psi omega"},
    {0x2002, "ensp emsp - - - - - thinsp - - zwnj zwj lrm rlm hyphen - - ndash mdash - - - lsquo "
             "rsquo sbquo - ldquo rdquo bdquo - dagger Dagger bull - - - hellip"},
    {0x2032, "prime Prime - - - - - lsaquo rsaquo"},
    {0x2044, "frasl"},
    {0x20ac, "euro"},
    {0x2122, "trade"},
    {0x2190, "larr uarr rarr darr harr"},
    {0x2212, "minus"},
    {0x221e, "infin"},
    {0x2260, "ne equiv - - le ge"},
};

static gpointer list_entities(gpointer unused) {
  GHashTable *entities = g_hash_table_new(g_str_hash, g_str_equal);
  for (gsize run = 0; run < G_N_ELEMENTS(entity_runs); run++) {
    g_auto(GStrv) names = g_strsplit(entity_runs[run].names, " ", -1);
    for (guint i = 0; names[i]; i++)
      g_hash_table_insert(entities, (gpointer)g_intern_string(names[i]),
                          GUINT_TO_POINTER(entity_runs[run].first + i));
  }
  return entities;
}

/* 0 if there is none at `*at`; else moves past it. */
static gunichar read_entity(const char **at) {
  static GOnce entities = G_ONCE_INIT;
  char name[MAX_NAME + 1] = "";
  const char *c = *at + 1;
  for (int n = 0; n < MAX_NAME && (g_ascii_isalnum(*c) || *c == '#'); n++)
    name[n] = *c++;
  if (*c != ';')
    return 0;

  guint64 code = 0;
  gboolean hex = g_ascii_tolower(name[1]) == 'x';
  if (name[0] != '#')
    code = GPOINTER_TO_UINT(g_hash_table_lookup(g_once(&entities, list_entities, NULL), name));
  else if (!g_ascii_string_to_unsigned(name + 1 + hex, hex ? 16 : 10, 1, 0x10ffff, &code, NULL) ||
           !g_unichar_validate(code))
    code = 0xfffd;
  if (code)
    *at = c + 1;
  return code;
}

static void trim_spaces(GString *text) {
  while (text->len && text->str[text->len - 1] == ' ')
    g_string_truncate(text, text->len - 1);
}

/* Ends the text with `count` line breaks, unless it is empty or a bullet awaits its words. */
static void break_lines(GString *text, gsize count) {
  if (text->len >= strlen("• ") && g_str_equal(text->str + text->len - strlen("• "), "• "))
    return;
  trim_spaces(text);
  for (gsize i = 1; i <= count && i <= text->len; i++)
    if (text->str[text->len - i] != '\n')
      g_string_append_c(text, '\n');
}

static gboolean starts_line(const GString *text) {
  return !text->len || text->str[text->len - 1] == '\n';
}

/* Past the `>` of the tag at `c`, which a quoted attribute may also hold. */
static const char *tag_end(const char *c) {
  for (; *c && *c != '>'; c++)
    if (c[0] == '=' && (c[1] == '"' || c[1] == '\'')) {
      c = strchrnul(c + 2, c[1]);
      if (!*c)
        break;
    }
  return *c ? c + 1 : c;
}

static const char *skip_past(const char *c, const char *mark) {
  const char *found = strcasestr(c, mark);
  return found ? tag_end(found) : c + strlen(c);
}

typedef struct {
  GString *text;
  gboolean in_cell; /* of a list or a table, where paragraphs run on */
} Writer;

static const char *read_tag(Writer *writer, const char *c) {
  static const char *const blocks[] = {"p",   "div",   "h1",    "h2",      "h3",         "h4",
                                       "h5",  "h6",    "hr",    "ul",      "ol",         "dl",
                                       "pre", "aside", "table", "section", "blockquote", NULL};
  if (g_str_has_prefix(c, "<!--"))
    return skip_past(c, "-->");
  gboolean closes = c[1] == '/';
  char name[MAX_NAME + 1] = "";
  for (int n = 0; n < MAX_NAME && g_ascii_isalnum(c[1 + closes + n]); n++)
    name[n] = g_ascii_tolower(c[1 + closes + n]);

  GString *text = writer->text;
  if (!closes && (g_str_equal(name, "script") || g_str_equal(name, "style")))
    return skip_past(c, name[1] == 'c' ? "</script" : "</style");
  if (g_str_equal(name, "li")) {
    writer->in_cell = !closes;
    break_lines(text, 1);
    if (!closes && starts_line(text))
      g_string_append(text, "• ");
  } else if (g_str_equal(name, "td") || g_str_equal(name, "th")) {
    writer->in_cell = !closes;
    trim_spaces(text);
    if (!closes && !starts_line(text))
      g_string_append(text, " | ");
  } else if (g_str_equal(name, "br")) {
    break_lines(text, starts_line(text) ? 2 : 1);
  } else if (g_str_equal(name, "tr") || g_str_equal(name, "dt") || g_str_equal(name, "dd")) {
    break_lines(text, 1);
  } else if (g_strv_contains(blocks, name)) {
    if (!writer->in_cell || !g_str_equal(name, "p"))
      break_lines(text, 2);
    else if (closes)
      g_string_append_c(text, ' ');
  }
  return tag_end(c);
}

static char *strip_tags(const char *html) {
  gboolean has_tags = strstr(html, "</") || strcasestr(html, "<br") || strcasestr(html, "<p>");
  Writer writer = {g_string_new(NULL)};
  GString *text = writer.text;
  for (const char *c = html; *c;) {
    if (has_tags && c[0] == '<' && (g_ascii_isalpha(c[1]) || c[1] == '/' || c[1] == '!')) {
      c = read_tag(&writer, c);
      continue;
    }
    gunichar letter = *c == '&' ? read_entity(&c) : 0;
    if (!letter) {
      letter = g_utf8_get_char(c);
      c = g_utf8_next_char(c);
    }
    if (!has_tags || !g_unichar_isspace(letter))
      g_string_append_unichar(text, letter);
    else if (!starts_line(text) && text->str[text->len - 1] != ' ')
      g_string_append_c(text, ' ');
  }
  return g_string_free(text, FALSE);
}

/* Each branch captures the words to keep, if there are any. */
static gpointer compile_links(gpointer unused) {
  return g_regex_new(
      "(?|(?:[@&]\\w{1,20}+\\[[^][]*+\\]|\\[\\[[^][]*+\\]\\])\\{([^{}]*+)\\}" /* labelled */
      "|@(?:UUID|Compendium|Embed|Item|Actor|JournalEntry)\\[[^][]*+\\]()"    /* a bare id */
      "|[@&]\\w{1,20}+\\[([^][|=]+)(?:\\|[^][]*+| \\w++=[^][]*+)?\\]" /* &Reference[prone] */
      "|\\[\\[(?:/\\w++ ?)?+([^][]*+)\\]\\]"                          /* [[/r 1d4]] */
      "|\\[(\\w{1,20}+)\\](?:[^][;]*+;)?+([^][]*+)\\[/\\1\\])",       /* [spell]Light[/spell] */
      G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);
}

static gboolean keep_words(const GMatchInfo *match, GString *text, gpointer unused) {
  g_autofree char *words = g_match_info_fetch(match, g_match_info_get_match_count(match) - 1);
  g_string_append(text, words);
  return FALSE;
}

/* GRegex checks all of its input again after each match, so long text goes a piece at a time. */
static const char *piece_end(const char *start) {
  const char *end = start;
  while (*end && end - start < (*end == '\n' ? SHORTEST_PIECE : LONGEST_PIECE))
    end = g_utf8_next_char(end);
  return end;
}

char *ds_html_to_text(const char *html) {
  static GOnce links = G_ONCE_INIT;
  g_autofree char *text = strip_tags(html);
  GString *plain = g_string_new(NULL);
  for (const char *start = text, *end; *start; start = end) {
    end = piece_end(start);
    g_autofree char *piece = g_strndup(start, end - start);
    g_autofree char *reduced =
        strchr(piece, ']') ? g_regex_replace_eval(g_once(&links, compile_links, NULL), piece, -1, 0,
                                                  G_REGEX_MATCH_DEFAULT, keep_words, NULL, NULL)
                           : NULL;
    g_string_append(plain, reduced ? reduced : piece);
  }
  return g_strstrip(g_string_free(plain, FALSE));
}
