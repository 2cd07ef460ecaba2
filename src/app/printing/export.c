#include "app/printing/output.h"
#include "app/shell/toast.h"

typedef struct {
  DsOrder *order;
  char *path;
  AdwToastOverlay *toasts;
} Export;

static void free_export(Export *export) {
  ds_order_free(export->order);
  g_free(export->path);
  g_object_unref(export->toasts);
  g_free(export);
}

static void write_pdf(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  const Export *export = data;
  GError *error = NULL;
  if (ds_print_pdf(&export->order->job, export->order->paper, export->path, &error))
    g_task_return_boolean(task, TRUE);
  else
    g_task_return_error(task, error);
}

static void on_written(GObject *source, GAsyncResult *result, gpointer data) {
  Export *export = data;
  g_autoptr(GError) error = NULL;
  g_autofree char *name = g_filename_display_basename(export->path);
  g_autofree char *text = g_task_propagate_boolean(G_TASK(result), &error)
                              ? g_strdup_printf(_("Exported “%s”"), name)
                              : g_strdup_printf(_("Could not export: %s"), error->message);
  ds_toast(GTK_WIDGET(export->toasts), text);
  free_export(export);
  g_application_release(g_application_get_default());
}

static void on_chosen(GtkFileChooser *chooser, int response, Export *export) {
  g_autoptr(GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(chooser) : NULL;
  g_object_unref(chooser);
  export->path = file ? g_file_get_path(file) : NULL;
  if (!export->path) {
    if (file)
      ds_toast(GTK_WIDGET(export->toasts), _("Choose a folder on this computer"));
    free_export(export);
    return;
  }
  /* Closing the last window must not cut the export short. */
  g_application_hold(g_application_get_default());
  g_autoptr(GTask) task = g_task_new(NULL, NULL, on_written, export);
  g_task_set_task_data(task, export, NULL);
  g_task_run_in_thread(task, write_pdf);
}

void ds_export_pdf(AdwToastOverlay *toasts, const DsOrder *order) {
  Export *export = g_new0(Export, 1);
  export->order = ds_order_new(&order->job, order->paper);
  export->toasts = g_object_ref(toasts);

  GtkFileChooserNative *chooser = gtk_file_chooser_native_new(
      _("Export as PDF"), GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(toasts))),
      GTK_FILE_CHOOSER_ACTION_SAVE, _("_Export"), NULL);
  g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
  gtk_file_filter_set_name(filter, _("PDF documents"));
  gtk_file_filter_add_suffix(filter, "pdf");
  gtk_file_chooser_add_filter(GTK_FILE_CHOOSER(chooser), filter);
  g_autofree char *name = ds_print_file_name(&order->job);
  gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(chooser), name);
  g_signal_connect(chooser, "response", G_CALLBACK(on_chosen), export);
  gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}
