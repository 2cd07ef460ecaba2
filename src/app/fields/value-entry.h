/* An entry for a value. A sign stays in front from right to left, and text that does not fit ends
 * in an ellipsis until it has the focus. */
#pragma once

#include <gtk/gtk.h>

#define DS_TYPE_VALUE_ENTRY (ds_value_entry_get_type())
G_DECLARE_FINAL_TYPE(DsValueEntry, ds_value_entry, DS, VALUE_ENTRY, GtkEntry)

/* Centres the text, and has the click that enters it select it. */
void ds_value_entry_make_numeric(DsValueEntry *self);
