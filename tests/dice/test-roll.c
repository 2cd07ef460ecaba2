/* Reading and rolling expressions. */
#include <string.h>

#include "dice/expr.h"

static gboolean look_up(const char *name, gint64 *value, gconstpointer data) {
  static const struct {
    const char *name;
    gint64 value;
  } facts[] = {{"wis", -2}, {"max-hp", 30}, {"now.proficiency", 3}, {"zero", 0}};
  for (gsize i = 0; i < G_N_ELEMENTS(facts); i++) {
    if (g_str_equal(name, facts[i].name)) {
      *value = facts[i].value;
      return TRUE;
    }
  }
  return FALSE;
}

static DsExpr *parse(const char *text) {
  g_autoptr(GError) error = NULL;
  DsExpr *expr = ds_expr_parse(text, look_up, NULL, &error);
  if (!expr)
    g_error("%s: %s", text, error->message);
  return expr;
}

static DsDice *typed(const char *list) {
  g_auto(GStrv) words = g_strsplit(list, " ", -1);
  int faces[32];
  for (gsize i = 0; words[i]; i++)
    faces[i] = (int)g_ascii_strtoll(words[i], NULL, 10);
  return ds_dice_new_typed(faces, g_strv_length(words));
}

static char *shown(const DsRoll *roll) {
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < roll->pieces->len; i++) {
    const DsRollPiece *piece = &g_array_index(roll->pieces, DsRollPiece, i);
    g_string_append_printf(text, piece->kind == DS_PIECE_STRUCK ? "~%s~" : "%s", piece->text->str);
  }
  return g_string_free(text, FALSE);
}

static const struct {
  const char *text, *dice;
  gint64 total;
  const char *shown;
} rolls[] = {
    {"2d6+3", "4 5", 12, "2d6 (4, 5) + 3"},
    {"d20", "7", 7},
    {"D%", "0", 100},
    {"2d10", "0 3", 13},
    {"0d6+1", "", 1, "0d6 + 1"},
    {"4dF", "-1 0 1 -1", -1, "4dF (−1, 0, 1, −1)"},
    {"1d20+-5", "3", -2},
    {"+1d4--2", "3", 5},
    {"2+3*(1d4-1)", "4", 11, "2 + 3 × (1d4 (4) − 1)"},
    {"-1d6/2", "3", -2},
    {"5-1d6/2", "3", 4},
    {"1d6/-2", "3", -2},
    {"-1d6/-2", "3", 1},
    {"1d6/(1+1)*2", "5", 4},
    {"10-2-3", "", 5},
    {"2d6ro<=2", "1 2 5", 7, "2d6ro<=2 (~1~, 2, 5)"},
    {"2d6rr1", "1 1 3 1 6", 9, "2d6rr1 (~1~, ~1~, 3, ~1~, 6)"},
    {"1d6rr2ro1", "1 2 1", 1},
    {"2d6!", "6 6 1 2", 15, "2d6! (6!, 6!, 1, 2)"},
    {"2d6!>=5", "5 1 4", 10},
    {"2d6! >= 5", "5 1 4", 10},
    {"1d6!ro1", "1 6 1 1", 7},
    {"2d6!kh1", "6 5 2", 6, "2d6!kh1 (6!, ~5~, ~2~)"},
    {"2d6!dl1", "6 5 2", 11},
    {"2d6!kh3", "1 2", 3},
    {"2d6!!kh1", "6 5 2", 11, "2d6!!kh1 (6!+5, ~2~)"},
    {"2d6!!max8", "6 5 2", 10, "2d6!!max8 (6!+5→8, 2)"},
    {"1d6!!min3", "6 1", 7},
    {"1d6!min3", "6 1", 9},
    {"1d6max5!", "6 1", 6},
    {"3d6min2max5", "1 3 6", 10, "3d6min2max5 (1→2, 3, 6→5)"},
    {"4d6k3", "5 3 1 6", 14, "4d6kh3 (5, 3, ~1~, 6)"},
    {"4d6d1", "5 3 1 6", 14},
    {"4d6d", "5 3 1 6", 14},
    {"4d6dh", "5 3 1 6", 9},
    {"4d6 KL", "5 3 1 6", 1},
    {"4d6dl1dh1", "5 3 1 6", 8},
    {"4d6kh3ro1", "1 2 3 4 5", 12},
    {"2d6dl2", "1 2", 0},
    {"4d10>=8+1", "8 7 10 1", 3},
    {"3d6=6", "6 5 6", 2},
    {"3d6 <= 2", "1 2 3", 2},
    {"4d10>=6f1", "1 1 6 3", -1},
    {"4d10f<=2>=6", "1 2 6 3", -1},
    {"2d10>=8!", "10 9 1", 2, "2d10!=10>=8 (10!, 9, 1)"},
    {"2d6>=9!!", "6 3 5", 1},
    {"3d10>=8kl2", "9 8 1", 1},
    {"(2d6>=4)*10", "4 1", 10},
    {"2dFro-1", "-1 -1 0", -1},
    {"2dFmin0!", "1 -1 0", 1},
    {"3dF>=1f-1", "1 1 -1", 1},
    {"1d20+5 adv", "3 18", 23, "2d20kh1 (~3~, 18) + 5"},
    {"1d4+d20+1d20 DIS", "1 3 18 10", 14},
    {"1d20dis", "3 18", 3},
    {"1d20ro1adv # luck", "1 4 2", 4, "luck: 2d20ro1kh1 (~1~, 4, ~2~)"},
    {"1d20+@WIS", "10", 8, "1d20 (10) − 2 wis"},
    {"1d6+@zero-@wis", "3", 5, "1d6 (3) + 2 wis"},
    {"@wis*-@wis", "", -4, "−2 wis × −(−2 wis)"},
    {"@max-hp-1d4-@now.proficiency", "2", 25},
    {"2d6 [fire #1] + 3[str] # to [hit]", "1 2", 6, "to [hit]: 2d6 (1, 2) [fire #1] + 3 [str]"},
    {" /r 1d6 × 2 − 1 ", "4", 7},
    {"/ROLL d6", "4", 4},
    {"!r d6\u00a0+\u00a01", "4", 5},
    {"1000000000000000", "", 1000000000000000},
};

static void test_rolls(void) {
  for (gsize i = 0; i < G_N_ELEMENTS(rolls); i++) {
    g_test_message("%s", rolls[i].text);
    g_autoptr(DsExpr) expr = parse(rolls[i].text);
    g_autoptr(DsDice) dice = typed(rolls[i].dice);
    g_autoptr(DsDice) same = ds_dice_copy(dice);
    g_autoptr(DsRoll) roll = ds_expr_roll(expr, dice);
    g_assert_cmpint(ds_dice_status(dice), ==, DS_DICE_ROLLING);
    g_assert_cmpuint(ds_dice_unused(dice), ==, 0);
    g_assert_cmpint(roll->total, ==, rolls[i].total);
    g_assert_cmpint(ds_expr_total(expr, same), ==, rolls[i].total);
    g_autofree char *text = shown(roll);
    if (rolls[i].shown)
      g_assert_cmpstr(text, ==, rolls[i].shown);
  }
}

static const struct {
  const char *text, *place, *advice;
} refusals[] = {
    {"1d4 + Dex", "character 7", "1d8+@dex"},
    {"4d6r1", "character 4", "4d6ro1"},
    {"4d6r1", "character 4", "4d6rr1"},
    {"10d10>7", "character 6", "10d10>=8"},
    {"3d6<3", "character 4", "3d6<=2"},
    {"3d6ro<3", "character 6", "3d6ro<=3"},
    {"3d6!>4", "character 5", "3d6!>=5"},
    {"3d6x", "character 4", "3d6!"},
    {"2d6 x 10", "character 5", "2d6 * 10"},
    {"5d10cs>7", "character 5", ">=8"},
    {"1d20+5>=15", "character 7", "DC"},
    {"5+1d20>=15", "character 7", "DC"},
    {"(1d20+5)>=15", "character 9", "DC"},
    {"3d6>=12", "character 4", "DC"},
    {"3d6>=1", "character 4", "DC"},
    {"3d6min3>=3", "character 8", "DC"},
    {"3d6=6!!", "character 4", "DC"},
    {"3d6f1", "character 4", "target"},
    {"1d6rr<=6", "character 4", "never end"},
    {"1d1!", "character 4", "never end"},
    {"2d6!>=1", "character 4", "never end"},
    {"1d6rr<=5!!", "character 9", "never end"},
    {"1d0", "character 1", "one face"},
    {"2d", "character 1", "2d6"},
    {"1d6/0", "character 4", "zero"},
    {"1d6/(2-2)", "character 4", "zero"},
    {"1d6/@zero", "character 4", "zero"},
    {"1d6/1d4", "character 4", "not by dice"},
    {"1.5d6", "character 2", "whole"},
    {"2d6+", "the end", "2d6+3"},
    {"2d6 3", "character 5", "+"},
    {"4d6 d4", "character 5", "+"},
    {"1d20+6 dex save", "character 8", "1d20+6 # dex save"},
    {"2d6 fire", "character 5", "2d6 # fire"},
    {"(1d6", "character 1", ")"},
    {"1d6)", "character 4", "("},
    {"1d6[fire", "character 4", "]"},
    {"2d6kh3", "character 4", "at most 2"},
    {"2d6dl2dh1", "character 4", "at most 2"},
    {"4d6kh3kl1", "character 7", "only one"},
    {"4d6kh3dl1", "character 7", "4d6dh1dl1"},
    {"4d6ro1ro2", "character 7", "only one"},
    {"4d6!!!", "character 6", "only one"},
    {"4d6min", "the end", "min2"},
    {"2d6 adv", "character 5", "1d20"},
    {"1d20kh1 adv", "character 9", "keep"},
    {"1d20 adv+5", "character 6", "at the end"},
    {"1d20 adv dis", "character 6", "once"},
    {"1d20+@luck", "character 6", "@wis"},
    {" ", "nothing", "2d6"},
    {"# only words", "character 1", "2d6"},
    {"1d6\xff", "character 4", "left over"},
    {"1001d6", "character 1", "1,000 dice"},
    {"600d6+401d6", "character 7", "1,000 dice"},
    {"18446744073709551617d6", "character 1", "1,000 dice"},
    {"1d1000001", "character 1", "1,000,000 faces"},
    {"1000000000000001", "character 1", "10¹⁵"},
    {"-1000000000000000-1d4", "character 18", "10¹⁵"},
    {"1000d1000000*4294967296*4294967296", "character 13", "10¹⁵"},
    {"1d6!*100000000000000", "character 5", "10¹⁵"},
    {"1000d1000000!>=2", "character 1", "100,000 dice"},
};

static void test_refusals(void) {
  for (gsize i = 0; i < G_N_ELEMENTS(refusals); i++) {
    g_autoptr(GError) error = NULL;
    g_test_message("case %zu", i);
    g_assert_null(ds_expr_parse(refusals[i].text, look_up, NULL, &error));
    g_assert_error(error, DS_EXPR_ERROR, DS_EXPR_ERROR_REFUSED);
    g_test_message("%s", error->message);
    g_assert_nonnull(strstr(error->message, refusals[i].place));
    g_assert_nonnull(strstr(error->message, refusals[i].advice));
  }
  g_assert_null(ds_expr_parse("@wis", NULL, NULL, NULL));
}

static gboolean parses_between(char before, gsize n_before, char after, gsize n_after) {
  g_autofree char *head = g_strnfill(n_before, before);
  g_autofree char *tail = g_strnfill(n_after, after);
  g_autofree char *text = g_strconcat(head, "1", tail, NULL);
  g_autoptr(DsExpr) expr = ds_expr_parse(text, NULL, NULL, NULL);
  return expr != NULL;
}

static void test_limits(void) {
  g_assert_true(parses_between('(', 50, ')', 50));
  g_assert_false(parses_between('(', 51, ')', 51));
  g_assert_true(parses_between('-', 999, ' ', 0));
  g_assert_false(parses_between('-', 1000, ' ', 0));
  ds_expr_free(parse("1000d1000000!"));
}

static void test_typed_dice_stop(void) {
  static const struct {
    const char *text, *dice, *wanted, *shown;
    DsDiceStatus status;
    int faces;
  } stops[] = {
      {"1d4+2d6!+1d8", "1 6", "2d6!", "1d4 (1) + 2d6! (6!) + 1d8", DS_DICE_RAN_OUT, 6},
      {"2d6rr1", "1 1", "2d6rr1", "2d6rr1 (~1~, ~1~)", DS_DICE_RAN_OUT, 6},
      {"2d6!!<=2", "", "2d6!!<=2", "2d6!!<=2", DS_DICE_RAN_OUT, 6},
      {"2d8kh1", "3 9", "2d8kh1", "2d8kh1 (3)", DS_DICE_BAD_FACE, 8},
      {"1dF", "2", "1dF", "1dF", DS_DICE_BAD_FACE, DS_FATE_DIE},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(stops); i++) {
    g_autoptr(DsExpr) expr = parse(stops[i].text);
    g_autoptr(DsDice) dice = typed(stops[i].dice);
    g_autoptr(DsRoll) roll = ds_expr_roll(expr, dice);
    g_autofree char *text = shown(roll);
    g_assert_cmpint(ds_dice_status(dice), ==, stops[i].status);
    g_assert_cmpint(ds_dice_wanted_faces(dice), ==, stops[i].faces);
    g_assert_cmpstr(roll->wanted, ==, stops[i].wanted);
    g_assert_cmpstr(text, ==, stops[i].shown);
  }
}

static void test_double_dice(void) {
  g_autoptr(DsExpr) expr = parse("1d8+2d6kh1[fire]+3");
  g_autoptr(DsExpr) doubled = ds_expr_double_dice(expr);
  g_autoptr(DsDice) dice = typed("1 2 3 4 5 6");
  g_autoptr(DsRoll) roll = ds_expr_roll(doubled, dice);
  g_autofree char *text = shown(roll);
  g_assert_cmpstr(text, ==, "2d8 (1, 2) + 4d6kh2 (~3~, ~4~, 5, 6) [fire] + 3");
  g_assert_cmpint(roll->total, ==, 17);
}

/* Chi-squared over pairs of throws, which also shows if one throw depends on the last. */
static void test_dice_are_fair(void) {
  static const int dice_faces[] = {2, DS_FATE_DIE, 6, 7, 20};
  g_autoptr(DsDice) dice = ds_dice_new_random(1);
  for (gsize i = 0; i < G_N_ELEMENTS(dice_faces); i++) {
    const int faces = dice_faces[i], n_faces = ABS(faces), n_pairs = n_faces * n_faces;
    const int lowest = faces == DS_FATE_DIE ? -1 : 1, expected = 1000;
    g_autofree int *seen = g_new0(int, n_pairs);
    for (int n = 0; n < n_pairs * expected; n++) {
      const int first = ds_dice_roll(dice, faces) - lowest;
      seen[first * n_faces + ds_dice_roll(dice, faces) - lowest]++;
    }
    double chi_squared = 0;
    for (int pair = 0; pair < n_pairs; pair++)
      chi_squared += (double)(seen[pair] - expected) * (seen[pair] - expected) / expected;
    g_assert_cmpfloat(chi_squared, <, n_pairs + 6 * n_faces);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/dice/rolls", test_rolls);
  g_test_add_func("/dice/refusals", test_refusals);
  g_test_add_func("/dice/limits", test_limits);
  g_test_add_func("/dice/typed-dice-stop", test_typed_dice_stop);
  g_test_add_func("/dice/double-dice", test_double_dice);
  g_test_add_func("/dice/fair", test_dice_are_fair);
  return g_test_run();
}
