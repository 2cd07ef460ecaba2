#include "app/shell/journal-list.h"

#include "app/resources.h"
#include "model/timeline.h"

struct _DsJournalList {
  AdwBin parent;
  GtkStack *stack;
  GtkScrolledWindow *scroller;
  GtkWidget *view;
  DsTimeline *timeline;
};

G_DEFINE_FINAL_TYPE(DsJournalList, ds_journal_list, ADW_TYPE_BIN)

/* One label for a whole entry: rows are made while scrolling, and each widget counts. */
static char *entry_markup(GtkListItem *item, DsMoment *moment) {
  if (!moment)
    return NULL;
  g_autoptr(DsEntryText) text = ds_entry_read(ds_moment_get_entry(moment));
  DsPhrase *time = ds_game_time(text->clock);
  const char *name = ds_moment_get_name(moment);
  g_autoptr(DsPhrase) when = name ? DS_PHRASE("{1} · {2}", ds_text(name), time) : time;
  g_autofree char *overline = ds_phrase_format(when, DS_STYLE_MARKUP);
  g_autofree char *title = ds_phrase_format(text->title, DS_STYLE_MARKUP);

  GString *markup = g_string_new(NULL);
  g_string_printf(markup, "<span size='small' alpha='70%%'>%s</span>\n<b>%s</b>", overline, title);
  for (guint i = 0; text->lines && i < text->lines->len; i++) {
    g_autofree char *line = ds_phrase_format(text->lines->pdata[i], DS_STYLE_MARKUP);
    g_string_append_printf(markup, "\n%s", line);
  }
  return g_string_free(markup, FALSE);
}

void ds_journal_list_show(DsJournalList *self, const DsSheet *const *sheets, gsize n_sheets) {
  GListModel *model = G_LIST_MODEL(self->timeline);
  const guint n_before = g_list_model_get_n_items(model);
  const gboolean at_top =
      gtk_adjustment_get_value(gtk_scrolled_window_get_vadjustment(self->scroller)) < 1;
  ds_timeline_set_sheets(self->timeline, sheets, n_sheets);

  const guint n_items = g_list_model_get_n_items(model);
  gtk_stack_set_visible_child_name(self->stack, n_items > 0 ? "entries" : "empty");
  /* Left alone, the view would hold on to the old top row and hide what has just happened. */
  if (at_top && n_items > n_before)
    gtk_widget_activate_action(self->view, "list.scroll-to-item", "u", 0);
}

static void ds_journal_list_class_init(DsJournalListClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  g_type_ensure(DS_TYPE_TIMELINE);
  gtk_widget_class_set_template_from_resource(widget_class, DS_SHELL_UI "journal-list.ui");
  gtk_widget_class_bind_template_child(widget_class, DsJournalList, stack);
  gtk_widget_class_bind_template_child(widget_class, DsJournalList, scroller);
  gtk_widget_class_bind_template_child(widget_class, DsJournalList, view);
  gtk_widget_class_bind_template_child(widget_class, DsJournalList, timeline);
  gtk_widget_class_bind_template_callback(widget_class, entry_markup);
}

static void ds_journal_list_init(DsJournalList *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
