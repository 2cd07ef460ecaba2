/* One character at a glance. It follows their sheet. */
#pragma once

#include <adwaita.h>

#include "model/party.h"

#define DS_TYPE_MEMBER_CARD (ds_member_card_get_type())
G_DECLARE_FINAL_TYPE(DsMemberCard, ds_member_card, DS, MEMBER_CARD, GtkFlowBoxChild)

GtkWidget *ds_member_card_new(DsParty *party, DsCharacter *character);
DsCharacter *ds_member_card_get_character(DsMemberCard *self);
void ds_member_card_set_nearest(DsMemberCard *self, gboolean nearest_to_breaking);
