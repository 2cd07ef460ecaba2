#include "cli/output.h"

#include <stdio.h>
#include <string.h>

#include "store/json.h"

#define MAX_COLUMNS 4
/* A longer cell pushes its own row along, and not every other. */
#define MAX_COLUMN_WIDTH 36

G_GNUC_PRINTF(2, 0) static void put_line(FILE *stream, const char *format, va_list arguments) {
  g_autofree char *raw = g_strdup_vprintf(format, arguments);
  g_autofree char *line = g_utf8_make_valid(raw, -1);
  for (char *at = line; *at; at = g_utf8_next_char(at))
    if (!g_ascii_isprint(*at) && *at != '\n' && g_unichar_iscntrl(g_utf8_get_char(at)))
      memset(at, ' ', g_utf8_next_char(at) - at);
  fprintf(stream, "%s\n", line);
}

void ds_say(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  put_line(stdout, format, arguments);
  va_end(arguments);
}

void ds_warn(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  put_line(stderr, format, arguments);
  va_end(arguments);
}

static void say_phrase(int indent, const DsPhrase *phrase) {
  g_autofree char *text = ds_phrase_format(phrase, DS_STYLE_PLAIN);
  ds_say("%*s%s", indent, "", text);
}

void ds_say_taken(int indent, DsPhrase *phrase) {
  say_phrase(indent, phrase);
  ds_phrase_free(phrase);
}

void ds_say_story(const DsPhrase *title, const GPtrArray *lines) {
  say_phrase(0, title);
  for (guint i = 0; i < lines->len; i++)
    say_phrase(2, lines->pdata[i]);
}

DsColumns *ds_columns_new(void) {
  return g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
}

void ds_columns_add_row(DsColumns *columns, const char *const *texts) {
  GStrv cells = g_new0(char *, MAX_COLUMNS + 1);
  for (int i = 0; i < MAX_COLUMNS && texts[i]; i++)
    cells[i] = g_utf8_make_valid(texts[i], -1);
  g_ptr_array_add(columns, cells);
}

static int width_of(const char *text) {
  int width = 0;
  for (; *text; text = g_utf8_next_char(text)) {
    const gunichar letter = g_utf8_get_char(text);
    width += g_unichar_iszerowidth(letter) ? 0 : 1 + g_unichar_iswide(letter);
  }
  return width;
}

void ds_columns_say(const DsColumns *columns, int indent) {
  int widths[MAX_COLUMNS] = {0};
  for (guint row = 0; row < columns->len; row++) {
    char **cells = columns->pdata[row];
    for (int i = 0; cells[i]; i++)
      if (width_of(cells[i]) <= MAX_COLUMN_WIDTH)
        widths[i] = MAX(widths[i], width_of(cells[i]));
  }
  for (guint row = 0; row < columns->len; row++) {
    char **cells = columns->pdata[row];
    g_autoptr(GString) line = g_string_new(NULL);
    for (int i = 0; cells[i]; i++)
      g_string_append_printf(line, "%s%*s", cells[i], MAX(0, widths[i] - width_of(cells[i])) + 2,
                             "");
    ds_say("%*s%s", indent, "", g_strchomp(line->str));
  }
}

void ds_json_next(GString *json) {
  if (json->len > 0 && !strchr("[{", json->str[json->len - 1]))
    g_string_append(json, ", ");
}

void ds_json_key(GString *json, const char *key) {
  ds_json_next(json);
  ds_json_append_text(json, key);
  g_string_append(json, ": ");
}

/* Fifteen digits, where they are enough, keep 0.45 from reading 0.45000000000000001. */
void ds_json_double(GString *json, double number) {
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  if (g_ascii_strtod(g_ascii_formatd(text, sizeof text, "%.15g", number), NULL) != number)
    g_ascii_dtostr(text, sizeof text, number);
  g_string_append(json, text);
}

void ds_json_exactness(GString *json, gboolean exact, double margin) {
  ds_json_key(json, "exact");
  g_string_append(json, exact ? "true" : "false, \"margin\": ");
  if (!exact)
    ds_json_double(json, margin);
}

static void add_fact(const char *id, const DsField *field, DsValue value, gpointer json) {
  ds_json_key(json, id);
  ds_json_append_value(json, field, value);
}

void ds_json_facts(GString *json, const DsSheet *sheet) {
  ds_sheet_foreach_fact(sheet, add_fact, json);
}

void ds_json_say(const GString *json) {
  puts(json->str);
}
