#include "app/party/group-setup.h"

#include "app/fields/wrap.h"
#include "app/party/panes.h"
#include "app/party/scene-form.h"
#include "app/party/seat-card.h"
#include "app/party/words.h"
#include "app/roller/action-form.h"
#include "app/roller/labels.h"
#include "app/shell/application.h"

struct _DsGroupSetup {
  AdwBin parent;
  DsPanes *panes;
  GtkStack *forms;
  DsSceneForm *scene_form;
  DsActionForm *own_form;
  GtkLabel *own_title;
  GtkWidget *seats, *back;

  DsPartyRoll *roll;
  DsSeat *adjusted; /* whose own form is in view */
};

G_DEFINE_FINAL_TYPE(DsGroupSetup, ds_group_setup, ADW_TYPE_BIN)

static guint prepared_signal;

void ds_group_setup_refresh(DsGroupSetup *self) {
  ds_party_roll_prepare(self->roll);
  for (GtkWidget *card = gtk_widget_get_first_child(self->seats); card;
       card = gtk_widget_get_next_sibling(card))
    ds_seat_card_refresh(DS_SEAT_CARD(card));
  g_signal_emit(self, prepared_signal, 0);
}

static void on_party_changed(DsGroupSetup *self) {
  if (gtk_widget_get_mapped(GTK_WIDGET(self)))
    ds_group_setup_refresh(self);
}

static void on_scene_changed(DsGroupSetup *self) {
  ds_party_roll_set_scene(self->roll, ds_scene_form_get(self->scene_form));
  ds_group_setup_refresh(self);
}

static const DsStep *adjusted_step(DsGroupSetup *self) {
  return self->adjusted ? ds_seat_step(self->roll, self->adjusted) : NULL;
}

static void show_own_form(DsGroupSetup *self) {
  const DsState *state = ds_sheet_state(self->adjusted->before);
  const DsStep *step = adjusted_step(self);
  g_auto(GStrv) given = ds_seat_dup_words(self->adjusted, step);
  g_autofree const DsState **party = ds_party_dup_states(self->roll->party);
  g_auto(GStrv) words = ds_words_in_party(state, step->action, (const char *const *)given, party,
                                          ds_party_size(self->roll->party));
  ds_action_form_set(self->own_form, state,
                     ds_system_find_action(state->system, step->action, NULL),
                     (const char *const *)words);
}

static void on_adjust(DsGroupSetup *self, DsSeatCard *card) {
  self->adjusted = ds_seat_card_get_seat(card);
  ds_label_take(self->own_title,
                DS_PHRASE("Only for {1}", ds_text(ds_sheet_title(self->adjusted->before))));
  show_own_form(self);
  ds_stack_show_only(self->forms, "own");
  ds_panes_show_start(self->panes);
  gtk_widget_grab_focus(self->back);
}

static void on_back(DsGroupSetup *self) {
  self->adjusted = NULL;
  ds_stack_show_only(self->forms, "scene");
}

/* What the scene already says is not the character's own, and so goes on following the scene. */
static void on_own_changed(DsGroupSetup *self) {
  const DsStep *step = adjusted_step(self);
  if (!step)
    return;
  g_auto(GStrv) words = ds_action_form_get_words(self->own_form);
  g_autoptr(GStrvBuilder) own = g_strv_builder_new();
  for (char **word = words; *word; word++)
    if (!g_strv_contains((const char *const *)step->words, *word))
      g_strv_builder_add(own, *word);
  g_strfreev(self->adjusted->own);
  self->adjusted->own = g_strv_builder_end(own);
  ds_group_setup_refresh(self);
}

static void on_seat_changed(DsGroupSetup *self, DsSeatCard *card) {
  ds_group_setup_refresh(self);
  if (ds_seat_card_get_seat(card) == self->adjusted && adjusted_step(self))
    show_own_form(self);
}

GtkWidget *ds_group_setup_new(DsPartyRoll *roll) {
  DsGroupSetup *self = g_object_new(DS_TYPE_GROUP_SETUP, NULL);
  self->roll = roll;
  g_autoptr(GPtrArray) sheets = g_ptr_array_new();
  for (guint i = 0; i < roll->seats->len; i++) {
    DsSeat *seat = roll->seats->pdata[i];
    GtkWidget *card = ds_seat_card_new(roll, seat);
    g_signal_connect_object(card, "changed", G_CALLBACK(on_seat_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(card, "adjust", G_CALLBACK(on_adjust), self, G_CONNECT_SWAPPED);
    ds_wrap_append(DS_WRAP(self->seats), card);
    g_ptr_array_add(sheets, (gpointer)ds_character_get_sheet(seat->character));
  }
  ds_scene_form_set(self->scene_form, sheets, roll->scene);
  ds_party_roll_set_scene(roll, ds_scene_form_get(self->scene_form));
  g_signal_connect_object(roll->party, "changed", G_CALLBACK(on_party_changed), self,
                          G_CONNECT_SWAPPED);
  return GTK_WIDGET(self);
}

static void ds_group_setup_class_init(DsGroupSetupClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  prepared_signal = g_signal_new("prepared", DS_TYPE_GROUP_SETUP, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  g_type_ensure(DS_TYPE_PANES);
  g_type_ensure(DS_TYPE_WRAP);
  g_type_ensure(DS_TYPE_SCENE_FORM);
  g_type_ensure(DS_TYPE_ACTION_FORM);
  gtk_widget_class_set_template_from_resource(widget_class, DS_RESOURCES "/party/group-setup.ui");
  gtk_widget_class_bind_template_child(widget_class, DsGroupSetup, panes);
  gtk_widget_class_bind_template_child(widget_class, DsGroupSetup, forms);
  gtk_widget_class_bind_template_child(widget_class, DsGroupSetup, scene_form);
  gtk_widget_class_bind_template_child(widget_class, DsGroupSetup, own_form);
  gtk_widget_class_bind_template_child(widget_class, DsGroupSetup, own_title);
  gtk_widget_class_bind_template_child(widget_class, DsGroupSetup, seats);
  gtk_widget_class_bind_template_child(widget_class, DsGroupSetup, back);
  gtk_widget_class_bind_template_callback(widget_class, on_scene_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_own_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_back);
}

static void ds_group_setup_init(DsGroupSetup *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
