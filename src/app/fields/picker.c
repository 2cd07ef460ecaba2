#include "app/fields/picker.h"

static void set_up_button(GtkListItemFactory *factory, GtkListItem *item) {
  gtk_list_item_set_child(item, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                             PANGO_ELLIPSIZE_END, "max-width-chars", 28, NULL));
}

static void set_up_row(GtkListItemFactory *factory, GtkListItem *item) {
  gtk_list_item_set_child(item,
                          g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                       PANGO_WRAP_WORD_CHAR, "max-width-chars", 36, NULL));
}

static const char *label_of(GtkListItem *item) {
  return gtk_string_object_get_string(gtk_list_item_get_item(item));
}

static void bind_button(GtkListItemFactory *factory, GtkListItem *item) {
  gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)), label_of(item));
}

static void bind_row(GtkListItemFactory *factory, GtkListItem *item, gpointer hints) {
  const char *hint = g_hash_table_lookup(hints, label_of(item));
  g_autofree char *markup =
      hint ? g_markup_printf_escaped("%s\n<span size='small' alpha='70%%'>%s</span>",
                                     label_of(item), hint)
           : g_markup_escape_text(label_of(item), -1);
  GtkLabel *label = GTK_LABEL(gtk_list_item_get_child(item));
  gtk_label_set_markup(label, markup);
  /* The list takes its height from the narrowest that its rows could be. */
  gtk_label_set_width_chars(label, hint ? 32 : (int)MIN(g_utf8_strlen(label_of(item), -1), 32));
}

static void put(GtkDropDown *picker, guint index, guint n_removed, const char *label,
                const char *hint) {
  GHashTable *hints = g_object_get_data(G_OBJECT(gtk_drop_down_get_list_factory(picker)), "hints");
  if (hint)
    g_hash_table_insert(hints, g_strdup(label), (gpointer)hint);
  gtk_string_list_splice(GTK_STRING_LIST(gtk_drop_down_get_model(picker)), index, n_removed,
                         (const char *const[]){label, NULL});
}

void ds_picker_append(GtkDropDown *picker, const DsOption *option) {
  put(picker, g_list_model_get_n_items(gtk_drop_down_get_model(picker)), 0, option->label,
      option->hint);
}

void ds_picker_set_note(GtkDropDown *picker, guint index, const DsOption *option,
                        const char *note) {
  g_autofree char *label =
      note ? ds_phrase_take_text(DS_PHRASE("{1} ({2})", ds_text(option->label), ds_text(note)))
           : g_strdup(option->label);
  if (g_str_equal(label, gtk_string_list_get_string(
                             GTK_STRING_LIST(gtk_drop_down_get_model(picker)), index)))
    return;
  const guint selected = gtk_drop_down_get_selected(picker);
  put(picker, index, 1, label, option->hint);
  gtk_drop_down_set_selected(picker, selected);
}

GtkDropDown *ds_picker_new(const GPtrArray *options) {
  g_autoptr(GtkListItemFactory) button = gtk_signal_list_item_factory_new();
  g_signal_connect(button, "setup", G_CALLBACK(set_up_button), NULL);
  g_signal_connect(button, "bind", G_CALLBACK(bind_button), NULL);

  g_autoptr(GtkListItemFactory) rows = gtk_signal_list_item_factory_new();
  GHashTable *hints = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_object_set_data_full(G_OBJECT(rows), "hints", hints, (GDestroyNotify)g_hash_table_unref);
  g_signal_connect(rows, "setup", G_CALLBACK(set_up_row), NULL);
  g_signal_connect(rows, "bind", G_CALLBACK(bind_row), hints);

  g_autoptr(GtkStringList) labels = gtk_string_list_new(NULL);
  GtkDropDown *picker = g_object_new(GTK_TYPE_DROP_DOWN, "factory", button, "list-factory", rows,
                                     "model", labels, "valign", GTK_ALIGN_CENTER, NULL);
  for (guint i = 0; i < options->len; i++)
    ds_picker_append(picker, options->pdata[i]);
  return picker;
}
