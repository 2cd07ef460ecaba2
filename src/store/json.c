#include "store/json.h"

#include <math.h>

#include "store/disk.h"
#include "store/token.h"

static JsonNode *build(const DsToken *token) {
  JsonNode *node = json_node_alloc();
  gint64 number;
  switch (ds_token_kind(token)) {
  case DS_TOKEN_OBJECT: {
    g_autoptr(JsonObject) object = json_object_new();
    DS_FOR_EACH_TOKEN(member, token) {
      g_autofree char *key = ds_token_key(member);
      /* Replacing a member searches them all, so a key given twice keeps its first value. */
      if (!json_object_has_member(object, key))
        json_object_set_member(object, key, build(member));
    }
    return json_node_init_object(node, object);
  }
  case DS_TOKEN_ARRAY: {
    g_autoptr(JsonArray) array = json_array_new();
    DS_FOR_EACH_TOKEN(item, token) json_array_add_element(array, build(item));
    return json_node_init_array(node, array);
  }
  case DS_TOKEN_TEXT: {
    g_autofree char *text = ds_token_text(token);
    return json_node_init_string(node, text);
  }
  case DS_TOKEN_NUMBER:
    return ds_token_integer(token, &number)
               ? json_node_init_int(node, number)
               : json_node_init_double(node,
                                       CLAMP(ds_token_double(token), -G_MAXDOUBLE, G_MAXDOUBLE));
  case DS_TOKEN_FLAG:
    return json_node_init_boolean(node, *token->start == 't');
  default:
    return json_node_init_null(node);
  }
}

JsonNode *ds_json_parse(GBytes *bytes, const char *name, GError **error) {
  g_autoptr(DsDocument) document =
      ds_document_scan(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), name,
                       DS_MAX_JSON_VALUES, NULL, error);
  return document ? build(ds_document_root(document)) : NULL;
}

JsonNode *ds_json_load(const char *path, gsize max_bytes, GError **error) {
  g_autoptr(GBytes) bytes = ds_disk_read(path, max_bytes, error);
  return bytes ? ds_json_parse(bytes, path, error) : NULL;
}

static void append_control(GString *json, char control) {
  static const char digits[] = "0123456789abcdef";
  const char escape[] = {'\\', 'u', '0', '0', digits[control / 16], digits[control % 16], '\0'};
  g_string_append(json, control == '\n' ? "\\n" : escape);
}

void ds_json_append_text(GString *json, const char *text) {
  g_autofree char *mended = g_utf8_validate(text, -1, NULL) ? NULL : g_utf8_make_valid(text, -1);
  g_string_append_c(json, '"');
  for (const char *at = mended ? mended : text; *at; at++) {
    if ((guchar)*at < ' ')
      append_control(json, *at);
    else if (*at == '"' || *at == '\\')
      g_string_append_c(g_string_append_c(json, '\\'), *at);
    else
      g_string_append_c(json, *at);
  }
  g_string_append_c(json, '"');
}

/* With the fewest digits that read back the same. */
static void append_double(GString *json, double number) {
  static const char *const formats[] = {"%.15g", "%.16g", "%.17g"};
  char digits[G_ASCII_DTOSTR_BUF_SIZE] = "null";
  for (gsize i = 0; isfinite(number) && i < G_N_ELEMENTS(formats); i++)
    if (g_ascii_strtod(g_ascii_formatd(digits, sizeof digits, formats[i], number), NULL) == number)
      break;
  g_string_append(json, digits);
}

static void append_node(GString *json, JsonNode *node);

static void append_member(JsonObject *object, const char *key, JsonNode *node, gpointer data) {
  GString *json = data;
  if (json->str[json->len - 1] != '{')
    g_string_append(json, ", ");
  ds_json_append_text(json, key);
  append_node(g_string_append(json, ": "), node);
}

static void append_item(JsonArray *array, guint index, JsonNode *node, gpointer json) {
  append_node(g_string_append(json, index ? ", " : ""), node);
}

static void append_node(GString *json, JsonNode *node) {
  const GType type = json_node_get_value_type(node);
  if (JSON_NODE_HOLDS_OBJECT(node)) {
    json_object_foreach_member(json_node_get_object(node), append_member,
                               g_string_append_c(json, '{'));
    g_string_append_c(json, '}');
  } else if (JSON_NODE_HOLDS_ARRAY(node)) {
    json_array_foreach_element(json_node_get_array(node), append_item,
                               g_string_append_c(json, '['));
    g_string_append_c(json, ']');
  } else if (type == G_TYPE_STRING && json_node_get_string(node)) {
    ds_json_append_text(json, json_node_get_string(node));
  } else if (type == G_TYPE_INT64) {
    g_string_append_printf(json, "%" G_GINT64_FORMAT, json_node_get_int(node));
  } else if (type == G_TYPE_DOUBLE) {
    append_double(json, json_node_get_double(node));
  } else if (type == G_TYPE_BOOLEAN) {
    g_string_append(json, json_node_get_boolean(node) ? "true" : "false");
  } else {
    g_string_append(json, "null");
  }
}

char *ds_json_print(JsonNode *node) {
  GString *json = g_string_new(NULL);
  append_node(json, node);
  return g_string_free(json, FALSE);
}

JsonNode *ds_json_from_value(const DsField *field, DsValue value) {
  const DsPlain plain = ds_field_plain(field, value);
  JsonNode *node = json_node_alloc();
  switch (plain.kind) {
  case DS_PLAIN_NUMBER:
    return json_node_init_int(node, plain.number);
  case DS_PLAIN_FLAG:
    return json_node_init_boolean(node, plain.number != 0);
  case DS_PLAIN_TEXT:
    return json_node_init_string(node, plain.text);
  default:
    return json_node_init_null(node);
  }
}

void ds_json_append_value(GString *json, const DsField *field, DsValue value) {
  g_autoptr(JsonNode) node = ds_json_from_value(field, value);
  append_node(json, node);
}
