/* What the widgets that edit a character have in common. */
#pragma once

#include "app/fields/bound.h"
#include "app/fields/widgets.h"

/* Sets one fact by hand. Hit points that were full stay full when their maximum rises. */
gboolean ds_edit_fact(DsCharacter *character, const char *id, const char *text, GError **error);
/* The same for a widget's own character, with any refusal in a toast. */
gboolean ds_edit_or_toast(DsBound *near, const char *id, const char *text);
void ds_edit_number(DsBound *near, const char *id, gint64 number);
/* Whether a field is safe to save at every keystroke, since no rule reads it. */
gboolean ds_field_saves_as_typed(const DsField *field);
/* How a derived fact comes about; NULL if there is nothing to say. */
char *ds_explain_fact(const DsSheet *sheet, const char *id);
