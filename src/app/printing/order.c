#include "app/printing/order.h"

DsOrder *ds_order_new(const DsPrintJob *job, DsPaper paper) {
  DsOrder *order = g_new0(DsOrder, 1);
  order->job.sheets = g_ptr_array_ref((GPtrArray *)job->sheets);
  order->job.party = g_strdup(job->party);
  order->job.parts = job->parts;
  order->paper = paper;
  return order;
}

void ds_order_free(DsOrder *order) {
  g_ptr_array_unref((GPtrArray *)order->job.sheets);
  g_free((char *)order->job.party);
  g_free(order);
}

static void lay_out(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  const DsOrder *order = data;
  g_task_return_pointer(task, ds_printout_new(&order->job, order->paper),
                        (GDestroyNotify)ds_printout_free);
}

void ds_order_lay_out(const DsOrder *order, gpointer source, GCancellable *cancellable,
                      GAsyncReadyCallback done, gpointer data) {
  g_autoptr(GTask) task = g_task_new(source, cancellable, done, data);
  g_task_set_task_data(task, ds_order_new(&order->job, order->paper),
                       (GDestroyNotify)ds_order_free);
  g_task_run_in_thread(task, lay_out);
}

DsPrintout *ds_order_lay_out_finish(GAsyncResult *result) {
  return g_task_propagate_pointer(G_TASK(result), NULL);
}
