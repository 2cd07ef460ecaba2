#include "print/pages.h"
#include "print/sections.h"

#define LEAST_SCALE 0.86
#define NOTES_HEADING 24

/* What is left of a column becomes lines to write on. */
static void fill_with_lines(DsBooklet *booklet, DsRect column, double used) {
  const int count = (int)((column.height - used - NOTES_HEADING) / DS_WRITING_LINE);
  if (count < 2)
    return;
  g_autoptr(DsFlow) flow = ds_booklet_column_flow(booklet);
  ds_flow_heading(flow, DS_PHRASE("Notes"), 0);
  ds_flow_writing_lines(flow, count);
  const double height = MIN(ds_flow_height(flow), column.height - used);
  column.y += column.height - height;
  column.height = height;
  ds_flow_pour(flow, ds_booklet_page(booklet), column);
}

/* The mind has the left column and the body the right. If either runs over, it goes on in
 * whatever the other has left, and then on the next page. */
static double pour_play(DsBooklet *booklet, DsFlow *mind, DsFlow *body) {
  DsBlock *page = ds_booklet_page(booklet);
  const DsRect columns[] = {ds_booklet_column(booklet, 0), ds_booklet_column(booklet, 1)};
  DsFlow *flows[] = {mind, body};
  const double needed = ds_flow_height(mind) + ds_flow_height(body);
  double used[2];
  for (int i = 0; i < 2; i++)
    used[i] = ds_flow_pour(flows[i], page, columns[i]);
  for (int i = 0; i < 2; i++) {
    DsRect rest = columns[i];
    rest.y += used[i] + 9;
    rest.height -= used[i] + 9;
    const double more = ds_flow_is_empty(flows[i]) ? ds_flow_pour(flows[1 - i], page, rest) : 0;
    used[i] += more > 0 ? more + 9 : 0;
  }
  if (!ds_flow_is_empty(mind) || !ds_flow_is_empty(body))
    return MAX(1.01, (needed + 40) / (2 * MAX(columns[0].height, 1)));
  for (int i = 0; i < 2; i++)
    fill_with_lines(booklet, columns[i], used[i]);
  return 1;
}

static double compose(DsBooklet *booklet, gconstpointer data) {
  const DsSubject *subject = data;
  g_autoptr(DsFlow) top = ds_booklet_wide_flow(booklet);
  ds_add_masthead(top, subject);
  ds_add_tiles(top, subject);
  ds_booklet_pour(booklet, top);

  g_autoptr(DsFlow) mind = ds_booklet_column_flow(booklet);
  g_autoptr(DsFlow) body = ds_booklet_column_flow(booklet);
  ds_add_mind(mind, subject);
  ds_add_rolls(body, subject);
  ds_add_resources(body, subject);
  const double load = pour_play(booklet, mind, body);

  ds_flow_append(mind, body);
  if (!ds_flow_is_empty(mind)) {
    ds_booklet_turn_page(booklet);
    ds_booklet_pour(booklet, mind);
  }
  return load;
}

DsBooklet *ds_lay_out_sheet(PangoContext *context, DsPaper paper, const DsSheet *sheet,
                            gboolean blank) {
  const DsSubject subject = ds_subject(sheet, blank);
  const char *system = _(subject.state->system->label);
  const DsBookletPlan plan = {.name = blank ? system : ds_sheet_title(sheet),
                              .kind = system,
                              .compose = compose,
                              .subject = &subject,
                              .scale = 1.04,
                              .least_scale = LEAST_SCALE};
  DsBooklet *booklet = ds_booklet_new(context, paper, &plan);

  g_autoptr(DsFlow) belongings = ds_booklet_column_flow(booklet);
  ds_add_belongings(belongings, &subject);
  if (!ds_flow_is_empty(belongings) && booklet->pages->len == 1)
    ds_booklet_turn_page(booklet);
  ds_booklet_pour(booklet, belongings);
  return booklet;
}
