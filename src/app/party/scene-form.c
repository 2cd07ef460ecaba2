#include "app/party/scene-form.h"

#include "app/party/words.h"
#include "app/roller/action-form.h"
#include "app/roller/labels.h"
#include "app/shell/application.h"

/* With more systems than this, each starts folded to a line. */
#define MOST_OPEN 2

/* One system's share of the form. */
typedef struct {
  DsSceneForm *owner;
  DsState *state;     /* which gives the form its suggestions */
  GPtrArray *actions; /* DsAction, as the drop-down lists them; NULL is for "Not Affected" */
  GtkDropDown *choice;
  GtkToggleButton *head;
  GtkLabel *title, *hint;
  DsActionForm *form;
  const DsAction *shown;
} Part;

struct _DsSceneForm {
  GtkBox parent;
  GPtrArray *scene;
  GPtrArray *parts;
  gboolean showing;
};

G_DEFINE_FINAL_TYPE(DsSceneForm, ds_scene_form, GTK_TYPE_BOX)

static guint changed_signal;

static void part_free(gpointer data) {
  Part *part = data;
  g_signal_handlers_disconnect_by_data(part->choice, part);
  g_signal_handlers_disconnect_by_data(part->head, part);
  g_signal_handlers_disconnect_by_data(part->form, part);
  ds_state_free(part->state);
  g_ptr_array_unref(part->actions);
  g_free(part);
}

static void give(Part *part, const DsAction *action, const char *const *words) {
  DsSceneForm *self = part->owner;
  g_autoptr(GPtrArray) old = self->scene;
  self->scene = ds_scene_with(old, part->state->system, action ? action->id : NULL, words);
}

static void show_title(Part *part) {
  const DsStep *step = ds_scene_step_for(part->owner->scene, part->state->system);
  g_autoptr(GPtrArray) alone =
      step ? ds_scene_of_action(step->action, (const char *const *)step->words) : NULL;
  g_autofree char *title = alone ? ds_scene_describe(alone) : g_strdup(_("Not Affected"));
  gtk_label_set_text(part->title, title);
  ds_name_widget(part->head,
                 DS_PHRASE("{1}: {2}", ds_term(part->state->system->label), ds_text(title)));
}

/* One part is open at a time, so that all stay in view. */
static void on_head_toggled(Part *opened) {
  const GPtrArray *parts = opened->owner->parts;
  for (guint i = 0;
       i < parts->len && parts->len > MOST_OPEN && gtk_toggle_button_get_active(opened->head); i++)
    if (parts->pdata[i] != opened)
      gtk_toggle_button_set_active(((Part *)parts->pdata[i])->head, FALSE);
}

/* Brings a part into line with the scene, and the scene with the defaults that it chooses. */
static void show_part(Part *part) {
  const DsStep *step = ds_scene_step_for(part->owner->scene, part->state->system);
  guint place = 0;
  part->shown = ds_scene_action_for(part->owner->scene, part->state->system);
  g_ptr_array_find(part->actions, part->shown, &place);
  part->owner->showing = TRUE;
  gtk_drop_down_set_selected(part->choice, place);
  part->owner->showing = FALSE;

  ds_label_take(part->hint, step && part->shown->hint ? ds_term(part->shown->hint) : NULL);
  gtk_widget_hide(GTK_WIDGET(part->form));
  if (!step)
    return;
  ds_action_form_set(part->form, part->state, part->shown, (const char *const *)step->words);
  g_auto(GStrv) words = ds_action_form_get_words(part->form);
  if (!g_strv_equal((const char *const *)words, (const char *const *)step->words))
    give(part, part->shown, (const char *const *)words);
}

/* Systems that have one action in common share its step. */
static void finish_edit(Part *edited) {
  DsSceneForm *self = edited->owner;
  for (guint i = 0; i < self->parts->len; i++) {
    Part *part = self->parts->pdata[i];
    const DsAction *action = ds_scene_action_for(self->scene, part->state->system);
    const gboolean shared = action && edited->shown && g_str_equal(action->id, edited->shown->id);
    if (part != edited && (action != part->shown || shared))
      show_part(part);
    show_title(part);
  }
  g_signal_emit(self, changed_signal, 0);
}

static void on_action_chosen(Part *part) {
  if (part->owner->showing)
    return;
  const DsAction *action = part->actions->pdata[gtk_drop_down_get_selected(part->choice)];
  give(part, action, NULL);
  show_part(part);
  finish_edit(part);
}

static void on_form_changed(Part *part) {
  g_auto(GStrv) words = ds_action_form_get_words(part->form);
  give(part, part->shown, (const char *const *)words);
  finish_edit(part);
}

static void offer_horrors(Part *part) {
  const DsSystem *system = part->state->system;
  const DsAction *current = ds_scene_action_for(part->owner->scene, system);
  g_autoptr(GtkStringList) labels = gtk_string_list_new(NULL);
  for (const DsAction *const *action = ds_system_actions(system); *action; action++) {
    if ((*action)->group == DS_GROUP_HORROR || *action == current) {
      g_ptr_array_add(part->actions, (gpointer)*action);
      gtk_string_list_append(labels, _((*action)->label));
    }
  }
  g_ptr_array_add(part->actions, NULL);
  gtk_string_list_append(labels, _("Not Affected"));
  gtk_drop_down_set_model(part->choice, G_LIST_MODEL(labels));
  ds_name_widget(part->choice, DS_PHRASE("Horror for {1}", ds_term(system->label)));
  ds_name_widget(gtk_widget_get_first_child(GTK_WIDGET(part->choice)),
                 DS_PHRASE("Horror for {1}", ds_term(system->label)));
}

static void add_part(DsSceneForm *self, const DsSystem *system, const GPtrArray *sheets,
                     gboolean horror) {
  g_autoptr(DsPhrase) names = ds_phrase_group(DS_PHRASE_LIST, NULL);
  const DsState *state = NULL;
  for (guint i = 0; i < sheets->len; i++) {
    if (ds_sheet_state(sheets->pdata[i])->system == system) {
      state = ds_sheet_state(sheets->pdata[i]);
      ds_phrase_add(names, ds_text(ds_sheet_title(sheets->pdata[i])));
    }
  }

  g_autoptr(GtkBuilder) builder =
      gtk_builder_new_from_resource(DS_RESOURCES "/party/scene-part.ui");
  Part *part = g_new0(Part, 1);
  *part = (Part){
      .owner = self,
      /* What one character has seen says nothing of the others. */
      .state = ds_phrase_n_parts(names) == 1 ? ds_state_dup(state) : ds_state_new(system),
      .actions = g_ptr_array_new(),
      .choice = GTK_DROP_DOWN(gtk_builder_get_object(builder, "choice")),
      .head = GTK_TOGGLE_BUTTON(gtk_builder_get_object(builder, "head")),
      .title = GTK_LABEL(gtk_builder_get_object(builder, "title")),
      .hint = GTK_LABEL(gtk_builder_get_object(builder, "hint")),
      .form = DS_ACTION_FORM(gtk_builder_get_object(builder, "form")),
  };
  g_ptr_array_add(self->parts, part);
  ds_label_take(GTK_LABEL(gtk_builder_get_object(builder, "names")),
                state ? DS_PHRASE("{1} · {2}", ds_phrase_copy(names), ds_term(system->label))
                      : ds_term(system->label));
  gtk_widget_set_visible(GTK_WIDGET(part->choice), horror);
  if (horror)
    offer_horrors(part);
  g_signal_connect_swapped(part->choice, "notify::selected", G_CALLBACK(on_action_chosen), part);
  g_signal_connect_swapped(part->head, "toggled", G_CALLBACK(on_head_toggled), part);
  g_signal_connect_swapped(part->form, "changed", G_CALLBACK(on_form_changed), part);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(gtk_builder_get_object(builder, "part")));
}

void ds_scene_form_set(DsSceneForm *self, const GPtrArray *sheets, GPtrArray *scene) {
  g_ptr_array_ref(scene);
  g_clear_pointer(&self->scene, g_ptr_array_unref);
  self->scene = scene;
  g_ptr_array_set_size(self->parts, 0);
  ds_box_empty(GTK_BOX(self));
  if (ds_scene_is_horror(scene)) {
    for (const DsSystem *const *system = ds_systems(); *system; system++)
      if (ds_sheets_play(sheets, *system))
        add_part(self, *system, sheets, TRUE);
  } else {
    add_part(self, ds_scene_richest_system(scene, sheets), sheets, FALSE);
  }
  for (guint i = 0; i < self->parts->len; i++) {
    Part *part = self->parts->pdata[i];
    show_part(part);
    show_title(part);
    gtk_toggle_button_set_active(part->head, self->parts->len <= MOST_OPEN);
    gtk_widget_set_visible(GTK_WIDGET(part->head), self->parts->len > 1);
  }
}

GPtrArray *ds_scene_form_get(DsSceneForm *self) {
  return self->scene;
}

static void ds_scene_form_dispose(GObject *object) {
  DsSceneForm *self = DS_SCENE_FORM(object);
  g_clear_pointer(&self->parts, g_ptr_array_unref);
  g_clear_pointer(&self->scene, g_ptr_array_unref);
  G_OBJECT_CLASS(ds_scene_form_parent_class)->dispose(object);
}

static void ds_scene_form_class_init(DsSceneFormClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = ds_scene_form_dispose;
  g_type_ensure(DS_TYPE_ACTION_FORM);
  changed_signal = g_signal_new("changed", DS_TYPE_SCENE_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void ds_scene_form_init(DsSceneForm *self) {
  self->parts = g_ptr_array_new_with_free_func(part_free);
}
