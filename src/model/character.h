/* An open character: its current sheet, its undo history and its file. */
#pragma once

#include <gio/gio.h>

#include "store/sheet.h"

/* Emits "changed" whenever its sheet is replaced, by anyone. Its properties, all read-only, are
 * "title", "path", "can-undo", "can-redo" and "save-error". */
#define DS_TYPE_CHARACTER (ds_character_get_type())
G_DECLARE_FINAL_TYPE(DsCharacter, ds_character, DS, CHARACTER, GObject)

/* It gets a file in the default folder at its first edit. */
DsCharacter *ds_character_new(const DsSheet *sheet);
/* A file that is already open gives the same object, so that every window shares it. */
DsCharacter *ds_character_open(const char *path, GError **error);

const DsSheet *ds_character_get_sheet(DsCharacter *self);
const DsState *ds_character_get_state(DsCharacter *self);
/* NULL until it has a file. */
const char *ds_character_get_path(DsCharacter *self);

/* Replaces the sheet as one step of undo, named by `label`, and saves soon. Commits in a row
 * with the same `run` (a fact's id while typing; may be NULL) are one step. */
void ds_character_commit(DsCharacter *self, const DsSheet *sheet, const char *label,
                         const char *run);
/* Commits one fact, set by hand. */
gboolean ds_character_set(DsCharacter *self, const char *id, const char *text, GError **error);

void ds_character_undo(DsCharacter *self);
void ds_character_redo(DsCharacter *self);
/* Saves now, if there is anything to save. */
gboolean ds_character_flush(DsCharacter *self, GError **error);
