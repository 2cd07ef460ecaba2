/* Arithmetic on the chances of whole numbers. Private to this folder.
 *
 * Chances are only ever added and multiplied, so the smallest keep their relative accuracy.
 * Whatever returns a table returns NULL once the budget is spent, or if it is given NULL. */
#pragma once

#include "dice/tree.h"

/* What is possible never has less than this chance, so it is never mistaken for impossible. */
#define DS_LEAST_CHANCE 0x1p-1000
/* Chances are multiplied at this scale, where no product is subnormal: those are very slow. */
#define DS_SCALE 0x1p500
#define DS_MAX_TABLE ((gint64)1 << 21)

typedef struct {
  DsChance *rows; /* ascending, and at least one */
  gsize n_rows;
} DsTable;

/* Counted in steps and not seconds, so that every machine gives the same answer. */
typedef struct {
  double steps; /* left; one step is one multiplication in a tight loop */
  const gint *stop;
} DsBudget;

/* The cost of handling a row outside a tight loop. */
#define DS_ROW_STEPS 16.0

gboolean ds_budget_stopped(const DsBudget *budget);
gboolean ds_budget_spend(DsBudget *budget, double steps);

/* Takes over `rows`, which may be in any order and may repeat values. */
DsTable *ds_table_gather(DsChance *rows, gsize n_rows);
DsTable *ds_table_certain(gint64 value);
/* From the chances of `low`, `low` + 1 and so on, each `unit` times too small. */
DsTable *ds_table_from_run(gint64 low, const double *run, gsize length, double unit);
void ds_table_free(DsTable *table);

double ds_table_mass(const DsTable *table);
/* Drops rows from the chosen ends, while they add up to less than `mass`. */
void ds_table_trim(DsTable *table, gboolean low_end, gboolean high_end, double mass);

/* One of the four operators, on independent operands. */
DsTable *ds_table_operate(DsNodeKind kind, const DsTable *left, const DsTable *right,
                          DsBudget *budget);
/* The sum of `count` independent copies. */
DsTable *ds_table_repeat(const DsTable *table, int count, DsBounds sum_bounds, DsBudget *budget);

/* The sum of the pool's kept dice, given what one die counts as: `resting` for those that did
 * not explode and `bursting`, or NULL, for those that did and stay in the pool. */
DsTable *ds_table_select(const DsPool *pool, const DsTable *resting, const DsTable *bursting,
                         DsBudget *budget);

static inline void ds_add_multiple(double *restrict sums, const double *restrict run, gsize length,
                                   double factor) {
  for (gsize i = 0; i < length; i++)
    sums[i] += run[i] * factor;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(DsTable, ds_table_free)
