#include "rules/tables.h"

char *ds_split_subject(const char *text, char **subject) {
  g_auto(GStrv) halves = g_strsplit(text, ":", 2);
  *subject = halves[0] && halves[1] ? ds_trim(halves[1]) : NULL;
  if (*subject && !**subject)
    g_clear_pointer(subject, g_free);
  return ds_trim(halves[0] ? halves[0] : "");
}

int ds_choice_index(const DsChoice *choices, const char *id) {
  for (int i = 0; choices[i].id; i++)
    if (g_ascii_strcasecmp(choices[i].id, id) == 0)
      return i;
  return -1;
}

DsPhrase *ds_range(int from, int to) {
  return from == to ? ds_number(from) : DS_PHRASE("{1}–{2}", ds_number(from), ds_number(to));
}

const DsName *ds_name_with_subject(const char *kind, const DsName *subject) {
  g_autofree char *text =
      g_strconcat(kind, subject ? ":" : NULL, subject ? subject->text : "", NULL);
  return ds_name(text);
}

char *ds_spell_kind(const DsChoice *kinds, const char *text, GError **error) {
  g_autofree char *subject = NULL;
  g_autofree char *id = ds_split_subject(text, &subject);
  const DsField field = {.label = N_("The kind"), DS_CHOICE(kinds, 0)};
  DsValue kind;
  if (!ds_field_parse(&field, id, &kind, error))
    return NULL;
  return g_strconcat(kinds[kind.number].id, subject ? ":" : NULL, subject, NULL);
}

DsPhrase *ds_describe_kind(const DsChoice *kinds, const char *text) {
  g_autofree char *subject = NULL;
  g_autofree char *id = ds_split_subject(text, &subject);
  const int kind = ds_choice_index(kinds, id);
  if (kind < 0)
    return ds_text(text);
  DsPhrase *label = ds_term(kinds[kind].label);
  return subject ? DS_PHRASE("{1}: {2}", label, ds_text(subject)) : label;
}

void ds_suggest_kinds(const DsChoice *kinds, const char *subject_label, GPtrArray *suggestions) {
  for (const DsChoice *kind = kinds; kind->id; kind++)
    ds_suggest(suggestions, kind->id, ds_term(kind->label), subject_label);
}

gboolean ds_remember(DsPlay *play, const DsList *list, const DsName *what) {
  if (ds_list_find(list, play->state, what) >= 0)
    return FALSE;
  if (g_utf8_strlen(what->text, -1) > DS_MAX_NAME_LENGTH) {
    DS_REFUSE(play, "The subject is too long.");
    return FALSE;
  }
  DsMemory *memory = ds_play_append(play, list);
  if (memory)
    *memory = (DsMemory){what, TRUE};
  return memory != NULL;
}

DsValue ds_derive_stored(const DsState *state, const DsField *field) {
  return ds_field_load(field, state);
}

DsNote *ds_row_note_add(GPtrArray *notes, const DsList *list, int row, DsPhrase *title,
                        DsPhrase *detail) {
  DsNote *note = ds_note_add(notes, title, detail);
  note->list = list;
  note->row = row;
  return note;
}

void ds_stages_of(DsLadder *ladder, const DsChoice *levels) {
  for (int i = 0; levels[i].id; i++)
    ds_stage_add(ladder, i, ds_term(levels[i].label),
                 levels[i].hint ? ds_term(levels[i].hint) : NULL);
}

DsPhrase *ds_sentences(DsPhrase *first, DsPhrase *second) {
  return first ? DS_PHRASE("{1} {2}", first, second) : second;
}
