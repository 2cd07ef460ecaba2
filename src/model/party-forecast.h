/* How a plan's unplayed scenes would go for each member, worked out off the main thread. */
#pragma once

#include "model/party-plan.h"
#include "odds/odds.h"

/* Emits "changed" as work starts, as each member's is done, and as it stops. */
#define DS_TYPE_PARTY_FORECAST (ds_party_forecast_get_type())
G_DECLARE_FINAL_TYPE(DsPartyForecast, ds_party_forecast, DS, PARTY_FORECAST, GObject)

DsPartyForecast *ds_party_forecast_new(DsParty *party, DsPlan *plan);
/* Starts on whoever's forecast no longer fits the plan or their sheet, and on nobody else's. */
void ds_party_forecast_update(DsPartyForecast *self);
void ds_party_forecast_stop(DsPartyForecast *self);

gboolean ds_party_forecast_is_busy(DsPartyForecast *self);
/* From 0 to 1. */
double ds_party_forecast_progress(DsPartyForecast *self);

typedef struct {
  GPtrArray *odds; /* DsOdds: at the start, then after each scene; NULL if there are none yet */
  char *problem;   /* why there can be none */
  gboolean fresh;  /* else it is from before the last update */
} DsMemberForecast;

/* NULL for one who was no member at the last update. */
const DsMemberForecast *ds_party_forecast_of(DsPartyForecast *self, DsCharacter *character);
/* The scene that most raises the party's peril; -1 if none does, or until all are fresh. */
int ds_party_forecast_worst_scene(DsPartyForecast *self);
