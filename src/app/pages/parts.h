/* What the sheet's pages and their parts have in common. */
#pragma once

#include "app/fields/edit.h"
#include "app/fields/wrap.h"
#include "app/resources.h"

#define DS_PAGES_UI(stem) DS_RESOURCES "/pages/" stem ".ui"

/* Sets up a page's class: its template, the types named there, and the action "page.edit", which
 * takes a title and facts with spaces between, and opens a dialog of them. */
void ds_page_class_init(GtkWidgetClass *class, const char *resource);

/* A writable property, as templates set them. */
void ds_install_text(GObjectClass *class, guint id, const char *name);
void ds_install_flag(GObjectClass *class, guint id, const char *name);
void ds_take_text(char **member, const GValue *value);

/* The value in words, or a dash if it is absent. */
char *ds_describe_value(const DsField *field, DsValue value);
/* Sets the tooltip, and what a screen reader says after the name. */
void ds_set_help(gpointer widget, const char *text);
/* Calls `callback` with `data`, as a swapped handler, on a secondary click or a long touch. */
void ds_on_secondary_click(GtkWidget *widget, GCallback callback, gpointer data);
/* A toggle button that looks like a circle to fill in with a pencil. */
GtkWidget *ds_mark_button_new(void);
/* "Lost: Amnesia". */
DsPhrase *ds_lost_to(const DsPhrase *cause);
