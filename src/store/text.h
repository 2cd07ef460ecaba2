/* Users' text, as the store takes it in and quotes it. */
#pragma once

#include "rules/field.h"

/* ds_field_parse(), where text that is empty is present all the same. */
gboolean ds_text_parse(const DsField *field, const char *text, DsValue *value, GError **error);
/* At most `max_characters`, then an ellipsis. */
char *ds_text_shorten(const char *text, glong max_characters);
