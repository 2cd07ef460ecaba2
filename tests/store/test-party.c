#include "store/adventure.h"
#include "store/folder.h"
#include "support.h"

#define TYPED(...)                                                                                 \
  ds_dice_new_typed((const int[]){__VA_ARGS__}, G_N_ELEMENTS(((const int[]){__VA_ARGS__})))

static const DsActed *acted_at(const GPtrArray *outcomes, guint index) {
  return outcomes->pdata[index];
}

static DsFolderPlay *play_folder(const char *action, const char *const *words, DsDice *taken,
                                 GError **error) {
  g_autoptr(DsDice) dice = taken;
  g_autofree char *folder = party_path(NULL);
  return ds_folder_play(folder, action, words, dice, error);
}

static void test_listing(void) {
  for (const char *const *name =
           WORDS("b.dreadsheet", "a.dreadsheet", "._a.dreadsheet", "notes.txt",
                 "a.sync-conflict-20250101-101010-ABC.dreadsheet",
                 "b (conflicted copy 2025-01-01).dreadsheet", "conflict.dreadsheet");
       *name; name++) {
    g_autofree char *path = party_path(*name);
    write_text(path, "");
  }
  g_autofree char *link = party_path("z.dreadsheet");
  g_assert_no_errno(symlink("a.dreadsheet", link));
  g_autofree char *folder = party_path(NULL);
  g_autoptr(GPtrArray) items = ds_folder_list(folder, NULL);
  g_autoptr(GString) seen = g_string_new(NULL);
  for (guint i = 0; i < items->len; i++) {
    const DsFolderItem *item = items->pdata[i];
    g_string_append_printf(seen, "%c%s ", strrchr(item->path, '/')[1], item->is_copy ? "*" : "");
  }
  g_assert_cmpstr(seen->str, ==, "a a* b* b c z* ");
}

static void test_folder_shares_dice(void) {
  g_autofree char *ada = saved_sheet("a.dreadsheet", "mythos", WORDS("name=Ada"));
  g_free(saved_sheet("b.dreadsheet", "mythos", WORDS("name=Bo", "dead=true")));
  g_free(saved_sheet("c.dreadsheet", "nightlands", WORDS("name=Cy")));
  g_autofree char *di = saved_sheet("d.dreadsheet", "sanity", WORDS("name=Di"));
  g_autofree char *before = read_text(ada);

  DsDice *const wrong[] = {TYPED(7), TYPED(7, 21), TYPED(7, 12, 3)};
  const char *const causes[] = {"Di: ", "21", "not needed"};
  for (gsize i = 0; i < G_N_ELEMENTS(wrong); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_null(play_folder("save", WORDS("ability=wis"), wrong[i], &error));
    assert_has(error->message, causes[i]);
  }
  g_assert_null(play_folder("save", WORDS("ability=wis", "colour=red"), TYPED(7, 12), NULL));
  g_assert_null(play_folder("witness", WORDS("event=other"), TYPED(7), NULL));
  g_autofree char *after = read_text(ada);
  g_assert_cmpstr(after, ==, before);

  g_autoptr(DsFolderPlay) play =
      play_folder("save", WORDS("ability=wis", "inspiration=false"), TYPED(7, 12), NULL);
  g_assert_cmpint(acted_at(play->outcomes, 0)->result->test.total.number, ==, 7);
  g_assert_nonnull(acted_at(play->outcomes, 1)->skipped);
  g_assert_nonnull(acted_at(play->outcomes, 2)->skipped);
  g_assert_cmpint(acted_at(play->outcomes, 3)->result->test.total.number, ==, 12);
  g_autoptr(DsSheet) saved = load(di);
  assert_same(saved, acted_at(play->outcomes, 3)->after);

  write_text(di, "{");
  g_autoptr(GError) error = NULL;
  g_assert_null(play_folder("save", WORDS("ability=wis"), TYPED(7), &error));
  assert_has(error->message, "d.dreadsheet");
}

static gboolean passes_with(const DsSheet *const *sheets, const char *const *words, int face) {
  g_autoptr(DsCall) call =
      ds_sheet_call_in_party(sheets[0], "sanity-check", words, sheets, 2, NULL);
  g_autoptr(DsDice) dice = TYPED(face, 1, 1, 1, 1);
  g_autoptr(DsResult) result = ds_call_play(call, ds_sheet_state(sheets[0]), dice);
  return result->test.success.number != 0;
}

static void test_madder_is_counted(void) {
  g_autoptr(DsSheet) sane = new_sheet("sanity", NULL);
  g_autoptr(DsSheet) mad = new_sheet("sanity", WORDS("track=2"));
  const DsSheet *const sheets[] = {sane, mad};
  const int pool = (int)ds_state_get(ds_sheet_state(sane), "sanity").number;
  g_assert_true(passes_with(sheets, NULL, pool - 2));
  g_assert_false(passes_with(sheets, NULL, pool - 1));
  g_assert_true(passes_with(sheets, WORDS("madder=0"), pool));
}

static void test_witnesses(void) {
  g_autoptr(DsSheet) dying = new_sheet("mythos", WORDS("hp=0", "death-saves.failed=2"));
  g_autoptr(DsSheet) witness = new_sheet("sanity", NULL);
  g_autoptr(DsSheet) unmoved = new_sheet("mythos", NULL);
  const DsSheet *const sheets[] = {dying, unmoved, witness};
  for (int face = 2; face <= 12; face += 10) {
    g_autoptr(DsDice) dice = TYPED(face);
    g_autoptr(GPtrArray) outcomes = ds_group_play(sheets, 3, "death-save", NULL, dice, NULL);
    g_autoptr(GArray) witnesses = ds_group_witnesses(outcomes);
    g_assert_cmpuint(witnesses->len, ==, face == 2);
    g_assert_true(!witnesses->len || g_array_index(witnesses, guint, 0) == 2);
  }
}

static DsAdventure *parse_adventure(const char *json, GError **error) {
  g_autoptr(GBytes) bytes = g_bytes_new(json, strlen(json));
  return ds_adventure_parse(bytes, "night.json", error);
}

static void test_adventure_round_trip(void) {
  static const char json[] =
      "{\n"
      "  \"name\": \"The Crypt\",\n"
      "  \"map\":[1,2],\n"
      "  \"steps\": [\n"
      "    {\"title\": \"The altar\", \"action\": \"discovery\", \"with\": {\"severity\": \"minor\", \"bonus\": -2}},\n"
      "    {\"action\": \"sanity-check\", \"together\": true, \"note\":\"Dim the lights\"},\n"
      "    {\"action\": \"attack\", \"with\": {\"weapon\": \"007\"}},\n"
      "    {\"action\": \"long-rest\"}\n"
      "  ]\n}\n";
  g_autoptr(GError) error = NULL;
  g_autoptr(DsAdventure) adventure = parse_adventure(json, &error);
  g_assert_no_error(error);
  g_autoptr(GBytes) saved = ds_adventure_serialize(adventure, NULL);
  g_assert_cmpmem(g_bytes_get_data(saved, NULL), g_bytes_get_size(saved), json, strlen(json));

  g_autoptr(DsSheet) sheet = new_sheet("mythos", NULL);
  g_autoptr(GPtrArray) calls = ds_adventure_calls(adventure, sheet, NULL, 0);
  g_assert_true(calls->pdata[0] && !calls->pdata[1] && !calls->pdata[2] && calls->pdata[3]);

  g_ptr_array_add(adventure->steps, ds_step_new("dance", NULL));
  g_assert_null(ds_adventure_serialize(adventure, NULL));
}

static void test_adventure_refusals(void) {
  static const char *const cases[][2] = {
      {"{}", "not an adventure"},
      {"{\"steps\": {}}", "a list"},
      {"{\"steps\": [{}]}", "\"action\" is missing"},
      {"{\"steps\": [\"long-rest\"]}", "an object"},
      {"{\"steps\": [{\"action\": \"long-rest\"},\n{\"action\": \"dance\"}]}",
       "night.json, line 2, column 1: step 2"},
      {"{\"steps\": [{\"action\": \"long-rest\", \"with\": {\"colour\": 1}}]}", "colour"},
      {"{\"steps\": [{\"action\": \"discovery\", \"with\": {\"severity\": \"huge\"}}]}", "huge"},
      {"{\"steps\": [{\"action\": \"discovery\", \"with\": {\"severity\": []}}]}",
       "a single value"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_null(parse_adventure(cases[i][0], &error));
    assert_has(error->message, cases[i][1]);
  }
  g_autoptr(DsAdventure) endless = ds_adventure_new("Endless");
  while (endless->steps->len <= DS_MAX_ADVENTURE_STEPS)
    g_ptr_array_add(endless->steps, ds_step_new("long-rest", NULL));
  g_autoptr(GError) error = NULL;
  g_assert_null(ds_adventure_serialize(endless, &error));
  g_assert_error(error, DS_STORE_ERROR, DS_STORE_ERROR_LIMIT);
}

int main(int argc, char **argv) {
  start_tests(&argc, &argv);
  g_test_add_func("/party/listing", test_listing);
  g_test_add_func("/party/folder-shares-dice", test_folder_shares_dice);
  g_test_add_func("/party/madder-is-counted", test_madder_is_counted);
  g_test_add_func("/party/witnesses", test_witnesses);
  g_test_add_func("/adventure/round-trip", test_adventure_round_trip);
  g_test_add_func("/adventure/refusals", test_adventure_refusals);
  return g_test_run();
}
