#include "model/party-plan.h"

#include <errno.h>

#include "model/party-edit.h"
#include "model/watch.h"

#define SAVE_DELAY_MS 400
#define RETRY_DELAY_MS 1500
#define ADVENTURE_SUFFIX ".json"

/* `run` is what is being typed into: edits in a row to one thing are one step. */
typedef struct {
  DsPlan *plan; /* which drops its edits from the history before it goes */
  DsDraft *before, *after;
  guint run;
} Edit;

#define NO_RUN 0
#define NAME_RUN G_MAXUINT

struct _DsPlan {
  GObject parent;
  DsPartyHistory *history;
  DsDraft *draft;
  guint last_id;
  GHashTable *played; /* the ids of scenes */
  GHashTable *deeds;  /* a scene's id to the DsDeed that played it, since the plan was opened */

  char *path;
  GBytes *saved; /* what the file last held, as this would write it */
  gboolean unsaved;
  char *problem;
  guint save_timer;
  GFileMonitor *monitor;
};

G_DEFINE_FINAL_TYPE(DsPlan, ds_plan, G_TYPE_OBJECT)

static guint changed_signal;

/* The file */

static const DsDeedKind edit_kind;

static void start_over(DsPlan *self, DsDraft *draft) {
  ds_draft_unref(self->draft);
  self->draft = draft;
  g_clear_pointer(&self->saved, g_bytes_unref);
  self->saved = ds_draft_serialize(draft, NULL, NULL);
  self->unsaved = FALSE;
  g_clear_pointer(&self->problem, g_free);
  g_hash_table_remove_all(self->deeds);
  g_hash_table_remove_all(self->played);
  for (guint i = 0; i < ds_plan_length(self); i++) {
    const DsScene *scene = ds_plan_scene(self, i);
    if (((const DsStep *)scene->steps->pdata[0])->played)
      g_hash_table_add(self->played, GUINT_TO_POINTER(scene->id));
  }
  ds_party_history_forget(self->history, &edit_kind);
}

static gboolean is_as_saved(DsPlan *self, const DsAdventure *adventure) {
  guint last_id = 0;
  DsDraft *draft = ds_draft_from(adventure, &last_id);
  g_autoptr(GBytes) bytes = ds_draft_serialize(draft, NULL, NULL);
  ds_draft_unref(draft);
  return bytes && self->saved && g_bytes_equal(bytes, self->saved);
}

static void on_file_changed(DsPlan *self) {
  g_autoptr(DsAdventure) adventure = self->unsaved ? NULL : ds_adventure_load(self->path, NULL);
  if (adventure && !is_as_saved(self, adventure))
    start_over(self, ds_draft_from(adventure, &self->last_id));
}

/* What someone else has written there, even if it cannot be read, is never overwritten. */
static gboolean check_as_saved(DsPlan *self, GError **error) {
  g_autoptr(DsAdventure) adventure = ds_adventure_load(self->path, NULL);
  if (adventure ? is_as_saved(self, adventure) : !g_file_test(self->path, G_FILE_TEST_EXISTS))
    return TRUE;
  g_autofree char *name = g_filename_display_basename(self->path);
  g_set_error(error, DS_STORE_ERROR, DS_STORE_ERROR_CLASH,
              _("“%s” has been changed elsewhere, so these edits are not in it. Keep them with "
                "Save As."),
              name);
  return FALSE;
}

static void attach(DsPlan *self, const char *path) {
  g_free(self->path);
  self->path = path ? ds_disk_resolve(path) : NULL;
  if (self->monitor)
    g_file_monitor_cancel(self->monitor);
  g_clear_object(&self->monitor);
  self->monitor = path ? ds_watch(self->path) : NULL;
  if (self->monitor)
    g_signal_connect_object(self->monitor, "changed", G_CALLBACK(on_file_changed), self,
                            G_CONNECT_SWAPPED);
}

char *ds_plan_default_folder(void) {
  return ds_data_path("adventures", NULL);
}

typedef enum { OVER_OWN_FILE, OVER_ANYTHING, AS_NEW_FILE } SaveKind;

/* Looks at what is there within the same turn, so that no other writer comes between. */
static gboolean write_file(DsPlan *self, const char *path, SaveKind kind, GBytes *bytes,
                           GError **error) {
  g_autoptr(DsTurn) turn = ds_turn_take((const char *[]){path, NULL}, error);
  if (!turn || (kind == OVER_OWN_FILE && !check_as_saved(self, error)))
    return FALSE;
  return kind == AS_NEW_FILE ? ds_turn_create(turn, DS_CONTENTS_OF(bytes), error)
                             : ds_turn_write(turn, DS_CONTENTS_OF(bytes), error);
}

static gboolean save(DsPlan *self, const char *path, SaveKind kind, GError **error) {
  g_autoptr(GBytes) bytes = ds_draft_serialize(self->draft, self->played, error);
  if (!bytes || !write_file(self, path, kind, bytes, error))
    return FALSE;
  if (path != self->path)
    attach(self, path);
  g_clear_pointer(&self->saved, g_bytes_unref);
  self->saved = g_steal_pointer(&bytes);
  self->unsaved = FALSE;
  g_clear_pointer(&self->problem, g_free);
  g_signal_emit(self, changed_signal, 0);
  return TRUE;
}

gboolean ds_plan_save_as(DsPlan *self, const char *path, GError **error) {
  return save(self, path, OVER_ANYTHING, error);
}

char *ds_plan_dup_file_name(DsPlan *self) {
  return ds_file_name_for(*self->draft->name ? self->draft->name : _("Adventure"),
                          ADVENTURE_SUFFIX);
}

static gboolean save_in_default_folder(DsPlan *self, GError **error) {
  g_autofree char *folder = ds_plan_default_folder();
  if (g_mkdir_with_parents(folder, 0700) != 0)
    return ds_fail_to_save(error, folder, errno);
  g_autofree char *name = ds_plan_dup_file_name(self);
  for (;;) {
    g_autofree char *path = ds_free_path_in(folder, name);
    g_autoptr(GError) cause = NULL;
    if (save(self, path, AS_NEW_FILE, &cause))
      return TRUE;
    if (!g_error_matches(cause, DS_STORE_ERROR, DS_STORE_ERROR_EXISTS)) {
      g_propagate_error(error, g_steal_pointer(&cause));
      return FALSE;
    }
  }
}

static gboolean on_save_due(gpointer data);

gboolean ds_plan_flush(DsPlan *self, GError **error) {
  g_clear_handle_id(&self->save_timer, g_source_remove);
  g_autoptr(GError) failure = NULL;
  if (!self->unsaved || (self->path ? save(self, self->path, OVER_OWN_FILE, &failure)
                                    : save_in_default_folder(self, &failure)))
    return TRUE;
  self->save_timer = g_timeout_add(RETRY_DELAY_MS, on_save_due, self);
  if (g_strcmp0(self->problem, failure->message) != 0) {
    g_free(self->problem);
    self->problem = g_strdup(failure->message);
    g_signal_emit(self, changed_signal, 0);
  }
  g_propagate_error(error, g_steal_pointer(&failure));
  return FALSE;
}

gboolean ds_plan_rescue(DsPlan *self, GError **error) {
  return ds_plan_flush(self, NULL) || save_in_default_folder(self, error);
}

static gboolean on_save_due(gpointer data) {
  DsPlan *self = data;
  self->save_timer = 0;
  ds_plan_flush(self, NULL);
  return G_SOURCE_REMOVE;
}

gboolean ds_plan_open(DsPlan *self, const char *path, GError **error) {
  if (!ds_plan_rescue(self, error))
    return FALSE;
  g_autoptr(DsAdventure) adventure = path ? ds_adventure_load(path, error) : ds_adventure_new("");
  if (!adventure)
    return FALSE;
  attach(self, path);
  start_over(self, ds_draft_from(adventure, &self->last_id));
  return TRUE;
}

/* Editing */

static void save_soon(DsPlan *self) {
  self->unsaved = TRUE;
  if (!self->save_timer)
    self->save_timer = g_timeout_add(SAVE_DELAY_MS, on_save_due, self);
}

static void show(DsPlan *self, DsDraft *draft) {
  ds_draft_unref(self->draft);
  self->draft = g_rc_box_acquire(draft);
  save_soon(self);
}

static gboolean edit_take(gpointer data, DsDirection direction, const char *const *take_theirs,
                          GError **error) {
  Edit *edit = data;
  edit->run = NO_RUN;
  show(edit->plan, direction == DS_UNDO ? edit->before : edit->after);
  return TRUE;
}

static void edit_free(gpointer data) {
  Edit *edit = data;
  ds_draft_unref(edit->before);
  ds_draft_unref(edit->after);
  g_free(edit);
}

static const DsDeedKind edit_kind = {edit_take, NULL, edit_free};

/* Takes over `draft`. */
static void commit(DsPlan *self, DsDraft *draft, const char *label, guint run) {
  const DsDeed *deed = ds_party_history_peek(self->history, DS_UNDO);
  Edit *last = deed && deed->kind == &edit_kind ? deed->data : NULL;
  if (run != NO_RUN && last && last->run == run && !ds_party_history_peek(self->history, DS_REDO)) {
    ds_draft_unref(last->after);
    last->after = draft;
    show(self, draft);
    g_signal_emit(self, changed_signal, 0);
    return;
  }
  const Edit edit = {self, g_rc_box_acquire(self->draft), draft, run};
  show(self, draft);
  ds_party_history_record(self->history, label, &edit_kind, g_memdup2(&edit, sizeof edit));
}

void ds_plan_set_name(DsPlan *self, const char *name) {
  if (!g_str_equal(name, self->draft->name))
    commit(self, ds_draft_copy(self->draft, name), _("Rename the Adventure"), NAME_RUN);
}

void ds_plan_insert(DsPlan *self, guint index, const char *title, GPtrArray *steps) {
  DsDraft *draft = ds_draft_copy(self->draft, self->draft->name);
  ds_draft_insert(draft, index, ++self->last_id, title, steps);
  commit(self, draft, _("Add a Step"), NO_RUN);
}

/* Takes the scene at `from` out of a copy, and puts it at `to` with this title and these steps. */
static DsDraft *rearranged(DsPlan *self, guint from, guint to, const char *title,
                           GPtrArray *steps) {
  DsDraft *draft = ds_draft_copy(self->draft, self->draft->name);
  g_array_remove_index(draft->scenes, from);
  if (steps)
    ds_draft_insert(draft, to, ds_plan_scene(self, from)->id, title, steps);
  return draft;
}

void ds_plan_change(DsPlan *self, guint index, const char *title, GPtrArray *steps) {
  commit(self, rearranged(self, index, index, title, steps), _("Change a Step"),
         ds_plan_scene(self, index)->id);
}

void ds_plan_move(DsPlan *self, guint from, guint to) {
  const DsScene *scene = ds_plan_scene(self, from);
  commit(self, rearranged(self, from, to, scene->title, scene->steps), _("Move a Step"), NO_RUN);
}

void ds_plan_remove(DsPlan *self, guint index) {
  commit(self, rearranged(self, index, 0, NULL, NULL), _("Delete a Step"), NO_RUN);
}

static void follow_deed(gpointer id, gpointer deed, gpointer data) {
  DsPlan *self = data;
  const gboolean stands = deed && !((const DsDeed *)deed)->undone;
  if (stands ? g_hash_table_add(self->played, id) : g_hash_table_remove(self->played, id))
    save_soon(self);
}

void ds_plan_set_played(DsPlan *self, guint id, DsDeed *deed) {
  if (deed)
    g_hash_table_insert(self->deeds, GUINT_TO_POINTER(id), ds_deed_ref(deed));
  else
    g_hash_table_remove(self->deeds, GUINT_TO_POINTER(id));
  follow_deed(GUINT_TO_POINTER(id), deed, self);
  g_signal_emit(self, changed_signal, 0);
}

/* Reading */

gboolean ds_plan_is_played(DsPlan *self, guint index) {
  return g_hash_table_contains(self->played, GUINT_TO_POINTER(ds_plan_scene(self, index)->id));
}

const char *ds_plan_get_path(DsPlan *self) {
  return self->path;
}

const char *ds_plan_get_problem(DsPlan *self) {
  return self->problem;
}

const char *ds_plan_get_name(DsPlan *self) {
  return self->draft->name;
}

guint ds_plan_length(DsPlan *self) {
  return self->draft->scenes->len;
}

const DsScene *ds_plan_scene(DsPlan *self, guint index) {
  return &g_array_index(self->draft->scenes, DsScene, index);
}

int ds_plan_find(DsPlan *self, guint id) {
  for (guint i = 0; i < ds_plan_length(self); i++)
    if (ds_plan_scene(self, i)->id == id)
      return (int)i;
  return -1;
}

char *ds_plan_dup_title(DsPlan *self, guint index) {
  const DsScene *scene = ds_plan_scene(self, index);
  return *scene->title ? g_strdup(scene->title) : ds_scene_describe(scene->steps);
}

/* Any step of the history may be an edit, or the playing of a scene. */
static void on_history_changed(DsPlan *self) {
  g_hash_table_foreach(self->deeds, follow_deed, self);
  g_signal_emit(self, changed_signal, 0);
}

DsPlan *ds_plan_new(DsPartyHistory *history) {
  DsPlan *self = g_object_new(DS_TYPE_PLAN, NULL);
  self->history = g_object_ref(history);
  g_signal_connect_object(history, "changed", G_CALLBACK(on_history_changed), self,
                          G_CONNECT_SWAPPED);
  return self;
}

static void ds_plan_finalize(GObject *object) {
  DsPlan *self = DS_PLAN(object);
  g_clear_handle_id(&self->save_timer, g_source_remove);
  attach(self, NULL);
  ds_party_history_forget(self->history, &edit_kind);
  g_object_unref(self->history);
  ds_draft_unref(self->draft);
  g_hash_table_unref(self->played);
  g_hash_table_unref(self->deeds);
  g_clear_pointer(&self->saved, g_bytes_unref);
  g_free(self->problem);
  G_OBJECT_CLASS(ds_plan_parent_class)->finalize(object);
}

static void ds_plan_class_init(DsPlanClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = ds_plan_finalize;
  changed_signal =
      g_signal_new("changed", DS_TYPE_PLAN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void ds_plan_init(DsPlan *self) {
  self->draft = ds_draft_new("", NULL);
  self->played = g_hash_table_new(NULL, NULL);
  self->deeds = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)ds_deed_unref);
}
