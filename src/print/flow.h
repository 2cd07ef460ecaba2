/* Blocks of one width, one after another, waiting to be poured into columns. */
#pragma once

#include "print/text.h"

typedef struct {
  PangoContext *context; /* borrowed */
  double width;
  GQueue pieces;
  char *section; /* the heading that new blocks come under, counted by reference */
} DsFlow;

DsFlow *ds_flow_new(PangoContext *context, double width);
void ds_flow_free(DsFlow *flow);

/* An empty block at the end, `space` below the one before. */
DsBlock *ds_flow_add(DsFlow *flow, double space);
/* Keeps the last block in one column with the next. */
void ds_flow_keep(DsFlow *flow);
/* Begins a section; a column that takes it up again says so. Gives the block, whose rule stops
 * `reserved` short of the right edge. */
DsBlock *ds_flow_heading(DsFlow *flow, DsPhrase *title, double reserved);
/* Names the section that the blocks from here on belong to, without a heading. */
void ds_flow_section(DsFlow *flow, const char *title);
/* Makes the last block the heads of those that follow in its section: a column that takes them up
 * again repeats it. */
void ds_flow_heads(DsFlow *flow);
/* Moves all that is left of `other` to the end. */
void ds_flow_append(DsFlow *flow, DsFlow *other);

gboolean ds_flow_is_empty(const DsFlow *flow);
double ds_flow_height(const DsFlow *flow);
/* Stops measuring once past `limit`, which keeps a long flow's cost in line with its pages. */
double ds_flow_height_up_to(const DsFlow *flow, double limit);
/* Moves as much as `area` holds on to `page`, and gives the height that it took. */
double ds_flow_pour(DsFlow *flow, DsBlock *page, DsRect area);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(DsFlow, ds_flow_free)
