/* Printing, PDF export and copying the journal, for any window that shows characters. */
#pragma once

#include <adwaita.h>

#include "store/sheet.h"

/* Adds a reference to each DsSheet that `window` now shows to `sheets`, which unrefs them.
 * Returns the party's name, newly allocated, or NULL from a window of one character. */
typedef char *(*DsPrintingSource)(GtkWindow *window, GPtrArray *sheets);

/* Gives `window` these actions, which do nothing while it shows no sheet:
 *   printing.print         "_Print…", with Ctrl+P bound here
 *   printing.export        "_Export as PDF…", with Ctrl+Shift+E bound here
 *   printing.copy-journal  "Copy _Journal as Markdown"
 * `toasts`, inside the window, says how they went. */
void ds_printing_add_actions(GtkWindow *window, AdwToastOverlay *toasts, DsPrintingSource source);
