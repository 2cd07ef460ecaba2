/* The odds of keeping some of a pool's dice.
 *
 * Values are visited from one end, and at each it is decided how many of the dice still unplaced
 * show it. All that matters of the past is how many are placed and what the kept ones add up to,
 * and a path is finished as soon as the last kept place is filled. */
#include <math.h>
#include <stdlib.h>

#include "dice/table.h"

/* Dice that exploded have faces and a number of their own. */
typedef enum { RESTING, BURSTING, N_KINDS } Kind;

typedef struct {
  gint64 value, score;
  Kind kind;
  double share, rest; /* the chances that an unplaced die of its kind shows it, or a later one */
} Step;

/* The chances of each sum, at DS_SCALE, for each count of dice placed. */
typedef struct {
  double **sums;  /* by state; NULL for one not reached */
  DsRange scores; /* of the steps taken, which fixes where each run of sums starts and ends */
} Layer;

typedef struct {
  DsBudget *budget;
  GArray *steps; /* Step, in the order visited */
  gboolean from_top;
  DsRange all_scores;

  double *totals; /* at DS_SCALE squared */
  DsRange total_range;

  /* For one number of explosions. */
  int n_dice[N_KINDS];
  int n_states[N_KINDS];
  DsRange kept; /* places, in the order visited */
  double *weights;
  gint64 n_cells;
} Walk;

static void add_steps(Walk *walk, const DsPool *pool, const DsTable *table, Kind kind) {
  long double later = 0;
  for (gsize i = 0; i < table->n_rows; i++) {
    const DsChance *row = &table->rows[walk->from_top ? i : table->n_rows - 1 - i];
    const Step step = {
        .value = walk->from_top ? -row->value : row->value,
        .score = ds_pool_score(pool, row->value),
        .kind = kind,
        .share = (double)(row->chance / (later + row->chance)),
        .rest = (double)(later / (later + row->chance)),
    };
    later += row->chance;
    g_array_append_val(walk->steps, step);
    walk->all_scores.low = MIN(walk->all_scores.low, step.score);
    walk->all_scores.high = MAX(walk->all_scores.high, step.score);
  }
}

static int compare_steps(gconstpointer a, gconstpointer b) {
  const gint64 left = ((const Step *)a)->value, right = ((const Step *)b)->value;
  return (left > right) - (left < right);
}

/* The chances, at DS_SCALE, that 0…n dice show the step's value. They are built outward from the
 * likeliest, so that none underflows on the way. */
static void binomial(const Step *step, int n, double *weights) {
  const double least = DS_LEAST_CHANCE * DS_SCALE;
  const int likeliest = MIN(n, (int)((n + 1) * step->share));
  double sum = weights[likeliest] = DS_SCALE;
  for (int k = likeliest + 1; k <= n; k++) {
    const double ratio = (n - k + 1) * step->share / (k * step->rest);
    sum += weights[k] = MAX(weights[k - 1] * ratio, least);
  }
  for (int k = likeliest - 1; k >= 0; k--) {
    const double ratio = (k + 1) * step->rest / ((n - k) * step->share);
    sum += weights[k] = step->rest > 0 ? MAX(weights[k + 1] * ratio, least) : 0;
  }
  const double unit = DS_SCALE / sum;
  for (int k = 0; k <= n; k++)
    weights[k] = weights[k] > 0 ? MAX(weights[k] * unit, least) : 0;
}

static gint64 n_kept(const Walk *walk, gint64 n_placed) {
  return CLAMP(n_placed, walk->kept.low, walk->kept.high + 1) - walk->kept.low;
}

static gsize run_length(const Layer *layer, gint64 kept) {
  return kept * (layer->scores.high - layer->scores.low) + 1;
}

static int n_placed_in(const Walk *walk, int state) {
  return state % walk->n_states[RESTING] + state / walk->n_states[RESTING];
}

/* Moves one state's chances on by every number of dice that could show the step's value. */
static gboolean spread_state(Walk *walk, const Step *step, int state, const Layer *from,
                             Layer *to) {
  const int placed[N_KINDS] = {state % walk->n_states[RESTING], state / walk->n_states[RESTING]};
  const int n_placed = placed[RESTING] + placed[BURSTING];
  const int n_left = walk->n_dice[step->kind] - placed[step->kind];
  const int stride = step->kind == RESTING ? 1 : walk->n_states[RESTING];
  const int to_finish = (int)walk->kept.high + 1 - n_placed;
  const gint64 kept = n_kept(walk, n_placed);
  const gsize length = run_length(from, kept);
  const int n_moves = step->rest > 0 ? MIN(n_left, to_finish) + 1 : 1;
  if (!ds_budget_spend(walk->budget,
                       (double)length * (n_moves + 2) + DS_ROW_STEPS * (n_left + n_moves + 8)))
    return FALSE;

  binomial(step, n_left, walk->weights);
  for (int n = n_left; n > to_finish; n--)
    walk->weights[n - 1] += walk->weights[n];

  for (int n = 0; n <= MIN(n_left, to_finish); n++) {
    if (walk->weights[n] == 0)
      continue;
    const gint64 now_kept = n_kept(walk, n_placed + n);
    const gint64 low = kept * from->scores.low + (now_kept - kept) * step->score;
    if (n == to_finish) {
      ds_add_multiple(walk->totals + (low - walk->total_range.low), from->sums[state], length,
                      walk->weights[n]);
      continue;
    }
    double **sums = &to->sums[state + n * stride];
    if (!*sums) {
      walk->n_cells += (gint64)run_length(to, now_kept);
      if (walk->n_cells > 2 * DS_MAX_TABLE)
        return FALSE;
      *sums = g_new0(double, run_length(to, now_kept));
    }
    ds_add_multiple(*sums + (low - now_kept * to->scores.low), from->sums[state], length,
                    walk->weights[n]);
  }
  return TRUE;
}

static void rescale(double *sums, gsize length) {
  for (gsize i = 0; i < length; i++)
    sums[i] = sums[i] > 0 ? MAX(sums[i], 1) * (1 / DS_SCALE) : 0;
}

static DsRange kept_places(const DsPool *pool, int n_dice, gboolean from_top) {
  const DsRange kept = ds_pool_kept(pool, n_dice);
  return from_top ? (DsRange){n_dice - 1 - kept.high, n_dice - 1 - kept.low} : kept;
}

/* Adds to the totals the case, of this chance, that the pool has grown by `n_extra` dice. */
static gboolean walk_pool(Walk *walk, const DsPool *pool, int n_extra, double chance) {
  walk->kept = kept_places(pool, pool->count + n_extra, walk->from_top);
  if (ds_range_is_empty(walk->kept)) {
    walk->totals[-walk->total_range.low] += chance * DS_SCALE * DS_SCALE;
    return TRUE;
  }
  walk->n_dice[RESTING] = pool->count;
  walk->n_dice[BURSTING] = n_extra;
  for (Kind kind = 0; kind < N_KINDS; kind++)
    walk->n_states[kind] = (int)MIN(walk->n_dice[kind], walk->kept.high) + 1;
  const gint64 n_states = (gint64)walk->n_states[RESTING] * walk->n_states[BURSTING];
  if (n_states > DS_MAX_TABLE ||
      !ds_budget_spend(walk->budget, 4.0 * (double)n_states * walk->steps->len))
    return FALSE;

  g_autofree double **states = g_new0(double *, 2 * n_states);
  const gint64 first_score = g_array_index(walk->steps, Step, 0).score;
  Layer from = {states, {first_score, first_score}}, to = {states + n_states};
  from.sums[0] = g_memdup2(&(double){chance * DS_SCALE}, sizeof(double));

  gboolean going = TRUE;
  for (guint i = 0; i < walk->steps->len && going; i++) {
    const Step *step = &g_array_index(walk->steps, Step, i);
    to.scores = (DsRange){MIN(from.scores.low, step->score), MAX(from.scores.high, step->score)};
    walk->n_cells = 0;
    for (int state = 0; state < n_states; state++) {
      if (!from.sums[state])
        continue;
      if (i > 0)
        rescale(from.sums[state], run_length(&from, n_kept(walk, n_placed_in(walk, state))));
      going = going && spread_state(walk, step, state, &from, &to);
      g_clear_pointer(&from.sums[state], g_free);
    }
    const Layer emptied = from;
    from = to;
    to = emptied;
  }
  for (int state = 0; state < n_states; state++)
    g_free(from.sums[state]);
  return going;
}

/* The chance of each number of explosions, until what remains is negligible. */
static GArray *explosion_chances(int count, double resting, double bursting) {
  GArray *chances = g_array_new(FALSE, FALSE, sizeof(double));
  long double chance = powl(resting, count);
  for (int n_extra = 0;; n_extra++) {
    const double stored = MAX((double)chance, DS_LEAST_CHANCE);
    g_array_append_val(chances, stored);
    const long double ratio = (long double)bursting * (count + n_extra) / (n_extra + 1);
    chance *= ratio;
    if (ratio < 1 && chance / (1 - ratio) < DS_NEGLIGIBLE)
      return chances;
  }
}

static gint64 n_kept_of(const DsPool *pool, gint64 n_dice) {
  const DsRange kept = ds_pool_kept(pool, n_dice);
  return MAX(0, kept.high - kept.low + 1);
}

DsTable *ds_table_select(const DsPool *pool, const DsTable *resting, const DsTable *bursting,
                         DsBudget *budget) {
  g_autoptr(GArray) chances =
      bursting ? explosion_chances(pool->count, ds_table_mass(resting), ds_table_mass(bursting))
               : explosion_chances(pool->count, 1, 0);
  const int most_dice = pool->count + (int)chances->len - 1;
  g_autoptr(GArray) steps = g_array_new(FALSE, FALSE, sizeof(Step));
  Walk walk = {
      .budget = budget,
      .steps = steps,
      .from_top = kept_places(pool, most_dice, TRUE).high <= ds_pool_kept(pool, most_dice).high,
      .all_scores = {DS_ENDLESS, -DS_ENDLESS},
  };
  if (!ds_budget_spend(budget, 10 * DS_ROW_STEPS * (double)resting->n_rows))
    return NULL;
  add_steps(&walk, pool, resting, RESTING);
  if (bursting)
    add_steps(&walk, pool, bursting, BURSTING);
  g_array_sort(steps, compare_steps);

  const gint64 fewest = n_kept_of(pool, pool->count), most = n_kept_of(pool, most_dice);
  const DsRange scores = walk.all_scores;
  if ((double)most * (double)MAX(-scores.low, scores.high) > (double)DS_MAX_TOTAL)
    return NULL;
  walk.total_range = (DsRange){MIN(fewest * scores.low, most * scores.low),
                               MAX(fewest * scores.high, most * scores.high)};
  const gint64 length = walk.total_range.high - walk.total_range.low + 1;
  if (length > DS_MAX_TABLE)
    return NULL;

  g_autofree double *totals = g_new0(double, length);
  g_autofree double *weights = g_new(double, most_dice + 1);
  walk.totals = totals;
  walk.weights = weights;
  for (guint n_extra = 0; n_extra < chances->len; n_extra++)
    if (!walk_pool(&walk, pool, (int)n_extra, g_array_index(chances, double, n_extra)))
      return NULL;
  return ds_table_from_run(walk.total_range.low, totals, length, 1 / DS_SCALE / DS_SCALE);
}
