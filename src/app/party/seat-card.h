/* One character before a group roll: whether they face it, their odds and their own tweaks. */
#pragma once

#include <adwaita.h>

#include "model/party-roll.h"

/* Emits "changed" once it has altered its seat, and "adjust" when the user asks for the whole
 * form for this character alone. */
#define DS_TYPE_SEAT_CARD (ds_seat_card_get_type())
G_DECLARE_FINAL_TYPE(DsSeatCard, ds_seat_card, DS, SEAT_CARD, AdwBin)

/* Both outlive it. */
GtkWidget *ds_seat_card_new(const DsPartyRoll *roll, DsSeat *seat);
DsSeat *ds_seat_card_get_seat(DsSeatCard *self);
/* Shows the seat as it has been prepared. */
void ds_seat_card_refresh(DsSeatCard *self);
