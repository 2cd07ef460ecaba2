/* Reads ARG=VALUE words into a call. */
#include "rules/call.h"

#include "rules/dice-words.h"

/* An action has one dice argument at most. */
static DsDiceArg **dice_slot(const DsCall *call) {
  return &((DsArgs *)call->args)->dice;
}

static void call_clear(gpointer data) {
  DsCall *call = data;
  g_clear_pointer(dice_slot(call), ds_dice_arg_free);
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

char *ds_word_id(const char *word) {
  return g_strstrip(g_utf8_make_valid(word, (gssize)strcspn(word, "=")));
}

const char *ds_words_get(const char *const *words, const char *id) {
  for (; words && *words; words++) {
    g_autofree char *given = ds_word_id(*words);
    const char *equals = strchr(*words, '=');
    if (equals && g_ascii_strcasecmp(given, id) == 0)
      return equals + 1;
  }
  return NULL;
}

GStrv ds_words_override(const char *const *words, const char *const *own) {
  g_autoptr(GStrvBuilder) all = g_strv_builder_new();
  for (const char *const *word = words; word && *word; word++) {
    g_autofree char *id = ds_word_id(*word);
    if (!ds_words_get(own, id))
      g_strv_builder_add(all, *word);
  }
  if (own)
    g_strv_builder_addv(all, (const char **)own);
  return g_strv_builder_end(all);
}

const DsField *ds_param_find(const DsField *const *params, const char *id) {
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
    g_autofree char *id = ds_word_id(*words);
    if (!strchr(*words, '='))
      return ds_fail(error, DS_RULES_ERROR_VALUE,
                     DS_PHRASE("“{1}” needs a value: write it as name=value.", ds_text(id)));
    if (!ds_param_find(call->params, id))
      return refuse_unknown(call, id, error);
    if (ds_words_get(words + 1, id))
      return ds_fail(error, DS_RULES_ERROR_VALUE, DS_PHRASE("“{1}” is given twice.", ds_text(id)));
  }
  return TRUE;
}

static gboolean refuse_missing(const DsField *param, GError **error) {
  DsPhrase *why = DS_PHRASE("{1} is needed ({2}=…).", ds_term(param->label), ds_text(param->id));
  if (param->type == DS_TYPE_CHOICE)
    why = DS_PHRASE("{1} It takes {2}.", why, ds_field_list_choices(param));
  return ds_fail(error, DS_RULES_ERROR_VALUE, why);
}

static gboolean read_param(DsCall *call, const DsState *state, const DsField *param,
                           const char *text, GError **error) {
  DsValue value = ds_field_default(param);
  if (!text && param->flags & DS_FIELD_REQUIRED)
    return refuse_missing(param, error);
  if (text && !ds_field_parse(param, text, &value, error))
    return FALSE;

  if (param->type != DS_TYPE_DICE) {
    ds_field_store(param, call->args, value);
  } else if (value.present) {
    *dice_slot(call) = ds_dice_arg_new(value.text, state, error);
    return *dice_slot(call) != NULL;
  }
  return TRUE;
}

DsCall *ds_call_new(const DsState *state, const char *action_id, const char *const *words,
                    GError **error) {
  const DsAction *action = ds_system_find_action(state->system, action_id, error);
  if (!action)
    return NULL;

  g_autoptr(DsCall) call = g_atomic_rc_box_new(DsCall);
  *call = (DsCall){state->system, action, ds_action_params(state->system, action),
                   g_malloc0(DS_MAX_ARGS_SIZE)};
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
  const DsDiceArg *dice = *dice_slot(call);
  return dice ? DS_TEXT_VALUE(ds_expr_text(ds_dice_arg_expr(dice))) : DS_NO_VALUE;
}

void ds_call_names(const DsCall *call, GPtrArray *names) {
  for (const DsField *const *param = call->params; *param; param++) {
    const DsValue value = load_param(call, *param);
    if ((*param)->type == DS_TYPE_NAME && value.present)
      g_ptr_array_add(names, (gpointer)ds_name(value.text));
  }
}

static DsPhrase *describe_param(const DsCall *call, const DsField *param, DsValue value) {
  if (param->type == DS_TYPE_DICE && value.present)
    return ds_expr_describe(ds_dice_arg_expr(*dice_slot(call)), call->system);
  if (param->type == DS_TYPE_FLAG && value.number)
    return ds_term(param->label);
  if (param->many && value.present)
    return value.number == 1 ? ds_term(param->one)
                             : ds_phrase_new(param->many, ds_number(value.number), NULL);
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
      ds_phrase_add(details, describe_param(call, *param, value));
  }
  if (!ds_phrase_n_parts(details))
    return label;
  return DS_PHRASE("{1}: {2}", label, g_steal_pointer(&details));
}
