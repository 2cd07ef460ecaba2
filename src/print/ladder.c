#include <math.h>

#include "print/sections.h"
#include "rules/tables.h"

#define BOXES_ACROSS 5
/* A stage longer than this is one box, since a house rule may make it any length. */
#define MAX_STAGE_BOXES 20
#define MAX_SMALL_BOXES 20
#define VALUE_WIDTH 34
#define EDGE 7 /* where the boxes begin, clear of the bar that thickens with each stage */
#define LEAST_EFFECT_WIDTH 135

typedef struct {
  const DsLadder *ladder;
  gboolean blank;
  double name_x, effect_x; /* equal, if the effect runs on from the name */
} Table;

/* The values that have a box. A rising ladder's 0 is its boxes all empty. */
static int first_box(const DsLadder *ladder, const DsStage *stage) {
  return MAX(stage->from, ladder->falls ? 0 : 1);
}

static int n_boxes(const DsLadder *ladder, const DsStage *stage) {
  return MAX(0, MIN(stage->to, MAX(ladder->top, stage->from)) - first_box(ladder, stage) + 1);
}

static gboolean is_passed(const DsLadder *ladder, int value) {
  return ladder->falls ? value > ladder->value : value <= ladder->value;
}

static gboolean is_current(const DsLadder *ladder, const DsStage *stage) {
  return ladder->die ? ds_ladder_faces(ladder, stage) > 0 : stage == ladder->now;
}

static DsPhrase *range_of(const DsLadder *ladder, const DsStage *stage) {
  if (ladder->die && stage->to >= ladder->top)
    return DS_PHRASE("{1}+", ds_number(stage->from));
  return ds_range(first_box(ladder, stage), stage->to);
}

static void write_boxes(DsBlock *block, const Table *table, const DsStage *stage, double y) {
  const DsLadder *ladder = table->ladder;
  const int first = first_box(ladder, stage);
  const int count = n_boxes(ladder, stage);
  if (ladder->die) {
    ds_block_write(block, ds_set(DS_BODY, DS_SET_ONE_LINE), EDGE, y - 0.5, table->name_x - EDGE - 3,
                   range_of(ladder, stage));
    return;
  }
  if (count > MAX_STAGE_BOXES) {
    ds_block_tick(block, EDGE, y, !table->blank && is_passed(ladder, first), NULL);
    ds_block_write(block, ds_set(DS_ASIDE, DS_SET_ONE_LINE), EDGE + DS_TICK_PITCH + 1, y,
                   table->name_x - EDGE - DS_TICK_PITCH - 4, range_of(ladder, stage));
    return;
  }
  for (int i = 0; i < count; i++) {
    const int value = ladder->falls ? first + count - 1 - i : first + i;
    const int line = i / BOXES_ACROSS;
    ds_block_tick(block, EDGE + i % BOXES_ACROSS * DS_TICK_PITCH, y + line * DS_TICK_PITCH,
                  !table->blank && is_passed(ladder, value), ds_number(value));
  }
}

/* `depth` runs from 0 at the first stage to 1 at the worst. */
static void add_stage(DsFlow *flow, const Table *table, const DsStage *stage, double depth) {
  DsBlock *words = ds_block_new(flow->context, flow->width);
  const double width = flow->width - table->effect_x - 2;
  DsPhrase *effect = ds_words_copy(stage->effect);
  if (table->effect_x > table->name_x)
    ds_block_write(words, DS_STRONG, table->name_x, 1.8, table->effect_x - table->name_x - 3,
                   ds_phrase_copy(stage->name));
  else
    effect = ds_run_in(ds_phrase_copy(stage->name), effect);
  const DsRect above = ds_block_write(words, DS_SMALL, table->effect_x, 2.5, width, effect);
  ds_block_write(words, DS_ADVICE, table->effect_x, above.y + above.height, width,
                 ds_words_copy(stage->signs));
  write_boxes(words, table, stage, 2.3);

  DsBlock *row = ds_flow_add(flow, 0);
  const double height = words->height + 2.3;
  if (!table->blank && is_current(table->ladder, stage))
    ds_block_fill(row, DS_SHAPE_BAR, (DsRect){0, 0, flow->width, height}, DS_INK_WASH);
  ds_block_rule(row, 0, height, flow->width);
  ds_block_fill(row, DS_SHAPE_BAR, (DsRect){0, 0, 0.6 + 3.4 * depth, height}, DS_INK_ACCENT);
  ds_block_place(row, words, 0, 0);
}

static Table measure(const DsFlow *flow, const DsLadder *ladder, gboolean blank) {
  int across = 1;
  double name_width = 0;
  for (guint i = 0; i < ladder->stages->len; i++) {
    const DsStage *stage = ladder->stages->pdata[i];
    across = ladder->die ? 2 : MAX(across, MIN(n_boxes(ladder, stage), BOXES_ACROSS));
    name_width = fmax(name_width, ds_words_width(flow->context, DS_STRONG, stage->name));
  }
  Table table = {ladder, blank, EDGE + across * DS_TICK_PITCH + 4};
  table.effect_x = table.name_x + name_width + 6;
  if (flow->width - table.effect_x < LEAST_EFFECT_WIDTH || across > 2)
    table.effect_x = table.name_x;
  return table;
}

/* For a pool whose size differs from one character to the next: every box it might have. */
static void add_unsized(DsFlow *flow, const DsLadder *ladder, int most) {
  DsBlock *boxes = ds_flow_add(flow, 4);
  const int across = (int)(flow->width / DS_TICK_PITCH);
  for (int i = 0; i < most; i++) {
    const int line = i / across;
    ds_block_tick(boxes, i % across * DS_TICK_PITCH, line * DS_TICK_PITCH, FALSE,
                  ds_number(ladder->falls ? most - i : i + 1));
  }
  for (guint i = 0; i < ladder->stages->len; i++) {
    const DsStage *stage = ladder->stages->pdata[ladder->falls ? ladder->stages->len - 1 - i : i];
    if (stage->effect)
      ds_flow_paragraph(flow, DS_SMALL,
                        ds_run_in(ds_phrase_copy(stage->name), ds_phrase_copy(stage->effect)));
  }
  ds_flow_add(flow, 2);
  ds_grid_value(&(DsGrid){flow, 2}, DS_PHRASE("Maximum"), NULL);
}

void ds_add_ladder(DsFlow *flow, const DsSubject *subject, const DsLadder *ladder) {
  DsBlock *heading = ds_flow_heading(flow, ds_term(ladder->label), VALUE_WIDTH);
  const DsRect box = {flow->width - VALUE_WIDTH, 0, VALUE_WIDTH, 15};
  ds_block_outline(heading, DS_SHAPE_BOX, box, DS_INK_ACCENT, 0.8);
  if (!subject->blank) {
    ds_block_write(heading, ds_inked(DS_FIGURE(10), DS_INK_SOFT), box.x + 3.5, 1.4,
                   VALUE_WIDTH / 2.0,
                   ladder->die ? ds_signed(ladder->value) : ds_number(ladder->value));
    if (ladder->detail) {
      ds_block_write(heading, DS_ADVICE, 0, heading->height - 1, flow->width - VALUE_WIDTH - 4,
                     ds_phrase_copy(ladder->detail));
    }
  }
  heading->height += 2;

  const DsField *field = ds_subject_field(subject, ladder->fact);
  if (subject->blank && field->limit) {
    add_unsized(flow, ladder, (int)MIN(field->max, MAX_SMALL_BOXES));
    return;
  }
  const Table table = measure(flow, ladder, subject->blank);
  const guint n_stages = ladder->stages->len;
  for (guint i = 0; i < n_stages; i++) {
    const DsStage *stage = ladder->stages->pdata[ladder->falls ? n_stages - 1 - i : i];
    if (n_boxes(ladder, stage) > 0 || stage->effect)
      add_stage(flow, &table, stage, (double)i / MAX(n_stages - 1, 1));
  }
}

void ds_add_small_ladder(DsFlow *flow, const DsLadder *ladder) {
  DsBlock *block = ds_flow_add(flow, 3.5);
  DsPhrase *title = ds_words_join(ds_term(ladder->label), " ", ds_number(ladder->value));
  DsPhrase *words = ds_run_in(title, ladder->now ? ds_phrase_copy(ladder->now->name) : NULL);
  words = ds_words_dotted(words, ds_words_copy(ladder->detail));

  const int reach = ladder->falls ? ladder->top : ladder->value;
  const int count = reach <= MAX_SMALL_BOXES ? MIN(ladder->top, MAX_SMALL_BOXES) : 0;
  const double pitch = MIN(DS_TICK_PITCH, flow->width / MAX(count, 1));
  const double beside = count * pitch + 3;
  const gboolean one_line = beside + ds_words_width(flow->context, DS_SMALL, words) <= flow->width;
  const DsRect text = ds_block_write(block, DS_SMALL, 0, 0.2, flow->width, words);
  for (int i = 0; i < count; i++) {
    const int value = ladder->falls ? count - i : i + 1;
    const double left = one_line ? flow->width - count * pitch + pitch - DS_TICK : 0;
    ds_block_tick(block, left + i * pitch, one_line ? 0 : text.height + 1.2,
                  is_passed(ladder, value), ds_number(value));
  }
}
