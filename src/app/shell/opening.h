/* Opening things. `from` is the window that asks, or NULL: a start page gives way to what it
 * opens. */
#pragma once

#include <adwaita.h>

#include "model/character.h"

/* Presents a start page, and returns its window. */
GtkWindow *ds_open_start_page(void);
/* Presents the character's window, making one if it has none, and returns it. */
GtkWindow *ds_open_character(GtkWindow *from, DsCharacter *character);
/* A sheet, a party's folder or an export. Says what is wrong with one that cannot be read, and
 * offers its earlier versions. */
void ds_open_path(GtkWindow *from, const char *path);
void ds_open_file(GtkWindow *from, GFile *file);
/* An export, or a sheet that was taken for one. */
void ds_open_export(GtkWindow *from, const char *path);
/* Asks for a name or a folder. */
void ds_open_new_party(GtkWindow *from);
/* A copy of the sample party, made the first time, with its adventure. */
void ds_open_sample_party(GtkWindow *from);
