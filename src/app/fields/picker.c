#include "app/fields/picker.h"

#include "app/resources.h"

static void set_up_row(GtkListItemFactory *factory, GtkListItem *item) {
  gtk_list_item_set_child(item,
                          g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                       PANGO_WRAP_WORD_CHAR, "max-width-chars", 36, NULL));
}

static const char *label_of(GtkListItem *item) {
  return gtk_string_object_get_string(gtk_list_item_get_item(item));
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

void ds_picker_append(GtkDropDown *picker, const DsOption *option) {
  GHashTable *hints = g_object_get_data(G_OBJECT(gtk_drop_down_get_list_factory(picker)), "hints");
  if (option->hint)
    g_hash_table_insert(hints, g_strdup(option->label), (gpointer)option->hint);
  gtk_string_list_append(GTK_STRING_LIST(gtk_drop_down_get_model(picker)), option->label);
}

GtkDropDown *ds_picker_new(const GPtrArray *options) {
  g_autoptr(GtkListItemFactory) button = gtk_builder_list_item_factory_new_from_resource(
      NULL, DS_RESOURCES "/fields/picker-button.ui");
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
