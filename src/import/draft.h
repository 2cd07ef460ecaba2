/* A sheet being filled in, and its report. Whatever does not fit the sheet is reported.
 *
 * Headings and other words that end up in the sheet are English, like the exports around them,
 * so that an import gives the same file in every locale. */
#pragma once

#include "store/sheet.h"

typedef struct DsDraft DsDraft;

DsDraft *ds_import_draft_new(const DsSystem *system);
void ds_draft_free(DsDraft *draft);
DsSheet *ds_draft_sheet(DsDraft *draft);
/* Goes on with an empty sheet. Of the report, only the list of what was left out stays. */
void ds_draft_restart(DsDraft *draft, const DsSystem *system);

/* Empty text leaves the fact as it is. */
void ds_draft_text(DsDraft *draft, const char *fact, const char *text);
void ds_draft_html(DsDraft *draft, const char *fact, const char *html);
void ds_draft_number(DsDraft *draft, const char *fact, gint64 number);
/* The fact PREFIX.KEY, as slots.3. */
void ds_draft_number_of(DsDraft *draft, const char *prefix, const char *key, gint64 number);
void ds_draft_flag_of(DsDraft *draft, const char *prefix, const char *key);

/* A record is begun, given its cells and added, which takes it over. */
DsRecord *ds_draft_record(DsDraft *draft, DsRecordKind kind, const char *name);
void ds_draft_cell(DsDraft *draft, DsRecord *record, const char *column, const char *text);
void ds_draft_cell_number(DsDraft *draft, DsRecord *record, const char *column, gint64 number);
void ds_draft_cell_flag(DsDraft *draft, DsRecord *record, const char *column, gboolean flag);
/* A summary line, which may be empty, above a description. */
void ds_draft_cell_notes(DsDraft *draft, DsRecord *record, const char *summary, const char *html);
void ds_draft_add(DsDraft *draft, DsRecord *record);
/* FALSE if this name has been claimed for this list before. */
gboolean ds_draft_claim(DsDraft *draft, DsRecordKind kind, const char *name);

/* For the sheet's notes: one of a line's items, as in "Languages: Elvish, Orc", or a section. */
void ds_draft_detail(DsDraft *draft, const char *heading, const char *item);
void ds_draft_section(DsDraft *draft, const char *heading, const char *html);
void ds_draft_write_notes(DsDraft *draft);

void ds_draft_say(DsDraft *draft, DsPhrase *sentence);
/* Adds to the list that is {1} in `message`, a sentence that the report has once. */
void ds_draft_list(DsDraft *draft, const char *message, DsPhrase *item);
#define DS_NOT_CARRIED N_("Not carried over: {1}.")
/* An export's own text for the report, on one line and cut short. */
DsPhrase *ds_draft_quote(const char *text);
/* DsPhrase. */
GPtrArray *ds_draft_take_report(DsDraft *draft);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(DsDraft, ds_draft_free)
