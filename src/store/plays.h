/* The actions lately played on a sheet by this program, kept so that a merge can count each. */
#pragma once

#include "rules/result.h"

typedef struct {
  gint64 written; /* of its journal entry */
  DsCall *call;
  DsDice *dice;  /* as they stood before it */
  GArray *moves; /* what it did to each number */
} DsPlayed;

/* A list of DsPlayed, which never changes once shared. */
GPtrArray *ds_plays_new(void);
/* `plays` with one more, which took `before` to the result's state. The oldest may be left out. */
GPtrArray *ds_plays_with(const GPtrArray *plays, gint64 written, const DsCall *call,
                         const DsState *before, const DsResult *result);
GPtrArray *ds_plays_union(const GPtrArray *plays, const GPtrArray *others);
/* The one whose entry was written then, or NULL. */
const DsPlayed *ds_plays_find(const GPtrArray *plays, gint64 written);
/* How far it moved a fact that is a number. */
gint64 ds_played_move(const DsPlayed *played, const DsField *fact);
