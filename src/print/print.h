/* Pages for the table. Printers, PDF export and the command line share this one renderer. */
#pragma once

#include <cairo.h>

#include "store/sheet.h"

/* What to print. The parts come out in this order, each from a fresh page. */
typedef enum {
  DS_PRINT_PARTY = 1 << 0,     /* the GM's page, with every character */
  DS_PRINT_SHEET = 1 << 1,     /* one for each character */
  DS_PRINT_BLANK = 1 << 2,     /* one for each system among them, under its house rules */
  DS_PRINT_REFERENCE = 1 << 3, /* likewise */
  DS_PRINT_JOURNAL = 1 << 4,   /* all their journals as one recap */
} DsPrintParts;

typedef struct {
  const GPtrArray *sheets; /* DsSheet; at least one. A new sheet stands for its system */
  const char *party;       /* the party's name; NULL if they are not one */
  DsPrintParts parts;
} DsPrintJob;

/* In points. Nothing is drawn within `margin` of an edge, nor closer than the design's own. */
typedef struct {
  double width, height, margin;
} DsPaper;

#define DS_PAPER_A4 ((DsPaper){595.276, 841.89, 0})
#define DS_PAPER_LETTER ((DsPaper){612, 792, 0})

/* A4 or Letter, by the locale's LC_PAPER. */
DsPaper ds_paper_default(void);

/* A job laid out in pages. It may be made on one thread and then drawn on another. */
typedef struct DsPrintout DsPrintout;

DsPrintout *ds_printout_new(const DsPrintJob *job, DsPaper paper);
guint ds_printout_n_pages(const DsPrintout *printout);
/* `cr` counts in points, from the corner of the paper. */
void ds_printout_draw(const DsPrintout *printout, guint page, cairo_t *cr);
void ds_printout_free(DsPrintout *printout);

/* A failure leaves whatever is at `path` as it was. */
gboolean ds_print_pdf(const DsPrintJob *job, DsPaper paper, const char *path, GError **error);

/* What the job is called, as "Ada Marsh – Journal". */
char *ds_print_title(const DsPrintJob *job);
/* The title as a file's name that any file system takes, ending in ".pdf". */
char *ds_print_file_name(const DsPrintJob *job);
/* The job's journal, for a group's chat. */
char *ds_print_markdown(const DsPrintJob *job);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(DsPrintout, ds_printout_free)
