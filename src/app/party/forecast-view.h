/* A plan's forecast for each character, kept up to date while it is in view. */
#pragma once

#include <adwaita.h>

#include "model/party-plan.h"

/* Emits "worst-changed". */
#define DS_TYPE_FORECAST_VIEW (ds_forecast_view_get_type())
G_DECLARE_FINAL_TYPE(DsForecastView, ds_forecast_view, DS, FORECAST_VIEW, AdwBin)

void ds_forecast_view_follow(DsForecastView *self, DsParty *party, DsPlan *plan);
/* It works only while it is active. */
void ds_forecast_view_set_active(DsForecastView *self, gboolean active);
/* The id of the scene that does the most harm, or 0. */
guint ds_forecast_view_get_worst(DsForecastView *self);
