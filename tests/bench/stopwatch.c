/* Times one piece of the engine, without the cost of starting a program. Each mode prints the
 * median seconds on the clock and of CPU time, then "exact" or "sampled".
 *
 *   stopwatch expression EXPR
 *   stopwatch odds FILE ACTION [ARG=VALUE…]
 *   stopwatch forecast ADVENTURE FILE…
 *
 * `stopwatch play FILE COUNT ACTION [ARG=VALUE…]` times nothing: it makes a long journal. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "odds/odds.h"
#include "store/adventure.h"
#include "store/file.h"

#define MIN_RUNS 3
#define MAX_RUNS 25
#define ENOUGH_SECONDS 0.1

typedef struct {
  char **args;
  GPtrArray *sheets;
  DsAdventure *adventure;
} Work;

static GError *error;

static gpointer must(gpointer result) {
  if (!result) {
    g_printerr("%s\n", error->message);
    exit(1);
  }
  return result;
}

static gboolean expression_odds(const Work *work) {
  g_autoptr(DsExpr) expr = must(ds_expr_parse(work->args[0], NULL, NULL, &error));
  g_autoptr(DsSpread) spread = ds_expr_spread(expr, NULL);
  return spread->exact;
}

static gboolean action_odds(const Work *work) {
  const DsSheet *sheet = work->sheets->pdata[0];
  g_autoptr(DsCall) call =
      must(ds_sheet_call(sheet, work->args[1], (const char *const *)work->args + 2, &error));
  g_autoptr(DsOdds) odds = must(ds_odds_of_call(ds_sheet_state(sheet), call, NULL, NULL, &error));
  return odds->exact;
}

static gboolean forecast(const Work *work) {
  const DsSheet *const *party = (const DsSheet *const *)work->sheets->pdata;
  gboolean exact = TRUE;
  for (guint i = 0; i < work->sheets->len; i++) {
    g_autoptr(GPtrArray) calls =
        ds_adventure_calls(work->adventure, party[i], party, work->sheets->len);
    g_autoptr(GPtrArray) steps =
        must(ds_forecast(ds_sheet_state(party[i]), (DsCall *const *)calls->pdata, calls->len, NULL,
                         1, NULL, &error));
    exact = exact && ((DsOdds *)steps->pdata[steps->len - 1])->exact;
  }
  return exact;
}

static int compare_seconds(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *seconds, gsize n_runs) {
  qsort(seconds, n_runs, sizeof *seconds, compare_seconds);
  return seconds[n_runs / 2];
}

static double now(clockid_t clock_id) {
  struct timespec time;
  clock_gettime(clock_id, &time);
  return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static void report(gboolean (*run)(const Work *), const Work *work) {
  double elapsed[MAX_RUNS], used[MAX_RUNS], spent = 0;
  gboolean exact = FALSE;
  gsize n_runs = 0;
  for (; n_runs < MIN_RUNS || (n_runs < MAX_RUNS && spent < ENOUGH_SECONDS); n_runs++) {
    const double used_before = now(CLOCK_PROCESS_CPUTIME_ID), start = now(CLOCK_MONOTONIC);
    exact = run(work);
    spent += elapsed[n_runs] = now(CLOCK_MONOTONIC) - start;
    used[n_runs] = now(CLOCK_PROCESS_CPUTIME_ID) - used_before;
  }
  printf("%g %g %s\n", median(elapsed, n_runs), median(used, n_runs), exact ? "exact" : "sampled");
}

static DsSheet *play_many(const DsSheet *saved, gpointer data, GError **problem) {
  char **args = data;
  g_autoptr(DsDice) dice = ds_dice_new_random(1);
  g_autoptr(DsCall) call =
      must(ds_sheet_call(saved, args[2], (const char *const *)args + 3, problem));
  DsSheet *sheet = ds_sheet_copy(saved);
  for (gint64 left = g_ascii_strtoll(args[1], NULL, 10); left > 0; left--) {
    g_autoptr(DsSheet) before = sheet;
    g_autoptr(DsResult) result = ds_call_play(call, ds_sheet_state(before), dice);
    sheet = ds_sheet_after(before, call, result);
  }
  return sheet;
}

int main(int argc, char **argv) {
  g_autoptr(GPtrArray) sheets = g_ptr_array_new_with_free_func((GDestroyNotify)ds_sheet_unref);
  Work work = {argv + 2, sheets};
  if (argc == 3 && g_str_equal(argv[1], "expression")) {
    report(expression_odds, &work);
  } else if (argc >= 4 && g_str_equal(argv[1], "odds")) {
    g_ptr_array_add(sheets, must(ds_sheet_load(argv[2], NULL, &error)));
    report(action_odds, &work);
  } else if (argc >= 4 && g_str_equal(argv[1], "forecast")) {
    g_autoptr(DsAdventure) adventure = must(ds_adventure_load(argv[2], &error));
    work.adventure = adventure;
    for (int i = 3; i < argc; i++)
      g_ptr_array_add(sheets, must(ds_sheet_load(argv[i], NULL, &error)));
    report(forecast, &work);
  } else if (argc >= 5 && g_str_equal(argv[1], "play")) {
    ds_sheet_unref(must(ds_sheet_update(argv[2], play_many, argv + 2, &error)));
  } else {
    g_printerr("Run tools/bench, which drives this program.\n");
    return 2;
  }
  return 0;
}
