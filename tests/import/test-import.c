#include "import/html.h"
#include "import/loose.h"
#include "store/file.h"
#include "support.h"

static void test_html(void) {
  static const char *const cases[][2] = {
      {"<p>A <b>plain</b>\n tool&nbsp;&amp; more.</p><p>Next</p>", "A plain tool & more.\n\nNext"},
      {"<ul><li><p>One</p></li><li>Two</li></ul>End", "• One\n• Two\n\nEnd"},
      {"<table><tr><th>d4</th><th>Fate</th></tr><tr><td>1</td><td>Doom</td></tr></table>",
       "d4 | Fate\n1 | Doom"},
      {"a<br>b<BR/>c", "a\nb\nc"},
      {"<a title=\"a > b\">link</a><!-- <p>no</p> --><script>x < y</script>", "link"},
      {"It&rsquo;s caf&eacute; &#8212; &#x1F419; &frac12; &yuml; &hellip; &omega; &ge;",
       "It’s café — 🐙 ½ ÿ … ω ≥"},
      {"&lt;b&gt; &amp;amp; &nope; R&D &#0; &#xD800;", "<b> &amp; &nope; R&D � �"},
      {"I am <very> odd\n3 < 4", "I am <very> odd\n3 < 4"},
      {"See @UUID[Compendium.a.b]{Whetstone}@UUID[Item.x].", "See Whetstone."},
      {"[[/r 1d4]], [[/damage 2d6]]{fire}, &amp;Reference[prone apply=false]", "1d4, fire, prone"},
      {"[condition]blinded[/condition] by [spell]light;lights[/spell] [sic]",
       "blinded by lights [sic]"},
      {"<p>cut <b", "cut"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *text = ds_html_to_text(cases[i][0]);
    g_assert_cmpstr(text, ==, cases[i][1]);
  }
}

static void test_refusals(void) {
  static const struct {
    const char *json;
    DsImportError code;
    const char *words;
  } cases[] = {
      {"[]", DS_IMPORT_ERROR_FORMAT, "neither"},
      {"{'success':false,'data':{}}", DS_IMPORT_ERROR_FORMAT, "public"},
      {"{'format':'dreadsheet'}", DS_IMPORT_ERROR_SHEET, "Open it"},
      {"{'type':'character','system':{},'_stats':{'systemId':'pf2e'}}", DS_IMPORT_ERROR_REFUSED,
       "Pathfinder 2e"},
      {"{'type':'character','data':{},'flags':{'exportSource':{'system':'mothership'}}}",
       DS_IMPORT_ERROR_REFUSED, "mothership"},
      {"{'type':'character','system':{'attributes':{'sp':{},'rp':{}}}}", DS_IMPORT_ERROR_REFUSED,
       "Starfinder"},
      {"{'type':'character','system':{}}", DS_IMPORT_ERROR_REFUSED, "does not name its game"},
      {"{'type':'npc','system':{},'_stats':{'systemId':'dnd5e'}}", DS_IMPORT_ERROR_REFUSED, "npc"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(JsonNode) root = parse_quoted(cases[i].json);
    g_autoptr(GError) error = NULL;
    g_assert_null(import_node(root, "mythos", &error));
    g_assert_error(error, DS_IMPORT_ERROR, (int)cases[i].code);
    assert_has(error->message, cases[i].words);
  }
}

static void test_wrappers(void) {
  static const char *const forms[][2] = {{"{\"data\":", "}"},
                                         {"{\"character\":", "}"},
                                         {"{\"ddb\":{\"character\":", "}}"},
                                         {"\xef\xbb\xbf\r\n", "\r\n"}};
  g_autoptr(JsonNode) root = load_sample("beyond", "{}");
  g_autofree char *bare = json_to_string(root, FALSE);
  for (gsize i = 0; i < G_N_ELEMENTS(forms); i++) {
    char *json = g_strconcat(forms[i][0], bare, forms[i][1], NULL);
    g_autoptr(GBytes) bytes = g_bytes_new_take(json, strlen(json));
    g_autoptr(DsImport) import = ds_import_parse(bytes, "export", ds_systems()[0], NULL);
    g_assert_cmpstr(import->source, ==, "D&D Beyond");
    assert_facts(import->sheet, "name=Tobiáš Reed; ac=16");
  }
}

static void test_journal(void) {
  g_autoptr(JsonNode) root = load_sample("foundry", "{}");
  g_autoptr(DsImport) import = import_node(root, "mythos", NULL);
  g_autoptr(DsEntryText) entry = ds_entry_read(ds_sheet_journal(import->sheet));
  g_autofree char *title = ds_phrase_format(entry->title, DS_STYLE_PLAIN);
  g_assert_cmpstr(title, ==, "Imported from Foundry VTT");
  g_assert_cmpuint(entry->lines->len, >, 0);
  g_assert_cmpuint(entry->lines->len, ==, import->report->len);
}

static void test_systems(void) {
  static const char *const expected[][2] = {
      [DS_BASE_FIFTH] = {"str=15; save.wis=true; attack.1.name=Boathook", "!5e"},
      [DS_BASE_CLASSIC] = {"str=15; max-hp=40; base.attack=3; base.wis=3; base.con=0; slots.1=4;"
                           "skill.1.name=Athletics; skill.1.bonus=3; attack.1.bonus=1",
                           "classic d20"},
      [DS_BASE_D10] =
          {"str=5; attack.1.name=; item.2.name=Boathook; item.3.quantity=9; bonds=The ferry.",
           "Attacks, Spells"},
  };
  g_autoptr(JsonNode) root = load_sample("beyond", "{}");
  for (const DsSystem *const *system = ds_systems(); *system; system++) {
    g_autoptr(DsImport) import = import_node(root, (*system)->id, NULL);
    g_assert_true(ds_sheet_state(import->sheet)->system == *system);
    assert_facts(import->sheet, expected[(*system)->base][0]);
    g_autofree char *report = report_text(import);
    assert_has(report, expected[(*system)->base][1]);
  }
}

static void test_long_text(void) {
  g_autofree char *name = g_strnfill(DS_MAX_NAME_LENGTH + 1, 'x');
  g_autofree char *patch =
      g_strdup_printf("{'name':'%s','race':{'fullName':'a\\r\\nb\\u0007'}}", name);
  g_autoptr(JsonNode) root = load_sample("beyond", patch);
  g_autoptr(DsImport) import = import_node(root, "mythos", NULL);
  g_assert_true(g_str_has_suffix(ds_sheet_text(import->sheet, "name"), "x…"));
  assert_facts(import->sheet, "species=a b");
  g_autofree char *report = report_text(import);
  assert_has(report, "cut short");
}

static void test_long_description(void) {
  g_autoptr(GString) html = g_string_new(NULL);
  g_autoptr(GString) expected = g_string_new(NULL);
  for (int i = 0; i < 2000; i++) {
    g_string_append_printf(html, "<p>é @UUID[a.b]{%d}</p>", i);
    g_string_append_printf(expected, "%sé %d", i ? "\n\n" : "", i);
  }
  g_autofree char *text = ds_html_to_text(html->str);
  g_assert_true(g_str_equal(text, expected->str));
}

/* Whatever comes of an export is either a refusal or a sheet that saves and opens. */
static void assert_sound(JsonNode *root) {
  g_autoptr(GError) error = NULL;
  g_autoptr(DsImport) import = import_node(root, "mythos", &error);
  if (!import) {
    g_assert_true(error->domain == DS_IMPORT_ERROR);
    return;
  }
  g_autoptr(GBytes) saved = ds_sheet_serialize(import->sheet, &error);
  g_assert_no_error(error);
  g_autoptr(DsSheet) opened = ds_sheet_parse(saved, "import", NULL, &error);
  g_assert_no_error(error);
  g_assert_true(ds_state_equal(ds_sheet_state(opened), ds_sheet_state(import->sheet)));
}

static void spoil(JsonNode *root, JsonNode *node, JsonArray *wrong) {
  DS_FOREACH (each, node, "") {
    if (each.node)
      spoil(root, each.node, wrong);
    if (!each.key)
      continue;
    JsonObject *object = json_node_get_object(node);
    g_autofree char *key = g_strdup(each.key);
    JsonNode *kept = json_object_dup_member(object, key);
    for (guint i = 0; i < json_array_get_length(wrong); i++) {
      json_object_set_member(object, key, json_array_dup_element(wrong, i));
      assert_sound(root);
    }
    json_object_set_member(object, key, kept);
  }
}

static void test_wrong_types(gconstpointer sample) {
  g_autoptr(JsonNode) wrong = parse_quoted(
      "[null, true, -1.5e308, 9223372036854775807, 0.5, '', '-(@é[{}d', 'nan', [null, 7, [[]], {}], {'a': {}}]");
  g_autoptr(JsonNode) root = load_sample(sample, "{}");
  spoil(root, root, json_node_get_array(wrong));
}

static void test_real_exports(void) {
  g_autofree char *folder =
      g_test_build_filename(G_TEST_DIST, "..", "..", "shared", "import", NULL);
  g_autofree char *index = g_build_filename(folder, "expected.json", NULL);
  if (!g_file_test(index, G_FILE_TEST_EXISTS)) {
    g_test_skip("There are no real exports beside this checkout");
    return;
  }
  g_autoptr(JsonNode) expected = load_json(index);
  g_assert_nonnull(expected);
  DS_FOREACH (file, expected, "") {
    g_test_message("%s", file.key);
    g_autofree char *path = g_build_filename(folder, "samples", file.key, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(DsImport) import = ds_import_file(path, ds_system_find("mythos", NULL), &error);
    if (!file.node) {
      g_assert_error(error, DS_IMPORT_ERROR, DS_IMPORT_ERROR_REFUSED);
      assert_has(error->message, file.key);
      continue;
    }
    g_assert_no_error(error);
    DS_FOREACH (fact, file.node, "") {
      g_autofree char *value = ds_scalar_at(fact.node, "");
      g_autofree char *pair = g_strconcat(fact.key, "=", value, NULL);
      assert_facts(import->sheet, pair);
    }
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/import/html", test_html);
  g_test_add_func("/import/refusals", test_refusals);
  g_test_add_func("/import/wrappers", test_wrappers);
  g_test_add_func("/import/journal", test_journal);
  g_test_add_func("/import/systems", test_systems);
  g_test_add_func("/import/long-text", test_long_text);
  g_test_add_func("/import/long-description", test_long_description);
  g_test_add_func("/import/real-exports", test_real_exports);
  g_test_add_data_func("/import/wrong-types/beyond", "beyond", test_wrong_types);
  g_test_add_data_func("/import/wrong-types/foundry", "foundry", test_wrong_types);
  return g_test_run();
}
