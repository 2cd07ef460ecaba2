#include "app/pages/roll-button.h"

#include "app/fields/edit.h"
#include "app/pages/edge.h"
#include "app/pages/parts.h"

struct _DsRollButton {
  DsBound parent_instance;
  GtkWidget *button;
  GtkBox *box;
  GtkLabel *caption_label, *cause_label, *value_label;
  GStrv play;
  char *text, *subject;
};

G_DEFINE_FINAL_TYPE(DsRollButton, ds_roll_button, DS_TYPE_BOUND)

typedef enum { PROP_CAPTION = 1, PROP_PLAY, PROP_STACKED, PROP_SUBJECT, PROP_TEXT } Property;

static void send(DsRollButton *self, const char *action) {
  gtk_widget_activate_action(GTK_WIDGET(self), action, "^as", self->play);
}

static void clicked(DsRollButton *self) {
  send(self, "win.play");
}

static void open_roller(DsRollButton *self) {
  send(self, "win.roller");
}

static gboolean roller_key_pressed(GtkWidget *widget, GVariant *arguments, gpointer data) {
  open_roller(DS_ROLL_BUTTON(widget));
  return TRUE;
}

static char *describe_number(DsRollButton *self, const DsSheet *sheet, const DsPreview *preview) {
  DsValue value;
  const DsField *field = ds_bound_read(DS_BOUND(self), sheet, &value);
  if (self->text)
    return g_strdup(self->text);
  if (field)
    return ds_describe_value(field, value);
  return preview && preview->modifier.present
             ? ds_phrase_take_text(ds_signed(preview->modifier.number))
             : g_strdup(_("Roll"));
}

static char *describe_roll(DsRollButton *self, const DsSheet *sheet, const DsPreview *preview) {
  g_autoptr(GString) help = g_string_new(NULL);
  g_autoptr(GPtrArray) lines = g_ptr_array_new();
  if (preview && (preview->refusal || preview->test))
    g_ptr_array_add(lines, preview->refusal ? preview->refusal : preview->test);
  if (preview && preview->terms)
    g_ptr_array_extend(lines, preview->terms, NULL, NULL);
  for (guint i = 0; i < lines->len; i++) {
    g_autofree char *line = ds_phrase_format(lines->pdata[i], DS_STYLE_PLAIN);
    g_string_append_printf(help, "%s\n", line);
  }
  g_autofree char *explanation =
      lines->len > 1 ? NULL : ds_explain_fact(sheet, ds_bound_get_fact(DS_BOUND(self)));
  if (explanation)
    g_string_append_printf(help, "%s\n", explanation);
  return g_strconcat(help->str, help->len ? "\n" : "",
                     _("Right-click or Shift+Enter for odds and options"), NULL);
}

static DsPhrase *name_of(DsRollButton *self, const char *number, const DsPreview *preview) {
  const char *subject = self->subject ? self->subject : gtk_label_get_label(self->caption_label);
  DsPhrase *name =
      *subject ? DS_PHRASE("{1}: {2}", ds_text(subject), ds_text(number)) : ds_text(number);
  DsPhrase *causes = ds_edge_causes(preview);
  if (!causes)
    return name;
  return preview->keep == DS_KEEP_LOWER ? DS_PHRASE("{1}, with disadvantage ({2})", name, causes)
                                        : DS_PHRASE("{1}, with advantage ({2})", name, causes);
}

static void refresh(DsBound *bound, const DsSheet *sheet) {
  DsRollButton *self = DS_ROLL_BUTTON(bound);
  if (!self->play)
    return;
  g_autoptr(DsPreview) preview = ds_edge_preview(sheet, (const char *const *)self->play);
  g_autofree char *number = describe_number(self, sheet, preview);
  g_autofree char *help = describe_roll(self, sheet, preview);
  g_autofree char *name = ds_phrase_take_text(name_of(self, number, preview));
  gtk_label_set_label(self->value_label, number);
  ds_edge_show(self->cause_label, sheet, ds_bound_get_fact(bound), preview);
  ds_set_help(self->button, help);
  ds_set_accessible_name(self->button, name);
}

static void stack(DsRollButton *self) {
  gtk_orientable_set_orientation(GTK_ORIENTABLE(self->box), GTK_ORIENTATION_VERTICAL);
  gtk_box_set_spacing(self->box, 0);
  gtk_box_reorder_child_after(self->box, GTK_WIDGET(self->cause_label),
                              GTK_WIDGET(self->value_label));
  gtk_label_set_xalign(self->caption_label, 0.5F);
  g_object_set(self->cause_label, "wrap", TRUE, "lines", 2, "justify", GTK_JUSTIFY_CENTER, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(self->caption_label), "legend");
  gtk_widget_add_css_class(self->button, "tile");
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec) {
  DsRollButton *self = DS_ROLL_BUTTON(object);
  switch ((Property)id) {
  case PROP_CAPTION:
    ds_label_show(self->caption_label, g_value_get_string(value));
    break;
  case PROP_PLAY:
    g_strfreev(self->play);
    self->play = g_strsplit(g_value_get_string(value), "\n", -1);
    break;
  case PROP_STACKED:
    if (g_value_get_boolean(value))
      stack(self);
    break;
  case PROP_SUBJECT:
    ds_take_text(&self->subject, value);
    break;
  case PROP_TEXT:
    ds_take_text(&self->text, value);
    g_object_set(self->value_label, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 16, NULL);
    break;
  }
}

static void finalize(GObject *object) {
  DsRollButton *self = DS_ROLL_BUTTON(object);
  g_strfreev(self->play);
  g_free(self->text);
  g_free(self->subject);
  G_OBJECT_CLASS(ds_roll_button_parent_class)->finalize(object);
}

static void ds_roll_button_class_init(DsRollButtonClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  object_class->set_property = set_property;
  object_class->finalize = finalize;
  DS_BOUND_CLASS(class)->refresh = refresh;
  ds_install_text(object_class, PROP_CAPTION, "caption");
  ds_install_text(object_class, PROP_PLAY, "play");
  ds_install_flag(object_class, PROP_STACKED, "stacked");
  ds_install_text(object_class, PROP_SUBJECT, "subject");
  ds_install_text(object_class, PROP_TEXT, "text");
  gtk_widget_class_add_binding(widget_class, GDK_KEY_Return, GDK_SHIFT_MASK, roller_key_pressed,
                               NULL);
  gtk_widget_class_add_binding(widget_class, GDK_KEY_F10, GDK_SHIFT_MASK, roller_key_pressed, NULL);
  gtk_widget_class_add_binding(widget_class, GDK_KEY_Menu, 0, roller_key_pressed, NULL);
  gtk_widget_class_set_css_name(widget_class, "roll");
  gtk_widget_class_set_template_from_resource(widget_class, DS_PAGES_UI("roll-button"));
  gtk_widget_class_bind_template_child(widget_class, DsRollButton, button);
  gtk_widget_class_bind_template_child(widget_class, DsRollButton, box);
  gtk_widget_class_bind_template_child(widget_class, DsRollButton, caption_label);
  gtk_widget_class_bind_template_child(widget_class, DsRollButton, cause_label);
  gtk_widget_class_bind_template_child(widget_class, DsRollButton, value_label);
  gtk_widget_class_bind_template_callback(widget_class, clicked);
}

static void ds_roll_button_init(DsRollButton *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  ds_keep_sign_first(self->value_label);
  ds_on_secondary_click(GTK_WIDGET(self), G_CALLBACK(open_roller), self);
}
