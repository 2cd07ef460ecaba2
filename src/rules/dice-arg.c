#include "rules/dice-arg.h"

#include "rules/facts.h"

struct DsDiceArg {
  DsExpr *expr;
  DsSpread *spread;

  GArray *facts; /* DsFact: those that it names */
  GMutex lock;
  GHashTable *variants; /* the facts' values, as GBytes, to a DsDiceArg or NULL */
};

static void free_variant(gpointer variant) {
  if (variant)
    ds_dice_arg_free(variant);
}

DsDiceArg *ds_dice_arg_new(const char *text, const DsState *state, GError **error) {
  DsExpr *expr = ds_expr_parse(text, ds_state_lookup, state, error);
  if (!expr)
    return NULL;
  DsDiceArg *dice = g_new0(DsDiceArg, 1);
  dice->expr = expr;
  dice->facts = g_array_new(FALSE, FALSE, sizeof(DsFact));
  for (const char *const *name = ds_expr_facts(expr); *name; name++) {
    DsFact fact;
    if (ds_fact_find_in_dice(state->system, *name, &fact))
      g_array_append_val(dice->facts, fact);
  }
  g_mutex_init(&dice->lock);
  dice->variants = g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref,
                                         free_variant);
  return dice;
}

void ds_dice_arg_free(DsDiceArg *dice) {
  ds_expr_free(dice->expr);
  g_clear_pointer(&dice->spread, ds_spread_free);
  g_array_unref(dice->facts);
  g_mutex_clear(&dice->lock);
  g_hash_table_unref(dice->variants);
  g_free(dice);
}

static GBytes *values_in(const GArray *facts, const DsState *state) {
  gint64 *values = g_new(gint64, facts->len);
  for (guint i = 0; i < facts->len; i++) {
    const DsValue value = ds_fact_get(state, &g_array_index(facts, DsFact, i));
    values[i] = value.present ? value.number : G_MININT64;
  }
  return g_bytes_new_take(values, facts->len * sizeof *values);
}

DsDiceArg *ds_dice_arg_for(DsDiceArg *dice, const DsState *state) {
  if (dice->facts->len == 0)
    return dice;
  g_autoptr(GBytes) values = values_in(dice->facts, state);
  gpointer variant = NULL;
  g_mutex_lock(&dice->lock);
  if (!g_hash_table_lookup_extended(dice->variants, values, NULL, &variant)) {
    variant = ds_dice_arg_new(ds_expr_text(dice->expr), state, NULL);
    g_hash_table_insert(dice->variants, g_bytes_ref(values), variant);
  }
  g_mutex_unlock(&dice->lock);
  return variant;
}

const DsExpr *ds_dice_arg_expr(const DsDiceArg *dice) {
  return dice->expr;
}

const DsSpread *ds_dice_arg_spread(DsDiceArg *dice) {
  if (g_once_init_enter(&dice->spread))
    g_once_init_leave(&dice->spread, ds_expr_spread(dice->expr, NULL));
  return dice->spread;
}
