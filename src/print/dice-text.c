#include "print/dice-text.h"

#include "rules/facts.h"

static gboolean fill_in_fact(const GMatchInfo *match, GString *result, gpointer state) {
  g_autofree char *whole = g_match_info_fetch(match, 0);
  g_autofree char *sign = g_match_info_fetch(match, 1);
  g_autofree char *name = g_match_info_fetch(match, 2);
  g_autofree char *id = g_ascii_strdown(name, -1);
  gint64 value = 0;
  if (!ds_state_lookup(id, &value, state))
    g_string_append(result, whole);
  else if (*sign)
    g_string_append_printf(result, "%s%" G_GINT64_FORMAT, (value < 0) != (*sign == '-') ? "−" : "+",
                           ABS(value));
  else
    g_string_append_printf(result, "%" G_GINT64_FORMAT, value);
  return FALSE;
}

char *ds_dice_with_values(const char *dice, const DsState *state) {
  g_autoptr(GRegex) fact =
      g_regex_new("(?:([+-])\\s*)?@([\\w.]+(?:-[a-z][a-z.]+)*)", G_REGEX_CASELESS, 0, NULL);
  return g_regex_replace_eval(fact, dice, -1, 0, 0, fill_in_fact, (gpointer)state, NULL);
}
