/* A print job that owns what it names, so that it can outlive a dialog and go to a thread. */
#pragma once

#include <gio/gio.h>

#include "print/print.h"

typedef struct {
  DsPrintJob job;
  DsPaper paper;
} DsOrder;

DsOrder *ds_order_new(const DsPrintJob *job, DsPaper paper);
void ds_order_free(DsOrder *order);

/* Lays the pages out on another thread, from a copy of the order. */
void ds_order_lay_out(const DsOrder *order, gpointer source, GCancellable *cancellable,
                      GAsyncReadyCallback done, gpointer data);
/* NULL if it was cancelled. */
DsPrintout *ds_order_lay_out_finish(GAsyncResult *result);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(DsOrder, ds_order_free)
