/* How the members of a party compare. */
#pragma once

#include "model/party.h"

typedef enum {
  DS_ORDER_NAME,
  DS_ORDER_PERIL,      /* the greatest first, and the dead last */
  DS_ORDER_HIT_POINTS, /* the fewest first */
  DS_ORDER_PERCEPTION, /* the best first */
} DsPartyOrder;

/* Each member, a borrowed DsCharacter. Ties go by name, and those whose game lacks the fact come
 * last. */
GPtrArray *ds_party_dup_ordered(DsParty *party, DsPartyOrder order);
/* The one living member in the greatest peril; NULL if there is none, or in a tie. */
DsCharacter *ds_party_nearest_to_breaking(DsParty *party);
