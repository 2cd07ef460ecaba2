#include "dice/pieces.h"

/* A die in the pool, once it is finished. */
typedef struct {
  gint64 value;
  guint order;
} Die;

/* A die as the result shows it. */
typedef struct {
  gint64 face;
  guint order; /* of the die in the pool that it belongs to */
  gboolean rerolled, exploded;
} Throw;

typedef struct {
  DsDice *dice;
  GArray *pool; /* Die, of which the first `n_pool` are in use */
  guint n_pool;

  /* These are NULL if only the total is wanted. */
  DsRoll *roll;
  GArray *throws;   /* Throw, for the term in hand */
  GPtrArray *shown; /* each term's dice, as pieces */
} Roller;

static gboolean stopped(const Roller *roller) {
  return ds_dice_status(roller->dice) != DS_DICE_ROLLING;
}

static int throw_die(Roller *roller, const DsPool *pool, gboolean again) {
  const int face = ds_dice_roll(roller->dice, pool->faces);
  GArray *throws = roller->throws;
  if (throws && again)
    g_array_index(throws, Throw, throws->len - 1).rerolled = TRUE;
  if (throws && !stopped(roller)) {
    const Throw shown = {.face = face, .order = roller->n_pool};
    g_array_append_val(throws, shown);
  }
  return face;
}

/* Rolls one die through its rerolls, and says whether it then explodes. */
static gboolean settle_die(Roller *roller, const DsPool *pool, int *face) {
  *face = throw_die(roller, pool, FALSE);
  if (ds_range_has(pool->reroll_once, *face) && !stopped(roller))
    *face = throw_die(roller, pool, TRUE);
  while (ds_range_has(pool->reroll_always, *face) && !stopped(roller))
    *face = throw_die(roller, pool, TRUE);
  if (!ds_range_has(pool->trigger, *face) || stopped(roller))
    return FALSE;
  if (roller->throws)
    g_array_index(roller->throws, Throw, roller->throws->len - 1).exploded = TRUE;
  return TRUE;
}

static void add_to_pool(Roller *roller, gint64 value) {
  if (roller->n_pool == roller->pool->len)
    g_array_set_size(roller->pool, MAX(16, 2 * roller->n_pool));
  g_array_index(roller->pool, Die, roller->n_pool) = (Die){value, roller->n_pool};
  roller->n_pool++;
}

static void fill_pool(Roller *roller, const DsPool *pool) {
  roller->n_pool = 0;
  for (int i = 0; i < pool->count; i++) {
    gint64 compounded = 0;
    int face = 0;
    while (settle_die(roller, pool, &face)) {
      if (pool->explode == DS_EXPLODE_COMPOUNDING)
        compounded += face;
      else
        add_to_pool(roller, ds_pool_clamp(pool, face));
    }
    add_to_pool(roller, ds_pool_clamp(pool, compounded + face));
  }
}

/* Quickselect: moves the `n_lowest` lowest dice to the front. Sampling cannot afford a sort. */
static void gather_lowest(Die *dice, gssize n_dice, gssize n_lowest) {
  gssize first = 0, last = n_dice - 1;
  while (first < n_lowest && n_lowest <= last) {
    const gint64 pivot = dice[first + (last - first) / 2].value;
    gssize up = first, down = last;
    while (up <= down) {
      while (dice[up].value < pivot)
        up++;
      while (dice[down].value > pivot)
        down--;
      if (up <= down) {
        const Die moved = dice[up];
        dice[up++] = dice[down];
        dice[down--] = moved;
      }
    }
    if (n_lowest <= down)
      last = down;
    else
      first = up;
  }
}

static void show_throws(GArray *pieces, const GArray *throws, const DsPool *pool,
                        const gboolean *dropped) {
  gint64 sum = 0;
  gboolean compounding = FALSE;
  for (guint i = 0; i < throws->len; i++) {
    const Throw *thrown = &g_array_index(throws, Throw, i);
    const DsPieceKind kind =
        thrown->rerolled || dropped[thrown->order] ? DS_PIECE_STRUCK : DS_PIECE_PLAIN;
    ds_pieces_add(pieces, DS_PIECE_PLAIN, i == 0 ? " (" : compounding ? "+" : ", ");
    ds_pieces_add_number(pieces, kind, "", thrown->face, thrown->exploded ? "!" : "");
    if (thrown->rerolled)
      continue;
    sum = (compounding ? sum : 0) + thrown->face;
    compounding = thrown->exploded && pool->explode == DS_EXPLODE_COMPOUNDING;
    if (!compounding && ds_pool_clamp(pool, sum) != sum)
      ds_pieces_add_number(pieces, kind, "→", ds_pool_clamp(pool, sum), "");
  }
  if (throws->len > 0)
    ds_pieces_add(pieces, DS_PIECE_PLAIN, ")");
}

static void show_pool(Roller *roller, const DsPool *pool, DsRange kept) {
  if (stopped(roller) && !roller->roll->wanted) {
    GString *term = g_string_new(NULL);
    ds_pool_spell(pool, term);
    roller->roll->wanted = g_string_free(term, FALSE);
  }
  g_autofree gboolean *dropped = g_new0(gboolean, roller->n_pool);
  for (gsize place = 0; place < roller->n_pool && !stopped(roller); place++)
    dropped[g_array_index(roller->pool, Die, place).order] = !ds_range_has(kept, (gint64)place);
  GArray *pieces = ds_pieces_new();
  show_throws(pieces, roller->throws, pool, dropped);
  g_ptr_array_add(roller->shown, pieces);
  g_array_set_size(roller->throws, 0);
}

static gint64 roll_pool(Roller *roller, const DsPool *pool) {
  fill_pool(roller, pool);
  const DsRange kept = ds_pool_kept(pool, roller->n_pool);
  Die *dice = (Die *)roller->pool->data;
  gint64 total = 0;
  if (!ds_range_is_empty(kept)) {
    gather_lowest(dice, roller->n_pool, kept.high + 1);
    gather_lowest(dice, kept.high + 1, kept.low);
  }
  for (gint64 place = kept.low; place <= kept.high; place++) {
    total += ds_pool_score(pool, dice[place].value);
    total = CLAMP(total, -DS_MAX_TOTAL, DS_MAX_TOTAL);
  }
  if (roller->roll)
    show_pool(roller, pool, kept);
  return total;
}

static gint64 roll_node(Roller *roller, const DsNode *node) {
  switch (node->kind) {
  case DS_NODE_NUMBER:
    return node->number;
  case DS_NODE_POOL:
    return roll_pool(roller, &node->pool);
  case DS_NODE_BRACKETS:
    return roll_node(roller, node->left);
  case DS_NODE_NEGATE:
    return -roll_node(roller, node->left);
  default:
    break;
  }
  const gint64 left = roll_node(roller, node->left);
  return ds_operate(node->kind, left, roll_node(roller, node->right));
}

DsRoll *ds_expr_roll(const DsExpr *expr, DsDice *dice) {
  g_autoptr(GArray) pool = g_array_new(FALSE, FALSE, sizeof(Die));
  g_autoptr(GArray) throws = g_array_new(FALSE, FALSE, sizeof(Throw));
  g_autoptr(GPtrArray) shown = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  DsRoll *roll = g_new0(DsRoll, 1);
  Roller roller = {.dice = dice, .pool = pool, .roll = roll, .throws = throws, .shown = shown};
  roll->total = roll_node(&roller, expr->root);
  roll->pieces = ds_pieces_of_roll(expr, shown);
  return roll;
}

void ds_roll_free(DsRoll *roll) {
  g_array_unref(roll->pieces);
  g_free(roll->wanted);
  g_free(roll);
}

gint64 ds_expr_total(const DsExpr *expr, DsDice *dice) {
  g_autoptr(GArray) pool = g_array_new(FALSE, FALSE, sizeof(Die));
  return roll_node(&(Roller){.dice = dice, .pool = pool}, expr->root);
}
