#pragma once

#include "import/import.h"
#include "store/json.h"

/* An export that differs a little from a sample, and what it must give. */
typedef struct {
  const char *name;
  /* JSON with ' for ", laid over the sample. Objects merge, and so does an object laid over an
   * array, by index or with "+" for a list to add. */
  const char *patch;
  const char *facts;  /* FACT=VALUE, with ; between */
  const char *report; /* words that the report must have, or after ! must lack; may be NULL */
} Case;

JsonNode *parse_quoted(const char *json);
JsonNode *load_sample(const char *name, const char *patch);
JsonNode *load_json(const char *path);
DsImport *import_node(JsonNode *root, const char *system, GError **error);
char *report_text(const DsImport *import);
void assert_facts(const DsSheet *sheet, const char *facts);
void assert_has(const char *text, const char *words);
void add_cases(const char *sample, const Case *cases, gsize n_cases);
