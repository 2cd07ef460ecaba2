#include "app/shell/import-report.h"

#include "app/resources.h"
#include "app/shell/prompts.h"
#include "app/shell/rows.h"

#define REPORT_WIDTH 350

/* A scrolled window asks for the height that its text would have if it never wrapped. */
static void fit_report(GtkScrolledWindow *scroller) {
  GtkWidget *lines = gtk_scrolled_window_get_child(scroller);
  int width, height;
  gtk_widget_measure(lines, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  gtk_widget_measure(lines, GTK_ORIENTATION_VERTICAL, MAX(width, REPORT_WIDTH), NULL, &height, NULL,
                     NULL);
  gtk_scrolled_window_set_min_content_height(
      scroller, MIN(height, gtk_scrolled_window_get_max_content_height(scroller)));
}

void ds_import_report_open(GtkWindow *parent, const DsImport *import) {
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(DS_SHELL_UI "import-report.ui");
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(gtk_builder_get_object(builder, "dialog"));
  adw_message_dialog_format_heading(dialog, _("Imported %s"), ds_sheet_title(import->sheet));
  if (import->report->len == 0) {
    adw_message_dialog_format_body(dialog, _("Everything came over from %s."), import->source);
    adw_message_dialog_set_extra_child(dialog, NULL);
  }
  for (guint i = 0; i < import->report->len; i++) {
    g_autofree char *line = ds_phrase_format(import->report->pdata[i], DS_STYLE_PLAIN);
    gtk_list_box_append(GTK_LIST_BOX(gtk_builder_get_object(builder, "lines")),
                        GTK_WIDGET(ds_text_row_new(line, NULL)));
  }
  fit_report(GTK_SCROLLED_WINDOW(gtk_builder_get_object(builder, "scroller")));
  ds_message_present(dialog, parent);
}
