/* Words as data: a message and its values, translated only when shown. */
#pragma once

#include <glib/gi18n-lib.h>

typedef enum {
  DS_PHRASE_MESSAGE,  /* `text` is an English message id; {1}, {2}… stand for its parts */
  DS_PHRASE_TEXT,     /* `text` is the user's own, and is shown as typed */
  DS_PHRASE_NUMBER,   /* −2 */
  DS_PHRASE_SIGNED,   /* +2 */
  DS_PHRASE_DURATION, /* `number` seconds, as "1 day 8 hours" */
  DS_PHRASE_LIST,     /* the parts, with commas between */
  DS_PHRASE_RUN,      /* the parts, with nothing between */
  DS_PHRASE_STRUCK,   /* the parts, struck through */
  DS_PHRASE_STRONG,   /* the parts, stressed */
} DsPhraseKind;

typedef struct {
  DsPhraseKind kind;
  gint64 number;
  char *text;
  GPtrArray *parts; /* DsPhrase; NULL if it has none */
} DsPhrase;

/* Whatever takes a phrase that is not const takes it over. */
#define DS_PHRASE(...) ds_phrase_new(__VA_ARGS__, NULL)
DsPhrase *ds_phrase_new(const char *message, ...) G_GNUC_NULL_TERMINATED;
/* A message with no parts that is marked for translation elsewhere, as in a table. */
DsPhrase *ds_term(const char *message);
DsPhrase *ds_text(const char *text);
DsPhrase *ds_number(gint64 number);
DsPhrase *ds_signed(gint64 number);
DsPhrase *ds_duration(gint64 seconds);
/* A list, a run, or a struck or strong stretch. `first` may be NULL. */
DsPhrase *ds_phrase_group(DsPhraseKind kind, DsPhrase *first);
void ds_phrase_add(DsPhrase *phrase, DsPhrase *part);
guint ds_phrase_n_parts(const DsPhrase *phrase);
DsPhrase *ds_phrase_copy(const DsPhrase *phrase);
void ds_phrase_free(DsPhrase *phrase);
/* An array that frees its phrases. */
GPtrArray *ds_phrases_new(void);

typedef enum {
  DS_STYLE_PLAIN,    /* struck dice read ~~18~~ */
  DS_STYLE_MARKUP,   /* Pango's; all text is escaped */
  DS_STYLE_MARKDOWN, /* all text is escaped */
} DsStyle;

char *ds_phrase_format(const DsPhrase *phrase, DsStyle style);
/* Formats as plain text, and frees the phrase. */
char *ds_phrase_take_text(DsPhrase *phrase);

/* Game time since the sheet began, as "Day 3, 08:10". */
DsPhrase *ds_game_time(gint64 seconds);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(DsPhrase, ds_phrase_free)
