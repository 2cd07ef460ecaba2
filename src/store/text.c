#include "store/text.h"

gboolean ds_text_parse(const DsField *field, const char *text, DsValue *value, GError **error) {
  if (field->type == DS_TYPE_TEXT && !*text) {
    *value = DS_TEXT_VALUE("");
    return TRUE;
  }
  return ds_field_parse(field, text, value, error);
}

char *ds_text_shorten(const char *text, glong max_characters) {
  const char *end = text;
  for (glong i = 0; i < max_characters && *end; i++)
    end = g_utf8_next_char(end);
  return g_strdup_printf("%.*s%s", (int)(end - text), text, *end ? "…" : "");
}
