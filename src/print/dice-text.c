#include "print/dice-text.h"

#include "rules/facts.h"

/* A hyphen may be part of a name or a minus, so `name` is cut back to the longest that is known. */
static gboolean look_up(char *name, gint64 *value, const DsState *state) {
  while (!ds_state_lookup(name, value, state)) {
    char *hyphen = strrchr(name, '-');
    if (!hyphen)
      return FALSE;
    *hyphen = '\0';
  }
  return TRUE;
}

static gboolean fill_in_fact(const GMatchInfo *match, GString *result, gpointer state) {
  g_autofree char *sign = g_match_info_fetch(match, 1);
  g_autofree char *space = g_match_info_fetch(match, 2);
  g_autofree char *typed = g_match_info_fetch(match, 3);
  g_autofree char *name = g_ascii_strdown(typed, -1);
  gint64 value = 0;
  if (!look_up(name, &value, state)) {
    g_string_append_printf(result, "%s%s@%s", sign, space, typed);
    return FALSE;
  }
  const gboolean negative = (value < 0) != (*sign == '-');
  g_string_append(result, negative ? "−" : *sign ? "+" : "");
  g_string_append_printf(result, "%s%" G_GINT64_FORMAT "%s", space, ABS(value),
                         typed + strlen(name));
  return FALSE;
}

char *ds_dice_with_values(const char *dice, const DsState *state) {
  g_autoptr(GRegex) fact = g_regex_new("(?:([+-])(\\s*))?@([\\w.]+(?:-[\\w.]+)*)", 0, 0, NULL);
  return g_regex_replace_eval(fact, dice, -1, 0, 0, fill_in_fact, (gpointer)state, NULL);
}
