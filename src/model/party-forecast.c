#include "model/party-forecast.h"

/* Fixed, so that an edit moves the figures only by what it changes. */
#define SEED 1
/* A rise in peril that is too small to tell from the error of sampling. */
#define LEAST_HARM 0.002

/* All that one forecast depends on. Counted by reference, since its thread shares it. */
typedef struct {
  DsSheet *sheet;
  GPtrArray *calls;  /* DsCall, or NULL, for each scene */
  char *words;       /* the calls written out, for comparing */
  GPtrArray *others; /* DsState: those whom its rules count */
  DsProgress progress;
} Job;

typedef struct {
  DsMemberForecast forecast;
  Job *job;
} Entry;

struct _DsPartyForecast {
  GObject parent;
  DsParty *party;
  DsPlan *plan;
  GHashTable *entries; /* DsCharacter to Entry */
  Job *running;
  gboolean stopped;
};

G_DEFINE_FINAL_TYPE(DsPartyForecast, ds_party_forecast, G_TYPE_OBJECT)

static guint changed_signal;

static void job_clear(gpointer data) {
  Job *job = data;
  ds_sheet_unref(job->sheet);
  g_ptr_array_unref(job->calls);
  g_ptr_array_unref(job->others);
  g_free(job->words);
}

static void job_unref(gpointer job) {
  g_atomic_rc_box_release_full(job, job_clear);
}

static void job_abandon(Job *job) {
  g_atomic_int_set(&job->progress.stop, TRUE);
  job_unref(job);
}

static Job *job_new(DsParty *party, DsPlan *plan, const DsSheet *sheet) {
  const DsState *state = ds_sheet_state(sheet);
  Job *job = g_atomic_rc_box_new0(Job);
  job->sheet = ds_sheet_ref(sheet);
  job->calls = g_ptr_array_new_with_free_func((GDestroyNotify)ds_call_unref);
  g_autofree const DsState **states = ds_party_dup_states(party);
  job->others = ds_party_others(state, states, ds_party_size(party));
  GString *written = g_string_new(NULL);
  for (guint i = 0; i < ds_plan_length(plan); i++) {
    const DsStep *step = ds_scene_step_for(ds_plan_scene(plan, i)->steps, state->system);
    DsCall *call = NULL;
    if (step && !ds_plan_is_played(plan, i)) {
      const char *const *words = (const char *const *)step->words;
      g_autofree char *joined = g_strjoinv("\t", step->words);
      g_string_append_printf(written, "%s\t%s", step->action, joined);
      call = ds_sheet_call_in_party(sheet, step->action, words, NULL, 0, NULL);
      if (call)
        ds_call_recount(call, state->system, words, job->others);
    }
    g_string_append_c(written, '\n');
    g_ptr_array_add(job->calls, call);
  }
  job->words = g_string_free(written, FALSE);
  return job;
}

static gboolean same_job(const Job *a, const Job *b) {
  const DsState *first = ds_sheet_state(a->sheet);
  const DsState *second = ds_sheet_state(b->sheet);
  gboolean same = first->system == second->system && ds_state_equal(first, second) &&
                  g_str_equal(a->words, b->words) && a->others->len == b->others->len;
  for (guint i = 0; same && i < a->others->len; i++)
    same = ds_state_equal(a->others->pdata[i], b->others->pdata[i]);
  return same;
}

static void entry_free(gpointer data) {
  Entry *entry = data;
  g_clear_pointer(&entry->job, job_abandon);
  g_clear_pointer(&entry->forecast.odds, g_ptr_array_unref);
  g_free(entry->forecast.problem);
  g_free(entry);
}

static Entry *entry_at(DsPartyForecast *self, guint index) {
  return g_hash_table_lookup(self->entries, ds_party_member(self->party, index));
}

static void run_job(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  Job *job = data;
  GError *error = NULL;
  GPtrArray *odds = ds_forecast(ds_sheet_state(job->sheet), (DsCall *const *)job->calls->pdata,
                                job->calls->len, NULL, SEED, &job->progress, &error);
  if (error)
    g_task_return_error(task, error);
  else
    g_task_return_pointer(task, odds, odds ? (GDestroyNotify)g_ptr_array_unref : NULL);
}

static void start_next(DsPartyForecast *self);

static void on_job_done(GObject *source, GAsyncResult *result, gpointer data) {
  DsPartyForecast *self = DS_PARTY_FORECAST(source);
  g_autoptr(GError) error = NULL;
  g_autoptr(GPtrArray) odds = g_task_propagate_pointer(G_TASK(result), &error);
  GHashTableIter iter;
  Entry *entry;
  g_hash_table_iter_init(&iter, self->entries);
  while (g_hash_table_iter_next(&iter, NULL, (gpointer *)&entry)) {
    if (entry->job != self->running || !(odds || error))
      continue;
    g_clear_pointer(&entry->forecast.odds, g_ptr_array_unref);
    g_free(entry->forecast.problem);
    entry->forecast =
        (DsMemberForecast){g_steal_pointer(&odds), error ? g_strdup(error->message) : NULL, TRUE};
  }
  self->running = NULL;
  start_next(self);
}

/* One at a time, since each forecast uses every core. */
static void start_next(DsPartyForecast *self) {
  for (guint i = 0; i < ds_party_size(self->party) && !self->running && !self->stopped; i++) {
    const Entry *entry = entry_at(self, i);
    if (!entry || entry->forecast.fresh)
      continue;
    self->running = entry->job;
    self->running->progress = (DsProgress){0};
    g_autoptr(GTask) task = g_task_new(self, NULL, on_job_done, NULL);
    g_task_set_task_data(task, g_atomic_rc_box_acquire(entry->job), job_unref);
    g_task_run_in_thread(task, run_job);
  }
  g_signal_emit(self, changed_signal, 0);
}

static GHashTable *entries_new(void) {
  return g_hash_table_new_full(NULL, NULL, g_object_unref, entry_free);
}

void ds_party_forecast_update(DsPartyForecast *self) {
  g_autoptr(GHashTable) earlier = self->entries;
  self->entries = entries_new();
  for (guint i = 0; i < ds_party_size(self->party); i++) {
    DsCharacter *character = ds_party_member(self->party, i);
    Entry *entry = NULL;
    if (!g_hash_table_steal_extended(earlier, character, NULL, (gpointer *)&entry)) {
      entry = g_new0(Entry, 1);
      g_object_ref(character);
    }
    g_hash_table_insert(self->entries, character, entry);

    Job *job = job_new(self->party, self->plan, ds_character_get_sheet(character));
    if (entry->job && same_job(entry->job, job)) {
      job_unref(job);
      continue;
    }
    g_clear_pointer(&entry->job, job_abandon);
    entry->job = job;
    entry->forecast.fresh = FALSE;
  }
  self->stopped = FALSE;
  start_next(self);
}

void ds_party_forecast_stop(DsPartyForecast *self) {
  self->stopped = TRUE;
  if (self->running)
    g_atomic_int_set(&self->running->progress.stop, TRUE);
  g_signal_emit(self, changed_signal, 0);
}

gboolean ds_party_forecast_is_busy(DsPartyForecast *self) {
  return self->running && !self->stopped;
}

double ds_party_forecast_progress(DsPartyForecast *self) {
  double done = 0;
  for (guint i = 0; i < ds_party_size(self->party); i++) {
    const Entry *entry = entry_at(self, i);
    if (entry && entry->forecast.fresh)
      done += 1;
    else if (entry && entry->job == self->running)
      done += g_atomic_int_get(&entry->job->progress.permille) / 1000.0;
  }
  return ds_party_size(self->party) > 0 ? done / ds_party_size(self->party) : 1;
}

const DsMemberForecast *ds_party_forecast_of(DsPartyForecast *self, DsCharacter *character) {
  const Entry *entry = g_hash_table_lookup(self->entries, character);
  return entry ? &entry->forecast : NULL;
}

int ds_party_forecast_worst_scene(DsPartyForecast *self) {
  const guint n_scenes = ds_plan_length(self->plan);
  g_autofree double *harm = g_new0(double, n_scenes + 1);
  for (guint i = 0; i < ds_party_size(self->party); i++) {
    const Entry *entry = entry_at(self, i);
    if (!entry || !entry->forecast.fresh || entry->job->calls->len != n_scenes)
      return -1;
    const GPtrArray *odds = entry->forecast.odds;
    for (guint scene = 0; odds && scene < n_scenes; scene++)
      harm[scene] +=
          ((DsOdds *)odds->pdata[scene + 1])->peril - ((DsOdds *)odds->pdata[scene])->peril;
  }
  int worst = -1;
  for (guint scene = 0; scene < n_scenes; scene++)
    if (harm[scene] > (worst < 0 ? LEAST_HARM : harm[worst]))
      worst = (int)scene;
  return worst;
}

DsPartyForecast *ds_party_forecast_new(DsParty *party, DsPlan *plan) {
  DsPartyForecast *self = g_object_new(DS_TYPE_PARTY_FORECAST, NULL);
  self->party = g_object_ref(party);
  self->plan = g_object_ref(plan);
  return self;
}

static void ds_party_forecast_finalize(GObject *object) {
  DsPartyForecast *self = DS_PARTY_FORECAST(object);
  g_hash_table_unref(self->entries);
  g_object_unref(self->plan);
  g_object_unref(self->party);
  G_OBJECT_CLASS(ds_party_forecast_parent_class)->finalize(object);
}

static void ds_party_forecast_class_init(DsPartyForecastClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = ds_party_forecast_finalize;
  changed_signal = g_signal_new("changed", DS_TYPE_PARTY_FORECAST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void ds_party_forecast_init(DsPartyForecast *self) {
  self->entries = entries_new();
}
