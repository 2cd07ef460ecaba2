/* Adds, edits and removes the rows of a DsList in a character's state: a boxed list, without a
 * heading, in which each row expands to its columns. Its properties are "character" and "list",
 * the list's id. It hides itself where the system has no such list. */
#pragma once

#include "app/fields/bound.h"

#define DS_TYPE_LIST_EDITOR (ds_list_editor_get_type())
G_DECLARE_FINAL_TYPE(DsListEditor, ds_list_editor, DS, LIST_EDITOR, DsBound)

/* `character` may be NULL. */
GtkWidget *ds_list_editor_new(DsCharacter *character, const char *list_id);
/* Expands one row and gives it the focus; -1 opens the form that adds a row. */
void ds_list_editor_open(DsListEditor *self, int index);

/* NULL if the system has no such list. */
const DsList *ds_find_list(const DsSystem *system, const char *id);
