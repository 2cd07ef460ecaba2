#include <math.h>

#include "print/sections.h"

#define PORTRAIT_WIDTH 56
#define PORTRAIT_HEIGHT 68
#define EYE 62
#define FIELD_GAP 7
#define LEAST_FIELD 30
#define FIELD ((DsLettering){DS_FACE_PLAIN, 8.5, DS_INK_BLACK})
#define SYSTEM_NAME ((DsLettering){DS_FACE_BOLD, 6.6, DS_INK_ACCENT, DS_SET_CAPITALS})

static const struct {
  const char *id;
  double share;      /* of the room that is to spare */
  const char *label; /* where the fact's own is too long */
} fields[] = {
    {"class", 5},     {"level", 0.5},      {"species", 4}, {"background", 4},
    {"alignment", 4}, {"xp", 2, N_("XP")}, {"player", 4},
};

/* What is written gets its room first, and the rest is shared out. A fact that the system lacks
 * gets no width. */
static void measure_fields(PangoContext *context, const DsSubject *subject, double width,
                           double *widths) {
  double spare = width + FIELD_GAP;
  double needed = 0;
  double shares = 0;
  for (gsize i = 0; i < G_N_ELEMENTS(fields); i++) {
    if (!ds_subject_field(subject, fields[i].id))
      continue;
    g_autoptr(DsPhrase) value = ds_subject_words(subject, fields[i].id);
    widths[i] = fmax(fmin(ds_words_width(context, FIELD, value), width), LEAST_FIELD);
    needed += widths[i] - LEAST_FIELD;
    shares += fields[i].share;
    spare -= LEAST_FIELD + FIELD_GAP;
  }
  for (gsize i = 0; i < G_N_ELEMENTS(fields); i++) {
    if (widths[i] == 0)
      continue;
    if (needed > spare)
      widths[i] = LEAST_FIELD + (widths[i] - LEAST_FIELD) * spare / needed;
    else
      widths[i] += (spare - needed) * fields[i].share / shares;
  }
}

static void write_fields(DsBlock *block, const DsSubject *subject, double x, double y,
                         double width) {
  double widths[G_N_ELEMENTS(fields)] = {0};
  measure_fields(block->context, subject, width, widths);
  DsBlock *values[G_N_ELEMENTS(fields)] = {0};
  double tallest = FIELD.size * DS_LEADING;
  for (gsize i = 0; i < G_N_ELEMENTS(fields); i++) {
    if (widths[i] == 0)
      continue;
    values[i] = ds_block_new(block->context, widths[i]);
    ds_block_write(values[i], FIELD, 0, 0, values[i]->width,
                   ds_subject_words(subject, fields[i].id));
    tallest = MAX(tallest, values[i]->height);
  }
  for (gsize i = 0; i < G_N_ELEMENTS(fields); i++) {
    if (!values[i])
      continue;
    const double length = values[i]->width;
    ds_block_place(block, values[i], x, y + tallest - values[i]->height);
    ds_block_rule(block, x, y + tallest + 0.5, length);
    ds_block_write(block, DS_LABEL, x, y + tallest + 1.5, length,
                   fields[i].label ? ds_term(fields[i].label)
                                   : ds_subject_label(subject, fields[i].id));
    x += length + FIELD_GAP;
  }
}

void ds_add_masthead(DsFlow *flow, const DsSubject *subject) {
  DsBlock *block = ds_flow_add(flow, 0);
  GBytes *portrait = subject->blank ? NULL : ds_sheet_portrait(subject->sheet);
  if (!portrait ||
      !ds_block_portrait(block, (DsRect){3, 0, PORTRAIT_WIDTH, PORTRAIT_HEIGHT}, portrait))
    ds_block_eye(block, (DsRect){0, 2, EYE, EYE}, ds_view_peril(subject->state));

  const double left = EYE + 11;
  const double width = flow->width - left;
  DsPhrase *system = ds_term(subject->state->system->label);
  if (subject->state->dead)
    system = ds_words_dotted(system, ds_subject_label(subject, "dead"));
  double y = ds_block_write(block, SYSTEM_NAME, left, 0, width, system).height;

  if (subject->blank) {
    ds_block_rule(block, left, y + 22, width);
    ds_block_write(block, DS_LABEL, left, y + 23, width, ds_subject_label(subject, "name"));
    y += 36;
  } else {
    DsPhrase *name = ds_text(ds_sheet_title(subject->sheet));
    const DsLettering lettering = ds_title_lettering(flow->context, name, DS_TITLE_SIZE, width);
    y += fmax(ds_block_write(block, lettering, left, y + 1, width, name).height + 4, 36);
  }
  write_fields(block, subject, left, y, width);
}
