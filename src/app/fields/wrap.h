/* Lays its children out in lines that wrap, as words do.
 *
 * With "cell-width" set they form equal columns at least that wide, spread evenly over the lines.
 * Otherwise each takes its natural width, and those that expand share the rest of their line. */
#pragma once

#include <gtk/gtk.h>

#define DS_TYPE_WRAP (ds_wrap_get_type())
G_DECLARE_FINAL_TYPE(DsWrap, ds_wrap, DS, WRAP, GtkWidget)

void ds_wrap_append(DsWrap *self, GtkWidget *child);
void ds_wrap_clear(DsWrap *self);
