/* Reading another program's JSON, where any key may be null, missing or of the wrong type.
 *
 * A path is keys with dots between, and "" is the node itself. Any node may be NULL. */
#pragma once

#include <json-glib/json-glib.h>

/* Takes the white space off both ends of every string within. */
void ds_trim_strings(JsonNode *node);

/* NULL for null, too. */
JsonNode *ds_at(JsonNode *node, const char *path);
/* Whether an object has the key, even as null. */
gboolean ds_has_key(JsonNode *node, const char *key);
/* An array's element. */
JsonNode *ds_element(JsonNode *node, int index);

/* A number, a number in a string or true/false, kept within ±DS_MAX_NUMBER. */
gboolean ds_number_at(JsonNode *node, const char *path, double *number);
/* The same, rounded down. */
int ds_int_at(JsonNode *node, const char *path, int fallback);
gboolean ds_flag_at(JsonNode *node, const char *path, gboolean fallback);
/* "" unless it is a string. */
const char *ds_text_at(JsonNode *node, const char *path);
gboolean ds_is_at(JsonNode *node, const char *path, const char *text);
/* A string, or a number or true/false written out; else "". */
char *ds_scalar_at(JsonNode *node, const char *path);

/* Rounded down, and kept within ±DS_MAX_NUMBER. */
int ds_bounded(double number);
/* `text`, unless it is empty. */
const char *ds_or(const char *text, const char *fallback);
/* "Crossbow, Light" gives "crossbow-light". */
char *ds_slug(const char *text);
/* "sleight-of-hand" gives "Sleight of hand". */
char *ds_unslug(const char *slug);
/* Adds a part that is not empty, with `separator` before it if it is not the first. */
void ds_join(GString *text, const char *separator, const char *part);

typedef struct {
  JsonNode *node;  /* NULL for null */
  const char *key; /* NULL in an array */
  JsonNode *parent;
  GList *keys;
  int index;
} DsEach;

DsEach ds_each(JsonNode *node, const char *path);
gboolean ds_each_next(DsEach *each);
void ds_each_clear(DsEach *each);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(DsEach, ds_each_clear)

/* An array's elements, or an object's values in order of key. */
#define DS_FOREACH(each, node, path)                                                               \
  for (g_auto(DsEach) each = ds_each(node, path); ds_each_next(&(each));) // NOLINT(*-parentheses)
