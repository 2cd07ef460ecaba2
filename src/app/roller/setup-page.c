#include "app/roller/setup-page.h"

#include "app/fields/widgets.h"
#include "app/fields/wrap.h"
#include "app/resources.h"
#include "app/roller/action-form.h"
#include "app/roller/labels.h"
#include "app/roller/outlook.h"
#include "app/shell/settings.h"

struct _DsSetupPage {
  AdwBin parent_instance;
  DsWrap *kinds;
  GtkLabel *guidance;
  DsActionForm *form;
  DsOutlook *outlook;
  AdwBin *below, *beside, *pinned;
  GtkWidget *side;
  GtkButton *play, *play_otherwise;

  DsCharacter *character; /* the roller's */
  const DsAction *action;
  DsProspect prospect;
  gboolean rolls;
};

G_DEFINE_FINAL_TYPE(DsSetupPage, ds_setup_page, ADW_TYPE_BIN)

static void set_button(GtkButton *button, const char *label, gboolean real_dice) {
  gtk_button_set_label(button, label);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "b", real_dice);
}

/* A refusal does not tell whether dice will be needed, so the buttons stay as they were. */
static void show_buttons(DsSetupPage *self, DsProspect prospect) {
  if (prospect != DS_PROSPECT_REFUSED)
    self->rolls = prospect != DS_PROSPECT_NO_DICE;
  const gboolean real_dice = g_settings_get_boolean(ds_settings(), DS_SETTING_REAL_DICE);
  if (!self->rolls)
    set_button(self->play, _("_Apply"), real_dice);
  else
    set_button(self->play, real_dice ? _("_Type In Dice") : _("_Roll"), real_dice);
  set_button(self->play_otherwise, real_dice ? _("_Roll for Me") : _("_Type In Dice"), !real_dice);
  gtk_widget_set_visible(GTK_WIDGET(self->play_otherwise), self->rolls);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "setup.play", prospect != DS_PROSPECT_REFUSED);
}

/* Odds never scroll out of view. A result that is certain may be long, and follows the form. */
static void place_outlook(DsSetupPage *self) {
  AdwBin *place = gtk_widget_get_visible(self->side)      ? self->beside
                  : self->prospect == DS_PROSPECT_NO_DICE ? self->below
                                                          : self->pinned;
  g_autoptr(GtkWidget) outlook = g_object_ref(GTK_WIDGET(self->outlook));
  AdwBin *old = ADW_BIN(gtk_widget_get_parent(outlook));
  if (place != old) {
    adw_bin_set_child(old, NULL);
    adw_bin_set_child(place, outlook);
  }
  gtk_widget_set_visible(GTK_WIDGET(self->pinned),
                         place == self->pinned && !ds_outlook_is_empty(self->outlook));
}

void ds_setup_page_refresh(DsSetupPage *self) {
  if (!self->action)
    return;
  g_auto(GStrv) words = ds_action_form_get_words(self->form);
  self->prospect = ds_outlook_show(self->outlook, ds_character_get_sheet(self->character),
                                   self->action->id, (const char *const *)words);
  show_buttons(self, self->prospect);
  place_outlook(self);
}

gboolean ds_setup_page_shows_result(DsSetupPage *self) {
  return self->prospect == DS_PROSPECT_NO_DICE;
}

static void play(GtkWidget *widget, const char *name, GVariant *real_dice) {
  gtk_widget_activate_action_variant(widget, "roller.play", real_dice);
}

static void on_kind_toggled(DsSetupPage *self, GtkToggleButton *button) {
  const DsAction *action = g_object_get_data(G_OBJECT(button), "action");
  if (gtk_toggle_button_get_active(button) && action != self->action)
    gtk_widget_activate_action(GTK_WIDGET(self), "roller.choose", "s", action->id);
}

/* The other horrors are one click away. */
static void offer_kinds(DsSetupPage *self, const DsSystem *system) {
  ds_wrap_clear(self->kinds);
  GtkToggleButton *first = NULL;
  for (const DsAction *const *action = ds_system_actions(system); *action; action++) {
    if ((*action)->group != DS_GROUP_HORROR || self->action->group != DS_GROUP_HORROR)
      continue;
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource(DS_RESOURCES "/roller/kind-button.ui");
    GtkToggleButton *button = GTK_TOGGLE_BUTTON(gtk_builder_get_object(builder, "button"));
    gtk_label_set_text(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))), _((*action)->label));
    gtk_toggle_button_set_group(button, first);
    gtk_toggle_button_set_active(button, *action == self->action);
    ds_set_accessible_name(button, _((*action)->label));
    g_object_set_data(G_OBJECT(button), "action", (gpointer)*action);
    g_signal_connect_swapped(button, "toggled", G_CALLBACK(on_kind_toggled), self);
    ds_wrap_append(self->kinds, GTK_WIDGET(button));
    first = first ? first : button;
  }
  gtk_widget_set_visible(GTK_WIDGET(self->kinds),
                         first && gtk_widget_get_next_sibling(GTK_WIDGET(first)));
}

void ds_setup_page_set(DsSetupPage *self, DsCharacter *character, const DsAction *action,
                       const char *const *words) {
  const DsState *state = ds_character_get_state(character);
  const gboolean by_kind = gtk_widget_get_mapped(GTK_WIDGET(self->kinds));
  self->character = character;
  self->action = action;
  self->rolls = FALSE;
  if (!by_kind)
    offer_kinds(self, state->system);
  ds_label_take(self->guidance, action->hint ? ds_term(action->hint) : NULL);
  /* So that the form shows a weapon's own ability and damage. */
  g_auto(GStrv) expanded =
      ds_sheet_expand_words(ds_character_get_sheet(character), action->id, words, NULL);
  ds_action_form_set(self->form, state, action, expanded ? (const char *const *)expanded : words);
  ds_setup_page_refresh(self);
}

GStrv ds_setup_page_get_words(DsSetupPage *self) {
  return ds_action_form_get_words(self->form);
}

void ds_setup_page_refuse(DsSetupPage *self, const char *problem) {
  ds_outlook_refuse(self->outlook, problem);
  place_outlook(self);
}

void ds_setup_page_set_wide(DsSetupPage *self, gboolean wide) {
  gtk_widget_set_visible(self->side, wide);
  ds_set_css_class(self, "narrow", !wide);
  place_outlook(self);
}

/* Not the widget's grab_focus, which Tab would also call, and so never reach the form. */
void ds_setup_page_focus(DsSetupPage *self) {
  const DsField *first = self->action->params ? self->action->params[0] : NULL;
  const gboolean to_type = first && first->type != DS_TYPE_CHOICE &&
                           (first->flags & DS_FIELD_REQUIRED || first->type == DS_TYPE_DICE);
  gtk_window_set_default_widget(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))),
                                GTK_WIDGET(self->play));
  if (to_type || !gtk_widget_grab_focus(GTK_WIDGET(self->play)))
    gtk_widget_child_focus(GTK_WIDGET(self->form), GTK_DIR_TAB_FORWARD);
}

static void ds_setup_page_class_init(DsSetupPageClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  gtk_widget_class_install_action(widget_class, "setup.play", "b", play);

  g_type_ensure(DS_TYPE_ACTION_FORM);
  g_type_ensure(DS_TYPE_OUTLOOK);
  g_type_ensure(DS_TYPE_WRAP);
  gtk_widget_class_set_css_name(widget_class, "setup");
  gtk_widget_class_set_template_from_resource(widget_class, DS_RESOURCES "/roller/setup-page.ui");
  gtk_widget_class_bind_template_child(widget_class, DsSetupPage, kinds);
  gtk_widget_class_bind_template_child(widget_class, DsSetupPage, guidance);
  gtk_widget_class_bind_template_child(widget_class, DsSetupPage, form);
  gtk_widget_class_bind_template_child(widget_class, DsSetupPage, outlook);
  gtk_widget_class_bind_template_child(widget_class, DsSetupPage, below);
  gtk_widget_class_bind_template_child(widget_class, DsSetupPage, beside);
  gtk_widget_class_bind_template_child(widget_class, DsSetupPage, pinned);
  gtk_widget_class_bind_template_child(widget_class, DsSetupPage, side);
  gtk_widget_class_bind_template_child(widget_class, DsSetupPage, play);
  gtk_widget_class_bind_template_child(widget_class, DsSetupPage, play_otherwise);
  gtk_widget_class_bind_template_callback(widget_class, ds_setup_page_refresh);
}

static void ds_setup_page_init(DsSetupPage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
