/* The roller: a dialog that plays any action on one character. */
#pragma once

#include <adwaita.h>

#include "model/character.h"

#define DS_TYPE_ROLLER (ds_roller_get_type())
G_DECLARE_FINAL_TYPE(DsRoller, ds_roller, DS, ROLLER, AdwWindow)

/* `call` is [action id, "arg=value"…], or empty or NULL to choose any action. */
void ds_roller_open(GtkWidget *parent, DsCharacter *character, const char *const *call);
/* Plays `call` at once and shows what came of it. The roller opens only where the player has
 * more to say: real dice, a question from the rules, or a refusal to read. */
void ds_roller_play(GtkWidget *parent, DsCharacter *character, const char *const *call);
