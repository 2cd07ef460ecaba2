/* A sheet being filled in, and its report. Whatever does not fit the sheet is reported.
 *
 * Headings and other words that end up in the sheet are English, like the exports around them,
 * so that an import gives the same file in every locale. */
#pragma once

#include "store/sheet.h"

typedef struct DsIntake DsIntake;

DsIntake *ds_intake_new(const DsSystem *system);
void ds_intake_free(DsIntake *intake);
DsSheet *ds_intake_sheet(DsIntake *intake);
/* Goes on with an empty sheet. Of the report, only the list of what was left out stays. */
void ds_intake_restart(DsIntake *intake, const DsSystem *system);

/* Empty text leaves the fact as it is. */
void ds_intake_text(DsIntake *intake, const char *fact, const char *text);
void ds_intake_html(DsIntake *intake, const char *fact, const char *html);
void ds_intake_number(DsIntake *intake, const char *fact, gint64 number);
/* The fact PREFIX.KEY, as slots.3. */
void ds_intake_number_of(DsIntake *intake, const char *prefix, const char *key, gint64 number);
void ds_intake_flag_of(DsIntake *intake, const char *prefix, const char *key);

/* A record is begun, given its cells and added, which takes it over. */
DsRecord *ds_intake_record(DsIntake *intake, DsRecordKind kind, const char *name);
void ds_intake_cell(DsIntake *intake, DsRecord *record, const char *column, const char *text);
void ds_intake_cell_number(DsIntake *intake, DsRecord *record, const char *column, gint64 number);
void ds_intake_cell_flag(DsIntake *intake, DsRecord *record, const char *column, gboolean flag);
/* A summary line, which may be empty, above a description. */
void ds_intake_cell_notes(DsIntake *intake, DsRecord *record, const char *summary,
                          const char *html);
void ds_intake_add(DsIntake *intake, DsRecord *record);
/* FALSE if this name has been claimed for this list before. */
gboolean ds_intake_claim(DsIntake *intake, DsRecordKind kind, const char *name);

/* For the sheet's notes: one of a line's items, as in "Languages: Elvish, Orc", or a section. */
void ds_intake_detail(DsIntake *intake, const char *heading, const char *item);
void ds_intake_section(DsIntake *intake, const char *heading, const char *html);
void ds_intake_write_notes(DsIntake *intake);

void ds_intake_say(DsIntake *intake, DsPhrase *sentence);
/* Adds to the list that is {1} in `message`, a sentence that the report has once. */
void ds_intake_list(DsIntake *intake, const char *message, DsPhrase *item);
#define DS_NOT_CARRIED N_("Not carried over: {1}.")
/* An export's own text for the report, on one line and cut short. */
DsPhrase *ds_intake_quote(const char *text);
/* DsPhrase. */
GPtrArray *ds_intake_take_report(DsIntake *intake);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(DsIntake, ds_intake_free)
