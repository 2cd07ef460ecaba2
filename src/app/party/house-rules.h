/* House rules, set once for a whole party. */
#pragma once

#include <adwaita.h>

#include "model/party.h"

#define DS_TYPE_HOUSE_RULES (ds_house_rules_get_type())
G_DECLARE_FINAL_TYPE(DsHouseRules, ds_house_rules, DS, HOUSE_RULES, AdwWindow)

void ds_house_rules_open(GtkWindow *parent, DsParty *party);
