#include "dice/pieces.h"

typedef struct {
  GArray *pieces;
  gboolean values, names; /* how facts are shown */
  const GPtrArray *throws;
  guint n_terms;
} Speller;

static void clear_piece(gpointer data) {
  g_string_free(((DsRollPiece *)data)->text, TRUE);
}

GArray *ds_pieces_new(void) {
  GArray *pieces = g_array_new(FALSE, FALSE, sizeof(DsRollPiece));
  g_array_set_clear_func(pieces, clear_piece);
  return pieces;
}

/* Neighbours that look alike are joined, so that a journal keeps few pieces. */
void ds_pieces_add(GArray *pieces, DsPieceKind kind, const char *text) {
  DsRollPiece *last = pieces->len ? &g_array_index(pieces, DsRollPiece, pieces->len - 1) : NULL;
  if (last && last->kind == kind) {
    g_string_append(last->text, text);
    return;
  }
  const DsRollPiece piece = {kind, g_string_new(text)};
  g_array_append_val(pieces, piece);
}

void ds_pieces_add_number(GArray *pieces, DsPieceKind kind, const char *before, gint64 number,
                          const char *after) {
  g_autofree char *text = g_strdup_printf("%s%s%" G_GINT64_FORMAT "%s", before,
                                          number < 0 ? "−" : "", ABS(number), after);
  ds_pieces_add(pieces, kind, text);
}

static void say(const Speller *speller, const char *text) {
  ds_pieces_add(speller->pieces, DS_PIECE_PLAIN, text);
}

static void say_label(const Speller *speller, const DsNode *node) {
  if (!node->label)
    return;
  say(speller, " ");
  say(speller, node->label);
}

static void say_operator(const Speller *speller, DsNodeKind kind) {
  static const char *const signs[] = {
      [DS_NODE_ADD] = "+",
      [DS_NODE_SUBTRACT] = "−",
      [DS_NODE_MULTIPLY] = "×",
      [DS_NODE_DIVIDE] = "/",
  };
  g_autofree char *spaced = g_strconcat(" ", signs[kind], " ", NULL);
  say(speller, speller->names ? spaced : signs[kind]);
}

static void say_fact(const Speller *speller, const char *name, gint64 value) {
  const gboolean bracketed = speller->values && value < 0 && speller->pieces->len > 0;
  if (speller->values)
    ds_pieces_add_number(speller->pieces, DS_PIECE_PLAIN, bracketed ? "(" : "", value,
                         speller->names ? " " : "");
  if (speller->names)
    ds_pieces_add(speller->pieces, DS_PIECE_FACT, name);
  if (bracketed)
    say(speller, ")");
}

/* As people say a modifier: less 1 and not plus −1, and nothing at all for 0. */
static void say_modifier(const Speller *speller, DsNodeKind kind, const DsNode *fact) {
  if (fact->number == 0)
    return;
  const gboolean adds = (kind == DS_NODE_ADD) == (fact->number > 0);
  say_operator(speller, adds ? DS_NODE_ADD : DS_NODE_SUBTRACT);
  say_fact(speller, fact->fact, ABS(fact->number));
  say_label(speller, fact);
}

static void say_pool(Speller *speller, const DsPool *pool) {
  g_autoptr(GString) term = g_string_new(NULL);
  ds_pool_spell(pool, term);
  say(speller, term->str);
  const GArray *throws = speller->throws ? speller->throws->pdata[speller->n_terms++] : NULL;
  for (guint i = 0; throws && i < throws->len; i++) {
    const DsRollPiece *piece = &g_array_index(throws, DsRollPiece, i);
    ds_pieces_add(speller->pieces, piece->kind, piece->text->str);
  }
}

static void say_node(Speller *speller, const DsNode *node) {
  switch (node->kind) {
  case DS_NODE_NUMBER:
    if (node->fact)
      say_fact(speller, node->fact, node->number);
    else
      ds_pieces_add_number(speller->pieces, DS_PIECE_PLAIN, "", node->number, "");
    break;
  case DS_NODE_POOL:
    say_pool(speller, &node->pool);
    break;
  case DS_NODE_BRACKETS:
    say(speller, "(");
    say_node(speller, node->left);
    say(speller, ")");
    break;
  case DS_NODE_NEGATE:
    say(speller, "−");
    say_node(speller, node->left);
    break;
  default:
    say_node(speller, node->left);
    if (speller->values && node->right->fact &&
        (node->kind == DS_NODE_ADD || node->kind == DS_NODE_SUBTRACT)) {
      say_modifier(speller, node->kind, node->right);
    } else {
      say_operator(speller, node->kind);
      say_node(speller, node->right);
    }
  }
  say_label(speller, node);
}

GArray *ds_pieces_of_roll(const DsExpr *expr, const GPtrArray *throws) {
  Speller speller = {ds_pieces_new(), .values = TRUE, .names = TRUE, .throws = throws};
  if (expr->comment) {
    say(&speller, expr->comment);
    say(&speller, ": ");
  }
  say_node(&speller, expr->root);
  return speller.pieces;
}

GArray *ds_expr_spell(const DsExpr *expr, DsSpelling spelling) {
  Speller speller = {ds_pieces_new(), .values = spelling == DS_SPELL_VALUES,
                     .names = spelling == DS_SPELL_NAMES};
  if (expr->facts->len == 0) {
    say(&speller, expr->text);
    return speller.pieces;
  }
  say_node(&speller, expr->root);
  if (expr->comment) {
    say(&speller, " # ");
    say(&speller, expr->comment);
  }
  return speller.pieces;
}
