/* Pages that are numbered together under one name: a sheet, say, or the journal. */
#pragma once

#include "print/flow.h"
#include "print/print.h"

#define DS_GUTTER 20
#define DS_FOOT_GAP 7

typedef struct {
  PangoContext *context; /* borrowed */
  double scale, margin;  /* all other lengths here are before scaling, and within the margin */
  double width, height;
  double column_width;
  double y;        /* where the last page is filled to */
  DsRect spare[2]; /* for a composer to note what it left of the first page's columns */
  char *name, *kind;
  GPtrArray *pages; /* DsBlock */
} DsBooklet;

/* Fills the booklet, and gives how much of the room there is it needed for what must fit on one
 * side: above 1, it did not fit. */
typedef double (*DsCompose)(DsBooklet *booklet, gconstpointer subject);

typedef struct {
  const char *name; /* heads every page after the first */
  const char *kind; /* stands at the foot */
  DsCompose compose;
  gconstpointer subject;
  double scale, least_scale; /* it shrinks, if that makes it fit */
} DsBookletPlan;

DsBooklet *ds_booklet_new(PangoContext *context, DsPaper paper, const DsBookletPlan *plan);
/* Numbers the pages, once they are all there. */
void ds_booklet_finish(DsBooklet *booklet);
void ds_booklet_free(DsBooklet *booklet);
void ds_booklet_draw(const DsBooklet *booklet, guint page, cairo_t *cr);

DsFlow *ds_booklet_wide_flow(const DsBooklet *booklet);
DsFlow *ds_booklet_column_flow(const DsBooklet *booklet);

DsBlock *ds_booklet_page(const DsBooklet *booklet);
void ds_booklet_turn_page(DsBooklet *booklet);
/* What is free of the last page's left (0) or right (1) column. */
DsRect ds_booklet_column(const DsBooklet *booklet, int index);
/* Pours all of a flow of either width, on as many pages as it takes. */
void ds_booklet_pour(DsBooklet *booklet, DsFlow *flow);
