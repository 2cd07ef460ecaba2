/* Turns any picture into one small enough to keep inside a sheet. */
#pragma once

#include <gio/gio.h>

/* A PNG or JPEG. It blocks, so call it from a thread. */
GBytes *ds_picture_shrink(GFile *file, GError **error);
