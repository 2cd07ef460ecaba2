/* A stretch of a page: marks at their places, kept until they are drawn. Every mark is small (one
 * line of text, one box), so a block can be parted anywhere without cutting through one. */
#pragma once

#include <pango/pangocairo.h>

#include "rules/phrase.h"

/* Each reads as its own grey on a printer without colour. */
typedef enum {
  DS_INK_NONE,
  DS_INK_BLACK,
  DS_INK_ACCENT,
  DS_INK_SOFT,  /* labels and asides */
  DS_INK_FAINT, /* lines to write on */
  DS_INK_TINT,  /* what pencil still shows on */
  DS_INK_WASH,
  DS_INK_PAPER,
} DsInk;

typedef struct {
  double x, y, width, height;
} DsRect;

typedef struct DsMark DsMark;
struct DsMark {
  DsRect rect;
  void (*draw)(const DsMark *mark, cairo_t *cr); /* with the origin at the corner of `rect` */
  gpointer data;
  GDestroyNotify free_data;
  DsInk ink;
  double weight; /* a line's thickness, or the scale of text */
  double baseline;
};

typedef struct {
  PangoContext *context; /* borrowed */
  GArray *marks;         /* DsMark */
  double width, height;  /* the height grows to hold each mark */
} DsBlock;

DsBlock *ds_block_new(PangoContext *context, double width);
void ds_block_free(DsBlock *block);
void ds_block_add(DsBlock *block, DsMark mark);
/* Moves every mark of `part` into `block`, and frees it. */
void ds_block_place(DsBlock *block, DsBlock *part, double x, double y);
/* Takes out the marks that end within `height`, and moves the rest up. */
DsBlock *ds_block_split(DsBlock *block, double height);
/* The same marks again, for as long as the originals last. */
DsBlock *ds_block_echo(const DsBlock *block);
void ds_block_draw(const DsBlock *block, gboolean mirrored, cairo_t *cr);

void ds_ink_use(DsInk ink, cairo_t *cr);
