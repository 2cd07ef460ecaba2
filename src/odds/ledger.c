#include "odds/ledger.h"

#include <float.h>
#include <math.h>

#define Z_95 1.96

GPtrArray *ds_ledgers_new(const DsQuestion *question) {
  GPtrArray *ledgers = g_ptr_array_new_with_free_func((GDestroyNotify)ds_odds_free);
  for (gsize i = 0; i <= question->n_calls; i++) {
    DsOdds *ledger = g_new0(DsOdds, 1);
    ledger->field = question->fact.field;
    ledger->outcomes = g_array_new(FALSE, FALSE, sizeof(DsOutcome));
    g_ptr_array_add(ledgers, ledger);
  }
  return ledgers;
}

void ds_odds_free(DsOdds *odds) {
  g_array_unref(odds->outcomes);
  g_free(odds);
}

/* Absent first, then numbers, then words in the order of their ids. */
static int compare(const DsField *field, DsValue a, DsValue b) {
  if (field->choices || a.text || b.text) {
    const DsPlain first = ds_field_plain(field, a), second = ds_field_plain(field, b);
    if (first.kind != second.kind)
      return (int)first.kind - (int)second.kind;
    if (first.text)
      return strcmp(first.text, second.text);
    a.number = first.number;
    b.number = second.number;
  }
  if (a.present != b.present)
    return a.present - b.present;
  return (a.number > b.number) - (a.number < b.number);
}

static void add_outcome(DsOdds *ledger, DsOutcome outcome) {
  guint low = 0, high = ledger->outcomes->len;
  while (low < high) {
    const guint middle = (low + high) / 2;
    DsOutcome *known = &g_array_index(ledger->outcomes, DsOutcome, middle);
    const int order = compare(ledger->field, outcome.value, known->value);
    if (order == 0) {
      known->chance += outcome.chance;
      return;
    }
    if (order < 0)
      high = middle;
    else
      low = middle + 1;
  }
  g_array_insert_val(ledger->outcomes, low, outcome);
}

void ds_ledger_add(DsOdds *ledger, const DsQuestion *question, const DsState *state,
                   const DsTestReport *test, double weight) {
  const DsValue value = question->ask == DS_ASK_FACT         ? ds_fact_get(state, &question->fact)
                        : question->ask == DS_ASK_TEST_TOTAL ? test->total
                                                             : test->success;
  add_outcome(ledger, (DsOutcome){value, weight});
  ledger->peril += weight * ds_view_peril(state);
  ledger->death += state->dead ? weight : 0;
  if (test->success.present)
    *(test->success.number ? &ledger->pass : &ledger->fail) += weight;
  for (int i = 0; state->system->risks[i].id; i++)
    if (state->system->risks[i].happened(question->start, state))
      ledger->risks[i] += weight;
}

void ds_ledger_merge(DsOdds *ledger, const DsOdds *other) {
  for (guint i = 0; i < other->outcomes->len; i++)
    add_outcome(ledger, g_array_index(other->outcomes, DsOutcome, i));
  ledger->peril += other->peril;
  ledger->death += other->death;
  ledger->pass += other->pass;
  ledger->fail += other->fail;
  for (int i = 0; i < DS_MAX_RISKS; i++)
    ledger->risks[i] += other->risks[i];
}

static void widen_margin(DsOdds *ledger, double chance, guint samples) {
  if (samples)
    ledger->margin = MAX(ledger->margin, Z_95 * sqrt(chance * (1 - chance) / samples));
}

/* A thing that happens on every path adds up the very weights that the total does, though in
 * another order; this keeps rounding from making it look uncertain. */
static double share(double weight, double total) {
  const double chance = weight / total;
  return chance > 1 - 1e-11 ? 1 : chance;
}

static void close_chance(DsOdds *ledger, double *weight, double total, guint samples) {
  *weight = share(*weight, total);
  widen_margin(ledger, *weight, samples);
}

void ds_ledger_close(DsOdds *ledger, guint samples) {
  DsOutcome *outcomes = (DsOutcome *)ledger->outcomes->data;
  const guint n_outcomes = ledger->outcomes->len;
  double total = 0, numbers = 0;
  for (guint i = 0; i < n_outcomes; i++)
    total += outcomes[i].chance;

  ledger->exact = samples == 0;
  /* Even what no sample showed may have this much chance. */
  ledger->margin = samples ? 3.0 / samples : 0;
  for (DsOutcome *outcome = outcomes; outcome < outcomes + n_outcomes; outcome++) {
    const double chance = samples ? outcome->chance / samples : outcome->chance;
    outcome->chance = n_outcomes == 1 ? share(chance, 1) : CLAMP(chance, DBL_MIN, 1 - DBL_EPSILON);
    widen_margin(ledger, chance, samples);
    const DsPlain plain = ds_field_plain(ledger->field, outcome->value);
    if (plain.kind == DS_PLAIN_NUMBER || plain.kind == DS_PLAIN_FLAG) {
      ledger->mean += chance * (double)plain.number;
      numbers += chance;
    }
  }
  ledger->mean = numbers > 0 ? ledger->mean / numbers : 0;
  ledger->peril /= total;
  close_chance(ledger, &ledger->death, total, samples);
  close_chance(ledger, &ledger->pass, total, samples);
  close_chance(ledger, &ledger->fail, total, samples);
  for (int i = 0; i < DS_MAX_RISKS; i++)
    close_chance(ledger, &ledger->risks[i], total, samples);
}
