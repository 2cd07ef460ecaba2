#include "import/loose.h"

#include <math.h>

#include "rules/field.h"

static JsonNode *unless_null(JsonNode *node) {
  return node && !JSON_NODE_HOLDS_NULL(node) ? node : NULL;
}

JsonNode *ds_at(JsonNode *node, const char *path) {
  while (node && *path) {
    if (!JSON_NODE_HOLDS_OBJECT(node))
      return NULL;
    const char *end = strchrnul(path, '.');
    g_autofree char *key = g_strndup(path, end - path);
    node = json_object_get_member(json_node_get_object(node), key);
    path = *end ? end + 1 : end;
  }
  return unless_null(node);
}

gboolean ds_has_key(JsonNode *node, const char *key) {
  return node && JSON_NODE_HOLDS_OBJECT(node) &&
         json_object_has_member(json_node_get_object(node), key);
}

JsonNode *ds_element(JsonNode *node, int index) {
  if (!node || !JSON_NODE_HOLDS_ARRAY(node) || index < 0)
    return NULL;
  JsonArray *array = json_node_get_array(node);
  return (guint)index < json_array_get_length(array)
             ? unless_null(json_array_get_element(array, index))
             : NULL;
}

static GType type_of(JsonNode *node) {
  return node && JSON_NODE_HOLDS_VALUE(node) ? json_node_get_value_type(node) : G_TYPE_INVALID;
}

static void trim_member(JsonObject *object, const char *key, JsonNode *node, gpointer data) {
  ds_trim_strings(node);
}

void ds_trim_strings(JsonNode *node) {
  if (JSON_NODE_HOLDS_OBJECT(node)) {
    json_object_foreach_member(json_node_get_object(node), trim_member, NULL);
  } else if (JSON_NODE_HOLDS_ARRAY(node)) {
    for (guint i = 0; i < json_array_get_length(json_node_get_array(node)); i++)
      ds_trim_strings(json_array_get_element(json_node_get_array(node), i));
  } else if (type_of(node) == G_TYPE_STRING) {
    g_autofree char *text = ds_trim(json_node_get_string(node));
    json_node_set_string(node, text);
  }
}

gboolean ds_number_at(JsonNode *node, const char *path, double *number) {
  node = ds_at(node, path);
  double value = NAN;
  if (type_of(node) == G_TYPE_STRING) {
    const char *text = json_node_get_string(node);
    char *end = NULL;
    value = g_ascii_strtod(text, &end);
    if (end == text || end[strspn(end, " \t\r\n")])
      return FALSE;
  } else if (type_of(node) != G_TYPE_INVALID) {
    value = json_node_get_double(node);
  }
  if (isnan(value))
    return FALSE;
  *number = CLAMP(value, -DS_MAX_NUMBER, DS_MAX_NUMBER);
  return TRUE;
}

int ds_int_at(JsonNode *node, const char *path, int fallback) {
  double number = 0;
  return ds_number_at(node, path, &number) ? ds_bounded(number) : fallback;
}

gboolean ds_flag_at(JsonNode *node, const char *path, gboolean fallback) {
  double number = 0;
  if (ds_number_at(node, path, &number))
    return number != 0;
  return ds_is_at(node, path, "true") || (fallback && !ds_is_at(node, path, "false"));
}

const char *ds_text_at(JsonNode *node, const char *path) {
  node = ds_at(node, path);
  return type_of(node) == G_TYPE_STRING ? json_node_get_string(node) : "";
}

gboolean ds_is_at(JsonNode *node, const char *path, const char *text) {
  return g_ascii_strcasecmp(ds_text_at(node, path), text) == 0;
}

char *ds_scalar_at(JsonNode *node, const char *path) {
  node = ds_at(node, path);
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  switch (type_of(node)) {
  case G_TYPE_BOOLEAN:
    return g_strdup(json_node_get_boolean(node) ? "true" : "false");
  case G_TYPE_INT64:
  case G_TYPE_DOUBLE:
    return g_strdup(g_ascii_formatd(digits, sizeof digits, "%.15g", json_node_get_double(node)));
  default:
    return g_strdup(ds_text_at(node, ""));
  }
}

int ds_bounded(double number) {
  return isnan(number) ? 0 : (int)floor(CLAMP(number, -DS_MAX_NUMBER, DS_MAX_NUMBER));
}

const char *ds_or(const char *text, const char *fallback) {
  return *text ? text : fallback;
}

char *ds_slug(const char *text) {
  g_autofree char *ascii = g_str_to_ascii(text, "C");
  GString *slug = g_string_new(NULL);
  gboolean gap = FALSE;
  for (const char *c = ascii; *c; c++) {
    if (g_ascii_isalnum(*c)) {
      if (gap && slug->len)
        g_string_append_c(slug, '-');
      g_string_append_c(slug, g_ascii_tolower(*c));
      gap = FALSE;
    } else if (*c != '\'') {
      gap = TRUE;
    }
  }
  return g_string_free(slug, FALSE);
}

char *ds_unslug(const char *slug) {
  char *words = g_strdelimit(g_strdup(slug), "-", ' ');
  words[0] = g_ascii_toupper(words[0]);
  return words;
}

void ds_join(GString *text, const char *separator, const char *part) {
  if (*part)
    g_string_append(g_string_append(text, text->len ? separator : ""), part);
}

DsEach ds_each(JsonNode *node, const char *path) {
  DsEach each = {.parent = ds_at(node, path), .index = -1};
  if (each.parent && JSON_NODE_HOLDS_OBJECT(each.parent))
    each.keys = g_list_sort(json_object_get_members(json_node_get_object(each.parent)),
                            (GCompareFunc)strcmp);
  return each;
}

gboolean ds_each_next(DsEach *each) {
  each->index++;
  if (each->keys) {
    each->key = each->keys->data;
    each->keys = g_list_delete_link(each->keys, each->keys);
    each->node = unless_null(json_object_get_member(json_node_get_object(each->parent), each->key));
    return TRUE;
  }
  each->node = ds_element(each->parent, each->index);
  return each->parent && JSON_NODE_HOLDS_ARRAY(each->parent) &&
         (guint)each->index < json_array_get_length(json_node_get_array(each->parent));
}

void ds_each_clear(DsEach *each) {
  g_list_free(each->keys);
}
