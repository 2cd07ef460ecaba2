/* The `roll` command. */
#include "cli/chart.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "rules/dice-words.h"
#include "store/file.h"
#include "store/json.h"

static void add_total(GString *json, const char *key, gint64 total, gboolean endless) {
  ds_json_key(json, key);
  if (endless)
    g_string_append(json, "null");
  else
    g_string_append_printf(json, "%" G_GINT64_FORMAT, total);
}

static void say_spread_json(const DsSpread *spread) {
  g_autoptr(GString) json = g_string_new("{");
  ds_json_exactness(json, spread->exact, spread->margin);
  ds_json_key(json, "mean");
  ds_json_double(json, spread->mean);
  add_total(json, "lowest", spread->lowest, spread->no_lowest);
  add_total(json, "highest", spread->highest, spread->no_highest);
  g_string_append(json, ", \"outcomes\": [");
  for (gsize i = 0; i < spread->n_chances; i++) {
    ds_json_next(json);
    g_string_append_printf(
        json, "{\"value\": %" G_GINT64_FORMAT ", \"chance\": ", spread->chances[i].value);
    ds_json_double(json, spread->chances[i].chance);
    g_string_append_c(json, '}');
  }
  ds_json_say(g_string_append(json, "]}"));
}

static void say_spread(const DsExpr *expr, const DsSystem *system, const DsSpread *spread) {
  g_autofree char *lowest =
      ds_phrase_take_text(spread->no_lowest ? ds_text("−∞") : ds_number(spread->lowest));
  g_autofree char *highest =
      ds_phrase_take_text(spread->no_highest ? ds_text("∞") : ds_number(spread->highest));
  g_autofree char *title = ds_phrase_take_text(ds_expr_describe(expr, system));
  ds_say(_("%s: from %s to %s, mean %.2f"), title, lowest, highest, spread->mean);
  ds_chart_numbers(spread->chances, spread->n_chances, TRUE);
  if (!spread->exact)
    ds_say_margin(spread->margin);
}

static gboolean say_roll(const DsExpr *expr, const DsSystem *system, DsDice *dice, gboolean as_json,
                         GError **error) {
  g_autoptr(DsRoll) roll = ds_expr_roll(expr, dice);
  if (roll->wanted) {
    g_autoptr(DsPhrase) term = ds_text(roll->wanted);
    return ds_fail(error, DS_RULES_ERROR_DICE, ds_dice_problem(dice, term));
  }
  if (!ds_check_dice_used(ds_dice_unused(dice), error))
    return FALSE;

  g_autofree char *text = ds_phrase_take_text(
      DS_PHRASE("{1} = {2}", ds_roll_describe(roll, system), ds_number(roll->total)));
  if (!as_json) {
    ds_say("%s", text);
    return TRUE;
  }
  g_autoptr(GString) json = g_string_new("{");
  add_total(json, "total", roll->total, FALSE);
  ds_json_key(json, "text");
  ds_json_append_text(json, text);
  ds_json_say(g_string_append_c(json, '}'));
  return TRUE;
}

gboolean ds_run_roll(const DsRequest *request, GError **error) {
  const gboolean as_json = request->options[DS_OPTION_JSON] != NULL;
  const gboolean as_odds = request->options[DS_OPTION_ODDS] != NULL;
  if (as_odds && request->options[DS_OPTION_DICE])
    return ds_usage_error(error, _("--odds rolls nothing, so it takes no --dice."));
  g_autoptr(DsDice) dice = ds_request_dice(request, error);
  if (!dice)
    return FALSE;

  const char *path = request->options[DS_OPTION_SHEET];
  g_autoptr(DsSheet) sheet = path ? ds_sheet_load(path, NULL, error) : NULL;
  if (path && !sheet)
    return FALSE;
  g_autofree char *text = g_strjoinv(" ", (char **)request->args);
  g_autoptr(DsExpr) expr = sheet
                               ? ds_expr_parse(text, ds_state_lookup, ds_sheet_state(sheet), error)
                               : ds_expr_parse(text, NULL, NULL, error);
  if (!expr)
    return FALSE;
  const DsSystem *system = sheet ? ds_sheet_state(sheet)->system : NULL;
  if (!as_odds)
    return say_roll(expr, system, dice, as_json, error);

  g_autoptr(DsSpread) spread = ds_expr_spread(expr, NULL);
  if (as_json)
    say_spread_json(spread);
  else
    say_spread(expr, system, spread);
  return TRUE;
}
