#include "app/pages/facts-dialog.h"

#include "app/fields/fact-row.h"
#include "app/fields/widgets.h"
#include "app/pages/parts.h"

struct _DsFactsDialog {
  AdwWindow parent_instance;
  GtkListBox *rows;
  GtkWidget *remove_button;
};

G_DEFINE_FINAL_TYPE(DsFactsDialog, ds_facts_dialog, ADW_TYPE_WINDOW)

static guint remove_signal;

static void done_clicked(DsFactsDialog *self) {
  GtkListBoxRow *row;
  for (int i = 0; (row = gtk_list_box_get_row_at_index(self->rows, i)); i++) {
    ds_field_row_commit(DS_FIELD_ROW(row));
    if (ds_field_row_has_problem(DS_FIELD_ROW(row))) {
      gtk_widget_grab_focus(GTK_WIDGET(row));
      return;
    }
  }
  gtk_window_close(GTK_WINDOW(self));
}

static void remove_clicked(DsFactsDialog *self) {
  g_autoptr(DsFactsDialog) held = g_object_ref(self);
  gtk_window_close(GTK_WINDOW(held));
  g_signal_emit(held, remove_signal, 0);
}

void ds_facts_dialog_abandon(DsFactsDialog *self) {
  const guint committed = g_signal_lookup("committed", DS_TYPE_FIELD_ROW);
  GtkListBoxRow *row;
  for (int i = 0; (row = gtk_list_box_get_row_at_index(self->rows, i)); i++)
    g_signal_handlers_block_matched(row, G_SIGNAL_MATCH_ID | G_SIGNAL_MATCH_DATA, committed, 0,
                                    NULL, NULL, NULL);
  gtk_window_destroy(GTK_WINDOW(self));
}

void ds_facts_dialog_offer_remove(DsFactsDialog *self) {
  gtk_widget_set_visible(self->remove_button, TRUE);
}

DsFactsDialog *ds_facts_dialog_open(DsBound *near, const char *title, const char *facts,
                                    int skipped) {
  GtkRoot *parent = gtk_widget_get_root(GTK_WIDGET(near));
  DsFactsDialog *self =
      g_object_new(DS_TYPE_FACTS_DIALOG, "title", title, "transient-for", parent, NULL);
  DsCharacter *character = ds_bound_get_character(near);
  g_auto(GStrv) ids = g_strsplit(facts, " ", -1);
  int focused = skipped;
  for (GStrv id = ids; *id; id++) {
    DsValue value;
    const DsField *field = ds_sheet_get(ds_character_get_sheet(character), *id, &value, NULL);
    if (!field)
      continue;
    GtkWidget *row = ds_fact_row_new(character, *id);
    gtk_list_box_append(self->rows, row);
    /* The dialog's title names it, and the fact that it comes from often has the same label. */
    if (field->derive) {
      adw_preferences_row_set_title(ADW_PREFERENCES_ROW(row), _("Right now"));
      focused++;
    }
  }
  ds_dialog_present(self);
  /* Straight there. X11 tells late of the end of another entry's selection, which may clear this
   * one's, and typing 1 on a 0 then makes 10. */
  GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->rows, focused);
  if (row)
    gtk_widget_grab_focus(GTK_WIDGET(row));
  return self;
}

static void ds_facts_dialog_class_init(DsFactsDialogClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  remove_signal = g_signal_new("remove", DS_TYPE_FACTS_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  ds_dialog_class_answer_enter(widget_class);
  gtk_widget_class_set_template_from_resource(widget_class, DS_PAGES_UI("facts-dialog"));
  gtk_widget_class_bind_template_child(widget_class, DsFactsDialog, rows);
  gtk_widget_class_bind_template_child(widget_class, DsFactsDialog, remove_button);
  gtk_widget_class_bind_template_callback(widget_class, done_clicked);
  gtk_widget_class_bind_template_callback(widget_class, remove_clicked);
}

static void ds_facts_dialog_init(DsFactsDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
