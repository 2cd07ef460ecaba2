/* A drop-down of options, whose list shows their hints. */
#pragma once

#include <gtk/gtk.h>

#include "app/fields/options.h"

GtkDropDown *ds_picker_new(const GPtrArray *options);
void ds_picker_append(GtkDropDown *picker, const DsOption *option);
/* Shows a remark after the option at `index`, or none. */
void ds_picker_set_note(GtkDropDown *picker, guint index, const DsOption *option, const char *note);
