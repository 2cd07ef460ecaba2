/* All of one character: the rules' state, the story, the lists and the journal.
 *
 * A sheet is a snapshot. Change only one that you have just made or copied; once shared, even
 * with another thread, it stays as it is. A copy shares its text, records and journal. */
#pragma once

#include "rules/facts.h"
#include "rules/result.h"
#include "store/journal.h"
#include "store/records.h"

#define DS_MAX_RECORDS 5000 /* in each list */
#define DS_MAX_PORTRAIT_BYTES ((gsize)4 * 1000 * 1000)
#define DS_MAX_PORTRAIT_SIDE 4096 /* pixels */

typedef struct DsSheet DsSheet;

DsSheet *ds_sheet_new(const DsSystem *system);
DsSheet *ds_sheet_copy(const DsSheet *sheet);
DsSheet *ds_sheet_ref(const DsSheet *sheet);
void ds_sheet_unref(DsSheet *sheet);

const DsState *ds_sheet_state(const DsSheet *sheet);
/* The name, or "Unnamed Character" in the reader's language. */
const char *ds_sheet_title(const DsSheet *sheet);

/* A sheet's facts are the rules' own; the story's (name, player, class, species, background,
 * traits, ideals, bonds, flaws, notes); and the cells of its records, as attack.2.damage.
 *
 * A record is named by its place or its name: item.3.quantity, item.rope.quantity. Setting a cell
 * of one that is not there (the next place, `new`, or a new name) adds it; `item.rope=` removes
 * it, and `item.rope.place=1` moves it. `portrait` is a data: URI, which "every fact" leaves out.
 */

/* The story's facts; ends with a NULL id. */
const DsField *ds_story_fields(void);

/* NULL, with an error, if there is no such fact. */
const DsField *ds_sheet_get(const DsSheet *sheet, const char *id, DsValue *value, GError **error);
/* One of the story's facts; "" if empty. */
const char *ds_sheet_text(const DsSheet *sheet, const char *id);
/* A refusal leaves the sheet as it was. */
gboolean ds_sheet_set(DsSheet *sheet, const char *id, const char *text, GError **error);
/* FACT=VALUE words, left to right, with one journal entry if a tracked value was corrected.
 * After a refusal, drop the copy. */
gboolean ds_sheet_edit(DsSheet *sheet, const char *const *words, GError **error);
void ds_sheet_foreach_fact(const DsSheet *sheet, DsFactFunc func, gpointer data);
gboolean ds_sheet_change_system(DsSheet *sheet, const DsSystem *system, GError **error);

/* DsRecord. The same array, by address, for as long as the list is unchanged. */
const GPtrArray *ds_sheet_records(const DsSheet *sheet, DsRecordKind kind);
/* Removes `n_removed` records at `index`, then puts `record` there unless it is NULL. Refused if
 * the list would pass its limit. */
gboolean ds_sheet_splice_records(DsSheet *sheet, DsRecordKind kind, guint index, guint n_removed,
                                 const DsRecord *record, GError **error);

/* A PNG or JPEG, or NULL. */
GBytes *ds_sheet_portrait(const DsSheet *sheet);
gboolean ds_sheet_set_portrait(DsSheet *sheet, GBytes *image, GError **error);

/* The newest entry, or NULL. */
const DsEntry *ds_sheet_journal(const DsSheet *sheet);
/* `lines` holds DsPhrase, and may be NULL. */
void ds_sheet_add_entry(DsSheet *sheet, const DsPhrase *title, const GPtrArray *lines);

/* `words` with those that name a record replaced by its cells. */
GStrv ds_sheet_expand_words(const DsSheet *sheet, const char *action_id, const char *const *words,
                            GError **error);
/* ds_call_new(), where `attack weapon=NAME` and `check skill=NAME` may name a record. */
DsCall *ds_sheet_call(const DsSheet *sheet, const char *action_id, const char *const *words,
                      GError **error);
/* The sheet after a result that is done: its state, counters refilled, and a journal entry. */
DsSheet *ds_sheet_after(const DsSheet *sheet, const DsCall *call, const DsResult *result);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(DsSheet, ds_sheet_unref)
