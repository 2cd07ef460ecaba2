/* The user's preferences, and what the app remembers between runs. */
#pragma once

#include <gtk/gtk.h>

#define DS_SETTING_SHOW_ODDS "show-odds"
#define DS_SETTING_REAL_DICE "real-dice"

/* Borrowed; it lives as long as the process. */
GSettings *ds_settings(void);

/* Sizes a window as the last of its `kind` ("window" or "party") was, and remembers it in turn. */
void ds_settings_remember_size(GtkWindow *window, const char *kind);
