/* The base of a widget that shows a character. It has the "character" property, and is told when
 * to redraw. One that is given no character takes that of the nearest DsBound around it. */
#pragma once

#include <adwaita.h>

#include "model/character.h"

#define DS_TYPE_BOUND (ds_bound_get_type())
G_DECLARE_DERIVABLE_TYPE(DsBound, ds_bound, DS, BOUND, AdwBin)

struct _DsBoundClass {
  AdwBinClass parent_class;
  /* Shows a new sheet. While a whole page is out of view, this waits until it is seen. */
  void (*refresh)(DsBound *self, const DsSheet *sheet);
};

/* May be NULL. */
DsCharacter *ds_bound_get_character(DsBound *self);
