#include "app/mind/mind-pane.h"

#include "app/mind/action-buttons.h"
#include "app/mind/correction-dialog.h"
#include "app/mind/fact-check.h"
#include "app/mind/ladder-dial.h"
#include "app/mind/ladder-strip.h"
#include "app/mind/list-summary.h"
#include "app/mind/mind-tile.h"
#include "app/mind/note-list.h"
#include "app/mind/stage-list.h"
#include "app/shell/application.h"

struct _DsMindPane {
  DsBound parent_instance;
  AdwBin *tracker, *details;
  GtkWidget *main_actions;
  GtkMenuButton *rest;
  const DsSystem *system;
};

G_DEFINE_FINAL_TYPE(DsMindPane, ds_mind_pane, DS_TYPE_BOUND)

static DsCharacter *character_of(gpointer self) {
  return ds_bound_get_character(DS_BOUND(self));
}

static void load_tracker(DsMindPane *self) {
  g_autofree char *path = g_strdup_printf(DS_RESOURCES "/mind/trackers/%s.ui", self->system->id);
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(path);
  adw_bin_set_child(self->tracker, GTK_WIDGET(gtk_builder_get_object(builder, "tracker")));
  adw_bin_set_child(self->details, GTK_WIDGET(gtk_builder_get_object(builder, "details")));
  gtk_widget_set_visible(GTK_WIDGET(self->details), adw_bin_get_child(self->details) != NULL);
}

static void ds_mind_pane_refresh(DsBound *bound, const DsSheet *sheet) {
  DsMindPane *self = DS_MIND_PANE(bound);
  const DsState *state = ds_sheet_state(sheet);
  if (self->system != state->system) {
    self->system = state->system;
    load_tracker(self);
  }
  gtk_widget_set_sensitive(self->main_actions, !state->dead);
}

static void make_rest_menu(GtkMenuButton *button, gpointer self) {
  const DsState *state = ds_character_get_state(character_of(self));
  g_autoptr(GMenu) menu = g_menu_new();
  for (const DsAction *const *action = ds_system_actions(state->system); *action; action++) {
    if ((*action)->group != DS_GROUP_REST || !ds_action_matters(*action, state))
      continue;
    g_autofree char *window_action = ds_call_window_action(state, (*action)->id, NULL);
    DsPhrase *name = ds_term((*action)->label);
    g_autofree char *label = ds_phrase_take_text(
        g_str_has_prefix(window_action, "win.play") ? name : DS_PHRASE("{1}…", name));
    g_menu_append(menu, label, window_action);
  }
  gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void correct(GtkWidget *widget, const char *name, GVariant *parameter) {
  ds_correction_dialog_open(widget, character_of(widget));
}

static void edit_list(GtkWidget *widget, const char *name, GVariant *parameter) {
  const char *list_id = NULL;
  int row = 0;
  g_variant_get(parameter, "(&si)", &list_id, &row);
  ds_correction_dialog_open_list(widget, character_of(widget), list_id, row);
}

static void ds_mind_pane_class_init(DsMindPaneClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  DS_BOUND_CLASS(klass)->refresh = ds_mind_pane_refresh;

  gtk_widget_class_install_action(widget_class, "mind.correct", NULL, correct);
  gtk_widget_class_install_action(widget_class, "mind.edit-list", "(si)", edit_list);

  g_type_ensure(DS_TYPE_ACTION_BUTTONS);
  g_type_ensure(DS_TYPE_FACT_CHECK);
  g_type_ensure(DS_TYPE_MIND_TILE);
  g_type_ensure(DS_TYPE_LADDER_DIAL);
  g_type_ensure(DS_TYPE_LADDER_STRIP);
  g_type_ensure(DS_TYPE_LIST_SUMMARY);
  g_type_ensure(DS_TYPE_NOTE_LIST);
  g_type_ensure(DS_TYPE_STAGE_LIST);
  gtk_widget_class_set_css_name(widget_class, "mind");
  gtk_widget_class_set_template_from_resource(widget_class, DS_RESOURCES "/mind/mind-pane.ui");
  gtk_widget_class_bind_template_child(widget_class, DsMindPane, tracker);
  gtk_widget_class_bind_template_child(widget_class, DsMindPane, details);
  gtk_widget_class_bind_template_child(widget_class, DsMindPane, main_actions);
  gtk_widget_class_bind_template_child(widget_class, DsMindPane, rest);
}

static void ds_mind_pane_init(DsMindPane *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_menu_button_set_create_popup_func(self->rest, make_rest_menu, self, NULL);
}
