/* Steps that can be undone and redone, each a pair of snapshots. */
#pragma once

#include "store/sheet.h"

/* Older steps are forgotten, so that memory stays level. */
#define DS_MAX_UNDO_STEPS 500

typedef enum { DS_UNDO, DS_REDO } DsDirection;

typedef struct {
  DsSheet *from, *to; /* as taking it would go */
  char *label;
} DsHistoryStep;

typedef struct DsHistory DsHistory;

DsHistory *ds_history_new(void);
void ds_history_free(DsHistory *history);

/* `run` is as for ds_character_commit(). */
void ds_history_record(DsHistory *history, const DsSheet *before, const DsSheet *after,
                       const char *label, const char *run);
/* The next step in a direction, or NULL. */
const DsHistoryStep *ds_history_peek(DsHistory *history, DsDirection direction);
/* Notes that the next step has turned `before` into `after`. The next in the other direction takes
 * back just that, which is less than the whole step if changes from elsewhere were kept. */
void ds_history_take(DsHistory *history, DsDirection direction, const DsSheet *before,
                     const DsSheet *after);
