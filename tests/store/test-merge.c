#include "support.h"

typedef struct {
  const char *name;
  const char *ours[4], *theirs[4];
  const char *expected[5]; /* FACT=VALUE, with ours standing in any clash */
  const char *clash[3];    /* words from its label, from ours and from theirs */
  const char *if_theirs;
} Case;

static const Case cases[] = {
    {"different-facts",
     {"hp=4", "name=Ida"},
     {"dread=2", "notes=Hm"},
     {"hp=4", "name=Ida", "dread=2", "notes=Hm"}},
    {"same-change", {"gp=7"}, {"gp=7"}, {"gp=7"}},
    {"fact-clash", {"dread=3"}, {"dread=2"}, {"dread=3"}, {"Dread", "3", "2"}, "dread=2"},
    {"story-clash",
     {"notes=Mine"},
     {"notes=Yours"},
     {"notes=Mine"},
     {"Notes", "Mine", "Yours"},
     "notes=Yours"},
    {"settles", {"hp=9"}, {"max-hp=8", "hp=5"}, {"hp=8"}},
    {"time-passes-on-both", {"clock=1h"}, {"clock=8h"}, {"clock=8h"}},
    {"different-records",
     {"item.rope.quantity=2"},
     {"item.lamp=", "item.new=Map"},
     {"item.rope.quantity=2", "item.2=Oil", "item.3=Map"}},
    {"different-cells",
     {"item.lamp.quantity=2"},
     {"item.lamp.equipped=true"},
     {"item.2.quantity=2", "item.2.equipped=true"}},
    {"rename-and-edit",
     {"item.lamp.name=Lantern"},
     {"item.lamp.quantity=4"},
     {"item.lantern.quantity=4", "item.4.name="}},
    {"move-and-edit",
     {"item.oil.quantity=4"},
     {"item.oil.place=1"},
     {"item.1=Oil", "item.1.quantity=4"}},
    {"both-add",
     {"item.new=Map"},
     {"item.new=Key"},
     {"item.map.quantity=1", "item.key.quantity=1"}},
    {"both-add-the-same", {"item.new=Map"}, {"item.new=Map"}, {"item.4=Map", "item.5.name="}},
    {"cell-clash",
     {"item.oil.quantity=2"},
     {"item.oil.quantity=3"},
     {"item.oil.quantity=2"},
     {"Oil: Quantity", "2", "3"},
     "item.oil.quantity=3"},
    {"removed-and-edited",
     {"item.lamp="},
     {"item.lamp.quantity=3"},
     {"item.2=Oil"},
     {"Inventory", "Not there", "Lamp, Quantity: 3"},
     "item.2.quantity=3"},
    {"order-clash",
     {"item.oil.place=1"},
     {"item.lamp.place=1"},
     {"item.1=Oil"},
     {"Order", "Oil, Rope", "Lamp, Rope"},
     "item.1=Lamp"},
    {"rules-rows",
     {"insanity.phobia:blood="},
     {"identified.phobia:rats=true", "insanity.phobia:moths=12"},
     {"insanities=2", "identified.phobia:rats=true", "insanity.phobia:moths=12"}},
};

static void assert_holds(const DsSheet *sheet, const char *word) {
  g_auto(GStrv) parts = g_strsplit(word, "=", 2);
  assert_fact(sheet, parts[0], parts[1]);
}

static DsSheet *start(void) {
  return new_sheet("mythos",
                   WORDS("name=Ada", "hp=5", "item.new=Rope", "item.new=Lamp", "item.new=Oil",
                         "insanity.phobia:blood=12", "insanity.phobia:rats=12"));
}

static void assert_says(const DsDifference *difference, const char *const *parts) {
  const DsPhrase *phrases[] = {difference->label, difference->ours, difference->theirs};
  for (gsize i = 0; i < G_N_ELEMENTS(phrases); i++) {
    g_autofree char *text = ds_phrase_format(phrases[i], DS_STYLE_PLAIN);
    assert_has(text, parts[i]);
  }
}

static void test_case(gconstpointer data) {
  const Case *each = data;
  g_autoptr(DsSheet) base = start();
  g_autoptr(DsSheet) ours = edited(base, each->ours);
  g_autoptr(DsSheet) theirs = edited(base, each->theirs);
  g_autoptr(GPtrArray) clashes = NULL;
  g_autoptr(DsSheet) merged = ds_sheet_merge(base, ours, theirs, NULL, &clashes);
  for (const char *const *word = each->expected; *word; word++)
    assert_holds(merged, *word);
  g_assert_cmpuint(n_entries(merged), ==, n_entries(ours) + n_entries(theirs) - n_entries(base));
  g_assert_cmpuint(clashes->len, ==, each->if_theirs != NULL);
  if (!each->if_theirs)
    return;
  const DsDifference *clash = clashes->pdata[0];
  assert_says(clash, each->clash);
  g_autoptr(DsSheet) chosen = ds_sheet_merge(base, ours, theirs, WORDS(clash->id), NULL);
  assert_holds(chosen, each->if_theirs);
}

static void test_twins_stay_apart(void) {
  g_autoptr(DsSheet) base = new_sheet("mythos", WORDS("item.new=Dagger", "item.new=Dagger"));
  g_autoptr(DsSheet) ours = edited(base, WORDS("item.1.notes=Left"));
  g_autoptr(DsSheet) theirs = edited(base, WORDS("item.2.notes=Right"));
  g_autoptr(DsSheet) merged = ds_sheet_merge(base, ours, theirs, NULL, NULL);
  assert_fact(merged, "item.1.notes", "Left");
  assert_fact(merged, "item.2.notes", "Right");
}

static void test_undo_keeps_later_changes(void) {
  g_autoptr(DsSheet) before = start();
  g_autoptr(DsSheet) after = played(before, "damage", WORDS("amount=3"));
  g_autoptr(DsSheet) now = played(after, "roll", WORDS("dice=1d6", "label=Elsewhere"));
  g_assert_true(ds_sheet_set(now, "gp", "12", NULL));

  g_autoptr(GPtrArray) clashes = NULL;
  g_autoptr(DsSheet) undone = ds_sheet_merge(after, before, now, NULL, &clashes);
  g_assert_cmpuint(clashes->len, ==, 0);
  assert_fact(undone, "hp", "5");
  assert_fact(undone, "gp", "12");
  g_autofree char *newest = entry_text(ds_sheet_journal(undone));
  assert_has(newest, "Elsewhere");
  g_assert_true(ds_entry_previous(ds_sheet_journal(undone)) == ds_sheet_journal(before));

  g_autoptr(DsSheet) redone = ds_sheet_merge(before, after, undone, NULL, NULL);
  assert_same(redone, now);
}

static void test_change_of_system(void) {
  g_autoptr(DsSheet) base = start();
  g_autoptr(DsSheet) moved = ds_sheet_copy(base);
  g_assert_true(ds_sheet_change_system(moved, ds_system_find("sanity", NULL), NULL));
  g_autoptr(DsSheet) richer = edited(base, WORDS("gp=9"));
  g_autoptr(GPtrArray) none = NULL;
  g_autoptr(DsSheet) merged = ds_sheet_merge(base, richer, moved, NULL, &none);
  g_assert_cmpuint(none->len, ==, 0);
  assert_fact(merged, "system", "sanity");
  assert_fact(merged, "gp", "9");

  g_autoptr(DsSheet) undone = ds_sheet_merge(moved, base, merged, NULL, NULL);
  assert_same(undone, richer);

  g_autoptr(DsSheet) afraid = edited(base, WORDS("dread=3"));
  g_autoptr(GPtrArray) clashes = NULL;
  g_autoptr(DsSheet) asked = ds_sheet_merge(base, afraid, moved, NULL, &clashes);
  g_assert_cmpuint(clashes->len, ==, 1);
  assert_fact(asked, "dread", "3");
  assert_fact(asked, "insanity.phobia:rats", "12");
}

static void test_differences(void) {
  g_autoptr(DsSheet) old = start();
  g_autoptr(DsSheet) now = edited(old, WORDS("name=Ida", "hp=2", "item.rope=", "spell.new=Light"));
  g_autoptr(GBytes) portrait = png_header(8, 8, 1500);
  g_assert_true(ds_sheet_set_portrait(now, portrait, NULL));
  static const char *const expected[][3] = {
      {"Name", "Ida", "Ada"},
      {"oints", "2", "5"},
      {"Spells", "Light", "Not there"},
      {"Inventory", "Not there", "Rope"},
      {"Portrait", "2 kB", "No picture"},
      {"Journal", "2", "1"},
  };
  g_autoptr(GPtrArray) differences = ds_sheet_differences(now, old);
  g_assert_cmpuint(differences->len, ==, G_N_ELEMENTS(expected));
  for (guint i = 0; i < differences->len; i++)
    assert_says(differences->pdata[i], expected[i]);
}

int main(int argc, char **argv) {
  start_tests(&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *path = g_strconcat("/merge/", cases[i].name, NULL);
    g_test_add_data_func(path, &cases[i], test_case);
  }
  g_test_add_func("/merge/twins-stay-apart", test_twins_stay_apart);
  g_test_add_func("/merge/undo-keeps-later-changes", test_undo_keeps_later_changes);
  g_test_add_func("/merge/change-of-system", test_change_of_system);
  g_test_add_func("/merge/differences", test_differences);
  return g_test_run();
}
