#include "dice/tree.h"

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
  DsRoll *roll;   /* NULL if only the total is wanted, as is the next */
  GArray *throws; /* Throw, for the term in hand */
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

static void clear_piece(gpointer data) {
  g_free(((DsRollPiece *)data)->text);
}

static void show(Roller *roller, const char *text, gboolean struck) {
  if (!roller->roll)
    return;
  const DsRollPiece piece = {g_strdup(text), struck};
  g_array_append_val(roller->roll->pieces, piece);
}

static void show_number(Roller *roller, const char *before, gint64 number, const char *after,
                        gboolean struck) {
  if (!roller->roll)
    return;
  g_autofree char *text = g_strdup_printf("%s%s%" G_GINT64_FORMAT "%s", before,
                                          number < 0 ? "−" : "", ABS(number), after);
  show(roller, text, struck);
}

static void show_throws(Roller *roller, const DsPool *pool, const gboolean *dropped) {
  gint64 sum = 0;
  gboolean compounding = FALSE;
  for (guint i = 0; i < roller->throws->len; i++) {
    const Throw *thrown = &g_array_index(roller->throws, Throw, i);
    const gboolean struck = thrown->rerolled || dropped[thrown->order];
    if (i > 0)
      show(roller, compounding ? "+" : ", ", FALSE);
    show_number(roller, "", thrown->face, thrown->exploded ? "!" : "", struck);
    if (thrown->rerolled)
      continue;
    sum = (compounding ? sum : 0) + thrown->face;
    compounding = thrown->exploded && pool->explode == DS_EXPLODE_COMPOUNDING;
    if (!compounding && ds_pool_clamp(pool, sum) != sum)
      show_number(roller, "→", ds_pool_clamp(pool, sum), "", struck);
  }
}

static void show_pool(Roller *roller, const DsPool *pool, DsRange kept) {
  g_autoptr(GString) term = g_string_new(NULL);
  ds_pool_spell(pool, term);
  if (stopped(roller) && !roller->roll->wanted)
    roller->roll->wanted = g_strdup(term->str);
  show(roller, term->str, FALSE);
  if (roller->throws->len == 0)
    return;

  g_autofree gboolean *dropped = g_new0(gboolean, roller->n_pool);
  for (gsize place = 0; place < roller->n_pool && !stopped(roller); place++)
    dropped[g_array_index(roller->pool, Die, place).order] = !ds_range_has(kept, (gint64)place);
  show(roller, " (", FALSE);
  show_throws(roller, pool, dropped);
  show(roller, ")", FALSE);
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
  static const char *const signs[] = {
      [DS_NODE_ADD] = " + ",
      [DS_NODE_SUBTRACT] = " − ",
      [DS_NODE_MULTIPLY] = " × ",
      [DS_NODE_DIVIDE] = " / ",
  };
  gint64 total = node->number;
  switch (node->kind) {
  case DS_NODE_NUMBER:
    if (node->fact)
      show(roller, node->fact, FALSE);
    show_number(roller, node->fact ? " (" : "", total, node->fact ? ")" : "", FALSE);
    break;
  case DS_NODE_POOL:
    total = roll_pool(roller, &node->pool);
    break;
  case DS_NODE_BRACKETS:
    show(roller, "(", FALSE);
    total = roll_node(roller, node->left);
    show(roller, ")", FALSE);
    break;
  case DS_NODE_NEGATE:
    show(roller, "−", FALSE);
    total = -roll_node(roller, node->left);
    break;
  default:
    total = roll_node(roller, node->left);
    show(roller, signs[node->kind], FALSE);
    total = ds_operate(node->kind, total, roll_node(roller, node->right));
  }
  if (node->label) {
    show(roller, " ", FALSE);
    show(roller, node->label, FALSE);
  }
  return total;
}

/* Joins neighbours that look alike, so that a journal keeps few pieces. */
static GArray *join_pieces(const GArray *pieces) {
  GArray *joined = g_array_new(FALSE, FALSE, sizeof(DsRollPiece));
  g_array_set_clear_func(joined, clear_piece);
  for (guint i = 0; i < pieces->len;) {
    const gboolean struck = g_array_index(pieces, DsRollPiece, i).struck;
    GString *text = g_string_new(NULL);
    for (; i < pieces->len && g_array_index(pieces, DsRollPiece, i).struck == struck; i++)
      g_string_append(text, g_array_index(pieces, DsRollPiece, i).text);
    const DsRollPiece piece = {g_string_free(text, FALSE), struck};
    g_array_append_val(joined, piece);
  }
  return joined;
}

DsRoll *ds_expr_roll(const DsExpr *expr, DsDice *dice) {
  g_autoptr(GArray) pool = g_array_new(FALSE, FALSE, sizeof(Die));
  g_autoptr(GArray) throws = g_array_new(FALSE, FALSE, sizeof(Throw));
  g_autoptr(GArray) pieces = g_array_new(FALSE, FALSE, sizeof(DsRollPiece));
  g_array_set_clear_func(pieces, clear_piece);
  DsRoll *roll = g_new0(DsRoll, 1);
  roll->pieces = pieces;

  Roller roller = {.dice = dice, .pool = pool, .roll = roll, .throws = throws};
  if (expr->comment) {
    show(&roller, expr->comment, FALSE);
    show(&roller, ": ", FALSE);
  }
  roll->total = roll_node(&roller, expr->root);
  roll->pieces = join_pieces(pieces);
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
