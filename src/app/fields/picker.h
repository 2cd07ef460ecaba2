/* A drop-down of options, whose list shows their hints. */
#pragma once

#include <gtk/gtk.h>

#include "app/fields/options.h"

GtkDropDown *ds_picker_new(const GPtrArray *options);
void ds_picker_append(GtkDropDown *picker, const DsOption *option);
