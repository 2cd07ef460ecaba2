/* Reading and correcting a state by the names of its facts. */
#pragma once

#include "rules/state.h"

typedef struct {
  const DsField *field;
  const DsList *list; /* if it is a cell of a list, with its row's `key` or `place` */
  const DsName *key;
  int place;
} DsFact;

/* Takes any letter case. A cell is found even while its row is absent. */
gboolean ds_fact_find(const DsSystem *system, const char *id, DsFact *fact, GError **error);
DsValue ds_fact_get(const DsState *state, const DsFact *fact);
/* The label, with the row's name for a cell. */
DsPhrase *ds_fact_label(const DsFact *fact);
/* How a derived number comes about, as "AC 12 = 15 − 3, …"; NULL if there is nothing to say. */
DsPhrase *ds_fact_explain(const DsState *state, const DsFact *fact);
/* Sets by hand (G1). A refusal leaves the state as it was. */
gboolean ds_fact_set(DsState *state, const char *id, const char *text, GError **error);

/* A fact that the system is known to have, or absent. */
DsValue ds_state_get(const DsState *state, const char *id);

typedef void (*DsFactFunc)(const char *id, const DsField *field, DsValue value, gpointer data);
/* Every fact that is present, derived ones and cells too. */
void ds_facts_foreach(const DsState *state, DsFactFunc func, gpointer data);

/* Finishes a state filled in with ds_field_store(), as from a file. Refuses one that the rules
 * cannot reach, and gives the fact at fault in `culprit`, which may be NULL. */
gboolean ds_state_check(DsState *state, char **culprit, GError **error);
/* Brings such a state within the rules, as after merging two. */
void ds_state_settle(DsState *state);

/* What @name stands for: an ability's modifier, or else the fact of that name. */
gboolean ds_fact_find_in_dice(const DsSystem *system, const char *name, DsFact *fact);
/* A DsExprLookup whose data is a state. */
gboolean ds_state_lookup(const char *name, gint64 *value, gconstpointer state);
