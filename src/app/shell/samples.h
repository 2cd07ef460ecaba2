/* The sample characters and their party, which are built into the program. */
#pragma once

#include "store/sheet.h"

/* DsSheet, in the order of their systems. */
GPtrArray *ds_samples_list(void);
/* Copies the party and its adventure to the user's data folder, unless they are there. */
gboolean ds_samples_unpack(char **folder, char **adventure, GError **error);
