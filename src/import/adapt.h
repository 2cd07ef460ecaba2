/* Bringing an imported 5e character to a system with another base game. */
#pragma once

#include "import/draft.h"

gboolean ds_import_adapt(DsDraft *draft, const DsSystem *system, GError **error);
