#include "app/printing/output.h"
#include "app/shell/prompts.h"
#include "app/shell/toast.h"

/* Kept on the window while the file chooser is open. */
#define PENDING "ds-pending-export"

typedef struct {
  DsOrder *order;
  char *path;
  AdwToastOverlay *toasts; /* the window's own */
} Export;

static void free_export(gpointer data) {
  Export *export = data;
  ds_order_free(export->order);
  g_free(export->path);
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
  g_autoptr(AdwToastOverlay) toasts = export->toasts;
  g_autoptr(GError) error = NULL;
  g_autofree char *name = g_filename_display_basename(export->path);
  g_autofree char *text = g_strdup_printf(_("Exported “%s”"), name);
  GtkRoot *window = gtk_widget_get_root(GTK_WIDGET(toasts));
  if (!g_task_propagate_boolean(G_TASK(result), &error))
    ds_alert(GTK_WINDOW(window), _("Could Not Export"), error->message);
  else if (window)
    ds_toast(GTK_WIDGET(toasts), text);
  free_export(export);
  g_application_release(g_application_get_default());
}

static void on_chosen(GtkWindow *window, const char *path) {
  Export *export = g_object_steal_data(G_OBJECT(window), PENDING);
  export->path = g_strdup(path);
  /* Closing the last window must not cut the export short. */
  g_object_ref(export->toasts);
  g_application_hold(g_application_get_default());
  g_autoptr(GTask) task = g_task_new(NULL, NULL, on_written, export);
  g_task_set_task_data(task, export, NULL);
  g_task_run_in_thread(task, write_pdf);
}

void ds_export_pdf(AdwToastOverlay *toasts, const DsOrder *order) {
  GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(toasts)));
  Export *export = g_new(Export, 1);
  *export = (Export){.order = ds_order_new(&order->job, order->paper), .toasts = toasts};
  g_object_set_data_full(G_OBJECT(window), PENDING, export, free_export);

  g_autofree char *name = ds_print_file_name(&order->job);
  const DsFileChoice choice = {.action = GTK_FILE_CHOOSER_ACTION_SAVE,
                               .title = _("Export as PDF"),
                               .name = name,
                               .kind = DS_FILES_PDFS};
  ds_choose_file(window, &choice, on_chosen);
}
