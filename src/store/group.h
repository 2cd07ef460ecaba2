/* One action for several characters, whose systems may differ. Nothing here touches a file. */
#pragma once

#include "store/sheet.h"

typedef struct {
  DsSheet *before;
  DsSheet *after;   /* NULL if it was skipped */
  DsCall *call;     /* NULL if its system cannot make the call */
  DsResult *result; /* NULL without a call */
  char *skipped;    /* why its rules refuse, or lack the action; else NULL */
} DsActed;

/* ds_sheet_call() for one of a party, or for a step of an adventure: without the arguments that
 * only other systems have, and with those that the party decides. `party` may hold `sheet`. */
DsCall *ds_sheet_call_in_party(const DsSheet *sheet, const char *action_id,
                               const char *const *words, const DsSheet *const *party, gsize n_party,
                               GError **error);

/* DsActed, beside `sheets`, who share the dice. One who is skipped uses none. Refused if no system
 * has the action or an argument, if nobody can play, or if a die is missing, wrong or left over. */
GPtrArray *ds_group_play(const DsSheet *const *sheets, gsize n_sheets, const char *action_id,
                         const char *const *words, DsDice *dice, GError **error);
/* If anyone died: the indices (guint) of the living whose system has a `witness_action`. */
GArray *ds_group_witnesses(const GPtrArray *outcomes);

/* Refuses an action, or an argument of it, that no system has. */
gboolean ds_words_check(const char *action_id, const char *const *words, GError **error);
