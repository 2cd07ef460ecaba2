#include "app/roller/roller.h"

#include "app/fields/widgets.h"
#include "app/resources.h"
#include "app/roller/action-chooser.h"
#include "app/roller/attempt.h"
#include "app/roller/die-prompt.h"
#include "app/roller/labels.h"
#include "app/roller/question-prompt.h"
#include "app/roller/result-toast.h"
#include "app/roller/result-view.h"
#include "app/roller/setup-page.h"
#include "app/shell/settings.h"
#include "app/shell/toast.h"

#define WIDE 680 /* from this width the odds stand beside the form */

struct _DsRoller {
  AdwWindow parent_instance;
  AdwWindowTitle *title;
  GtkWidget *back, *pages, *progress_page, *buttons, *done;
  GtkLabel *entered;
  DsActionChooser *chooser;
  DsSetupPage *setup;
  DsDiePrompt *die;
  DsQuestionPrompt *question;
  DsResultView *result;

  DsCharacter *character;
  const DsAction *action;
  DsAttempt *attempt; /* NULL before the roll */
};

G_DEFINE_FINAL_TYPE(DsRoller, ds_roller, ADW_TYPE_WINDOW)

static const DsState *state_of(DsRoller *self) {
  return ds_character_get_state(self->character);
}

static void show_page(DsRoller *self, gpointer page, const char *title) {
  gtk_window_set_title(GTK_WINDOW(self), title);
  gtk_window_set_default_widget(GTK_WINDOW(self), NULL);
  for (GtkWidget *it = gtk_widget_get_first_child(self->pages); it;
       it = gtk_widget_get_next_sibling(it))
    gtk_widget_set_visible(it, it == page);
  gtk_widget_set_visible(self->back, page != self->chooser);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "roller.back", page != self->chooser);
}

static void show_chooser(DsRoller *self) {
  ds_action_chooser_set_sheet(self->chooser, ds_character_get_sheet(self->character));
  show_page(self, self->chooser, _("Roll or Act"));
  gtk_widget_grab_focus(GTK_WIDGET(self->chooser));
}

static void show_setup(DsRoller *self, const char *action_id, const char *const *words) {
  const gboolean arriving = !gtk_widget_get_visible(GTK_WIDGET(self->setup));
  self->action = ds_system_find_action(state_of(self)->system, action_id, NULL);
  if (!self->action) {
    show_chooser(self);
    return;
  }
  ds_setup_page_set(self->setup, self->character, self->action, words);
  if (arriving) {
    show_page(self, self->setup, _(self->action->label));
    ds_setup_page_focus(self->setup);
  } else {
    gtk_window_set_title(GTK_WINDOW(self), _(self->action->label));
  }
}

static void return_to_setup(DsRoller *self) {
  g_autoptr(DsAttempt) attempt = g_steal_pointer(&self->attempt);
  show_setup(self, attempt->action_id, (const char *const *)attempt->words);
  if (attempt->problem && self->action)
    ds_setup_page_refuse(self->setup, attempt->problem);
}

static void on_character_changed(DsRoller *self) {
  adw_window_title_set_subtitle(self->title,
                                ds_sheet_title(ds_character_get_sheet(self->character)));
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "roller.undo",
                                self->attempt && ds_attempt_is_latest(self->attempt));
  if (gtk_widget_get_visible(GTK_WIDGET(self->setup)))
    ds_setup_page_refresh(self->setup);
}

static DsPhrase *describe_entered(const DsAttempt *attempt) {
  if (attempt->step != DS_ATTEMPT_WANTS_DIE || attempt->faces->len == 0)
    return NULL;
  DsPhrase *faces = ds_phrase_group(DS_PHRASE_LIST, NULL);
  for (guint i = 0; i < attempt->faces->len; i++)
    ds_phrase_add(faces, ds_number(g_array_index(attempt->faces, int, i)));
  return DS_PHRASE("Dice so far: {1}", faces);
}

static void show_attempt(DsRoller *self) {
  const DsAttempt *attempt = self->attempt;
  const DsAttemptStep step = attempt->step;
  if (step == DS_ATTEMPT_REFUSED) {
    return_to_setup(self);
    return;
  }

  show_page(self, self->progress_page, attempt->title);
  gtk_widget_set_visible(GTK_WIDGET(self->die), step == DS_ATTEMPT_WANTS_DIE);
  gtk_widget_set_visible(GTK_WIDGET(self->question), step == DS_ATTEMPT_WANTS_ANSWER);
  gtk_widget_set_visible(self->buttons, step == DS_ATTEMPT_DONE);
  ds_label_take(self->entered, describe_entered(attempt));
  ds_result_view_show(self->result, attempt->result->lines,
                      step == DS_ATTEMPT_DONE ? &attempt->result->test : NULL);
  on_character_changed(self);

  if (step == DS_ATTEMPT_WANTS_DIE)
    ds_die_prompt_ask(self->die, attempt->result, NULL, attempt->faces->len > 0);
  else if (step == DS_ATTEMPT_WANTS_ANSWER)
    ds_question_prompt_ask(self->question, state_of(self), attempt->result);
  else
    gtk_widget_grab_focus(self->done);
}

static void advance(DsRoller *self) {
  ds_attempt_advance(self->attempt);
  show_attempt(self);
}

static void on_die(DsRoller *self, int face) {
  g_array_append_val(self->attempt->faces, face);
  advance(self);
}

static void on_die_back(DsRoller *self) {
  g_array_set_size(self->attempt->faces, self->attempt->faces->len - 1);
  advance(self);
}

static void on_answer(DsRoller *self, const char *word) {
  ds_attempt_answer(self->attempt, word);
  advance(self);
}

static void on_chosen(DsRoller *self, const char *action_id) {
  show_setup(self, action_id, ds_action_chooser_get_words(self->chooser));
}

/* Dice that are rolled stand, even if the player walks away from a question about them. */
static gboolean settle(DsRoller *self) {
  DsAttempt *attempt = self->attempt;
  if (!attempt || attempt->step != DS_ATTEMPT_WANTS_ANSWER ||
      attempt->result->status != DS_RESULT_DONE)
    return FALSE;
  on_answer(self, NULL);
  return TRUE;
}

static gboolean ds_roller_close_request(GtkWindow *window) {
  settle(DS_ROLLER(window));
  return GTK_WINDOW_CLASS(ds_roller_parent_class)->close_request(window);
}

static void choose(GtkWidget *widget, const char *name, GVariant *action_id) {
  show_setup(DS_ROLLER(widget), g_variant_get_string(action_id, NULL), NULL);
}

static void play(GtkWidget *widget, const char *name, GVariant *real_dice) {
  DsRoller *self = DS_ROLLER(widget);
  if (self->attempt)
    return;
  g_auto(GStrv) words = ds_setup_page_get_words(self->setup);
  self->attempt = ds_attempt_new(self->character, self->action->id, (const char *const *)words,
                                 g_variant_get_boolean(real_dice));
  const gboolean foretold = ds_setup_page_shows_result(self->setup);
  if (ds_attempt_advance(self->attempt) != DS_ATTEMPT_DONE || !foretold) {
    show_attempt(self);
    return;
  }
  GtkWidget *sheet = GTK_WIDGET(gtk_window_get_transient_for(GTK_WINDOW(self)));
  if (!ds_result_toast_show(sheet, self->attempt))
    ds_toast_undo(sheet, self->attempt->title);
  gtk_window_close(GTK_WINDOW(self));
}

static void go_back(GtkWidget *widget, const char *name, GVariant *parameter) {
  DsRoller *self = DS_ROLLER(widget);
  if (!self->attempt)
    show_chooser(self);
  else if (!settle(self))
    return_to_setup(self);
}

static void undo(GtkWidget *widget, const char *name, GVariant *parameter) {
  DsRoller *self = DS_ROLLER(widget);
  ds_character_undo(self->character);
  return_to_setup(self);
}

static void on_width_changed(DsRoller *self) {
  int width = 0;
  g_object_get(self, "default-width", &width, NULL);
  ds_setup_page_set_wide(self->setup, width >= WIDE);
}

static DsRoller *roller_new(GtkWidget *parent, DsCharacter *character) {
  GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(parent));
  DsRoller *self = g_object_new(DS_TYPE_ROLLER, "transient-for", window, NULL);
  self->character = g_object_ref(character);
  g_signal_connect_object(character, "changed", G_CALLBACK(on_character_changed), self,
                          G_CONNECT_SWAPPED);
  on_character_changed(self);

  int height = 0;
  g_object_get(self, "default-height", &height, NULL);
  if (gtk_widget_get_width(window) < WIDE)
    g_object_set(self, "default-height", MAX(height, gtk_widget_get_height(window)), NULL);
  on_width_changed(self);
  return self;
}

static void present(DsRoller *self) {
  ds_dialog_present(self);
  /* A form's fields take the focus only once they are on screen. */
  if (gtk_widget_get_visible(GTK_WIDGET(self->setup)))
    ds_setup_page_focus(self->setup);
}

void ds_roller_open(GtkWidget *parent, DsCharacter *character, const char *const *call) {
  DsRoller *self = roller_new(parent, character);
  if (call && call[0])
    show_setup(self, call[0], call + 1);
  else
    show_chooser(self);
  present(self);
}

void ds_roller_play(GtkWidget *parent, DsCharacter *character, const char *const *call) {
  if (!call || !call[0]) {
    ds_roller_open(parent, character, call);
    return;
  }
  g_autoptr(DsAttempt) attempt = ds_attempt_new(
      character, call[0], call + 1, g_settings_get_boolean(ds_settings(), DS_SETTING_REAL_DICE));
  if (ds_attempt_advance(attempt) == DS_ATTEMPT_DONE && ds_result_toast_show(parent, attempt))
    return;

  DsRoller *self = roller_new(parent, character);
  self->attempt = g_steal_pointer(&attempt);
  show_attempt(self);
  present(self);
}

static void ds_roller_finalize(GObject *object) {
  DsRoller *self = DS_ROLLER(object);
  g_clear_pointer(&self->attempt, ds_attempt_free);
  g_clear_object(&self->character);
  G_OBJECT_CLASS(ds_roller_parent_class)->finalize(object);
}

static void install_actions(GtkWidgetClass *widget_class) {
  gtk_widget_class_install_action(widget_class, "roller.choose", "s", choose);
  gtk_widget_class_install_action(widget_class, "roller.play", "b", play);
  gtk_widget_class_install_action(widget_class, "roller.back", NULL, go_back);
  gtk_widget_class_install_action(widget_class, "roller.undo", NULL, undo);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Left, GDK_ALT_MASK, "roller.back",
                                      NULL);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "roller.undo",
                                      NULL);
}

static void ds_roller_class_init(DsRollerClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = ds_roller_finalize;
  GTK_WINDOW_CLASS(klass)->close_request = ds_roller_close_request;
  install_actions(widget_class);

  g_type_ensure(DS_TYPE_ACTION_CHOOSER);
  g_type_ensure(DS_TYPE_DIE_PROMPT);
  g_type_ensure(DS_TYPE_QUESTION_PROMPT);
  g_type_ensure(DS_TYPE_RESULT_VIEW);
  g_type_ensure(DS_TYPE_SETUP_PAGE);
  ds_dialog_class_answer_enter(widget_class);
  gtk_widget_class_set_template_from_resource(widget_class, DS_RESOURCES "/roller/roller.ui");
  gtk_widget_class_bind_template_child(widget_class, DsRoller, title);
  gtk_widget_class_bind_template_child(widget_class, DsRoller, back);
  gtk_widget_class_bind_template_child(widget_class, DsRoller, pages);
  gtk_widget_class_bind_template_child(widget_class, DsRoller, chooser);
  gtk_widget_class_bind_template_child(widget_class, DsRoller, setup);
  gtk_widget_class_bind_template_child(widget_class, DsRoller, progress_page);
  gtk_widget_class_bind_template_child(widget_class, DsRoller, die);
  gtk_widget_class_bind_template_child(widget_class, DsRoller, entered);
  gtk_widget_class_bind_template_child(widget_class, DsRoller, question);
  gtk_widget_class_bind_template_child(widget_class, DsRoller, result);
  gtk_widget_class_bind_template_child(widget_class, DsRoller, buttons);
  gtk_widget_class_bind_template_child(widget_class, DsRoller, done);
  gtk_widget_class_bind_template_callback(widget_class, on_chosen);
  gtk_widget_class_bind_template_callback(widget_class, on_die);
  gtk_widget_class_bind_template_callback(widget_class, on_die_back);
  gtk_widget_class_bind_template_callback(widget_class, on_answer);
}

static void ds_roller_init(DsRoller *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  g_signal_connect(self, "notify::default-width", G_CALLBACK(on_width_changed), NULL);
}
