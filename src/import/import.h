/* Turns another program's export into a sheet: Foundry VTT dnd5e actors, D&D Beyond characters. */
#pragma once

#include "store/sheet.h"

#define DS_MAX_IMPORT_BYTES ((gsize)16 * 1024 * 1024)

#define DS_IMPORT_ERROR (ds_import_error_quark())
typedef enum {
  DS_IMPORT_ERROR_FORMAT,  /* JSON, but not an export that can be read */
  DS_IMPORT_ERROR_SHEET,   /* already a Dreadsheet sheet: open it instead */
  DS_IMPORT_ERROR_REFUSED, /* another game's export, or not a player character */
} DsImportError;
GQuark ds_import_error_quark(void);

typedef struct {
  DsSheet *sheet;     /* its journal ends with the report */
  const char *source; /* "Foundry VTT" or "D&D Beyond" */
  /* DsPhrase: a sentence for each thing that was not carried over or worked out; may be empty. */
  GPtrArray *report;
} DsImport;

/* Exports are of 5e characters. A system with another base game takes what it shares with 5e, and
 * the report says so. An error names the file; one from reading it has the store's domain. */
DsImport *ds_import_file(const char *path, const DsSystem *system, GError **error);
/* `name` begins each error. */
DsImport *ds_import_parse(GBytes *bytes, const char *name, const DsSystem *system, GError **error);
void ds_import_free(DsImport *import);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(DsImport, ds_import_free)
