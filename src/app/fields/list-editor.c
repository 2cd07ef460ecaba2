#include "app/fields/list-editor.h"

#include "app/fields/edit.h"
#include "app/fields/fact-row.h"
#include "app/resources.h"
#include "app/shell/toast.h"

struct _DsListEditor {
  DsBound parent_instance;
  GtkListBox *box;
  AdwExpanderRow *adder;
  GtkWidget *add_row;

  char *list_id;
  const DsList *list;
  GPtrArray *keys;                 /* of the rows that are shown */
  DsFieldRow *new_key, *new_value; /* the form that adds a row; either may be NULL */
  gboolean drafted;                /* the user has begun to fill it in */
};

G_DEFINE_FINAL_TYPE(DsListEditor, ds_list_editor, DS_TYPE_BOUND)

typedef enum { PROP_LIST = 1 } Property;

static DsCharacter *character_of(DsListEditor *self) {
  return ds_bound_get_character(DS_BOUND(self));
}

static AdwExpanderRow *row_at(DsListEditor *self, int index) {
  return ADW_EXPANDER_ROW(gtk_list_box_get_row_at_index(self->box, index));
}

/* Grabbing the focus would leave it on a list inside the row, where Enter does nothing. */
static void focus_header(AdwExpanderRow *row) {
  gtk_root_set_focus(gtk_widget_get_root(GTK_WIDGET(row)), NULL);
  gtk_widget_child_focus(GTK_WIDGET(row), GTK_DIR_TAB_FORWARD);
}

static char *cell_id(const DsField *column, const char *key) {
  return g_strconcat(column->id, ".", key, NULL);
}

static void remove_clicked(GtkWidget *button, DsListEditor *self) {
  GtkWidget *row = gtk_widget_get_ancestor(button, ADW_TYPE_EXPANDER_ROW);
  const int index = gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(row));
  const DsField *first = self->list->columns;
  g_autofree char *id = cell_id(first, self->keys->pdata[index]);
  g_autofree char *done = ds_phrase_take_text(
      DS_PHRASE("Removed “{1}”", ds_text(g_object_get_data(G_OBJECT(row), "title"))));
  g_autoptr(GError) error = NULL;
  focus_header(self->adder);
  adw_expander_row_set_expanded(ADW_EXPANDER_ROW(row), FALSE);
  g_autoptr(DsSheet) sheet = ds_sheet_copy(ds_character_get_sheet(character_of(self)));
  g_autofree char *word = g_strconcat(id, "=", NULL);
  if (!ds_sheet_edit(sheet, (const char *const[]){word, NULL}, &error)) {
    ds_toast(GTK_WIDGET(self), error->message);
    return;
  }
  ds_character_commit(character_of(self), sheet, done, NULL);
  ds_toast_undo(GTK_WIDGET(self), done);
}

/* A flag that only says that the row is there has nothing to edit. */
static gboolean is_bare_flag(const DsList *list, const DsField *column) {
  return column == list->columns && column->type == DS_TYPE_FLAG;
}

static void fill_row(AdwExpanderRow *row, GParamSpec *spec, DsListEditor *self) {
  g_signal_handlers_disconnect_by_func(row, fill_row, self);
  const char *key = self->keys->pdata[gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(row))];
  for (const DsField *column = self->list->columns; column->id; column++) {
    g_autofree char *id = cell_id(column, key);
    if (!(column->flags & DS_FIELD_HIDDEN) && !is_bare_flag(self->list, column))
      adw_expander_row_add_row(row, ds_fact_row_new(character_of(self), id));
  }
}

static void insert_row(DsListEditor *self, int index) {
  g_autoptr(GtkBuilder) builder =
      gtk_builder_new_from_resource(DS_RESOURCES "/fields/list-editor-row.ui");
  GObject *row = gtk_builder_get_object(builder, "row");
  GObject *remove = gtk_builder_get_object(builder, "remove");
  g_signal_connect(remove, "clicked", G_CALLBACK(remove_clicked), self);
  g_object_set_data(row, "remove", remove);
  g_signal_connect(row, "notify::expanded", G_CALLBACK(fill_row), self);
  gtk_list_box_insert(self->box, GTK_WIDGET(row), index);
}

static void show_row(DsListEditor *self, const DsState *state, int index) {
  const DsField *naming = self->list->key ? self->list->key : self->list->columns;
  gconstpointer cells = ds_list_row(self->list, state, index);
  char *title = ds_phrase_take_text(ds_field_describe(naming, ds_field_load(naming, cells)));
  g_autofree char *markup = g_markup_escape_text(title, -1);
  g_autofree char *remove = ds_phrase_take_text(DS_PHRASE("Remove {1}", ds_text(title)));
  GObject *row = G_OBJECT(row_at(self, index));
  adw_preferences_row_set_title(ADW_PREFERENCES_ROW(row), markup);
  ds_set_accessible_name(row, title);
  ds_set_accessible_name(g_object_get_data(row, "remove"), remove);
  g_object_set_data_full(row, "title", title, g_free);
}

static void drop_row(DsListEditor *self, guint index) {
  g_ptr_array_remove_index(self->keys, index);
  gtk_list_box_remove(self->box, GTK_WIDGET(row_at(self, (int)index)));
}

static void drop_form(DsListEditor *self) {
  if (self->new_key)
    adw_expander_row_remove(self->adder, GTK_WIDGET(g_steal_pointer(&self->new_key)));
  if (self->new_value)
    adw_expander_row_remove(self->adder, GTK_WIDGET(g_steal_pointer(&self->new_value)));
}

static void form_edited(DsListEditor *self) {
  self->drafted = TRUE;
}

static DsFieldRow *add_to_form(DsListEditor *self, const DsField *field) {
  GtkWidget *row = ds_field_row_new(field, ds_character_get_state(character_of(self)));
  g_signal_connect_swapped(row, "edited", G_CALLBACK(form_edited), self);
  adw_expander_row_add_row(self->adder, row);
  return DS_FIELD_ROW(row);
}

static void adder_toggled(DsListEditor *self) {
  self->drafted = FALSE;
  if (!adw_expander_row_get_expanded(self->adder))
    return;
  drop_form(self);
  g_autoptr(GtkWidget) last = g_object_ref(self->add_row);
  adw_expander_row_remove(self->adder, last);
  if (self->list->key)
    self->new_key = add_to_form(self, self->list->key);
  if (!is_bare_flag(self->list, self->list->columns))
    self->new_value = add_to_form(self, self->list->columns);
  adw_expander_row_add_row(self->adder, last);
  gtk_widget_grab_focus(GTK_WIDGET(self->new_key ? self->new_key : self->new_value));
}

static void add_clicked(DsListEditor *self) {
  const DsState *state = ds_character_get_state(character_of(self));
  const int length = ds_list_length(self->list, state);
  g_autofree char *key = self->new_key ? g_strstrip(ds_field_row_dup_text(self->new_key))
                                       : g_strdup_printf("%d", length + 1);
  g_autofree char *text =
      self->new_value ? g_strstrip(ds_field_row_dup_text(self->new_value)) : g_strdup("true");
  if (!*key || !*text) {
    ds_field_row_set_problem(*key ? self->new_value : self->new_key, _("Fill this in first."));
    return;
  }
  g_autofree char *id = cell_id(self->list->columns, key);
  g_autoptr(GError) error = NULL;
  if (ds_edit_fact(character_of(self), id, text, &error)) {
    focus_header(self->adder);
    adw_expander_row_set_expanded(self->adder, FALSE);
  } else {
    ds_field_row_set_problem(self->new_value ? self->new_value : self->new_key, error->message);
  }
}

static void enter_pressed(GtkWidget *widget, const char *action, GVariant *parameter) {
  DsListEditor *self = DS_LIST_EDITOR(widget);
  if (gtk_widget_get_focus_child(GTK_WIDGET(self->adder)))
    add_clicked(self);
}

static void keep_draft(DsBound *bound) {
  DsListEditor *self = DS_LIST_EDITOR(bound);
  if (self->drafted)
    add_clicked(self);
}

const DsList *ds_find_list(const DsSystem *system, const char *id) {
  for (const DsList *const *list = ds_system_lists(system); *list; list++)
    if (g_strcmp0((*list)->id, id) == 0)
      return *list;
  return NULL;
}

static void refresh(DsBound *bound, const DsSheet *sheet) {
  DsListEditor *self = DS_LIST_EDITOR(bound);
  const DsState *state = ds_sheet_state(sheet);
  const DsList *list = ds_find_list(state->system, self->list_id);
  if (list != self->list) {
    while (self->keys->len > 0)
      drop_row(self, 0);
    adw_expander_row_set_expanded(self->adder, FALSE);
    self->list = list;
  }
  gtk_widget_set_visible(GTK_WIDGET(self), list != NULL);
  if (!list)
    return;

  const int length = ds_list_length(list, state);
  for (int i = 0; i < length; i++) {
    g_autofree char *key = ds_list_row_key(list, state, i);
    guint found;
    if (!g_ptr_array_find_with_equal_func(self->keys, key, g_str_equal, &found)) {
      found = (guint)i;
      g_ptr_array_insert(self->keys, i, g_steal_pointer(&key));
      insert_row(self, i);
    }
    for (; found > (guint)i; found--)
      drop_row(self, (guint)i);
    show_row(self, state, i);
  }
  while (self->keys->len > (guint)length)
    drop_row(self, (guint)length);
  gtk_widget_set_sensitive(GTK_WIDGET(self->adder), length < list->capacity);
}

void ds_list_editor_open(DsListEditor *self, int index) {
  if (!self->list || index >= (int)self->keys->len)
    return;
  AdwExpanderRow *row = index < 0 ? self->adder : row_at(self, index);
  focus_header(row);
  adw_expander_row_set_expanded(row, TRUE);
}

GtkWidget *ds_list_editor_new(DsCharacter *character, const char *list_id) {
  return g_object_new(DS_TYPE_LIST_EDITOR, "list", list_id, "character", character, NULL);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  g_value_set_string(value, DS_LIST_EDITOR(object)->list_id);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec) {
  DsListEditor *self = DS_LIST_EDITOR(object);
  g_free(self->list_id);
  self->list_id = g_value_dup_string(value);
  ds_bound_refresh(DS_BOUND(self));
}

static void finalize(GObject *object) {
  DsListEditor *self = DS_LIST_EDITOR(object);
  g_free(self->list_id);
  g_ptr_array_unref(self->keys);
  G_OBJECT_CLASS(ds_list_editor_parent_class)->finalize(object);
}

static void ds_list_editor_class_init(DsListEditorClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  object_class->get_property = get_property;
  object_class->set_property = set_property;
  object_class->finalize = finalize;
  DS_BOUND_CLASS(class)->refresh = refresh;
  DS_BOUND_CLASS(class)->keep_draft = keep_draft;
  g_object_class_install_property(object_class, PROP_LIST,
                                  g_param_spec_string("list", NULL, NULL, NULL, G_PARAM_READWRITE));
  gtk_widget_class_install_action(widget_class, "default.activate", NULL, enter_pressed);
  gtk_widget_class_set_template_from_resource(widget_class, DS_RESOURCES "/fields/list-editor.ui");
  gtk_widget_class_bind_template_child(widget_class, DsListEditor, box);
  gtk_widget_class_bind_template_child(widget_class, DsListEditor, adder);
  gtk_widget_class_bind_template_child(widget_class, DsListEditor, add_row);
  gtk_widget_class_bind_template_callback(widget_class, adder_toggled);
  gtk_widget_class_bind_template_callback(widget_class, add_clicked);
}

static void ds_list_editor_init(DsListEditor *self) {
  self->keys = g_ptr_array_new_with_free_func(g_free);
  gtk_widget_init_template(GTK_WIDGET(self));
}
