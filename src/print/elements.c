#include "print/elements.h"

#include <math.h>

#define CELL_GAP 8
#define MAX_TICKS 12
#define EYE 44

void ds_block_tick(DsBlock *block, double x, double y, gboolean ticked, DsPhrase *number) {
  const DsRect box = {x, y, DS_TICK, DS_TICK};
  if (ticked)
    ds_block_fill(block, DS_SHAPE_BOX, box, DS_INK_TINT);
  ds_block_outline(block, DS_SHAPE_BOX, box, ticked ? DS_INK_BLACK : DS_INK_SOFT,
                   ticked ? 0.9 : 0.5);
  if (ticked && !number)
    ds_block_outline(block, DS_SHAPE_LINE, (DsRect){x + 2.3, y + 2.3, DS_TICK - 4.6, DS_TICK - 4.6},
                     DS_INK_BLACK, 0.7);
  const DsLettering figure = {ticked ? DS_FACE_BOLD : DS_FACE_PLAIN, 5.4,
                              ticked ? DS_INK_BLACK : DS_INK_SOFT,
                              DS_SET_CENTRED | DS_SET_ONE_LINE};
  ds_block_write(block, figure, x + 1, y + 1.5, DS_TICK - 2, number);
}

DsLettering ds_title_lettering(PangoContext *context, const DsPhrase *title, double size,
                               double width) {
  DsLettering lettering = {DS_FACE_DISPLAY, size, DS_INK_BLACK};
  const double share = fmin(width / ds_words_width(context, lettering, title), 1);
  /* One line if that is still large; else several, in about the same space. */
  lettering.size = MAX(size * (share > 0.6 ? share * 0.99 : fmin(sqrt(share), 0.6)), 8);
  return lettering;
}

void ds_flow_title(DsFlow *flow, DsPhrase *title, DsPhrase *about, double peril) {
  DsBlock *block = ds_flow_add(flow, 0);
  const double left = EYE + 10;
  const double width = flow->width - left;
  ds_block_eye(block, (DsRect){0, 0, EYE, EYE}, peril);
  const DsRect name =
      ds_block_write(block, ds_title_lettering(flow->context, title, DS_TITLE_SIZE, width), left,
                     -1, width, title);
  DsLettering aside = {DS_FACE_ITALIC, 10, DS_INK_ACCENT};
  /* A little smaller is better than a word on a line of its own. */
  if (ds_words_width(flow->context, aside, about) < 1.25 * width)
    aside = ds_set(aside, DS_SET_ONE_LINE);
  ds_block_write(block, aside, left, name.height - 1, width, about);
  ds_block_outline(block, DS_SHAPE_LINE, (DsRect){0, block->height + 6, flow->width, 0},
                   DS_INK_BLACK, 0.8);
  ds_block_rule(block, 0, block->height + 2, flow->width);
}

void ds_flow_paragraph(DsFlow *flow, DsLettering lettering, DsPhrase *words) {
  if (words)
    ds_block_write(ds_flow_add(flow, 2.5), lettering, 0, 0, flow->width, words);
}

void ds_flow_prose(DsFlow *flow, DsLettering lettering, double indent, const char *text) {
  g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
  double space = 1;
  for (char **line = lines; *line; line++) {
    if (*g_strchomp(*line)) {
      ds_block_write(ds_flow_add(flow, space), lettering, indent, 0, flow->width - indent,
                     ds_text(*line));
      space = 1;
    } else
      space = lettering.size * 0.7;
  }
}

void ds_flow_writing_lines(DsFlow *flow, int count) {
  for (int i = 0; i < count; i++) {
    /* A line or two are no use apart from what they follow. */
    if (i < 3 && !ds_flow_is_empty(flow))
      ds_flow_keep(flow);
    ds_block_rule(ds_flow_add(flow, 0), 0, DS_WRITING_LINE, flow->width);
  }
}

DsPhrase *ds_run_in(DsPhrase *title, DsPhrase *rest) {
  return ds_words_join(title ? ds_phrase_group(DS_PHRASE_STRONG, title) : NULL, "  ", rest);
}

static double pitch(const DsGrid *grid) {
  return (grid->flow->width + CELL_GAP) / grid->across;
}

DsBlock *ds_grid_cell(const DsGrid *grid, int span) {
  return ds_block_new(grid->flow->context, span * pitch(grid) - CELL_GAP);
}

void ds_grid_add(DsGrid *grid, DsBlock *cell) {
  const int span = (int)lround((cell->width + CELL_GAP) / pitch(grid));
  if (!grid->line || grid->used + span > grid->across) {
    grid->line = ds_flow_add(grid->flow, 2);
    grid->used = 0;
  }
  ds_block_place(grid->line, cell, grid->used * pitch(grid), 0);
  grid->used += span;
}

/* The fewest cells that are `width` wide together, or all of them. */
static DsBlock *cell_for(const DsGrid *grid, double width) {
  return ds_grid_cell(grid, MIN(grid->across, (int)ceil((width + CELL_GAP) / pitch(grid))));
}

void ds_grid_flag(DsGrid *grid, DsPhrase *label, gboolean set) {
  const DsLettering lettering = {set ? DS_FACE_BOLD : DS_FACE_PLAIN, DS_SMALL.size, DS_INK_BLACK};
  const double left = DS_TICK + 3;
  DsBlock *cell = cell_for(grid, left + ds_words_width(grid->flow->context, lettering, label));
  ds_block_tick(cell, 0, 0.5, set, NULL);
  ds_block_write(cell, lettering, left, 0.8, cell->width - left, label);
  ds_grid_add(grid, cell);
}

void ds_grid_value(DsGrid *grid, DsPhrase *label, DsPhrase *value) {
  PangoContext *context = grid->flow->context;
  const double room = ds_words_width(context, DS_STRONG, value) + 18;
  DsBlock *cell = cell_for(grid, ds_words_width(context, DS_SMALL, label) + 4 + room);
  const double most = cell->width - MIN(room, cell->width / 2) - 3;
  const double left = ds_block_write(cell, DS_SMALL, 0, 0.8, most, label).width + 3;
  ds_block_write(cell, DS_STRONG, left + 1, 0, cell->width - left - 1, value);
  ds_block_rule(cell, left, MAX(cell->height, DS_TICK + 0.7), cell->width - left);
  ds_grid_add(grid, cell);
}

void ds_grid_uses(DsGrid *grid, DsPhrase *label, int count, int used) {
  if (count > MAX_TICKS || count < 1) {
    ds_grid_value(grid, label,
                  DS_PHRASE("{1} of {2} left", ds_number(count - used), ds_number(count)));
    return;
  }
  const double boxes = count * DS_TICK_PITCH + 2;
  DsBlock *cell = cell_for(grid, ds_words_width(grid->flow->context, DS_SMALL, label) + boxes);
  const double left = ds_block_write(cell, DS_SMALL, 0, 0.8, cell->width - boxes, label).width + 4;
  for (int i = 0; i < count; i++)
    ds_block_tick(cell, left + i * DS_TICK_PITCH, 0.5, i < used, NULL);
  ds_grid_add(grid, cell);
}
