#include "rules/assist.h"

#include "rules/base/fifth.h"

static gboolean any_left(const DsSupply *slots) {
  return slots->used < slots->most;
}

const char *ds_slot_for_spell(const DsState *state, int level) {
  const DsFifth *fifth = state->system->base == DS_BASE_FIFTH ? (const DsFifth *)state : NULL;
  level = CLAMP(level, 1, DS_N_SPELL_LEVELS);
  for (int slot = level; state->system->base != DS_BASE_D10 && slot <= DS_N_SPELL_LEVELS; slot++) {
    if (fifth && fifth->pact_level == slot && any_left(&fifth->pact_slots))
      return ds_fifth_slots[DS_N_SPELL_LEVELS].id;
    if (any_left(&((const DsD20 *)state)->slots[slot - 1]))
      return ds_fifth_slots[slot - 1].id;
  }
  return ds_fifth_slots[level - 1].id;
}

DsValue ds_hp_after_edit(const DsState *state, const char *id, const char *text) {
  if (!g_str_equal(id, "max-hp") ||
      !ds_value_equal(ds_state_get(state, "hp"), ds_state_get(state, "now.max-hp")))
    return DS_NO_VALUE;
  g_autoptr(DsState) after = ds_state_dup(state);
  return ds_fact_set(after, id, text, NULL) ? ds_state_get(after, "now.max-hp") : DS_NO_VALUE;
}
