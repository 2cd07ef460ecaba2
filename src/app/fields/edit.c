#include "app/fields/edit.h"

#include "app/shell/toast.h"
#include "rules/assist.h"

static gboolean set_with_hp(DsCharacter *character, const char *id, const char *text, gint64 hp,
                            GError **error) {
  g_autoptr(DsSheet) sheet = ds_sheet_copy(ds_character_get_sheet(character));
  g_autofree char *full = g_strdup_printf("%" G_GINT64_FORMAT, hp);
  if (!ds_sheet_set(sheet, id, text, error) || !ds_sheet_set(sheet, "hp", full, error))
    return FALSE;
  ds_character_commit(character, sheet, _("Edit Maximum Hit Points"), NULL);
  return TRUE;
}

gboolean ds_edit_fact(DsCharacter *character, const char *id, const char *text, GError **error) {
  DsValue old;
  DsValue new;
  const DsField *field = ds_sheet_get(ds_character_get_sheet(character), id, &old, error);
  if (!field || !ds_field_parse(field, text, &new, error))
    return FALSE;
  if (old.present == new.present && old.number == new.number &&g_strcmp0(old.text, new.text) == 0)
    return TRUE;
  const DsValue hp = ds_hp_after_edit(ds_character_get_state(character), id, text);
  if (hp.present)
    return set_with_hp(character, id, text, hp.number, error);
  return ds_character_set(character, id, text, error);
}

gboolean ds_edit_or_toast(DsBound *near, const char *id, const char *text) {
  g_autoptr(GError) error = NULL;
  DsCharacter *character = ds_bound_get_character(near);
  if (character && !ds_edit_fact(character, id, text, &error))
    ds_toast(GTK_WIDGET(near), error->message);
  return character && !error;
}

void ds_edit_number(DsBound *near, const char *id, gint64 number) {
  g_autofree char *text = g_strdup_printf("%" G_GINT64_FORMAT, number);
  ds_edit_or_toast(near, id, text);
}

gboolean ds_field_saves_as_typed(const DsField *field) {
  return field->type == DS_TYPE_TEXT;
}

char *ds_explain_fact(const DsSheet *sheet, const char *id) {
  const DsState *state = ds_sheet_state(sheet);
  DsFact fact;
  DsPhrase *phrase =
      id && ds_fact_find(state->system, id, &fact, NULL) ? ds_fact_explain(state, &fact) : NULL;
  return phrase ? ds_phrase_take_text(phrase) : NULL;
}
