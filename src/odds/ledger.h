/* Adds up the ways that things can end, by their chances or by a count of samples. */
#pragma once

#include "odds/odds.h"
#include "rules/facts.h"
#include "rules/play.h"
#include "rules/view.h"

typedef enum { DS_ASK_FACT, DS_ASK_TEST_TOTAL, DS_ASK_TEST_SUCCESS } DsAsk;

/* What is to be worked out: the same for the exact walk and for sampling. */
typedef struct {
  const DsState *start;
  DsCall *const *calls;
  gsize n_calls;
  DsAsk ask;
  DsFact fact;
  gboolean skips_refusals; /* else a refusal ends it all */
  DsProgress *progress;
} DsQuestion;

typedef enum {
  DS_ANSWERED,
  DS_TOO_MANY, /* paths or states, to be exact */
  DS_A_ROLL_IS_REFUSED,
  DS_STOPPED,
} DsAnswer;

/* An empty DsOdds for the start, and one for after each call. */
GPtrArray *ds_ledgers_new(const DsQuestion *question);
void ds_ledger_add(DsOdds *ledger, const DsQuestion *question, const DsState *state,
                   const DsTestReport *test, double weight);
void ds_ledger_merge(DsOdds *ledger, const DsOdds *other);
/* Turns weights into chances. `samples` is 0 if they were exact. */
void ds_ledger_close(DsOdds *ledger, guint samples);

/* Each fills in every ledger but the first. */
DsAnswer ds_enumerate(const DsQuestion *question, gsize most_paths, GPtrArray *ledgers);
DsAnswer ds_sample(const DsQuestion *question, guint64 seed, GPtrArray *ledgers);

static inline gboolean ds_is_stopped(const DsQuestion *question) {
  return question->progress && g_atomic_int_get(&question->progress->stop);
}

static inline gsize ds_question_stages(const DsQuestion *question) {
  gsize stages = 0;
  for (gsize i = 0; i < question->n_calls; i++)
    stages += question->calls[i] ? (gsize)ds_call_stages(question->calls[i]) : 1;
  return stages;
}
