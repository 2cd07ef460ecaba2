/* Foundry VTT's dnd5e actors, from before 1.0 to 5.3. */
#pragma once

#include "import/intake.h"
#include "import/loose.h"

/* Whether it is any document of any game. */
gboolean ds_foundry_is_export(JsonNode *root);
/* NULL for a dnd5e player character. */
DsPhrase *ds_foundry_refusal(JsonNode *root);
/* The refusal of a game, by Foundry's id for it. */
DsPhrase *ds_foundry_other_game(const char *id);
void ds_foundry_read(JsonNode *root, DsIntake *intake);
