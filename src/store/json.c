#include "store/json.h"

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
  g_autoptr(DsScan) scan = ds_scan_json(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes),
                                        name, DS_MAX_JSON_VALUES, NULL, error);
  return scan ? build(ds_scan_root(scan)) : NULL;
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

void ds_json_append_value(GString *json, const DsField *field, DsValue value) {
  const DsPlain plain = ds_field_plain(field, value);
  switch (plain.kind) {
  case DS_PLAIN_NUMBER:
    g_string_append_printf(json, "%" G_GINT64_FORMAT, plain.number);
    break;
  case DS_PLAIN_FLAG:
    g_string_append(json, plain.number ? "true" : "false");
    break;
  case DS_PLAIN_TEXT:
    ds_json_append_text(json, plain.text);
    break;
  default:
    g_string_append(json, "null");
  }
}
