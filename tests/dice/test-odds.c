/* The odds of expressions. The figures in odds.json were computed with icepool 2.2.2, in exact
 * fractions. */
#include <json-glib/json-glib.h>
#include <math.h>

#include "dice/spread.h"

static DsSpread *spread_of(const char *text) {
  g_autoptr(GError) error = NULL;
  g_autoptr(DsExpr) expr = ds_expr_parse(text, NULL, NULL, &error);
  g_test_message("%s", text);
  g_assert_no_error(error);
  return ds_expr_spread(expr, NULL);
}

static double chance_of(const DsSpread *spread, gint64 total) {
  for (gsize i = 0; i < spread->n_chances; i++)
    if (spread->chances[i].value == total)
      return spread->chances[i].chance;
  return 0;
}

static void assert_well_formed(const DsSpread *spread) {
  double sum = 0;
  for (gsize i = 0; i < spread->n_chances; i++) {
    g_assert_cmpfloat(spread->chances[i].chance, >, 0);
    g_assert_true(i == 0 || spread->chances[i - 1].value < spread->chances[i].value);
    sum += spread->chances[i].chance;
  }
  g_assert_cmpfloat_with_epsilon(sum, 1, spread->exact ? 1e-12 : 1e-9);
  g_assert_cmpint(spread->lowest, <=, spread->chances[0].value);
  g_assert_cmpint(spread->highest, >=, spread->chances[spread->n_chances - 1].value);
}

static void test_reference(void) {
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "dice", "odds.json", NULL);
  g_autoptr(JsonParser) parser = json_parser_new();
  g_assert_true(json_parser_load_from_file(parser, path, NULL));
  JsonArray *cases = json_node_get_array(json_parser_get_root(parser));
  g_assert_cmpuint(json_array_get_length(cases), >, 20);
  for (guint i = 0; i < json_array_get_length(cases); i++) {
    JsonObject *expected = json_array_get_object_element(cases, i);
    g_autoptr(DsSpread) spread = spread_of(json_object_get_string_member(expected, "expression"));
    assert_well_formed(spread);
    g_assert_true(spread->exact);
    g_assert_cmpfloat_with_epsilon(spread->mean, json_object_get_double_member(expected, "mean"),
                                   1e-12);
    JsonObject *chances = json_object_get_object_member(expected, "chances");
    g_autoptr(GList) totals = json_object_get_members(chances);
    for (const GList *total = totals; total; total = total->next) {
      const double found = chance_of(spread, g_ascii_strtoll(total->data, NULL, 10));
      g_assert_cmpfloat_with_epsilon(found / json_object_get_double_member(chances, total->data), 1,
                                     1e-12);
    }
  }
}

static void test_ends(void) {
  static const struct {
    const char *text;
    double lowest, highest;
  } ends[] = {
      {"1000d6", 1000, 6000},       {"400d20kh200", 200, 4000}, {"3d6!", 3, INFINITY},
      {"10-1d6!", -INFINITY, 9},    {"3d6!kh2", 2, 12},         {"3d6!kl2", 2, 10},
      {"1d6!!max500", 1, 500},      {"2d6!dl1", 1, INFINITY},   {"1d6!1", 2, INFINITY},
      {"4dF!!<=-1", -INFINITY, 4},  {"4dF!0", -4, 4},           {"1d6!*0", 0, 0},
      {"5d10>=8f1!", -5, INFINITY}, {"2d6rr<=2", 6, 12},        {"1d6!*1dF", -INFINITY, INFINITY},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(ends); i++) {
    g_autoptr(DsSpread) spread = spread_of(ends[i].text);
    assert_well_formed(spread);
    g_assert_true(spread->exact);
    g_assert_cmpfloat(spread->no_lowest ? -INFINITY : (double)spread->lowest, ==, ends[i].lowest);
    g_assert_cmpfloat(spread->no_highest ? INFINITY : (double)spread->highest, ==, ends[i].highest);
  }
}

static void test_at_least(void) {
  g_autoptr(DsSpread) small = spread_of("2d6");
  g_assert_cmpfloat_with_epsilon(ds_spread_at_least(small, 10), 1 / 6.0, 1e-15);

  g_autoptr(DsSpread) large = spread_of("1000d6");
  g_assert_cmpuint(large->n_chances, ==, 5001);
  g_assert_cmpfloat(ds_spread_at_least(large, 1000), ==, 1);
  g_assert_cmpfloat(ds_spread_at_least(large, 1001), <, 1);
  g_assert_cmpfloat(ds_spread_at_least(large, 6000), >, 0);
  g_assert_cmpfloat(ds_spread_at_least(large, 6001), ==, 0);
}

static void test_sampled(void) {
  g_autoptr(DsSpread) spread = spread_of("5d1000000*1d1000");
  g_autoptr(DsSpread) again = spread_of("5d1000000*1d1000");
  assert_well_formed(spread);
  g_assert_false(spread->exact);
  g_assert_cmpfloat(spread->margin, >, 0);
  g_assert_cmpfloat(spread->margin, <=, 0.005);
  g_assert_cmpfloat_with_epsilon(spread->mean / (2500002.5 * 500.5), 1, 0.01);
  g_assert_cmpfloat(spread->mean, ==, again->mean);
  g_assert_cmpint(spread->lowest, ==, 5);
  g_assert_cmpint(spread->highest, ==, 5000000000);
}

static void test_stop(void) {
  g_autoptr(DsExpr) expr = ds_expr_parse("1000d1000kh500", NULL, NULL, NULL);
  g_assert_null(ds_expr_spread(expr, &(gint){TRUE}));
}

static void append_one_of(GString *text, GRand *random, const char *choices) {
  g_auto(GStrv) split = g_strsplit(choices, "|", -1);
  g_string_append(text, split[g_rand_int_range(random, 0, (int)g_strv_length(split))]);
}

/* Many of these are refused. Only `endless` ones reroll or explode without a limit. */
static DsExpr *random_expression(GRand *random, gboolean endless) {
  g_autoptr(GString) text = g_string_new(NULL);
  append_one_of(text, random, "|||-");
  append_one_of(text, random, "1|2|3|3|4");
  append_one_of(text, random, "d2|d3|d4|d5|dF");
  append_one_of(text, random, "|||>=3|<=1|=2|>=2f1|>=1f<=0|=3f>=3");
  append_one_of(text, random, "|||ro1|ro<=2|ro>=3");
  append_one_of(text, random, endless ? "|||rr1|rr>=4|rr2" : "|");
  append_one_of(text, random, endless ? "|!|!|!!|!>=3|!!>=3|!1|!2|!!2|!<=0" : "|");
  append_one_of(text, random, "|||min2|max3|min0max7");
  append_one_of(text, random, "||kh1|kh2|kh3|kl1|kl2|dl1|dh1|dl2|dl1dh1|dh2dl1");
  append_one_of(text, random, "|||+3|/2|/-3|*1d3|-1d4|*1dF+1d2|*1000000+1d2|*7+1d3*2");
  g_test_message("%s", text->str);
  return ds_expr_parse(text->str, NULL, NULL, NULL);
}

static gsize index_of(const DsSpread *spread, gint64 total) {
  gsize i = 0;
  while (i < spread->n_chances && spread->chances[i].value != total)
    i++;
  g_assert_cmpuint(i, <, spread->n_chances);
  return i;
}

static void test_against_every_roll(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autoptr(DsDice) dice = ds_dice_new_enumerating();
  for (int n_checked = 0; n_checked < 400;) {
    g_autoptr(DsExpr) expr = random_expression(random, FALSE);
    if (!expr)
      continue;
    g_autoptr(DsSpread) spread = ds_expr_spread(expr, NULL);
    g_autofree double *chances = g_new0(double, spread->n_chances);
    do {
      const gsize i = index_of(spread, ds_expr_total(expr, dice));
      chances[i] += ds_dice_path_chance(dice);
    } while (ds_dice_next_path(dice));

    assert_well_formed(spread);
    g_assert_cmpint(spread->lowest, ==, spread->chances[0].value);
    g_assert_cmpint(spread->highest, ==, spread->chances[spread->n_chances - 1].value);
    for (gsize i = 0; i < spread->n_chances; i++)
      g_assert_cmpfloat_with_epsilon(chances[i] / spread->chances[i].chance, 1, 1e-11);
    n_checked++;
  }
}

/* Types in every run of dice that is likely enough to matter, a die at a time. */
static void type_every_roll(const DsExpr *expr, GArray *faces, double chance,
                            const DsSpread *spread, double *chances) {
  g_autoptr(DsDice) dice = ds_dice_new_typed((const int *)faces->data, faces->len);
  const gint64 total = ds_expr_total(expr, dice);
  if (ds_dice_status(dice) == DS_DICE_ROLLING) {
    for (gsize i = 0; i < spread->n_chances; i++)
      chances[i] += spread->chances[i].value == total ? chance : 0;
    return;
  }
  const int n_faces = ds_dice_wanted_faces(dice);
  for (int face = 1; face <= n_faces && chance > 1e-18; face++) {
    g_array_append_val(faces, face);
    type_every_roll(expr, faces, chance / n_faces, spread, chances);
    g_array_set_size(faces, faces->len - 1);
  }
}

static void test_against_endless_rolls(void) {
  static const char *const texts[] = {
      "2d4!kh2",      "2d4!kl1",  "2d4!dl1",   "2d3!dh1dl1", "2d4!2kh3",  "2d4!1dh2",
      "2d4>=3f1!kh2", "2d4!!kl1", "2d4!!max9", "2d3>=5!!",   "2d4rr1kh1", "1d4!-1d3!!",
  };
  for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
    g_autoptr(DsExpr) expr = ds_expr_parse(texts[i], NULL, NULL, NULL);
    g_autoptr(DsSpread) spread = spread_of(texts[i]);
    g_autoptr(GArray) faces = g_array_new(FALSE, FALSE, sizeof(int));
    g_autofree double *chances = g_new0(double, spread->n_chances);
    type_every_roll(expr, faces, 1, spread, chances);
    assert_well_formed(spread);
    for (gsize row = 0; row < spread->n_chances; row++)
      g_assert_cmpfloat_with_epsilon(chances[row], spread->chances[row].chance, 1e-13);
  }
}

static void test_against_many_rolls(void) {
  const int n_rolls = 4000;
  g_autoptr(GRand) random = g_rand_new_with_seed(2);
  g_autoptr(DsDice) dice = ds_dice_new_random(2);
  for (int n_checked = 0; n_checked < 500;) {
    g_autoptr(DsExpr) expr = random_expression(random, TRUE);
    if (!expr)
      continue;
    g_autoptr(DsSpread) spread = ds_expr_spread(expr, NULL);
    g_autofree int *seen = g_new0(int, spread->n_chances);
    for (int n = 0; n < n_rolls; n++)
      seen[index_of(spread, ds_expr_total(expr, dice))]++;

    assert_well_formed(spread);
    g_assert_true(spread->exact);
    g_assert_cmpint(spread->lowest, ==, spread->chances[0].value);
    g_assert_cmpint(spread->highest, ==, spread->chances[spread->n_chances - 1].value);
    double gap = 0;
    for (gsize i = 0; i < spread->n_chances; i++) {
      gap += spread->chances[i].chance - (double)seen[i] / n_rolls;
      g_assert_cmpfloat(fabs(gap), <, 2.5 / sqrt(n_rolls));
    }
    n_checked++;
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/dice/odds/reference", test_reference);
  g_test_add_func("/dice/odds/ends", test_ends);
  g_test_add_func("/dice/odds/at-least", test_at_least);
  g_test_add_func("/dice/odds/sampled", test_sampled);
  g_test_add_func("/dice/odds/stop", test_stop);
  g_test_add_func("/dice/odds/every-roll", test_against_every_roll);
  g_test_add_func("/dice/odds/endless-rolls", test_against_endless_rolls);
  g_test_add_func("/dice/odds/many-rolls", test_against_many_rolls);
  return g_test_run();
}
