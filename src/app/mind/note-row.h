/* One affliction or thing due, with its advice and what can be done about it. */
#pragma once

#include <adwaita.h>

#include "rules/view.h"

#define DS_TYPE_NOTE_ROW (ds_note_row_get_type())
G_DECLARE_FINAL_TYPE(DsNoteRow, ds_note_row, DS, NOTE_ROW, AdwBin)

void ds_note_row_show(DsNoteRow *self, const DsState *state, const DsNote *note);
