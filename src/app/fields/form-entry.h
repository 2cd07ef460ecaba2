/* An entry as a form has it: with buttons that step a number, or a menu of suggestions. They
 * activate "editor.step", with 1 or -1, and "editor.complete", with a name. */
#pragma once

#include <gtk/gtk.h>

#include "rules/state.h"

#define DS_TYPE_FORM_ENTRY (ds_form_entry_get_type())
G_DECLARE_FINAL_TYPE(DsFormEntry, ds_form_entry, DS, FORM_ENTRY, GtkBox)

/* `state` gives the suggestions, and may be NULL. `name` is what a screen reader calls it. */
GtkWidget *ds_form_entry_new(const DsField *field, const DsState *state, const char *name);
GtkEntry *ds_form_entry_get_entry(DsFormEntry *self);
