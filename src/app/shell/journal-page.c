#include "app/shell/journal-page.h"

#include "app/resources.h"
#include "app/shell/journal-list.h"

struct _DsJournalPage {
  DsBound parent;
  GtkLabel *time;
  GtkEditable *note;
  DsJournalList *list;
};

G_DEFINE_FINAL_TYPE(DsJournalPage, ds_journal_page, DS_TYPE_BOUND)

static void add_note(DsBound *bound) {
  DsJournalPage *self = DS_JOURNAL_PAGE(bound);
  DsCharacter *character = ds_bound_get_character(bound);
  g_autofree char *text = character ? g_strdup(gtk_editable_get_text(self->note)) : NULL;
  if (!text || !*g_strstrip(text))
    return;
  g_autoptr(DsSheet) sheet = ds_sheet_copy(ds_character_get_sheet(character));
  g_autoptr(DsPhrase) title = DS_PHRASE("Note");
  g_autoptr(GPtrArray) lines = ds_phrases_new();
  g_ptr_array_add(lines, ds_text(text));
  ds_sheet_add_entry(sheet, title, lines);
  gtk_editable_set_text(self->note, "");
  ds_character_commit(character, sheet, _("Note"), NULL);
}

static void ds_journal_page_refresh(DsBound *bound, const DsSheet *sheet) {
  DsJournalPage *self = DS_JOURNAL_PAGE(bound);
  g_autofree char *time = ds_phrase_take_text(ds_game_time(ds_sheet_state(sheet)->clock));
  gtk_label_set_text(self->time, time);
  ds_journal_list_show(self->list, &sheet, 1);
}

static void ds_journal_page_class_init(DsJournalPageClass *class) {
  DS_BOUND_CLASS(class)->refresh = ds_journal_page_refresh;
  DS_BOUND_CLASS(class)->keep_draft = add_note;
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  g_type_ensure(DS_TYPE_JOURNAL_LIST);
  gtk_widget_class_set_template_from_resource(widget_class, DS_SHELL_UI "journal-page.ui");
  gtk_widget_class_bind_template_child(widget_class, DsJournalPage, time);
  gtk_widget_class_bind_template_child(widget_class, DsJournalPage, note);
  gtk_widget_class_bind_template_child(widget_class, DsJournalPage, list);
  gtk_widget_class_bind_template_callback(widget_class, add_note);
}

static void ds_journal_page_init(DsJournalPage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
