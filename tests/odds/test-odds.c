#include <math.h>

#include "odds/odds.h"
#include "rules/facts.h"
#include "rules/result.h"

#define PLAYS 1500

static DsState *state_with(const char *system, const char *facts) {
  DsState *state = ds_state_new(ds_system_find(system, NULL));
  g_auto(GStrv) words = g_strsplit(facts, " ", -1);
  for (char **word = words; *word; word++) {
    g_auto(GStrv) halves = g_strsplit(*word, "=", 2);
    g_autoptr(GError) error = NULL;
    ds_fact_set(state, halves[0], halves[1], &error);
    g_assert_no_error(error);
  }
  return state;
}

static DsCall *call_of(const DsState *state, const char *line) {
  g_auto(GStrv) words = g_strsplit(line, " ", -1);
  g_autoptr(GError) error = NULL;
  DsCall *call = ds_call_new(state, words[0], (const char *const *)words + 1, &error);
  g_assert_no_error(error);
  return call;
}

static double chance_of(const DsOdds *odds, DsValue value) {
  for (guint i = 0; i < odds->outcomes->len; i++)
    if (ds_value_equal(g_array_index(odds->outcomes, DsOutcome, i).value, value))
      return g_array_index(odds->outcomes, DsOutcome, i).chance;
  return 0;
}

static char *random_text(GRand *random, const DsField *field, const DsState *state) {
  int n_choices = 0;
  while (field->choices && field->choices[n_choices].id)
    n_choices++;
  if (n_choices && (field->type == DS_TYPE_CHOICE || g_rand_boolean(random)))
    return g_strdup(field->choices[g_rand_int_range(random, 0, n_choices)].id);
  if (field->type == DS_TYPE_FLAG)
    return g_strdup(g_rand_boolean(random) ? "true" : "false");
  if (field->type == DS_TYPE_DICE)
    return g_strdup("2d6");
  if (field->type == DS_TYPE_DURATION)
    return g_strdup_printf("%d%c", g_rand_int_range(random, 1, 12),
                           "rmhd"[g_rand_int_range(random, 0, 4)]);
  if (field->type == DS_TYPE_NUMBER) {
    const int low = (int)MAX(field->min, 0);
    const int high = (int)MIN(field->max, field->max < 100 ? 20 : field->fallback + 3);
    return g_strdup_printf("%d", g_rand_int_range(random, low, high + 1));
  }
  g_autoptr(GPtrArray) names = ds_field_suggestions(field, state);
  if (!names->len)
    return g_strdup(g_rand_boolean(random) ? "moths" : "mirrors");
  const DsSuggestion *name = names->pdata[g_rand_int_range(random, 0, (int)names->len)];
  return g_strconcat(name->id, name->subject_label ? ":blood" : NULL, NULL);
}

static void try_setting(GRand *random, DsState *state, const char *id, const DsField *field) {
  g_autofree char *text = random_text(random, field, state);
  ds_fact_set(state, id, text, NULL);
}

/* Knows no system: it finds rows to add and facts to set in the descriptor. */
static DsState *random_state(GRand *random, const DsSystem *system) {
  DsState *state = ds_state_new(system);
  for (int pass = 0; pass < 2; pass++) {
    for (const DsList *const *list = ds_system_lists(system); *list; list++) {
      for (int n_rows = g_rand_int_range(random, 0, 3); n_rows > 0; n_rows--) {
        g_autofree char *key =
            (*list)->key ? random_text(random, (*list)->key, state) : g_strdup("1");
        for (const DsField *column = (*list)->columns; column->id; column++) {
          g_autofree char *id = g_strconcat(column->id, ".", key, NULL);
          if (column->type == DS_TYPE_DURATION && g_rand_boolean(random))
            ds_fact_set(state, id, "0", NULL);
          else
            try_setting(random, state, id, column);
        }
      }
    }
    for (const DsField *const *fact = ds_system_facts(system); *fact; fact++)
      if (!g_str_equal((*fact)->id, "dead") && g_rand_int_range(random, 0, 3) == 0)
        try_setting(random, state, (*fact)->id, *fact);
  }
  return state;
}

static DsCall *random_call(GRand *random, const DsState *state, const DsAction *action) {
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  for (const DsField *const *param = ds_action_params(state->system, action); *param; param++) {
    if ((*param)->flags & DS_FIELD_REQUIRED || g_rand_int_range(random, 0, 3) == 0) {
      g_autofree char *text = random_text(random, *param, state);
      g_autofree char *word = g_strconcat((*param)->id, "=", text, NULL);
      g_strv_builder_add(builder, word);
    }
  }
  g_auto(GStrv) words = g_strv_builder_end(builder);
  return ds_call_new(state, action->id, (const char *const *)words, NULL);
}

static void assert_agrees(double chance, int count) {
  const double spread = sqrt(chance * (1 - chance) / PLAYS);
  g_assert_cmpfloat_with_epsilon((double)count / PLAYS, chance, 5 * spread + 4.0 / PLAYS);
}

static void compare_with_playing(const DsState *state, const DsCall *call, const DsOdds *odds) {
  const DsSystem *system = state->system;
  g_autoptr(DsDice) dice = ds_dice_new_random(7);
  g_autofree int *counts = g_new0(int, odds->outcomes->len);
  int risks[DS_MAX_RISKS] = {0}, deaths = 0, passes = 0;
  for (int i = 0; i < PLAYS; i++) {
    g_autoptr(DsResult) result = ds_call_play(call, state, dice);
    g_assert_cmpint(result->status, ==, DS_RESULT_DONE);
    const DsValue value = ds_fact_get(result->state, &(DsFact){odds->field});
    g_assert_true(!odds->exact || chance_of(odds, value) > 0);
    for (guint k = 0; k < odds->outcomes->len; k++)
      counts[k] += ds_value_equal(g_array_index(odds->outcomes, DsOutcome, k).value, value);
    for (int k = 0; system->risks[k].id; k++)
      risks[k] += system->risks[k].happened(state, result->state);
    deaths += result->state->dead;
    passes += (int)result->test.success.number;
  }

  double sum = 0;
  for (guint k = 0; k < odds->outcomes->len; k++) {
    sum += g_array_index(odds->outcomes, DsOutcome, k).chance;
    assert_agrees(g_array_index(odds->outcomes, DsOutcome, k).chance, counts[k]);
  }
  g_assert_cmpfloat_with_epsilon(sum, 1, 1e-12);
  for (int k = 0; system->risks[k].id; k++)
    assert_agrees(odds->risks[k], risks[k]);
  assert_agrees(odds->death, deaths);
  assert_agrees(odds->pass, passes);
}

static void test_every_action(gconstpointer system) {
  g_autoptr(GRand) random = g_rand_new_with_seed(2027);
  for (const DsAction *const *action = ds_system_actions(system); *action; action++) {
    int compared = 0;
    for (int attempt = 0; attempt < 3000 && compared < 3; attempt++) {
      g_autoptr(DsState) state = random_state(random, system);
      g_autoptr(DsCall) call =
          ds_action_applies(*action, state, NULL) ? random_call(random, state, *action) : NULL;
      g_autoptr(DsOdds) odds = call ? ds_odds_of_call(state, call, NULL, NULL, NULL) : NULL;
      if (!odds)
        continue;
      g_assert_true(odds->exact || (*action)->stages);
      compare_with_playing(state, call, odds);
      compared++;
    }
    if (!compared)
      g_error("No state was found in which to play %s", (*action)->id);
  }
}

static void test_paths_sum_to_one(void) {
  g_autoptr(DsDice) dice = ds_dice_new_enumerating();
  double sum = 0, high = 0;
  do {
    const int kept = ds_dice_throw(dice, &(DsThrow){20, DS_KEEP_HIGHER, TRUE}).kept;
    if (kept < 20)
      ds_dice_throw(dice, &(DsThrow){kept, DS_KEEP_LOWER});
    sum += ds_dice_path_chance(dice);
    high += kept == 20 ? ds_dice_path_chance(dice) : 0;
  } while (ds_dice_next_path(dice));
  g_assert_cmpfloat_with_epsilon(sum, 1, 1e-14);
  g_assert_cmpfloat_with_epsilon(high, 39.0 / 400, 1e-15);
}

static void test_worked_chances(void) {
  static const struct {
    const char *system, *facts, *call, *fact;
    int value;
    double chance;
  } cases[] = {
      {"mythos", "", "discovery severity=minor", "dread", 0, 0.3},
      {"mythos", "", "discovery severity=major", "dread", 3, 1},
      {"mythos", "", "discovery severity=minor danger=true", "test.total", 15, 1.0 / 400},
      {"mythos", "", "afflict", "insanity.phobia:sleep", 15, 0.25 / 20},
      {"mythos", "insanity.phobia:din=5", "afflict", "insanities", 1, 0.25 / 20},
      /* Two rolls that both land on one insanity: the second deepens the first. */
      {"mythos", "dread=3", "insanity-spell save=none dc=30 spell-level=2", "insanities", 1,
       (25.0 / 20 + 9.0 / 20 + 9 + 4 + 4 + 4 + 4 * 10.0 / 16 + 1) / 400},
      {"mythos", "occultism=15", "attack dc=30", "test.success", 1, 0.05},
      {"mythos", "dread=6", "dread save=none", "dead", 1, 0.7},
      {"mythos", "hp=0 death-saves.failed=1", "death-save", "dead", 1, 0.05},
      {"mythos", "insanity.hatred=20", "diagnose insanity=hatred healer=-1", "identified.hatred", 0,
       1},
      {"mythos", "insanity.hatred=19", "diagnose insanity=hatred healer=0", "identified.hatred", 1,
       0.05 * (1 + 0.95 * 0.95)},
      {"umbra", "", "damage amount=2d6-3", "hp", 10, 3.0 / 36},
      {"umbra", "insanity=1", "pass-days days=2", "insanity", 1, 0.45 * 0.45},
      {"sanity", "wis=10", "sanity-check loss=100d100", "sanity", 0, 1},
      {"sanity", "wis=10", "sanity-check", "sanity", 9, 0.5 * 0.5 + 0.5 * 0.25},
      {"planar", "madness=8", "long-rest", "afflicted", 1, 0.5},
      {"nightlands", "madness=6", "attack", "effects", 1, 0.1 * 0.7},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(DsState) state = state_with(cases[i].system, cases[i].facts);
    g_autoptr(DsCall) call = call_of(state, cases[i].call);
    g_autoptr(DsOdds) odds = ds_odds_of_call(state, call, cases[i].fact, NULL, NULL);
    g_test_message("%s", cases[i].call);
    g_assert_true(odds->exact);
    g_assert_cmpfloat_with_epsilon(chance_of(odds, DS_VALUE(cases[i].value)), cases[i].chance,
                                   1e-13);
  }
}

static void test_refused_on_some_rolls(void) {
  g_autoptr(DsState) state = state_with("planar", "madness=4 rule.will-saves=true");
  g_autoptr(DsCall) call = call_of(state, "witness event=vortex");
  g_autoptr(GError) error = NULL;
  g_assert_null(ds_odds_of_call(state, call, NULL, NULL, &error));
  g_assert_nonnull(strstr(error->message, "favored"));

  g_autoptr(GPtrArray) steps = ds_forecast(state, &call, 1, NULL, 1, NULL, NULL);
  g_assert_cmpfloat(chance_of(steps->pdata[1], DS_VALUE(4)), ==, 1);
}

static GPtrArray *long_forecast(guint64 seed, DsProgress *progress) {
  g_autoptr(DsState) state = state_with("mythos", "occultism=10 con=16");
  g_autoptr(DsCall) horror = call_of(state, "confusion");
  g_autoptr(DsCall) rest = call_of(state, "long-rest");
  DsCall *const calls[] = {horror, horror, rest,   horror, NULL,
                           horror, rest,   horror, horror, horror};
  return ds_forecast(state, calls, G_N_ELEMENTS(calls), NULL, seed, progress, NULL);
}

static void test_sampled_forecast(void) {
  g_autoptr(GPtrArray) first = long_forecast(5, NULL);
  g_autoptr(GPtrArray) again = long_forecast(5, NULL);
  g_autoptr(GPtrArray) other = long_forecast(6, NULL);
  const DsOdds *end = first->pdata[first->len - 1];
  g_assert_false(end->exact);
  g_assert_cmpfloat(end->margin, <=, 0.005);
  g_assert_cmpfloat(ds_odds_hedge(end, 0), >, 0);
  g_assert_cmpfloat(ds_odds_hedge(end, 1), <, 1);
  g_assert_cmpfloat(ds_odds_hedge(first->pdata[0], 0), ==, 0);
  g_assert_cmpfloat(end->peril, ==, ((DsOdds *)again->pdata[first->len - 1])->peril);
  g_assert_cmpfloat(end->peril, !=, ((DsOdds *)other->pdata[first->len - 1])->peril);
  g_assert_cmpfloat_with_epsilon(chance_of(first->pdata[1], DS_VALUE(2)), 0.7, 0.01);
  g_assert_null(long_forecast(5, &(DsProgress){.stop = TRUE}));
}

/* Sanity at stake is the track's step, which the first check moves to 1 on a failure. */
static void test_facts_in_dice_follow_the_forecast(void) {
  g_autoptr(DsState) state = state_with("sanity", "wis=10");
  g_autoptr(DsCall) check = call_of(state, "sanity-check loss=@track on-success=none");
  g_autoptr(GPtrArray) steps =
      ds_forecast(state, (DsCall *const[]){check, check}, 2, NULL, 1, NULL, NULL);
  g_assert_cmpfloat_with_epsilon(chance_of(steps->pdata[2], DS_VALUE(9)), 0.25, 1e-13);

  /* A step whose dice have lost their meaning is skipped. */
  g_autoptr(DsCall) drain = call_of(state, "sanity-check loss=20");
  g_autoptr(DsCall) divide = call_of(state, "roll dice=1d6/@sanity");
  g_autoptr(GPtrArray) totals =
      ds_forecast(state, (DsCall *const[]){drain, divide}, 2, "test.total", 1, NULL, NULL);
  g_assert_cmpfloat(chance_of(totals->pdata[2], DS_NO_VALUE), ==, 1);
}

static void test_margin_covers_risks(void) {
  g_autoptr(DsState) state = state_with("sanity", "");
  g_autoptr(DsCall) call = call_of(state, "sanity-check loss=2d1000000*2d1000000 on-success=none");
  g_autoptr(DsOdds) odds = ds_odds_of_call(state, call, "level", NULL, NULL);
  g_assert_false(odds->exact);
  g_assert_cmpuint(odds->outcomes->len, ==, 1);
  g_assert_cmpfloat_with_epsilon(odds->risks[0], 0.5, 0.01);
  g_assert_cmpfloat_with_epsilon(odds->margin, 0.0049, 0.0001);
}

/* The argument names only the first derangement, however many days bring one. */
static void test_name_is_used_once(void) {
  g_autoptr(DsState) state = state_with("sanity", "track=1");
  g_autoptr(DsCall) call = call_of(state, "pass-days days=2 derangement=moths");
  g_autoptr(DsOdds) odds = ds_odds_of_call(state, call, "derangement.2", NULL, NULL);
  g_assert_cmpfloat_with_epsilon(chance_of(odds, DS_TEXT_VALUE("undecided")), 1.0 / 400, 1e-15);
}

/* Subjects that nobody names are lumped together, but one that was cured is no new insanity. */
static void test_cured_subject_is_told_apart(void) {
  g_autoptr(DsState) state = state_with("mythos", "insanity.phobia:beasts=5");
  g_autoptr(DsCall) cure = call_of(state, "greater-restoration");
  g_autoptr(DsCall) afflict = call_of(state, "afflict insanity=phobia");
  g_autoptr(GPtrArray) steps =
      ds_forecast(state, (DsCall *const[]){cure, afflict}, 2, NULL, 1, NULL, NULL);
  g_assert_cmpfloat_with_epsilon(((DsOdds *)steps->pdata[2])->risks[0], 0.95, 1e-13);
}

static void test_format(void) {
  static const struct {
    double chance;
    const char *text;
  } cases[] = {{0, "0%"}, {1e-30, "<1%"}, {0.275, "28%"}, {0.9951, ">99%"}, {1, "100%"}};
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *text = ds_chance_format(cases[i].chance);
    g_assert_cmpstr(text, ==, cases[i].text);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (const DsSystem *const *system = ds_systems(); *system; system++) {
    g_autofree char *path = g_strconcat("/odds/every-action/", (*system)->id, NULL);
    g_test_add_data_func(path, *system, test_every_action);
  }
  g_test_add_func("/odds/paths-sum-to-one", test_paths_sum_to_one);
  g_test_add_func("/odds/worked-chances", test_worked_chances);
  g_test_add_func("/odds/refused-on-some-rolls", test_refused_on_some_rolls);
  g_test_add_func("/odds/sampled-forecast", test_sampled_forecast);
  g_test_add_func("/odds/facts-in-dice-follow-the-forecast",
                  test_facts_in_dice_follow_the_forecast);
  g_test_add_func("/odds/margin-covers-risks", test_margin_covers_risks);
  g_test_add_func("/odds/name-is-used-once", test_name_is_used_once);
  g_test_add_func("/odds/cured-subject-is-told-apart", test_cured_subject_is_told_apart);
  g_test_add_func("/odds/format", test_format);
  return g_test_run();
}
