/* The grammar of an expression; modifiers.c reads the dice within it. */
#include <math.h>
#include <string.h>

#include "dice/scan.h"

#define MAX_LENGTH 1000
#define MAX_DEPTH 50
/* With rerolls and explosions, on average. */
#define MAX_THROWS 100000.5

typedef struct {
  DsScan scan;
  DsExprLookup lookup;
  gconstpointer lookup_data;
  GPtrArray *facts;
  int depth, n_terms, n_dice;
  DsNode *first_d20;
} Parser;

static DsNode *parse_sum(Parser *parser);

static gboolean within_limits(const Parser *parser, const DsNode *node, const char *place) {
  if (node->throws > MAX_THROWS)
    return ds_scan_refuse(&parser->scan, place,
                          _("With its rerolls and explosions this would take over 100,000 dice. "
                            "Reroll or explode on fewer faces."));
  if (fmax(-node->likely.low, node->likely.high) > (double)DS_MAX_TOTAL)
    return ds_scan_refuse(&parser->scan, place,
                          _("A total can be at most 10¹⁵, above or below zero. Use smaller "
                            "numbers."));
  return TRUE;
}

/* Takes over the node, and returns it if it is within the limits. */
static DsNode *finish(const Parser *parser, DsNode *node, const char *place) {
  ds_node_measure(node);
  if (within_limits(parser, node, place))
    return node;
  ds_node_free(node);
  return NULL;
}

static DsNode *parse_dice(Parser *parser, const char *start, gint64 count) {
  DsPool pool;
  if (parser->n_dice + count > DS_MAX_DICE) {
    ds_scan_refuse_too_many_dice(&parser->scan, start);
    return NULL;
  }
  if (!ds_scan_pool(&parser->scan, start, (int)count, parser->n_terms == 0, &pool))
    return NULL;
  parser->n_dice += pool.count;
  DsNode *node = ds_node_new(DS_NODE_POOL, NULL, NULL);
  node->pool = pool;
  if (!parser->first_d20 && pool.count == 1 && pool.faces == 20)
    parser->first_d20 = node;
  return node;
}

/* Names have hyphens, so the longest that the sheet knows is taken: @max-hp-1 is @max-hp less 1. */
static DsNode *parse_fact(Parser *parser, const char *start) {
  DsScan *scan = &parser->scan;
  if (!parser->lookup) {
    ds_scan_refuse(scan, start,
                   _("Only a sheet knows this value. Roll on one, or write a number."));
    return NULL;
  }
  const char *end = scan->at;
  while (*end && (g_unichar_isalnum(g_utf8_get_char(end)) || strchr("._:-", *end)))
    end = g_utf8_next_char(end);
  g_autofree char *name = g_ascii_strdown(scan->at, end - scan->at);
  gint64 value = 0;
  while (!parser->lookup(name, &value, parser->lookup_data)) {
    char *hyphen = strrchr(name, '-');
    if (!hyphen) {
      ds_scan_refuse(scan, start,
                     _("This sheet has no such number. Name one that it has, as in @wis or "
                       "@level."));
      return NULL;
    }
    *hyphen = '\0';
  }
  scan->at += strlen(name);
  DsNode *node = ds_node_new(DS_NODE_NUMBER, NULL, NULL);
  node->number = value;
  node->fact = name;
  g_ptr_array_add(parser->facts, g_steal_pointer(&name));
  return node;
}

static gboolean refuse_leftover(Parser *parser) {
  DsScan *scan = &parser->scan;
  const char *place = scan->at;
  if (ds_scan_sees_comparison(scan))
    return ds_scan_refuse_total_target(scan, place);
  if (*place == ')')
    return ds_scan_refuse(scan, place,
                          _("This bracket was never opened. Remove it, or add a “(”."));
  if ((*place == '.' || *place == ',') && g_ascii_isdigit(place[1]))
    return ds_scan_refuse(scan, place,
                          _("Numbers are whole, and written with digits alone. For a fraction, "
                            "multiply and divide, as in 1d6*3/2."));
  if (ds_scan_sees(scan, "adv") || ds_scan_sees(scan, "dis"))
    return ds_scan_refuse(scan, place, _("Write adv or dis once, at the end, as in 1d20+5 adv."));
  if (g_ascii_tolower(*place) == 'x' && !g_ascii_isalpha(place[1]))
    return ds_scan_refuse(scan, place, _("Write * to multiply, as in 2d6*10."));
  if (g_ascii_isdigit(*place) || *place == '(' || *place == '@' ||
      (g_ascii_tolower(*place) == 'd' && (g_ascii_isdigit(place[1]) || place[1] == '%')))
    return ds_scan_refuse(scan, place,
                          _("Join this on with +, - or *. Dice are written as 2d6, with a plain "
                            "number and no spaces."));
  g_autofree char *commented = ds_scan_respell(scan, place, "# ");
  return ds_scan_refuse(scan, place,
                        _("This is left over. Remove it, or make it a comment by writing %s"),
                        commented);
}

static DsNode *parse_brackets(Parser *parser, const char *start) {
  DsScan *scan = &parser->scan;
  if (++parser->depth > MAX_DEPTH) {
    ds_scan_refuse(scan, start, _("Brackets can be at most 50 deep. Use fewer."));
    return NULL;
  }
  g_autoptr(DsNode) inner = parse_sum(parser);
  if (!inner)
    return NULL;
  parser->depth--;
  if (ds_scan_take(scan, ")"))
    return ds_node_new(DS_NODE_BRACKETS, g_steal_pointer(&inner), NULL);
  if (*scan->at == '\0' || *scan->at == '#')
    ds_scan_refuse(scan, start, _("This bracket is never closed. Add a “)”."));
  else
    refuse_leftover(parser);
  return NULL;
}

static gboolean take_die_letter(DsScan *scan) {
  return !ds_scan_sees(scan, "dis") && ds_scan_take(scan, "d");
}

/* Such as the "Dex" of "1d4 + Dex", which is no die. */
static gboolean sees_word(DsScan *scan) {
  return !ds_scan_sees(scan, "df") && g_ascii_isalpha(scan->at[0]) &&
         g_ascii_isalpha(scan->at[1]) && g_ascii_isalpha(scan->at[2]);
}

static DsNode *parse_value(Parser *parser, const char *start) {
  DsScan *scan = &parser->scan;
  if (ds_scan_take(scan, "("))
    return parse_brackets(parser, start);
  if (ds_scan_take(scan, "@"))
    return parse_fact(parser, start);

  if (sees_word(scan)) {
    ds_scan_refuse(
        scan, start,
        _("A number or dice must come here. For a number on the sheet, put @ before its name, as in 1d8+@dex."));
    return NULL;
  }

  gint64 number = 1;
  const gboolean has_number = ds_scan_number(scan, &number);
  if (take_die_letter(scan))
    return parse_dice(parser, start, number);
  if (!has_number) {
    ds_scan_refuse(scan, start, _("A number or dice must come here, as in 2d6+3."));
    return NULL;
  }
  DsNode *node = ds_node_new(DS_NODE_NUMBER, NULL, NULL);
  node->number = number;
  return node;
}

static gboolean parse_labels(DsScan *scan, DsNode *node) {
  const char *start = ds_scan_spaces(scan);
  while (*scan->at == '[') {
    const char *close = strchr(scan->at, ']');
    if (!close)
      return ds_scan_refuse(scan, scan->at, _("This label is never closed. Add a “]”."));
    g_free(node->label);
    node->label = g_strndup(start, close + 1 - start);
    scan->at = close + 1;
    ds_scan_spaces(scan);
  }
  return TRUE;
}

/* Leaves the scan after any spaces that follow, as do the two below. */
static DsNode *parse_term(Parser *parser) {
  DsScan *scan = &parser->scan;
  const char *start = ds_scan_spaces(scan);
  if (ds_scan_take(scan, "+"))
    return parse_term(parser);
  if (ds_scan_take(scan, "-")) {
    DsNode *negated = parse_term(parser);
    return negated ? finish(parser, ds_node_new(DS_NODE_NEGATE, negated, NULL), start) : NULL;
  }
  g_autoptr(DsNode) node = parse_value(parser, start);
  if (!node || !parse_labels(scan, node))
    return NULL;
  parser->n_terms++;
  return finish(parser, g_steal_pointer(&node), start);
}

static gboolean check_divisor(const DsScan *scan, const DsNode *divisor, const char *place) {
  if (divisor->has_dice)
    return ds_scan_refuse(scan, place, _("Divide by a number and not by dice, as in 8d6/2."));
  if (divisor->bounds.low == 0)
    return ds_scan_refuse(scan, place, _("This divides by zero. Use another number, as in 8d6/2."));
  return TRUE;
}

static DsNode *parse_product(Parser *parser) {
  DsScan *scan = &parser->scan;
  g_autoptr(DsNode) left = parse_term(parser);
  while (left) {
    const char *place = scan->at;
    const gboolean divides = ds_scan_take(scan, "/");
    if (!divides && !ds_scan_take(scan, "*"))
      break;
    g_autoptr(DsNode) right = parse_term(parser);
    if (!right || (divides && !check_divisor(scan, right, place)))
      return NULL;
    const DsNodeKind kind = divides ? DS_NODE_DIVIDE : DS_NODE_MULTIPLY;
    left = finish(parser, ds_node_new(kind, left, g_steal_pointer(&right)), place);
  }
  return g_steal_pointer(&left);
}

static DsNode *parse_sum(Parser *parser) {
  DsScan *scan = &parser->scan;
  g_autoptr(DsNode) left = parse_product(parser);
  while (left) {
    const char *place = scan->at;
    const gboolean adds = ds_scan_take(scan, "+");
    if (!adds && !ds_scan_take(scan, "-"))
      break;
    DsNode *right = parse_product(parser);
    if (!right)
      return NULL;
    left = finish(parser, ds_node_new(adds ? DS_NODE_ADD : DS_NODE_SUBTRACT, left, right), place);
  }
  return g_steal_pointer(&left);
}

static gboolean measure_again(const Parser *parser, DsNode *node, const char *place) {
  if (!node)
    return TRUE;
  if (!measure_again(parser, node->left, place) || !measure_again(parser, node->right, place))
    return FALSE;
  ds_node_measure(node);
  return within_limits(parser, node, place);
}

static gboolean parse_advantage(Parser *parser, DsNode *root) {
  DsScan *scan = &parser->scan;
  const char *place = scan->at;
  const gboolean higher = ds_scan_take(scan, "adv");
  if (!higher && !ds_scan_take(scan, "dis"))
    return TRUE;
  ds_scan_spaces(scan);
  if (*scan->at != '\0' && *scan->at != '#') {
    scan->at = place;
    return refuse_leftover(parser);
  }
  if (!parser->first_d20 || parser->first_d20->pool.select != DS_SELECT_ALL)
    return ds_scan_refuse(scan, place,
                          _("This needs a 1d20 that does not already keep or drop. For other "
                            "dice, write it out, as in 2d6kh1 or 3d20kl1."));
  if (parser->n_dice == DS_MAX_DICE)
    return ds_scan_refuse_too_many_dice(scan, place);
  DsPool *pool = &parser->first_d20->pool;
  pool->count = 2;
  pool->select = higher ? DS_SELECT_HIGHEST : DS_SELECT_LOWEST;
  pool->keep = 1;
  return measure_again(parser, root, place);
}

static void skip_chat_command(DsScan *scan) {
  static const char *const commands[] = {"/roll", "/r", "!roll", "!r"};
  ds_scan_spaces(scan);
  for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
    if (ds_scan_take(scan, commands[i]))
      break;
}

DsExpr *ds_expr_parse(const char *text, DsExprLookup lookup, gconstpointer data, GError **error) {
  g_autoptr(DsExpr) expr = g_new0(DsExpr, 1);
  expr->text = g_strstrip(g_utf8_make_valid(text, -1));
  expr->facts = g_ptr_array_new_null_terminated(1, g_free, TRUE);
  Parser parser = {{expr->text, expr->text, error}, lookup, data, expr->facts};
  DsScan *scan = &parser.scan;

  if (*expr->text == '\0') {
    g_set_error(error, DS_EXPR_ERROR, DS_EXPR_ERROR_REFUSED,
                _("There is nothing to roll. Write some dice, as in 2d6+3."));
    return NULL;
  }
  if (g_utf8_strlen(expr->text, -1) > MAX_LENGTH) {
    ds_scan_refuse(scan, g_utf8_offset_to_pointer(expr->text, MAX_LENGTH),
                   _("A roll can be at most 1,000 characters long. Write a shorter one."));
    return NULL;
  }

  skip_chat_command(scan);
  expr->root = parse_sum(&parser);
  if (!expr->root || !parse_advantage(&parser, expr->root))
    return NULL;
  if (ds_scan_take(scan, "#")) {
    expr->comment = *ds_scan_spaces(scan) ? g_strdup(scan->at) : NULL;
  } else if (*scan->at != '\0') {
    refuse_leftover(&parser);
    return NULL;
  }
  return g_steal_pointer(&expr);
}
