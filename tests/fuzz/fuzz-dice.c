#include "dice/expr.h"
#include "fuzz.h"

static gboolean any_fact(const char *name, gint64 *value, gconstpointer data) {
  *value = (gint64)strlen(name) - 4;
  return *name != 'z';
}

int LLVMFuzzerTestOneInput(const guint8 *data, size_t size) {
  g_autofree char *text = size ? g_strndup((const char *)data, size) : g_strdup("");
  g_autoptr(GError) error = NULL;
  g_autoptr(DsExpr) expr = ds_expr_parse(text, any_fact, NULL, &error);
  if (!expr) {
    check_refusal(error);
    return 0;
  }
  g_autoptr(DsDice) dice = ds_dice_new_random(size);
  g_autoptr(DsDice) same_dice = ds_dice_copy(dice);
  g_autoptr(DsRoll) roll = ds_expr_roll(expr, dice);
  g_assert_cmpint(roll->total, ==, ds_expr_total(expr, same_dice));
  g_autoptr(DsExpr) critical = ds_expr_double_dice(expr);
  ds_expr_total(critical, dice);
  return 0;
}
