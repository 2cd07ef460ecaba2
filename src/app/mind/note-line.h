/* One effect or timer: its title and its detail, on one line where they fit. */
#pragma once

#include <adwaita.h>

#include "rules/view.h"

#define DS_TYPE_NOTE_LINE (ds_note_line_get_type())
G_DECLARE_FINAL_TYPE(DsNoteLine, ds_note_line, DS, NOTE_LINE, AdwBin)

void ds_note_line_show(DsNoteLine *self, const DsNote *note);
