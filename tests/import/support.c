#include "support.h"

#include "store/disk.h"

JsonNode *load_json(const char *path) {
  g_autoptr(GBytes) bytes = ds_disk_read(path, DS_MAX_IMPORT_BYTES, NULL);
  g_assert_nonnull(bytes);
  return ds_json_parse(bytes, path, NULL);
}

JsonNode *parse_quoted(const char *json) {
  g_autoptr(GBytes) bytes = g_bytes_new_take(g_strdelimit(g_strdup(json), "'", '"'), strlen(json));
  g_autoptr(GError) error = NULL;
  JsonNode *root = ds_json_parse(bytes, "test", &error);
  g_assert_no_error(error);
  return root;
}

static void lay_over(JsonNode *target, JsonNode *patch);

static void lay_member(JsonObject *patch, const char *key, JsonNode *value, gpointer target) {
  if (JSON_NODE_HOLDS_OBJECT(target)) {
    JsonObject *object = json_node_get_object(target);
    JsonNode *old = json_object_get_member(object, key);
    if (JSON_NODE_HOLDS_OBJECT(value) && old &&
        (JSON_NODE_HOLDS_OBJECT(old) || JSON_NODE_HOLDS_ARRAY(old)))
      lay_over(old, value);
    else
      json_object_set_member(object, key, json_node_copy(value));
  } else if (g_str_equal(key, "+")) {
    for (guint i = 0; i < json_array_get_length(json_node_get_array(value)); i++)
      json_array_add_element(json_node_get_array(target),
                             json_array_dup_element(json_node_get_array(value), i));
  } else {
    lay_over(json_array_get_element(json_node_get_array(target), g_ascii_strtoull(key, NULL, 10)),
             value);
  }
}

static void lay_over(JsonNode *target, JsonNode *patch) {
  json_object_foreach_member(json_node_get_object(patch), lay_member, target);
}

JsonNode *load_sample(const char *name, const char *patch) {
  g_autofree char *file = g_strconcat(name, ".json", NULL);
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "import", file, NULL);
  JsonNode *root = load_json(path);
  g_autoptr(JsonNode) changes = parse_quoted(patch);
  lay_over(root, changes);
  return root;
}

DsImport *import_node(JsonNode *root, const char *system, GError **error) {
  char *json = json_to_string(root, FALSE);
  g_autoptr(GBytes) bytes = g_bytes_new_take(json, strlen(json));
  return ds_import_parse(bytes, "export", ds_system_find(system, NULL), error);
}

char *report_text(const DsImport *import) {
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < import->report->len; i++) {
    g_autofree char *line = ds_phrase_format(import->report->pdata[i], DS_STYLE_PLAIN);
    g_string_append_printf(text, "%s\n", line);
  }
  return g_string_free(text, FALSE);
}

void assert_facts(const DsSheet *sheet, const char *facts) {
  g_auto(GStrv) pairs = g_strsplit(facts, ";", -1);
  for (char **pair = pairs; *pair; pair++) {
    g_strstrip(*pair);
    g_autofree char *id = g_strndup(*pair, strcspn(*pair, "="));
    DsValue value;
    const DsField *field = ds_sheet_get(sheet, id, &value, NULL);
    g_autofree char *written = field ? ds_field_write(field, value) : g_strdup("");
    g_autofree char *found = g_strconcat(id, "=", written, NULL);
    g_assert_cmpstr(found, ==, *pair);
  }
}

void assert_has(const char *text, const char *words) {
  gboolean wanted = words[0] != '!';
  if ((strstr(text, words + !wanted) != NULL) != wanted)
    g_error("Expected %s in: %s", words, text);
}

static const char *cases_sample;

static void run_case(gconstpointer data) {
  const Case *row = data;
  g_autoptr(JsonNode) root = load_sample(cases_sample, row->patch);
  g_autoptr(GError) error = NULL;
  g_autoptr(DsImport) import = import_node(root, "mythos", &error);
  g_assert_no_error(error);
  assert_facts(import->sheet, row->facts);
  g_autofree char *report = report_text(import);
  assert_has(report, row->report ? row->report : "!cannot take");
}

void add_cases(const char *sample, const Case *cases, gsize n_cases) {
  cases_sample = sample;
  for (gsize i = 0; i < n_cases; i++) {
    g_autofree char *path = g_strdup_printf("/%s/%s", sample, cases[i].name);
    g_test_add_data_func(path, &cases[i], run_case);
  }
}
