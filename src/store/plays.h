/* The actions lately played on a sheet by this program, kept so that a merge can count each. */
#pragma once

#include "rules/result.h"

typedef struct {
  gint64 written; /* of its journal entry */
  DsCall *call;
  DsDice *dice;  /* as they stood before it */
  GArray *moves; /* what it did to each number, when last played */
  GArray *again; /* gint64: when the entry was written for each time that a merge played it */
} DsPlayed;

/* A list of DsPlayed, oldest first, which never changes once shared. */
GPtrArray *ds_plays_new(void);
/* `plays` with one more, which took `before` to the result's state. The oldest may be left out. */
GPtrArray *ds_plays_with(const GPtrArray *plays, gint64 written, const DsCall *call,
                         const DsState *before, const DsResult *result);
/* `plays` with one that a merge has played again, under an entry that was written then. */
GPtrArray *ds_plays_with_again(const GPtrArray *plays, const DsPlayed *played, gint64 written,
                               const DsState *before, const DsState *after);
/* Where both have an action, it is as it was last played. */
GPtrArray *ds_plays_union(const GPtrArray *plays, const GPtrArray *others);
/* The one whose entry was written then, or NULL. */
const DsPlayed *ds_plays_find(const GPtrArray *plays, gint64 written);
/* How far it moved a fact that is a number. */
gint64 ds_played_move(const DsPlayed *played, const DsField *fact);
/* Whether it moved each number just as these differ. */
gboolean ds_played_matches(const DsPlayed *played, const DsState *before, const DsState *after);
gboolean ds_played_again_at(const DsPlayed *played, gint64 written);
