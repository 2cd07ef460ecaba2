#include "dice/table.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define SORT_STEPS 200.0

gboolean ds_budget_stopped(const DsBudget *budget) {
  return budget->stop && g_atomic_int_get(budget->stop);
}

gboolean ds_budget_spend(DsBudget *budget, double steps) {
  budget->steps -= steps;
  return budget->steps >= 0 && !ds_budget_stopped(budget);
}

static DsTable *table_new(DsChance *rows, gsize n_rows) {
  DsTable *table = g_new(DsTable, 1);
  *table = (DsTable){g_renew(DsChance, rows, n_rows), n_rows};
  return table;
}

void ds_table_free(DsTable *table) {
  g_free(table->rows);
  g_free(table);
}

static int compare_values(const void *a, const void *b) {
  const gint64 left = ((const DsChance *)a)->value, right = ((const DsChance *)b)->value;
  return (left > right) - (left < right);
}

DsTable *ds_table_gather(DsChance *rows, gsize n_rows) {
  gsize n_sorted = 1;
  while (n_sorted < n_rows && rows[n_sorted - 1].value <= rows[n_sorted].value)
    n_sorted++;
  if (n_sorted < n_rows)
    qsort(rows, n_rows, sizeof *rows, compare_values);

  gsize n_distinct = 0;
  for (gsize i = 0; i < n_rows;) {
    const gint64 value = rows[i].value;
    long double chance = 0; /* a million faces may share one value */
    for (; i < n_rows && rows[i].value == value; i++)
      chance += rows[i].chance;
    rows[n_distinct++] = (DsChance){value, MAX((double)chance, DS_LEAST_CHANCE)};
  }
  return table_new(rows, n_distinct);
}

DsTable *ds_table_certain(gint64 value) {
  return table_new(g_memdup2(&(DsChance){value, 1}, sizeof(DsChance)), 1);
}

DsTable *ds_table_from_run(gint64 low, const double *run, gsize length, double unit) {
  const double least = DS_LEAST_CHANCE / unit;
  DsChance *rows = g_new(DsChance, length);
  gsize n_rows = 0;
  for (gsize i = 0; i < length; i++)
    if (run[i] > 0)
      rows[n_rows++] = (DsChance){low + (gint64)i, MAX(run[i], least) * unit};
  return table_new(rows, n_rows);
}

double ds_table_mass(const DsTable *table) {
  long double mass = 0;
  for (gsize i = 0; i < table->n_rows; i++)
    mass += table->rows[i].chance;
  return (double)mass;
}

void ds_table_trim(DsTable *table, gboolean low_end, gboolean high_end, double mass) {
  gsize first = 0, last = table->n_rows - 1;
  double cut = 0;
  while (high_end && last > first && (cut += table->rows[last].chance) < mass)
    last--;
  cut = 0;
  while (low_end && first < last && (cut += table->rows[first].chance) < mass)
    first++;
  table->n_rows = last + 1 - first;
  memmove(table->rows, table->rows + first, table->n_rows * sizeof *table->rows);
}

static gint64 lowest(const DsTable *table) {
  return table->rows[0].value;
}

static gint64 highest(const DsTable *table) {
  return table->rows[table->n_rows - 1].value;
}

static gint64 span(const DsTable *table) {
  return highest(table) - lowest(table) + 1;
}

/* Adds by laying `wide` out as a run, and sliding it along once for each row of `narrow`. */
static DsTable *convolve(const DsTable *wide, const DsTable *narrow, DsBudget *budget) {
  const gsize run_length = span(wide), length = run_length + span(narrow) - 1;
  if (!ds_budget_spend(budget,
                       (double)run_length * (double)narrow->n_rows + DS_ROW_STEPS * (double)length))
    return NULL;
  g_autofree double *run = g_new0(double, run_length);
  g_autofree double *sums = g_new0(double, length);
  for (gsize i = 0; i < wide->n_rows; i++)
    run[wide->rows[i].value - lowest(wide)] = wide->rows[i].chance * DS_SCALE;
  for (gsize i = 0; i < narrow->n_rows; i++) {
    if (ds_budget_stopped(budget))
      return NULL;
    ds_add_multiple(sums + (narrow->rows[i].value - lowest(narrow)), run, run_length,
                    narrow->rows[i].chance * DS_SCALE);
  }
  return ds_table_from_run(lowest(wide) + lowest(narrow), sums, length, 1 / DS_SCALE / DS_SCALE);
}

static DsRange result_range(DsNodeKind kind, const DsTable *left, const DsTable *right) {
  const gint64 a = ds_operate(kind, lowest(left), lowest(right));
  const gint64 b = ds_operate(kind, lowest(left), highest(right));
  const gint64 c = ds_operate(kind, highest(left), lowest(right));
  const gint64 d = ds_operate(kind, highest(left), highest(right));
  return (DsRange){MIN(MIN(a, b), MIN(c, d)), MAX(MAX(a, b), MAX(c, d))};
}

static DsTable *tally_pairs(DsNodeKind kind, const DsTable *left, const DsTable *right,
                            DsRange range, const DsBudget *budget) {
  const gsize length = range.high - range.low + 1;
  g_autofree double *sums = g_new0(double, length);
  for (const DsChance *a = left->rows; a < left->rows + left->n_rows; a++) {
    if (ds_budget_stopped(budget))
      return NULL;
    for (const DsChance *b = right->rows; b < right->rows + right->n_rows; b++)
      sums[ds_operate(kind, a->value, b->value) - range.low] +=
          (a->chance * DS_SCALE) * (b->chance * DS_SCALE);
  }
  return ds_table_from_run(range.low, sums, length, 1 / DS_SCALE / DS_SCALE);
}

static DsTable *sort_pairs(DsNodeKind kind, const DsTable *left, const DsTable *right) {
  DsChance *rows = g_new(DsChance, left->n_rows * right->n_rows);
  gsize n_rows = 0;
  for (const DsChance *a = left->rows; a < left->rows + left->n_rows; a++)
    for (const DsChance *b = right->rows; b < right->rows + right->n_rows; b++)
      rows[n_rows++] = (DsChance){ds_operate(kind, a->value, b->value), a->chance * b->chance};
  return ds_table_gather(rows, n_rows);
}

static DsTable *negated(const DsTable *table) {
  DsChance *rows = g_new(DsChance, table->n_rows);
  for (gsize i = 0; i < table->n_rows; i++)
    rows[table->n_rows - 1 - i] = (DsChance){-table->rows[i].value, table->rows[i].chance};
  return table_new(rows, table->n_rows);
}

DsTable *ds_table_operate(DsNodeKind kind, const DsTable *left, const DsTable *right,
                          DsBudget *budget) {
  if (!left || !right)
    return NULL;
  if (kind == DS_NODE_SUBTRACT) {
    g_autoptr(DsTable) opposite = negated(right);
    return ds_table_operate(DS_NODE_ADD, left, opposite, budget);
  }
  if (kind == DS_NODE_ADD && left->n_rows < right->n_rows)
    return ds_table_operate(kind, right, left, budget);

  const DsRange range = result_range(kind, left, right);
  const double n_pairs = (double)left->n_rows * (double)right->n_rows;
  const double length = (double)(range.high - range.low + 1);
  /* With a constant, the pairs are already in order, or in reverse. */
  const gboolean constant = left->n_rows == 1 || right->n_rows == 1;
  if (!constant && length <= MIN((double)DS_MAX_TABLE, n_pairs * DS_ROW_STEPS)) {
    if (kind == DS_NODE_ADD && (double)span(left) < (double)left->n_rows * DS_ROW_STEPS &&
        span(left) + span(right) - 1 == range.high - range.low + 1)
      return convolve(left, right, budget);
    return ds_budget_spend(budget, (n_pairs + length) * DS_ROW_STEPS)
               ? tally_pairs(kind, left, right, range, budget)
               : NULL;
  }
  if (n_pairs > (double)DS_MAX_TABLE ||
      !ds_budget_spend(budget, n_pairs * (constant ? 4 * DS_ROW_STEPS : SORT_STEPS)))
    return NULL;
  return sort_pairs(kind, left, right);
}

static gboolean is_fair(const DsTable *table) {
  for (gsize i = 1; i < table->n_rows; i++)
    if (table->rows[i].chance != table->rows[0].chance)
      return FALSE;
  return span(table) == (gint64)table->n_rows;
}

/* Each fair die is a moving average. The sum is symmetric, so only its rising half is worked
 * out, and there the moving sum never shrinks: nothing cancels. */
static DsTable *repeat_fair(const DsTable *die, int count, DsBudget *budget) {
  const gsize faces = die->n_rows, length = count * (faces - 1) + 1;
  if (length > (gsize)DS_MAX_TABLE || !ds_budget_spend(budget, (double)length * count))
    return NULL;
  g_autofree double *buffers = g_new0(double, 2 * (faces + length));
  double *before = buffers + faces, *after = before + length + faces;
  const double share = 1 / (double)faces, least = DS_LEAST_CHANCE * DS_SCALE;
  before[0] = DS_SCALE;
  for (int n_dice = 1; n_dice <= count; n_dice++) {
    if (ds_budget_stopped(budget))
      return NULL;
    const gsize last = n_dice * (faces - 1), middle = last / 2;
    const double *leaving = before - faces;
    double window = 0;
    for (gsize i = 0; i <= middle; i++) {
      window += before[i] - leaving[i];
      after[i] = MAX(window * share, least);
    }
    const gsize needed = n_dice == count ? last : MIN(last, middle + faces);
    for (gsize i = middle + 1; i <= needed; i++)
      after[i] = after[last - i];
    double *swapped = before;
    before = after;
    after = swapped;
  }
  return ds_table_from_run(count * lowest(die), before, length, 1 / DS_SCALE);
}

DsTable *ds_table_repeat(const DsTable *table, int count, DsBounds sum_bounds, DsBudget *budget) {
  if (!table)
    return NULL;
  if (is_fair(table))
    return repeat_fair(table, count, budget);

  DsTable *sum = ds_table_certain(0);
  for (int bit = g_bit_nth_msf(count, -1); bit >= 0 && sum; bit--) {
    g_autoptr(DsTable) half = sum;
    sum = ds_table_operate(DS_NODE_ADD, half, half, budget);
    if (count & 1 << bit) {
      g_autoptr(DsTable) even = sum;
      sum = ds_table_operate(DS_NODE_ADD, even, table, budget);
    }
    if (sum)
      ds_table_trim(sum, isinf(sum_bounds.low), isinf(sum_bounds.high), DS_NEGLIGIBLE);
  }
  return sum;
}
