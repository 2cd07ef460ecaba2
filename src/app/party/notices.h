/* What the GM must not miss, in bars: a death to be witnessed, and files that are left out. */
#pragma once

#include <adwaita.h>

#include "model/party.h"

#define DS_TYPE_PARTY_NOTICES (ds_party_notices_get_type())
G_DECLARE_FINAL_TYPE(DsPartyNotices, ds_party_notices, DS, PARTY_NOTICES, AdwBin)

void ds_party_notices_follow(DsPartyNotices *self, DsParty *party);
/* Who has died, and what that asks of the rest; NULL if ds_party_dup_fallen() is. */
DsPhrase *ds_describe_fallen(DsParty *party);
