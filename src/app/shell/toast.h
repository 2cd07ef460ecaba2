/* Toasts whose text is shown as typed. `near` is any widget: the toast goes to the overlay that
 * holds it, or else to the one that is its window's content, or that of the window behind. */
#pragma once

#include <adwaita.h>

void ds_toast(GtkWidget *near, const char *text);
/* With an Undo button, which activates win.undo. It goes when the next such toast comes. */
void ds_toast_undo(GtkWidget *near, const char *text);
/* Takes away the toast with an Undo button, once that would undo something else. */
void ds_toast_dismiss_undo(GtkWidget *near);

/* For a toast with some other button. ds_toast_show() takes it over. */
AdwToast *ds_toast_new(const char *text);
void ds_toast_show(GtkWidget *near, AdwToast *toast);
