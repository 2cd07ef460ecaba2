/* Keeps a character and its file in step, with the disk's work on another thread. */
#include "model/character-private.h"

#include "model/watch.h"
#include "store/versions.h"

#define SYNC_DELAY_MS 200
#define RETRY_DELAY_MS 1500

struct DsSyncJob {
  DsCharacter *owner; /* NULL once its outcome is taken; for the main thread alone */
  char *path;         /* NULL to make a file, whose path it then becomes */
  DsSheet *base, *ours;
  DsSheet *found; /* what the file held in the end */
  gboolean saved; /* `found` has `ours` in it */
  gboolean retry; /* `ours` has been tried before */
  GError *error;

  GMutex mutex;
  GCond finished;
  gboolean done;
};

static DsSyncJob *job_new(DsCharacter *self) {
  DsSyncJob *job = g_new0(DsSyncJob, 1);
  job->owner = self;
  job->path = g_strdup(self->path);
  ds_sheet_assign(&job->base, self->base);
  ds_sheet_assign(&job->ours, self->sheet);
  job->retry = self->tried == self->sheet;
  ds_sheet_assign(&self->tried, self->sheet);
  g_mutex_init(&job->mutex);
  g_cond_init(&job->finished);
  return job;
}

static void job_free(gpointer data) {
  DsSyncJob *job = data;
  g_free(job->path);
  ds_sheet_assign(&job->base, NULL);
  ds_sheet_assign(&job->ours, NULL);
  ds_sheet_assign(&job->found, NULL);
  g_clear_error(&job->error);
  g_mutex_clear(&job->mutex);
  g_cond_clear(&job->finished);
  g_free(job);
}

/* So that a crash does not cost the work that the file could not take. */
static void keep_among_versions(const DsSyncJob *job) {
  g_autoptr(GBytes) contents = ds_sheet_serialize(job->ours, NULL);
  g_autofree char *target = ds_disk_resolve(job->path);
  if (contents)
    ds_versions_keep_unsaved(target, contents);
}

static void job_run(DsSyncJob *job) {
  if (!job->path) {
    g_autofree char *folder = ds_default_folder();
    job->path = ds_sheet_create_in(job->ours, folder, &job->error);
    job->saved = job->path != NULL;
    ds_sheet_assign(&job->found, job->saved ? job->ours : NULL);
    return;
  }

  if (job->ours != job->base) {
    job->found = ds_sheet_save(job->path, job->base, job->ours, &job->error);
    job->saved = job->found != NULL;
    if (job->saved)
      return;
    if (!job->retry)
      keep_among_versions(job);
    if (!g_error_matches(job->error, DS_STORE_ERROR, DS_STORE_ERROR_CLASH))
      return;
    g_clear_error(&job->error);
  }
  job->found = ds_sheet_load(job->path, job->base, &job->error);
}

void ds_sync_set_clash(DsCharacter *self, const DsSheet *theirs) {
  if (!theirs && !self->theirs)
    return;
  gboolean same = FALSE;
  if (theirs && self->theirs) {
    g_autoptr(GPtrArray) differences = ds_sheet_differences(theirs, self->theirs);
    same = differences->len == 0;
  }
  ds_sheet_assign(&self->theirs, theirs);
  ds_character_take_error(self, theirs ? g_error_new(DS_STORE_ERROR, DS_STORE_ERROR_CLASH,
                                                     _("%s was changed both here and elsewhere"),
                                                     ds_sheet_title(self->sheet))
                                       : NULL);
  if (!same)
    g_signal_emit_by_name(self, "clashed");
}

/* `common` is the last sheet that both `found` and the current one come from. */
static void take_in(DsCharacter *self, const DsSheet *common, const DsSheet *found) {
  g_autoptr(GPtrArray) clashes = NULL;
  g_autoptr(DsSheet) merged = ds_sheet_merge(common, self->sheet, found, NULL, &clashes);
  const gboolean clashing = clashes->len > 0;
  ds_sheet_assign(&self->base, clashing ? common : found);
  if (!clashing) {
    ds_character_take_error(self, NULL);
    ds_character_show(self, merged);
  }
  ds_sync_set_clash(self, clashing ? found : NULL);
}

void ds_sync_adopt(DsCharacter *self, const DsSheet *saved) {
  take_in(self, self->sheet, saved);
}

static gboolean on_sync_timer(gpointer data);

static void sync_after(DsCharacter *self, guint delay) {
  if (self->job)
    self->sync_again = TRUE;
  else if (!self->sync_timer)
    self->sync_timer = g_timeout_add(delay, on_sync_timer, self);
}

void ds_sync_soon(DsCharacter *self) {
  sync_after(self, SYNC_DELAY_MS);
}

static void take_outcome(DsSyncJob *job) {
  g_autoptr(DsCharacter) self = g_object_ref(g_steal_pointer(&job->owner));
  self->job = NULL;
  if (self->sync_again)
    ds_sync_soon(self);
  self->sync_again = FALSE;

  if (job->found && !self->path)
    ds_sync_attach(self, job->path);
  if (job->found)
    take_in(self, job->saved ? job->ours : job->base, job->found);
  else
    ds_character_take_error(self, g_steal_pointer(&job->error));

  if (!ds_character_is_saved(self) && !(self->theirs && job->found))
    sync_after(self, job->found ? SYNC_DELAY_MS : RETRY_DELAY_MS);
}

static void run_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  DsSyncJob *job = data;
  job_run(job);
  g_mutex_lock(&job->mutex);
  job->done = TRUE;
  g_cond_signal(&job->finished);
  g_mutex_unlock(&job->mutex);
  g_task_return_boolean(task, TRUE);
}

static void on_job_done(GObject *source, GAsyncResult *result, gpointer data) {
  DsSyncJob *job = data;
  if (job->owner)
    take_outcome(job);
}

static gboolean on_sync_timer(gpointer data) {
  DsCharacter *self = data;
  self->sync_timer = 0;
  if (self->path || !ds_character_is_saved(self)) {
    self->job = job_new(self);
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_job_done, self->job);
    g_task_set_task_data(task, self->job, job_free);
    g_task_run_in_thread(task, run_in_thread);
  }
  return G_SOURCE_REMOVE;
}

void ds_sync_wait(DsCharacter *self) {
  DsSyncJob *job = self->job;
  if (!job)
    return;
  g_mutex_lock(&job->mutex);
  while (!job->done)
    g_cond_wait(&job->finished, &job->mutex);
  g_mutex_unlock(&job->mutex);
  take_outcome(job);
}

void ds_sync_now(DsCharacter *self) {
  ds_sync_wait(self);
  g_clear_handle_id(&self->sync_timer, g_source_remove);
  DsSyncJob *job = job_new(self);
  job_run(job);
  take_outcome(job);
  job_free(job);
}

static void stop_following(DsCharacter *self) {
  if (!self->monitor)
    return;
  g_signal_handlers_disconnect_by_data(self->monitor, self);
  g_file_monitor_cancel(self->monitor);
  g_clear_object(&self->monitor);
}

void ds_sync_attach(DsCharacter *self, const char *path) {
  G_GNUC_UNUSED g_autofree char *old_path = self->path;
  G_GNUC_UNUSED g_autofree char *old_target = self->target;
  self->path = g_canonicalize_filename(path, NULL);
  self->target = ds_disk_resolve(path);

  stop_following(self);
  self->monitor = ds_watch(self->target);
  if (self->monitor)
    g_signal_connect_swapped(self->monitor, "changed", G_CALLBACK(ds_sync_soon), self);
  g_object_notify(G_OBJECT(self), "path");
}

void ds_sync_stop(DsCharacter *self) {
  stop_following(self);
  g_clear_handle_id(&self->sync_timer, g_source_remove);
}
