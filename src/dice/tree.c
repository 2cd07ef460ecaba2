#include "dice/tree.h"

#include <math.h>

G_DEFINE_QUARK(ds_expr_error, ds_expr_error)

DsNode *ds_node_new(DsNodeKind kind, DsNode *left, DsNode *right) {
  DsNode *node = g_new0(DsNode, 1);
  node->kind = kind;
  node->left = left;
  node->right = right;
  return node;
}

void ds_node_free(DsNode *node) {
  g_clear_pointer(&node->left, ds_node_free);
  g_clear_pointer(&node->right, ds_node_free);
  g_free(node->label);
  g_free(node);
}

gint64 ds_operate(DsNodeKind kind, gint64 left, gint64 right) {
  gint64 result = 0;
  if (kind == DS_NODE_ADD)
    result = left + right;
  else if (kind == DS_NODE_SUBTRACT)
    result = left - right;
  else if (kind == DS_NODE_DIVIDE)
    result = left / right - (left % right != 0 && (left < 0) != (right < 0));
  else if (__builtin_mul_overflow(left, right, &result))
    result = (left < 0) == (right < 0) ? DS_MAX_TOTAL : -DS_MAX_TOTAL;
  return CLAMP(result, -DS_MAX_TOTAL, DS_MAX_TOTAL);
}

static double scale(DsNodeKind kind, double left, double right) {
  if (left == 0 || right == 0)
    return 0; /* however far the other side explodes */
  return kind == DS_NODE_MULTIPLY ? left * right : floor(left / right);
}

static DsBounds combine_bounds(DsNodeKind kind, DsBounds left, DsBounds right) {
  switch (kind) {
  case DS_NODE_BRACKETS:
    return left;
  case DS_NODE_NEGATE:
    return (DsBounds){-left.high, -left.low};
  case DS_NODE_ADD:
    return (DsBounds){left.low + right.low, left.high + right.high};
  case DS_NODE_SUBTRACT:
    return (DsBounds){left.low - right.high, left.high - right.low};
  default:
    break;
  }
  const double a = scale(kind, left.low, right.low), b = scale(kind, left.low, right.high);
  const double c = scale(kind, left.high, right.low), d = scale(kind, left.high, right.high);
  return (DsBounds){fmin(fmin(a, b), fmin(c, d)), fmax(fmax(a, b), fmax(c, d))};
}

void ds_node_measure(DsNode *node) {
  if (node->kind == DS_NODE_NUMBER) {
    node->bounds = node->likely = (DsBounds){(double)node->number, (double)node->number};
  } else if (node->kind == DS_NODE_POOL) {
    node->has_dice = TRUE;
    node->throws = ds_pool_throws(&node->pool);
    node->bounds = ds_pool_bounds(&node->pool);
    node->likely = ds_pool_likely_bounds(&node->pool);
  } else {
    static const DsNode nothing = {0};
    const DsNode *left = node->left, *right = node->right ? node->right : &nothing;
    node->has_dice = left->has_dice || right->has_dice;
    node->throws = left->throws + right->throws;
    node->bounds = combine_bounds(node->kind, left->bounds, right->bounds);
    node->likely = combine_bounds(node->kind, left->likely, right->likely);
  }
}

static DsNode *with_double_dice(const DsNode *node) {
  if (!node)
    return NULL;
  DsNode *copy = g_memdup2(node, sizeof *node);
  copy->left = with_double_dice(node->left);
  copy->right = with_double_dice(node->right);
  copy->label = g_strdup(node->label);
  copy->pool.count *= 2;
  copy->pool.keep *= 2;
  copy->pool.drop_lowest *= 2;
  copy->pool.drop_highest *= 2;
  ds_node_measure(copy);
  return copy;
}

DsExpr *ds_expr_double_dice(const DsExpr *expr) {
  DsExpr *doubled = g_new0(DsExpr, 1);
  doubled->text = g_strdup(expr->text);
  doubled->comment = g_strdup(expr->comment);
  doubled->facts = g_ptr_array_ref(expr->facts);
  doubled->root = with_double_dice(expr->root);
  return doubled;
}

void ds_expr_free(DsExpr *expr) {
  g_clear_pointer(&expr->root, ds_node_free);
  g_free(expr->text);
  g_free(expr->comment);
  g_ptr_array_unref(expr->facts);
  g_free(expr);
}

const char *ds_expr_text(const DsExpr *expr) {
  return expr->text;
}

const char *const *ds_expr_facts(const DsExpr *expr) {
  return (const char *const *)expr->facts->pdata;
}

gboolean ds_expr_is_number(const DsExpr *expr) {
  const DsNode *root = expr->root;
  return root->kind == DS_NODE_NUMBER && !root->fact && !root->label && !expr->comment;
}
