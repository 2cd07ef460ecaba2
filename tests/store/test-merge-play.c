/* Merging sheets that were both played on. */
#include "support.h"

/* `line` is an action and its arguments, or FACT=VALUE; `*` before it means typed dice. */
static DsSheet *after_line(const DsSheet *sheet, const char *line) {
  g_auto(GStrv) words = g_strsplit(line, " ", -1);
  if (strchr(words[0], '='))
    return edited(sheet, (const char *const *)words);
  if (*line != '*')
    return played(sheet, words[0], (const char *const *)words + 1);
  g_autoptr(DsCall) call = ds_sheet_call(sheet, words[0] + 1, (const char *const *)words + 1, NULL);
  const int faces[] = {2};
  g_autoptr(DsDice) dice = ds_dice_new_typed(faces, 1);
  g_autoptr(DsResult) result = ds_call_play(call, ds_sheet_state(sheet), dice);
  return ds_sheet_after(sheet, call, result);
}

static DsSheet *after(const DsSheet *sheet, const char *const *lines) {
  DsSheet *now = ds_sheet_ref(sheet);
  for (; *lines; lines++) {
    g_autoptr(DsSheet) before = now;
    now = after_line(before, *lines);
  }
  return now;
}

/* As another program would have left it: in a file, with nothing of how it was played. */
static DsSheet *elsewhere(const DsSheet *sheet, const char *const *lines) {
  g_autoptr(DsSheet) changed = after(sheet, lines);
  g_autofree char *json = to_json(changed);
  return from_json(json, NULL);
}

typedef struct {
  const char *name;
  const char *start, *shared[2], *ours[3], *theirs[3];
  const char *expected[4]; /* FACT=VALUE, with ours standing in any clash */
  guint n_clashes;
} Case;

#define HIT "damage amount=3"

static const Case cases[] = {
    {"equal-hits", "hp=20", {0}, {HIT}, {HIT}, {"hp=14"}},
    {"unequal-hits", "hp=20", {0}, {HIT}, {"damage amount=5"}, {"hp=12"}},
    {"two-and-one", "hp=20", {0}, {HIT, HIT}, {"damage amount=6"}, {"hp=8"}},
    {"hit-and-healing", "hp=10", {0}, {HIT}, {"heal amount=5"}, {"hp=12"}},
    {"through-temporary", "hp=20 temp-hp=4", {0}, {HIT}, {HIT}, {"hp=18", "temp-hp=0"}},
    {"down-to-nothing", "hp=5", {0}, {HIT}, {HIT}, {"hp=0"}},
    {"time", "hp=20", {0}, {"wait duration=1h"}, {"wait duration=1h"}, {"clock=2h"}},
    {"one-hit-seen-twice", "hp=20", {HIT}, {"gp=1"}, {"roll dice=1d6"}, {"hp=17", "gp=1"}},
    {"seen-and-healed", "hp=20", {HIT}, {0}, {"heal amount=3"}, {"hp=20"}},
    {"one-shared-and-one-each", "hp=20", {HIT}, {HIT}, {HIT}, {"hp=11"}},
    {"both-correct-by-hand", "hp=20", {0}, {"hp=17"}, {"hp=17"}, {"hp=17"}},
    {"with-hand-edits", "hp=20", {0}, {HIT, "gp=7"}, {HIT, "gp=7"}, {"hp=14", "gp=7"}},
    {"against-a-correction", "hp=20", {0}, {HIT}, {"hp=5"}, {"hp=17"}, 1},
    {"hand-edits-still-clash",
     "hp=20",
     {0},
     {HIT, "str=15"},
     {HIT, "str=7"},
     {"hp=14", "str=15"},
     1},
    {"typed-dice", "hp=10 hit-dice.d8=2", {0}, {"*spend-hit-die"}, {"heal amount=2"}, {"hp=14"}},
    /* Without the edit, the hit would be another, so it is not played again. */
    {"after-a-hand-edit", "hp=20", {0}, {"temp-hp=2", HIT}, {HIT}, {"hp=16", "temp-hp=0"}, 1},
    /* The dead make no saves, so the player is asked, with both failures counted. */
    {"cannot-be-played-again",
     "hp=0",
     {0},
     {"*death-save"},
     {"*death-save", "dead=true"},
     {"death-saves.failed=2"},
     1},
};

static DsSheet *start(const char *facts) {
  g_autoptr(DsSheet) sheet = new_sheet("mythos", WORDS("max-hp=30"));
  return after_line(sheet, facts);
}

static void test_case(gconstpointer data) {
  const Case *each = data;
  g_autoptr(DsSheet) base = start(each->start);
  g_autoptr(DsSheet) seen = after(base, each->shared);
  g_autoptr(DsSheet) ours = after(seen, each->ours);
  g_autoptr(DsSheet) theirs = elsewhere(seen, each->theirs);
  g_autoptr(GPtrArray) clashes = NULL;
  g_autoptr(DsSheet) merged = ds_sheet_merge(base, ours, theirs, NULL, &clashes);
  for (const char *const *word = each->expected; *word; word++) {
    g_auto(GStrv) parts = g_strsplit(*word, "=", 2);
    assert_fact(merged, parts[0], parts[1]);
  }
  g_assert_cmpuint(clashes->len, ==, each->n_clashes);
}

/* In every system, whatever the horror does to the tracker, its lists and its clocks. */
static void test_as_if_in_turns(void) {
  static const char *const horrors[][3] = {
      {"mythos", "dread levels=2", "dread levels=2"},
      {"umbra", "exposure cr=30", "exposure cr=30"},
      {"sanity", "sanity-check loss=3", "sanity-check loss=3"},
      {"planar", "witness event=pandemonium", "witness event=pandemonium"},
      {"nightlands", "war trigger=being subject=Wyrm mr=20 app=-5",
       "war trigger=being subject=Shade mr=20 app=-5"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(horrors); i++) {
    g_autoptr(DsSheet) base = new_sheet(horrors[i][0], NULL);
    g_autoptr(DsSheet) ours = after_line(base, horrors[i][1]);
    g_autoptr(DsSheet) theirs = elsewhere(base, WORDS(horrors[i][2]));
    g_autoptr(DsSheet) in_turns = after_line(theirs, horrors[i][1]);
    g_assert_false(ds_state_equal(ds_sheet_state(in_turns), ds_sheet_state(theirs)));
    g_autoptr(DsSheet) merged = ds_sheet_merge(base, ours, theirs, NULL, NULL);
    g_assert_true(ds_state_equal(ds_sheet_state(merged), ds_sheet_state(in_turns)));
  }
}

static void test_counted_once_over_several_merges(void) {
  g_autoptr(DsSheet) base = start("hp=20");
  g_autoptr(DsSheet) ours = after_line(base, HIT);
  g_autoptr(DsSheet) first = elsewhere(base, WORDS(HIT));
  g_autoptr(DsSheet) unsaved = ds_sheet_merge(base, ours, first, NULL, NULL);
  g_autofree char *note = entry_text(ds_sheet_journal(unsaved));
  assert_has(note, "after a change elsewhere");
  assert_has(note, "14");

  g_autoptr(DsSheet) second = elsewhere(first, WORDS(HIT));
  g_autoptr(DsSheet) saved = ds_sheet_merge(first, unsaved, second, NULL, NULL);
  assert_fact(saved, "hp", "11");
  g_autoptr(DsSheet) more = after_line(saved, HIT);
  g_autoptr(DsSheet) third = elsewhere(saved, WORDS(HIT));
  g_autoptr(DsSheet) last = ds_sheet_merge(saved, more, third, NULL, NULL);
  assert_fact(last, "hp", "5");
}

/* After a hit for 3, from 20. */
static void test_undo_offers_the_rest(void) {
  static const char *const rows[][3] = {
      {HIT, "17", "14"}, {"damage amount=5", "15", "12"}, {"heal amount=3", "23", "20"}};
  for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
    g_autoptr(DsSheet) before = start("hp=20");
    g_autoptr(DsSheet) hit = after_line(before, HIT);
    g_autoptr(DsSheet) now = elsewhere(hit, WORDS(rows[i][0]));
    g_autoptr(GPtrArray) clashes = NULL;
    g_autoptr(DsSheet) undone = ds_sheet_merge(hit, before, now, NULL, &clashes);
    g_assert_cmpuint(clashes->len, ==, 1);
    assert_fact(undone, "hp", rows[i][1]);
    g_autoptr(DsSheet) left = ds_sheet_merge(hit, before, now, WORDS("hp"), NULL);
    assert_fact(left, "hp", rows[i][2]);
    g_autoptr(DsSheet) redone = ds_sheet_merge(before, hit, undone, NULL, NULL);
    assert_fact(redone, "hp", rows[i][2]);
  }
}

/* A sync tool has put another's equal hit in the place of ours. */
static void test_undo_of_what_is_gone(void) {
  g_autoptr(DsSheet) before = start("hp=20");
  g_autoptr(DsSheet) hit = after_line(before, HIT);
  g_autoptr(DsSheet) now = elsewhere(before, WORDS(HIT));
  g_autoptr(DsSheet) undone = ds_sheet_merge(hit, before, now, NULL, NULL);
  assert_fact(undone, "hp", "17");
  assert_same(undone, now);
}

int main(int argc, char **argv) {
  start_tests(&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *path = g_strconcat("/merge-play/", cases[i].name, NULL);
    g_test_add_data_func(path, &cases[i], test_case);
  }
  g_test_add_func("/merge-play/as-if-in-turns", test_as_if_in_turns);
  g_test_add_func("/merge-play/several-merges", test_counted_once_over_several_merges);
  g_test_add_func("/merge-play/undo-offers-the-rest", test_undo_offers_the_rest);
  g_test_add_func("/merge-play/undo-of-what-is-gone", test_undo_of_what_is_gone);
  return g_test_run();
}
