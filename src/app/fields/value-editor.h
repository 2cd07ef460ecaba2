/* The controls that edit a value of one field, with no title. Its signals, "edited" and
 * "committed", are those of DsFieldRow. */
#pragma once

#include <gtk/gtk.h>

#include "rules/state.h"

#define DS_TYPE_VALUE_EDITOR (ds_value_editor_get_type())
G_DECLARE_FINAL_TYPE(DsValueEditor, ds_value_editor, DS, VALUE_EDITOR, GtkBox)

typedef enum {
  DS_EDITOR_IN_FORM, /* a number has buttons that step it */
  DS_EDITOR_ON_SHEET,
} DsEditorLook;

/* `state` is as for ds_options_new(). `name` is what a screen reader calls it. */
DsValueEditor *ds_value_editor_new(const DsField *field, const DsState *state, DsEditorLook look,
                                   const char *name);
const DsField *ds_value_editor_get_field(DsValueEditor *self);

char *ds_value_editor_dup_text(DsValueEditor *self);
/* Does nothing, and returns FALSE, while the user is typing. */
gboolean ds_value_editor_set_text(DsValueEditor *self, const char *text);
/* What an empty entry shows. */
void ds_value_editor_set_prompt(DsValueEditor *self, const char *prompt);
/* Emits "committed" if anything has been typed since it last did. */
void ds_value_editor_commit(DsValueEditor *self);
/* What a click on its title does: flips a switch, or else takes the focus. */
void ds_value_editor_engage(DsValueEditor *self);
