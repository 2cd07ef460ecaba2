#include "app/roller/action-form.h"

#include "app/fields/field-row.h"
#include "app/resources.h"
#include "app/roller/labels.h"
#include "app/shell/rows.h"
#include "rules/result.h"

struct _DsActionForm {
  AdwBin parent_instance;
  GtkListBox *list;
  GtkLabel *spent;

  DsState *state;
  const DsAction *action;
  GStrv words;
  AdwExpanderRow *fold; /* its rows are made when it first opens */
  GPtrArray *folded;    /* DsField */
};

G_DEFINE_FINAL_TYPE(DsActionForm, ds_action_form, ADW_TYPE_BIN)

static guint changed_signal;

/* `words` with `text` for one argument; without it if `text` is empty. */
static GStrv words_with(GStrv words, const DsField *field, const char *text) {
  g_autofree char *word = g_strconcat(field->id, "=", text, NULL);
  GStrv all = ds_words_override((const char *const *)words, (const char *const[]){word, NULL});
  if (!*text)
    g_clear_pointer(&all[g_strv_length(all) - 1], g_free);
  return all;
}

static gboolean changes_nothing(DsActionForm *self, const DsField *field, const DsChoice *choice) {
  g_auto(GStrv) words = words_with(self->words, field, choice->id);
  g_autoptr(DsCall) call =
      ds_call_new(self->state, self->action->id, (const char *const *)words, NULL);
  g_autoptr(DsDice) no_dice = ds_dice_new_typed(NULL, 0);
  g_autoptr(DsResult) result = call ? ds_call_play(call, self->state, no_dice) : NULL;
  return result && result->state && ds_state_equal(result->state, self->state);
}

/* Names the kinds of this horror that the character is past, as those that count only once. */
static void show_spent(DsActionForm *self) {
  const DsField *kind = ds_action_params(self->state->system, self->action)[0];
  g_autoptr(DsPhrase) spent = ds_phrase_group(DS_PHRASE_LIST, NULL);
  if (self->action->group == DS_GROUP_HORROR && kind && kind->type == DS_TYPE_CHOICE)
    for (const DsChoice *choice = kind->choices; choice->id; choice++)
      if (changes_nothing(self, kind, choice))
        ds_phrase_add(spent, ds_term(choice->label));
  ds_label_take(self->spent, ds_phrase_n_parts(spent) > 0
                                 ? DS_PHRASE("No longer counts: {1}", ds_phrase_copy(spent))
                                 : NULL);
}

static void set_word(DsActionForm *self, const DsField *field, const char *text) {
  g_auto(GStrv) old = self->words;
  self->words = words_with(old, field, text);
}

static void on_edited(DsActionForm *self, DsFieldRow *row) {
  g_autofree char *text = ds_field_row_dup_text(row);
  set_word(self, ds_field_row_get_field(row), text);
  show_spent(self);
  g_signal_emit(self, changed_signal, 0);
}

static const char *given_for(DsActionForm *self, const DsField *field) {
  return ds_words_get((const char *const *)self->words, field->id);
}

static GtkWidget *new_row(DsActionForm *self, const DsField *field) {
  GtkWidget *row = ds_field_row_new(field, self->state);
  if (given_for(self, field))
    ds_field_row_set_text(DS_FIELD_ROW(row), given_for(self, field));
  g_signal_connect_object(row, "edited", G_CALLBACK(on_edited), self, G_CONNECT_SWAPPED);
  return row;
}

/* A choice that is none of the field's own, as a skill of the sheet's, is only carried along. */
static gboolean is_offered(DsActionForm *self, const DsField *field) {
  const char *given = given_for(self, field);
  DsValue value;
  if (given && field->type == DS_TYPE_CHOICE && !ds_field_parse(field, given, &value, NULL))
    return FALSE;
  return !(field->flags & DS_FIELD_HIDDEN);
}

/* So that a form can be played as it opens, what is required starts at something likely. */
static char *propose(const DsField *field, const DsState *state) {
  if (field->type == DS_TYPE_DICE)
    return g_strdup(field->fallback_text);
  if (field->type != DS_TYPE_NAME)
    return ds_field_write(field, DS_VALUE(field->fallback));
  g_autoptr(GPtrArray) suggestions = ds_field_suggestions(field, state);
  const DsSuggestion *first = suggestions->len > 0 ? suggestions->pdata[0] : NULL;
  return first && field->flags & DS_FIELD_CLOSED ? g_strdup(first->id) : NULL;
}

static void unfold(DsActionForm *self) {
  for (guint i = 0; i < self->folded->len; i++)
    adw_expander_row_add_row(self->fold, new_row(self, self->folded->pdata[i]));
  g_ptr_array_set_size(self->folded, 0);
}

static void add_fold(DsActionForm *self) {
  g_autoptr(GString) names = g_string_new(NULL);
  for (guint i = 0; i < self->folded->len; i++)
    g_string_append_printf(names, "%s%s", i > 0 ? " · " : "",
                           _(((const DsField *)self->folded->pdata[i])->label));
  g_autofree char *subtitle = g_markup_escape_text(names->str, -1);

  self->fold =
      g_object_new(ADW_TYPE_EXPANDER_ROW, "title", _("More Options"), "subtitle", subtitle, NULL);
  g_signal_connect_object(self->fold, "notify::expanded", G_CALLBACK(unfold), self,
                          G_CONNECT_SWAPPED);
  gtk_list_box_append(self->list, GTK_WIDGET(self->fold));
}

void ds_action_form_set(DsActionForm *self, const DsState *state, const DsAction *action,
                        const char *const *words) {
  GStrv copy = words ? g_strdupv((GStrv)words) : g_new0(char *, 1);
  ds_list_box_clear(self->list);
  g_clear_pointer(&self->state, ds_state_free);
  g_strfreev(self->words);
  g_ptr_array_set_size(self->folded, 0);
  self->state = ds_state_dup(state);
  self->action = action;
  self->words = copy;

  for (const DsField *const *param = ds_action_params(state->system, action); *param; param++) {
    const DsField *field = *param;
    if (!is_offered(self, field))
      continue;
    g_autofree char *proposal = field->flags & DS_FIELD_REQUIRED ? propose(field, state) : NULL;
    if (proposal && !given_for(self, field))
      set_word(self, field, proposal);
    if (field->flags & DS_FIELD_FOLDED && !given_for(self, field))
      g_ptr_array_add(self->folded, (gpointer)field);
    else
      gtk_list_box_append(self->list, new_row(self, field));
  }
  if (self->folded->len > 0)
    add_fold(self);
  gtk_widget_set_visible(GTK_WIDGET(self), gtk_list_box_get_row_at_index(self->list, 0) != NULL);
  show_spent(self);
}

GStrv ds_action_form_get_words(DsActionForm *self) {
  return g_strdupv(self->words);
}

static void ds_action_form_finalize(GObject *object) {
  DsActionForm *self = DS_ACTION_FORM(object);
  g_clear_pointer(&self->state, ds_state_free);
  g_ptr_array_unref(self->folded);
  g_strfreev(self->words);
  G_OBJECT_CLASS(ds_action_form_parent_class)->finalize(object);
}

static void ds_action_form_class_init(DsActionFormClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = ds_action_form_finalize;
  changed_signal = g_signal_new("changed", DS_TYPE_ACTION_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource(widget_class, DS_RESOURCES "/roller/action-form.ui");
  gtk_widget_class_bind_template_child(widget_class, DsActionForm, list);
  gtk_widget_class_bind_template_child(widget_class, DsActionForm, spent);
}

static void ds_action_form_init(DsActionForm *self) {
  self->words = g_new0(char *, 1);
  self->folded = g_ptr_array_new();
  gtk_widget_init_template(GTK_WIDGET(self));
}
