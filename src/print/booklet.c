#include "print/booklet.h"

#include <math.h>

#include "print/shapes.h"

#define MARGIN 34
#define FOOT_HEIGHT 17
#define NUMBER_WIDTH 80
#define MAX_HEADER_LENGTH 300
/* Paper smaller than this gets the same design, reduced. */
#define LEAST_WIDTH 500
#define LEAST_HEIGHT 500
/* Less than this is not worth dividing between two columns. */
#define LEAST_COLUMN 150

void ds_booklet_free(DsBooklet *booklet) {
  g_ptr_array_unref(booklet->pages);
  g_free(booklet->name);
  g_free(booklet->kind);
  g_free(booklet);
}

DsBlock *ds_booklet_page(const DsBooklet *booklet) {
  return booklet->pages->pdata[booklet->pages->len - 1];
}

void ds_booklet_turn_page(DsBooklet *booklet) {
  DsBlock *page = ds_block_new(booklet->context, booklet->width);
  g_ptr_array_add(booklet->pages, page);
  booklet->y = 0;
  if (booklet->pages->len == 1)
    return;
  const double size = g_utf8_strlen(booklet->name, -1) > 60 ? 8 : 12;
  ds_block_eye(page, (DsRect){0, 0, 16, 16}, 0.5);
  ds_block_write(page, (DsLettering){DS_FACE_DISPLAY, size, DS_INK_BLACK}, 22, 0.5,
                 booklet->width - 22 - NUMBER_WIDTH, ds_text(booklet->name));
  ds_block_outline(page, DS_SHAPE_LINE, (DsRect){0, page->height + 4, booklet->width, 0},
                   DS_INK_BLACK, 0.8);
  booklet->y = page->height + 10;
}

void ds_booklet_finish(DsBooklet *booklet) {
  const guint n_pages = booklet->pages->len;
  const double right = booklet->width - NUMBER_WIDTH;
  const double foot = booklet->height + DS_FOOT_GAP;
  for (guint i = 0; i < n_pages; i++) {
    DsBlock *page = booklet->pages->pdata[i];
    const DsLettering small = {DS_FACE_ITALIC, 7.6, DS_INK_SOFT, DS_SET_ONE_LINE};
    ds_block_write(page, small, 0, foot, booklet->column_width,
                   ds_words_join(ds_text("Dreadsheet"), " · ", ds_text(booklet->kind)));
    if (n_pages > 1)
      ds_block_write(page, ds_set(small, DS_SET_RIGHT), right + 8, i == 0 ? foot : 4.5,
                     NUMBER_WIDTH - 8,
                     DS_PHRASE("Page {1} of {2}", ds_number(i + 1), ds_number(n_pages)));
  }
}

static DsBooklet *begin(PangoContext *context, DsPaper paper, const DsBookletPlan *plan,
                        double scale) {
  DsBooklet *booklet = g_new0(DsBooklet, 1);
  const double shorter = MIN(paper.width, paper.height);
  booklet->context = context;
  booklet->margin = MIN(MAX(paper.margin, MARGIN), shorter / 4);
  const double width = paper.width - 2 * booklet->margin;
  const double height = paper.height - 2 * booklet->margin;
  booklet->scale = scale * MIN(1, MIN(width / LEAST_WIDTH, height / LEAST_HEIGHT));
  booklet->width = width / booklet->scale;
  booklet->height = height / booklet->scale - FOOT_HEIGHT;
  booklet->column_width = (booklet->width - DS_GUTTER) / 2;
  booklet->name = ds_name_in_brief(plan->name, MAX_HEADER_LENGTH);
  booklet->kind = g_strdup(plan->kind);
  booklet->pages = g_ptr_array_new_with_free_func((GDestroyNotify)ds_block_free);
  ds_booklet_turn_page(booklet);
  return booklet;
}

DsBooklet *ds_booklet_new(PangoContext *context, DsPaper paper, const DsBookletPlan *plan) {
  DsBooklet *roomiest = begin(context, paper, plan, plan->scale);
  DsBooklet *booklet = roomiest;
  double load = plan->compose(booklet, plan->subject);
  /* Shrinking gives longer lines as well as more of them, so room grows at best as its square. */
  for (double scale = plan->scale; load > 1;) {
    if (booklet != roomiest)
      ds_booklet_free(booklet);
    booklet = roomiest;
    if (scale <= plan->least_scale || scale / sqrt(load) < plan->least_scale * 0.95)
      break;
    scale = MAX(plan->least_scale, scale * MIN(0.98, pow(load, -0.55)));
    booklet = begin(context, paper, plan, scale);
    load = plan->compose(booklet, plan->subject);
  }
  if (booklet != roomiest)
    ds_booklet_free(roomiest);
  return booklet;
}

void ds_booklet_draw(const DsBooklet *booklet, guint page, cairo_t *cr) {
  cairo_save(cr);
  cairo_translate(cr, booklet->margin, booklet->margin);
  cairo_scale(cr, booklet->scale, booklet->scale);
  ds_block_draw(booklet->pages->pdata[page], ds_pages_are_mirrored(), cr);
  cairo_restore(cr);
}

DsFlow *ds_booklet_wide_flow(const DsBooklet *booklet) {
  return ds_flow_new(booklet->context, booklet->width);
}

DsFlow *ds_booklet_column_flow(const DsBooklet *booklet) {
  return ds_flow_new(booklet->context, booklet->column_width);
}

DsRect ds_booklet_column(const DsBooklet *booklet, int index) {
  return (DsRect){index * (booklet->column_width + DS_GUTTER), booklet->y, booklet->column_width,
                  booklet->height - booklet->y};
}

/* The last page's columns end level. */
static double pour_columns(DsBooklet *booklet, DsFlow *flow) {
  DsBlock *page = ds_booklet_page(booklet);
  DsRect left = ds_booklet_column(booklet, 0);
  const double half = ds_flow_height_up_to(flow, 2 * left.height) / 2;
  left.height = MIN(left.height, MAX(half + 36, LEAST_COLUMN));
  const double used = ds_flow_pour(flow, page, left);
  const double beside = ds_flow_pour(flow, page, ds_booklet_column(booklet, 1));
  return MAX(used, beside);
}

void ds_booklet_pour(DsBooklet *booklet, DsFlow *flow) {
  while (!ds_flow_is_empty(flow)) {
    const DsRect all = {0, booklet->y, booklet->width, booklet->height - booklet->y};
    booklet->y += flow->width > booklet->column_width
                      ? ds_flow_pour(flow, ds_booklet_page(booklet), all)
                      : pour_columns(booklet, flow);
    if (ds_flow_is_empty(flow))
      booklet->y += 10;
    else
      ds_booklet_turn_page(booklet);
  }
}
