/* D&D Beyond's character JSON, by the 2014 or the 2024 rules. */
#pragma once

#include "import/intake.h"
#include "import/loose.h"

/* The character, which may be inside wrappers; or NULL. */
JsonNode *ds_beyond_find(JsonNode *root);
void ds_beyond_read(JsonNode *character, DsIntake *intake);
