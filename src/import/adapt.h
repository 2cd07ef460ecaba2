/* Bringing an imported 5e character to a system with another base game. */
#pragma once

#include "import/intake.h"

gboolean ds_import_adapt(DsIntake *intake, const DsSystem *system, GError **error);
