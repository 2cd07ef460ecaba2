/* Sheets as people and other programs leave them. */
#include "store/json.h"
#include "store/sheet-private.h"
#include "support.h"

static DsSheet *ada(void) {
  g_autoptr(DsSheet) sheet =
      new_sheet("mythos", WORDS("name=Ada", "dread=2", "insanity.phobia:blood=12",
                                "insanity.phobia:rats=12", "item.Rope.quantity=2"));
  return played(sheet, "roll", WORDS("dice=2d6"));
}

static void test_refusals(void) {
  static const char *const cases[][3] = {
      {"\"dread\": 2", "\"dread\": 99", "\"dread\": "},
      {"\"dread\": 2", "\"dread\": 2.5", "2.5"},
      {"\"dread\": 2", "\"dread\": 18446744073709551618", "\"dread\": "},
      {"\"dread\": 2", "\"dread\": [2]", "a single value"},
      {"\"dread\": 2", "\"dread\": null", "empty"},
      {"\"dread\": 2", "\"dread\": 2, \"Dread\": 3", "twice"},
      {"\"hp\": 10", "\"hp\": 11", "\"hp\": "},
      {"\"clock\": 0", "\"clock\": -6", "\"clock\": "},
      {"\"system\": \"mythos\"", "\"system\": \"myths\"", "myths"},
      {"\"version\": 1", "\"version\": 0", "version"},
      {"\"version\": 1", "\"version\": 2", "newer format"},
      {"\"quantity\": 2", "\"quantity\": -1", "\"quantity\": "},
      {"\"spells\": []", "\"spells\": {}", "a list"},
      {"\"spells\": []", "\"spells\": [null]", "an object"},
      {"\"journal\": [", "\"journal\": [7,", "an object"},
      {"\"journal\": [", "\"portrait\": \"data:,AAAA\", \"journal\": [", "PNG or JPEG"},
      {"\"lines\":[", "\"lines\":[,", "not JSON"},
  };
  g_autoptr(DsSheet) sheet = ada();
  g_autofree char *json = to_json(sheet);
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *wrong = replaced(json, cases[i][0], cases[i][1]);
    guint line = 1;
    for (const char *at = json, *end = strstr(json, cases[i][0]); at < end; at++)
      line += *at == '\n';
    g_autofree char *place = g_strdup_printf("ada.dreadsheet, line %u,", line);
    g_autoptr(GError) error = NULL;
    g_assert_null(from_json(wrong, &error));
    assert_has(error->message, place);
    assert_has(error->message, cases[i][2]);
  }
  for (const char *const *other = WORDS("{}", "null", "{\"name\": \"Night\", \"steps\": []}");
       *other; other++) {
    g_autoptr(GError) error = NULL;
    g_assert_null(from_json(*other, &error));
    assert_has(error->message, "not a character sheet");
  }
}

static void test_limits_of_size(void) {
  static const struct {
    const char *start, *end;
    gsize size;
  } cases[] = {{"\"x\": \"", "\"", 12000000}, {"\"journal\": [{\"title\": \"", "\"}]", 30000000}};
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *filler = g_strnfill(cases[i].size, 'x');
    g_autofree char *json =
        g_strconcat("{\"format\": \"dreadsheet\", \"version\": 1, \"system\": \"mythos\", ",
                    cases[i].start, filler, cases[i].end, "}", NULL);
    g_autoptr(GError) error = NULL;
    g_assert_null(from_json(json, &error));
    g_assert_error(error, DS_STORE_ERROR, DS_STORE_ERROR_LIMIT);
  }
}

static void test_every_truncation_is_refused(void) {
  g_autoptr(DsSheet) sheet = ada();
  g_autofree char *json = g_strchomp(to_json(sheet));
  for (gsize length = strlen(json); length-- > 0;) {
    json[length] = '\0';
    g_assert_null(from_json(json, NULL));
  }
}

static void reverse_keys(JsonNode *node) {
  if (JSON_NODE_HOLDS_ARRAY(node))
    for (guint i = 0; i < json_array_get_length(json_node_get_array(node)); i++)
      reverse_keys(json_array_get_element(json_node_get_array(node), i));
  if (!JSON_NODE_HOLDS_OBJECT(node))
    return;
  JsonObject *reversed = json_object_new();
  g_autoptr(GList) keys = g_list_reverse(json_object_get_members(json_node_get_object(node)));
  for (GList *key = keys; key; key = key->next) {
    JsonNode *member = json_object_dup_member(json_node_get_object(node), key->data);
    reverse_keys(member);
    json_object_set_member(reversed, key->data, member);
  }
  json_node_take_object(node, reversed);
}

static void test_resaved_by_an_editor(void) {
  g_autoptr(DsSheet) sheet = ada();
  g_autofree char *json = to_json(sheet);
  g_autoptr(JsonNode) tree = json_from_string(json, NULL);
  reverse_keys(tree);
  g_autofree char *pretty = json_to_string(tree, TRUE);
  g_autoptr(GString) resaved = g_string_prepend(g_string_new(pretty), "\xef\xbb\xbf");
  g_string_replace(resaved, "\n", "\r\n", 0);
  g_assert_cmpuint(g_string_replace(resaved, "\"dread\" : 2", "\"DREAD\" : \" 2\"", 0), ==, 1);

  g_autoptr(GError) error = NULL;
  g_autoptr(DsSheet) read = from_json(resaved->str, &error);
  g_assert_no_error(error);
  g_autoptr(GPtrArray) differences = ds_sheet_differences(sheet, read);
  g_assert_cmpuint(differences->len, ==, 0);

  /* Its entries are still the same ones to a window that had the sheet open. */
  g_autoptr(DsSheet) ours = played(sheet, "short-rest", NULL);
  g_autoptr(DsSheet) merged = ds_sheet_merge(sheet, ours, read, NULL, NULL);
  g_assert_cmpuint(n_entries(merged), ==, n_entries(ours));
}

static void test_unknown_keys_are_kept(void) {
  static const char *const openings[] = {"{",
                                         "\"story\": {",
                                         "\"facts\": {",
                                         "\"lists\": {",
                                         "\"records\": {",
                                         "\"phobia:rats\",",
                                         "\"Rope\",",
                                         "\"clock\":0,"};
  g_autoptr(DsSheet) sheet = ada();
  g_autofree char *json = to_json(sheet);
  for (gsize i = 0; i < G_N_ELEMENTS(openings); i++) {
    g_autofree char *member =
        g_strdup_printf("%s\"x\":{\"n\":[%zu,1e999,\"a \\\" b\"]},", openings[i], i);
    g_autofree char *old = json;
    json = replaced(old, openings[i], member);
  }
  g_autoptr(DsSheet) base = from_json(json, NULL);
  g_autoptr(DsSheet) ours = edited(base, WORDS("insanity.phobia:blood=", "item.rope.name=Cord"));
  g_autoptr(DsSheet) theirs = edited(base, WORDS("item.rope.quantity=3", "dread=1"));
  g_autoptr(DsSheet) merged = ds_sheet_merge(base, ours, theirs, NULL, NULL);
  g_autofree char *saved = to_json(merged);
  for (gsize i = 0; i < G_N_ELEMENTS(openings); i++) {
    g_autofree char *member = g_strdup_printf("\"x\":{\"n\":[%zu,1e999,\"a \\\" b\"]}", i);
    assert_has(saved, member);
  }
}

static void test_what_is_left_out_has_its_default(void) {
  g_autoptr(DsSheet) read =
      from_json("{\"format\": \"dreadsheet\", \"version\": 1, \"system\": \"mythos\"}", NULL);
  g_autoptr(DsSheet) blank = new_sheet("mythos", NULL);
  assert_same(read, blank);
}

static void test_odd_entries_are_shown(void) {
  g_autoptr(DsSheet) sheet = from_json(
      "{\"format\": \"dreadsheet\", \"version\": 1, \"system\": \"mythos\", \"journal\": ["
      "{\"title\": \"We met\", \"at\": 7, \"lines\": [[\"{2}{0}{99} {\"], [], {\"list\": 1}, null]}]}",
      NULL);
  g_autofree char *text = entry_text(ds_sheet_journal(sheet));
  assert_has(text, "We met");
}

static void test_never_writes_what_it_would_refuse(void) {
  g_autoptr(DsSheet) sheet = new_sheet("mythos", NULL);
  DsFact dread;
  g_assert_true(ds_fact_find(ds_sheet_state(sheet)->system, "dread", &dread, NULL));
  ds_field_store(dread.field, (DsState *)ds_sheet_state(sheet), DS_VALUE(99));
  g_assert_null(ds_sheet_serialize(sheet, NULL));

  /* Control characters take six bytes each in the file. */
  g_autoptr(DsSheet) swollen = new_sheet("mythos", NULL);
  g_autofree char *controls = g_strnfill(100000, '\x01');
  g_autoptr(DsPhrase) title = ds_text(controls);
  for (int i = 0; i < 45; i++) {
    ds_sheet_add_entry(swollen, title, NULL);
    g_assert_true(ds_sheet_set(swollen, "item.new.notes", controls, NULL));
  }
  g_autoptr(GError) error = NULL;
  g_assert_null(ds_sheet_serialize(swollen, &error));
  g_assert_error(error, DS_STORE_ERROR, DS_STORE_ERROR_LIMIT);
}

/* All that `old` says, `saved` says too. */
static void assert_within(JsonNode *old, JsonNode *saved) {
  g_assert_nonnull(saved);
  if (JSON_NODE_HOLDS_OBJECT(old)) {
    g_autoptr(GList) keys = json_object_get_members(json_node_get_object(old));
    for (GList *key = keys; key; key = key->next)
      assert_within(json_object_get_member(json_node_get_object(old), key->data),
                    json_object_get_member(json_node_get_object(saved), key->data));
  } else if (JSON_NODE_HOLDS_ARRAY(old)) {
    JsonArray *items = json_node_get_array(old);
    g_assert_cmpuint(json_array_get_length(items), ==,
                     json_array_get_length(json_node_get_array(saved)));
    for (guint i = 0; i < json_array_get_length(items); i++)
      assert_within(json_array_get_element(items, i),
                    json_array_get_element(json_node_get_array(saved), i));
  } else {
    g_assert_true(json_node_equal(old, saved));
  }
}

static void test_fixture_opens_whole(gconstpointer system) {
  g_autofree char *name = g_strconcat(((const DsSystem *)system)->id, DS_SHEET_SUFFIX, NULL);
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "fixtures", name, NULL);
  g_autoptr(DsSheet) sheet = load(path);
  g_assert_true(ds_sheet_state(sheet)->system == system);
  g_assert_nonnull(ds_sheet_portrait(sheet));
  g_assert_cmpuint(n_entries(sheet), >, 3);
  g_assert_cmpuint(g_hash_table_size(sheet->unknown), ==, 0);

  g_autoptr(GBytes) stored = ds_disk_read(path, DS_MAX_SHEET_BYTES, NULL);
  g_autoptr(JsonNode) old = ds_json_parse(stored, name, NULL);
  g_autoptr(GBytes) bytes = ds_sheet_serialize(sheet, NULL);
  g_autoptr(JsonNode) saved = ds_json_parse(bytes, name, NULL);
  assert_within(old, saved);
}

int main(int argc, char **argv) {
  start_tests(&argc, &argv);
  g_test_add_func("/format/refusals", test_refusals);
  g_test_add_func("/format/limits-of-size", test_limits_of_size);
  g_test_add_func("/format/every-truncation-is-refused", test_every_truncation_is_refused);
  g_test_add_func("/format/resaved-by-an-editor", test_resaved_by_an_editor);
  g_test_add_func("/format/unknown-keys-are-kept", test_unknown_keys_are_kept);
  g_test_add_func("/format/defaults", test_what_is_left_out_has_its_default);
  g_test_add_func("/format/odd-entries-are-shown", test_odd_entries_are_shown);
  g_test_add_func("/format/never-writes-what-it-would-refuse",
                  test_never_writes_what_it_would_refuse);
  for (const DsSystem *const *system = ds_systems(); *system; system++) {
    g_autofree char *path = g_strconcat("/format/fixture/", (*system)->id, NULL);
    g_test_add_data_func(path, *system, test_fixture_opens_whole);
  }
  return g_test_run();
}
