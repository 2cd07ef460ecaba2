#include "app/pages/record-list.h"

#include "app/pages/parts.h"
#include "app/pages/record-edits.h"
#include "app/pages/record-view.h"
#include "app/pages/record-words.h"

struct _DsRecordList {
  DsBound parent_instance;
  GtkLabel *heading, *empty_label;
  GtkBox *bar, *card;
  GtkWidget *sort_button;
  GtkEntry *entry;

  DsRecordKind kind;
  gboolean scrolls;
  DsRecordView *view; /* NULL until there is a record to show */
  GtkWidget *search;  /* NULL unless it scrolls */
};

G_DEFINE_FINAL_TYPE(DsRecordList, ds_record_list, DS_TYPE_BOUND)

typedef enum { PROP_RECORDS = 1, PROP_SCROLLS } Property;

static gboolean add_typed(DsRecordList *self) {
  g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->entry))));
  if (!*name || !ds_records_add(DS_BOUND(self), self->kind, name))
    return FALSE;
  gtk_editable_set_text(GTK_EDITABLE(self->entry), "");
  return TRUE;
}

static void keep_draft(DsBound *bound) {
  add_typed(DS_RECORD_LIST(bound));
}

static void add(DsRecordList *self) {
  gtk_widget_grab_focus(GTK_WIDGET(self->entry));
  if (!add_typed(self))
    return;
  if (self->search)
    gtk_editable_set_text(GTK_EDITABLE(self->search), "");
  /* Loot is typed in a name after another; anything else needs its numbers. */
  ds_record_view_show_last(self->view, self->kind != DS_RECORDS_ITEMS);
}

static void sort_clicked(DsRecordList *self) {
  ds_records_sort(DS_BOUND(self), self->kind);
}

static void search_changed(DsRecordList *self) {
  if (self->view)
    ds_record_view_search(self->view, gtk_editable_get_text(GTK_EDITABLE(self->search)));
}

static void search_stopped(GtkEditable *search) {
  gtk_editable_set_text(search, "");
}

static void focus_entry(GtkWidget *widget, const char *action, GVariant *target) {
  gtk_widget_grab_focus(GTK_WIDGET(DS_RECORD_LIST(widget)->entry));
}

static void show_count(DsRecordList *self, guint total) {
  const guint shown = self->view ? ds_record_view_count(self->view) : 0;
  if (self->view)
    gtk_widget_set_visible(GTK_WIDGET(self->view), shown > 0);
  gtk_widget_set_visible(self->sort_button, total > 1);
  if (!self->scrolls)
    return;
  gtk_widget_set_visible(self->search, total > 0);
  ds_label_show(self->empty_label, shown   ? NULL
                                   : total ? _("Nothing matches.")
                                           : _(ds_record_words_for(self->kind)->empty));
}

static void refresh(DsBound *bound, const DsSheet *sheet) {
  DsRecordList *self = DS_RECORD_LIST(bound);
  const DsBase base = ds_sheet_state(sheet)->system->base;
  gtk_widget_set_visible(GTK_WIDGET(self), ds_records_suit(self->kind, base));
  /* Without the 18 of 5e, these are the only skills that there are. */
  const gboolean only_skills = self->kind == DS_RECORDS_SKILLS && base != DS_BASE_FIFTH;
  gtk_label_set_label(self->heading,
                      only_skills ? _("Skills") : _(ds_record_table(self->kind)->label));
  if (self->view)
    return;
  if (ds_sheet_records(sheet, self->kind)->len == 0) {
    show_count(self, 0);
    return;
  }
  self->view = ds_record_view_new(self->kind, self->scrolls);
  g_signal_connect_swapped(self->view, "counted", G_CALLBACK(show_count), self);
  gtk_box_insert_child_after(self->card, GTK_WIDGET(self->view),
                             self->scrolls ? GTK_WIDGET(self->entry) : NULL);
}

static void set_records(DsRecordList *self, const char *id) {
  while (self->kind + 1 < DS_N_RECORD_KINDS && !g_str_equal(ds_record_table(self->kind)->id, id))
    self->kind++;
  const char *prompt = _(ds_record_words_for(self->kind)->add);
  const char *sort =
      self->kind == DS_RECORDS_SPELLS ? _("Sort by Level and Name") : _("Sort by Name");
  gtk_entry_set_placeholder_text(self->entry, prompt);
  ds_set_accessible_name(self->entry, prompt);
  gtk_widget_set_tooltip_text(self->sort_button, sort);
  ds_set_accessible_name(self->sort_button, sort);
}

static void add_search(DsRecordList *self) {
  self->scrolls = TRUE;
  self->search = g_object_new(GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _("Search"), NULL);
  ds_set_accessible_name(self->search, _("Search"));
  g_signal_connect_swapped(self->search, "changed", G_CALLBACK(search_changed), self);
  g_signal_connect(self->search, "stop-search", G_CALLBACK(search_stopped), NULL);
  gtk_box_insert_child_after(self->bar, self->search, GTK_WIDGET(self->heading));
  gtk_widget_add_css_class(GTK_WIDGET(self), "scrolls");
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec) {
  if (id == PROP_RECORDS)
    set_records(DS_RECORD_LIST(object), g_value_get_string(value));
  else if (g_value_get_boolean(value))
    add_search(DS_RECORD_LIST(object));
}

static void ds_record_list_class_init(DsRecordListClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  object_class->set_property = set_property;
  DS_BOUND_CLASS(class)->refresh = refresh;
  DS_BOUND_CLASS(class)->keep_draft = keep_draft;
  ds_install_text(object_class, PROP_RECORDS, "records");
  ds_install_flag(object_class, PROP_SCROLLS, "scrolls");
  gtk_widget_class_install_action(widget_class, "records.focus-entry", NULL, focus_entry);
  gtk_widget_class_set_css_name(widget_class, "records");
  gtk_widget_class_set_template_from_resource(widget_class, DS_PAGES_UI("record-list"));
  gtk_widget_class_bind_template_child(widget_class, DsRecordList, heading);
  gtk_widget_class_bind_template_child(widget_class, DsRecordList, empty_label);
  gtk_widget_class_bind_template_child(widget_class, DsRecordList, bar);
  gtk_widget_class_bind_template_child(widget_class, DsRecordList, card);
  gtk_widget_class_bind_template_child(widget_class, DsRecordList, sort_button);
  gtk_widget_class_bind_template_child(widget_class, DsRecordList, entry);
  gtk_widget_class_bind_template_callback(widget_class, add);
  gtk_widget_class_bind_template_callback(widget_class, sort_clicked);
}

static void ds_record_list_init(DsRecordList *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
