/* Spellcasting, slots and spells. */
#pragma once

#include "app/fields/bound.h"

#define DS_TYPE_SPELLS_PAGE (ds_spells_page_get_type())
G_DECLARE_FINAL_TYPE(DsSpellsPage, ds_spells_page, DS, SPELLS_PAGE, DsBound)
