#include "model/character-private.h"

G_DEFINE_FINAL_TYPE(DsCharacter, ds_character, G_TYPE_OBJECT)

enum { PROP_TITLE = 1, PROP_PATH, PROP_CAN_UNDO, PROP_CAN_REDO, PROP_SAVE_ERROR, N_PROPS };
static GParamSpec *props[N_PROPS];
static guint changed_signal;
static GList *open_characters;

void ds_sheet_assign(DsSheet **place, const DsSheet *sheet) {
  G_GNUC_UNUSED g_autoptr(DsSheet) old = *place;
  *place = sheet ? ds_sheet_ref(sheet) : NULL;
}

void ds_character_show(DsCharacter *self, const DsSheet *sheet) {
  if (sheet == self->sheet)
    return;
  const gboolean renamed = !g_str_equal(ds_sheet_title(sheet), ds_sheet_title(self->sheet));
  /* A handler may commit in its turn, while others still borrow from these two. */
  G_GNUC_UNUSED g_autoptr(DsSheet) old = g_steal_pointer(&self->sheet);
  g_autoptr(DsSheet) shown = ds_sheet_ref(sheet);
  self->sheet = ds_sheet_ref(shown);
  if (renamed)
    g_object_notify_by_pspec(G_OBJECT(self), props[PROP_TITLE]);
  g_signal_emit(self, changed_signal, 0);
}

void ds_character_take_error(DsCharacter *self, GError *error) {
  g_autoptr(GError) old = self->error;
  self->error = error;
  if (g_strcmp0(old ? old->message : NULL, error ? error->message : NULL) != 0)
    g_object_notify_by_pspec(G_OBJECT(self), props[PROP_SAVE_ERROR]);
}

static void show_edit(DsCharacter *self, const DsSheet *sheet) {
  ds_sync_soon(self);
  ds_character_show(self, sheet);
  g_object_notify_by_pspec(G_OBJECT(self), props[PROP_CAN_UNDO]);
  g_object_notify_by_pspec(G_OBJECT(self), props[PROP_CAN_REDO]);
}

void ds_character_commit(DsCharacter *self, const DsSheet *sheet, const char *label,
                         const char *run) {
  if (sheet == self->sheet)
    return;
  ds_history_record(self->history, self->sheet, sheet, label, run);
  show_edit(self, sheet);
}

gboolean ds_character_set(DsCharacter *self, const char *id, const char *text, GError **error) {
  g_autoptr(DsSheet) sheet = ds_sheet_copy(self->sheet);
  g_autofree char *word = g_strconcat(id, "=", text, NULL);
  if (!ds_sheet_edit(sheet, (const char *const[]){word, NULL}, error))
    return FALSE;

  g_autoptr(GPtrArray) differences = ds_sheet_differences(sheet, self->sheet);
  if (differences->len > 0) {
    DsValue value;
    const DsField *field = ds_sheet_get(sheet, id, &value, NULL);
    ds_character_commit(self, sheet, field ? _(field->label) : _("Edit"),
                        field && field->type == DS_TYPE_TEXT ? id : NULL);
  }
  return TRUE;
}

const char *ds_character_step_label(DsCharacter *self, DsDirection direction) {
  const DsHistoryStep *step = ds_history_peek(self->history, direction);
  return step ? step->label : NULL;
}

GPtrArray *ds_character_step_clashes(DsCharacter *self, DsDirection direction) {
  const DsHistoryStep *step = ds_history_peek(self->history, direction);
  return step ? ds_change_clashes(&(DsChange){self, step->from, step->to}) : g_ptr_array_new();
}

void ds_character_step(DsCharacter *self, DsDirection direction, const char *const *take_theirs) {
  const DsHistoryStep *step = ds_history_peek(self->history, direction);
  if (!step)
    return;
  g_autoptr(DsSheet) sheet = ds_sheet_merge(step->from, step->to, self->sheet, take_theirs, NULL);
  ds_history_take(self->history, direction, self->sheet, sheet);
  show_edit(self, sheet);
}

void ds_character_undo(DsCharacter *self) {
  g_autoptr(GPtrArray) clashes = ds_character_step_clashes(self, DS_UNDO);
  g_autofree const char **ids = g_new0(const char *, clashes->len + 1);
  for (guint i = 0; i < clashes->len; i++)
    ids[i] = ((const DsDifference *)clashes->pdata[i])->id;
  ds_character_step(self, DS_UNDO, ids);
}

const DsSheet *ds_character_get_sheet(DsCharacter *self) {
  return self->sheet;
}

const DsState *ds_character_get_state(DsCharacter *self) {
  return ds_sheet_state(self->sheet);
}

const char *ds_character_get_path(DsCharacter *self) {
  return self->path;
}

const GError *ds_character_get_error(DsCharacter *self) {
  return self->error;
}

DsCharacter *ds_character_new(const DsSheet *sheet) {
  DsCharacter *self = g_object_new(DS_TYPE_CHARACTER, NULL);
  self->sheet = ds_sheet_ref(sheet);
  self->base = ds_sheet_ref(sheet);
  return self;
}

GPtrArray *ds_characters_list(void) {
  GPtrArray *characters = g_ptr_array_new_with_free_func(g_object_unref);
  for (const GList *link = open_characters; link; link = link->next)
    g_ptr_array_add(characters, g_object_ref(link->data));
  return characters;
}

static void ds_character_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  DsCharacter *self = DS_CHARACTER(object);
  switch (id) {
  case PROP_TITLE:
    g_value_set_string(value, ds_sheet_title(self->sheet));
    break;
  case PROP_PATH:
    g_value_set_string(value, self->path);
    break;
  case PROP_CAN_UNDO:
    g_value_set_boolean(value, ds_history_peek(self->history, DS_UNDO) != NULL);
    break;
  case PROP_CAN_REDO:
    g_value_set_boolean(value, ds_history_peek(self->history, DS_REDO) != NULL);
    break;
  case PROP_SAVE_ERROR:
    g_value_set_string(value, self->error ? self->error->message : NULL);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void ds_character_dispose(GObject *object) {
  DsCharacter *self = DS_CHARACTER(object);
  open_characters = g_list_remove(open_characters, self);
  ds_character_flush(self, NULL);
  ds_sync_stop(self);
  G_OBJECT_CLASS(ds_character_parent_class)->dispose(object);
}

static void ds_character_finalize(GObject *object) {
  DsCharacter *self = DS_CHARACTER(object);
  ds_sheet_assign(&self->sheet, NULL);
  ds_sheet_assign(&self->base, NULL);
  ds_sheet_assign(&self->theirs, NULL);
  ds_sheet_assign(&self->tried, NULL);
  ds_history_free(self->history);
  g_free(self->path);
  g_free(self->target);
  g_clear_error(&self->error);
  G_OBJECT_CLASS(ds_character_parent_class)->finalize(object);
}

static void ds_character_class_init(DsCharacterClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  object_class->get_property = ds_character_get_property;
  object_class->dispose = ds_character_dispose;
  object_class->finalize = ds_character_finalize;

  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  props[PROP_TITLE] = g_param_spec_string("title", NULL, NULL, NULL, flags);
  props[PROP_PATH] = g_param_spec_string("path", NULL, NULL, NULL, flags);
  props[PROP_CAN_UNDO] = g_param_spec_boolean("can-undo", NULL, NULL, FALSE, flags);
  props[PROP_CAN_REDO] = g_param_spec_boolean("can-redo", NULL, NULL, FALSE, flags);
  props[PROP_SAVE_ERROR] = g_param_spec_string("save-error", NULL, NULL, NULL, flags);
  g_object_class_install_properties(object_class, N_PROPS, props);

  changed_signal = g_signal_new("changed", DS_TYPE_CHARACTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  g_signal_new("clashed", DS_TYPE_CHARACTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               0);
}

static void ds_character_init(DsCharacter *self) {
  self->history = ds_history_new();
  open_characters = g_list_prepend(open_characters, self);
}
