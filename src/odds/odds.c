#include "odds/odds.h"

#include <float.h>
#include <math.h>

#include "odds/ledger.h"

/* How many paths are worth walking before sampling instead. */
#define MOST_PATHS_IN_ONE_STAGE 20000000
#define MOST_PATHS_IN_ONE_CALL 1000000
#define MOST_PATHS_IN_A_FORECAST 150000

/* Ten years of days, or as many steps. */
#define MOST_SAMPLED_STAGES 4000
#define STAGES_TO_FIND_A_REFUSAL 20000

static const DsField test_total = {"test.total", N_("Total"), DS_TYPE_NUMBER};
static const DsField test_success = {"test.success", N_("Success"), DS_TYPE_FLAG};

static gboolean choose_fact(DsQuestion *question, const char *id, GError **error) {
  const DsSystem *system = question->start->system;
  if (id && g_ascii_strcasecmp(id, test_total.id) == 0) {
    question->ask = DS_ASK_TEST_TOTAL;
    question->fact.field = &test_total;
  } else if (id && g_ascii_strcasecmp(id, test_success.id) == 0) {
    question->ask = DS_ASK_TEST_SUCCESS;
    question->fact.field = &test_success;
  } else {
    return ds_fact_find(system, id ? id : system->tracker, &question->fact, error);
  }
  return TRUE;
}

/* Odds are worked out without words, so a refusal's reason is found by playing. */
static void explain_refusal(const DsQuestion *question, GError **error) {
  g_autoptr(DsDice) dice = ds_dice_new_random(0);
  for (gsize played = 0; played < STAGES_TO_FIND_A_REFUSAL;
       played += ds_question_stages(question)) {
    g_autoptr(DsResult) result = ds_call_play(question->calls[0], question->start, dice);
    if (result->status == DS_RESULT_REFUSED) {
      ds_fail(error, DS_RULES_ERROR_REFUSED, g_steal_pointer(&result->problem));
      return;
    }
  }
  ds_fail(error, DS_RULES_ERROR_REFUSED, DS_PHRASE("On some rolls the rules would refuse this."));
}

static GPtrArray *answer(const DsQuestion *question, gsize most_paths, guint64 seed,
                         GError **error) {
  g_autoptr(GPtrArray) ledgers = ds_ledgers_new(question);
  DsAnswer how = ds_enumerate(question, most_paths, ledgers);
  if (how == DS_TOO_MANY && ds_question_stages(question) > MOST_SAMPLED_STAGES) {
    ds_fail(error, DS_RULES_ERROR_VALUE,
            DS_PHRASE("That is too long to work out: the limit is {1} days or steps.",
                      ds_number(MOST_SAMPLED_STAGES)));
    return NULL;
  }
  if (how == DS_TOO_MANY) {
    g_ptr_array_unref(ledgers);
    ledgers = ds_ledgers_new(question);
    how = ds_sample(question, seed, ledgers);
  }
  if (how == DS_A_ROLL_IS_REFUSED)
    explain_refusal(question, error);
  if (how != DS_ANSWERED)
    return NULL;

  ds_ledger_add(ledgers->pdata[0], question, question->start, &(DsTestReport){0}, 1);
  ds_ledger_close(ledgers->pdata[0], 0);
  if (question->progress)
    g_atomic_int_set(&question->progress->permille, 1000);
  return g_steal_pointer(&ledgers);
}

DsOdds *ds_odds_of_call(const DsState *state, const DsCall *call, const char *fact,
                        DsProgress *progress, GError **error) {
  DsQuestion question = {state, (DsCall *const *)&call, 1, .progress = progress};
  if (!choose_fact(&question, fact, error))
    return NULL;
  const gsize most_paths =
      ds_call_stages(call) == 1 ? MOST_PATHS_IN_ONE_STAGE : MOST_PATHS_IN_ONE_CALL;
  g_autoptr(GPtrArray) ledgers = answer(&question, most_paths, 0, error);
  return ledgers ? g_ptr_array_steal_index(ledgers, 1) : NULL;
}

GPtrArray *ds_forecast(const DsState *state, DsCall *const *calls, gsize n_calls, const char *fact,
                       guint64 seed, DsProgress *progress, GError **error) {
  DsQuestion question = {state, calls, n_calls, .skips_refusals = TRUE, .progress = progress};
  if (!choose_fact(&question, fact, error))
    return NULL;
  return answer(&question, MOST_PATHS_IN_A_FORECAST, seed, error);
}

double ds_odds_hedge(const DsOdds *odds, double chance) {
  return odds->exact ? chance : CLAMP(chance, DBL_MIN, 1 - DBL_EPSILON);
}

char *ds_chance_format(double chance) {
  /* The nudge rounds an exact half up, whichever side of it the arithmetic landed on. */
  const int percent = (int)lround(100 * chance + 1e-9);
  if (chance > 0 && percent == 0)
    return ds_phrase_take_text(DS_PHRASE("<{1}%", ds_number(1)));
  if (chance < 1 && percent == 100)
    return ds_phrase_take_text(DS_PHRASE(">{1}%", ds_number(99)));
  return ds_phrase_take_text(DS_PHRASE("{1}%", ds_number(percent)));
}
