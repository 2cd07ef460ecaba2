/* What a sheet must say until it is dealt with: trouble with its file, and its system's notice. */
#pragma once

#include <adwaita.h>

#include "model/character.h"

#define DS_TYPE_BANNERS (ds_banners_get_type())
G_DECLARE_FINAL_TYPE(DsBanners, ds_banners, DS, BANNERS, AdwBin)

/* Only once. */
void ds_banners_follow(DsBanners *self, DsCharacter *character);
