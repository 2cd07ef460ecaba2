#include "app/pages/combat-page.h"

#include "app/pages/fact-toggle.h"
#include "app/pages/hit-points.h"
#include "app/pages/parts.h"

struct _DsCombatPage {
  DsBound parent_instance;
  DsWrap *conditions;
  GtkWidget *spend_button, *no_dice_label;
};

G_DEFINE_FINAL_TYPE(DsCombatPage, ds_combat_page, DS_TYPE_BOUND)

static void refresh(DsBound *bound, const DsSheet *sheet) {
  DsCombatPage *self = DS_COMBAT_PAGE(bound);
  const DsState *state = ds_sheet_state(sheet);
  const gboolean filled = gtk_widget_get_first_child(GTK_WIDGET(self->conditions)) != NULL;
  gint64 hit_dice = 0;
  for (const DsField *const *fact = ds_system_facts(state->system); *fact; fact++) {
    const char *id = (*fact)->id;
    if (g_str_has_prefix(id, "hit-dice."))
      hit_dice += ds_state_get(state, id).number;
    if (!filled && g_str_has_prefix(id, "condition."))
      ds_wrap_append(self->conditions,
                     g_object_new(DS_TYPE_FACT_TOGGLE, "fact", id, "labelled", TRUE, NULL));
  }
  gtk_widget_set_visible(self->spend_button, hit_dice > 0);
  gtk_widget_set_visible(self->no_dice_label, hit_dice == 0);
}

static void ds_combat_page_class_init(DsCombatPageClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  DS_BOUND_CLASS(class)->refresh = refresh;
  g_type_ensure(DS_TYPE_HIT_POINTS);
  ds_page_class_init(widget_class, DS_PAGES_UI("combat-page"));
  gtk_widget_class_bind_template_child(widget_class, DsCombatPage, conditions);
  gtk_widget_class_bind_template_child(widget_class, DsCombatPage, spend_button);
  gtk_widget_class_bind_template_child(widget_class, DsCombatPage, no_dice_label);
}

static void ds_combat_page_init(DsCombatPage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
