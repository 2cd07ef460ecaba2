/* Checks JSON strictly, and notes where each value lies in the text, without copying any. */
#pragma once

#include "store/error.h"

/* Values lie in one array, each followed by all that it holds. */
typedef struct {
  const char *key; /* its opening quote, if this is a member of an object */
  const char *start;
  guint32 length;
  guint32 n_tokens; /* itself and all within it */
} DsToken;

typedef struct {
  const char *name; /* begins each error */
  const char *text;
  GArray *tokens;
} DsScan;

/* Borrows `text` and `name`. What the items of the top-level member `shallow` hold is checked,
 * but neither noted nor counted; `shallow` may be NULL. */
DsScan *ds_scan_json(const char *text, gsize length, const char *name, guint max_values,
                     const char *shallow, GError **error);
void ds_scan_free(DsScan *scan);
const DsToken *ds_scan_root(const DsScan *scan);
/* Sets an error with the file, line and column of `at`. Returns FALSE. */
gboolean ds_scan_fail(const DsScan *scan, const char *at, DsStoreError code, GError **error,
                      const char *format, ...) G_GNUC_PRINTF(5, 6);

#define DS_FOR_EACH_TOKEN(child, parent)                                                           \
  for (const DsToken *(child) = (parent) + 1; (child) < (parent) + (parent)->n_tokens;             \
       (child) += (child)->n_tokens)

G_DEFINE_AUTOPTR_CLEANUP_FUNC(DsScan, ds_scan_free)
