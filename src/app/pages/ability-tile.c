#include "app/pages/ability-tile.h"

#include "app/pages/parts.h"

struct _DsAbilityTile {
  DsBound parent_instance;
  GtkWidget *roll, *score;
  const DsSystem *system;
};

G_DEFINE_FINAL_TYPE(DsAbilityTile, ds_ability_tile, DS_TYPE_BOUND)

static void refresh(DsBound *bound, const DsSheet *sheet) {
  DsAbilityTile *self = DS_ABILITY_TILE(bound);
  const DsSystem *system = ds_sheet_state(sheet)->system;
  if (system == self->system)
    return;
  self->system = system;

  DsValue value;
  const DsField *field = ds_bound_read(bound, sheet, &value);
  const gboolean d20 = system->base != DS_BASE_D10;
  g_autofree char *now = g_strconcat(d20 ? "now.check." : "now.", field->id, NULL);
  g_autofree char *play = g_strconcat(d20 ? "check\nability=" : "check\nstat=", field->id, NULL);
  g_autofree char *subject = ds_phrase_take_text(DS_PHRASE("{1} check", ds_term(field->label)));
  g_object_set(self->roll, "fact", ds_sheet_get(sheet, now, &value, NULL) ? now : field->id,
               "caption", _(field->label), "subject", subject, "play", play, NULL);
  g_object_set(self->score, "fact", field->id, NULL);
}

/* Tab goes along the checks and then along the scores, so that all can be typed in one run. */
static gboolean focus(GtkWidget *widget, GtkDirectionType direction) {
  const gboolean forward = direction == GTK_DIR_TAB_FORWARD;
  if (!gtk_widget_get_focus_child(widget) || (!forward && direction != GTK_DIR_TAB_BACKWARD))
    return GTK_WIDGET_CLASS(ds_ability_tile_parent_class)->focus(widget, direction);
  gboolean score = gtk_widget_get_focus_child(DS_ABILITY_TILE(widget)->score) != NULL;
  GtkWidget *next =
      forward ? gtk_widget_get_next_sibling(widget) : gtk_widget_get_prev_sibling(widget);
  if (!next && score != forward) {
    GtkWidget *tiles = gtk_widget_get_parent(widget);
    next = forward ? gtk_widget_get_first_child(tiles) : gtk_widget_get_last_child(tiles);
    score = forward;
  }
  return next && gtk_widget_child_focus(
                     score ? DS_ABILITY_TILE(next)->score : DS_ABILITY_TILE(next)->roll, direction);
}

static void ds_ability_tile_class_init(DsAbilityTileClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  DS_BOUND_CLASS(class)->refresh = refresh;
  widget_class->focus = focus;
  gtk_widget_class_set_template_from_resource(widget_class, DS_PAGES_UI("ability-tile"));
  gtk_widget_class_bind_template_child(widget_class, DsAbilityTile, roll);
  gtk_widget_class_bind_template_child(widget_class, DsAbilityTile, score);
}

static void ds_ability_tile_init(DsAbilityTile *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
