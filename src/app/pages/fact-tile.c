#include "app/pages/fact-tile.h"

#include "app/fields/edit.h"
#include "app/pages/edge.h"
#include "app/pages/facts-dialog.h"
#include "app/pages/parts.h"

#define PASSIVE "now.passive-"

struct _DsFactTile {
  DsBound parent_instance;
  GtkWidget *button;
  GtkLabel *caption_label, *value_label, *change_label;
  char *caption, *edits;
};

G_DEFINE_FINAL_TYPE(DsFactTile, ds_fact_tile, DS_TYPE_BOUND)

typedef enum { PROP_CAPTION = 1, PROP_EDITS } Property;

static void clicked(DsFactTile *self) {
  g_autofree char *facts = g_strjoin(" ", ds_bound_get_fact(DS_BOUND(self)), self->edits, NULL);
  ds_facts_dialog_open(DS_BOUND(self), gtk_label_get_label(self->caption_label), facts, 0);
}

static void refresh(DsBound *bound, const DsSheet *sheet) {
  DsFactTile *self = DS_FACT_TILE(bound);
  DsValue value;
  const DsField *field = ds_bound_read(bound, sheet, &value);
  const char *caption = self->caption ? self->caption : _(field->label);
  g_autofree char *text = ds_describe_value(field, value);
  g_autofree char *name =
      ds_phrase_take_text(DS_PHRASE("{1}: {2}", ds_text(caption), ds_text(text)));
  g_autofree char *explanation = ds_explain_fact(sheet, field->id);
  /* A passive score has the advantage or disadvantage of its skill. */
  g_autofree char *skill = g_str_has_prefix(field->id, PASSIVE)
                               ? g_strconcat("skill=", field->id + strlen(PASSIVE), NULL)
                               : NULL;
  g_autoptr(DsPreview) preview =
      skill ? ds_edge_preview(sheet, (const char *const[]){"check", skill, NULL}) : NULL;
  gtk_label_set_label(self->caption_label, caption);
  gtk_label_set_label(self->value_label, text);
  ds_edge_show(self->change_label, sheet, field->id, preview);
  ds_set_accessible_name(self->button, name);
  ds_set_help(self->button, explanation);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec) {
  DsFactTile *self = DS_FACT_TILE(object);
  ds_take_text(id == PROP_CAPTION ? &self->caption : &self->edits, value);
}

static void finalize(GObject *object) {
  g_free(DS_FACT_TILE(object)->caption);
  g_free(DS_FACT_TILE(object)->edits);
  G_OBJECT_CLASS(ds_fact_tile_parent_class)->finalize(object);
}

static void ds_fact_tile_class_init(DsFactTileClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  object_class->set_property = set_property;
  object_class->finalize = finalize;
  DS_BOUND_CLASS(class)->refresh = refresh;
  ds_install_text(object_class, PROP_CAPTION, "caption");
  ds_install_text(object_class, PROP_EDITS, "edits");
  gtk_widget_class_set_template_from_resource(widget_class, DS_PAGES_UI("fact-tile"));
  gtk_widget_class_bind_template_child(widget_class, DsFactTile, button);
  gtk_widget_class_bind_template_child(widget_class, DsFactTile, caption_label);
  gtk_widget_class_bind_template_child(widget_class, DsFactTile, value_label);
  gtk_widget_class_bind_template_child(widget_class, DsFactTile, change_label);
  gtk_widget_class_bind_template_callback(widget_class, clicked);
}

static void ds_fact_tile_init(DsFactTile *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  ds_keep_sign_first(self->value_label);
}
