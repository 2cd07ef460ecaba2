#include "app/mind/list-summary.h"

#include "app/fields/edit.h"
#include "app/fields/list-editor.h"
#include "app/mind/correction-dialog.h"
#include "app/shell/application.h"

struct _DsListSummary {
  DsTrackerPart parent_instance;
  GtkLabel *title, *names;
  GtkWidget *edit;
};

G_DEFINE_FINAL_TYPE(DsListSummary, ds_list_summary, DS_TYPE_TRACKER_PART)

/* Its first column of text, or else its key. */
static DsPhrase *name_row(const DsList *list, gconstpointer row) {
  const DsField *name = list->columns;
  while (name->id && name->type != DS_TYPE_NAME)
    name++;
  if (!name->id)
    name = list->key ? list->key : list->columns;
  return ds_field_describe(name, ds_field_load(name, row));
}

static gboolean ds_list_summary_show(DsTrackerPart *part, const DsState *state, const char *shows) {
  DsListSummary *self = DS_LIST_SUMMARY(part);
  const DsList *list = ds_find_list(state->system, shows);
  if (!list)
    return FALSE;

  const char *bullet = ds_list_length(list, state) > 1 ? "• " : "";
  g_autoptr(GString) names = g_string_new(NULL);
  for (int i = 0; i < ds_list_length(list, state); i++) {
    g_autofree char *text = ds_phrase_take_text(name_row(list, ds_list_row(list, state, i)));
    g_string_append_printf(names, "%s%s%s", i > 0 ? "\n" : "", bullet, text);
  }
  gtk_label_set_text(self->names, names->len > 0 ? names->str : _("None yet"));
  ds_set_css_class(self->names, "dim-label", names->len == 0);

  const char *title = ds_tracker_part_title(self, list->label);
  g_autofree char *edit = ds_phrase_take_text(DS_PHRASE("Edit {1}", ds_text(title)));
  gtk_label_set_text(self->title, title);
  gtk_widget_set_tooltip_text(self->edit, edit);
  ds_set_accessible_name(self->edit, edit);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(self->edit), "(si)", list->id,
                                   names->len > 0 ? DS_NO_ROW : DS_NEW_ROW);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(self->edit), "mind.edit-list");
  return TRUE;
}

static void ds_list_summary_class_init(DsListSummaryClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  DS_TRACKER_PART_CLASS(klass)->show = ds_list_summary_show;
  gtk_widget_class_set_template_from_resource(widget_class, DS_RESOURCES "/mind/list-summary.ui");
  gtk_widget_class_bind_template_child(widget_class, DsListSummary, title);
  gtk_widget_class_bind_template_child(widget_class, DsListSummary, names);
  gtk_widget_class_bind_template_child(widget_class, DsListSummary, edit);
}

static void ds_list_summary_init(DsListSummary *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
