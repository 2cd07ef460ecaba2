/* Setting words in a block. */
#pragma once

#include "print/block.h"

typedef enum { DS_FACE_PLAIN, DS_FACE_BOLD, DS_FACE_DISPLAY, DS_FACE_ITALIC } DsFace;

typedef enum {
  DS_SET_CENTRED = 1 << 0,
  DS_SET_RIGHT = 1 << 1,
  DS_SET_CAPITALS = 1 << 2,
  DS_SET_ONE_LINE = 1 << 3, /* shrinks to fit and never wraps: not for the user's own text */
  DS_SET_PROSE = 1 << 4,    /* even a single line begins at the side that its script does */
} DsSetting;

typedef struct {
  DsFace face;
  double size;
  DsInk ink;
  DsSetting setting;
} DsLettering;

#define DS_BODY ((DsLettering){DS_FACE_PLAIN, 8, DS_INK_BLACK})
#define DS_STRONG ((DsLettering){DS_FACE_BOLD, 8, DS_INK_BLACK})
#define DS_SMALL ((DsLettering){DS_FACE_PLAIN, 7.2, DS_INK_BLACK})
#define DS_ASIDE ((DsLettering){DS_FACE_PLAIN, 7.2, DS_INK_SOFT})
#define DS_ADVICE ((DsLettering){DS_FACE_ITALIC, 7.6, DS_INK_SOFT})
#define DS_LABEL ((DsLettering){DS_FACE_BOLD, 5.8, DS_INK_SOFT, DS_SET_CAPITALS | DS_SET_ONE_LINE})
#define DS_FIGURE(size) ((DsLettering){DS_FACE_DISPLAY, (size), DS_INK_BLACK, DS_SET_ONE_LINE})

/* Of the size: from a line's top to its baseline, and to the next line's top. */
#define DS_ASCENT 0.96
#define DS_LEADING 1.27

static inline DsLettering ds_set(DsLettering lettering, DsSetting setting) {
  lettering.setting |= setting;
  return lettering;
}

static inline DsLettering ds_inked(DsLettering lettering, DsInk ink) {
  lettering.ink = ink;
  return lettering;
}

/* With fonts of its own, so that it is tied to no thread. */
PangoContext *ds_text_context_new(void);
void ds_text_context_free(PangoContext *context);
/* In a right-to-left locale. Pages are laid out the same, and each mark is drawn opposite. */
gboolean ds_pages_are_mirrored(void);

/* Sets `words`, which it takes and which may be NULL, from `y` down. Gives the space they fill. */
DsRect ds_block_write(DsBlock *block, DsLettering lettering, double x, double y, double width,
                      DsPhrase *words);
/* How wide they would be on one line. */
double ds_words_width(PangoContext *context, DsLettering lettering, const DsPhrase *words);

/* A copy, or NULL for NULL. */
DsPhrase *ds_words_copy(const DsPhrase *words);
/* The user's text, or NULL if it is empty. */
DsPhrase *ds_words_typed(const char *text);
/* Takes both, and joins them with `between`; either may be NULL. */
DsPhrase *ds_words_join(DsPhrase *first, const char *between, DsPhrase *second);
/* "First · second" */
DsPhrase *ds_words_dotted(DsPhrase *first, DsPhrase *second);
/* On one line, and with an ellipsis past `length` characters: for repeating a name. */
char *ds_name_in_brief(const char *name, glong length);
