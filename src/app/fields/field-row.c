#include "app/fields/field-row.h"

#include "app/fields/options.h"
#include "app/fields/value-editor.h"
#include "app/fields/widgets.h"
#include "app/fields/wrap.h"
#include "app/resources.h"

typedef struct {
  DsWrap *line;
  GtkLabel *hint_label, *problem_label, *value_label;

  const DsField *field;
  DsValueEditor *editor; /* NULL for a derived fact */
  char *hint;
} DsFieldRowPrivate;

G_DEFINE_TYPE_WITH_PRIVATE(DsFieldRow, ds_field_row, ADW_TYPE_PREFERENCES_ROW)

static guint edited_signal, committed_signal;

static DsFieldRowPrivate *private_of(gpointer self) {
  return ds_field_row_get_instance_private(self);
}

const DsField *ds_field_row_get_field(DsFieldRow *self) {
  return private_of(self)->field;
}

char *ds_field_row_dup_text(DsFieldRow *self) {
  DsValueEditor *editor = private_of(self)->editor;
  return editor ? ds_value_editor_dup_text(editor) : g_strdup("");
}

/* The hint of the choice that is picked says more than the field's own. */
static void show_hint(DsFieldRow *self) {
  const DsFieldRowPrivate *own = private_of(self);
  if (!own->field)
    return;
  g_autofree char *text = ds_field_row_dup_text(self);
  const char *hint = own->field->hint;
  for (const DsChoice *choice = own->field->choices; choice && choice->id; choice++)
    if (choice->hint && g_str_equal(choice->id, text))
      hint = choice->hint;
  ds_label_show(own->hint_label, own->hint ? own->hint : hint ? _(hint) : NULL);
}

void ds_field_row_set_hint(DsFieldRow *self, const char *hint) {
  g_free(private_of(self)->hint);
  private_of(self)->hint = g_strdup(hint);
  show_hint(self);
}

void ds_field_row_set_problem(DsFieldRow *self, const char *message) {
  const DsFieldRowPrivate *own = private_of(self);
  ds_label_show(own->problem_label, message);
  if (own->editor)
    ds_set_css_class(own->editor, "refused", message != NULL);
}

gboolean ds_field_row_has_problem(DsFieldRow *self) {
  return gtk_widget_get_visible(GTK_WIDGET(private_of(self)->problem_label));
}

void ds_field_row_set_text(DsFieldRow *self, const char *text) {
  DsValueEditor *editor = private_of(self)->editor;
  if (!editor || !ds_value_editor_set_text(editor, text))
    return;
  ds_field_row_set_problem(self, NULL);
  show_hint(self);
}

void ds_field_row_set_value(DsFieldRow *self, DsValue value) {
  const DsFieldRowPrivate *own = private_of(self);
  g_autofree char *text = own->editor ? ds_field_write(own->field, value)
                                      : ds_phrase_take_text(ds_field_describe(own->field, value));
  if (own->editor)
    ds_field_row_set_text(self, text);
  else
    ds_label_show(own->value_label, text);
}

void ds_field_row_commit(DsFieldRow *self) {
  if (private_of(self)->editor)
    ds_value_editor_commit(private_of(self)->editor);
}

static void edited(DsFieldRow *self) {
  ds_field_row_set_problem(self, NULL);
  show_hint(self);
  g_signal_emit(self, edited_signal, 0);
}

static void committed(DsFieldRow *self) {
  g_autofree char *text = ds_field_row_dup_text(self);
  g_autoptr(GError) error = NULL;
  DsValue value;
  if (*text && !ds_field_parse(private_of(self)->field, text, &value, &error))
    ds_field_row_set_problem(self, error->message);
  g_signal_emit(self, committed_signal, 0);
}

static void make_editor(DsFieldRow *self, const DsState *state) {
  DsFieldRowPrivate *own = private_of(self);
  if (own->editor) {
    g_signal_handlers_disconnect_by_data(own->editor, self);
    gtk_widget_unparent(GTK_WIDGET(g_steal_pointer(&own->editor)));
  }
  ds_label_show(own->value_label, NULL);
  gtk_widget_set_focusable(GTK_WIDGET(self), own->field->derive != NULL);
  if (own->field->derive)
    return;
  own->editor = ds_value_editor_new(own->field, state, DS_EDITOR_IN_FORM, _(own->field->label));
  g_signal_connect_object(own->editor, "edited", G_CALLBACK(edited), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(own->editor, "committed", G_CALLBACK(committed), self, G_CONNECT_SWAPPED);
  GtkWidget *line = GTK_WIDGET(own->line);
  GtkWidget *editor = GTK_WIDGET(own->editor);
  gtk_widget_set_hexpand(editor, FALSE);
  if (own->field->flags & DS_FIELD_LINES)
    gtk_widget_insert_after(editor, gtk_widget_get_parent(line), line);
  else
    ds_wrap_append(own->line, editor);
}

void ds_field_row_set_field(DsFieldRow *self, const DsField *field, const DsState *state) {
  DsFieldRowPrivate *own = private_of(self);
  own->field = field;
  adw_preferences_row_set_title(ADW_PREFERENCES_ROW(self), _(field->label));
  ds_set_accessible_name(self, _(field->label));
  make_editor(self, field->suggest ? state : NULL);
  if (!field->derive && !ds_field_may_be_empty(field))
    ds_field_row_set_value(self, ds_field_default(field));
  show_hint(self);
}

GtkWidget *ds_field_row_new(const DsField *field, const DsState *state) {
  DsFieldRow *self = g_object_new(DS_TYPE_FIELD_ROW, NULL);
  ds_field_row_set_field(self, field, state);
  return GTK_WIDGET(self);
}

static void title_clicked(DsFieldRow *self) {
  if (private_of(self)->editor)
    ds_value_editor_engage(private_of(self)->editor);
}

/* The focus goes straight to the controls: a list box would stop at the row first. */
static gboolean focus(GtkWidget *widget, GtkDirectionType direction) {
  DsValueEditor *editor = private_of(widget)->editor;
  return editor ? gtk_widget_child_focus(GTK_WIDGET(editor), direction)
                : GTK_WIDGET_CLASS(ds_field_row_parent_class)->focus(widget, direction);
}

static gboolean grab_focus(GtkWidget *widget) {
  DsValueEditor *editor = private_of(widget)->editor;
  if (!editor)
    return GTK_WIDGET_CLASS(ds_field_row_parent_class)->grab_focus(widget);
  return gtk_widget_get_focus_child(GTK_WIDGET(editor)) || focus(widget, GTK_DIR_TAB_FORWARD);
}

static void dispose(GObject *object) {
  DsFieldRowPrivate *own = private_of(object);
  if (own->editor)
    g_signal_handlers_disconnect_by_data(g_steal_pointer(&own->editor), object);
  g_clear_pointer(&own->hint, g_free);
  G_OBJECT_CLASS(ds_field_row_parent_class)->dispose(object);
}

static void ds_field_row_class_init(DsFieldRowClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  widget_class->focus = focus;
  widget_class->grab_focus = grab_focus;
  edited_signal = g_signal_new("edited", DS_TYPE_FIELD_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
  committed_signal = g_signal_new("committed", DS_TYPE_FIELD_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
  g_type_ensure(DS_TYPE_WRAP);
  gtk_widget_class_set_template_from_resource(widget_class, DS_RESOURCES "/fields/field-row.ui");
  gtk_widget_class_bind_template_child_private(widget_class, DsFieldRow, line);
  gtk_widget_class_bind_template_child_private(widget_class, DsFieldRow, hint_label);
  gtk_widget_class_bind_template_child_private(widget_class, DsFieldRow, problem_label);
  gtk_widget_class_bind_template_child_private(widget_class, DsFieldRow, value_label);
  gtk_widget_class_bind_template_callback(widget_class, title_clicked);
}

static void ds_field_row_init(DsFieldRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  ds_keep_sign_first(private_of(self)->value_label);
}
