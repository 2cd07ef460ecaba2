#include "app/fields/value-editor.h"

#include "app/fields/form-entry.h"
#include "app/fields/picker.h"
#include "app/fields/value-entry.h"
#include "app/fields/widgets.h"
#include "app/resources.h"

struct _DsValueEditor {
  GtkBox parent_instance;
  const DsField *field;
  GPtrArray *options;

  /* Only those that the field needs are made. */
  GtkSwitch *toggle;
  GtkDropDown *picker;
  GtkWidget *typing; /* holds `entry` or `lines`, with any buttons */
  GtkEntry *entry;
  GtkTextView *lines;

  char *settled; /* the text that Escape brings back */
  gboolean unfinished, filling;
};

G_DEFINE_FINAL_TYPE(DsValueEditor, ds_value_editor, GTK_TYPE_BOX)

static guint edited_signal, committed_signal;

static const DsOption *chosen(DsValueEditor *self) {
  return self->options->pdata[self->picker ? gtk_drop_down_get_selected(self->picker) : 0];
}

const DsField *ds_value_editor_get_field(DsValueEditor *self) {
  return self->field;
}

char *ds_value_editor_dup_text(DsValueEditor *self) {
  if (self->toggle)
    return g_strdup(gtk_switch_get_active(self->toggle) ? "true" : "false");
  if (self->lines) {
    char *text = NULL;
    g_object_get(gtk_text_view_get_buffer(self->lines), "text", &text, NULL);
    return text;
  }
  return ds_option_join(chosen(self),
                        self->entry ? gtk_editable_get_text(GTK_EDITABLE(self->entry)) : "");
}

static void follow_option(DsValueEditor *self) {
  if (!self->entry)
    return;
  const DsOption *option = chosen(self);
  const char *absent = self->field->absent_label ? _(self->field->absent_label) : NULL;
  gtk_widget_set_visible(self->typing, option->typed != DS_TYPED_NOTHING);
  if (option->prompt || absent)
    gtk_entry_set_placeholder_text(self->entry, option->prompt ? option->prompt : absent);
  if (option->prompt)
    ds_set_accessible_name(self->entry, option->prompt);
}

static void fill_choice(DsValueEditor *self, const char *text) {
  guint index;
  g_autofree char *typed = NULL;
  if (!ds_options_split(self->options, text, &index, &typed)) {
    /* A name from a file or a script that the form would not have offered. */
    if (!*text || !self->picker || self->field->type != DS_TYPE_NAME)
      return;
    DsOption *option = g_new0(DsOption, 1);
    option->id = g_strdup(text);
    option->label = ds_phrase_take_text(ds_field_describe(self->field, DS_TEXT_VALUE(text)));
    g_ptr_array_add(self->options, option);
    ds_picker_append(self->picker, option);
  }
  if (self->picker)
    gtk_drop_down_set_selected(self->picker, index);
  if (self->entry)
    gtk_editable_set_text(GTK_EDITABLE(self->entry), typed ? typed : "");
  follow_option(self);
}

/* The same value spelled another way stays as it was typed, and so does the cursor. */
static gboolean shows(DsValueEditor *self, const char *text) {
  g_autofree char *shown = ds_value_editor_dup_text(self);
  DsValue value;
  if (self->field->type == DS_TYPE_NUMBER || !ds_field_parse(self->field, shown, &value, NULL))
    return g_str_equal(shown, text);
  g_autofree char *written = ds_field_write(self->field, value);
  return g_str_equal(shown, text) || g_str_equal(written, text);
}

gboolean ds_value_editor_set_text(DsValueEditor *self, const char *text) {
  if (self->unfinished)
    return FALSE;
  g_free(self->settled);
  self->settled = g_strdup(text);
  if (shows(self, text))
    return TRUE;
  self->filling = TRUE;
  DsValue flag;
  if (self->toggle)
    gtk_switch_set_active(self->toggle,
                          ds_field_parse(self->field, text, &flag, NULL) && flag.number);
  else if (self->lines)
    gtk_text_buffer_set_text(gtk_text_view_get_buffer(self->lines), text, -1);
  else
    fill_choice(self, text);
  self->filling = FALSE;
  return TRUE;
}

void ds_value_editor_set_prompt(DsValueEditor *self, const char *prompt) {
  if (self->entry && self->field->type == DS_TYPE_TEXT)
    gtk_entry_set_placeholder_text(self->entry, prompt);
}

void ds_value_editor_commit(DsValueEditor *self) {
  if (!self->unfinished)
    return;
  self->unfinished = FALSE;
  g_signal_emit(self, committed_signal, 0);
}

void ds_value_editor_engage(DsValueEditor *self) {
  if (self->toggle)
    gtk_switch_set_active(self->toggle, !gtk_switch_get_active(self->toggle));
  else if (!self->picker || !gtk_widget_child_focus(GTK_WIDGET(self->picker), GTK_DIR_TAB_FORWARD))
    gtk_widget_grab_focus(self->lines   ? GTK_WIDGET(self->lines)
                          : self->entry ? GTK_WIDGET(self->entry)
                                        : GTK_WIDGET(self->picker));
}

static void typed(DsValueEditor *self) {
  if (self->filling)
    return;
  self->unfinished = TRUE;
  g_signal_emit(self, edited_signal, 0);
}

static void picked(DsValueEditor *self) {
  if (self->filling)
    return;
  follow_option(self);
  typed(self);
  const gboolean more_to_type = self->entry && chosen(self)->typed != DS_TYPED_NOTHING &&
                                gtk_entry_get_text_length(self->entry) == 0;
  if (more_to_type)
    gtk_widget_grab_focus(GTK_WIDGET(self->entry));
  else
    ds_value_editor_commit(self);
}

static void enter(DsValueEditor *self, const char *text) {
  self->filling = TRUE;
  gtk_editable_set_text(GTK_EDITABLE(self->entry), text);
  self->filling = FALSE;
  typed(self);
  ds_value_editor_commit(self);
}

static void step(DsValueEditor *self, int by) {
  const DsField *field = self->field;
  const char *text = gtk_editable_get_text(GTK_EDITABLE(self->entry));
  DsValue value;
  gint64 number = field->fallback + (field->fallback == 0 ? by : 0);
  if (ds_field_parse(field, text, &value, NULL) && value.present)
    number = value.number + by;
  g_autofree char *stepped =
      g_strdup_printf("%" G_GINT64_FORMAT, CLAMP(number, field->min, field->max));
  enter(self, stepped);
}

static void step_activated(GtkWidget *widget, const char *action, GVariant *by) {
  step(DS_VALUE_EDITOR(widget), g_variant_get_int32(by));
}

static void complete_activated(GtkWidget *widget, const char *action, GVariant *name) {
  enter(DS_VALUE_EDITOR(widget), g_variant_get_string(name, NULL));
}

static gboolean key_pressed(DsValueEditor *self, guint key) {
  if (key == GDK_KEY_Escape && self->unfinished && self->settled) {
    self->unfinished = FALSE;
    g_autofree char *settled = g_steal_pointer(&self->settled);
    ds_value_editor_set_text(self, settled);
    g_signal_emit(self, edited_signal, 0);
    return GDK_EVENT_STOP;
  }
  if (self->field->type != DS_TYPE_NUMBER || (key != GDK_KEY_Up && key != GDK_KEY_Down))
    return GDK_EVENT_PROPAGATE;
  step(self, key == GDK_KEY_Up ? 1 : -1);
  return GDK_EVENT_STOP;
}

static void entry_activated(DsValueEditor *self) {
  ds_value_editor_commit(self);
  if (self->field->type == DS_TYPE_NUMBER)
    gtk_editable_select_region(GTK_EDITABLE(self->entry), 0, -1);
  gtk_widget_activate_default(GTK_WIDGET(self));
}

static void add_entry(DsValueEditor *self, const DsState *state, DsEditorLook look,
                      const char *name) {
  const DsField *field = self->field;
  if (look == DS_EDITOR_IN_FORM) {
    self->typing = ds_form_entry_new(field, state, name);
    self->entry = ds_form_entry_get_entry(DS_FORM_ENTRY(self->typing));
  } else {
    self->typing = g_object_new(DS_TYPE_VALUE_ENTRY, "width-chars", 2, "hexpand", TRUE, "valign",
                                GTK_ALIGN_CENTER, NULL);
    self->entry = GTK_ENTRY(self->typing);
  }
  ds_set_accessible_name(self->entry, name);
  g_signal_connect_swapped(self->entry, "changed", G_CALLBACK(typed), self);
  g_signal_connect_swapped(self->entry, "activate", G_CALLBACK(entry_activated), self);
  GtkEventController *keys = gtk_event_controller_key_new();
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(key_pressed), self);
  gtk_widget_add_controller(GTK_WIDGET(self->entry), keys);

  /* A number stands before its unit, and a subject after its kind. */
  if (field->type == DS_TYPE_NUMBER || field->type == DS_TYPE_DURATION) {
    const int prompt = field->absent_label ? (int)g_utf8_strlen(_(field->absent_label), -1) : 0;
    gtk_editable_set_max_width_chars(GTK_EDITABLE(self->entry), CLAMP(prompt, 4, 16));
    ds_value_entry_make_numeric(DS_VALUE_ENTRY(self->entry));
    gtk_box_prepend(GTK_BOX(self), self->typing);
  } else {
    gtk_editable_set_max_width_chars(GTK_EDITABLE(self->entry),
                                     self->picker || field->type == DS_TYPE_DICE ? 14 : 20);
    gtk_box_append(GTK_BOX(self), self->typing);
  }
}

static void add_lines(DsValueEditor *self, const char *name) {
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(DS_RESOURCES "/fields/lines.ui");
  self->typing = GTK_WIDGET(gtk_builder_get_object(builder, "scroller"));
  self->lines = GTK_TEXT_VIEW(gtk_builder_get_object(builder, "lines"));
  ds_set_accessible_name(self->lines, name);
  g_signal_connect_object(gtk_text_view_get_buffer(self->lines), "changed", G_CALLBACK(typed), self,
                          G_CONNECT_SWAPPED);
  gtk_box_append(GTK_BOX(self), self->typing);
}

static gboolean takes_typing(const GPtrArray *options) {
  for (guint i = 0; i < options->len; i++)
    if (((const DsOption *)options->pdata[i])->typed != DS_TYPED_NOTHING)
      return TRUE;
  return FALSE;
}

DsValueEditor *ds_value_editor_new(const DsField *field, const DsState *state, DsEditorLook look,
                                   const char *name) {
  DsValueEditor *self = g_object_new(DS_TYPE_VALUE_EDITOR, "spacing", 6, NULL);
  self->field = field;
  self->options = ds_options_new(field, state);

  if (field->type == DS_TYPE_FLAG && !ds_field_may_be_empty(field)) {
    self->toggle = g_object_new(GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
    ds_set_accessible_name(self->toggle, name);
    g_signal_connect_swapped(self->toggle, "notify::active", G_CALLBACK(picked), self);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->toggle));
  } else if (field->flags & DS_FIELD_LINES) {
    add_lines(self, name);
  } else {
    if (self->options->len > 1 || chosen(self)->typed != DS_TYPED_WHOLE) {
      self->picker = ds_picker_new(self->options);
      ds_set_accessible_name(self->picker, name);
      ds_set_accessible_name(gtk_widget_get_first_child(GTK_WIDGET(self->picker)), name);
      gtk_widget_set_hexpand(GTK_WIDGET(self->picker), look == DS_EDITOR_ON_SHEET);
      /* An amount of time starts in minutes. */
      gtk_drop_down_set_selected(self->picker, field->type == DS_TYPE_DURATION);
      g_signal_connect_swapped(self->picker, "notify::selected", G_CALLBACK(picked), self);
      gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->picker));
    }
    if (takes_typing(self->options))
      add_entry(self, state, look, name);
    follow_option(self);
  }
  return self;
}

static gboolean window_closing(DsValueEditor *self) {
  ds_value_editor_commit(self);
  return GDK_EVENT_PROPAGATE;
}

/* Not a focus controller: that also fires when another window is brought up, in mid-number. */
static void focus_moved(DsValueEditor *self, GParamSpec *spec, GtkRoot *window) {
  GtkWidget *focus = gtk_root_get_focus(window);
  if (self->unfinished && (!focus || !gtk_widget_is_ancestor(focus, GTK_WIDGET(self))))
    ds_value_editor_commit(self);
}

static void root(GtkWidget *widget) {
  GTK_WIDGET_CLASS(ds_value_editor_parent_class)->root(widget);
  GtkRoot *window = gtk_widget_get_root(widget);
  g_signal_connect_swapped(window, "close-request", G_CALLBACK(window_closing), widget);
  g_signal_connect_swapped(window, "notify::focus-widget", G_CALLBACK(focus_moved), widget);
}

static void unroot(GtkWidget *widget) {
  g_signal_handlers_disconnect_by_data(gtk_widget_get_root(widget), widget);
  GTK_WIDGET_CLASS(ds_value_editor_parent_class)->unroot(widget);
}

static void finalize(GObject *object) {
  DsValueEditor *self = DS_VALUE_EDITOR(object);
  g_ptr_array_unref(self->options);
  g_free(self->settled);
  G_OBJECT_CLASS(ds_value_editor_parent_class)->finalize(object);
}

static void ds_value_editor_class_init(DsValueEditorClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  widget_class->root = root;
  widget_class->unroot = unroot;
  edited_signal = g_signal_new("edited", DS_TYPE_VALUE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
  committed_signal = g_signal_new("committed", DS_TYPE_VALUE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_install_action(widget_class, "editor.step", "i", step_activated);
  gtk_widget_class_install_action(widget_class, "editor.complete", "s", complete_activated);
}

static void ds_value_editor_init(DsValueEditor *self) {}
