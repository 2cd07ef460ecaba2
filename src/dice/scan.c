#include "dice/scan.h"

#include <string.h>

#define EXCERPT_LENGTH 16
#define BYTE_ORDER_MARK 0xFEFF

static const struct {
  const char *plain, *pasted;
} pasted_forms[] = {{"-", "−"}, {"-", "–"}, {"*", "×"}, {"/", "÷"}, {">=", "≥"}, {"<=", "≤"}};

const char *ds_scan_spaces(DsScan *scan) {
  while (g_unichar_isspace(g_utf8_get_char(scan->at)) ||
         g_utf8_get_char(scan->at) == BYTE_ORDER_MARK)
    scan->at = g_utf8_next_char(scan->at);
  return scan->at;
}

static gsize length_if_next(const DsScan *scan, const char *word) {
  if (g_ascii_strncasecmp(scan->at, word, strlen(word)) == 0)
    return strlen(word);
  for (gsize i = 0; i < G_N_ELEMENTS(pasted_forms); i++)
    if (g_str_has_prefix(scan->at, pasted_forms[i].pasted) &&
        g_str_equal(word, pasted_forms[i].plain))
      return strlen(pasted_forms[i].pasted);
  return 0;
}

gboolean ds_scan_take(DsScan *scan, const char *word) {
  const gsize length = length_if_next(scan, word);
  scan->at += length;
  return length > 0;
}

gboolean ds_scan_sees(const DsScan *scan, const char *word) {
  return length_if_next(scan, word) > 0;
}

gboolean ds_scan_sees_comparison(const DsScan *scan) {
  return ds_scan_sees(scan, ">") || ds_scan_sees(scan, "<") || ds_scan_sees(scan, "=") ||
         ds_scan_sees(scan, ">=") || ds_scan_sees(scan, "<=");
}

gboolean ds_scan_number(DsScan *scan, gint64 *number) {
  if (!g_ascii_isdigit(*scan->at))
    return FALSE;
  char *end = NULL;
  const guint64 digits = g_ascii_strtoull(scan->at, &end, 10);
  *number = (gint64)MIN(digits, (guint64)DS_MAX_TOTAL + 1);
  scan->at = end;
  return TRUE;
}

char *ds_scan_respell(const DsScan *scan, const char *from, const char *replacement) {
  return g_strdup_printf("%.*s%s%s", (int)(from - scan->text), scan->text, replacement, scan->at);
}

gboolean ds_scan_refuse(const DsScan *scan, const char *place, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *advice = g_strdup_vprintf(format, arguments);
  va_end(arguments);

  const glong n_before = g_utf8_pointer_to_offset(scan->text, place);
  const glong n_after = g_utf8_strlen(place, -1);
  if (n_after == 0) {
    g_autofree char *ending =
        g_utf8_substring(scan->text, MAX(0, n_before - EXCERPT_LENGTH), n_before);
    g_set_error(scan->error, DS_EXPR_ERROR, DS_EXPR_ERROR_REFUSED,
                /* Translators: the end of a dice expression, then a sentence of advice. */
                _("At the end, after “%s”: %s"), ending, advice);
    return FALSE;
  }
  g_autofree char *head = g_utf8_substring(place, 0, MIN(n_after, EXCERPT_LENGTH));
  g_autofree char *excerpt = g_strconcat(head, n_after > EXCERPT_LENGTH ? "…" : "", NULL);
  g_set_error(scan->error, DS_EXPR_ERROR, DS_EXPR_ERROR_REFUSED,
              /* Translators: a part of a dice expression, its place, then a sentence of advice. */
              _("At “%s” (character %ld): %s"), excerpt, n_before + 1, advice);
  return FALSE;
}

gboolean ds_scan_refuse_too_many_dice(const DsScan *scan, const char *place) {
  return ds_scan_refuse(scan, place, _("A roll can have at most 1,000 dice. Use fewer."));
}

gboolean ds_scan_refuse_total_target(const DsScan *scan, const char *place) {
  return ds_scan_refuse(scan, place,
                        _("A comparison counts single dice in the first term, as in 10d10>=8. "
                          "To test a total, leave it out and use a DC."));
}
