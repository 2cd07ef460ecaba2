/* One call for many sheets: the arguments that each system takes, and those that the party decides.
 */
#include "rules/call.h"

/* With no `param_id`, whether it has the action at all. */
static gboolean system_takes(const DsSystem *system, const char *action_id, const char *param_id) {
  const DsAction *action = ds_system_find_action(system, action_id, NULL);
  return action && (!param_id || ds_param_find(ds_action_params(system, action), param_id));
}

static gboolean any_system_takes(const char *action_id, const char *param_id) {
  for (const DsSystem *const *system = ds_systems(); *system; system++)
    if (system_takes(*system, action_id, param_id))
      return TRUE;
  return FALSE;
}

GStrv ds_words_for_system(const DsSystem *system, const char *action_id, const char *const *words,
                          GError **error) {
  g_autofree char *action = g_utf8_make_valid(action_id, -1);
  if (!any_system_takes(action, NULL)) {
    ds_fail(error, DS_RULES_ERROR_UNKNOWN,
            DS_PHRASE("No system has an action “{1}”.", ds_text(action)));
    return NULL;
  }

  g_autoptr(GStrvBuilder) kept = g_strv_builder_new();
  for (; words && *words; words++) {
    g_autofree char *id = ds_word_id(*words);
    if (system_takes(system, action, id)) {
      g_strv_builder_add(kept, *words);
    } else if (!any_system_takes(action, id)) {
      ds_fail(
          error, DS_RULES_ERROR_UNKNOWN,
          DS_PHRASE("“{1}” has no argument “{2}” in any system.", ds_text(action), ds_text(id)));
      return NULL;
    }
  }
  return g_strv_builder_end(kept);
}

static gboolean party_decides(const DsSystem *system, const char *action_id,
                              const char *const *words) {
  return system->party_param && system_takes(system, action_id, system->party_param) &&
         !ds_words_get(words, system->party_param);
}

static int count_party(const DsState *state, const DsState *const *party, gsize n_party) {
  const DsSystem *system = state->system;
  int count = 0;
  for (gsize i = 0; i < n_party; i++)
    count += party[i]->system == system && !party[i]->dead && system->counts(state, party[i]);
  return count;
}

GStrv ds_words_in_party(const DsState *state, const char *action_id, const char *const *words,
                        const DsState *const *party, gsize n_party) {
  g_autoptr(GStrvBuilder) all = g_strv_builder_new();
  if (words)
    g_strv_builder_addv(all, (const char **)words);

  if (party_decides(state->system, action_id, words)) {
    g_autofree char *word =
        g_strdup_printf("%s=%d", state->system->party_param, count_party(state, party, n_party));
    g_strv_builder_add(all, word);
  }
  return g_strv_builder_end(all);
}

GPtrArray *ds_party_others(const DsState *state, const DsState *const *party, gsize n_party) {
  GPtrArray *others = g_ptr_array_new_with_free_func((GDestroyNotify)ds_state_free);
  for (gsize i = 0; state->system->party_param && i < n_party; i++)
    if (party[i] != state && party[i]->system == state->system)
      g_ptr_array_add(others, ds_state_dup(party[i]));
  return others;
}

void ds_call_recount(DsCall *call, const DsSystem *system, const char *const *words,
                     GPtrArray *others) {
  if (!party_decides(system, call->action->id, words))
    return;
  const DsField *param = ds_param_find(call->params, system->party_param);
  call->others = g_ptr_array_ref(others);
  call->by_count = g_new(DsCall, others->len + 1);
  for (guint count = 0; count <= others->len; count++) {
    call->by_count[count] =
        (DsCall){system, call->action, call->params, g_memdup2(call->args, DS_MAX_ARGS_SIZE)};
    ds_field_store(param, call->by_count[count].args, DS_VALUE(count));
  }
}

const DsCall *ds_call_from(const DsCall *call, const DsState *state) {
  if (!call->others)
    return call;
  const DsState *const *others = (const DsState *const *)call->others->pdata;
  return &call->by_count[count_party(state, others, call->others->len)];
}
