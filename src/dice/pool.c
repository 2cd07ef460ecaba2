#include "dice/pool.h"

#include <math.h>

/* Past this many explosions, the values of a compounding die are taken to have no gaps. */
#define DISTINCT_EXPLOSIONS 40

DsPool ds_pool_plain(int count, int faces) {
  return (DsPool){
      .count = count,
      .faces = faces,
      .reroll_once = DS_RANGE_EMPTY,
      .reroll_always = DS_RANGE_EMPTY,
      .trigger = DS_RANGE_EMPTY,
      .at_least = -DS_ENDLESS,
      .at_most = DS_ENDLESS,
      .target = DS_RANGE_EMPTY,
      .failure = DS_RANGE_EMPTY,
  };
}

DsRange ds_pool_die(const DsPool *pool) {
  return pool->faces == DS_FATE_DIE ? (DsRange){-1, 1} : (DsRange){1, pool->faces};
}

static double n_shared(DsRange a, DsRange b) {
  return (double)MAX(0, MIN(a.high, b.high) - MAX(a.low, b.low) + 1);
}

static DsRange overlap(DsRange a, DsRange b) {
  return (DsRange){MAX(a.low, b.low), MIN(a.high, b.high)};
}

/* The last face from `face` on that is on the same side of `range`. */
static gint64 alike_until(DsRange range, gint64 face) {
  if (ds_range_is_empty(range) || face > range.high)
    return DS_ENDLESS;
  return face < range.low ? range.low - 1 : range.high;
}

DsFaces ds_pool_faces(const DsPool *pool) {
  const DsRange die = ds_pool_die(pool);
  const double n_faces = n_shared(die, die);
  const double n_once = n_shared(die, pool->reroll_once);
  const double n_always = n_shared(die, pool->reroll_always);
  const double n_both = n_shared(overlap(die, pool->reroll_once), pool->reroll_always);
  DsFaces faces = {0};
  if (n_always == n_faces)
    return faces;

  const double second_throw = n_once / n_faces / n_faces;
  const double rerolled_always = (n_always - n_both) / n_faces + n_always * second_throw;
  faces.throws = 1 + n_once / n_faces + rerolled_always * n_faces / (n_faces - n_always);

  for (gint64 face = die.low, last = 0; face <= die.high; face = last + 1) {
    last = MIN(MIN(die.high, alike_until(pool->trigger, face)),
               MIN(alike_until(pool->reroll_once, face), alike_until(pool->reroll_always, face)));
    if (ds_range_has(pool->reroll_always, face))
      continue;
    const double first_throw = ds_range_has(pool->reroll_once, face) ? 0 : 1 / n_faces;
    const DsFaceRun run = {
        .faces = {face, last},
        .chance = first_throw + second_throw + rerolled_always / (n_faces - n_always),
        .explodes = ds_range_has(pool->trigger, face),
    };
    faces.runs[faces.n_runs++] = run;
    *(run.explodes ? &faces.explode_chance : &faces.rest_chance) +=
        run.chance * n_shared(die, run.faces);
  }
  return faces;
}

DsRange ds_pool_kept(const DsPool *pool, gint64 n_dice) {
  if (pool->select == DS_SELECT_HIGHEST)
    return (DsRange){MAX(0, n_dice - pool->keep), n_dice - 1};
  if (pool->select == DS_SELECT_LOWEST)
    return (DsRange){0, MIN(n_dice, pool->keep) - 1};
  return (DsRange){pool->drop_lowest, n_dice - pool->drop_highest - 1};
}

double ds_pool_throws(const DsPool *pool) {
  const DsFaces faces = ds_pool_faces(pool);
  return pool->count * faces.throws / faces.rest_chance;
}

/* Adds the values of `range` at which a score can be at its best or worst. */
static void add_telling_values(const DsPool *pool, DsRange range, GArray *values) {
  range = (DsRange){ds_pool_clamp(pool, range.low), ds_pool_clamp(pool, range.high)};
  g_array_append_val(values, range.low);
  g_array_append_val(values, range.high);
  if (ds_range_is_empty(pool->target))
    return;
  const DsRange comparisons[] = {pool->target, pool->failure};
  for (gsize i = 0; i < G_N_ELEMENTS(comparisons); i++) {
    const DsRange edges = comparisons[i];
    const gint64 near[] = {edges.low - 1, edges.low, edges.high, edges.high + 1};
    for (gsize j = 0; j < G_N_ELEMENTS(near); j++)
      if (near[j] > range.low && near[j] < range.high)
        g_array_append_val(values, near[j]);
  }
}

static void add_compounded_values(const DsPool *pool, DsRange last, DsRange burst, GArray *values) {
  for (int n = 1; n <= DISTINCT_EXPLOSIONS; n++) {
    DsRange sums = {last.low + n * burst.low, last.high + n * burst.high};
    if (n == DISTINCT_EXPLOSIONS)
      sums = (DsRange){burst.low < 0 ? -DS_ENDLESS : sums.low,
                       burst.high > 0 ? DS_ENDLESS : sums.high};
    add_telling_values(pool, sums, values);
  }
}

/* The telling values of the dice that an explosion leaves in the pool, or else of the others. */
static GArray *telling_values(const DsPool *pool, gboolean exploded) {
  const DsFaces faces = ds_pool_faces(pool);
  const gboolean compounds = pool->explode == DS_EXPLODE_COMPOUNDING;
  GArray *values = g_array_new(FALSE, FALSE, sizeof(gint64));
  if (exploded && compounds)
    return values;
  for (int i = 0; i < faces.n_runs; i++) {
    if (faces.runs[i].explodes != exploded)
      continue;
    add_telling_values(pool, faces.runs[i].faces, values);
    for (int j = 0; compounds && j < faces.n_runs; j++)
      if (faces.runs[j].explodes)
        add_compounded_values(pool, faces.runs[i].faces, faces.runs[j].faces, values);
  }
  return values;
}

static double score_of_many(const DsPool *pool, gint64 value, double n_dice) {
  const gint64 score = ds_pool_score(pool, value);
  if (n_dice == 0)
    return 0;
  return ABS(score) == DS_ENDLESS ? copysign(INFINITY, (double)score) : (double)score * n_dice;
}

/* The total when every die ends on `value`, after `n_extra` explosions on `extra`. */
static double total_of_alike(const DsPool *pool, gint64 value, gint64 extra, gint64 n_extra) {
  const gint64 n_dice = pool->count + n_extra;
  const DsRange kept = ds_pool_kept(pool, n_dice);
  const DsRange extras = extra < value ? (DsRange){0, n_extra - 1} : (DsRange){pool->count, n_dice};
  const double extras_kept = n_shared(kept, extras);
  return score_of_many(pool, extra, extras_kept) +
         score_of_many(pool, value, n_shared(kept, kept) - extras_kept);
}

static void widen(DsBounds *bounds, double total) {
  *bounds = (DsBounds){MIN(bounds->low, total), MAX(bounds->high, total)};
}

static void widen_by_explosions(const DsPool *pool, gint64 value, gint64 extra, DsBounds *bounds) {
  /* The total is linear in the number of explosions, between these turning points. */
  const int selected = pool->keep + pool->drop_lowest + pool->drop_highest;
  const int turns[] = {selected, pool->drop_lowest, pool->drop_highest};
  for (gsize i = 0; i < G_N_ELEMENTS(turns); i++) {
    widen(bounds, total_of_alike(pool, value, extra, turns[i]));
    widen(bounds, total_of_alike(pool, value, extra, MAX(0, turns[i] - pool->count)));
  }
  const double growth = total_of_alike(pool, value, extra, selected + 1) -
                        total_of_alike(pool, value, extra, selected);
  if (growth != 0)
    widen(bounds, copysign(INFINITY, growth));
}

DsBounds ds_pool_bounds(const DsPool *pool) {
  if (pool->count == 0)
    return (DsBounds){0, 0};
  g_autoptr(GArray) values = telling_values(pool, FALSE);
  g_autoptr(GArray) extras = telling_values(pool, TRUE);
  DsBounds bounds = {INFINITY, -INFINITY};
  for (guint i = 0; i < values->len; i++) {
    const gint64 value = g_array_index(values, gint64, i);
    widen(&bounds, total_of_alike(pool, value, value, 0));
    for (guint j = 0; j < extras->len; j++)
      widen_by_explosions(pool, value, g_array_index(extras, gint64, j), &bounds);
  }
  return bounds;
}

DsBounds ds_pool_likely_bounds(const DsPool *pool) {
  DsBounds bounds = ds_pool_bounds(pool);
  if (isfinite(bounds.low) && isfinite(bounds.high))
    return bounds;
  const double chain = 1 + ceil(log(DS_NEGLIGIBLE) / log(ds_pool_faces(pool).explode_chance));
  const gint64 top = ds_pool_score(pool, ds_pool_clamp(pool, ds_pool_die(pool).high));
  const double reach = pool->count * chain * (double)MAX(1, ABS(top));
  return (DsBounds){isinf(bounds.low) ? -reach : bounds.low,
                    isinf(bounds.high) ? reach : bounds.high};
}

gboolean ds_pool_can_hit_and_miss(const DsPool *pool) {
  g_autoptr(GArray) values = telling_values(pool, FALSE);
  g_autoptr(GArray) extras = telling_values(pool, TRUE);
  g_array_append_vals(values, extras->data, extras->len);
  guint hits = 0;
  for (guint i = 0; i < values->len; i++)
    hits += ds_range_has(pool->target, g_array_index(values, gint64, i));
  return hits > 0 && hits < values->len;
}

static void spell_number(GString *out, const char *prefix, gint64 number) {
  g_string_append_printf(out, "%s%" G_GINT64_FORMAT, prefix, number);
}

static void spell_comparison(GString *out, const char *name, const char *equals, DsRange range) {
  if (ds_range_is_empty(range))
    return;
  g_string_append(out, name);
  if (range.low == range.high)
    spell_number(out, range.low < 0 ? "=" : equals, range.low);
  else if (range.low == -DS_ENDLESS)
    spell_number(out, "<=", range.high);
  else
    spell_number(out, ">=", range.low);
}

static void spell_explosion(const DsPool *pool, GString *out) {
  const char *name = pool->explode == DS_EXPLODE_ADDING ? "!" : "!!";
  const gboolean on_top_face =
      pool->trigger.low == pool->trigger.high && pool->trigger.low == ds_pool_die(pool).high;
  /* A target straight after a bare ! would be read as its trigger. */
  if (on_top_face && ds_range_is_empty(pool->target))
    g_string_append(out, name);
  else
    spell_comparison(out, name, "=", pool->trigger);
}

void ds_pool_spell(const DsPool *pool, GString *out) {
  spell_number(out, "", pool->count);
  if (pool->faces == DS_FATE_DIE)
    g_string_append(out, "dF");
  else
    spell_number(out, "d", pool->faces);
  spell_comparison(out, "ro", "", pool->reroll_once);
  spell_comparison(out, "rr", "", pool->reroll_always);
  spell_explosion(pool, out);
  if (pool->at_least != -DS_ENDLESS)
    spell_number(out, "min", pool->at_least);
  if (pool->at_most != DS_ENDLESS)
    spell_number(out, "max", pool->at_most);
  if (pool->select == DS_SELECT_HIGHEST || pool->select == DS_SELECT_LOWEST)
    spell_number(out, pool->select == DS_SELECT_HIGHEST ? "kh" : "kl", pool->keep);
  if (pool->drop_highest > 0)
    spell_number(out, "dh", pool->drop_highest);
  if (pool->drop_lowest > 0)
    spell_number(out, "dl", pool->drop_lowest);
  spell_comparison(out, "", "=", pool->target);
  spell_comparison(out, "f", "", pool->failure);
}
