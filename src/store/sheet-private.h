/* A sheet's insides, for the rest of the store. */
#pragma once

#include "store/journal-private.h"
#include "store/plays.h"
#include "store/records-private.h"
#include "store/sheet.h"

#define DS_N_STORY_FIELDS 10
/* The title of an entry that is no action. */
#define DS_SET_BY_HAND N_("Set by hand")

/* All but the state is shared with copies, and replaced rather than changed. */
struct DsSheet {
  DsState *state;
  char *story[DS_N_STORY_FIELDS]; /* GRefString */
  GPtrArray *records[DS_N_RECORD_KINDS];
  GBytes *portrait;
  char *portrait_uri; /* GRefString; the same picture, as the file has it */
  DsEntry *journal;
  GPtrArray *plays;    /* DsPlayed; never saved */
  GHashTable *unknown; /* a place in the file → its members that this version does not know */
};

/* Each of these takes a reference of its own. */
void ds_sheet_put_story(DsSheet *sheet, int index, const char *text);
void ds_sheet_put_records(DsSheet *sheet, DsRecordKind kind, const GPtrArray *records);
void ds_sheet_put_journal(DsSheet *sheet, const DsEntry *journal);
void ds_sheet_put_portrait_of(DsSheet *sheet, const DsSheet *source);

void ds_sheet_take_plays(DsSheet *sheet, GPtrArray *plays);

gint64 ds_sheet_tracker(const DsSheet *sheet);
/* ds_sheet_add_entry() for what may have moved the tracker. Gives its time of writing. */
gint64 ds_sheet_add_event(DsSheet *sheet, gint64 tracker_before, const DsPhrase *title,
                          const GPtrArray *lines);

/* -1 if the story has no such fact. */
int ds_story_index(const char *id);

/* "" removes it. */
gboolean ds_sheet_set_portrait_uri(DsSheet *sheet, const char *uri, GError **error);

/* The index of the record at that place from 1, or else with that name; or -1. */
int ds_sheet_find_record(const DsSheet *sheet, DsRecordKind kind, const char *name);

/* The facts that a state stores, and the cells of a list's rows, key first: DsField, borrowed. */
GPtrArray *ds_stored_facts(const DsSystem *system);
GPtrArray *ds_stored_cells(const DsList *list);
/* What unknown members are filed under. Those among a system's facts or lists stay with that
 * system, since another may know their keys; a row's follow it as other rows come and go. */
char *ds_system_place(const DsSystem *system, const char *section);
char *ds_row_place(const DsList *list, const DsState *state, int index);

/* If the journal nears its limit, moves its oldest entries to a sheet of their own in the user's
 * data folder, and gives the sheet without them. Else, or if that fails, gives the same sheet. */
DsSheet *ds_sheet_shelve(const DsSheet *sheet);

/* Whether both would be saved the same. */
gboolean ds_sheet_equal(const DsSheet *a, const DsSheet *b);
/* Whether `bytes` are exactly what ds_sheet_serialize() would give. */
gboolean ds_sheet_matches(const DsSheet *sheet, GBytes *bytes);

/* `words` without any that could name a record. */
GStrv ds_words_without_records(const char *action_id, const char *const *words);
