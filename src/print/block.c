#include "print/block.h"

/* Only a letter under a heap of accents is this tall. */
#define GIANT 300

static void clear_mark(gpointer data) {
  const DsMark *mark = data;
  if (mark->free_data)
    mark->free_data(mark->data);
}

DsBlock *ds_block_new(PangoContext *context, double width) {
  DsBlock *block = g_new0(DsBlock, 1);
  block->context = context;
  block->width = width;
  block->marks = g_array_new(FALSE, FALSE, sizeof(DsMark));
  return block;
}

void ds_block_free(DsBlock *block) {
  g_array_set_clear_func(block->marks, clear_mark);
  g_array_unref(block->marks);
  g_free(block);
}

void ds_block_add(DsBlock *block, DsMark mark) {
  g_array_append_val(block->marks, mark);
  block->height = MAX(block->height, mark.rect.y + mark.rect.height);
}

void ds_block_place(DsBlock *block, DsBlock *part, double x, double y) {
  for (guint i = 0; i < part->marks->len; i++) {
    DsMark mark = g_array_index(part->marks, DsMark, i);
    mark.rect.x += x;
    mark.rect.y += y;
    ds_block_add(block, mark);
  }
  block->height = MAX(block->height, y + part->height);
  g_array_set_size(part->marks, 0);
  ds_block_free(part);
}

DsBlock *ds_block_split(DsBlock *block, double height) {
  DsBlock *head = ds_block_new(block->context, block->width);
  double top = block->height;
  guint n_left = 0;
  for (guint i = 0; i < block->marks->len; i++) {
    const DsMark mark = g_array_index(block->marks, DsMark, i);
    /* One that no page could hold goes too, or the pages would never end. */
    if (mark.rect.y + mark.rect.height <= height || (mark.rect.y < 1 && mark.rect.height > GIANT))
      ds_block_add(head, mark);
    else {
      g_array_index(block->marks, DsMark, n_left++) = mark;
      top = MIN(top, mark.rect.y);
    }
  }
  g_array_set_size(block->marks, n_left);
  for (guint i = 0; i < n_left; i++)
    g_array_index(block->marks, DsMark, i).rect.y -= top;
  block->height -= top;
  return head;
}

DsBlock *ds_block_echo(const DsBlock *block) {
  DsBlock *echo = ds_block_new(block->context, block->width);
  for (guint i = 0; i < block->marks->len; i++) {
    DsMark mark = g_array_index(block->marks, DsMark, i);
    mark.free_data = NULL;
    ds_block_add(echo, mark);
  }
  return echo;
}

void ds_block_draw(const DsBlock *block, gboolean mirrored, cairo_t *cr) {
  for (guint i = 0; i < block->marks->len; i++) {
    const DsMark *mark = &g_array_index(block->marks, DsMark, i);
    cairo_save(cr);
    const DsRect rect = mark->rect;
    cairo_translate(cr, mirrored ? block->width - rect.x - rect.width : rect.x, rect.y);
    mark->draw(mark, cr);
    cairo_restore(cr);
  }
}

void ds_ink_use(DsInk ink, cairo_t *cr) {
  static const double colours[][3] = {
      [DS_INK_BLACK] = {0, 0, 0},         [DS_INK_ACCENT] = {0.43, 0.07, 0.11},
      [DS_INK_SOFT] = {0.34, 0.34, 0.34}, [DS_INK_FAINT] = {0.72, 0.72, 0.72},
      [DS_INK_TINT] = {0.83, 0.83, 0.83}, [DS_INK_WASH] = {0.945, 0.945, 0.945},
      [DS_INK_PAPER] = {1, 1, 1},
  };
  cairo_set_source_rgb(cr, colours[ink][0], colours[ink][1], colours[ink][2]);
}
