/* A parsed expression. Private to this folder. */
#pragma once

#include "dice/expr.h"
#include "dice/pool.h"

#define DS_MAX_TOTAL G_GINT64_CONSTANT(1000000000000000)
#define DS_MAX_DICE 1000
#define DS_MAX_FACES 1000000

typedef enum {
  DS_NODE_NUMBER,
  DS_NODE_POOL,
  DS_NODE_BRACKETS, /* these two have only a `left` */
  DS_NODE_NEGATE,
  DS_NODE_ADD,
  DS_NODE_SUBTRACT,
  DS_NODE_MULTIPLY,
  DS_NODE_DIVIDE,
} DsNodeKind;

typedef struct DsNode {
  DsNodeKind kind;
  struct DsNode *left, *right;
  gint64 number;
  const char *fact; /* where the number came from, among the expression's; or NULL */
  DsPool pool;
  char *label; /* with its square brackets; or NULL */

  /* Set by ds_node_measure(). */
  gboolean has_dice;
  double throws;
  DsBounds bounds, likely;
} DsNode;

struct DsExpr {
  char *text;
  char *comment; /* or NULL */
  GPtrArray *facts;
  DsNode *root;
};

/* Takes over the operands, either of which may be NULL. */
DsNode *ds_node_new(DsNodeKind kind, DsNode *left, DsNode *right);
/* Works out a node's bounds from its operands, which are already measured. */
void ds_node_measure(DsNode *node);
void ds_node_free(DsNode *node);

/* One of the four operators. Only a freak run of explosions can reach the limit, and stops there.
 */
gint64 ds_operate(DsNodeKind kind, gint64 left, gint64 right);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(DsNode, ds_node_free)
