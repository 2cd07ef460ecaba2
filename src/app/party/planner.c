#include "app/party/planner.h"

#include "app/party/forecast-view.h"
#include "app/party/group-dialog.h"
#include "app/party/panes.h"
#include "app/party/step-editor.h"
#include "app/party/step-row.h"
#include "app/party/words.h"
#include "app/roller/action-chooser.h"
#include "app/roller/labels.h"
#include "app/shell/application.h"
#include "app/shell/prompts.h"
#include "app/shell/toast.h"

struct _DsPlanner {
  AdwBin parent;
  GtkStack *pages;
  GtkEditable *name;
  GtkLabel *file, *problem;
  GtkListBox *steps;
  DsStepEditor *editor;
  DsActionChooser *chooser;
  DsForecastView *forecast;

  DsParty *party;
  DsPlan *plan;
  gboolean showing;
};

G_DEFINE_FINAL_TYPE(DsPlanner, ds_planner, ADW_TYPE_BIN)

static gboolean is_showing(DsPlanner *self, const char *page) {
  return g_str_equal(gtk_stack_get_visible_child_name(self->pages), page);
}

static void focus_step(DsPlanner *self, int index) {
  GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->steps, index);
  if (row)
    gtk_widget_grab_focus(GTK_WIDGET(row));
}

static void show_steps(DsPlanner *self) {
  const int count = (int)ds_plan_length(self->plan);
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->steps, count));)
    gtk_list_box_remove(self->steps, GTK_WIDGET(row));
  for (int i = 0; i < count; i++) {
    if (!gtk_list_box_get_row_at_index(self->steps, i))
      gtk_list_box_append(self->steps, g_object_new(DS_TYPE_STEP_ROW, NULL));
    ds_step_row_show(DS_STEP_ROW(gtk_list_box_get_row_at_index(self->steps, i)), self->plan,
                     ds_plan_scene(self->plan, i)->id ==
                         ds_forecast_view_get_worst(self->forecast));
  }
  gtk_widget_set_visible(GTK_WIDGET(self->steps), count > 0);
}

static void refresh(DsPlanner *self) {
  if (!self->plan)
    return;
  if (is_showing(self, "editor") && !ds_step_editor_has_scene(self->editor))
    ds_stack_show_only(self->pages, "list");
  if (!is_showing(self, "list"))
    return;

  self->showing = TRUE;
  if (!g_str_equal(gtk_editable_get_text(self->name), ds_plan_get_name(self->plan)))
    gtk_editable_set_text(self->name, ds_plan_get_name(self->plan));
  self->showing = FALSE;
  const char *path = ds_plan_get_path(self->plan);
  const char *problem = ds_plan_get_problem(self->plan);
  g_autofree char *place = path ? ds_describe_path(path) : NULL;
  ds_label_take(self->file, place && !problem ? DS_PHRASE("Saved as {1}", ds_text(place)) : NULL);
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->file), place);
  ds_label_take(self->problem, problem ? ds_text(problem) : NULL);
  show_steps(self);
}

static void on_name_changed(DsPlanner *self) {
  if (!self->showing)
    ds_plan_set_name(self->plan, gtk_editable_get_text(self->name));
}

static void on_map(DsPlanner *self) {
  ds_forecast_view_set_active(self->forecast, TRUE);
}

static void on_unmap(DsPlanner *self) {
  ds_forecast_view_set_active(self->forecast, FALSE);
}

static void edit_step(DsPlanner *self, guint index) {
  ds_step_editor_edit(self->editor, index);
  ds_stack_show_only(self->pages, "editor");
  ds_step_editor_focus(self->editor);
}

static void on_row_activated(DsPlanner *self, GtkListBoxRow *row) {
  edit_step(self, gtk_list_box_row_get_index(row));
}

static void play_step(DsPlanner *self, guint index, gboolean at_once) {
  const DsScene *scene = ds_plan_scene(self->plan, index);
  ds_group_dialog_open(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))), self->party,
                       &(DsGroupRequest){.scene = scene->steps,
                                         .title = scene->title,
                                         .at_once = at_once,
                                         .plan = self->plan,
                                         .scene_id = scene->id});
}

static gboolean has_room(DsPlanner *self) {
  guint n_steps = 0;
  for (guint i = 0; i < ds_plan_length(self->plan); i++)
    n_steps += ds_plan_scene(self->plan, i)->steps->len;
  for (const DsSystem *const *system = ds_systems(); *system; system++)
    n_steps++;
  if (n_steps > DS_MAX_ADVENTURE_STEPS)
    ds_toast(GTK_WIDGET(self), _("This adventure has as many steps as one can hold"));
  return n_steps <= DS_MAX_ADVENTURE_STEPS;
}

static void act_on_step(GtkWidget *widget, const char *name, GVariant *parameter) {
  DsPlanner *self = DS_PLANNER(widget);
  const char *what;
  int index;
  g_variant_get(parameter, "(&si)", &what, &index);
  const DsScene *scene = ds_plan_scene(self->plan, index);
  if (g_str_equal(what, "play") || g_str_equal(what, "adjust")) {
    play_step(self, index, g_str_equal(what, "play"));
  } else if (g_str_equal(what, "edit")) {
    edit_step(self, index);
  } else if (g_str_equal(what, "up") || g_str_equal(what, "down")) {
    const int to = g_str_equal(what, "up") ? index - 1 : index + 1;
    ds_plan_move(self->plan, index, to);
    focus_step(self, to);
  } else if (g_str_equal(what, "unplay")) {
    ds_plan_set_played(self->plan, scene->id, NULL);
  } else if (g_str_equal(what, "delete")) {
    ds_plan_remove(self->plan, index);
    focus_step(self, MIN(index, (int)ds_plan_length(self->plan) - 1));
    ds_toast_undo(widget, _("Step deleted"));
  } else if (has_room(self)) {
    ds_plan_insert(self->plan, index + 1, scene->title, scene->steps);
    focus_step(self, index + 1);
  }
}

/* Takes over `steps`. */
static void add_step(DsPlanner *self, GPtrArray *steps) {
  g_autoptr(GPtrArray) owned = steps;
  if (!has_room(self))
    return;
  ds_step_editor_add(self->editor, owned);
  ds_stack_show_only(self->pages, "editor");
  ds_step_editor_focus(self->editor);
}

/* One with nothing to fill in goes straight into the list. */
static void add_plain_step(DsPlanner *self, const char *action_id) {
  g_autoptr(GPtrArray) steps = ds_scene_of_action(action_id, NULL);
  if (!has_room(self))
    return;
  ds_plan_insert(self->plan, ds_plan_length(self->plan), NULL, steps);
}

static void add_horror(GtkWidget *widget, const char *name, GVariant *parameter) {
  add_step(DS_PLANNER(widget), ds_scene_of_horror(DS_PLANNER(widget)->party));
}

static void on_chosen(DsPlanner *self, const char *action_id) {
  add_step(self, ds_scene_of_action(action_id, NULL));
}

static void add_action(GtkWidget *widget, const char *name, GVariant *parameter) {
  DsPlanner *self = DS_PLANNER(widget);
  g_autofree const char **call = g_variant_get_strv(parameter, NULL);
  if (call[0] && !call[1]) {
    add_plain_step(self, call[0]);
    return;
  }
  if (call[0]) {
    add_step(self, ds_scene_of_action(call[0], call + 1));
    return;
  }
  g_autoptr(GPtrArray) sheets = ds_party_dup_sheets(self->party);
  g_autofree const DsAction **actions = ds_actions_of_sheets(sheets);
  ds_action_chooser_set(self->chooser, actions);
  ds_stack_show_only(self->pages, "chooser");
  gtk_widget_child_focus(GTK_WIDGET(self->chooser), GTK_DIR_TAB_FORWARD);
}

static void show_list(GtkWidget *widget, const char *name, GVariant *parameter) {
  DsPlanner *self = DS_PLANNER(widget);
  ds_stack_show_only(self->pages, "list");
  refresh(self);
  focus_step(self, ds_step_editor_get_index(self->editor));
}

static gboolean on_escape(GtkWidget *widget, GVariant *arguments, gpointer data) {
  return !is_showing(DS_PLANNER(widget), "list") &&
         gtk_widget_activate_action(widget, "planner.list", NULL);
}

gboolean ds_planner_focus_next_step(DsPlanner *self) {
  if (!gtk_widget_get_mapped(GTK_WIDGET(self->steps)))
    return FALSE;
  guint next = 0;
  while (next + 1 < ds_plan_length(self->plan) && ds_plan_is_played(self->plan, next))
    next++;
  focus_step(self, (int)next);
  return TRUE;
}

GtkWidget *ds_planner_new(DsParty *party, DsPlan *plan) {
  DsPlanner *self = g_object_new(DS_TYPE_PLANNER, NULL);
  self->party = g_object_ref(party);
  self->plan = g_object_ref(plan);
  ds_step_editor_follow(self->editor, party, plan);
  ds_forecast_view_follow(self->forecast, party, plan);
  g_signal_connect_object(plan, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
  refresh(self);
  return GTK_WIDGET(self);
}

static void ds_planner_dispose(GObject *object) {
  DsPlanner *self = DS_PLANNER(object);
  g_clear_object(&self->plan);
  g_clear_object(&self->party);
  G_OBJECT_CLASS(ds_planner_parent_class)->dispose(object);
}

static void ds_planner_class_init(DsPlannerClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = ds_planner_dispose;
  g_type_ensure(DS_TYPE_PANES);
  g_type_ensure(DS_TYPE_STEP_EDITOR);
  g_type_ensure(DS_TYPE_ACTION_CHOOSER);
  g_type_ensure(DS_TYPE_FORECAST_VIEW);
  gtk_widget_class_set_css_name(widget_class, "planner");
  gtk_widget_class_set_template_from_resource(widget_class, DS_RESOURCES "/party/planner.ui");
  gtk_widget_class_bind_template_child(widget_class, DsPlanner, pages);
  gtk_widget_class_bind_template_child(widget_class, DsPlanner, name);
  gtk_widget_class_bind_template_child(widget_class, DsPlanner, file);
  gtk_widget_class_bind_template_child(widget_class, DsPlanner, problem);
  gtk_widget_class_bind_template_child(widget_class, DsPlanner, steps);
  gtk_widget_class_bind_template_child(widget_class, DsPlanner, editor);
  gtk_widget_class_bind_template_child(widget_class, DsPlanner, chooser);
  gtk_widget_class_bind_template_child(widget_class, DsPlanner, forecast);
  gtk_widget_class_bind_template_callback(widget_class, refresh);
  gtk_widget_class_bind_template_callback(widget_class, on_name_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_map);
  gtk_widget_class_bind_template_callback(widget_class, on_unmap);
  gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback(widget_class, on_chosen);
  gtk_widget_class_install_action(widget_class, "planner.step", "(si)", act_on_step);
  gtk_widget_class_install_action(widget_class, "planner.add-horror", NULL, add_horror);
  gtk_widget_class_install_action(widget_class, "planner.add", "as", add_action);
  gtk_widget_class_install_action(widget_class, "planner.list", NULL, show_list);
  gtk_widget_class_add_binding(widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
}

static void ds_planner_init(DsPlanner *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
