#include "model/party-order.h"

#include "rules/view.h"

static double rank_by_fact(const DsState *state, const char *fact, int sign) {
  const DsValue value = ds_state_get(state, fact);
  return value.present ? sign * (double)value.number : G_MAXDOUBLE;
}

/* Lowest first. */
static double rank(const DsState *state, DsPartyOrder order) {
  switch (order) {
  case DS_ORDER_PERIL:
    return state->dead ? 1 : -ds_view_peril(state);
  case DS_ORDER_HIT_POINTS:
    return rank_by_fact(state, "hp", 1);
  case DS_ORDER_PERCEPTION:
    return rank_by_fact(state, "now.passive-perception", -1);
  default:
    return 0;
  }
}

static int compare_members(gconstpointer first, gconstpointer second, gpointer order) {
  const DsSheet *a = ds_character_get_sheet(*(DsCharacter *const *)first);
  const DsSheet *b = ds_character_get_sheet(*(DsCharacter *const *)second);
  const double a_rank = rank(ds_sheet_state(a), *(DsPartyOrder *)order);
  const double b_rank = rank(ds_sheet_state(b), *(DsPartyOrder *)order);
  if (a_rank != b_rank)
    return a_rank < b_rank ? -1 : 1;
  return g_utf8_collate(ds_sheet_title(a), ds_sheet_title(b));
}

GPtrArray *ds_party_dup_ordered(DsParty *party, DsPartyOrder order) {
  GPtrArray *members = g_ptr_array_new();
  for (guint i = 0; i < ds_party_size(party); i++)
    g_ptr_array_add(members, ds_party_member(party, i));
  g_ptr_array_sort_with_data(members, compare_members, &order);
  return members;
}

DsCharacter *ds_party_nearest_to_breaking(DsParty *party) {
  DsCharacter *nearest = NULL;
  double worst = 0;
  for (guint i = 0; i < ds_party_size(party); i++) {
    const DsState *state = ds_character_get_state(ds_party_member(party, i));
    const double peril = state->dead ? 0 : ds_view_peril(state);
    if (peril >= worst)
      nearest = peril > worst ? ds_party_member(party, i) : NULL;
    worst = MAX(worst, peril);
  }
  return nearest;
}
