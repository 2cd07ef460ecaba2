/* The small things that every kind of page is made of. Each takes the phrases it is given. */
#pragma once

#include "print/flow.h"
#include "print/shapes.h"

#define DS_TICK 9.5 /* the side of a box to tick */
#define DS_TICK_PITCH 11.5
#define DS_TITLE_SIZE 25
#define DS_WRITING_LINE 15 /* room for a line in pencil */

/* A box to tick, with a small `number` in it if that is not NULL. */
void ds_block_tick(DsBlock *block, double x, double y, gboolean ticked, DsPhrase *number);
/* A page's title under the emblem's eye, with a line about it. */
void ds_flow_title(DsFlow *flow, DsPhrase *title, DsPhrase *about, double peril);
/* The lettering for a name: of `size`, or smaller if it is long. */
DsLettering ds_title_lettering(PangoContext *context, const DsPhrase *title, double size,
                               double width);

void ds_flow_paragraph(DsFlow *flow, DsLettering lettering, DsPhrase *words);
/* The user's text, a block for each of its paragraphs. */
void ds_flow_prose(DsFlow *flow, DsLettering lettering, double indent, const char *text);
void ds_flow_writing_lines(DsFlow *flow, int count);
/* "Title  rest", with the title in bold; `rest` may be NULL. */
DsPhrase *ds_run_in(DsPhrase *title, DsPhrase *rest);

/* Cells side by side, going on below when the line is full. */
typedef struct {
  DsFlow *flow;
  int across;
  DsBlock *line;
  int used;
} DsGrid;

/* A block `span` cells wide, to fill and then give to ds_grid_add(). */
DsBlock *ds_grid_cell(const DsGrid *grid, int span);
void ds_grid_add(DsGrid *grid, DsBlock *cell);
/* A box and what it means. */
void ds_grid_flag(DsGrid *grid, DsPhrase *label, gboolean set);
/* A label, and a line with the value on it. */
void ds_grid_value(DsGrid *grid, DsPhrase *label, DsPhrase *value);
/* A label and `count` boxes, of which `used` are ticked; a line, if they are too many. */
void ds_grid_uses(DsGrid *grid, DsPhrase *label, int count, int used);
