#include "rules/phrase.h"

#include "rules/field.h"

static DsPhrase *phrase_new(DsPhraseKind kind, gint64 number, const char *text) {
  DsPhrase *phrase = g_new(DsPhrase, 1);
  *phrase = (DsPhrase){kind, number, g_strdup(text), NULL};
  return phrase;
}

DsPhrase *ds_phrase_new(const char *message, ...) {
  DsPhrase *phrase = ds_term(message);
  va_list parts;
  va_start(parts, message);
  for (DsPhrase *part; (part = va_arg(parts, DsPhrase *));)
    ds_phrase_add(phrase, part);
  va_end(parts);
  return phrase;
}

DsPhrase *ds_term(const char *message) {
  return phrase_new(DS_PHRASE_MESSAGE, 0, message);
}

DsPhrase *ds_text(const char *text) {
  return phrase_new(DS_PHRASE_TEXT, 0, text);
}

DsPhrase *ds_number(gint64 number) {
  return phrase_new(DS_PHRASE_NUMBER, number, NULL);
}

DsPhrase *ds_signed(gint64 number) {
  return phrase_new(DS_PHRASE_SIGNED, number, NULL);
}

DsPhrase *ds_duration(gint64 seconds) {
  return phrase_new(DS_PHRASE_DURATION, seconds, NULL);
}

DsPhrase *ds_phrase_group(DsPhraseKind kind, DsPhrase *first) {
  DsPhrase *phrase = phrase_new(kind, 0, NULL);
  if (first)
    ds_phrase_add(phrase, first);
  return phrase;
}

void ds_phrase_add(DsPhrase *phrase, DsPhrase *part) {
  if (!phrase->parts)
    phrase->parts = ds_phrases_new();
  g_ptr_array_add(phrase->parts, part);
}

guint ds_phrase_n_parts(const DsPhrase *phrase) {
  return phrase->parts ? phrase->parts->len : 0;
}

DsPhrase *ds_phrase_copy(const DsPhrase *phrase) {
  DsPhrase *copy = phrase_new(phrase->kind, phrase->number, phrase->text);
  for (guint i = 0; i < ds_phrase_n_parts(phrase); i++)
    ds_phrase_add(copy, ds_phrase_copy(phrase->parts->pdata[i]));
  return copy;
}

void ds_phrase_free(DsPhrase *phrase) {
  if (!phrase)
    return;
  g_clear_pointer(&phrase->parts, g_ptr_array_unref);
  g_free(phrase->text);
  g_free(phrase);
}

GPtrArray *ds_phrases_new(void) {
  return g_ptr_array_new_with_free_func((GDestroyNotify)ds_phrase_free);
}

DsPhrase *ds_game_time(gint64 seconds) {
  const int minutes = (int)(seconds % DS_DAY / DS_MINUTE);
  g_autofree char *time = g_strdup_printf("%02d:%02d", minutes / 60, minutes % 60);
  return DS_PHRASE("Day {1}, {2}", ds_number(seconds / DS_DAY + 1), ds_text(time));
}
