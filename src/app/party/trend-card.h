/* One character's chart, under their name: of the campaign so far, or of what a plan holds. */
#pragma once

#include <adwaita.h>

#include "model/party-forecast.h"

#define DS_TYPE_TREND_CARD (ds_trend_card_get_type())
G_DECLARE_FINAL_TYPE(DsTrendCard, ds_trend_card, DS, TREND_CARD, AdwBin)

/* Leaves `wrap`, a DsWrap, with `count` cards and nothing else. */
void ds_trend_cards_fit(GtkWidget *wrap, guint count);

/* Neither redraws what it already shows. */
void ds_trend_card_show_campaign(DsTrendCard *self, const DsSheet *sheet);
/* `forecast` may be NULL. `worst` is a scene to mark, or -1. */
void ds_trend_card_show_forecast(DsTrendCard *self, const DsSheet *sheet,
                                 const DsMemberForecast *forecast, int worst);
