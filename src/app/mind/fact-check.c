#include "app/mind/fact-check.h"

#include "app/shell/application.h"

struct _DsFactCheck {
  DsTrackerPart parent_instance;
  GtkCheckButton *check;
  const char *fact;
};

G_DEFINE_FINAL_TYPE(DsFactCheck, ds_fact_check, DS_TYPE_TRACKER_PART)

static void on_toggled(DsFactCheck *self) {
  DsCharacter *character = ds_bound_get_character(DS_BOUND(self));
  const gboolean active = gtk_check_button_get_active(self->check);
  if (active == (ds_state_get(ds_character_get_state(character), self->fact).number != 0))
    return;
  if (!ds_character_set(character, self->fact, active ? "true" : "false", NULL))
    gtk_check_button_set_active(self->check, !active);
}

static gboolean ds_fact_check_show(DsTrackerPart *part, const DsState *state, const char *shows) {
  DsFactCheck *self = DS_FACT_CHECK(part);
  DsFact fact;
  if (!ds_fact_find(state->system, shows, &fact, NULL))
    return FALSE;
  self->fact = fact.field->id;
  gtk_check_button_set_label(self->check, ds_tracker_part_title(self, fact.field->label));
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->check),
                              fact.field->hint ? _(fact.field->hint) : NULL);
  gtk_check_button_set_active(self->check, ds_fact_get(state, &fact).number != 0);
  return TRUE;
}

static void ds_fact_check_class_init(DsFactCheckClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  DS_TRACKER_PART_CLASS(klass)->show = ds_fact_check_show;
  gtk_widget_class_set_template_from_resource(widget_class, DS_RESOURCES "/mind/fact-check.ui");
  gtk_widget_class_bind_template_child(widget_class, DsFactCheck, check);
  gtk_widget_class_bind_template_callback(widget_class, on_toggled);
}

static void ds_fact_check_init(DsFactCheck *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
