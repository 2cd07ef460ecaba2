/* A list-box row that edits a value of any DsField, titled with its label and hint.
 *
 * Signals, none with arguments, and none emitted by the setters:
 *   "edited"     the text changed, at every keystroke; it may be half typed, or refused
 *   "committed"  the user is done with it: Enter, leaving it, a pick, a step, or closing
 * Enter also activates the window's default widget. */
#pragma once

#include <adwaita.h>

#include "rules/state.h"

#define DS_TYPE_FIELD_ROW (ds_field_row_get_type())
G_DECLARE_DERIVABLE_TYPE(DsFieldRow, ds_field_row, DS, FIELD_ROW, AdwPreferencesRow)

struct _DsFieldRowClass {
  AdwPreferencesRowClass parent_class;
};

/* It starts at the field's default, or empty if that is optional or required. `state` gives a
 * name its suggestions; it is not kept, and may be NULL. */
GtkWidget *ds_field_row_new(const DsField *field, const DsState *state);
void ds_field_row_set_field(DsFieldRow *self, const DsField *field, const DsState *state);
const DsField *ds_field_row_get_field(DsFieldRow *self);

/* What ds_field_parse() reads; "" if it is left out. */
char *ds_field_row_dup_text(DsFieldRow *self);
/* Both leave alone what the user is in the middle of typing. */
void ds_field_row_set_text(DsFieldRow *self, const char *text);
void ds_field_row_set_value(DsFieldRow *self, DsValue value);

/* Plain text in place of the field's hint; NULL brings that back. */
void ds_field_row_set_hint(DsFieldRow *self, const char *hint);
/* Shows a refusal in place, until the next edit; NULL clears it. The row shows what
 * ds_field_parse() refuses by itself. */
void ds_field_row_set_problem(DsFieldRow *self, const char *message);
gboolean ds_field_row_has_problem(DsFieldRow *self);
/* Emits "committed" now, if anything has been typed since it last was. */
void ds_field_row_commit(DsFieldRow *self);
