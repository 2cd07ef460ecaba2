#include "fixture.h"

#include <glib/gstdio.h>

#include "model/party-roll.h"

static DsSeat *seat_at(const DsPartyRoll *roll, guint index) {
  return roll->seats->pdata[index];
}

/* Takes over `scene`. */
static DsPartyRoll *typed_roll(DsParty *party, GPtrArray *scene) {
  g_autoptr(GPtrArray) owned = scene;
  DsPartyRoll *roll = ds_party_roll_new(party, owned, NULL, 1);
  for (guint i = 0; i < roll->seats->len; i++)
    seat_at(roll, i)->typed = TRUE;
  return roll;
}

static void give(DsPartyRoll *roll, const char *name, int face) {
  DsSeat *seat = ds_party_roll_play(roll);
  g_assert_nonnull(seat);
  g_assert_cmpstr(ds_sheet_title(seat->before), ==, name);
  ds_seat_give_die(seat, face);
}

static void commit(DsPartyRoll *roll) {
  g_autoptr(GError) error = NULL;
  g_assert_null(ds_party_roll_play(roll));
  ds_party_roll_commit(roll, "Horror", FALSE, &error);
  g_assert_no_error(error);
}

/* Ada ends at dread 2, and Bram at insanity 1. */
static DsParty *party_after_a_horror(void) {
  write_sheet("Ada", "mythos", NULL);
  write_sheet("Bram", "umbra", NULL);
  DsParty *party = open_party();
  g_autoptr(DsPartyRoll) roll = typed_roll(party, ds_scene_of_horror(party));
  give(roll, "Ada", 2);
  give(roll, "Bram", 3);
  commit(roll);
  g_assert_cmpint(saved("Ada", "dread"), ==, 2);
  g_assert_cmpint(saved("Bram", "insanity"), ==, 1);
  return party;
}

static void test_every_system_has_a_usual_horror(void) {
  for (const DsSystem *const *system = ds_systems(); *system; system++)
    write_sheet((*system)->id, (*system)->id, NULL);
  g_autoptr(DsParty) party = open_party();
  g_autoptr(DsPartyRoll) roll = typed_roll(party, ds_scene_of_horror(party));
  g_assert_cmpuint(ds_party_roll_prepare(roll), ==, ds_party_size(party));
  g_autofree char *words = ds_scene_describe(roll->scene);
  g_assert_nonnull(strstr(words, "Dreadful discovery: Moderate"));
  g_assert_nonnull(strstr(words, "Witness: Divine realm"));
}

static void test_undo_keeps_later_changes(void) {
  g_autoptr(DsParty) party = party_after_a_horror();
  edit_sheet("Ada", "hp=4");
  take(party, DS_UNDO);
  g_assert_cmpint(saved("Ada", "dread"), ==, 0);
  g_assert_cmpint(saved("Ada", "hp"), ==, 4);
  g_assert_cmpint(saved("Bram", "insanity"), ==, 0);
  take(party, DS_REDO);
  g_assert_cmpint(saved("Ada", "dread"), ==, 2);
  g_assert_cmpint(saved("Ada", "hp"), ==, 4);
}

static void test_undo_asks_about_a_clash(void) {
  g_autoptr(DsParty) party = party_after_a_horror();
  DsPartyHistory *history = ds_party_get_history(party);
  edit_sheet("Bram", "insanity=4");
  WAIT_UNTIL(shown(party, "Bram", "insanity") == 4);
  g_autoptr(GPtrArray) clashes = ds_party_history_clashes(history, DS_UNDO);
  g_assert_cmpuint(clashes->len, ==, 1);
  const DsDifference *clash = clashes->pdata[0];
  g_autofree char *label = ds_phrase_format(clash->label, DS_STYLE_PLAIN);
  g_assert_true(g_str_has_prefix(label, "Bram: "));

  g_assert_true(ds_party_history_take(history, DS_UNDO, WORDS(clash->id), NULL));
  g_assert_cmpint(saved("Ada", "dread"), ==, 0);
  g_assert_cmpint(saved("Bram", "insanity"), ==, 4);
}

static void test_undo_passes_over_a_deleted_sheet(void) {
  g_autoptr(DsParty) party = party_after_a_horror();
  g_autofree char *path = sheet_path("Bram");
  g_assert_cmpint(g_unlink(path), ==, 0);
  take(party, DS_UNDO);
  g_assert_cmpint(saved("Ada", "dread"), ==, 0);
  g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
}

static void test_all_or_nothing(void) {
  write_sheet("Ada", "mythos", NULL);
  write_sheet("Bram", "umbra", NULL);
  g_autoptr(DsParty) party = open_party();
  g_autoptr(DsPartyRoll) roll = typed_roll(party, ds_scene_of_horror(party));
  give(roll, "Ada", 2);
  give(roll, "Bram", 3);
  g_assert_null(ds_party_roll_play(roll));

  g_autofree char *path = sheet_path("Bram");
  g_assert_true(g_file_set_contents(path, "half a fi", -1, NULL));
  g_assert_false(ds_party_roll_commit(roll, "Horror", FALSE, NULL));
  g_assert_cmpint(saved("Ada", "dread"), ==, 0);
  g_assert_cmpint(shown(party, "Ada", "dread"), ==, 0);
  g_assert_null(ds_party_history_peek(ds_party_get_history(party), DS_UNDO));
}

static void test_tweaks_and_going_back(void) {
  write_sheet("Ada", "mythos", WORDS("occultism=10"));
  write_sheet("Bram", "mythos", WORDS("occultism=10"));
  write_sheet("Cleo", "mythos", NULL);
  write_sheet("Dov", "mythos", WORDS("dead=true"));
  g_autoptr(DsParty) party = open_party();
  g_autoptr(DsPartyRoll) roll =
      typed_roll(party, ds_scene_of_action("discovery", WORDS("severity=moderate")));
  seat_at(roll, 1)->own = g_strsplit("personal=true", " ", -1);
  seat_at(roll, 2)->sits_out = TRUE;

  give(roll, "Ada", 1);
  g_assert_true(ds_party_roll_go_back(roll, ds_party_roll_play(roll)));
  g_assert_false(ds_party_roll_can_go_back(roll, ds_party_roll_play(roll)));
  give(roll, "Ada", 19);
  give(roll, "Bram", 19);
  give(roll, "Bram", 2);
  commit(roll);
  g_assert_cmpint(saved("Ada", "dread"), ==, 0);
  g_assert_cmpint(saved("Bram", "dread"), ==, 2);
  g_assert_null(ds_sheet_journal(ds_character_get_sheet(member(party, "Cleo"))));
  g_assert_nonnull(seat_at(roll, 3)->skipped);
}

static void test_given_dice_stand_when_the_rest_are_rolled(void) {
  write_sheet("Ada", "mythos", NULL);
  g_autoptr(DsParty) party = open_party();
  g_autoptr(DsPartyRoll) roll = typed_roll(party, ds_scene_of_action("roll", WORDS("dice=2d1000")));
  give(roll, "Ada", 777);
  seat_at(roll, 0)->typed = FALSE;
  g_assert_null(ds_party_roll_play(roll));
  g_autofree char *line =
      ds_phrase_format(seat_at(roll, 0)->result->lines->pdata[0], DS_STYLE_PLAIN);
  g_assert_nonnull(strstr(line, "777"));
}

/* Ada's target is 10, less 2 for Bram, who counts even though he sits out. */
static void test_later_dice_do_not_repeat_earlier_ones(void) {
  write_sheet("Ada", "mythos", NULL);
  g_autoptr(DsParty) party = open_party();
  g_autoptr(DsPartyRoll) roll = typed_roll(party, ds_scene_of_action("roll", WORDS("dice=2d1000")));
  DsSeat *seat = seat_at(roll, 0);
  give(roll, "Ada", 777);
  seat->typed = FALSE;
  g_assert_null(ds_party_roll_play(roll));
  ds_seat_answer(seat, "dice=3d1000");
  g_assert_null(ds_party_roll_play(roll));
  g_assert_cmpuint(seat->faces->len, ==, 3);
  g_assert_cmpint(g_array_index(seat->faces, int, 2), !=, g_array_index(seat->faces, int, 1));
}

static void test_madder_is_counted(void) {
  write_sheet("Ada", "sanity", NULL);
  write_sheet("Bram", "sanity", WORDS("track=2"));
  write_sheet("Cleo", "sanity", WORDS("track=3", "dead=true"));
  g_autoptr(DsParty) party = open_party();
  for (int face = 8; face <= 9; face++) {
    g_autoptr(DsPartyRoll) roll =
        typed_roll(party, ds_scene_of_action("sanity-check", WORDS("loss=1")));
    seat_at(roll, 1)->sits_out = TRUE;
    give(roll, "Ada", face);
    g_assert_null(ds_party_roll_play(roll));
    g_assert_cmpint(seat_at(roll, 0)->result->test.success.number, ==, face == 8);
  }
}

static gboolean has_fallen(DsParty *party) {
  g_autoptr(DsPhrase) names = ds_party_dup_fallen(party);
  return names != NULL;
}

static void test_death_has_witnesses(void) {
  write_sheet("Ada", "sanity", NULL);
  write_sheet("Bram", "mythos", NULL);
  write_sheet("Cleo", "umbra", NULL);
  g_autoptr(DsParty) party = open_party();
  edit_sheet("Bram", "dead=true");
  WAIT_UNTIL(has_fallen(party));

  g_autoptr(DsPartyRoll) roll = typed_roll(party, ds_scene_of_witnesses(party));
  g_assert_cmpuint(ds_party_roll_prepare(roll), ==, 1);
  give(roll, "Ada", 1);
  give(roll, "Ada", 4);
  g_assert_null(ds_party_roll_play(roll));
  g_autofree char *path = sheet_path("Ada");
  g_assert_cmpint(g_chmod(path, 0400), ==, 0);
  g_assert_false(ds_party_roll_commit(roll, "Witnesses", TRUE, NULL));
  g_assert_true(has_fallen(party));

  g_assert_cmpint(g_chmod(path, 0600), ==, 0);
  g_assert_true(ds_party_roll_commit(roll, "Witnesses", TRUE, NULL));
  g_assert_cmpint(saved("Ada", "sanity"), ==, 8);
  g_assert_false(has_fallen(party));
  take(party, DS_UNDO);
  g_assert_true(has_fallen(party));
  take(party, DS_REDO);
  g_assert_false(has_fallen(party));
}

static void test_witness_who_dies_has_witnesses(void) {
  write_sheet("Ada", "sanity", WORDS("track=6"));
  write_sheet("Bram", "sanity", NULL);
  write_sheet("Cleo", "umbra", NULL);
  g_autoptr(DsParty) party = open_party();
  edit_sheet("Cleo", "dead=true");
  WAIT_UNTIL(has_fallen(party));

  g_autoptr(DsPartyRoll) roll = typed_roll(party, ds_scene_of_witnesses(party));
  seat_at(roll, 1)->sits_out = TRUE;
  give(roll, "Ada", 19);
  seat_at(roll, 0)->typed = FALSE;
  g_assert_null(ds_party_roll_play(roll));
  g_assert_true(ds_party_roll_commit(roll, "Witnesses", TRUE, NULL));
  g_autofree char *names = ds_phrase_take_text(ds_party_dup_fallen(party));
  g_assert_cmpstr(names, ==, "Ada");
}

static void test_question_is_asked(void) {
  write_sheet("Ada", "planar", WORDS("madness=4", "alignment=lg"));
  g_autoptr(DsParty) party = open_party();
  g_autoptr(DsPartyRoll) roll = typed_roll(party, ds_scene_of_horror(party));
  DsSeat *seat = ds_party_roll_play(roll);
  g_assert_cmpstr(seat->result->question->id, ==, "favored");
  ds_seat_answer(seat, "favored=wis");
  commit(roll);
  g_assert_cmpint(saved("Ada", "madness"), ==, 5);
}

void add_roll_tests(void) {
  g_test_add_func("/roll/every-system-has-a-usual-horror", test_every_system_has_a_usual_horror);
  g_test_add_func("/roll/undo-keeps-later-changes", test_undo_keeps_later_changes);
  g_test_add_func("/roll/undo-asks-about-a-clash", test_undo_asks_about_a_clash);
  g_test_add_func("/roll/undo-passes-over-a-deleted-sheet", test_undo_passes_over_a_deleted_sheet);
  g_test_add_func("/roll/all-or-nothing", test_all_or_nothing);
  g_test_add_func("/roll/tweaks-and-going-back", test_tweaks_and_going_back);
  g_test_add_func("/roll/given-dice-stand", test_given_dice_stand_when_the_rest_are_rolled);
  g_test_add_func("/roll/later-dice-do-not-repeat", test_later_dice_do_not_repeat_earlier_ones);
  g_test_add_func("/roll/madder-is-counted", test_madder_is_counted);
  g_test_add_func("/roll/death-has-witnesses", test_death_has_witnesses);
  g_test_add_func("/roll/witness-who-dies-has-witnesses", test_witness_who_dies_has_witnesses);
  g_test_add_func("/roll/question-is-asked", test_question_is_asked);
}
