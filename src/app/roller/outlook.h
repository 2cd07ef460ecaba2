/* What the player knows before a roll: the test, its modifiers and the odds, or why it cannot be.
 */
#pragma once

#include <adwaita.h>

#include "store/sheet.h"

#define DS_TYPE_OUTLOOK (ds_outlook_get_type())
G_DECLARE_FINAL_TYPE(DsOutlook, ds_outlook, DS, OUTLOOK, AdwBin)

typedef enum { DS_PROSPECT_REFUSED, DS_PROSPECT_NO_DICE, DS_PROSPECT_DICE } DsProspect;

DsProspect ds_outlook_show(DsOutlook *self, const DsSheet *sheet, const char *action_id,
                           const char *const *words);
/* As it is for a roll with no test, when the odds are hidden. */
gboolean ds_outlook_is_empty(DsOutlook *self);
/* Shows only the problem. */
void ds_outlook_refuse(DsOutlook *self, const char *problem);
