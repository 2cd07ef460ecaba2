/* What the parts of the sheet's reader share. */
#pragma once

#include "store/sheet-private.h"
#include "store/token.h"

typedef struct {
  const DsScan *scan;
  GBytes *bytes;
  const DsSheet *known;
  DsSheet *sheet;
  GError **error;
} DsReader;

gboolean ds_reader_fail(const DsReader *reader, const DsToken *token, const char *cause);
/* Takes over `members`. */
void ds_reader_keep_unknown(const DsReader *reader, const char *place, char *members);
gboolean ds_reader_members(const DsReader *reader, const DsToken *object, const char *const *keys,
                           gsize n_keys, const DsToken **found, const char *place);
gboolean ds_reader_fail_too_long(const DsReader *reader, const DsToken *item, int limit);
/* Unlike a member, an item of a list may not be null. */
gboolean ds_reader_expect_object(const DsReader *reader, const DsToken *item);

/* Either token may be NULL. */
gboolean ds_read_state(const DsReader *reader, const DsToken *facts, const DsToken *lists);
