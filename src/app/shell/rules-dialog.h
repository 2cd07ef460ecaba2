/* A character's house rules, in plain words. */
#pragma once

#include <adwaita.h>

#include "model/character.h"

void ds_rules_dialog_open(GtkWindow *parent, DsCharacter *character);
