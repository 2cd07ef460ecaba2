#include "app/pages/fact-toggle.h"

#include "app/pages/parts.h"

struct _DsFactToggle {
  DsBound parent_instance;
  GtkWidget *button, *mark;
  GtkLabel *label; /* NULL unless labelled */
  char *name;
};

G_DEFINE_FINAL_TYPE(DsFactToggle, ds_fact_toggle, DS_TYPE_BOUND)

typedef enum { PROP_LABELLED = 1 } Property;

/* What each value becomes on a click: the commonest training comes first. */
static const char *const steps[][2] = {
    {"false", "true"},        {"true", "false"},  {"none", "proficient"},
    {"proficient", "expert"}, {"expert", "half"}, {"half", "none"},
};

static void clicked(DsBound *bound) {
  DsValue value;
  const DsField *field =
      ds_bound_read(bound, ds_character_get_sheet(ds_bound_get_character(bound)), &value);
  g_autofree char *text = ds_field_write(field, value);
  g_autofree char *fact = g_strdup(ds_bound_get_fact(bound));
  for (gsize i = 0; i < G_N_ELEMENTS(steps); i++)
    if (g_str_equal(text, steps[i][0]))
      ds_edit_or_toast(bound, fact, steps[i][1]);
  ds_bound_refresh(bound);
}

static void refresh(DsBound *bound, const DsSheet *sheet) {
  DsFactToggle *self = DS_FACT_TOGGLE(bound);
  DsValue value;
  const DsField *field = ds_bound_read(bound, sheet, &value);
  g_autofree char *text = ds_field_write(field, value);
  gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->button), value.number != 0);
  ds_set_css_class(self->mark, "half", g_str_equal(text, "half"));
  ds_set_css_class(self->mark, "expert", g_str_equal(text, "expert"));

  const char *label = self->name ? self->name : _(field->label);
  g_autofree char *name = field->type == DS_TYPE_FLAG
                              ? g_strdup(label)
                              : ds_phrase_take_text(DS_PHRASE("{1}: {2}", ds_text(label),
                                                              ds_field_describe(field, value)));
  if (self->label)
    gtk_label_set_label(self->label, label);
  ds_set_accessible_name(self->button, name);
  ds_set_help(self->button, !self->label ? name : field->hint ? _(field->hint) : NULL);
}

void ds_fact_toggle_set_name(DsFactToggle *self, const char *name) {
  g_free(self->name);
  self->name = g_strdup(name);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec) {
  DsFactToggle *self = DS_FACT_TOGGLE(object);
  if (self->label || !g_value_get_boolean(value))
    return;
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
  g_autoptr(GtkWidget) mark = g_object_ref(self->mark);
  self->label = GTK_LABEL(gtk_label_new(NULL));
  gtk_button_set_child(GTK_BUTTON(self->button), GTK_WIDGET(box));
  gtk_box_append(box, mark);
  gtk_box_append(box, GTK_WIDGET(self->label));
  gtk_widget_set_css_classes(self->button, (const char *[]){"chip", NULL});
}

static void finalize(GObject *object) {
  g_free(DS_FACT_TOGGLE(object)->name);
  G_OBJECT_CLASS(ds_fact_toggle_parent_class)->finalize(object);
}

static void ds_fact_toggle_class_init(DsFactToggleClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  object_class->set_property = set_property;
  object_class->finalize = finalize;
  DS_BOUND_CLASS(class)->refresh = refresh;
  ds_install_flag(object_class, PROP_LABELLED, "labelled");
}

static void ds_fact_toggle_init(DsFactToggle *self) {
  self->button = ds_mark_button_new();
  self->mark = gtk_button_get_child(GTK_BUTTON(self->button));
  g_signal_connect_swapped(self->button, "clicked", G_CALLBACK(clicked), self);
  adw_bin_set_child(ADW_BIN(self), self->button);
}
