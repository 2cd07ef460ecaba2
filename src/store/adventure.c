#include "store/adventure.h"

#include "store/sheet-private.h"

DsStep *ds_step_new(const char *action_id, const char *const *words) {
  DsStep *step = g_new0(DsStep, 1);
  step->action = g_strdup(action_id);
  step->words = ds_words_override(words, NULL);
  return step;
}

DsStep *ds_step_copy(const DsStep *step) {
  DsStep *copy = ds_step_new(step->action, (const char *const *)step->words);
  copy->title = g_strdup(step->title);
  copy->together = step->together;
  copy->played = step->played;
  copy->unknown = g_strdup(step->unknown);
  return copy;
}

void ds_step_free(DsStep *step) {
  g_free(step->action);
  g_strfreev(step->words);
  g_free(step->title);
  g_free(step->unknown);
  g_free(step);
}

gboolean ds_step_check(const DsStep *step, GError **error) {
  const char *const *words = (const char *const *)step->words;
  if (!ds_words_check(step->action, words, error))
    return FALSE;
  /* Whether a weapon or a skill exists is for each sheet to say. */
  g_auto(GStrv) plain = ds_words_without_records(step->action, words);
  if (g_strv_length(plain) < g_strv_length(step->words))
    return TRUE;

  g_autoptr(GError) first = NULL;
  for (const DsSystem *const *system = ds_systems(); *system; system++) {
    if (!ds_system_find_action(*system, step->action, NULL))
      continue;
    g_autoptr(DsSheet) anyone = ds_sheet_new(*system);
    g_autoptr(DsCall) call =
        ds_sheet_call_in_party(anyone, step->action, words, NULL, 0, first ? NULL : &first);
    if (call)
      return TRUE;
  }
  g_propagate_error(error, g_steal_pointer(&first));
  return FALSE;
}

DsAdventure *ds_adventure_new(const char *name) {
  DsAdventure *adventure = g_new0(DsAdventure, 1);
  adventure->name = g_strdup(name ? name : "");
  adventure->steps = g_ptr_array_new_with_free_func((GDestroyNotify)ds_step_free);
  return adventure;
}

void ds_adventure_free(DsAdventure *adventure) {
  g_free(adventure->name);
  g_ptr_array_unref(adventure->steps);
  g_free(adventure->unknown);
  g_free(adventure);
}

GPtrArray *ds_adventure_calls(const DsAdventure *adventure, const DsSheet *sheet,
                              const DsSheet *const *party, gsize n_party) {
  const DsSystem *system = sheet->state->system;
  g_autofree const DsState **states = g_new(const DsState *, n_party);
  for (gsize i = 0; i < n_party; i++)
    states[i] = party[i]->state;
  g_autoptr(GPtrArray) others = ds_party_others(sheet->state, states, n_party);

  GPtrArray *calls = g_ptr_array_new_full(adventure->steps->len, (GDestroyNotify)ds_call_unref);
  for (guint i = 0; i < adventure->steps->len; i++) {
    const DsStep *step = adventure->steps->pdata[i];
    const char *const *words = (const char *const *)step->words;
    DsCall *call = ds_sheet_call_in_party(sheet, step->action, words, party, n_party, NULL);
    if (call)
      ds_call_recount(call, system, words, others);
    g_ptr_array_add(calls, call);
  }
  return calls;
}
