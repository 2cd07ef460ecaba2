#include "cli/progress.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#define REDRAW_MICROSECONDS 200000
#define CLEAR_LINE "\r\033[K"

struct DsMeter {
  DsProgress progress;
  gint n_begun, n_parts;
  GThread *drawing;    /* NULL unless on a terminal */
  GAsyncQueue *ending; /* anything put here ends the drawing */
  struct sigaction usual_interrupt;
};

static DsMeter *running;

static void interrupt(int number) {
  __atomic_store_n(&running->progress.stop, TRUE, __ATOMIC_SEQ_CST);
}

static gpointer draw(gpointer data) {
  DsMeter *meter = data;
  gboolean drawn = FALSE;
  while (!g_async_queue_timeout_pop(meter->ending, REDRAW_MICROSECONDS)) {
    const int n_finished = MAX(0, g_atomic_int_get(&meter->n_begun) - 1);
    const int permille = n_finished * 1000 + g_atomic_int_get(&meter->progress.permille);
    fputs(CLEAR_LINE, stderr);
    fprintf(stderr, _("Working out the odds: %d%%. Ctrl+C cancels."),
            permille / 10 / meter->n_parts);
    drawn = TRUE;
  }
  if (drawn)
    fputs(CLEAR_LINE, stderr);
  return NULL;
}

DsMeter *ds_meter_start(guint n_parts) {
  DsMeter *meter = running = g_new0(DsMeter, 1);
  meter->n_parts = (gint)n_parts;
  const struct sigaction on_interrupt = {.sa_handler = interrupt, .sa_flags = (int)SA_RESETHAND};
  sigaction(SIGINT, &on_interrupt, &meter->usual_interrupt);
  if (isatty(STDERR_FILENO)) {
    meter->ending = g_async_queue_new();
    meter->drawing = g_thread_new("progress", draw, meter);
  }
  return meter;
}

DsProgress *ds_meter_next(DsMeter *meter) {
  g_atomic_int_set(&meter->progress.permille, 0);
  g_atomic_int_inc(&meter->n_begun);
  return &meter->progress;
}

gboolean ds_meter_fail(const DsMeter *meter, GError **error) {
  if (!*error && g_atomic_int_get(&meter->progress.stop))
    ds_fail(error, DS_RULES_ERROR_REFUSED, DS_PHRASE("Cancelled."));
  return FALSE;
}

void ds_meter_end(DsMeter *meter) {
  sigaction(SIGINT, &meter->usual_interrupt, NULL);
  if (meter->drawing) {
    g_async_queue_push(meter->ending, meter);
    g_thread_join(meter->drawing);
    g_async_queue_unref(meter->ending);
  }
  running = NULL;
  g_free(meter);
}
