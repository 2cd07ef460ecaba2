/* The rules' state: a plain value, which each base game and system extends by embedding it. */
#pragma once

#include "rules/field.h"

typedef struct DsSystem DsSystem;

struct DsState {
  const DsSystem *system;
  gint64 clock; /* seconds of game time */
  gboolean dead;
};

/* Rows inside a state: insanities, things seen. Each cell is a fact named COLUMN.KEY, where KEY
 * is the row's key or, in a list without keys, its place from 1. Setting the first column adds
 * a row, and removing it (or making it 0 or false, in a list with keys) removes the row. */
typedef struct {
  const char *id;
  const char *label;
  const DsField *key;     /* a name; may be NULL */
  const DsField *columns; /* ends with a NULL id */
  gsize count_offset, rows_offset, row_size;
  int capacity;
} DsList;

DsState *ds_state_new(const DsSystem *system);
DsState *ds_state_dup(const DsState *state);
/* Both belong to one system. Only the rows in use are copied. */
void ds_state_copy(DsState *to, const DsState *from);
gboolean ds_state_equal(const DsState *a, const DsState *b);
void ds_state_free(DsState *state);
/* The same character under another system, with every fact that the two share. NULL, with an
 * error, unless both have a d20 base game. */
DsState *ds_state_convert(const DsState *state, const DsSystem *system, GError **error);

/* The bytes in use, for keeping many states. `bytes` has room for the system's state_size. */
gsize ds_state_pack(const DsState *state, guint8 *bytes);
void ds_state_unpack(DsState *state, const guint8 *bytes);

int ds_list_length(const DsList *list, const DsState *state);
/* For ds_field_load() and ds_field_store(), with the list's key and columns. */
gpointer ds_list_row(const DsList *list, const DsState *state, int index);
/* The KEY in the names of a row's facts. */
char *ds_list_row_key(const DsList *list, const DsState *state, int index);
/* -1 if no row has that key. */
int ds_list_find(const DsList *list, const DsState *state, const DsName *key);
/* A row of defaults; NULL if the list is full. */
gpointer ds_list_append(const DsList *list, DsState *state);
/* Why it takes no more. */
DsPhrase *ds_list_describe_full(const DsList *list);
void ds_list_remove(const DsList *list, DsState *state, int index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(DsState, ds_state_free)
