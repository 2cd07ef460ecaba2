/* The GM's window on a party: its overview, its campaign and the planner. */
#pragma once

#include <adwaita.h>

#define DS_TYPE_PARTY_WINDOW (ds_party_window_get_type())
G_DECLARE_FINAL_TYPE(DsPartyWindow, ds_party_window, DS, PARTY_WINDOW, AdwApplicationWindow)

/* Presents the folder's window, making one if it has none. `adventure` is a file for the planner,
 * or NULL. Whatever cannot be read is reported in the window. */
void ds_party_window_open(GtkApplication *app, const char *folder, const char *adventure);
