/* A window that shows the start page until it is given a character. */
#pragma once

#include <adwaita.h>

#include "model/character.h"

#define DS_TYPE_WINDOW (ds_window_get_type())
G_DECLARE_FINAL_TYPE(DsWindow, ds_window, DS, WINDOW, AdwApplicationWindow)

/* `character` may be NULL. */
DsWindow *ds_window_new(GtkApplication *application, DsCharacter *character);
DsCharacter *ds_window_get_character(DsWindow *self);
/* Only once. */
void ds_window_set_character(DsWindow *self, DsCharacter *character);
/* Has the field with the focus commit what is typed in it. */
void ds_window_finish_typing(DsWindow *self);

/* The win.* actions of a window with a character: those for playing, and those for its file. */
void ds_window_add_play_actions(DsWindow *self);
void ds_window_add_file_actions(DsWindow *self);
