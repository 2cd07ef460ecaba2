/* A record's cells by index, for the sheet, its file and merging. */
#pragma once

#include "store/records.h"

#define DS_MAX_COLUMNS 8

struct DsRecord {
  DsRecordKind kind;
  DsValue cells[DS_MAX_COLUMNS]; /* owns their text */
  char *unknown;                 /* as ds_token_members() gives them */
  gsize text_bytes;
};

void ds_record_store(DsRecord *record, const DsField *column, DsValue value);
gboolean ds_record_equal(const DsRecord *a, const DsRecord *b);
/* An array that holds references to records. */
GPtrArray *ds_records_new(guint room);
