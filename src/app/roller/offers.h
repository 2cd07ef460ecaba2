/* What the roller offers: the actions, and the rolls of one sheet that a search finds. */
#pragma once

#include "store/sheet.h"

typedef struct {
  const DsAction *action;
  GStrv words; /* ARG=VALUE; may be NULL */
  char *title;
  char *detail; /* may be NULL */
  gboolean possible;
} DsOffer;

/* `state` may be NULL. With one, an action that cannot be played now says why. */
DsOffer *ds_offer_new(const DsAction *action, const DsState *state);
void ds_offer_free(DsOffer *offer);

/* DsOffer, a screenful at most: the attacks, spells, skills, saves and kinds of horror that `text`
 * names. */
GPtrArray *ds_offers_find(const DsSheet *sheet, const char *text);
