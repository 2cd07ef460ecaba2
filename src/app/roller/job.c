#include "app/roller/job.h"

struct DsJob {
  const DsJobKind *kind;
  DsJob **slot; /* NULL once dropped */
  gpointer owner, data;
  DsProgress progress;
};

static void work(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  DsJob *job = data;
  if (!g_atomic_int_get(&job->progress.stop))
    job->kind->work(job->data, &job->progress);
  g_task_return_boolean(task, TRUE);
}

static void finish(GObject *source, GAsyncResult *result, gpointer data) {
  DsJob *job = data;
  if (job->slot) {
    *job->slot = NULL;
    job->kind->done(job->owner, job->data);
  }
  job->kind->free(job->data);
  g_free(job);
}

void ds_job_start(DsJob **slot, const DsJobKind *kind, gpointer owner, gpointer data) {
  ds_job_drop(slot);
  DsJob *job = g_new(DsJob, 1);
  *job = (DsJob){.kind = kind, .slot = slot, .owner = owner, .data = data};
  *slot = job;

  g_autoptr(GTask) task = g_task_new(NULL, NULL, finish, job);
  g_task_set_task_data(task, job, NULL);
  g_task_run_in_thread(task, work);
}

void ds_job_drop(DsJob **slot) {
  DsJob *job = g_steal_pointer(slot);
  if (job) {
    job->slot = NULL;
    g_atomic_int_set(&job->progress.stop, TRUE);
  }
}
