#include "app/party/step-editor.h"

#include "app/party/scene-form.h"
#include "app/roller/labels.h"
#include "app/shell/application.h"

struct _DsStepEditor {
  AdwBin parent;
  GtkLabel *heading, *problem;
  GtkEditable *title;
  DsSceneForm *form;

  DsParty *party;
  DsPlan *plan;
  guint id;
  gboolean pending; /* a new scene, which joins the plan once its form is sound */
  GPtrArray *steps; /* the plan's, as last seen; NULL while the form is being filled */
};

G_DEFINE_FINAL_TYPE(DsStepEditor, ds_step_editor, ADW_TYPE_BIN)

int ds_step_editor_get_index(DsStepEditor *self) {
  return ds_plan_find(self->plan, self->id);
}

/* A scene that could not be saved and read again stays in the form, and out of the plan. */
static gboolean check_form(DsStepEditor *self) {
  const GPtrArray *steps = ds_scene_form_get(self->form);
  g_autoptr(GError) error = NULL;
  for (guint i = 0; i < steps->len && !error; i++)
    ds_step_check(steps->pdata[i], &error);
  if (steps->len == 0)
    ds_label_take(self->problem, DS_PHRASE("A step must affect someone."));
  else
    ds_label_take(self->problem, error ? ds_text(error->message) : NULL);
  return steps->len > 0 && !error;
}

static void fill_form(DsStepEditor *self, GPtrArray *steps, const char *title) {
  g_autoptr(GPtrArray) sheets = ds_party_dup_sheets(self->party);
  g_clear_pointer(&self->steps, g_ptr_array_unref);
  self->pending = FALSE;
  gtk_editable_set_text(self->title, title);
  ds_scene_form_set(self->form, sheets, steps);
}

static void show_heading(DsStepEditor *self, guint index) {
  g_autofree char *kind = ds_scene_dup_heading(ds_scene_form_get(self->form));
  ds_label_take(self->heading, DS_PHRASE("Step {1}: {2}", ds_number(index + 1), ds_text(kind)));
}

static void add_if_sound(DsStepEditor *self) {
  const guint index = ds_plan_length(self->plan);
  if (!check_form(self))
    return;
  ds_plan_insert(self->plan, index, gtk_editable_get_text(self->title),
                 ds_scene_form_get(self->form));
  self->id = ds_plan_scene(self->plan, index)->id;
  self->steps = g_ptr_array_ref(ds_plan_scene(self->plan, index)->steps);
  self->pending = FALSE;
}

static void on_edited(DsStepEditor *self) {
  const int index = self->steps ? ds_step_editor_get_index(self) : -1;
  if (self->pending)
    add_if_sound(self);
  if (index < 0)
    return;
  if (check_form(self)) {
    g_ptr_array_unref(self->steps);
    self->steps = g_ptr_array_ref(ds_scene_form_get(self->form));
  }
  const DsScene *scene = ds_plan_scene(self->plan, index);
  const char *title = gtk_editable_get_text(self->title);
  if (self->steps != scene->steps || !g_str_equal(title, scene->title))
    ds_plan_change(self->plan, index, title, self->steps);
}

static void on_title_entered(DsStepEditor *self) {
  if (check_form(self))
    gtk_widget_activate_action(GTK_WIDGET(self), "planner.list", NULL);
}

void ds_step_editor_edit(DsStepEditor *self, guint index) {
  const DsScene *scene = ds_plan_scene(self->plan, index);
  self->id = scene->id;
  fill_form(self, scene->steps, scene->title);
  self->steps = g_ptr_array_ref(scene->steps);
  show_heading(self, index);
  check_form(self);
}

/* As after an undo. */
static void on_plan_changed(DsStepEditor *self) {
  const int index = ds_step_editor_get_index(self);
  if (index < 0 || !gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  const DsScene *scene = ds_plan_scene(self->plan, index);
  if (scene->steps != self->steps || !g_str_equal(scene->title, gtk_editable_get_text(self->title)))
    ds_step_editor_edit(self, index);
}

void ds_step_editor_focus(DsStepEditor *self) {
  gtk_widget_grab_focus(GTK_WIDGET(self->title));
}

void ds_step_editor_add(DsStepEditor *self, GPtrArray *steps) {
  self->id = 0;
  fill_form(self, steps, "");
  show_heading(self, ds_plan_length(self->plan));
  self->pending = TRUE;
  add_if_sound(self);
}

gboolean ds_step_editor_has_scene(DsStepEditor *self) {
  return self->pending || ds_step_editor_get_index(self) >= 0;
}

void ds_step_editor_follow(DsStepEditor *self, DsParty *party, DsPlan *plan) {
  self->party = g_object_ref(party);
  self->plan = g_object_ref(plan);
  g_signal_connect_object(plan, "changed", G_CALLBACK(on_plan_changed), self, G_CONNECT_SWAPPED);
}

static void ds_step_editor_dispose(GObject *object) {
  DsStepEditor *self = DS_STEP_EDITOR(object);
  g_clear_pointer(&self->steps, g_ptr_array_unref);
  g_clear_object(&self->plan);
  g_clear_object(&self->party);
  G_OBJECT_CLASS(ds_step_editor_parent_class)->dispose(object);
}

static void ds_step_editor_class_init(DsStepEditorClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = ds_step_editor_dispose;
  g_type_ensure(DS_TYPE_SCENE_FORM);
  gtk_widget_class_set_template_from_resource(widget_class, DS_RESOURCES "/party/step-editor.ui");
  gtk_widget_class_bind_template_child(widget_class, DsStepEditor, heading);
  gtk_widget_class_bind_template_child(widget_class, DsStepEditor, problem);
  gtk_widget_class_bind_template_child(widget_class, DsStepEditor, title);
  gtk_widget_class_bind_template_child(widget_class, DsStepEditor, form);
  gtk_widget_class_bind_template_callback(widget_class, on_edited);
  gtk_widget_class_bind_template_callback(widget_class, on_title_entered);
}

static void ds_step_editor_init(DsStepEditor *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
