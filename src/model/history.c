#include "model/history.h"

/* A longer pause in typing starts a new step. */
#define RUN_PAUSE (5 * G_TIME_SPAN_SECOND)

struct DsHistory {
  GQueue steps[2]; /* DsHistoryStep, by direction; the next is at the tail */
  char *run;
  gint64 run_time;
};

static void step_free(gpointer data) {
  DsHistoryStep *step = data;
  ds_sheet_unref(step->from);
  ds_sheet_unref(step->to);
  g_free(step->label);
  g_free(step);
}

DsHistory *ds_history_new(void) {
  return g_new0(DsHistory, 1);
}

void ds_history_free(DsHistory *history) {
  g_queue_clear_full(&history->steps[DS_UNDO], step_free);
  g_queue_clear_full(&history->steps[DS_REDO], step_free);
  g_free(history->run);
  g_free(history);
}

void ds_history_record(DsHistory *history, const DsSheet *before, const DsSheet *after,
                       const char *label, const char *run) {
  GQueue *undo = &history->steps[DS_UNDO];
  DsHistoryStep *step = g_queue_peek_tail(undo);
  const gint64 now = g_get_monotonic_time();
  /* A change from elsewhere ends a run, or undoing the run would erase it. */
  if (run && g_strcmp0(run, history->run) == 0 && step->from == before &&
      now - history->run_time < RUN_PAUSE) {
    ds_sheet_unref(step->from);
  } else {
    step = g_new0(DsHistoryStep, 1);
    step->to = ds_sheet_ref(before);
    step->label = g_strdup(label ? label : "");
    g_queue_push_tail(undo, step);
  }
  step->from = ds_sheet_ref(after);

  g_free(history->run);
  history->run = g_strdup(run);
  history->run_time = now;
  g_queue_clear_full(&history->steps[DS_REDO], step_free);
  if (undo->length > DS_MAX_UNDO_STEPS)
    step_free(g_queue_pop_head(undo));
}

const DsHistoryStep *ds_history_peek(DsHistory *history, DsDirection direction) {
  return g_queue_peek_tail(&history->steps[direction]);
}

void ds_history_take(DsHistory *history, DsDirection direction, const DsSheet *before,
                     const DsSheet *after) {
  DsHistoryStep *taken = g_queue_pop_tail(&history->steps[direction]);
  DsHistoryStep *step = g_new(DsHistoryStep, 1);
  *step =
      (DsHistoryStep){ds_sheet_ref(after), ds_sheet_ref(before), g_steal_pointer(&taken->label)};
  step_free(taken);
  g_queue_push_tail(&history->steps[direction == DS_UNDO ? DS_REDO : DS_UNDO], step);
  g_clear_pointer(&history->run, g_free);
}
