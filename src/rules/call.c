/* Reads ARG=VALUE words into a call. */
#include "rules/call.h"

#include "rules/facts.h"

static DsDiceArg **dice_slot(const DsCall *call, const DsField *param) {
  return G_STRUCT_MEMBER_P(call->args, param->offset);
}

static void call_clear(gpointer data) {
  DsCall *call = data;
  for (const DsField *const *param = call->params; *param; param++) {
    DsDiceArg *dice = (*param)->type == DS_TYPE_DICE ? *dice_slot(call, *param) : NULL;
    if (dice) {
      ds_expr_free(dice->expr);
      g_clear_pointer(&dice->spread, ds_spread_free);
      g_free(dice);
    }
  }
  for (guint count = 0; call->others && count <= call->others->len; count++)
    g_free(call->by_count[count].args);
  g_clear_pointer(&call->others, g_ptr_array_unref);
  g_free(call->by_count);
  g_free(call->args);
}

DsCall *ds_call_ref(DsCall *call) {
  return g_atomic_rc_box_acquire(call);
}

void ds_call_unref(DsCall *call) {
  if (call)
    g_atomic_rc_box_release_full(call, call_clear);
}

const DsAction *ds_call_action(const DsCall *call) {
  return call->action;
}

int ds_call_stages(const DsCall *call) {
  return call->action->stages ? call->action->stages(call->args) : 1;
}

static char *word_id(const char *word) {
  return g_strstrip(g_utf8_make_valid(word, (gssize)strcspn(word, "=")));
}

const char *ds_words_get(const char *const *words, const char *id) {
  for (; words && *words; words++) {
    g_autofree char *given = word_id(*words);
    const char *equals = strchr(*words, '=');
    if (equals && g_ascii_strcasecmp(given, id) == 0)
      return equals + 1;
  }
  return NULL;
}

GStrv ds_words_override(const char *const *words, const char *const *own) {
  g_autoptr(GStrvBuilder) all = g_strv_builder_new();
  for (const char *const *word = words; word && *word; word++) {
    g_autofree char *id = word_id(*word);
    if (!ds_words_get(own, id))
      g_strv_builder_add(all, *word);
  }
  if (own)
    g_strv_builder_addv(all, (const char **)own);
  return g_strv_builder_end(all);
}

static const DsField *find_param(const DsField *const *params, const char *id) {
  for (; *params; params++)
    if (g_ascii_strcasecmp((*params)->id, id) == 0)
      return *params;
  return NULL;
}

static gboolean refuse_unknown(const DsCall *call, const char *id, GError **error) {
  DsPhrase *known = ds_phrase_group(DS_PHRASE_LIST, NULL);
  for (const DsField *const *param = call->params; *param; param++)
    if (!((*param)->flags & DS_FIELD_HIDDEN))
      ds_phrase_add(known, ds_text((*param)->id));
  DsPhrase *why = DS_PHRASE("“{1}” has no argument “{2}”.", ds_text(call->action->id), ds_text(id));
  if (ds_phrase_n_parts(known))
    why = DS_PHRASE("{1} It takes {2}.", why, known);
  else
    ds_phrase_free(known);
  return ds_fail(error, DS_RULES_ERROR_UNKNOWN, why);
}

static gboolean check_words(const DsCall *call, const char *const *words, GError **error) {
  for (; words && *words; words++) {
    g_autofree char *id = word_id(*words);
    if (!strchr(*words, '='))
      return ds_fail(error, DS_RULES_ERROR_VALUE,
                     DS_PHRASE("“{1}” needs a value: write it as name=value.", ds_text(id)));
    if (!find_param(call->params, id))
      return refuse_unknown(call, id, error);
    if (ds_words_get(words + 1, id))
      return ds_fail(error, DS_RULES_ERROR_VALUE, DS_PHRASE("“{1}” is given twice.", ds_text(id)));
  }
  return TRUE;
}

static gboolean read_param(DsCall *call, const DsState *state, const DsField *param,
                           const char *text, GError **error) {
  DsValue value = ds_field_default(param);
  if (!text && param->flags & DS_FIELD_REQUIRED)
    return ds_fail(error, DS_RULES_ERROR_VALUE,
                   DS_PHRASE("{1} is needed ({2}=…).", ds_term(param->label), ds_text(param->id)));
  if (text && !ds_field_parse(param, text, &value, error))
    return FALSE;

  if (param->type != DS_TYPE_DICE) {
    ds_field_store(param, call->args, value);
  } else if (value.present) {
    const DsDiceArg dice = {ds_expr_parse(value.text, ds_state_lookup, state, error)};
    if (!dice.expr)
      return FALSE;
    *dice_slot(call, param) = g_memdup2(&dice, sizeof dice);
  }
  return TRUE;
}

DsCall *ds_call_new(const DsState *state, const char *action_id, const char *const *words,
                    GError **error) {
  const DsAction *action = ds_system_find_action(state->system, action_id, error);
  if (!action)
    return NULL;

  g_autoptr(DsCall) call = g_atomic_rc_box_new(DsCall);
  *call = (DsCall){action, ds_action_params(state->system, action), g_malloc0(DS_MAX_ARGS_SIZE)};
  if (!check_words(call, words, error))
    return NULL;
  for (const DsField *const *param = call->params; *param; param++)
    if (!read_param(call, state, *param, ds_words_get(words, (*param)->id), error))
      return NULL;
  if (action->prepare)
    action->prepare(call->args);
  return g_steal_pointer(&call);
}

static DsValue load_param(const DsCall *call, const DsField *param) {
  if (param->type != DS_TYPE_DICE)
    return ds_field_load(param, call->args);
  const DsDiceArg *dice = *dice_slot(call, param);
  return dice ? DS_TEXT_VALUE(ds_expr_text(dice->expr)) : DS_NO_VALUE;
}

void ds_call_names(const DsCall *call, GPtrArray *names) {
  for (const DsField *const *param = call->params; *param; param++) {
    const DsValue value = load_param(call, *param);
    if ((*param)->type == DS_TYPE_NAME && value.present)
      g_ptr_array_add(names, (gpointer)ds_name(value.text));
  }
}

static DsPhrase *describe_param(const DsField *param, DsValue value) {
  if (param->type == DS_TYPE_FLAG && value.number)
    return ds_term(param->label);
  DsPhrase *words = ds_field_describe(param, value);
  if (param->type == DS_TYPE_NUMBER || param->type == DS_TYPE_FLAG)
    return DS_PHRASE("{1} {2}", ds_term(param->label), words);
  return words;
}

DsPhrase *ds_call_describe(const DsCall *call) {
  const DsArgs *args = call->args;
  DsPhrase *label = ds_term(call->action->label);
  if (args->label)
    return DS_PHRASE("{1}: {2}", label, ds_text(args->label->text));

  g_autoptr(DsPhrase) details = ds_phrase_group(DS_PHRASE_LIST, NULL);
  for (const DsField *const *param = call->params; *param; param++) {
    const DsFieldFlags flags = (*param)->flags;
    const DsValue value = load_param(call, *param);
    const gboolean usual = ds_value_equal(value, ds_field_default(*param));
    if (flags & DS_FIELD_REQUIRED || (!usual && !(flags & (DS_FIELD_FOLDED | DS_FIELD_HIDDEN))))
      ds_phrase_add(details, describe_param(*param, value));
  }
  if (!ds_phrase_n_parts(details))
    return label;
  return DS_PHRASE("{1}: {2}", label, g_steal_pointer(&details));
}

/* With no `param_id`, whether it has the action at all. */
static gboolean system_takes(const DsSystem *system, const char *action_id, const char *param_id) {
  const DsAction *action = ds_system_find_action(system, action_id, NULL);
  return action && (!param_id || find_param(ds_action_params(system, action), param_id));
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
    g_autofree char *id = word_id(*words);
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
  const DsField *param = find_param(call->params, system->party_param);
  call->others = g_ptr_array_ref(others);
  call->by_count = g_new(DsCall, others->len + 1);
  for (guint count = 0; count <= others->len; count++) {
    call->by_count[count] =
        (DsCall){call->action, call->params, g_memdup2(call->args, DS_MAX_ARGS_SIZE)};
    ds_field_store(param, call->by_count[count].args, DS_VALUE(count));
  }
}

const DsCall *ds_call_from(const DsCall *call, const DsState *state) {
  if (!call->others)
    return call;
  const DsState *const *others = (const DsState *const *)call->others->pdata;
  return &call->by_count[count_party(state, others, call->others->len)];
}
