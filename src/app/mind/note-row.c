#include "app/mind/note-row.h"

#include "app/fields/edit.h"
#include "app/mind/action-buttons.h"
#include "app/roller/labels.h"
#include "app/shell/application.h"

struct _DsNoteRow {
  AdwBin parent_instance;
  GtkLabel *title, *detail, *advice;
  GtkButton *act, *edit;
  AdwBin *actions;
};

G_DEFINE_FINAL_TYPE(DsNoteRow, ds_note_row, ADW_TYPE_BIN)

static void name_button(GtkButton *button, DsPhrase *phrase) {
  g_autofree char *name = ds_phrase_take_text(phrase);
  gtk_widget_set_tooltip_text(GTK_WIDGET(button), name);
  ds_set_accessible_name(button, name);
}

static char *window_action_for(const DsState *state, const DsNote *note) {
  return ds_call_window_action(state, note->action, (const char *const *)note->words);
}

static void show_row_actions(DsNoteRow *self, const DsState *state, const DsNote *note) {
  g_autoptr(GPtrArray) actions = note->list && !note->action
                                     ? ds_view_row_actions(state, note->list, note->row)
                                     : g_ptr_array_new();
  g_autoptr(GString) signature = g_string_new(NULL);
  g_autoptr(GPtrArray) window_actions = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 0; i < actions->len; i++) {
    g_ptr_array_add(window_actions, window_action_for(state, actions->pdata[i]));
    g_string_append(signature, window_actions->pdata[i]);
  }
  gtk_widget_set_visible(GTK_WIDGET(self->actions), actions->len > 0);
  if (!ds_tracker_part_is_news(self->actions, signature->str) || actions->len == 0)
    return;

  GtkWidget *flow = ds_button_flow_new();
  for (guint i = 0; i < actions->len; i++) {
    g_autofree char *label =
        ds_phrase_format(((const DsNote *)actions->pdata[i])->title, DS_STYLE_PLAIN);
    ds_button_flow_add(flow, label, window_actions->pdata[i]);
  }
  adw_bin_set_child(self->actions, flow);
}

/* The target goes first: GTK warns of an action that has none, even for a moment. */
static void aim_button(GtkButton *button, const char *detailed_action) {
  g_autofree char *name = NULL;
  g_autoptr(GVariant) target = NULL;
  gtk_widget_set_visible(GTK_WIDGET(button), detailed_action != NULL);
  if (detailed_action && g_action_parse_detailed_name(detailed_action, &name, &target, NULL)) {
    gtk_actionable_set_action_target_value(GTK_ACTIONABLE(button), target);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), name);
  }
}

void ds_note_row_show(DsNoteRow *self, const DsState *state, const DsNote *note) {
  ds_label_say(self->title, note->title);
  ds_label_say(self->detail, note->detail);
  ds_label_say(self->advice, note->advice);

  g_autofree char *act = note->action ? window_action_for(state, note) : NULL;
  g_autofree char *edit =
      note->list && !act ? g_strdup_printf("mind.edit-list(('%s', %d))", note->list->id, note->row)
                         : NULL;
  aim_button(self->act, act);
  aim_button(self->edit, edit);
  if (act)
    name_button(self->act, DS_PHRASE("Play: {1}", ds_phrase_copy(note->title)));
  if (edit)
    name_button(self->edit, DS_PHRASE("Edit {1}", ds_phrase_copy(note->title)));
  show_row_actions(self, state, note);
}

static void ds_note_row_class_init(DsNoteRowClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  gtk_widget_class_set_css_name(widget_class, "note");
  gtk_widget_class_set_template_from_resource(widget_class, DS_RESOURCES "/mind/note-row.ui");
  gtk_widget_class_bind_template_child(widget_class, DsNoteRow, title);
  gtk_widget_class_bind_template_child(widget_class, DsNoteRow, detail);
  gtk_widget_class_bind_template_child(widget_class, DsNoteRow, advice);
  gtk_widget_class_bind_template_child(widget_class, DsNoteRow, act);
  gtk_widget_class_bind_template_child(widget_class, DsNoteRow, edit);
  gtk_widget_class_bind_template_child(widget_class, DsNoteRow, actions);
}

static void ds_note_row_init(DsNoteRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
