/* An open character: its current sheet, its undo history and its file. */
#pragma once

#include <gio/gio.h>

#include "model/history.h"
#include "store/file.h"

/* Emits "changed" whenever its sheet is replaced, by anyone, and "clashed" whenever the file comes
 * to clash with unsaved work, or the clash changes or ends. Its properties, all read-only, are
 * "title", "path", "can-undo", "can-redo" and "save-error". */
#define DS_TYPE_CHARACTER (ds_character_get_type())
G_DECLARE_FINAL_TYPE(DsCharacter, ds_character, DS, CHARACTER, GObject)

/* It gets a file in the default folder at its first edit. */
DsCharacter *ds_character_new(const DsSheet *sheet);
/* A file that is already open gives the same object, so that every window shares it. */
DsCharacter *ds_character_open(const char *path, GError **error);
/* Every character that is open, in an array that holds a reference to each. */
GPtrArray *ds_characters_list(void);
char *ds_default_folder(void);

const DsSheet *ds_character_get_sheet(DsCharacter *self);
const DsState *ds_character_get_state(DsCharacter *self);
/* NULL until it has a file. */
const char *ds_character_get_path(DsCharacter *self);

/* Replaces the sheet as one step of undo, named by `label`, and saves soon. Commits in quick
 * succession with the same `run` (a fact's id while typing; may be NULL) are one step. */
void ds_character_commit(DsCharacter *self, const DsSheet *sheet, const char *label,
                         const char *run);
/* Commits one fact, set by hand, unless that changes nothing. */
gboolean ds_character_set(DsCharacter *self, const char *id, const char *text, GError **error);

/* Keeps whatever has been changed from elsewhere since, even in the same field. */
void ds_character_undo(DsCharacter *self);
/* The label of the step that would be undone or redone, or NULL. */
const char *ds_character_step_label(DsCharacter *self, DsDirection direction);
/* DsDifference: where that step ("ours") meets a later change from elsewhere ("theirs"). */
GPtrArray *ds_character_step_clashes(DsCharacter *self, DsDirection direction);
/* Takes the step, keeping the later value only in the clashes with these ids. */
void ds_character_step(DsCharacter *self, DsDirection direction, const char *const *take_theirs);

/* Saves now, if there is anything to save. */
gboolean ds_character_flush(DsCharacter *self, GError **error);
/* Has it saved soon, even if it has no file yet and has never been edited. */
void ds_character_keep(DsCharacter *self);
/* Drops what is unsaved, as when its file cannot take it and the user gives up. */
void ds_character_discard(DsCharacter *self);
gboolean ds_character_is_saved(DsCharacter *self);
/* Why its file cannot now be read or saved, in DS_STORE_ERROR, or NULL. "save-error" is its
 * message. A failed save is tried again until it works. */
const GError *ds_character_get_error(DsCharacter *self);

/* DsDifference: where unsaved work ("ours") and the file ("theirs") clash; empty if nowhere. */
GPtrArray *ds_character_clashes(DsCharacter *self);
/* Ends the clash. Ours stands, but for the clashes with these ids. */
void ds_character_resolve(DsCharacter *self, const char *const *take_theirs);

/* Moves its file. Never overwrites. */
gboolean ds_character_move(DsCharacter *self, const char *path, GError **error);
/* Makes `path` its file, replacing whatever is there, and leaves any other file as it is. */
gboolean ds_character_save_as(DsCharacter *self, const char *path, GError **error);
/* A last resort for work that cannot be saved: gives it a new file in the default folder. */
gboolean ds_character_rescue(DsCharacter *self, GError **error);

/* One character's part in a change to several. */
typedef struct {
  DsCharacter *character; /* it has a file */
  const DsSheet *from, *to;
} DsChange;

/* DsDifference: where a change ("ours") meets what has happened since `from` ("theirs"). */
GPtrArray *ds_change_clashes(const DsChange *change);
/* Changes each character as `to` differs from `from`, keeping whatever else has happened, and
 * saves all of them or changes none. Swap `from` and `to` to take it back. As with a change from
 * elsewhere, it is no step in a character's own history. */
gboolean ds_changes_apply(const DsChange *changes, gsize n_changes, GError **error);
