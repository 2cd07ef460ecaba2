/* The lists that a sheet holds outside the rules' state: attacks, spells, gear. */
#pragma once

#include "rules/system.h"

typedef enum {
  DS_RECORDS_ATTACKS,
  DS_RECORDS_SPELLS,
  DS_RECORDS_COUNTERS,
  DS_RECORDS_ITEMS,
  DS_RECORDS_FEATURES,
  DS_RECORDS_SKILLS,
  DS_RECORDS_STATS,
  DS_N_RECORD_KINDS,
} DsRecordKind;

/* Columns, by id. Every kind begins with `name`.
 *   attacks   ability (str…cha, none), proficient, bonus (to hit), damage (dice, as "1d8+@str"),
 *             damage-type, notes
 *   spells    level (0–9), prepared, notes
 *   counters  left, max, refill (long-rest, short-rest, never)
 *   items     quantity, equipped, notes
 *   features  origin (class, feat, species, background, other), notes
 *   skills    ability (str…cha), training (none, half, proficient, expert), bonus
 *   stats     value (text), notes */
typedef struct {
  const char *id;   /* "attacks" */
  const char *noun; /* "attack", as in the fact attack.2.damage */
  const char *label;
  const DsField *columns; /* ends with a NULL id */
} DsRecordTable;

const DsRecordTable *ds_record_table(DsRecordKind kind);
/* In any letter case; NULL if there is none. */
const DsField *ds_record_column(DsRecordKind kind, const char *id);
/* Whether a base game has any use for a list, or for one column of it. */
gboolean ds_records_suit(DsRecordKind kind, DsBase base);
gboolean ds_record_column_suits(DsRecordKind kind, const DsField *column, DsBase base);

/* Counted by reference, and never changed once it is on a sheet, so that snapshots share it. */
typedef struct DsRecord DsRecord;

DsRecord *ds_record_new(DsRecordKind kind);
DsRecord *ds_record_copy(const DsRecord *record);
DsRecord *ds_record_ref(const DsRecord *record);
void ds_record_unref(DsRecord *record);

DsRecordKind ds_record_kind(const DsRecord *record);
DsValue ds_record_get(const DsRecord *record, const char *column);
/* Text, or a choice's id; "" if there is none. */
const char *ds_record_text(const DsRecord *record, const char *column);
gboolean ds_record_set(DsRecord *record, const char *column, const char *text, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(DsRecord, ds_record_unref)
