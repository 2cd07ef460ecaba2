/* One term of dice with its modifiers, such as 4d6ro1kh3. Private to this folder. */
#pragma once

#include "dice/source.h"

/* Both ends are included. */
typedef struct {
  gint64 low, high;
} DsRange;

#define DS_RANGE_EMPTY ((DsRange){1, 0})
/* The open end of a comparison: beyond any total, with room to add to it. */
#define DS_ENDLESS (G_MAXINT64 / 4)
/* The chance of further explosions that is too small to touch any figure. */
#define DS_NEGLIGIBLE 1e-20

/* Either end may be infinite. Totals are small enough to be exact in a double. */
typedef struct {
  double low, high;
} DsBounds;

typedef enum { DS_EXPLODE_NEVER, DS_EXPLODE_ADDING, DS_EXPLODE_COMPOUNDING } DsExplode;
typedef enum { DS_SELECT_ALL, DS_SELECT_HIGHEST, DS_SELECT_LOWEST, DS_SELECT_DROPPING } DsSelect;

typedef struct {
  int count;
  int faces; /* or DS_FATE_DIE */
  DsRange reroll_once, reroll_always;
  DsExplode explode;
  DsRange trigger;
  gint64 at_least, at_most;
  DsSelect select;
  int keep, drop_lowest, drop_highest;
  DsRange target, failure; /* with a target, the term counts dice */
} DsPool;

/* Neighbouring faces that the modifiers treat alike. */
typedef struct {
  DsRange faces;
  double chance; /* of each, once the rerolls are done */
  gboolean explodes;
} DsFaceRun;

typedef struct {
  DsFaceRun runs[7]; /* ascending; three comparisons cut a die in at most six places */
  int n_runs;
  double explode_chance, rest_chance;
  double throws; /* to finish one die's rerolls, on average */
} DsFaces;

static inline gboolean ds_range_has(DsRange range, gint64 value) {
  return value >= range.low && value <= range.high;
}

static inline gboolean ds_range_is_empty(DsRange range) {
  return range.low > range.high;
}

/* What a finished die counts as, under `min` and `max`. */
static inline gint64 ds_pool_clamp(const DsPool *pool, gint64 value) {
  return MIN(MAX(value, pool->at_least), pool->at_most);
}

/* What a kept die adds to the term. */
static inline gint64 ds_pool_score(const DsPool *pool, gint64 value) {
  if (ds_range_is_empty(pool->target))
    return value;
  return ds_range_has(pool->target, value) - ds_range_has(pool->failure, value);
}

DsPool ds_pool_plain(int count, int faces);
DsRange ds_pool_die(const DsPool *pool);
/* The faces on which a die can come to rest or explode; none, if it is rerolled for ever. */
DsFaces ds_pool_faces(const DsPool *pool);
/* Which of `n_dice` are kept, by their place from 0 in ascending order. */
DsRange ds_pool_kept(const DsPool *pool, gint64 n_dice);
/* The dice thrown for the whole term, on average. */
double ds_pool_throws(const DsPool *pool);
DsBounds ds_pool_bounds(const DsPool *pool);
/* The same, but finite: explosions stop where their chance is negligible. */
DsBounds ds_pool_likely_bounds(const DsPool *pool);
gboolean ds_pool_can_hit_and_miss(const DsPool *pool);
/* Appends the term in its plainest spelling. */
void ds_pool_spell(const DsPool *pool, GString *out);
