/* The chances of an action or an adventure, found by running the rules' own code. */
#pragma once

#include "rules/system.h"

typedef struct {
  DsValue value; /* text in it lives as long as the process */
  double chance;
} DsOutcome;

/* How things stand after an action, or after one step of an adventure. */
typedef struct {
  gboolean exact;
  double margin; /* when sampled, the largest 95% margin of error of any chance below */

  const DsField *field; /* the fact asked about */
  GArray *outcomes;     /* DsOutcome: ascending, absent first; only possible ones */
  double mean;          /* of the outcomes that are numbers */
  double peril;         /* the mean of ds_view_peril() */

  double risks[DS_MAX_RISKS]; /* beside the system's `risks`, since the start */
  double death;
  /* The main test's verdict, for a single action. Both are 0 if there is none. When exact, a
   * chance is 0 only if it cannot happen. */
  double pass, fail;
} DsOdds;

/* Shared with another thread through g_atomic_int_get() and g_atomic_int_set(). */
typedef struct {
  gint stop;     /* make it true to give up: the result is then NULL, with no error */
  gint permille; /* how much is done */
} DsProgress;

/* `fact` is any fact of the rules, `test.total` or `test.success`, or NULL for the system's
 * tracker. Refused if any roll would be. `progress` may be NULL. */
DsOdds *ds_odds_of_call(const DsState *state, const DsCall *call, const char *fact,
                        DsProgress *progress, GError **error);
void ds_odds_free(DsOdds *odds);

/* DsOdds: how things stand at the start, then after each call. A call that is NULL, or that the
 * rules refuse, is skipped. One seed gives one answer on any number of cores. */
GPtrArray *ds_forecast(const DsState *state, DsCall *const *calls, gsize n_calls, const char *fact,
                       guint64 seed, DsProgress *progress, GError **error);

/* One of its chances, fit to show: sampling never proves a thing impossible, or certain. */
double ds_odds_hedge(const DsOdds *odds, double chance);
/* "27%". Only 0 is "0%" and only 1 is "100%"; what is near them is "<1%" or ">99%". */
char *ds_chance_format(double chance);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(DsOdds, ds_odds_free)
