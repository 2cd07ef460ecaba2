/* What the worked examples cannot see: the help that forms give, and the rules' words. */
#include "rules/assist.h"
#include "rules/dice-words.h"
#include "rules/tables.h"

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

static void test_dice_with_values(void) {
  static const char *const cases[][2] = {
      {"1d8+@str", "1d8+3"},
      {"1d8+@DEX", "1d8−1"},
      {"1d6+@con", "1d6"},
      {"1d8-@dex", "1d8+1"},
      {"@str-d4", "3−1d4"},
      {"@str-@dex", "3+1"},
      {"2*@max-hp-1", "2×10−1"},
      {"2*@dex", "2×(−1)"},
      {"2d6 + @str [fire] # hot", "2d6+3 [fire] # hot"},
      {"1d4+@nothing", "1d4+@nothing"},
      {"d20 + 5 adv", "d20 + 5 adv"},
      {"", ""},
  };
  g_autoptr(DsState) state = state_of("mythos str=16 dex=8");
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *text = ds_dice_with_values(cases[i][0], state);
    g_assert_cmpstr(text, ==, cases[i][1]);
  }
}

static void test_calls_in_words(void) {
  static const struct {
    const char *setup, *call, *title, *last_line;
  } cases[] = {
      {"mythos dex=14", "attack damage=1d4+@dex", "Attack", "Damage: 1d4 (3) + 2 Dexterity = 5"},
      {"mythos", "attack damage=1d4+@dex", "Attack", "Damage: 1d4 (3) = 3"},
      {"umbra wis=8", "roll dice=1d20+@wis+@now.proficiency",
       "Roll dice: 1d20 + Wisdom + Proficiency bonus",
       "Dice: 1d20 (3) − 1 Wisdom + 2 Proficiency bonus = 4"},
      {"planar", "damage amount=4", "Take damage: 4", "Hit points 10 → 6."},
      {"umbra", "exposure levels=2 save=none", "Exposure: 2 levels",
       "Haunted: Disadvantage on Perception checks."},
      {"umbra", "pass-days days=1", "Let days pass: 1 day", "The time is now: Day 2, 00:00."},
      {"nightlands", "roll dice=1d10+@now.ms", "Roll dice: 1d10 + MS", "Dice: 1d10 (3) + 1 MS = 4"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(DsState) state = state_of(cases[i].setup);
    g_auto(GStrv) words = g_strsplit(cases[i].call, " ", -1);
    g_autoptr(DsCall) call = ds_call_new(state, words[0], (const char *const *)words + 1, NULL);
    g_autoptr(DsDice) dice = ds_dice_new_typed((const int[]){3, 3}, 2);
    g_autoptr(DsResult) result = ds_call_play(call, state, dice);
    g_autofree char *title = ds_phrase_take_text(ds_call_describe(call));
    g_autofree char *line =
        ds_phrase_format(result->lines->pdata[result->lines->len - 1], DS_STYLE_PLAIN);
    g_assert_cmpstr(title, ==, cases[i].title);
    g_assert_cmpstr(line, ==, cases[i].last_line);
  }
}

static void test_effects_are_listed_once(void) {
  static const struct {
    const char *setup, *effect, *causes;
  } cases[] = {
      {"mythos dread=2 condition.poisoned=true exhaustion=1", "Disadvantage on checks",
       "[Exhaustion 1, Poisoned, Spooked]"},
      {"mythos condition.grappled=true condition.restrained=true", "Speed is 0",
       "[Grappled, Restrained]"},
      {"umbra insanity=3 armor=heavy exhaustion=2", "Speed halved",
       "[Exhaustion 2][Umbra Malady 3]"},
      {"nightlands effect.shakes=2 effect.visions=2", "DEX −5", "[The shakes][Visions]"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(DsState) state = state_of(cases[i].setup);
    g_autoptr(GPtrArray) notes = ds_view_effects(state);
    g_autoptr(GString) causes = g_string_new(NULL);
    for (guint k = 0; k < notes->len; k++) {
      const DsNote *note = notes->pdata[k];
      g_autofree char *title = ds_phrase_format(note->title, DS_STYLE_PLAIN);
      g_autofree char *detail = ds_phrase_format(note->detail, DS_STYLE_PLAIN);
      if (g_str_equal(title, cases[i].effect))
        g_string_append_printf(causes, "[%s]", detail);
    }
    g_assert_cmpstr(causes->str, ==, cases[i].causes);
  }
}

static void test_right_to_left_names_are_isolated(void) {
  g_autoptr(DsPhrase) name = ds_text("חרב");
  g_autoptr(DsPhrase) line = DS_PHRASE("{1}: {2}", ds_phrase_copy(name), ds_text("Zoë"));
  g_autofree char *alone = ds_phrase_format(name, DS_STYLE_MARKUP);
  g_autofree char *shown = ds_phrase_format(line, DS_STYLE_MARKUP);
  g_autofree char *plain = ds_phrase_format(line, DS_STYLE_PLAIN);
  g_assert_cmpstr(alone, ==, "חרב");
  g_assert_cmpstr(shown, ==, "\u200e\u2068חרב\u2069: Zoë");
  g_assert_cmpstr(plain, ==, "חרב: Zoë");
}

static void test_rests_that_matter(void) {
  static const struct {
    const char *setup, *action;
    gboolean matters;
  } cases[] = {
      {"mythos", "short-rest", TRUE},
      {"mythos", "forget", FALSE},
      {"mythos occultism=2", "forget", TRUE},
      {"umbra hp=1", "spend-hit-die", FALSE},
      {"umbra hit-dice.d8=1", "spend-hit-die", FALSE},
      {"umbra hit-dice.d8=1 hp=1", "spend-hit-die", TRUE},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(DsState) state = state_of(cases[i].setup);
    const DsAction *action = ds_system_find_action(state->system, cases[i].action, NULL);
    g_assert_cmpint(ds_action_matters(action, state), ==, cases[i].matters);
  }
}

static void test_missing_choice_is_listed(void) {
  g_autoptr(DsState) state = state_of("mythos");
  g_autoptr(GError) error = NULL;
  g_assert_null(ds_call_new(state, "discovery", NULL, &error));
  g_assert_nonnull(strstr(error->message, "one of minor, moderate, major"));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/rules/slot-for-spell", test_slot_for_spell);
  g_test_add_func("/rules/hp-after-edit", test_hp_after_edit);
  g_test_add_func("/rules/dice-with-values", test_dice_with_values);
  g_test_add_func("/rules/calls-in-words", test_calls_in_words);
  g_test_add_func("/rules/effects-are-listed-once", test_effects_are_listed_once);
  g_test_add_func("/rules/right-to-left-names-are-isolated", test_right_to_left_names_are_isolated);
  g_test_add_func("/rules/rests-that-matter", test_rests_that_matter);
  g_test_add_func("/rules/missing-choice-is-listed", test_missing_choice_is_listed);
  return g_test_run();
}
