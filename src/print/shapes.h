/* Everything on a page that is not words. */
#pragma once

#include "print/block.h"

typedef enum {
  DS_SHAPE_LINE, /* from corner to corner */
  DS_SHAPE_BAR,
  DS_SHAPE_BOX, /* with rounded corners */
  DS_SHAPE_CIRCLE,
  DS_SHAPE_DIAMOND,
  DS_SHAPE_ARCH,
  DS_SHAPE_PLAQUE,
  DS_SHAPE_SHIELD,
  DS_SHAPE_UP,
  DS_SHAPE_DOWN,
} DsShape;

void ds_block_outline(DsBlock *block, DsShape shape, DsRect rect, DsInk ink, double weight);
void ds_block_fill(DsBlock *block, DsShape shape, DsRect rect, DsInk ink);
/* A line to write on. */
void ds_block_rule(DsBlock *block, double x, double y, double width);
/* A strong outline with a fine one inside it. */
void ds_block_frame(DsBlock *block, DsShape shape, DsRect rect);
/* The emblem: an eye that opens wider as `peril` goes from 0 to 1. */
void ds_block_eye(DsBlock *block, DsRect rect, double peril);
/* In an arch. FALSE if the image cannot be read. */
gboolean ds_block_portrait(DsBlock *block, DsRect rect, GBytes *image);
