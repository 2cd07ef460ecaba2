#include "app/roller/die-prompt.h"

#include "app/fields/value-entry.h"
#include "app/fields/widgets.h"
#include "app/resources.h"
#include "app/roller/labels.h"

#define MAX_FACE_BUTTONS 20

struct _DsDiePrompt {
  AdwBin parent_instance;
  GtkLabel *title, *purpose, *problem;
  GtkGrid *face_grid;
  GtkEditable *entry;
  int faces;
};

G_DEFINE_FINAL_TYPE(DsDiePrompt, ds_die_prompt, ADW_TYPE_BIN)

static guint answered_signal, back_signal;

static int lowest_face(const DsDiePrompt *self) {
  return self->faces == DS_FATE_DIE ? -1 : 1;
}

static int highest_face(const DsDiePrompt *self) {
  return self->faces == DS_FATE_DIE ? 1 : self->faces;
}

static DsPhrase *name_die(int faces) {
  return faces == DS_FATE_DIE ? DS_PHRASE("Fate die") : DS_PHRASE("d{1}", ds_number(faces));
}

static void clear_problem(DsDiePrompt *self) {
  ds_label_say(self->problem, NULL);
  gtk_widget_remove_css_class(GTK_WIDGET(self->entry), "error");
}

/* The dice source has the last word on what a die can show, as that 0 is a d10's ten. */
static gboolean read_face(DsDiePrompt *self, int *face) {
  static const DsField number = {
      .label = "", .min = -DS_MAX_NUMBER, .max = DS_MAX_NUMBER, .flags = DS_FIELD_OPTIONAL};
  DsValue value;
  if (!ds_field_parse(&number, gtk_editable_get_text(self->entry), &value, NULL) || !value.present)
    return FALSE;
  g_autoptr(DsDice) dice = ds_dice_new_typed(&(int){value.number}, 1);
  *face = ds_dice_roll(dice, self->faces);
  return ds_dice_status(dice) == DS_DICE_ROLLING;
}

static void submit(GtkWidget *widget, const char *name, GVariant *parameter) {
  DsDiePrompt *self = DS_DIE_PROMPT(widget);
  int face = 0;
  if (read_face(self, &face)) {
    g_signal_emit(self, answered_signal, 0, face);
    return;
  }
  ds_label_take(self->problem,
                DS_PHRASE("This die shows a number from {1} to {2}.", ds_number(lowest_face(self)),
                          ds_number(highest_face(self))));
  gtk_widget_add_css_class(GTK_WIDGET(self->entry), "error");
  gtk_widget_grab_focus(GTK_WIDGET(self->entry));
}

static void on_entry_activate(DsDiePrompt *self) {
  submit(GTK_WIDGET(self), NULL, NULL);
}

static void pick_face(GtkWidget *widget, const char *name, GVariant *face) {
  g_signal_emit(widget, answered_signal, 0, g_variant_get_int32(face));
}

static void roll_for_me(GtkWidget *widget, const char *name, GVariant *parameter) {
  g_autoptr(DsDice) dice = ds_dice_new_random(ds_dice_fresh_seed());
  g_signal_emit(widget, answered_signal, 0, ds_dice_roll(dice, DS_DIE_PROMPT(widget)->faces));
}

static void go_back(GtkWidget *widget, const char *name, GVariant *parameter) {
  g_signal_emit(widget, back_signal, 0);
}

static void lay_out_faces(DsDiePrompt *self) {
  for (GtkWidget *old; (old = gtk_widget_get_first_child(GTK_WIDGET(self->face_grid)));)
    gtk_grid_remove(self->face_grid, old);
  const int count = highest_face(self) - lowest_face(self) + 1;
  const int columns = count % 5 == 0 ? 5 : count == 6 ? 3 : 4;
  gtk_widget_set_visible(GTK_WIDGET(self->face_grid), count <= MAX_FACE_BUTTONS);
  for (int i = 0; i < count && count <= MAX_FACE_BUTTONS; i++) {
    g_autofree char *label = ds_phrase_take_text(ds_number(lowest_face(self) + i));
    GtkWidget *button = gtk_button_new_with_label(label);
    ds_keep_sign_first(gtk_button_get_child(GTK_BUTTON(button)));
    /* The keyboard types the number, and need not tab through twenty buttons. */
    gtk_widget_set_focusable(button, FALSE);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "i", lowest_face(self) + i);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "die.face");
    gtk_grid_attach(self->face_grid, button, i % columns, i / columns, 1, 1);
  }
}

void ds_die_prompt_ask(DsDiePrompt *self, const DsResult *result, const char *who,
                       gboolean can_go_back) {
  if (self->faces != result->wanted_faces) {
    self->faces = result->wanted_faces;
    lay_out_faces(self);
  }
  ds_label_take(self->title, who ? DS_PHRASE("{1} rolls a {2}", ds_text(who), name_die(self->faces))
                                 : DS_PHRASE("Roll a {1}", name_die(self->faces)));
  ds_label_say(self->purpose, result->wanted_for);

  g_autofree char *spoken =
      g_strjoin(". ", gtk_label_get_text(self->title), gtk_label_get_text(self->purpose), NULL);
  ds_set_accessible_name(self->entry, spoken);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "die.back", can_go_back);
  gtk_editable_set_text(self->entry, "");
  clear_problem(self);
  gtk_widget_grab_focus(GTK_WIDGET(self->entry));
}

static void ds_die_prompt_class_init(DsDiePromptClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  answered_signal = g_signal_new("answered", DS_TYPE_DIE_PROMPT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  back_signal = g_signal_new("back", DS_TYPE_DIE_PROMPT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                             G_TYPE_NONE, 0);
  gtk_widget_class_install_action(widget_class, "die.submit", NULL, submit);
  gtk_widget_class_install_action(widget_class, "die.face", "i", pick_face);
  gtk_widget_class_install_action(widget_class, "die.roll", NULL, roll_for_me);
  gtk_widget_class_install_action(widget_class, "die.back", NULL, go_back);

  g_type_ensure(DS_TYPE_VALUE_ENTRY);
  gtk_widget_class_set_css_name(widget_class, "dieprompt");
  gtk_widget_class_set_template_from_resource(widget_class, DS_RESOURCES "/roller/die-prompt.ui");
  gtk_widget_class_bind_template_child(widget_class, DsDiePrompt, title);
  gtk_widget_class_bind_template_child(widget_class, DsDiePrompt, purpose);
  gtk_widget_class_bind_template_child(widget_class, DsDiePrompt, problem);
  gtk_widget_class_bind_template_child(widget_class, DsDiePrompt, face_grid);
  gtk_widget_class_bind_template_child(widget_class, DsDiePrompt, entry);
  gtk_widget_class_bind_template_callback(widget_class, on_entry_activate);
  gtk_widget_class_bind_template_callback(widget_class, clear_problem);
}

static void ds_die_prompt_init(DsDiePrompt *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
