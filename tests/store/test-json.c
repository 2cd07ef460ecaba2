#include "store/json.h"
#include "support.h"

static JsonNode *parse(const char *text, GError **error) {
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
  return ds_json_parse(bytes, "f.json", error);
}

static void test_reads(void) {
  static const char *const cases[][2] = {
      {"\xef\xbb\xbf{\r\n\t\"a\" : [1,-2.5,1e2,true,null] }\r\n", "{\"a\":[1,-2.5,100,true,null]}"},
      {"18446744073709551621", "1.8446744073709552e+19"},
      {"9007199254740993", "9007199254740993"},
      {"\"\\ud83d\\ude31 \\u00e9\\/\\u001e\\t\"", "\"😱 é/\\u001e\\t\""},
      {"\"a\\u0000b \\ud83d\"", "\"a\uFFFDb \uFFFD\""},
      {"[[], {}, \"a long stretch of text \\\" with ü in it\"]",
       "[[],{},\"a long stretch of text \\\" with ü in it\"]"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    g_autoptr(JsonNode) node = parse(cases[i][0], &error);
    g_assert_no_error(error);
    g_autofree char *printed = json_to_string(node, FALSE);
    g_assert_cmpstr(printed, ==, cases[i][1]);
  }
}

static void test_refuses(void) {
  static const char *const cases[][2] = {
      {"", "f.json, line 1, column 1: the file is empty"},
      {"{}\n{}", "line 2, column 1: more follows"},
      {"{\"é\": 1,\n}", "line 1, column 8: nothing follows this comma"},
      {"[1\n 2]", "line 2, column 2: a comma"},
      {"{a: 1}", "a key in double quotes"},
      {"{\"a\" 1}", "a colon"},
      {"[01]", "a comma"},
      {"[1.]", "a digit"},
      {"[NaN]", "not JSON"},
      {"[\"a\nb\"]", "line break"},
      {"[\"C:\\games\"]", "backslash"},
      {"[\"caf\xe9 au lait\"]", "not UTF-8"},
      {"[\"\xed\xa0\x80\"]", "not UTF-8"},
      {"\xff\xfe{", "not UTF-8"},
      {"{\"a\": [\"b", "ends too soon"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_null(parse(cases[i][0], &error));
    g_assert_error(error, DS_STORE_ERROR, DS_STORE_ERROR_DAMAGED);
    assert_has(error->message, cases[i][1]);
  }
}

static void test_limits(void) {
  g_autofree char *opening = g_strnfill(DS_MAX_JSON_DEPTH, '[');
  g_autofree char *closing = g_strnfill(DS_MAX_JSON_DEPTH, ']');
  g_autofree char *deepest = g_strconcat(opening, closing, NULL);
  g_autoptr(JsonNode) node = parse(deepest, NULL);
  g_assert_nonnull(node);

  g_autofree char *deeper = g_strnfill(100000, '[');
  g_autoptr(GString) wide = g_string_new("[0");
  for (int i = 0; i < DS_MAX_JSON_VALUES; i++)
    g_string_append(wide, ",0");
  for (const char *const *text = WORDS(deeper, g_string_append_c(wide, ']')->str); *text; text++) {
    g_autoptr(GError) error = NULL;
    g_assert_null(parse(*text, &error));
    g_assert_error(error, DS_STORE_ERROR, DS_STORE_ERROR_LIMIT);
  }

  g_autofree char *path = party_path("list.json");
  write_text(path, "[1, 2, 3]");
  g_autoptr(GBytes) fits = ds_disk_read(path, 9, NULL);
  g_assert_nonnull(fits);
  for (const char *const *each = WORDS(path, "/dev/zero"); *each; each++) {
    g_autoptr(GError) error = NULL;
    g_assert_null(ds_disk_read(*each, 8, &error));
    g_assert_error(error, DS_STORE_ERROR, DS_STORE_ERROR_LIMIT);
  }
}

static void test_prints_valid_json(void) {
  g_autoptr(GString) json = g_string_new(NULL);
  ds_json_append_text(json, "a\xff\x1f\t\n\"\\");
  g_assert_cmpstr(json->str, ==, "\"a\uFFFD\\u001f\\u0009\\n\\\"\\\\\"");
}

static void test_file_names(void) {
  static const char *const cases[][2] = {
      {"AC/DC", "AC-DC.pdf"},
      {"../../etc", "etc.pdf"},
      {" -rf\n now. ", "rf  now.pdf"},
      {"...", "Unnamed.pdf"},
      {"Žofia 李 <b>", "Žofia 李 -b-.pdf"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *name = ds_file_name_for(cases[i][0], ".pdf");
    g_assert_cmpstr(name, ==, cases[i][1]);
  }
  g_autoptr(GString) title = g_string_new(NULL);
  while (title->len < 1000)
    g_string_append(title, "李");
  g_autofree char *name = ds_file_name_for(title->str, DS_SHEET_SUFFIX);
  g_assert_cmpuint(strlen(name), <, 200);
  g_assert_true(g_utf8_validate(name, -1, NULL));
}

int main(int argc, char **argv) {
  start_tests(&argc, &argv);
  g_test_add_func("/json/reads", test_reads);
  g_test_add_func("/json/refuses", test_refuses);
  g_test_add_func("/json/limits", test_limits);
  g_test_add_func("/json/prints-valid-json", test_prints_valid_json);
  g_test_add_func("/disk/file-names", test_file_names);
  return g_test_run();
}
