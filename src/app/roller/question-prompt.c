#include "app/roller/question-prompt.h"

#include "app/fields/field-row.h"
#include "app/resources.h"
#include "app/roller/labels.h"

struct _DsQuestionPrompt {
  AdwBin parent_instance;
  GtkLabel *question;
  GtkBox *answers;
  GtkListBox *form;
  GtkWidget *go_on, *later;

  const DsField *field;
  GtkWidget *row; /* where any value may be the answer */
};

G_DEFINE_FINAL_TYPE(DsQuestionPrompt, ds_question_prompt, ADW_TYPE_BIN)

static guint answered_signal;

static void answer(DsQuestionPrompt *self, const char *text) {
  g_autofree char *word = g_strconcat(self->field->id, "=", text, NULL);
  g_signal_emit(self, answered_signal, 0, word);
}

static void pick(GtkWidget *widget, const char *name, GVariant *id) {
  answer(DS_QUESTION_PROMPT(widget), g_variant_get_string(id, NULL));
}

static void submit(GtkWidget *widget, const char *name, GVariant *parameter) {
  DsQuestionPrompt *self = DS_QUESTION_PROMPT(widget);
  g_autofree char *text = ds_field_row_dup_text(DS_FIELD_ROW(self->row));
  answer(self, text);
}

static void put_off(GtkWidget *widget, const char *name, GVariant *parameter) {
  g_signal_emit(widget, answered_signal, 0, NULL);
}

static void check_answer(DsQuestionPrompt *self) {
  g_autofree char *text = self->row ? ds_field_row_dup_text(DS_FIELD_ROW(self->row)) : NULL;
  DsValue value;
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "question.submit",
                                text && ds_field_parse(self->field, text, &value, NULL) &&
                                    value.present);
}

static void offer(DsQuestionPrompt *self, const char *id) {
  DsValue value;
  if (!ds_field_parse(self->field, id, &value, NULL))
    return;
  g_autofree char *label = ds_phrase_take_text(ds_field_describe(self->field, value));
  GtkWidget *button = gtk_button_new_with_label(label);
  gtk_widget_add_css_class(button, "pill");
  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", id);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "question.pick");
  gtk_box_append(self->answers, button);
}

void ds_question_prompt_ask(DsQuestionPrompt *self, const DsState *state, const DsResult *result) {
  self->field = result->question;
  ds_label_say(self->question, result->question_text);
  ds_box_empty(self->answers);
  if (self->row)
    gtk_list_box_remove(self->form, g_steal_pointer(&self->row));

  for (GStrv id = result->answers; id && *id; id++)
    offer(self, *id);
  if (!result->answers) {
    self->row = ds_field_row_new(self->field, state);
    g_signal_connect_object(self->row, "edited", G_CALLBACK(check_answer), self, G_CONNECT_SWAPPED);
    gtk_list_box_append(self->form, self->row);
    GtkRoot *window = gtk_widget_get_root(GTK_WIDGET(self));
    if (window)
      gtk_window_set_default_widget(GTK_WINDOW(window), self->go_on);
  }
  check_answer(self);
  gtk_widget_set_visible(GTK_WIDGET(self->answers), !self->row);
  gtk_widget_set_visible(GTK_WIDGET(self->form), self->row != NULL);
  gtk_widget_set_visible(self->go_on, self->row != NULL);
  gtk_widget_set_visible(self->later, result->status == DS_RESULT_DONE);
  gtk_widget_child_focus(GTK_WIDGET(self), GTK_DIR_TAB_FORWARD);
}

static void ds_question_prompt_class_init(DsQuestionPromptClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  answered_signal = g_signal_new("answered", DS_TYPE_QUESTION_PROMPT, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  gtk_widget_class_install_action(widget_class, "question.pick", "s", pick);
  gtk_widget_class_install_action(widget_class, "question.submit", NULL, submit);
  gtk_widget_class_install_action(widget_class, "question.later", NULL, put_off);

  gtk_widget_class_set_template_from_resource(widget_class,
                                              DS_RESOURCES "/roller/question-prompt.ui");
  gtk_widget_class_bind_template_child(widget_class, DsQuestionPrompt, question);
  gtk_widget_class_bind_template_child(widget_class, DsQuestionPrompt, answers);
  gtk_widget_class_bind_template_child(widget_class, DsQuestionPrompt, form);
  gtk_widget_class_bind_template_child(widget_class, DsQuestionPrompt, go_on);
  gtk_widget_class_bind_template_child(widget_class, DsQuestionPrompt, later);
}

static void ds_question_prompt_init(DsQuestionPrompt *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
