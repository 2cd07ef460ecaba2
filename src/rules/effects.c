#include "rules/effects.h"

#include "rules/play.h"

void ds_effects_list(const DsState *state, DsEffects *effects) {
  effects->count = 0;
  DS_EACH_PART(state->system, effects, state, effects);
}

static DsPhrase *fill_in(const char *message, DsPhrase *(*make)(gint64), int number) {
  DsPhrase *phrase = ds_term(message);
  if (strchr(message, '{'))
    ds_phrase_add(phrase, make(number));
  return phrase;
}

DsPhrase *ds_active_text(const DsActive *active) {
  return fill_in(active->effect->text, ds_signed, active->amount);
}

DsPhrase *ds_active_cause(const DsActive *active) {
  return fill_in(active->cause, ds_number, active->rank);
}

static gboolean stacks(DsEffectKind kind) {
  return kind == DS_EFFECT_BONUS || kind == DS_EFFECT_ADD || kind == DS_EFFECT_HALVE ||
         kind == DS_EFFECT_DOUBLE;
}

DsPhrase *ds_effects_causes(const DsEffects *effects, int index) {
  const DsActive *active = &effects->active[index];
  if (stacks(active->effect->kind))
    return ds_active_cause(active);
  g_autoptr(DsPhrase) causes = ds_phrase_group(DS_PHRASE_LIST, NULL);
  for (const DsActive *other = effects->active; other < effects->active + effects->count; other++) {
    if (other->effect != active->effect || other->amount != active->amount)
      continue;
    if (other < active)
      return NULL;
    ds_phrase_add(causes, ds_active_cause(other));
  }
  return g_steal_pointer(&causes);
}

int ds_effects_stat(const DsEffects *effects, DsStat stat, int base) {
  for (int i = 0; i < effects->count; i++) {
    const DsActive *active = &effects->active[i];
    if (active->effect->stat != stat)
      continue;
    if (active->effect->kind == DS_EFFECT_ADD)
      base += active->amount;
    else if (active->effect->kind == DS_EFFECT_HALVE)
      base = ds_divide(base, 2);
    else if (active->effect->kind == DS_EFFECT_DOUBLE)
      base *= 2;
    else
      base = active->amount;
  }
  return base;
}

int ds_stat(const DsState *state, DsStat stat, int base) {
  DsEffects effects;
  ds_effects_list(state, &effects);
  return ds_effects_stat(&effects, stat, base);
}

DsPhrase *ds_stat_cause(const DsState *state, DsStat stat) {
  DsEffects effects;
  ds_effects_list(state, &effects);
  for (int i = effects.count - 1; i >= 0; i--)
    if (effects.active[i].effect->stat == stat)
      return ds_active_cause(&effects.active[i]);
  return NULL;
}

DsPhrase *ds_stat_explain(const DsState *state, const DsField *field, DsStat stat, DsPhrase *sum) {
  DsEffects effects;
  ds_effects_list(state, &effects);
  for (int i = 0; i < effects.count; i++) {
    const DsActive *active = &effects.active[i];
    DsPhrase *causes = active->effect->stat == stat ? ds_effects_causes(&effects, i) : NULL;
    if (causes)
      ds_phrase_add(sum, DS_PHRASE("{1} ({2})", ds_active_text(active), causes));
  }
  return DS_PHRASE("{1} {2} = {3}", ds_term(field->label),
                   ds_field_describe(field, field->derive(state, field)), sum);
}

DsValue ds_derive_stat(const DsState *state, const DsField *field) {
  const int value = ds_stat(state, field->detail, (int)ds_field_load(field, state).number);
  return DS_VALUE(MAX(value, field->min));
}

DsPhrase *ds_explain_stat(const DsState *state, const DsField *field) {
  g_autoptr(DsPhrase) cause = ds_stat_cause(state, field->detail);
  if (!cause)
    return NULL;
  DsPhrase *base = ds_field_describe(field, ds_field_load(field, state));
  return ds_stat_explain(state, field, field->detail, ds_phrase_group(DS_PHRASE_LIST, base));
}
