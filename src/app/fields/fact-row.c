#include "app/fields/fact-row.h"

#include "app/fields/edit.h"

struct _DsFactRow {
  DsFieldRow parent_instance;
  DsCharacter *character;
  char *fact;
};

G_DEFINE_FINAL_TYPE(DsFactRow, ds_fact_row, DS_TYPE_FIELD_ROW)

typedef enum { PROP_CHARACTER = 1, PROP_FACT } Property;

static void refresh(DsFactRow *self) {
  DsFieldRow *row = DS_FIELD_ROW(self);
  const DsSheet *sheet = self->character ? ds_character_get_sheet(self->character) : NULL;
  DsValue value;
  const DsField *field = sheet && self->fact ? ds_sheet_get(sheet, self->fact, &value, NULL) : NULL;
  gtk_widget_set_visible(GTK_WIDGET(self), field != NULL);
  if (!field)
    return;
  if (field != ds_field_row_get_field(row))
    ds_field_row_set_field(row, field, ds_sheet_state(sheet));
  ds_field_row_set_value(row, value);
  if (field->derive) {
    g_autofree char *explanation = ds_explain_fact(sheet, self->fact);
    ds_field_row_set_hint(row, explanation);
  }
}

static void committed(DsFactRow *self) {
  if (!self->character)
    return;
  g_autofree char *text = ds_field_row_dup_text(DS_FIELD_ROW(self));
  g_autofree char *fact = g_strdup(self->fact);
  g_autoptr(GError) error = NULL;
  g_autoptr(DsFactRow) held = g_object_ref(self);
  if (ds_edit_fact(self->character, fact, text, &error))
    refresh(held);
  else
    ds_field_row_set_problem(DS_FIELD_ROW(held), error->message);
}

static void edited(DsFactRow *self) {
  if (ds_field_saves_as_typed(ds_field_row_get_field(DS_FIELD_ROW(self))))
    ds_field_row_commit(DS_FIELD_ROW(self));
}

static void set_character(DsFactRow *self, DsCharacter *character) {
  if (self->character)
    g_signal_handlers_disconnect_by_data(self->character, self);
  g_set_object(&self->character, character);
  if (character)
    g_signal_connect_swapped(character, "changed", G_CALLBACK(refresh), self);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  const DsFactRow *self = DS_FACT_ROW(object);
  if (id == PROP_CHARACTER)
    g_value_set_object(value, self->character);
  else
    g_value_set_string(value, self->fact);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec) {
  DsFactRow *self = DS_FACT_ROW(object);
  ds_field_row_commit(DS_FIELD_ROW(self));
  if (id == PROP_CHARACTER) {
    set_character(self, g_value_get_object(value));
  } else {
    g_free(self->fact);
    self->fact = g_value_dup_string(value);
  }
  refresh(self);
}

static void dispose(GObject *object) {
  DsFactRow *self = DS_FACT_ROW(object);
  set_character(self, NULL);
  g_clear_pointer(&self->fact, g_free);
  G_OBJECT_CLASS(ds_fact_row_parent_class)->dispose(object);
}

GtkWidget *ds_fact_row_new(DsCharacter *character, const char *fact) {
  return g_object_new(DS_TYPE_FACT_ROW, "fact", fact, "character", character, NULL);
}

static void ds_fact_row_class_init(DsFactRowClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  object_class->get_property = get_property;
  object_class->set_property = set_property;
  object_class->dispose = dispose;
  g_object_class_install_property(
      object_class, PROP_CHARACTER,
      g_param_spec_object("character", NULL, NULL, DS_TYPE_CHARACTER, G_PARAM_READWRITE));
  g_object_class_install_property(object_class, PROP_FACT,
                                  g_param_spec_string("fact", NULL, NULL, NULL, G_PARAM_READWRITE));
}

static void ds_fact_row_init(DsFactRow *self) {
  g_signal_connect(self, "edited", G_CALLBACK(edited), NULL);
  g_signal_connect(self, "committed", G_CALLBACK(committed), NULL);
}
