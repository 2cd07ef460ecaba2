/* The campaign so far: a chart of each character's tracker, beside the party's journal. */
#pragma once

#include <adwaita.h>

#include "model/party.h"

#define DS_TYPE_CAMPAIGN (ds_campaign_get_type())
G_DECLARE_FINAL_TYPE(DsCampaign, ds_campaign, DS, CAMPAIGN, AdwBin)

GtkWidget *ds_campaign_new(DsParty *party);
