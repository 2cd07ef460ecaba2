/* Taking values out of scanned JSON. */
#pragma once

#include "rules/field.h"
#include "store/scan.h"

typedef enum {
  DS_TOKEN_OBJECT,
  DS_TOKEN_ARRAY,
  DS_TOKEN_TEXT,
  DS_TOKEN_NUMBER,
  DS_TOKEN_FLAG,
  DS_TOKEN_NULL, /* also a token that is NULL */
} DsTokenKind;

DsTokenKind ds_token_kind(const DsToken *token);
/* Refuses a token of another kind. A null or absent one passes. */
gboolean ds_token_expect(const DsScan *scan, const DsToken *token, DsTokenKind kind,
                         GError **error);

char *ds_token_key(const DsToken *member);
/* Text without its escapes, a whole number in digits, "" for null, or else as it is written. */
char *ds_token_text(const DsToken *token);
/* Takes 3, 3.0 and 3e0 alike. */
gboolean ds_token_integer(const DsToken *token, gint64 *number);
double ds_token_double(const DsToken *token);
/* Appends the value as it is written, but for white space. */
void ds_token_append(GString *json, const DsToken *token);

/* Sorts the members of an object, which may be null or absent, by their keys in any letter case.
 * `found` runs beside `keys` and gets NULL for one that is missing. The rest go to `unknown`, as
 * JSON members with commas between, or NULL if there are none. Refuses a key given twice. */
gboolean ds_token_members(const DsScan *scan, const DsToken *object, const char *const *keys,
                          gsize n_keys, const DsToken **found, char **unknown, GError **error);

/* Reads what ds_json_append_value() wrote, or what a person would. Text borrows from `*text`,
 * which is the caller's to free. */
gboolean ds_token_value(const DsScan *scan, const DsToken *token, const DsField *field,
                        DsValue *value, char **text, GError **error);
/* Sets an error at a token, after its key if it has one. Returns FALSE. */
gboolean ds_token_fail(const DsScan *scan, const DsToken *token, const char *cause, GError **error);
