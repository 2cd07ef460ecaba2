/* Lines, columns and JSON on the terminal. All is UTF-8, in any locale. */
#pragma once

#include "store/sheet.h"

/* A line on standard output, or on standard error. Control codes in users' text are blanked. */
void ds_say(const char *format, ...) G_GNUC_PRINTF(1, 2);
void ds_warn(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* Frees the phrase. */
void ds_say_taken(int indent, DsPhrase *phrase);
/* What happened: its title, and its lines (DsPhrase) below. */
void ds_say_story(const DsPhrase *title, const GPtrArray *lines);

/* Rows of text, to be lined up. */
typedef GPtrArray DsColumns;
DsColumns *ds_columns_new(void);
#define DS_COLUMNS_ADD(columns, ...)                                                               \
  ds_columns_add_row(columns, (const char *[]){__VA_ARGS__, NULL})
void ds_columns_add_row(DsColumns *columns, const char *const *texts);
void ds_columns_say(const DsColumns *columns, int indent);

/* Puts in a comma, unless this is the first thing in its list or object. */
void ds_json_next(GString *json);
void ds_json_key(GString *json, const char *key);
void ds_json_double(GString *json, double number);
/* Adds `exact`, and the `margin` of what is sampled. */
void ds_json_exactness(GString *json, gboolean exact, double margin);
/* Adds every fact to the object that is open. */
void ds_json_facts(GString *json, const DsSheet *sheet);
void ds_json_say(const GString *json);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(DsColumns, g_ptr_array_unref)
