#include "app/roller/labels.h"

GtkWidget *ds_label_new(const DsPhrase *phrase, const char *style_class) {
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                  PANGO_WRAP_WORD_CHAR, "width-chars", 8, NULL);
  if (style_class)
    gtk_widget_add_css_class(label, style_class);
  ds_label_say(GTK_LABEL(label), phrase);
  return label;
}

void ds_label_say(GtkLabel *label, const DsPhrase *phrase) {
  g_autofree char *markup = phrase ? ds_phrase_format(phrase, DS_STYLE_MARKUP) : g_strdup("");
  gtk_label_set_markup(label, markup);
  gtk_widget_set_visible(GTK_WIDGET(label), *markup != '\0');
}

void ds_label_take(GtkLabel *label, DsPhrase *phrase) {
  g_autoptr(DsPhrase) taken = phrase;
  ds_label_say(label, taken);
}

void ds_box_empty(GtkBox *box) {
  for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(box)));)
    gtk_box_remove(box, child);
}
