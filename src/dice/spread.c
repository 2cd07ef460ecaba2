#include "dice/spread.h"

#include <math.h>
#include <string.h>

#include "dice/table.h"

/* Each is about half a second's work. */
#define EXACT_STEPS 1.5e9
#define SAMPLED_THROWS 4e7
#define MOST_SAMPLES 200000
#define SAMPLING_SEED 20
/* How much of an endless tail is left out of the answer. */
#define CUT_TAIL 1e-14

/* The faces on which one die explodes, or else rests; NULL if there are none. */
static DsTable *faces_table(const DsPool *pool, gboolean exploding) {
  const DsFaces faces = ds_pool_faces(pool);
  if ((exploding ? faces.explode_chance : faces.rest_chance) == 0)
    return NULL;
  DsChance *rows = g_new(DsChance, ABS(pool->faces));
  gsize n_rows = 0;
  for (const DsFaceRun *run = faces.runs; run < faces.runs + faces.n_runs; run++)
    for (gint64 face = run->faces.low; run->explodes == exploding && face <= run->faces.high;)
      rows[n_rows++] = (DsChance){face++, run->chance};
  return ds_table_gather(rows, n_rows);
}

/* Takes over the table, which may be NULL, and maps each value through `meaning`. */
static DsTable *counted_as(DsTable *table, const DsPool *pool,
                           gint64 (*meaning)(const DsPool *pool, gint64 value)) {
  if (!table)
    return NULL;
  g_autoptr(DsTable) used = table;
  for (gsize i = 0; i < used->n_rows; i++)
    used->rows[i].value = meaning(pool, used->rows[i].value);
  return ds_table_gather(g_steal_pointer(&used->rows), used->n_rows);
}

static DsTable *or_nothing(const DsTable *table) {
  DsChance *rows = g_new(DsChance, table->n_rows + 1);
  rows[0] = (DsChance){0, 1};
  memcpy(rows + 1, table->rows, table->n_rows * sizeof *rows);
  return ds_table_gather(rows, table->n_rows + 1);
}

/* Takes over both. A last die R after any number of explosions B is R(1 + B)(1 + B²)(1 + B⁴)… */
static DsTable *chained(DsTable *resting, DsTable *bursting, DsBudget *budget) {
  DsTable *chain = resting;
  double mass = bursting ? ds_table_mass(bursting) : 0;
  while (bursting) {
    g_autoptr(DsTable) bursts = g_steal_pointer(&bursting);
    g_autoptr(DsTable) shorter = chain;
    g_autoptr(DsTable) maybe = or_nothing(bursts);
    chain = ds_table_operate(DS_NODE_ADD, shorter, maybe, budget);
    mass *= mass;
    if (chain && mass >= DS_NEGLIGIBLE) {
      bursting = ds_table_operate(DS_NODE_ADD, bursts, bursts, budget);
      if (!bursting)
        g_clear_pointer(&chain, ds_table_free);
    }
  }
  return chain;
}

static DsTable *pool_table(const DsNode *node, DsBudget *budget) {
  const DsPool *pool = &node->pool;
  if (node->bounds.low == node->bounds.high)
    return ds_table_certain((gint64)node->bounds.low);
  if (!ds_budget_spend(budget, 4 * DS_ROW_STEPS * ABS(pool->faces)))
    return NULL;

  g_autoptr(DsTable) resting = faces_table(pool, FALSE);
  g_autoptr(DsTable) bursting = faces_table(pool, TRUE);
  if (pool->explode == DS_EXPLODE_COMPOUNDING)
    resting = chained(resting, g_steal_pointer(&bursting), budget);
  resting = counted_as(resting, pool, ds_pool_clamp);
  bursting = counted_as(bursting, pool, ds_pool_clamp);
  if (!resting)
    return NULL;

  const gint64 most_dice = bursting ? DS_ENDLESS : pool->count;
  const DsRange kept = ds_pool_kept(pool, most_dice);
  if (kept.low > 0 || kept.high < most_dice - 1)
    return ds_table_select(pool, resting, bursting, budget);

  resting = counted_as(resting, pool, ds_pool_score);
  bursting = counted_as(bursting, pool, ds_pool_score);
  resting = chained(resting, g_steal_pointer(&bursting), budget);
  return pool->count == 1 ? g_steal_pointer(&resting)
                          : ds_table_repeat(resting, pool->count, node->bounds, budget);
}

static DsTable *node_table(const DsNode *node, DsBudget *budget) {
  if (!node->has_dice)
    return ds_table_certain((gint64)node->bounds.low);
  if (node->kind == DS_NODE_POOL)
    return pool_table(node, budget);
  if (node->kind == DS_NODE_BRACKETS)
    return node_table(node->left, budget);

  const gboolean negates = node->kind == DS_NODE_NEGATE;
  g_autoptr(DsTable) left = negates ? ds_table_certain(0) : node_table(node->left, budget);
  /* Held while the right side is worked out, so brackets must not be able to pile these up. */
  if (!left || !ds_budget_spend(budget, 10 * DS_ROW_STEPS * (double)left->n_rows))
    return NULL;
  g_autoptr(DsTable) right = node_table(negates ? node->left : node->right, budget);
  DsTable *table = ds_table_operate(negates ? DS_NODE_SUBTRACT : node->kind, left, right, budget);
  if (table)
    ds_table_trim(table, isinf(node->bounds.low), isinf(node->bounds.high), DS_NEGLIGIBLE);
  return table;
}

static int count_nodes(const DsNode *node) {
  return node ? 1 + count_nodes(node->left) + count_nodes(node->right) : 0;
}

static DsTable *sampled_table(const DsExpr *expr, const DsBudget *budget, double *margin) {
  const double cost = expr->root->throws + count_nodes(expr->root) / 4.0;
  const gsize n_samples = (gsize)MIN(MOST_SAMPLES, SAMPLED_THROWS / cost);
  g_autoptr(DsDice) dice = ds_dice_new_random(SAMPLING_SEED);
  g_autofree DsChance *rows = g_new(DsChance, n_samples);
  for (gsize i = 0; i < n_samples; i++) {
    if (ds_budget_stopped(budget))
      return NULL;
    rows[i] = (DsChance){ds_expr_total(expr, dice), 1};
  }
  /* That of an even chance, so that it holds for "at least" too. */
  *margin = 1.96 * 0.5 / sqrt((double)n_samples);
  return ds_table_gather(g_steal_pointer(&rows), n_samples);
}

/* Scales the chances to add up to 1, which also cancels the rounding that they share. */
static double normalize_and_average(DsTable *table) {
  const gint64 origin = table->rows[table->n_rows / 2].value;
  const double mass = ds_table_mass(table);
  long double moment = 0;
  for (DsChance *row = table->rows; row < table->rows + table->n_rows; row++) {
    moment += (long double)(row->value - origin) * row->chance;
    row->chance /= mass;
  }
  return (double)(origin + moment / mass);
}

DsSpread *ds_expr_spread(const DsExpr *expr, const gint *stop) {
  const DsBounds bounds = expr->root->bounds;
  DsSpread spread = {.no_lowest = isinf(bounds.low) != 0, .no_highest = isinf(bounds.high) != 0};
  DsBudget budget = {EXACT_STEPS, stop};
  g_autoptr(DsTable) table = node_table(expr->root, &budget);
  spread.exact = table != NULL;
  if (!spread.exact)
    table = sampled_table(expr, &budget, &spread.margin);
  if (!table || ds_budget_stopped(&budget))
    return NULL;

  spread.mean = normalize_and_average(table);
  ds_table_trim(table, spread.no_lowest, spread.no_highest, CUT_TAIL);
  spread.lowest = spread.no_lowest ? table->rows[0].value : (gint64)bounds.low;
  spread.highest = spread.no_highest ? table->rows[table->n_rows - 1].value : (gint64)bounds.high;
  spread.n_chances = table->n_rows;
  spread.chances = g_steal_pointer(&table->rows);
  return g_memdup2(&spread, sizeof spread);
}

double ds_spread_at_least(const DsSpread *spread, gint64 total) {
  if (!spread->no_lowest && total <= spread->lowest)
    return 1;
  if (!spread->no_highest && total > spread->highest)
    return 0;
  double chance = 0;
  for (gsize i = spread->n_chances; i > 0 && spread->chances[i - 1].value >= total; i--)
    chance += spread->chances[i - 1].chance;
  /* It can go either way, however the figures round. */
  return CLAMP(chance, DS_LEAST_CHANCE, nextafter(1, 0));
}

void ds_spread_free(DsSpread *spread) {
  g_free(spread->chances);
  g_free(spread);
}
