#include "rules/state.h"

#include "rules/facts.h"
#include "rules/system.h"

static int *count_of(const DsList *list, const DsState *state) {
  return G_STRUCT_MEMBER_P(state, list->count_offset);
}

int ds_list_length(const DsList *list, const DsState *state) {
  return *count_of(list, state);
}

gpointer ds_list_row(const DsList *list, const DsState *state, int index) {
  return G_STRUCT_MEMBER_P(state, list->rows_offset + (gsize)index * list->row_size);
}

static gsize bytes_in_use(const DsList *list, const DsState *state) {
  return (gsize)ds_list_length(list, state) * list->row_size;
}

static const DsName *key_at(const DsList *list, const DsState *state, int index) {
  return G_STRUCT_MEMBER(const DsName *, ds_list_row(list, state, index), list->key->offset);
}

char *ds_list_row_key(const DsList *list, const DsState *state, int index) {
  return list->key ? g_strdup(key_at(list, state, index)->text) : g_strdup_printf("%d", index + 1);
}

int ds_list_find(const DsList *list, const DsState *state, const DsName *key) {
  for (int i = 0; i < ds_list_length(list, state); i++)
    if (ds_name_equal(key_at(list, state, i), key))
      return i;
  return -1;
}

gpointer ds_list_append(const DsList *list, DsState *state) {
  if (ds_list_length(list, state) == list->capacity)
    return NULL;
  gpointer row = ds_list_row(list, state, (*count_of(list, state))++);
  memset(row, 0, list->row_size);
  for (const DsField *column = list->columns; column->id; column++)
    ds_field_store(column, row, ds_field_default(column));
  return row;
}

DsPhrase *ds_list_describe_full(const DsList *list) {
  return DS_PHRASE("{1}: a sheet holds {2} at most.", ds_term(list->label),
                   ds_number(list->capacity));
}

void ds_list_remove(const DsList *list, DsState *state, int index) {
  const int after = --*count_of(list, state) - index;
  memmove(ds_list_row(list, state, index), ds_list_row(list, state, index + 1),
          (gsize)after * list->row_size);
}

DsState *ds_state_new(const DsSystem *system) {
  DsState *state = g_malloc0(system->state_size);
  state->system = system;
  for (const DsField *const *fact = ds_system_facts(system); *fact; fact++)
    if (!(*fact)->derive)
      ds_field_store(*fact, state, ds_field_default(*fact));
  return state;
}

DsState *ds_state_dup(const DsState *state) {
  DsState *copy = g_malloc(state->system->state_size);
  ds_state_copy(copy, state);
  return copy;
}

void ds_state_copy(DsState *to, const DsState *from) {
  memcpy(to, from, from->system->head_size);
  for (const DsList *const *list = ds_system_lists(from->system); *list; list++)
    if (ds_list_length(*list, from))
      memcpy(ds_list_row(*list, to, 0), ds_list_row(*list, from, 0), bytes_in_use(*list, from));
}

gboolean ds_state_equal(const DsState *a, const DsState *b) {
  if (a->system != b->system || memcmp(a, b, a->system->head_size) != 0)
    return FALSE;
  for (const DsList *const *list = ds_system_lists(a->system); *list; list++)
    if (memcmp(ds_list_row(*list, a, 0), ds_list_row(*list, b, 0), bytes_in_use(*list, a)) != 0)
      return FALSE;
  return TRUE;
}

void ds_state_free(DsState *state) {
  g_free(state);
}

gsize ds_state_pack(const DsState *state, guint8 *bytes) {
  gsize size = state->system->head_size;
  memcpy(bytes, state, size);
  for (const DsList *const *list = ds_system_lists(state->system); *list; list++) {
    memcpy(bytes + size, ds_list_row(*list, state, 0), bytes_in_use(*list, state));
    size += bytes_in_use(*list, state);
  }
  return size;
}

void ds_state_unpack(DsState *state, const guint8 *bytes) {
  gsize size = state->system->head_size;
  memcpy(state, bytes, size);
  for (const DsList *const *list = ds_system_lists(state->system); *list; list++) {
    memcpy(ds_list_row(*list, state, 0), bytes + size, bytes_in_use(*list, state));
    size += bytes_in_use(*list, state);
  }
}

static gboolean has_part(const DsSystem *system, const DsPart *wanted) {
  for (const DsPart *const *part = system->parts; *part; part++)
    if (*part == wanted)
      return TRUE;
  return FALSE;
}

DsState *ds_state_convert(const DsState *state, const DsSystem *system, GError **error) {
  if (system == state->system)
    return ds_state_dup(state);
  if (system->base == DS_BASE_D10 || state->system->base == DS_BASE_D10) {
    ds_fail(error, DS_RULES_ERROR_REFUSED,
            DS_PHRASE("{1} and {2} share no base game, so a character cannot move between them.",
                      ds_term(state->system->label), ds_term(system->label)));
    return NULL;
  }

  g_autoptr(DsState) fresh = ds_state_new(system);
  DsState *moved = ds_state_dup(fresh);
  for (const DsPart *const *part = system->parts; *part; part++) {
    if (!has_part(state->system, *part))
      continue;
    for (const DsField *fact = (*part)->facts; fact && fact->id; fact++)
      if (!fact->derive)
        ds_field_store(fact, moved, ds_field_load(fact, state));
  }
  DS_EACH_PART(system, edited, moved, fresh);
  ds_state_settle(moved);
  return moved;
}
