#include "fixture.h"

#include <glib/gstdio.h>

#include "model/party-forecast.h"
#include "model/party-roll.h"

static const char crypt_json[] =
    "{\"name\": \"Crypt\", \"author\": \"kept\", \"steps\": ["
    "{\"title\": \"Door\", \"action\": \"discovery\", \"with\": {\"severity\": \"minor\"}},"
    "{\"title\": \"Draught\", \"together\": true, \"action\": \"exposure\"},"
    "{\"title\": \"Altar\", \"action\": \"discovery\", \"with\": {\"severity\": \"major\"}},"
    "{\"together\": true, \"action\": \"long-rest\"}]}";

static DsPlan *open_crypt(DsParty *party) {
  g_autoptr(GError) error = NULL;
  g_autofree char *path = g_build_filename(g_get_home_dir(), "crypt.json", NULL);
  DsPlan *plan = ds_plan_new(ds_party_get_history(party));
  g_assert_true(g_file_set_contents(path, crypt_json, -1, NULL));
  ds_plan_open(plan, path, &error);
  g_assert_no_error(error);
  return plan;
}

static void test_scenes_survive_saving(void) {
  g_autoptr(DsParty) party = open_party();
  g_autoptr(DsPlan) plan = open_crypt(party);
  g_assert_cmpuint(ds_plan_length(plan), ==, 3);
  ds_plan_move(plan, 0, 2);
  g_assert_true(ds_plan_flush(plan, NULL));

  g_autoptr(DsAdventure) adventure = ds_adventure_load(ds_plan_get_path(plan), NULL);
  const DsStep *const *steps = (const DsStep *const *)adventure->steps->pdata;
  g_assert_cmpuint(adventure->steps->len, ==, 4);
  g_assert_cmpstr(steps[2]->title, ==, "Door");
  g_assert_cmpstr(steps[3]->action, ==, "exposure");
  g_assert_cmpstr(steps[3]->title, ==, "Draught");
  g_assert_true(steps[3]->together && !steps[1]->together);
  g_assert_nonnull(strstr(adventure->unknown, "kept"));
}

static void test_edits_undo_and_save_themselves(void) {
  g_autoptr(DsParty) party = open_party();
  g_autoptr(DsPlan) plan = ds_plan_new(ds_party_get_history(party));
  g_autoptr(GPtrArray) rest = ds_scene_of_action("long-rest", NULL);
  ds_plan_set_name(plan, "A/");
  ds_plan_set_name(plan, "A/B");
  ds_plan_insert(plan, 0, "", rest);
  WAIT_UNTIL(ds_plan_get_path(plan));
  g_assert_false(g_str_has_prefix(ds_plan_get_path(plan), ds_party_get_folder(party)));

  ds_plan_remove(plan, 0);
  take(party, DS_UNDO);
  g_assert_cmpuint(ds_plan_length(plan), ==, 1);
  take(party, DS_UNDO);
  take(party, DS_UNDO);
  g_assert_cmpstr(ds_plan_get_name(plan), ==, "");
}

static void test_follows_its_file(void) {
  g_autoptr(DsParty) party = open_party();
  g_autoptr(DsPlan) plan = open_crypt(party);
  g_autofree char *path = g_strdup(ds_plan_get_path(plan));
  g_assert_true(g_file_set_contents(path, "{\"name\": \"Tomb\", \"steps\": []}", -1, NULL));
  WAIT_UNTIL(g_str_equal(ds_plan_get_name(plan), "Tomb"));

  g_autofree char *broken = g_strconcat(path, ".broken", NULL);
  g_assert_true(g_file_set_contents(broken, "{\"steps\": [{\"action\": \"nap\"}]}", -1, NULL));
  g_assert_false(ds_plan_open(plan, broken, NULL));
  g_assert_cmpstr(ds_plan_get_path(plan), ==, path);
}

static void test_damaged_file_is_not_overwritten(void) {
  g_autoptr(DsParty) party = open_party();
  g_autoptr(DsPlan) plan = open_crypt(party);
  g_autofree char *path = g_strdup(ds_plan_get_path(plan));
  g_assert_true(g_file_set_contents(path, "{\"name\": \"Half edi", -1, NULL));
  ds_plan_remove(plan, 0);
  g_assert_false(ds_plan_flush(plan, NULL));
  g_assert_nonnull(ds_plan_get_problem(plan));

  g_assert_true(ds_plan_rescue(plan, NULL));
  g_assert_cmpstr(ds_plan_get_path(plan), !=, path);
  g_autofree char *left = NULL;
  g_assert_true(g_file_get_contents(path, &left, NULL, NULL));
  g_assert_cmpstr(left, ==, "{\"name\": \"Half edi");
}

static gpointer write_tomb_slowly(gpointer turn) {
  static const char tomb[] = "{\"name\": \"Tomb\", \"steps\": []}";
  g_autoptr(GBytes) bytes = g_bytes_new_static(tomb, strlen(tomb));
  g_usleep(200 * G_TIME_SPAN_MILLISECOND);
  g_assert_true(ds_turn_write(turn, DS_CONTENTS_OF(bytes), NULL));
  ds_turn_end(turn);
  return NULL;
}

/* The other writer already has its turn, and has not yet written, when the plan comes to save. */
static void test_earlier_turn_is_not_overwritten(gconstpointer has_file) {
  g_autoptr(DsParty) party = open_party();
  g_autoptr(DsPlan) plan = open_crypt(party);
  g_autofree char *folder = ds_plan_default_folder();
  g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
  g_autofree char *path =
      has_file ? g_strdup(ds_plan_get_path(plan)) : g_build_filename(folder, "Raced.json", NULL);
  g_assert_true(has_file || ds_plan_open(plan, NULL, NULL));
  ds_plan_set_name(plan, "Raced");
  GThread *writer = g_thread_new(NULL, write_tomb_slowly, ds_turn_take(WORDS(path), NULL));
  g_assert_cmpint(ds_plan_flush(plan, NULL), ==, !has_file);
  g_thread_join(writer);
  g_autoptr(DsAdventure) adventure = ds_adventure_load(path, NULL);
  g_assert_cmpstr(adventure->name, ==, "Tomb");
  g_assert_true(ds_plan_rescue(plan, NULL));
  g_assert_cmpstr(ds_plan_get_path(plan), !=, path);
}

static void test_failed_save_is_retried(void) {
  g_autoptr(DsParty) party = open_party();
  g_autoptr(DsPlan) plan = open_crypt(party);
  g_assert_no_errno(g_chmod(ds_plan_get_path(plan), 0400));
  ds_plan_set_name(plan, "Tomb");
  WAIT_UNTIL(ds_plan_get_problem(plan));

  g_assert_no_errno(g_chmod(ds_plan_get_path(plan), 0600));
  WAIT_UNTIL(!ds_plan_get_problem(plan));
  g_autoptr(DsAdventure) adventure = ds_adventure_load(ds_plan_get_path(plan), NULL);
  g_assert_cmpstr(adventure->name, ==, "Tomb");
}

static const GPtrArray *finished_odds(DsPartyForecast *forecast, DsCharacter *character) {
  ds_party_forecast_update(forecast);
  WAIT_UNTIL(!ds_party_forecast_is_busy(forecast));
  g_assert_true(ds_party_forecast_of(forecast, character)->fresh);
  return ds_party_forecast_of(forecast, character)->odds;
}

static double mean_after(const GPtrArray *odds, guint n_scenes) {
  return ((const DsOdds *)odds->pdata[n_scenes])->mean;
}

static void test_forecast(void) {
  write_sheet("Ada", "mythos", NULL);
  write_sheet("Bram", "umbra", NULL);
  g_autoptr(DsParty) party = open_party();
  g_autoptr(DsPlan) plan = open_crypt(party);
  g_autoptr(DsPartyForecast) forecast = ds_party_forecast_new(party, plan);
  DsCharacter *ada = member(party, "Ada");

  /* Her save is at −5, so DC 10 fails 14 times in 20; his is at +0, and fails 9. */
  g_assert_cmpfloat_with_epsilon(mean_after(finished_odds(forecast, ada), 1), 0.7, 0.01);
  const GPtrArray *brams = finished_odds(forecast, member(party, "Bram"));
  g_assert_cmpfloat_with_epsilon(mean_after(brams, 2), 0.45, 0.01);
  g_assert_cmpint(ds_party_forecast_worst_scene(forecast), ==, 1);

  g_autoptr(GPtrArray) milder = ds_scene_of_action("calm", NULL);
  ds_plan_change(plan, 1, "Altar", milder);
  ds_party_forecast_update(forecast);
  g_assert_true(ds_party_forecast_of(forecast, member(party, "Bram"))->fresh);
  g_assert_false(ds_party_forecast_of(forecast, ada)->fresh);
  g_assert_cmpfloat(mean_after(finished_odds(forecast, ada), 2), ==, 0);
  g_assert_cmpint(ds_party_forecast_worst_scene(forecast), ==, 0);
}

/* Bram is madder only until Ada fails once, which leaves her a target of 9 in place of 8. */
static void test_forecast_recounts_madder(void) {
  write_sheet("Ada", "sanity", NULL);
  write_sheet("Bram", "sanity", WORDS("track=1"));
  g_autoptr(DsParty) party = open_party();
  g_autoptr(DsPlan) plan = ds_plan_new(ds_party_get_history(party));
  g_autoptr(DsPartyForecast) forecast = ds_party_forecast_new(party, plan);
  g_autoptr(GPtrArray) check = ds_scene_of_action("sanity-check", WORDS("loss=1"));
  DsCharacter *ada = member(party, "Ada");
  ds_plan_insert(plan, 0, "", check);
  ds_plan_insert(plan, 1, "", check);
  g_assert_cmpfloat_with_epsilon(mean_after(finished_odds(forecast, ada), 2),
                                 10 - 0.6 - (0.6 * 0.55 + 0.4 * 0.6), 0.01);

  edit_sheet("Bram", "track=0");
  WAIT_UNTIL(shown(party, "Bram", "track") == 0);
  g_assert_cmpfloat_with_epsilon(mean_after(finished_odds(forecast, ada), 1), 9.5, 0.01);
}

static void test_forecast_stops_and_resumes(void) {
  write_sheet("Ada", "mythos", NULL);
  write_sheet("Bram", "umbra", NULL);
  g_autoptr(DsParty) party = open_party();
  g_autoptr(DsPlan) plan = open_crypt(party);
  g_autoptr(DsPartyForecast) forecast = ds_party_forecast_new(party, plan);
  int changes = 0;
  ds_party_forecast_update(forecast);
  ds_party_forecast_stop(forecast);
  g_signal_connect_swapped(forecast, "changed", G_CALLBACK(count_call), &changes);
  WAIT_UNTIL(changes > 0);
  g_assert_false(ds_party_forecast_is_busy(forecast));
  g_assert_false(ds_party_forecast_of(forecast, member(party, "Bram"))->fresh);
  g_assert_cmpuint(finished_odds(forecast, member(party, "Bram"))->len, ==, 4);
}

static void test_played_scene_leaves_the_forecast(void) {
  write_sheet("Ada", "mythos", NULL);
  g_autoptr(DsParty) party = open_party();
  g_autoptr(DsPlan) plan = open_crypt(party);
  g_autoptr(DsPartyForecast) forecast = ds_party_forecast_new(party, plan);
  g_autoptr(DsPartyRoll) roll = ds_party_roll_new(party, ds_plan_scene(plan, 1)->steps, NULL, 1);
  g_assert_null(ds_party_roll_play(roll));
  g_assert_true(ds_party_roll_commit(roll, "Altar", FALSE, NULL));
  ds_plan_set_played(plan, ds_plan_scene(plan, 1)->id,
                     ds_party_history_peek(ds_party_get_history(party), DS_UNDO));

  const GPtrArray *odds = finished_odds(forecast, member(party, "Ada"));
  g_assert_cmpfloat(mean_after(odds, 0), ==, 3);
  g_assert_cmpfloat_with_epsilon(mean_after(odds, 2), mean_after(odds, 1), 1e-9);
  take(party, DS_UNDO);
  g_assert_false(ds_plan_is_played(plan, 1));

  take(party, DS_REDO);
  g_autofree char *path = g_strdup(ds_plan_get_path(plan));
  g_assert_true(ds_plan_open(plan, path, NULL));
  g_assert_true(ds_plan_is_played(plan, 1) && !ds_plan_is_played(plan, 0));
  ds_plan_set_played(plan, ds_plan_scene(plan, 1)->id, NULL);
  g_assert_true(ds_plan_open(plan, path, NULL));
  g_assert_false(ds_plan_is_played(plan, 1));
}

void add_plan_tests(void) {
  g_test_add_func("/plan/scenes-survive-saving", test_scenes_survive_saving);
  g_test_add_func("/plan/edits-undo-and-save-themselves", test_edits_undo_and_save_themselves);
  g_test_add_func("/plan/follows-its-file", test_follows_its_file);
  g_test_add_func("/plan/damaged-file-is-not-overwritten", test_damaged_file_is_not_overwritten);
  g_test_add_data_func("/plan/race/own-file", "", test_earlier_turn_is_not_overwritten);
  g_test_add_data_func("/plan/race/new-file", NULL, test_earlier_turn_is_not_overwritten);
  g_test_add_func("/plan/failed-save-is-retried", test_failed_save_is_retried);
  g_test_add_func("/plan/forecast", test_forecast);
  g_test_add_func("/plan/forecast-recounts-madder", test_forecast_recounts_madder);
  g_test_add_func("/plan/forecast-stops-and-resumes", test_forecast_stops_and_resumes);
  g_test_add_func("/plan/played-scene-leaves-the-forecast", test_played_scene_leaves_the_forecast);
}
