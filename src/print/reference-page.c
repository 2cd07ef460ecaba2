#include <math.h>

#include "print/elements.h"
#include "print/pages.h"
#include "rules/view.h"

#define CELL_GAP 6
#define MAX_PADDING 30
/* A few rules are set large, across the page; more take two columns. */
#define WIDE_SCALE 1.4
#define LEAST_WIDE_SCALE 1.15
#define COLUMNS_SCALE 1.2
#define LEAST_SCALE 0.6
#define HEAD ((DsLettering){DS_FACE_BOLD, 5.8, DS_INK_SOFT, DS_SET_CAPITALS})
#define CELL ((DsLettering){DS_FACE_PLAIN, 7.6, DS_INK_BLACK})
#define FIRST_CELL ((DsLettering){DS_FACE_BOLD, 7.6, DS_INK_BLACK})

static DsLettering lettering_at(guint row, guint column) {
  return row == 0 ? HEAD : column == 0 ? FIRST_CELL : CELL;
}

/* The width under which a cell would break within a word. */
static double least_width(PangoContext *context, DsLettering lettering, const DsPhrase *cell) {
  g_autofree char *text = ds_phrase_format(cell, DS_STYLE_PLAIN);
  g_auto(GStrv) words = g_strsplit(text, " ", -1);
  const char *longest = "";
  for (char **word = words; *word; word++)
    if (g_utf8_strlen(*word, -1) > g_utf8_strlen(longest, -1))
      longest = *word;
  g_autoptr(DsPhrase) phrase = ds_text(longest);
  return ds_words_width(context, lettering, phrase) + 2;
}

/* Each column gets its longest word, and shares the rest by how much more it has to say. */
static double *measure_columns(const DsFlow *flow, const GPtrArray *rows, guint n_columns) {
  double *widths = g_new0(double, n_columns);
  g_autofree double *wishes = g_new0(double, n_columns);
  double needed = 0;
  double wished = 0;
  for (guint i = 0; i < n_columns; i++) {
    for (guint row = 0; row < rows->len; row++) {
      const GPtrArray *cells = rows->pdata[row];
      if (i >= cells->len)
        continue;
      widths[i] =
          fmax(widths[i], least_width(flow->context, lettering_at(row, i), cells->pdata[i]));
      wishes[i] =
          fmax(wishes[i], ds_words_width(flow->context, lettering_at(row, i), cells->pdata[i]));
    }
    wishes[i] = MAX(wishes[i] - widths[i], 0);
    needed += widths[i];
    wished += wishes[i];
  }
  const double room = flow->width - (n_columns - 1) * CELL_GAP;
  const double spare = room - needed;
  for (guint i = 0; i < n_columns; i++) {
    if (spare < 0)
      widths[i] *= room / needed;
    else if (spare < wished)
      widths[i] += spare * wishes[i] / wished;
    else
      widths[i] += wishes[i] + MIN((spare - wished) / n_columns, MAX_PADDING);
  }
  return widths;
}

static void add_table(DsFlow *flow, const GPtrArray *rows) {
  const guint n_columns = ((const GPtrArray *)rows->pdata[0])->len;
  g_autofree double *widths = measure_columns(flow, rows, n_columns);
  for (guint row = 0; row < rows->len; row++) {
    const GPtrArray *cells = rows->pdata[row];
    DsBlock *block = ds_flow_add(flow, row == 0 ? 4 : 0);
    double x = 0;
    for (guint i = 0; i < MIN(cells->len, n_columns); i++) {
      ds_block_write(block, lettering_at(row, i), x, 1.2, widths[i],
                     ds_words_copy(cells->pdata[i]));
      x += widths[i] + CELL_GAP;
    }
    ds_block_outline(block, DS_SHAPE_LINE, (DsRect){0, block->height + 1.2, flow->width, 0},
                     row == 0 ? DS_INK_SOFT : DS_INK_FAINT, 0.4);
    if (row == 0)
      ds_flow_heads(flow);
    else if (row == 1 && rows->len > 2)
      ds_flow_keep(flow);
  }
}

static void add_section(DsFlow *flow, const DsSection *section) {
  ds_flow_heading(flow, ds_phrase_copy(section->title), 0);
  for (guint i = 0; i < section->paragraphs->len; i++)
    ds_flow_paragraph(flow, CELL, ds_phrase_copy(section->paragraphs->pdata[i]));
  if (section->rows->len > 0) {
    /* The paragraph before a table says what it is. */
    ds_flow_keep(flow);
    add_table(flow, section->rows);
  }
}

static double compose(DsBooklet *booklet, const DsState *state, int n_columns) {
  g_autoptr(DsFlow) top = ds_booklet_wide_flow(booklet);
  ds_flow_title(top, ds_term(state->system->label), ds_term(state->system->pitch), 0.6);
  ds_booklet_pour(booklet, top);

  g_autoptr(DsFlow) flow =
      n_columns == 1 ? ds_booklet_wide_flow(booklet) : ds_booklet_column_flow(booklet);
  g_autoptr(GPtrArray) sections = ds_view_reference(state);
  for (guint i = 0; i < sections->len; i++)
    add_section(flow, sections->pdata[i]);
  const double load = (ds_flow_height(flow) + 30) / (n_columns * (booklet->height - booklet->y));
  ds_booklet_pour(booklet, flow);
  return booklet->pages->len > 1 ? MAX(load, 1.01) : 1;
}

static double compose_wide(DsBooklet *booklet, gconstpointer state) {
  return compose(booklet, state, 1);
}

static double compose_columns(DsBooklet *booklet, gconstpointer state) {
  return compose(booklet, state, 2);
}

DsBooklet *ds_lay_out_reference(PangoContext *context, DsPaper paper, const DsSheet *sheet) {
  const DsState *state = ds_sheet_state(sheet);
  DsBookletPlan plan = {.name = _(state->system->label),
                        .kind = _("Rules Reference"),
                        .compose = compose_wide,
                        .subject = state,
                        .scale = WIDE_SCALE,
                        .least_scale = LEAST_WIDE_SCALE};
  DsBooklet *booklet = ds_booklet_new(context, paper, &plan);
  if (booklet->pages->len == 1)
    return booklet;
  ds_booklet_free(booklet);
  plan.compose = compose_columns;
  plan.scale = COLUMNS_SCALE;
  plan.least_scale = LEAST_SCALE;
  return ds_booklet_new(context, paper, &plan);
}
