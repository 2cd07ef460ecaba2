/* Strict JSON, as json-glib's trees. Its own parser and generator are not safe on others' files. */
#pragma once

#include <json-glib/json-glib.h>

#include "rules/field.h"
#include "store/error.h"

#define DS_MAX_JSON_DEPTH 64
/* For a tree, which takes far more memory than its text. */
#define DS_MAX_JSON_VALUES 400000

/* Exactly one UTF-8 document, with or without a BOM. `name` begins each error. An integer too
 * large for 64 bits becomes a double, and \u0000 or half a surrogate pair becomes U+FFFD. */
JsonNode *ds_json_parse(GBytes *bytes, const char *name, GError **error);

void ds_json_append_text(GString *json, const char *text);
/* A fact's value, as `get` and the sheet's file have it. */
void ds_json_append_value(GString *json, const DsField *field, DsValue value);
