/* Coins and inventory. */
#pragma once

#include "app/fields/bound.h"

#define DS_TYPE_GEAR_PAGE (ds_gear_page_get_type())
G_DECLARE_FINAL_TYPE(DsGearPage, ds_gear_page, DS, GEAR_PAGE, DsBound)
