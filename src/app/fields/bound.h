/* The base of a widget that shows a character.
 *
 * The outermost one is given the "character" property, and redraws those inside it, outer ones
 * first. One whose "fact" property is set hides itself where the sheet lacks that fact. */
#pragma once

#include <adwaita.h>

#include "model/character.h"

#define DS_TYPE_BOUND (ds_bound_get_type())
G_DECLARE_DERIVABLE_TYPE(DsBound, ds_bound, DS, BOUND, AdwBin)

struct _DsBoundClass {
  AdwBinClass parent_class;
  /* Shows a new sheet. While the outermost one is out of view, this waits until it is seen. */
  void (*refresh)(DsBound *self, const DsSheet *sheet);
  /* Puts on the sheet what has been typed but not yet added, as its window or the app closes. */
  void (*keep_draft)(DsBound *self);
};

/* Its own, or that of the nearest one around it; NULL if there is none. */
DsCharacter *ds_bound_get_character(DsBound *self);
const char *ds_bound_get_fact(DsBound *self);
/* The field of its fact, with the value on `sheet`; NULL if there is no such fact. */
const DsField *ds_bound_read(DsBound *self, const DsSheet *sheet, DsValue *value);
/* Redraws now: for one that has just been added or changed. */
void ds_bound_refresh(DsBound *self);
