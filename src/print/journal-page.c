#include <math.h>

#include "print/elements.h"
#include "print/pages.h"
#include "print/recap.h"
#include "rules/view.h"
#include "store/text.h"

#define TIME_WIDTH 54
#define INDENT 9
#define CHART_HEIGHT 30
#define MAX_BARS 80

/* The highest peril in each of `n_bars` stretches of one character's entries. */
static void find_peaks(const GArray *recap, const DsSheet *sheet, double *peaks, guint n_bars) {
  const guint count = ds_entry_count(ds_sheet_journal(sheet));
  guint64 seen = 0;
  for (guint i = 0; i < recap->len; i++) {
    const DsRecapEntry *entry = &g_array_index(recap, DsRecapEntry, i);
    if (entry->sheet != sheet)
      continue;
    double *peak = &peaks[seen++ * n_bars / count];
    g_autoptr(DsEntryText) text = ds_entry_read(entry->entry);
    *peak = MAX(*peak, text->peril);
  }
}

/* How near to breaking a character came, entry by entry, and where they stand now. */
static void add_chart(DsGrid *grid, const GArray *recap, const DsSheet *sheet, gboolean named) {
  const guint n_bars = MIN(ds_entry_count(ds_sheet_journal(sheet)), MAX_BARS);
  if (n_bars < 2)
    return;
  double peaks[MAX_BARS] = {0};
  find_peaks(recap, sheet, peaks, n_bars);
  DsBlock *cell = ds_grid_cell(grid, 1);
  const double pitch = cell->width / n_bars;
  for (guint i = 0; i < n_bars; i++) {
    const double height = peaks[i] * CHART_HEIGHT;
    ds_block_fill(cell, DS_SHAPE_BAR, (DsRect){i * pitch, CHART_HEIGHT - height, pitch, height},
                  DS_INK_WASH);
    ds_block_outline(cell, DS_SHAPE_LINE, (DsRect){i * pitch, CHART_HEIGHT - height, pitch, 0},
                     DS_INK_ACCENT, 1);
    const double before = i > 0 ? peaks[i - 1] * CHART_HEIGHT : height;
    if (before != height)
      ds_block_outline(
          cell, DS_SHAPE_LINE,
          (DsRect){i * pitch, CHART_HEIGHT - MAX(before, height), 0, fabs(height - before)},
          DS_INK_ACCENT, 0.4);
  }
  ds_block_rule(cell, 0, 0, cell->width);
  ds_block_rule(cell, 0, CHART_HEIGHT, cell->width);

  g_autoptr(GPtrArray) ladders = ds_view_ladders(ds_sheet_state(sheet));
  const DsLadder *tracker = ladders->pdata[0];
  g_autofree char *name = ds_text_shorten(ds_sheet_title(sheet), 40);
  DsPhrase *now = DS_PHRASE("{1} now {2}", ds_term(tracker->label), ds_number(tracker->value));
  ds_block_write(cell, DS_ASIDE, 0, CHART_HEIGHT + 2, cell->width,
                 ds_run_in(named ? ds_text(name) : DS_PHRASE("The road to madness"), now));
  ds_grid_add(grid, cell);
}

static void add_entry(DsFlow *flow, const DsPrintJob *job, const DsRecapEntry *entry) {
  g_autoptr(DsEntryText) text = ds_entry_read(entry->entry);
  const GPtrArray *lines = text->lines;
  if (entry->date)
    ds_flow_heading(flow, ds_text(entry->date), 0);
  DsBlock *block = ds_flow_add(flow, 4.5);
  ds_block_fill(block, DS_SHAPE_DIAMOND, (DsRect){0, 2.8, 4.2, 4.2}, DS_INK_ACCENT);
  ds_block_write(block, DS_STRONG, INDENT, 0, flow->width - INDENT - TIME_WIDTH - 4,
                 ds_recap_title(job, entry, text));
  ds_block_write(block, ds_set(DS_ADVICE, DS_SET_RIGHT | DS_SET_ONE_LINE), flow->width - TIME_WIDTH,
                 0.4, TIME_WIDTH, ds_game_time(text->clock));
  DsPhrase *story = NULL;
  for (guint i = 0; lines && i < lines->len; i++) {
    if (story)
      ds_phrase_add(story, ds_text("\n"));
    else
      story = ds_phrase_group(DS_PHRASE_RUN, NULL);
    ds_phrase_add(story, ds_phrase_copy(lines->pdata[i]));
  }
  ds_block_write(block, DS_BODY, INDENT, block->height, flow->width - INDENT, story);
}

static double compose(DsBooklet *booklet, gconstpointer data) {
  const DsPrintJob *job = data;
  const guint n_sheets = job->sheets->len;
  g_autoptr(GArray) recap = ds_recap_new(job, DS_WHOLE_JOURNAL);
  g_autofree char *name = ds_print_job_name(job);
  g_autoptr(DsFlow) top = ds_booklet_wide_flow(booklet);
  ds_flow_title(top, ds_text(name), DS_PHRASE("The story so far"), 0.6);
  ds_flow_add(top, 6);
  DsGrid charts = {top, MIN(n_sheets, 3)};
  for (guint i = 0; i < n_sheets; i++)
    add_chart(&charts, recap, job->sheets->pdata[i], n_sheets > 1);
  if (recap->len == 0)
    ds_flow_paragraph(top, DS_BODY, DS_PHRASE("Nothing has happened yet."));
  ds_booklet_pour(booklet, top);

  g_autoptr(DsFlow) flow = ds_booklet_column_flow(booklet);
  for (guint i = 0; i < recap->len; i++)
    add_entry(flow, job, &g_array_index(recap, DsRecapEntry, i));
  ds_booklet_pour(booklet, flow);
  return 1;
}

DsBooklet *ds_lay_out_journal(PangoContext *context, DsPaper paper, const DsPrintJob *job) {
  g_autofree char *name = ds_print_job_name(job);
  const DsBookletPlan plan = {
      .name = name, .kind = _("Journal"), .compose = compose, .subject = job, .scale = 1};
  return ds_booklet_new(context, paper, &plan);
}
