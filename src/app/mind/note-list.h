/* A card of notes. Its "kind" is "afflictions", "effects", or what is due: "owed" or "timers". */
#pragma once

#include "app/mind/tracker-part.h"

#define DS_TYPE_NOTE_LIST (ds_note_list_get_type())
G_DECLARE_FINAL_TYPE(DsNoteList, ds_note_list, DS, NOTE_LIST, DsTrackerPart)
