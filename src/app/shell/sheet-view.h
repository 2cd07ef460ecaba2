/* A character's whole sheet: the mind beside the pages, or as the first page when narrow. */
#pragma once

#include <adwaita.h>

#include "model/character.h"

/* Its "page" property is the name of the page in view. */
#define DS_TYPE_SHEET_VIEW (ds_sheet_view_get_type())
G_DECLARE_FINAL_TYPE(DsSheetView, ds_sheet_view, DS, SHEET_VIEW, AdwBin)

/* `width` is what it can expect, so that its first frame is laid out right. */
DsSheetView *ds_sheet_view_new(DsCharacter *character, int width);
/* Puts the focus where a stray key edits nothing. */
void ds_sheet_view_focus(DsSheetView *self);
