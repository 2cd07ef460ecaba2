#include "model/party-history.h"

struct _DsPartyHistory {
  GObject parent;
  GPtrArray *deeds; /* DsDeed, oldest first */
  guint n_standing; /* those after these are undone */
};

G_DEFINE_FINAL_TYPE(DsPartyHistory, ds_party_history, G_TYPE_OBJECT)

static guint changed_signal;

static void deed_clear(gpointer data) {
  DsDeed *deed = data;
  deed->kind->free(deed->data);
  g_free(deed->label);
}

DsDeed *ds_deed_ref(DsDeed *deed) {
  return g_rc_box_acquire(deed);
}

void ds_deed_unref(DsDeed *deed) {
  g_rc_box_release_full(deed, deed_clear);
}

DsPartyHistory *ds_party_history_new(void) {
  return g_object_new(DS_TYPE_PARTY_HISTORY, NULL);
}

void ds_party_history_record(DsPartyHistory *self, const char *label, const DsDeedKind *kind,
                             gpointer data) {
  DsDeed deed = {kind, data, g_strdup(label)};
  g_ptr_array_set_size(self->deeds, self->n_standing);
  if (self->deeds->len == DS_MAX_UNDO_STEPS)
    g_ptr_array_remove_index(self->deeds, 0);
  g_ptr_array_add(self->deeds, g_rc_box_dup(sizeof deed, &deed));
  self->n_standing = self->deeds->len;
  g_signal_emit(self, changed_signal, 0);
}

void ds_party_history_forget(DsPartyHistory *self, const DsDeedKind *kind) {
  for (guint i = self->deeds->len; i-- > 0;) {
    if (((DsDeed *)self->deeds->pdata[i])->kind == kind) {
      g_ptr_array_remove_index(self->deeds, i);
      self->n_standing -= i < self->n_standing;
    }
  }
  g_signal_emit(self, changed_signal, 0);
}

DsDeed *ds_party_history_peek(DsPartyHistory *self, DsDirection direction) {
  if (direction == DS_UNDO)
    return self->n_standing > 0 ? self->deeds->pdata[self->n_standing - 1] : NULL;
  return self->n_standing < self->deeds->len ? self->deeds->pdata[self->n_standing] : NULL;
}

GPtrArray *ds_party_history_clashes(DsPartyHistory *self, DsDirection direction) {
  const DsDeed *deed = ds_party_history_peek(self, direction);
  return deed && deed->kind->clashes ? deed->kind->clashes(deed->data, direction)
                                     : g_ptr_array_new();
}

gboolean ds_party_history_take(DsPartyHistory *self, DsDirection direction,
                               const char *const *take_theirs, GError **error) {
  DsDeed *deed = ds_party_history_peek(self, direction);
  g_return_val_if_fail(deed, FALSE);
  if (!deed->kind->take(deed->data, direction, take_theirs, error))
    return FALSE;
  deed->undone = direction == DS_UNDO;
  self->n_standing += deed->undone ? -1 : 1;
  g_signal_emit(self, changed_signal, 0);
  return TRUE;
}

/* A step that changes sheets. Its data is an array of DsChange, which holds references. */

static void change_clear(gpointer data) {
  DsChange *change = data;
  g_object_unref(change->character);
  ds_sheet_unref((DsSheet *)change->from);
  ds_sheet_unref((DsSheet *)change->to);
}

static GArray *changes_new(void) {
  GArray *changes = g_array_new(FALSE, FALSE, sizeof(DsChange));
  g_array_set_clear_func(changes, change_clear);
  return changes;
}

/* Adds what a change comes to on the sheet as it is now, so that just that can be taken back. */
static void add_change(GArray *changes, const DsChange *change, const char *const *take_theirs) {
  const DsSheet *now = ds_character_get_sheet(change->character);
  const DsChange made = {g_object_ref(change->character), ds_sheet_ref(now),
                         ds_sheet_merge(change->from, change->to, now, take_theirs, NULL)};
  g_array_append_val(changes, made);
}

static DsChange directed(const DsChange *made, DsDirection direction) {
  return direction == DS_REDO ? *made : (DsChange){made->character, made->to, made->from};
}

/* FALSE for a character whose file has gone since, who must not hold up the rest. */
static gboolean get_change(const GArray *changes, guint index, DsDirection direction,
                           DsChange *change) {
  *change = directed(&g_array_index(changes, DsChange, index), direction);
  return g_file_test(ds_character_get_path(change->character), G_FILE_TEST_EXISTS);
}

/* A clash's id within one sheet follows this, to make it an id within the step. */
static char *clash_prefix(guint index) {
  return g_strdup_printf("%u/", index);
}

static GPtrArray *sheets_clashes(gpointer data, DsDirection direction) {
  const GArray *changes = data;
  GPtrArray *all = NULL;
  for (guint i = 0; i < changes->len; i++) {
    DsChange change;
    if (!get_change(changes, i, direction, &change))
      continue;
    GPtrArray *clashes = ds_change_clashes(&change);
    g_autofree char *prefix = clash_prefix(i);
    for (guint j = 0; j < clashes->len; j++) {
      DsDifference *clash = clashes->pdata[j];
      g_autofree char *id = clash->id;
      clash->id = g_strconcat(prefix, id, NULL);
      clash->label = DS_PHRASE("{1}: {2}", ds_text(ds_sheet_title(change.from)), clash->label);
    }
    if (all)
      g_ptr_array_extend_and_steal(all, clashes);
    else
      all = clashes;
  }
  return all ? all : g_ptr_array_new();
}

static gboolean sheets_take(gpointer data, DsDirection direction, const char *const *take_theirs,
                            GError **error) {
  GArray *changes = data;
  g_autoptr(GArray) taken = changes_new();
  for (guint i = 0; i < changes->len; i++) {
    DsChange change;
    if (!get_change(changes, i, direction, &change))
      continue;
    g_autofree char *prefix = clash_prefix(i);
    g_autoptr(GStrvBuilder) ids = g_strv_builder_new();
    for (const char *const *id = take_theirs; id && *id; id++)
      if (g_str_has_prefix(*id, prefix))
        g_strv_builder_add(ids, *id + strlen(prefix));
    g_auto(GStrv) answers = g_strv_builder_end(ids);
    add_change(taken, &change, (const char *const *)answers);
  }
  if (taken->len && !ds_changes_apply((DsChange *)taken->data, taken->len, error))
    return FALSE;
  for (guint i = 0, j = 0; j < taken->len; i++) {
    DsChange *kept = &g_array_index(changes, DsChange, i);
    DsChange *made = &g_array_index(taken, DsChange, j);
    if (kept->character == made->character) {
      const DsChange earlier = *kept;
      *kept = directed(made, direction);
      *made = earlier;
      j++;
    }
  }
  return TRUE;
}

static const DsDeedKind sheets_kind = {sheets_take, sheets_clashes, (GDestroyNotify)g_array_unref};

gboolean ds_party_history_commit(DsPartyHistory *self, const char *label, const DsChange *changes,
                                 gsize n_changes, GError **error) {
  g_autoptr(GArray) kept = changes_new();
  for (gsize i = 0; i < n_changes; i++)
    add_change(kept, &changes[i], NULL);
  if (!ds_changes_apply((DsChange *)kept->data, kept->len, error))
    return FALSE;
  ds_party_history_record(self, label, &sheets_kind, g_steal_pointer(&kept));
  return TRUE;
}

static void ds_party_history_finalize(GObject *object) {
  g_ptr_array_unref(DS_PARTY_HISTORY(object)->deeds);
  G_OBJECT_CLASS(ds_party_history_parent_class)->finalize(object);
}

static void ds_party_history_class_init(DsPartyHistoryClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = ds_party_history_finalize;
  changed_signal = g_signal_new("changed", DS_TYPE_PARTY_HISTORY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void ds_party_history_init(DsPartyHistory *self) {
  self->deeds = g_ptr_array_new_with_free_func((GDestroyNotify)ds_deed_unref);
}
