/* Makes any picture small enough to keep inside a sheet, and shows one that is kept. */
#pragma once

#include <adwaita.h>

/* A PNG or JPEG. It blocks, so call it from a thread. */
GBytes *ds_picture_shrink(GFile *file, GError **error);
/* Decodes `image` in the background, unless it is the one already there. NULL shows none. */
void ds_picture_show(AdwAvatar *avatar, GBytes *image);
