#include "app/party/step-row.h"

#include "app/party/words.h"
#include "app/roller/labels.h"
#include "app/shell/application.h"

struct _DsStepRow {
  GtkListBoxRow parent;
  GtkLabel *number, *title, *summary, *badge;
  GtkWidget *play, *menu;
  GPtrArray *steps;
  char *description; /* of `steps` */
};

G_DEFINE_FINAL_TYPE(DsStepRow, ds_step_row, GTK_TYPE_LIST_BOX_ROW)

static void forward(GtkWidget *widget, const char *name, GVariant *parameter) {
  gtk_widget_activate_action(widget, "planner.step", "(si)", strchr(name, '.') + 1,
                             gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(widget)));
}

void ds_step_row_show(DsStepRow *self, DsPlan *plan, gboolean most_harmful) {
  GtkWidget *widget = GTK_WIDGET(self);
  const guint index = gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(self));
  const DsScene *scene = ds_plan_scene(plan, index);
  const gboolean played = ds_plan_is_played(plan, index);
  if (scene->steps != self->steps) {
    g_clear_pointer(&self->steps, g_ptr_array_unref);
    g_free(self->description);
    self->steps = g_ptr_array_ref(scene->steps);
    self->description = ds_scene_describe(scene->steps);
  }

  const char *title = *scene->title ? scene->title : self->description;
  const char *badge = played ? N_("Played") : N_("Most harmful");
  ds_label_take(self->number, ds_number(index + 1));
  gtk_label_set_text(self->title, title);
  ds_label_take(self->summary, *scene->title ? ds_text(self->description) : NULL);
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->summary), self->description);
  ds_label_take(self->badge, played || most_harmful ? ds_term(badge) : NULL);
  ds_set_css_class(widget, "played", played);
  ds_set_css_class(widget, "worst", most_harmful);
  ds_set_css_class(widget, "horror", ds_scene_is_horror(scene->steps));
  ds_name_widget(self, DS_PHRASE("Step {1}: {2}", ds_number(index + 1), ds_text(title)));
  ds_name_widget(self->play, DS_PHRASE("Play Step {1}", ds_number(index + 1)));
  ds_name_widget(self->menu, DS_PHRASE("Menu for Step {1}", ds_number(index + 1)));
  gtk_widget_action_set_enabled(widget, "step.up", index > 0);
  gtk_widget_action_set_enabled(widget, "step.down", index + 1 < ds_plan_length(plan));
  gtk_widget_action_set_enabled(widget, "step.unplay", played);
}

static void ds_step_row_finalize(GObject *object) {
  DsStepRow *self = DS_STEP_ROW(object);
  g_clear_pointer(&self->steps, g_ptr_array_unref);
  g_free(self->description);
  G_OBJECT_CLASS(ds_step_row_parent_class)->finalize(object);
}

static void ds_step_row_class_init(DsStepRowClass *klass) {
  static const char *const actions[] = {"step.play", "step.adjust", "step.edit",   "step.up",
                                        "step.down", "step.copy",   "step.unplay", "step.delete"};
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = ds_step_row_finalize;
  gtk_widget_class_set_template_from_resource(widget_class, DS_RESOURCES "/party/step-row.ui");
  gtk_widget_class_bind_template_child(widget_class, DsStepRow, number);
  gtk_widget_class_bind_template_child(widget_class, DsStepRow, title);
  gtk_widget_class_bind_template_child(widget_class, DsStepRow, summary);
  gtk_widget_class_bind_template_child(widget_class, DsStepRow, badge);
  gtk_widget_class_bind_template_child(widget_class, DsStepRow, play);
  gtk_widget_class_bind_template_child(widget_class, DsStepRow, menu);
  for (gsize i = 0; i < G_N_ELEMENTS(actions); i++)
    gtk_widget_class_install_action(widget_class, actions[i], NULL, forward);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Up, GDK_ALT_MASK, "step.up", NULL);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Down, GDK_ALT_MASK, "step.down", NULL);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Delete, 0, "step.delete", NULL);
}

static void ds_step_row_init(DsStepRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
