/* One row of the action chooser. */
#pragma once

#include <gtk/gtk.h>

#include "app/roller/offers.h"

#define DS_TYPE_OFFER_ROW (ds_offer_row_get_type())
G_DECLARE_FINAL_TYPE(DsOfferRow, ds_offer_row, DS, OFFER_ROW, GtkListBoxRow)

/* Takes over `offer`. `place` orders it among its equals. */
GtkWidget *ds_offer_row_new(DsOffer *offer, int place);
const DsOffer *ds_offer_row_get_offer(DsOfferRow *self);
int ds_offer_row_get_place(DsOfferRow *self);
