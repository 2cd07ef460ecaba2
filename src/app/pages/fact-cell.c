#include "app/pages/fact-cell.h"

#include "app/fields/value-editor.h"
#include "app/pages/parts.h"

struct _DsFactCell {
  DsBound parent_instance;
  char *caption;
  gboolean tally; /* a number typed with a sign is added to what is there */
  DsValueEditor *editor;
};

G_DEFINE_FINAL_TYPE(DsFactCell, ds_fact_cell, DS_TYPE_BOUND)

typedef enum { PROP_CAPTION = 1, PROP_TALLY } Property;

static char *dup_meant_text(DsFactCell *self) {
  g_autofree char *text = ds_value_editor_dup_text(self->editor);
  DsCharacter *character = ds_bound_get_character(DS_BOUND(self));
  if (!self->tally || !character || g_ascii_isdigit(*g_strchug(text)))
    return g_steal_pointer(&text);
  DsValue now;
  DsValue change;
  DsField signed_field = *ds_bound_read(DS_BOUND(self), ds_character_get_sheet(character), &now);
  signed_field.min = -signed_field.max;
  if (!ds_field_parse(&signed_field, text, &change, NULL))
    return g_steal_pointer(&text);
  return g_strdup_printf("%" G_GINT64_FORMAT, now.number + change.number);
}

static void committed(DsFactCell *self) {
  DsBound *bound = DS_BOUND(self);
  if (!ds_bound_get_fact(bound))
    return;
  g_autofree char *text = dup_meant_text(self);
  const gboolean saved = ds_edit_or_toast(bound, ds_bound_get_fact(bound), text);
  /* A refused number gives way to the true one; refused writing stays, to be shortened. */
  if (saved || ds_value_editor_get_field(self->editor)->type != DS_TYPE_TEXT)
    ds_bound_refresh(bound);
}

static void make_editor(DsFactCell *self, const DsField *field) {
  if (self->editor)
    g_signal_handlers_disconnect_by_data(self->editor, self);
  self->editor = ds_value_editor_new(field, NULL, DS_EDITOR_ON_SHEET, _(field->label));
  g_signal_connect_swapped(self->editor, "committed", G_CALLBACK(committed), self);
  if (ds_field_saves_as_typed(field))
    g_signal_connect(self->editor, "edited", G_CALLBACK(ds_value_editor_commit), NULL);

  const char *caption = self->caption ? self->caption : _(field->label);
  if (*caption) {
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", caption, "xalign",
                                    field->type == DS_TYPE_NUMBER ? 0.5 : 0.0, "ellipsize",
                                    PANGO_ELLIPSIZE_END, NULL);
    gtk_widget_add_css_class(label, "legend");
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self->editor), GTK_ORIENTATION_VERTICAL);
    gtk_box_set_spacing(GTK_BOX(self->editor), 2);
    gtk_box_prepend(GTK_BOX(self->editor), label);
  } else {
    ds_value_editor_set_prompt(self->editor, _(field->label));
  }
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->editor));
}

static void refresh(DsBound *bound, const DsSheet *sheet) {
  DsFactCell *self = DS_FACT_CELL(bound);
  DsValue value;
  const DsField *field = ds_bound_read(bound, sheet, &value);
  if (!self->editor || ds_value_editor_get_field(self->editor) != field)
    make_editor(self, field);
  g_autofree char *text = ds_field_write(field, value);
  ds_value_editor_set_text(self->editor, text);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec) {
  if (id == PROP_TALLY)
    DS_FACT_CELL(object)->tally = g_value_get_boolean(value);
  else
    ds_take_text(&DS_FACT_CELL(object)->caption, value);
}

static void finalize(GObject *object) {
  g_free(DS_FACT_CELL(object)->caption);
  G_OBJECT_CLASS(ds_fact_cell_parent_class)->finalize(object);
}

static void ds_fact_cell_class_init(DsFactCellClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  object_class->set_property = set_property;
  object_class->finalize = finalize;
  DS_BOUND_CLASS(class)->refresh = refresh;
  ds_install_text(object_class, PROP_CAPTION, "caption");
  ds_install_flag(object_class, PROP_TALLY, "tally");
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "factcell");
}

static void ds_fact_cell_init(DsFactCell *self) {
  gtk_widget_set_hexpand(GTK_WIDGET(self), FALSE);
}
