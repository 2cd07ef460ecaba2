/* Sampled odds: plays it all many times over, on every core. */
#include "odds/ledger.h"

/* 40,000 samples put any 95% margin under half a point. Each batch has dice of its own and
 * batches are added up in order, so the cores do not change the answer. */
#define N_BATCHES 80
#define BATCH_SIZE 500

typedef struct {
  const DsQuestion *question;
  guint64 seed;
  GPtrArray *batches[N_BATCHES];
  gint n_begun, n_done, refused;
} Sampling;

/* FALSE if it is refused, which leaves `state` in no particular way. */
static gboolean play_call(const DsCall *call, DsState *state, DsDice *dice, DsTestReport *test) {
  DsPlay play;
  ds_play_init(&play, ds_call_from(call, state), state, dice);
  const int n_stages = ds_call_stages(call);
  for (int stage = 0; stage < n_stages && !play.refused && (stage == 0 || !state->dead); stage++)
    ds_play_stage(&play, stage);
  if (!play.refused)
    *test = play.test;
  return !play.refused;
}

static void play_batch(Sampling *sampling, int number) {
  const DsQuestion *question = sampling->question;
  GPtrArray *ledgers = sampling->batches[number] = ds_ledgers_new(question);
  g_autoptr(DsDice) dice = ds_dice_new_random(sampling->seed * N_BATCHES + (guint64)number);
  g_autoptr(DsState) state = ds_state_dup(question->start);
  g_autoptr(DsState) saved = ds_state_dup(question->start);

  for (int sample = 0; sample < BATCH_SIZE && !ds_is_stopped(question); sample++) {
    ds_state_copy(state, question->start);
    for (gsize step = 0; step < question->n_calls; step++) {
      DsTestReport test = {0};
      if (question->calls[step]) {
        ds_state_copy(saved, state);
        if (!play_call(question->calls[step], state, dice, &test)) {
          g_atomic_int_set(&sampling->refused, TRUE);
          ds_state_copy(state, saved);
        }
      }
      ds_ledger_add(ledgers->pdata[step + 1], question, state, &test, 1);
    }
  }
}

static gpointer play_batches(gpointer data) {
  Sampling *sampling = data;
  DsProgress *progress = sampling->question->progress;
  for (int number; (number = g_atomic_int_add(&sampling->n_begun, 1)) < N_BATCHES;) {
    play_batch(sampling, number);
    const int done = g_atomic_int_add(&sampling->n_done, 1) + 1;
    if (progress)
      g_atomic_int_set(&progress->permille, 1000 * done / N_BATCHES);
  }
  return NULL;
}

DsAnswer ds_sample(const DsQuestion *question, guint64 seed, GPtrArray *ledgers) {
  Sampling sampling = {question, seed};
  g_autoptr(GPtrArray) threads = g_ptr_array_new();
  for (guint i = 1; i < MIN(g_get_num_processors(), N_BATCHES); i++)
    g_ptr_array_add(threads, g_thread_new("odds", play_batches, &sampling));
  play_batches(&sampling);
  for (guint i = 0; i < threads->len; i++)
    g_thread_join(threads->pdata[i]);

  for (int number = 0; number < N_BATCHES; number++) {
    for (guint step = 1; step < ledgers->len; step++)
      ds_ledger_merge(ledgers->pdata[step], sampling.batches[number]->pdata[step]);
    g_ptr_array_unref(sampling.batches[number]);
  }
  if (ds_is_stopped(question))
    return DS_STOPPED;
  for (guint step = 1; step < ledgers->len; step++)
    ds_ledger_close(ledgers->pdata[step], N_BATCHES * BATCH_SIZE);
  return sampling.refused && !question->skips_refusals ? DS_A_ROLL_IS_REFUSED : DS_ANSWERED;
}
