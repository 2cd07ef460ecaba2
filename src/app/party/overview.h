/* The party at a glance: a card for each character, over the GM's main actions. */
#pragma once

#include <adwaita.h>

#include "model/party.h"

#define DS_TYPE_PARTY_OVERVIEW (ds_party_overview_get_type())
G_DECLARE_FINAL_TYPE(DsPartyOverview, ds_party_overview, DS, PARTY_OVERVIEW, AdwBin)

GtkWidget *ds_party_overview_new(DsParty *party);
