/* The `odds` and `forecast` commands. */
#include "cli/chart.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/party.h"
#include "cli/progress.h"
#include "store/adventure.h"
#include "store/file.h"
#include "store/json.h"

/* So that asking twice gives one answer. */
#define DEFAULT_SEED 1

/* One character's odds. */
typedef struct {
  const DsSheet *sheet;
  DsOdds *odds;
  /* A fact that no action changes, or that this member of a mixed party lacks, has one outcome.
   * The odds then follow the tracker. */
  gboolean fixed;
  const char *fixed_text; /* NULL if it is absent */
} Report;

static void clear_report(gpointer report) {
  g_clear_pointer(&((Report *)report)->odds, ds_odds_free);
}

/* NULL stands for the tracker of each sheet's own system. */
static char *fact_asked(const DsRequest *request) {
  const char *fact = request->options[DS_OPTION_OF];
  return g_ascii_strcasecmp(fact, "tracker") == 0 ? NULL : g_utf8_make_valid(fact, -1);
}

static Report report_on(const DsSheet *sheet, const char *fact) {
  for (const DsField *field = ds_story_fields(); fact && field->id; field++) {
    DsValue value;
    if (g_ascii_strcasecmp(fact, field->id) == 0 && ds_sheet_get(sheet, fact, &value, NULL))
      return (Report){sheet, NULL, TRUE, value.present ? value.text : NULL};
  }
  return (Report){sheet};
}

static void add_outcomes(GString *json, const Report *report) {
  const DsOdds *odds = report->odds;
  ds_json_key(json, "outcomes");
  if (report->fixed) {
    g_string_append(json, "[{\"value\": ");
    if (report->fixed_text)
      ds_json_append_text(json, report->fixed_text);
    else
      g_string_append(json, "null");
    g_string_append(json, ", \"chance\": 1}]");
    return;
  }
  g_string_append_c(json, '[');
  for (guint i = 0; i < odds->outcomes->len; i++) {
    const DsOutcome *outcome = &g_array_index(odds->outcomes, DsOutcome, i);
    ds_json_next(json);
    g_string_append(json, "{\"value\": ");
    ds_json_append_value(json, odds->field, outcome->value);
    ds_json_key(json, "chance");
    ds_json_double(json, outcome->chance);
    g_string_append_c(json, '}');
  }
  g_string_append_c(json, ']');
}

static void add_json(GString *json, const Report *report) {
  const DsOdds *odds = report->odds;
  const DsRisk *risks = ds_sheet_state(report->sheet)->system->risks;
  ds_json_exactness(json, odds->exact, odds->margin);
  add_outcomes(json, report);
  g_string_append(json, ", \"risks\": {");
  for (int i = 0; risks[i].id; i++) {
    ds_json_key(json, risks[i].id);
    ds_json_double(json, odds->risks[i]);
  }
  ds_json_key(json, "death");
  ds_json_double(json, odds->death);
  g_string_append(json, "}}");
}

static gboolean is_plain_numbers(const DsOdds *odds) {
  return odds->field->type == DS_TYPE_NUMBER && !odds->field->choices &&
         g_array_index(odds->outcomes, DsOutcome, 0).value.present;
}

static void say_outcomes(const DsOdds *odds) {
  const guint n_outcomes = odds->outcomes->len;
  const DsOutcome *outcomes = &g_array_index(odds->outcomes, DsOutcome, 0);
  if (is_plain_numbers(odds)) {
    g_autofree DsChance *chances = g_new(DsChance, n_outcomes);
    for (guint i = 0; i < n_outcomes; i++)
      chances[i] = (DsChance){outcomes[i].value.number, ds_odds_hedge(odds, outcomes[i].chance)};
    ds_say(_("  %s afterwards, mean %.2f:"), _(odds->field->label), odds->mean);
    ds_chart_numbers(chances, n_outcomes, FALSE);
    return;
  }
  g_auto(GStrv) labels = g_new0(char *, n_outcomes + 1);
  g_autofree double *chances = g_new(double, n_outcomes);
  for (guint i = 0; i < n_outcomes; i++) {
    labels[i] = ds_phrase_take_text(ds_field_describe(odds->field, outcomes[i].value));
    chances[i] = ds_odds_hedge(odds, outcomes[i].chance);
  }
  ds_say(_("  %s afterwards:"), _(odds->field->label));
  ds_chart_bars((const char *const *)labels, chances, n_outcomes);
}

static void add_risk(DsPhrase *risks, const DsOdds *odds, const char *label, double chance) {
  g_autofree char *percentage = ds_chance_format(ds_odds_hedge(odds, chance));
  if (chance > 0)
    ds_phrase_add(risks, DS_PHRASE("{1} {2}", ds_term(label), ds_text(percentage)));
}

static void say_verdict(const DsOdds *odds) {
  g_autofree char *pass = ds_chance_format(odds->pass);
  if (odds->pass > 0 && odds->fail > 0)
    ds_say(_("  Chance to pass: %s"), pass);
  else if (odds->exact && odds->fail > 0)
    ds_say(_("  It cannot be passed."));
  else if (odds->exact && odds->pass > 0)
    ds_say(_("  It cannot be failed."));
}

static void say_report(const Report *report, DsPhrase *subject) {
  const DsOdds *odds = report->odds;
  ds_say_taken(0, DS_PHRASE("{1} · {2}", ds_text(ds_sheet_title(report->sheet)), subject));
  say_verdict(odds);
  say_outcomes(odds);

  const DsRisk *risks = ds_sheet_state(report->sheet)->system->risks;
  g_autoptr(DsPhrase) list = ds_phrase_group(DS_PHRASE_LIST, NULL);
  for (int i = 0; risks[i].id; i++)
    add_risk(list, odds, risks[i].label, odds->risks[i]);
  add_risk(list, odds, N_("death"), odds->death);
  if (ds_phrase_n_parts(list) > 0)
    ds_say_taken(2, DS_PHRASE("Chance of {1}", g_steal_pointer(&list)));
  if (!odds->exact)
    ds_say_margin(odds->margin);
}

static DsOdds *odds_of(const DsSheet *sheet, const DsCall *call, const char *fact, GError **error) {
  g_autoptr(DsMeter) meter = ds_meter_start(1);
  DsOdds *odds = ds_odds_of_call(ds_sheet_state(sheet), call, fact, ds_meter_next(meter), error);
  if (!odds)
    ds_meter_fail(meter, error);
  return odds;
}

gboolean ds_run_odds(const DsRequest *request, GError **error) {
  const char *const *words = ds_request_pairs(request, 2, error);
  g_autofree char *action = g_utf8_make_valid(request->args[1], -1);
  g_autofree char *fact = fact_asked(request);
  g_autoptr(DsSheet) sheet = words ? ds_sheet_load(request->args[0], NULL, error) : NULL;
  g_autoptr(DsCall) call = sheet ? ds_sheet_call(sheet, action, words, error) : NULL;
  if (!call)
    return FALSE;
  Report report = report_on(sheet, fact);
  g_autoptr(DsOdds) odds = report.odds = odds_of(sheet, call, report.fixed ? NULL : fact, error);
  if (!odds)
    return FALSE;

  if (request->options[DS_OPTION_JSON]) {
    g_autoptr(GString) json = g_string_new("{");
    add_json(json, &report);
    ds_json_say(json);
  } else {
    say_report(&report, ds_call_describe(call));
  }
  return TRUE;
}

static gboolean has_fact(const DsSheet *sheet, const char *id) {
  DsFact fact;
  return !id || ds_fact_find(ds_sheet_state(sheet)->system, id, &fact, NULL);
}

static gboolean anyone_has_fact(const GPtrArray *sheets, const char *id) {
  for (guint i = 0; i < sheets->len; i++)
    if (has_fact(sheets->pdata[i], id))
      return TRUE;
  return FALSE;
}

/* A Report for each sheet, at the adventure's end. */
static GArray *forecast_each(const GPtrArray *sheets, const DsAdventure *adventure,
                             const char *fact, guint64 seed, GError **error) {
  g_autoptr(GArray) reports = g_array_new(FALSE, FALSE, sizeof(Report));
  g_array_set_clear_func(reports, clear_report);
  g_autoptr(DsMeter) meter = ds_meter_start(sheets->len);
  const gboolean known = anyone_has_fact(sheets, fact);
  for (guint i = 0; i < sheets->len; i++) {
    Report report = report_on(sheets->pdata[i], fact);
    report.fixed = report.fixed || (known && !has_fact(report.sheet, fact));
    g_autoptr(GPtrArray) calls = ds_adventure_calls(
        adventure, report.sheet, (const DsSheet *const *)sheets->pdata, sheets->len);
    g_autoptr(GPtrArray) steps =
        ds_forecast(ds_sheet_state(report.sheet), (DsCall *const *)calls->pdata, calls->len,
                    report.fixed ? NULL : fact, seed, ds_meter_next(meter), error);
    if (!steps) {
      ds_meter_fail(meter, error);
      return NULL;
    }
    report.odds = g_ptr_array_steal_index(steps, steps->len - 1);
    g_array_append_val(reports, report);
  }
  return g_steal_pointer(&reports);
}

gboolean ds_run_forecast(const DsRequest *request, GError **error) {
  guint64 seed = DEFAULT_SEED;
  g_autofree char *fact = fact_asked(request);
  g_autoptr(DsCliParty) party = ds_cli_party_new();
  if (!ds_request_seed(request, &seed, error) || !ds_cli_party_add(party, request->args[0], error))
    return FALSE;
  g_autoptr(DsAdventure) adventure = ds_adventure_load(request->args[1], error);
  g_autoptr(GArray) reports =
      adventure ? forecast_each(party->sheets, adventure, fact, seed, error) : NULL;
  if (!reports)
    return FALSE;

  g_autoptr(GString) json = g_string_new("[");
  for (guint i = 0; i < reports->len; i++) {
    const Report *report = &g_array_index(reports, Report, i);
    if (request->options[DS_OPTION_JSON]) {
      ds_json_next(json);
      g_string_append(json, "{\"name\": ");
      ds_json_append_text(json, ds_sheet_text(report->sheet, "name"));
      add_json(json, report);
    } else {
      if (i > 0)
        ds_say("%s", "");
      say_report(report, *adventure->name ? ds_text(adventure->name) : DS_PHRASE("Forecast"));
    }
  }
  if (request->options[DS_OPTION_JSON])
    ds_json_say(g_string_append_c(json, ']'));
  return TRUE;
}
