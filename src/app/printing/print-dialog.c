#include "app/printing/print-dialog.h"

#include "app/printing/output.h"
#include "app/resources.h"

enum { PAPER_A4, PAPER_LETTER };

static const struct {
  const char *id;
  DsPrintParts part;
} choices[] = {
    {"party_check", DS_PRINT_PARTY},     {"sheet_check", DS_PRINT_SHEET},
    {"blank_check", DS_PRINT_BLANK},     {"reference_check", DS_PRINT_REFERENCE},
    {"journal_check", DS_PRINT_JOURNAL},
};

struct _DsPrintDialog {
  AdwWindow parent_instance;
  GtkButton *accept_button;
  GtkWidget *preview;
  GtkLabel *page_label;
  GtkWidget *party_row;
  AdwPreferencesRow *sheet_row;
  AdwComboRow *paper_row;

  AdwToastOverlay *toasts;
  DsDestination destination;
  DsOrder *order; /* NULL until the dialog is set up */
  GCancellable *laying_out;
  DsPrintout *printout;
  guint page;
};

G_DEFINE_FINAL_TYPE(DsPrintDialog, ds_print_dialog, ADW_TYPE_WINDOW)

static GtkCheckButton *check_at(DsPrintDialog *self, gsize index) {
  return GTK_CHECK_BUTTON(
      gtk_widget_get_template_child(GTK_WIDGET(self), DS_TYPE_PRINT_DIALOG, choices[index].id));
}

static void draw_preview(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data) {
  const DsPrintDialog *self = data;
  const DsPaper paper = self->order->paper;
  const double scale = MIN((width - 2) / paper.width, (height - 2) / paper.height);
  cairo_translate(cr, (width - paper.width * scale) / 2, (height - paper.height * scale) / 2);
  cairo_scale(cr, scale, scale);
  cairo_rectangle(cr, 0, 0, paper.width, paper.height);
  cairo_set_source_rgba(cr, 0, 0, 0, 0.25);
  cairo_set_line_width(cr, 2 / scale);
  cairo_stroke_preserve(cr);
  cairo_set_source_rgb(cr, 1, 1, 1);
  cairo_fill(cr);
  if (self->printout && ds_printout_n_pages(self->printout) > 0)
    ds_printout_draw(self->printout, self->page, cr);
}

static void show_page(DsPrintDialog *self, guint page) {
  const guint n_pages = self->printout ? ds_printout_n_pages(self->printout) : 0;
  self->page = page;
  g_autofree char *text =
      n_pages > 0 ? ds_phrase_take_text(
                        DS_PHRASE("Page {1} of {2}", ds_number(page + 1), ds_number(n_pages)))
                  : g_strdup(self->printout ? _("Nothing chosen") : _("Laying out…"));
  gtk_label_set_text(self->page_label, text);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "preview.previous", page > 0);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "preview.next", page + 1 < n_pages);
  gtk_widget_queue_draw(self->preview);
}

static void on_laid_out(GObject *source, GAsyncResult *result, gpointer data) {
  DsPrintout *printout = ds_order_lay_out_finish(result);
  if (!printout)
    return;
  DsPrintDialog *self = data;
  self->printout = printout;
  show_page(self, 0);
}

static void on_changed(DsPrintDialog *self) {
  if (!self->order)
    return;
  DsPrintParts parts = 0;
  for (gsize i = 0; i < G_N_ELEMENTS(choices); i++)
    parts |= gtk_check_button_get_active(check_at(self, i)) ? choices[i].part : 0;
  self->order->job.parts = parts;
  self->order->paper =
      adw_combo_row_get_selected(self->paper_row) == PAPER_LETTER ? DS_PAPER_LETTER : DS_PAPER_A4;
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "dialog.accept", parts != 0);

  g_cancellable_cancel(self->laying_out);
  g_clear_object(&self->laying_out);
  self->laying_out = g_cancellable_new();
  g_clear_pointer(&self->printout, ds_printout_free);
  show_page(self, 0);
  ds_order_lay_out(self->order, NULL, self->laying_out, on_laid_out, self);
}

static void turn_page(GtkWidget *widget, const char *action, GVariant *parameter) {
  DsPrintDialog *self = DS_PRINT_DIALOG(widget);
  show_page(self, g_str_equal(action, "preview.next") ? self->page + 1 : self->page - 1);
}

static void accept(GtkWidget *widget, const char *action, GVariant *parameter) {
  DsPrintDialog *self = DS_PRINT_DIALOG(widget);
  g_autoptr(AdwToastOverlay) toasts = g_object_ref(self->toasts);
  g_autoptr(DsOrder) order = ds_order_new(&self->order->job, self->order->paper);
  const DsDestination destination = self->destination;
  gtk_window_destroy(GTK_WINDOW(self));
  if (destination == DS_TO_PDF)
    ds_export_pdf(toasts, order);
  else
    ds_send_to_printer(toasts, order);
}

static void ds_print_dialog_dispose(GObject *object) {
  DsPrintDialog *self = DS_PRINT_DIALOG(object);
  g_cancellable_cancel(self->laying_out);
  g_clear_object(&self->laying_out);
  g_clear_object(&self->toasts);
  g_clear_pointer(&self->order, ds_order_free);
  g_clear_pointer(&self->printout, ds_printout_free);
  G_OBJECT_CLASS(ds_print_dialog_parent_class)->dispose(object);
}

static void ds_print_dialog_class_init(DsPrintDialogClass *klass) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = ds_print_dialog_dispose;
  gtk_widget_class_set_template_from_resource(widget, DS_RESOURCES "/printing/print-dialog.ui");
  gtk_widget_class_bind_template_child(widget, DsPrintDialog, accept_button);
  gtk_widget_class_bind_template_child(widget, DsPrintDialog, preview);
  gtk_widget_class_bind_template_child(widget, DsPrintDialog, page_label);
  gtk_widget_class_bind_template_child(widget, DsPrintDialog, party_row);
  gtk_widget_class_bind_template_child(widget, DsPrintDialog, sheet_row);
  gtk_widget_class_bind_template_child(widget, DsPrintDialog, paper_row);
  for (gsize i = 0; i < G_N_ELEMENTS(choices); i++)
    gtk_widget_class_bind_template_child_full(widget, choices[i].id, FALSE, 0);
  gtk_widget_class_bind_template_callback(widget, on_changed);
  gtk_widget_class_install_action(widget, "dialog.accept", NULL, accept);
  gtk_widget_class_install_action(widget, "preview.previous", NULL, turn_page);
  gtk_widget_class_install_action(widget, "preview.next", NULL, turn_page);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void ds_print_dialog_init(DsPrintDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->preview), draw_preview, self, NULL);
}

void ds_print_dialog_present(AdwToastOverlay *toasts, const DsPrintJob *job,
                             DsDestination destination) {
  const gboolean exports = destination == DS_TO_PDF;
  const DsPaper paper = ds_paper_default();
  DsPrintDialog *self =
      g_object_new(DS_TYPE_PRINT_DIALOG, "transient-for", gtk_widget_get_root(GTK_WIDGET(toasts)),
                   "title", exports ? _("What to Export") : _("What to Print"), NULL);
  self->toasts = g_object_ref(toasts);
  self->destination = destination;
  gtk_button_set_label(self->accept_button, exports ? _("_Export…") : _("_Print…"));
  gtk_widget_set_visible(self->party_row, job->party != NULL);
  if (job->party)
    adw_preferences_row_set_title(self->sheet_row, _("Character Sheets"));
  /* The printer's own dialog asks for its paper. */
  gtk_widget_set_visible(GTK_WIDGET(self->paper_row), exports);
  adw_combo_row_set_selected(self->paper_row,
                             paper.width == DS_PAPER_LETTER.width ? PAPER_LETTER : PAPER_A4);
  for (gsize i = 0; i < G_N_ELEMENTS(choices); i++)
    gtk_check_button_set_active(check_at(self, i), (job->parts & choices[i].part) != 0);

  self->order = ds_order_new(job, paper);
  on_changed(self);
  gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(self->accept_button));
  gtk_window_present(GTK_WINDOW(self));
}
