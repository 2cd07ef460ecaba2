#include "app/party/group-dialog.h"

#include "app/fields/widgets.h"
#include "app/party/group-setup.h"
#include "app/party/group-summary.h"
#include "app/party/notices.h"
#include "app/party/words.h"
#include "app/roller/action-chooser.h"
#include "app/roller/die-prompt.h"
#include "app/roller/labels.h"
#include "app/roller/question-prompt.h"
#include "app/shell/application.h"
#include "app/shell/settings.h"

#define MARGIN 48 /* of the party's window, left in view around it */

struct _DsGroupDialog {
  AdwWindow parent;
  GtkStack *pages;
  AdwBin *chooser_place, *setup_place;
  GtkWidget *back, *type_button, *roll_button, *undo_button, *done_button, *fallen_bar;
  GtkLabel *problem, *so_far, *asked_of, *story, *fallen;
  DsDiePrompt *die_prompt;
  DsQuestionPrompt *question_prompt;
  GtkBox *summary;

  DsParty *party;
  DsPartyRoll *roll;
  DsSeat *waiting; /* for a die or an answer */
  char *title;
  gboolean witnessing;
  DsPlan *plan;
  guint scene_id;
};

G_DEFINE_FINAL_TYPE(DsGroupDialog, ds_group_dialog, ADW_TYPE_WINDOW)

static guint played_signal;

static gboolean prefers_real_dice(void) {
  return g_settings_get_boolean(ds_settings(), DS_SETTING_REAL_DICE);
}

static void show_page(DsGroupDialog *self, const char *name, GtkWidget *default_widget) {
  ds_stack_show_only(self->pages, name);
  gtk_widget_set_visible(self->back, self->waiting != NULL);
  gtk_window_set_default_widget(GTK_WINDOW(self), default_widget);
  if (default_widget)
    gtk_widget_grab_focus(default_widget);
}

static GtkWidget *main_button(DsGroupDialog *self) {
  return prefers_real_dice() && gtk_widget_get_visible(self->type_button) ? self->type_button
                                                                          : self->roll_button;
}

static void on_prepared(DsGroupDialog *self) {
  gboolean anyone = FALSE;
  gboolean dice = FALSE;
  for (guint i = 0; i < self->roll->seats->len; i++) {
    const DsSeat *seat = self->roll->seats->pdata[i];
    anyone |= seat->call != NULL;
    dice |= seat->call && !seat->certain;
  }
  const gboolean several = self->roll->seats->len > 1;
  const char *roll = several ? _("_Roll for All") : _("_Roll");
  const char *apply = several ? _("_Apply to All") : _("_Apply");
  gtk_button_set_label(GTK_BUTTON(self->roll_button), dice || !anyone ? roll : apply);
  gtk_widget_set_visible(self->type_button, dice || !anyone);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "group.roll", anyone);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "group.type", anyone);
  ds_set_css_class(self->roll_button, "suggested-action", main_button(self) == self->roll_button);
  ds_set_css_class(self->type_button, "suggested-action", main_button(self) == self->type_button);
  gtk_window_set_default_widget(GTK_WINDOW(self), main_button(self));
}

static void show_setup(DsGroupDialog *self, const char *problem) {
  if (!adw_bin_get_child(self->setup_place)) {
    GtkWidget *setup = ds_group_setup_new(self->roll);
    g_signal_connect_object(setup, "prepared", G_CALLBACK(on_prepared), self, G_CONNECT_SWAPPED);
    adw_bin_set_child(self->setup_place, setup);
  }
  self->waiting = NULL;
  ds_label_take(self->problem, problem ? ds_text(problem) : NULL);
  ds_group_setup_refresh(DS_GROUP_SETUP(adw_bin_get_child(self->setup_place)));
  show_page(self, "setup", main_button(self));
}

static char *dup_label(DsGroupDialog *self) {
  if (self->title)
    return g_strdup(self->title);
  return ds_scene_is_horror(self->roll->scene) ? ds_scene_dup_heading(self->roll->scene)
                                               : ds_scene_describe(self->roll->scene);
}

static void finish(DsGroupDialog *self) {
  g_autoptr(GError) error = NULL;
  g_autofree char *label = dup_label(self);
  if (!ds_party_roll_commit(self->roll, label, self->witnessing, &error)) {
    show_setup(self, error->message);
    return;
  }
  if (self->plan)
    ds_plan_set_played(self->plan, self->scene_id,
                       ds_party_history_peek(ds_party_get_history(self->party), DS_UNDO));
  g_signal_emit(self, played_signal, 0, self->roll->scene);

  DsPhrase *fallen = ds_describe_fallen(self->party);
  gtk_widget_set_visible(self->fallen_bar, fallen != NULL);
  ds_label_take(self->fallen, fallen);
  if (self->roll->seats->len == 1)
    gtk_button_set_label(GTK_BUTTON(self->undo_button), _("_Undo"));
  ds_group_summary_show(self->summary, self->roll);
  gtk_window_set_title(GTK_WINDOW(self), label);
  show_page(self, "summary", self->done_button);
}

/* Until a seat has a story of its own, how the last one's ended. */
static DsPhrase *describe_so_far(const DsPartyRoll *roll, const DsSeat *waiting) {
  const DsSeat *told = NULL;
  for (guint i = 0; roll->seats->pdata[i] != waiting; i++)
    if (ds_seat_is_done(roll->seats->pdata[i]))
      told = roll->seats->pdata[i];
  if (waiting->result->lines->len > 0)
    told = waiting;
  if (!told)
    return NULL;
  DsPhrase *name = ds_phrase_group(DS_PHRASE_STRONG, ds_text(ds_sheet_title(told->before)));
  DsPhrase *story = ds_phrase_group(DS_PHRASE_RUN, name);
  for (guint i = 0; i < told->result->lines->len; i++) {
    ds_phrase_add(story, ds_text("\n"));
    ds_phrase_add(story, ds_phrase_copy(told->result->lines->pdata[i]));
  }
  return story;
}

static void advance(DsGroupDialog *self) {
  /* The summary shows this very play, which the setup would go on preparing anew. */
  ds_stack_show_only(self->pages, "die");
  const DsSeat *seat = self->waiting = ds_party_roll_play(self->roll);
  if (!seat) {
    finish(self);
  } else if (seat->result->status == DS_RESULT_NEED_DIE) {
    show_page(self, "die", NULL);
    ds_label_take(self->so_far, describe_so_far(self->roll, seat));
    ds_die_prompt_ask(self->die_prompt, seat->result, ds_sheet_title(seat->before),
                      ds_party_roll_can_go_back(self->roll, seat));
  } else {
    show_page(self, "question", NULL);
    gtk_label_set_text(self->asked_of, ds_sheet_title(seat->before));
    ds_label_take(self->story, ds_join_lines(seat->result->lines, "\n"));
    ds_question_prompt_ask(self->question_prompt, ds_sheet_state(seat->before), seat->result);
  }
}

static void start(DsGroupDialog *self, gboolean typed) {
  ds_party_roll_restart(self->roll);
  for (guint i = 0; i < self->roll->seats->len; i++)
    ((DsSeat *)self->roll->seats->pdata[i])->typed = typed;
  advance(self);
}

static void on_die(DsGroupDialog *self, int face) {
  ds_seat_give_die(self->waiting, face);
  advance(self);
}

static void on_die_taken_back(DsGroupDialog *self) {
  ds_party_roll_go_back(self->roll, self->waiting);
  advance(self);
}

static void on_answer(DsGroupDialog *self, const char *word) {
  ds_seat_answer(self->waiting, word);
  advance(self);
}

static void on_chosen(DsGroupDialog *self, const char *action_id) {
  g_autoptr(GPtrArray) scene = ds_scene_of_action(action_id, NULL);
  g_autofree char *label = ds_scene_dup_heading(scene);
  ds_party_roll_set_scene(self->roll, scene);
  gtk_window_set_title(GTK_WINDOW(self), label);
  show_setup(self, NULL);
}

static void show_chooser(DsGroupDialog *self) {
  g_autoptr(GPtrArray) sheets = ds_party_dup_sheets(self->party);
  g_autofree const DsAction **actions = ds_actions_of_sheets(sheets);
  GtkWidget *chooser = ds_action_chooser_new();
  ds_action_chooser_set(DS_ACTION_CHOOSER(chooser), actions);
  g_signal_connect_object(chooser, "chosen", G_CALLBACK(on_chosen), self, G_CONNECT_SWAPPED);
  adw_bin_set_child(self->chooser_place, chooser);
  gtk_window_set_title(GTK_WINDOW(self), _("Choose an Action"));
  show_page(self, "chooser", NULL);
  gtk_widget_child_focus(chooser, GTK_DIR_TAB_FORWARD);
}

static void play(GtkWidget *widget, const char *name, GVariant *parameter) {
  start(DS_GROUP_DIALOG(widget), g_str_equal(name, "group.type"));
}

static void roll_the_rest(GtkWidget *widget, const char *name, GVariant *parameter) {
  DsGroupDialog *self = DS_GROUP_DIALOG(widget);
  for (guint i = 0; i < self->roll->seats->len; i++)
    ((DsSeat *)self->roll->seats->pdata[i])->typed = FALSE;
  advance(self);
}

static void go_back(GtkWidget *widget, const char *name, GVariant *parameter) {
  ds_party_roll_restart(DS_GROUP_DIALOG(widget)->roll);
  show_setup(DS_GROUP_DIALOG(widget), NULL);
}

/* Closes, and has the party's window do the action whose name is the parameter. */
static void leave_for(GtkWidget *widget, const char *name, GVariant *parameter) {
  g_autofree char *action = g_variant_dup_string(parameter, NULL);
  GtkWidget *parent = GTK_WIDGET(gtk_window_get_transient_for(GTK_WINDOW(widget)));
  gtk_window_destroy(GTK_WINDOW(widget));
  gtk_widget_activate_action(parent, action, NULL);
}

static gboolean undo_by_key(GtkWidget *widget, GVariant *arguments, gpointer data) {
  if (!g_str_equal(gtk_stack_get_visible_child_name(DS_GROUP_DIALOG(widget)->pages), "summary"))
    return FALSE;
  return gtk_widget_activate_action(widget, "group.leave-for", "s", "win.undo");
}

static void fit_over(DsGroupDialog *self, GtkWindow *parent) {
  int width;
  int height;
  gtk_window_get_default_size(GTK_WINDOW(self), &width, &height);
  if (self->roll->seats->len <= 2) {
    width = width * 3 / 4;
    height = height * 5 / 6;
  }
  gtk_window_set_default_size(
      GTK_WINDOW(self), MIN(width, MAX(gtk_widget_get_width(GTK_WIDGET(parent)) - MARGIN, 1)),
      MIN(height, MAX(gtk_widget_get_height(GTK_WIDGET(parent)) - MARGIN / 2, 1)));
}

DsGroupDialog *ds_group_dialog_open(GtkWindow *parent, DsParty *party,
                                    const DsGroupRequest *request) {
  DsGroupDialog *self = g_object_new(DS_TYPE_GROUP_DIALOG, "transient-for", parent, NULL);
  g_autoptr(GPtrArray) scene = request->scene ? g_ptr_array_ref(request->scene) : ds_scene_new();
  self->party = g_object_ref(party);
  self->roll = ds_party_roll_new(party, scene, request->only, ds_dice_fresh_seed());
  self->title = request->title && *request->title ? g_strdup(request->title) : NULL;
  self->witnessing = request->witnessing;
  self->plan = request->plan ? g_object_ref(request->plan) : NULL;
  self->scene_id = request->scene_id;

  g_autofree char *heading = self->title ? g_strdup(self->title) : ds_scene_dup_heading(scene);
  gtk_window_set_title(GTK_WINDOW(self), heading);
  fit_over(self, parent);
  if (!request->scene)
    show_chooser(self);
  else if (request->at_once)
    start(self, prefers_real_dice());
  else
    show_setup(self, NULL);
  gtk_window_present(GTK_WINDOW(self));
  return self;
}

static void ds_group_dialog_finalize(GObject *object) {
  DsGroupDialog *self = DS_GROUP_DIALOG(object);
  ds_party_roll_free(self->roll);
  g_clear_object(&self->plan);
  g_object_unref(self->party);
  g_free(self->title);
  G_OBJECT_CLASS(ds_group_dialog_parent_class)->finalize(object);
}

static void ds_group_dialog_class_init(DsGroupDialogClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = ds_group_dialog_finalize;
  played_signal = g_signal_new("played", DS_TYPE_GROUP_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_PTR_ARRAY);
  g_type_ensure(DS_TYPE_DIE_PROMPT);
  g_type_ensure(DS_TYPE_QUESTION_PROMPT);
  ds_dialog_class_answer_enter(widget_class);
  gtk_widget_class_set_template_from_resource(widget_class, DS_RESOURCES "/party/group-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, DsGroupDialog, pages);
  gtk_widget_class_bind_template_child(widget_class, DsGroupDialog, chooser_place);
  gtk_widget_class_bind_template_child(widget_class, DsGroupDialog, setup_place);
  gtk_widget_class_bind_template_child(widget_class, DsGroupDialog, back);
  gtk_widget_class_bind_template_child(widget_class, DsGroupDialog, type_button);
  gtk_widget_class_bind_template_child(widget_class, DsGroupDialog, roll_button);
  gtk_widget_class_bind_template_child(widget_class, DsGroupDialog, undo_button);
  gtk_widget_class_bind_template_child(widget_class, DsGroupDialog, done_button);
  gtk_widget_class_bind_template_child(widget_class, DsGroupDialog, fallen_bar);
  gtk_widget_class_bind_template_child(widget_class, DsGroupDialog, problem);
  gtk_widget_class_bind_template_child(widget_class, DsGroupDialog, so_far);
  gtk_widget_class_bind_template_child(widget_class, DsGroupDialog, asked_of);
  gtk_widget_class_bind_template_child(widget_class, DsGroupDialog, story);
  gtk_widget_class_bind_template_child(widget_class, DsGroupDialog, fallen);
  gtk_widget_class_bind_template_child(widget_class, DsGroupDialog, die_prompt);
  gtk_widget_class_bind_template_child(widget_class, DsGroupDialog, question_prompt);
  gtk_widget_class_bind_template_child(widget_class, DsGroupDialog, summary);
  gtk_widget_class_bind_template_callback(widget_class, on_die);
  gtk_widget_class_bind_template_callback(widget_class, on_die_taken_back);
  gtk_widget_class_bind_template_callback(widget_class, on_answer);
  gtk_widget_class_install_action(widget_class, "group.roll", NULL, play);
  gtk_widget_class_install_action(widget_class, "group.type", NULL, play);
  gtk_widget_class_install_action(widget_class, "group.roll-rest", NULL, roll_the_rest);
  gtk_widget_class_install_action(widget_class, "group.back", NULL, go_back);
  gtk_widget_class_install_action(widget_class, "group.leave-for", "s", leave_for);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding(widget_class, GDK_KEY_z, GDK_CONTROL_MASK, undo_by_key, NULL);
}

static void ds_group_dialog_init(DsGroupDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
