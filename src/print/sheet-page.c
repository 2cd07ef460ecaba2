#include "print/pages.h"
#include "print/sections.h"

#define ROOMY_SCALE 1.04
#define LEAST_SCALE 0.86
#define SECTION_GAP 9
#define HEADING_HEIGHT 14
#define BREAK_WASTE 50 /* what going on in another column may cost */

/* Pours into the top of `area`, which then holds what is left. */
static void pour_into(DsBooklet *booklet, DsFlow *flow, DsRect *area) {
  const double used = ds_flow_pour(flow, ds_booklet_page(booklet), *area);
  if (used > 0) {
    area->y += used + SECTION_GAP;
    area->height -= used + SECTION_GAP;
  }
}

/* The mind has the left column and the body the right. If either runs over, it goes on in
 * whatever the other has left. */
static double pour_play(DsBooklet *booklet, DsFlow *mind, DsFlow *body) {
  DsRect *spare = booklet->spare;
  spare[0] = ds_booklet_column(booklet, 0);
  spare[1] = ds_booklet_column(booklet, 1);
  const double load =
      (ds_flow_height(mind) + ds_flow_height(body) + BREAK_WASTE) / (2 * MAX(spare[0].height, 1));
  pour_into(booklet, mind, &spare[0]);
  pour_into(booklet, body, &spare[1]);
  if (ds_flow_is_empty(mind))
    pour_into(booklet, body, &spare[0]);
  else if (ds_flow_is_empty(body))
    pour_into(booklet, mind, &spare[1]);
  return ds_flow_is_empty(mind) && ds_flow_is_empty(body) ? 1 : MAX(load, 1.01);
}

/* What the marks beside skills mean, at the foot of their column. */
static void add_key(DsBooklet *booklet, const DsSubject *subject) {
  static const struct {
    DsShape shape;
    DsInk ink;
    const char *meaning;
  } marks[] = {
      {DS_SHAPE_CIRCLE, DS_INK_BLACK, N_("proficient")},
      {DS_SHAPE_DIAMOND, DS_INK_BLACK, N_("expert")},
      {DS_SHAPE_UP, DS_INK_ACCENT, N_("advantage")},
      {DS_SHAPE_DOWN, DS_INK_ACCENT, N_("disadvantage")},
  };
  if (subject->blank || subject->state->system->base != DS_BASE_FIFTH)
    return;
  DsBlock *page = ds_booklet_page(booklet);
  const double y = booklet->height + DS_FOOT_GAP;
  double x = ds_booklet_column(booklet, 1).x;
  for (gsize i = 0; i < G_N_ELEMENTS(marks); i++) {
    ds_block_fill(page, marks[i].shape, (DsRect){x, y + 3.2, 4, 4}, marks[i].ink);
    x += 12 + ds_block_write(page, ds_set(DS_ADVICE, DS_SET_ONE_LINE), x + 6, y,
                             booklet->column_width / 6, ds_term(marks[i].meaning))
                  .width;
  }
}

static double compose(DsBooklet *booklet, gconstpointer data) {
  const DsSubject *subject = data;
  g_autoptr(DsFlow) top = ds_booklet_wide_flow(booklet);
  ds_add_masthead(top, subject);
  ds_add_tiles(top, subject);
  ds_booklet_pour(booklet, top);
  add_key(booklet, subject);

  g_autoptr(DsFlow) mind = ds_booklet_column_flow(booklet);
  g_autoptr(DsFlow) body = ds_booklet_column_flow(booklet);
  ds_add_mind(mind, subject);
  ds_add_tables(body, subject);
  ds_add_rolls(body, subject);
  ds_add_resources(body, subject);
  const double load = pour_play(booklet, mind, body);

  /* Rolls are needed sooner than the last of thirty insanities. */
  ds_flow_append(body, mind);
  if (!ds_flow_is_empty(body)) {
    ds_booklet_turn_page(booklet);
    ds_booklet_pour(booklet, body);
  } else if (booklet->pages->len > 1)
    booklet->y = booklet->height; /* a very long name has pushed the columns off the first page */
  return load;
}

/* What is left of a column becomes lines to write on, down to its foot. */
static void fill_with_lines(DsBooklet *booklet, DsRect area, const char *title) {
  const int count = (int)((area.height - HEADING_HEIGHT) / DS_WRITING_LINE);
  if (count < 2)
    return;
  g_autoptr(DsFlow) flow = ds_booklet_column_flow(booklet);
  ds_flow_heading(flow, ds_term(title), 0);
  ds_flow_writing_lines(flow, count);
  area.y += area.height - ds_flow_height(flow);
  ds_flow_pour(flow, ds_booklet_page(booklet), area);
}

/* A few belongings are not worth a second sheet of paper. */
static void finish_first_page(DsBooklet *booklet, DsFlow *belongings) {
  DsRect *spare = booklet->spare;
  const double height = ds_flow_height(belongings);
  if (height + BREAK_WASTE <= spare[0].height + spare[1].height ||
      height <= MAX(spare[0].height, spare[1].height)) {
    if (height > spare[1].height)
      pour_into(booklet, belongings, &spare[0]);
    pour_into(booklet, belongings, &spare[1]);
  }
  fill_with_lines(booklet, spare[0], N_("Horrors faced"));
  fill_with_lines(booklet, spare[1], N_("Notes from play"));
}

static void add_blank_page(DsBooklet *booklet, DsBase base) {
  ds_booklet_turn_page(booklet);
  for (int i = 0; i < 2; i++) {
    const DsRect column = ds_booklet_column(booklet, i);
    g_autoptr(DsFlow) flow = ds_booklet_column_flow(booklet);
    ds_add_blank_belongings(flow, base, i, column.height);
    ds_flow_pour(flow, ds_booklet_page(booklet), column);
  }
}

DsBooklet *ds_lay_out_sheet(PangoContext *context, DsPaper paper, const DsSheet *sheet,
                            gboolean blank) {
  const DsSubject subject = ds_subject(sheet, blank);
  const DsSystem *system = subject.state->system;
  const DsBookletPlan plan = {.name = blank ? _(system->label) : ds_sheet_title(sheet),
                              .kind = _(system->label),
                              .compose = compose,
                              .subject = &subject,
                              .scale = ROOMY_SCALE,
                              .least_scale = LEAST_SCALE};
  DsBooklet *booklet = ds_booklet_new(context, paper, &plan);

  g_autoptr(DsFlow) belongings = ds_booklet_column_flow(booklet);
  ds_add_belongings(belongings, &subject);
  if (booklet->pages->len == 1) {
    finish_first_page(booklet, belongings);
    if (!ds_flow_is_empty(belongings))
      ds_booklet_turn_page(booklet);
  }
  ds_booklet_pour(booklet, belongings);
  if (blank)
    add_blank_page(booklet, system->base);
  return booklet;
}
