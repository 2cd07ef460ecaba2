/* What the worked examples cannot see: the help that forms give, and the rules' words. */
#include "rules/assist.h"
#include "rules/facts.h"
#include "rules/system.h"

/* `setup` is a system's id, then FACT=VALUE words. */
static DsState *state_of(const char *setup) {
  g_auto(GStrv) words = g_strsplit(setup, " ", -1);
  DsState *state = ds_state_new(ds_system_find(words[0], NULL));
  for (char **word = words + 1; *word; word++) {
    g_auto(GStrv) sides = g_strsplit(*word, "=", 2);
    g_autoptr(GError) error = NULL;
    ds_fact_set(state, sides[0], sides[1], &error);
    g_assert_no_error(error);
  }
  return state;
}

static void test_slot_for_spell(void) {
  static const struct {
    const char *setup;
    int level;
    const char *slot;
  } cases[] = {
      {"mythos slots.1=2 slots.2=1", 1, "1"},
      {"mythos slots.1=2 slots-used.1=2 slots.3=1", 1, "3"},
      {"mythos slots.1=2", 2, "2"},
      {"umbra slots.2=1 slots.pact=1 pact-level=2", 1, "pact"},
      {"umbra slots.1=1 slots.pact=1 pact-level=2", 1, "1"},
      {"umbra slots.3=1 slots.pact=1 pact-level=2", 3, "3"},
      {"umbra slots.pact=1 slots-used.pact=1 slots.9=1", 1, "9"},
      {"planar slots.4=1", 2, "4"},
      {"nightlands", 3, "3"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(DsState) state = state_of(cases[i].setup);
    g_assert_cmpstr(ds_slot_for_spell(state, cases[i].level), ==, cases[i].slot);
  }
}

static void test_hp_after_edit(void) {
  static const struct {
    const char *setup, *id, *text;
    int hp; /* -1 if left alone */
  } cases[] = {
      {"mythos", "max-hp", "30", 30}, {"mythos exhaustion=4", "max-hp", "30", 15},
      {"sanity", "max-hp", "4", 4},   {"mythos hp=9", "max-hp", "30", -1},
      {"mythos", "max-hp", "x", -1},  {"mythos exhaustion=4", "exhaustion", "0", -1},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(DsState) state = state_of(cases[i].setup);
    const DsValue hp = ds_hp_after_edit(state, cases[i].id, cases[i].text);
    g_assert_cmpint(hp.present ? hp.number : -1, ==, cases[i].hp);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/rules/slot-for-spell", test_slot_for_spell);
  g_test_add_func("/rules/hp-after-edit", test_hp_after_edit);
  return g_test_run();
}
