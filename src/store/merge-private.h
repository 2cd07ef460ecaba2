/* What merging facts and merging lists share. */
#pragma once

#include "store/merge.h"
#include "store/sheet-private.h"

enum { DS_ANCESTOR, DS_OURS, DS_THEIRS, DS_N_SIDES };

typedef struct {
  const DsSheet *sides[DS_N_SIDES];
  const char *const *take_theirs;
  gboolean comparing; /* every difference counts as a clash */
  GPtrArray *clashes;
  DsSheet *merged;
  GPtrArray *stand_ins; /* keeps the sheets that were put among `sides` */
} DsMerge;

typedef enum { DS_PICK_OURS, DS_PICK_THEIRS, DS_PICK_CLASH } DsPick;

DsPick ds_merge_pick(const DsMerge *merge, gboolean agree, gboolean ours_unchanged,
                     gboolean theirs_unchanged);
/* Lists a clash, taking over its phrases, and gives the side chosen for it. */
DsPick ds_merge_clash(DsMerge *merge, const char *id, DsPhrase *label, DsPhrase *ours,
                      DsPhrase *theirs);
/* `values` has one for each side. `owner` names the row that holds it, or is NULL. */
DsValue ds_merge_value(DsMerge *merge, const char *id, const DsPhrase *owner, const DsField *field,
                       const DsValue *values);
/* The same for members that this version does not know; any may be NULL. */
const char *ds_merge_unknown(DsMerge *merge, const char *id, const DsPhrase *owner,
                             const char *const *members);

gboolean ds_same_rows(const DsList *list, const DsState *a, const DsState *b);
void ds_merge_put_side(DsMerge *merge, int side, const DsSheet *sheet);

/* Where both sides have played, puts sheets in their places that merge to count all of it. */
void ds_merge_play(DsMerge *merge);
void ds_merge_records(DsMerge *merge, DsRecordKind kind);
/* `sheets` has one for each side, or NULL where the list counts as empty. */
void ds_merge_list(DsMerge *merge, const DsList *list, const DsSheet *const *sheets);
