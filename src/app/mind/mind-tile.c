#include "app/mind/mind-tile.h"

#include "app/fields/edit.h"
#include "app/roller/labels.h"
#include "app/shell/application.h"

struct _DsMindTile {
  DsTrackerPart parent_instance;
  GtkLabel *value, *title;
  char *wording;
};

G_DEFINE_FINAL_TYPE(DsMindTile, ds_mind_tile, DS_TYPE_TRACKER_PART)

enum { PROP_WORDING = 1 };

static gboolean ds_mind_tile_show(DsTrackerPart *part, const DsState *state, const char *shows) {
  DsMindTile *self = DS_MIND_TILE(part);
  DsFact fact;
  if (!ds_fact_find(state->system, shows, &fact, NULL))
    return FALSE;
  const DsValue value = ds_fact_get(state, &fact);
  if (!value.present)
    return FALSE;

  DsPhrase *words = ds_field_describe(fact.field, value);
  ds_label_take(self->value, self->wording ? ds_phrase_new(self->wording, words, NULL) : words);
  gtk_label_set_text(self->title, ds_tracker_part_title(self, fact.field->label));
  gtk_widget_set_tooltip_text(GTK_WIDGET(self), fact.field->hint ? _(fact.field->hint) : NULL);
  g_autofree char *spoken =
      ds_phrase_take_text(DS_PHRASE("{1}: {2}", ds_text(gtk_label_get_text(self->title)),
                                    ds_text(gtk_label_get_text(self->value))));
  ds_set_accessible_name(self, spoken);
  return TRUE;
}

static void ds_mind_tile_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec) {
  g_value_set_string(value, DS_MIND_TILE(object)->wording);
}

static void ds_mind_tile_set_property(GObject *object, guint id, const GValue *value,
                                      GParamSpec *pspec) {
  DS_MIND_TILE(object)->wording = g_value_dup_string(value);
}

static void ds_mind_tile_finalize(GObject *object) {
  g_free(DS_MIND_TILE(object)->wording);
  G_OBJECT_CLASS(ds_mind_tile_parent_class)->finalize(object);
}

static void ds_mind_tile_class_init(DsMindTileClass *klass) {
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  object_class->get_property = ds_mind_tile_get_property;
  object_class->set_property = ds_mind_tile_set_property;
  object_class->finalize = ds_mind_tile_finalize;
  DS_TRACKER_PART_CLASS(klass)->show = ds_mind_tile_show;
  g_object_class_install_property(
      object_class, PROP_WORDING,
      g_param_spec_string("wording", NULL, NULL, NULL,
                          G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_set_css_name(widget_class, "mindtile");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource(widget_class, DS_RESOURCES "/mind/mind-tile.ui");
  gtk_widget_class_bind_template_child(widget_class, DsMindTile, value);
  gtk_widget_class_bind_template_child(widget_class, DsMindTile, title);
}

static void ds_mind_tile_init(DsMindTile *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
