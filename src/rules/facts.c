#include "rules/facts.h"

#include "rules/system.h"

static gboolean find_row(DsFact *fact, const char *key, GError **error) {
  if (fact->list->key) {
    DsValue value;
    if (!ds_field_parse(fact->list->key, key, &value, error))
      return FALSE;
    fact->key = ds_name(value.text);
    return TRUE;
  }
  gint64 place;
  if (!g_ascii_string_to_signed(key, 10, 1, fact->list->capacity, &place, NULL))
    return ds_fail(error, DS_RULES_ERROR_UNKNOWN,
                   DS_PHRASE("{1} are numbered from 1 to {2}, so there is no “{3}”.",
                             ds_term(fact->list->label), ds_number(fact->list->capacity),
                             ds_text(key)));
  fact->place = (int)place;
  return TRUE;
}

gboolean ds_fact_find(const DsSystem *system, const char *id, DsFact *fact, GError **error) {
  g_autofree char *wanted = g_strstrip(g_utf8_make_valid(id, -1));
  for (const DsField *const *field = ds_system_facts(system); *field; field++) {
    if (g_ascii_strcasecmp(wanted, (*field)->id) == 0) {
      *fact = (DsFact){*field};
      return TRUE;
    }
  }
  for (const DsList *const *list = ds_system_lists(system); *list; list++) {
    for (const DsField *column = (*list)->columns; column->id; column++) {
      const gsize length = strlen(column->id);
      if (g_ascii_strncasecmp(wanted, column->id, length) == 0 && wanted[length] == '.') {
        *fact = (DsFact){column, *list};
        return find_row(fact, wanted + length + 1, error);
      }
    }
  }
  if (error)
    ds_fail(error, DS_RULES_ERROR_UNKNOWN,
            DS_PHRASE("{1} has no fact “{2}”.", ds_term(system->label), ds_text(wanted)));
  return FALSE;
}

static int row_index(const DsState *state, const DsFact *fact) {
  if (fact->key)
    return ds_list_find(fact->list, state, fact->key);
  return fact->place <= ds_list_length(fact->list, state) ? fact->place - 1 : -1;
}

DsValue ds_fact_get(const DsState *state, const DsFact *fact) {
  const DsField *field = fact->field;
  if (!fact->list)
    return field->derive ? field->derive(state, field) : ds_field_load(field, state);
  const int index = row_index(state, fact);
  return index < 0 ? DS_NO_VALUE : ds_field_load(field, ds_list_row(fact->list, state, index));
}

DsValue ds_state_get(const DsState *state, const char *id) {
  DsFact fact;
  return ds_fact_find(state->system, id, &fact, NULL) ? ds_fact_get(state, &fact) : DS_NO_VALUE;
}

static DsPhrase *row_name(const DsFact *fact) {
  if (fact->key)
    return ds_field_describe(fact->list->key, DS_TEXT_VALUE(fact->key->text));
  return ds_number(fact->place);
}

DsPhrase *ds_fact_label(const DsFact *fact) {
  DsPhrase *label = ds_term(fact->field->label);
  return fact->list ? DS_PHRASE("{1} ({2})", label, row_name(fact)) : label;
}

DsPhrase *ds_fact_explain(const DsState *state, const DsFact *fact) {
  return fact->field->explain ? fact->field->explain(state, fact->field) : NULL;
}

void ds_state_settle(DsState *state) {
  DS_EACH_PART(state->system, settle, state);
}

static gboolean refuse_undone(const DsState *settled, const DsFact *fact, DsValue value,
                              GError **error) {
  const DsField *field = fact->field;
  DsPhrase *why;
  if (field->limit && value.number > field->limit(settled))
    why = DS_PHRASE("{1} cannot be {2}: the most is now {3}.", ds_fact_label(fact),
                    ds_number(value.number), ds_number(field->limit(settled)));
  else
    why = DS_PHRASE("{1} cannot be “{2}” as the sheet stands: the rules would undo it at once.",
                    ds_fact_label(fact), ds_field_describe(field, value));
  if (field->hint && !field->limit)
    why = DS_PHRASE("{1} {2}", why, ds_term(field->hint));
  return ds_fail(error, DS_RULES_ERROR_REFUSED, why);
}

static gboolean is_first_column(const DsFact *fact) {
  return fact->list && fact->field == fact->list->columns;
}

/* Whether a first column with this value means that there is no row. */
static gboolean empties_row(const DsList *list, DsValue value) {
  return list->key && !value.text && value.number == 0;
}

static gboolean store_cell(DsState *state, const DsFact *fact, DsValue value, GError **error) {
  const DsList *list = fact->list;
  const int index = row_index(state, fact);
  if (index >= 0) {
    ds_field_store(fact->field, ds_list_row(list, state, index), value);
    return TRUE;
  }

  if (!is_first_column(fact) || fact->place > ds_list_length(list, state) + 1)
    return ds_fail(
        error, DS_RULES_ERROR_REFUSED,
        DS_PHRASE("{1}: “{2}” is not on this sheet.", ds_term(list->label), row_name(fact)));
  gpointer row = ds_list_append(list, state);
  if (!row)
    return ds_fail(error, DS_RULES_ERROR_REFUSED, ds_list_describe_full(list));
  if (fact->key)
    ds_field_store(list->key, row, DS_TEXT_VALUE(fact->key->text));
  ds_field_store(fact->field, row, value);
  return TRUE;
}

gboolean ds_fact_set(DsState *state, const char *id, const char *text, GError **error) {
  DsFact fact;
  if (!ds_fact_find(state->system, id, &fact, error))
    return FALSE;
  if (fact.field->derive)
    return ds_fail(error, DS_RULES_ERROR_REFUSED,
                   DS_PHRASE("“{1}” is worked out from other facts, and cannot be set.",
                             ds_text(fact.field->id)));

  DsValue value = DS_NO_VALUE;
  g_autofree char *bare = g_strstrip(g_strdup(text));
  gboolean removes = is_first_column(&fact) && !*bare;
  if (!removes && !ds_field_parse(fact.field, text, &value, error))
    return FALSE;
  removes = removes || (is_first_column(&fact) && empties_row(fact.list, value));

  g_autoptr(DsState) after = ds_state_dup(state);
  if (!fact.list)
    ds_field_store(fact.field, after, value);
  else if (removes && row_index(after, &fact) >= 0)
    ds_list_remove(fact.list, after, row_index(after, &fact));
  else if (!removes && !store_cell(after, &fact, value, error))
    return FALSE;

  const int n_rows = fact.list ? ds_list_length(fact.list, after) : 0;
  DS_EACH_PART(state->system, edited, after, state);
  ds_state_settle(after);

  /* A name may come back in the spelling that the sheet already has. */
  const DsValue kept = ds_fact_get(after, &fact);
  const gboolean same_name =
      kept.text && value.text && ds_name_equal(ds_name(kept.text), ds_name(value.text));
  if (removes ? ds_list_length(fact.list, after) > n_rows
              : !same_name && !ds_value_equal(kept, value))
    return refuse_undone(after, &fact, value, error);
  ds_state_copy(state, after);
  return TRUE;
}

void ds_facts_foreach(const DsState *state, DsFactFunc func, gpointer data) {
  for (const DsField *const *field = ds_system_facts(state->system); *field; field++) {
    const DsValue value = ds_fact_get(state, &(DsFact){*field});
    if (value.present)
      func((*field)->id, *field, value, data);
  }
  for (const DsList *const *list = ds_system_lists(state->system); *list; list++) {
    for (int i = 0; i < ds_list_length(*list, state); i++) {
      g_autofree char *key = ds_list_row_key(*list, state, i);
      for (const DsField *column = (*list)->columns; column->id; column++) {
        const DsValue value = ds_field_load(column, ds_list_row(*list, state, i));
        g_autofree char *id = g_strconcat(column->id, ".", key, NULL);
        if (value.present)
          func(id, column, value, data);
      }
    }
  }
}

static gboolean check_rows(const DsState *state, const DsList *list, GError **error) {
  for (int i = 0; i < ds_list_length(list, state); i++) {
    gconstpointer row = ds_list_row(list, state, i);
    const DsValue first = ds_field_load(list->columns, row);
    const DsValue key = list->key ? ds_field_load(list->key, row) : first;
    if (!key.present || !first.present || empties_row(list, first))
      return ds_fail(
          error, DS_RULES_ERROR_VALUE,
          DS_PHRASE("{1}: number {2} has no “{3}”.", ds_term(list->label), ds_number(i + 1),
                    ds_text(list->key && !key.present ? list->key->id : list->columns->id)));
    if (list->key && ds_list_find(list, state, ds_name(key.text)) != i)
      return ds_fail(
          error, DS_RULES_ERROR_VALUE,
          DS_PHRASE("{1}: “{2}” is there twice.", ds_term(list->label), ds_text(key.text)));
  }
  return TRUE;
}

typedef struct {
  const DsState *settled;
  char *culprit;
  DsValue value;
} Audit;

static void audit_fact(const char *id, const DsField *field, DsValue value, gpointer data) {
  Audit *audit = data;
  if (!audit->culprit && !field->derive &&
      !ds_value_equal(value, ds_state_get(audit->settled, id))) {
    audit->culprit = g_strdup(id);
    audit->value = value;
  }
}

gboolean ds_state_check(DsState *state, char **culprit, GError **error) {
  for (const DsList *const *list = ds_system_lists(state->system); *list; list++) {
    if (!check_rows(state, *list, error)) {
      if (culprit)
        *culprit = g_strdup((*list)->id);
      return FALSE;
    }
  }

  /* Settling may fill in what was left out, but must not contradict what was given. */
  g_autoptr(DsState) settled = ds_state_dup(state);
  ds_state_settle(settled);
  Audit audit = {settled};
  if (!ds_state_equal(state, settled))
    ds_facts_foreach(state, audit_fact, &audit);
  if (!audit.culprit) {
    ds_state_copy(state, settled);
    return TRUE;
  }

  DsFact fact;
  if (ds_fact_find(state->system, audit.culprit, &fact, error))
    refuse_undone(settled, &fact, audit.value, error);
  if (culprit)
    *culprit = g_steal_pointer(&audit.culprit);
  g_free(audit.culprit);
  return FALSE;
}

gboolean ds_fact_find_in_dice(const DsSystem *system, const char *name, DsFact *fact) {
  g_autofree char *modifier = g_strconcat("now.modifier.", name, NULL);
  return ds_fact_find(system, modifier, fact, NULL) || ds_fact_find(system, name, fact, NULL);
}

gboolean ds_state_lookup(const char *name, gint64 *value, gconstpointer state) {
  DsFact fact;
  if (!ds_fact_find_in_dice(((const DsState *)state)->system, name, &fact))
    return FALSE;
  const DsPlain plain = ds_field_plain(fact.field, ds_fact_get(state, &fact));
  *value = plain.number;
  return plain.kind == DS_PLAIN_NUMBER;
}
