#include "print/flow.h"

#include <math.h>

#include "print/shapes.h"

#define HEADING ((DsLettering){DS_FACE_DISPLAY, 10.5, DS_INK_ACCENT})
#define HEADING_SPACE 9
#define HEADS_SPACE 3
/* A block up to this tall stays whole, and a taller one is parted only to leave this much. */
#define WHOLE_HEIGHT 72
#define LEAST_PART 30
#define MAX_SECTION_LENGTH 60

typedef struct {
  DsBlock *block;
  double space;
  gboolean keeps;
  char *section; /* NULL for a heading itself */
  gboolean is_heads;
  DsBlock *heads;   /* to repeat above it, if it resumes; may be NULL */
  gboolean resumes; /* what came before it is in another column */
} Piece;

static void free_piece(gpointer data) {
  Piece *piece = data;
  g_clear_pointer(&piece->block, ds_block_free);
  g_clear_pointer(&piece->heads, ds_block_free);
  g_clear_pointer(&piece->section, g_ref_string_release);
  g_free(piece);
}

DsFlow *ds_flow_new(PangoContext *context, double width) {
  DsFlow *flow = g_new0(DsFlow, 1);
  flow->context = context;
  flow->width = width;
  return flow;
}

void ds_flow_free(DsFlow *flow) {
  g_queue_clear_full(&flow->pieces, free_piece);
  ds_flow_section(flow, NULL);
  g_free(flow);
}

DsBlock *ds_flow_add(DsFlow *flow, double space) {
  Piece *piece = g_new0(Piece, 1);
  piece->block = ds_block_new(flow->context, flow->width);
  piece->space = space;
  piece->section = flow->section ? g_ref_string_acquire(flow->section) : NULL;
  g_queue_push_tail(&flow->pieces, piece);
  return piece->block;
}

void ds_flow_keep(DsFlow *flow) {
  Piece *last = g_queue_peek_tail(&flow->pieces);
  last->keeps = TRUE;
}

void ds_flow_heads(DsFlow *flow) {
  Piece *last = g_queue_peek_tail(&flow->pieces);
  last->is_heads = last->keeps = TRUE;
}

void ds_flow_section(DsFlow *flow, const char *title) {
  g_clear_pointer(&flow->section, g_ref_string_release);
  if (!title)
    return;
  g_autofree char *brief = ds_name_in_brief(title, MAX_SECTION_LENGTH);
  flow->section = g_ref_string_new(brief);
}

static void write_heading(DsBlock *block, DsPhrase *title, double reserved) {
  const double right = block->width - reserved;
  const DsRect words = ds_block_write(block, HEADING, 0, 0, right, title);
  const double left = words.width + 5;
  if (left + 12 < right && words.height < 2 * HEADING.size) {
    ds_block_fill(block, DS_SHAPE_DIAMOND, (DsRect){left, 5.4, 3.6, 3.6}, DS_INK_ACCENT);
    ds_block_outline(block, DS_SHAPE_LINE, (DsRect){left + 2, 7.2, right - left - 2, 0},
                     DS_INK_ACCENT, 0.5);
  }
}

DsBlock *ds_flow_heading(DsFlow *flow, DsPhrase *title, double reserved) {
  g_autofree char *text = ds_phrase_format(title, DS_STYLE_PLAIN);
  ds_flow_section(flow, NULL);
  DsBlock *block = ds_flow_add(flow, HEADING_SPACE);
  write_heading(block, title, reserved);
  ds_flow_keep(flow);
  ds_flow_section(flow, text);
  return block;
}

void ds_flow_append(DsFlow *flow, DsFlow *other) {
  while (!ds_flow_is_empty(other))
    g_queue_push_tail_link(&flow->pieces, g_queue_pop_head_link(&other->pieces));
}

gboolean ds_flow_is_empty(const DsFlow *flow) {
  return flow->pieces.length == 0;
}

double ds_flow_height(const DsFlow *flow) {
  return ds_flow_height_up_to(flow, G_MAXDOUBLE);
}

double ds_flow_height_up_to(const DsFlow *flow, double limit) {
  double height = 0;
  for (const GList *link = flow->pieces.head; link && height < limit; link = link->next) {
    const Piece *piece = link->data;
    height += piece->block->height + (link->prev ? piece->space : 0);
    if (piece->resumes && piece->section)
      height += HEADING_SPACE + DS_LEADING * HEADING.size;
    if (piece->resumes && piece->heads)
      height += HEADS_SPACE + piece->heads->height;
  }
  return height;
}

/* The room that a piece needs to begin, with those that it keeps with. */
static double least_height(const GList *link) {
  const Piece *piece = link->data;
  if (piece->block->height > WHOLE_HEIGHT)
    return LEAST_PART;
  if (!piece->keeps || !link->next)
    return piece->block->height;
  const Piece *next = link->next->data;
  return piece->block->height + next->space + least_height(link->next);
}

/* "Insanities, continued"; NULL unless the piece takes a section up again. */
static DsBlock *reminder_for(const Piece *piece) {
  if (!piece->resumes || !piece->section)
    return NULL;
  DsBlock *block = ds_block_new(piece->block->context, piece->block->width);
  write_heading(block, DS_PHRASE("{1}, continued", ds_text(piece->section)), 0);
  if (piece->heads)
    ds_block_place(block, ds_block_echo(piece->heads), 0, block->height + HEADS_SPACE);
  return block;
}

/* Heads pass from piece to piece, until others replace them or their section ends. */
static void hand_on_heads(const Piece *piece, Piece *next) {
  const DsBlock *heads = piece->is_heads ? piece->block : piece->heads;
  if (heads && next && !next->is_heads && !next->heads && next->section == piece->section)
    next->heads = ds_block_echo(heads);
}

double ds_flow_pour(DsFlow *flow, DsBlock *page, DsRect area) {
  double used = 0;
  while (!ds_flow_is_empty(flow)) {
    Piece *piece = g_queue_peek_head(&flow->pieces);
    DsBlock *reminder = reminder_for(piece);
    const double start = used > 0 ? used + (reminder ? HEADING_SPACE : piece->space) : 0;
    const double top = reminder ? start + reminder->height + piece->space : start;
    const double room = area.height - top + 0.01;
    if (fmin(least_height(flow->pieces.head), 2 * WHOLE_HEIGHT) > room) {
      g_clear_pointer(&reminder, ds_block_free);
      piece->resumes |= used > 0;
      break;
    }
    if (reminder)
      ds_block_place(page, reminder, area.x, area.y + start);

    const gboolean parted = piece->block->height > room;
    hand_on_heads(piece, g_queue_peek_nth(&flow->pieces, 1));
    DsBlock *part = parted ? ds_block_split(piece->block, room) : g_steal_pointer(&piece->block);
    used = top + part->height;
    ds_block_place(page, part, area.x, area.y + top);
    if (parted && piece->block->marks->len > 0) {
      piece->resumes = TRUE;
      break;
    }
    free_piece(g_queue_pop_head(&flow->pieces));
  }
  return used;
}
