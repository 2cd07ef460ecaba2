/* Replacing several files as one, within a turn. */
#pragma once

#include "store/disk.h"

/* As ds_turn_write_while(), but for its care of signals. */
gboolean ds_swap_all(const DsTurn *turn, const DsContents *contents, DsMeanwhile meanwhile,
                     GError **error);

/* Whether a writer is, or was when it was killed, between the files of a group in this folder. */
gboolean ds_swap_is_under_way(const char *folder);
/* Finishes such a writer's work. The caller has locked the folder. */
void ds_swap_finish(const char *folder);
