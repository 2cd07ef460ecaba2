#include "app/pages/hit-points.h"

#include "app/fields/value-entry.h"
#include "app/pages/parts.h"

struct _DsHitPoints {
  DsBound parent_instance;
  GtkLevelBar *bar;
  GtkLabel *note_label;
  GtkEditable *amount;
  GtkWidget *death_saves;
};

G_DEFINE_FINAL_TYPE(DsHitPoints, ds_hit_points, DS_TYPE_BOUND)

/* With no amount typed, the roller asks for one. */
static void apply(DsHitPoints *self, const char *action) {
  const char *typed = gtk_editable_get_text(self->amount);
  const char *amount = typed + strspn(typed, " +-");
  g_autofree char *word = *amount ? g_strconcat("amount=", amount, NULL) : NULL;
  gtk_editable_set_text(self->amount, "");
  gtk_widget_activate_action(GTK_WIDGET(self), word ? "win.play" : "win.roller", "^as",
                             (const char *const[]){action, word, NULL});
}

static void damage_clicked(DsHitPoints *self) {
  apply(self, "damage");
}

static void heal_clicked(DsHitPoints *self) {
  apply(self, "heal");
}

static void amount_activated(DsHitPoints *self) {
  const char *typed = gtk_editable_get_text(self->amount);
  apply(self, typed[strspn(typed, " ")] == '+' ? "heal" : "damage");
}

static void refresh(DsBound *bound, const DsSheet *sheet) {
  DsHitPoints *self = DS_HIT_POINTS(bound);
  const DsState *state = ds_sheet_state(sheet);
  const gint64 left = ds_state_get(state, "hp").number;
  const gint64 most = ds_state_get(state, "now.max-hp").number;
  gtk_level_bar_set_value(self->bar, most > 0 ? (double)left / (double)most : 0);

  g_autofree char *note =
      most != ds_state_get(state, "max-hp").number ? ds_explain_fact(sheet, "now.max-hp") : NULL;
  ds_label_show(self->note_label, note);

  const DsValue passed = ds_state_get(state, "death-saves.passed");
  const DsValue failed = ds_state_get(state, "death-saves.failed");
  gtk_widget_set_visible(self->death_saves,
                         passed.present && (left == 0 || passed.number || failed.number));
}

static void ds_hit_points_class_init(DsHitPointsClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  DS_BOUND_CLASS(class)->refresh = refresh;
  g_type_ensure(DS_TYPE_VALUE_ENTRY);
  gtk_widget_class_set_template_from_resource(widget_class, DS_PAGES_UI("hit-points"));
  gtk_widget_class_bind_template_child(widget_class, DsHitPoints, bar);
  gtk_widget_class_bind_template_child(widget_class, DsHitPoints, note_label);
  gtk_widget_class_bind_template_child(widget_class, DsHitPoints, amount);
  gtk_widget_class_bind_template_child(widget_class, DsHitPoints, death_saves);
  gtk_widget_class_bind_template_callback(widget_class, damage_clicked);
  gtk_widget_class_bind_template_callback(widget_class, heal_clicked);
  gtk_widget_class_bind_template_callback(widget_class, amount_activated);
}

static void ds_hit_points_init(DsHitPoints *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
