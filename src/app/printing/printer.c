#include "app/printing/output.h"
#include "app/shell/prompts.h"
#include "store/disk.h"

#define PATIENCE_USEC 2000

typedef struct {
  AdwToastOverlay *toasts;
  DsOrder *order;
  DsPrintout *printout;
} Run;

/* The printer and paper chosen last, offered again until the app quits. */
static GtkPrintSettings *last_settings;
static GtkPageSetup *last_setup;

static void free_run(gpointer data) {
  Run *run = data;
  g_object_unref(run->toasts);
  ds_order_free(run->order);
  g_clear_pointer(&run->printout, ds_printout_free);
  g_free(run);
}

static void on_laid_out(GObject *operation, GAsyncResult *result, gpointer data) {
  Run *run = data;
  g_clear_pointer(&run->printout, ds_printout_free);
  run->printout = ds_order_lay_out_finish(result);
}

static void on_begin(GtkPrintOperation *operation, GtkPrintContext *context, Run *run) {
  double top = 0;
  double bottom = 0;
  double left = 0;
  double right = 0;
  gtk_print_context_get_hard_margins(context, &top, &bottom, &left, &right);
  run->order->paper =
      (DsPaper){gtk_print_context_get_width(context), gtk_print_context_get_height(context),
                MAX(MAX(top, bottom), MAX(left, right))};
  g_clear_pointer(&run->printout, ds_printout_free);
  ds_order_lay_out(run->order, operation, NULL, on_laid_out, run);
}

/* GTK asks again at once until there are pages, which without a pause would take a whole core. */
static gboolean on_paginate(GtkPrintOperation *operation, GtkPrintContext *context, Run *run) {
  if (!run->printout) {
    g_usleep(PATIENCE_USEC);
    return FALSE;
  }
  gtk_print_operation_set_n_pages(operation, (int)ds_printout_n_pages(run->printout));
  return TRUE;
}

static void on_draw(GtkPrintOperation *operation, GtkPrintContext *context, int page, Run *run) {
  ds_printout_draw(run->printout, page, gtk_print_context_get_cairo_context(context));
}

static void on_done(GtkPrintOperation *operation, GtkPrintOperationResult result, Run *run) {
  if (result == GTK_PRINT_OPERATION_RESULT_APPLY) {
    g_set_object(&last_settings, gtk_print_operation_get_print_settings(operation));
    g_set_object(&last_setup, gtk_print_operation_get_default_page_setup(operation));
  } else if (result == GTK_PRINT_OPERATION_RESULT_ERROR) {
    g_autoptr(GError) error = NULL;
    gtk_print_operation_get_error(operation, &error);
    ds_alert(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(run->toasts))), _("Could Not Print"),
             error ? error->message : "");
  }
}

void ds_send_to_printer(AdwToastOverlay *toasts, const DsOrder *order) {
  g_autoptr(GtkPrintOperation) operation = gtk_print_operation_new();
  Run *run = g_new0(Run, 1);
  run->toasts = g_object_ref(toasts);
  run->order = ds_order_new(&order->job, order->paper);
  g_object_set_data_full(G_OBJECT(operation), "run", run, free_run);

  g_autofree char *title = ds_print_title(&order->job);
  g_autofree char *stem = ds_file_name_for(title, "");
  g_autoptr(GtkPrintSettings) settings =
      last_settings ? gtk_print_settings_copy(last_settings) : gtk_print_settings_new();
  /* The last job's file and pages would be wrong for this one. */
  gtk_print_settings_unset(settings, GTK_PRINT_SETTINGS_OUTPUT_URI);
  gtk_print_settings_set_print_pages(settings, GTK_PRINT_PAGES_ALL);
  gtk_print_settings_set(settings, GTK_PRINT_SETTINGS_OUTPUT_BASENAME, stem);
  g_object_set(operation, "job-name", title, "print-settings", settings, "default-page-setup",
               last_setup, "unit", GTK_UNIT_POINTS, "use-full-page", TRUE, "embed-page-setup", TRUE,
               "allow-async", TRUE, NULL);
  g_signal_connect(operation, "begin-print", G_CALLBACK(on_begin), run);
  g_signal_connect(operation, "paginate", G_CALLBACK(on_paginate), run);
  g_signal_connect(operation, "draw-page", G_CALLBACK(on_draw), run);
  g_signal_connect(operation, "done", G_CALLBACK(on_done), run);
  gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                          GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(toasts))), NULL);
}
