/* Rows whose text is shown as typed. */
#pragma once

#include <adwaita.h>

/* `subtitle` may be NULL. */
AdwActionRow *ds_text_row_new(const char *title, const char *subtitle);
/* One with a radio button, which is its activatable widget, in the group of `sibling`'s if that
 * is not NULL. A group has a list to itself. */
AdwActionRow *ds_radio_row_new(const char *title, const char *subtitle, AdwActionRow *sibling);
GtkCheckButton *ds_radio_row_button(AdwActionRow *row);

void ds_list_box_clear(GtkListBox *list);
