/* A group roll before the dice: what it is, beside who faces it and their odds. */
#pragma once

#include <adwaita.h>

#include "model/party-roll.h"

/* Emits "prepared" whenever the roll has been prepared anew. */
#define DS_TYPE_GROUP_SETUP (ds_group_setup_get_type())
G_DECLARE_FINAL_TYPE(DsGroupSetup, ds_group_setup, DS, GROUP_SETUP, AdwBin)

/* `roll` outlives it. */
GtkWidget *ds_group_setup_new(DsPartyRoll *roll);
void ds_group_setup_refresh(DsGroupSetup *self);
