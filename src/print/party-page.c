/* The GM's page: a card for each character, six to a side. */
#include <math.h>

#include "print/pages.h"
#include "print/sections.h"

#define CARDS_ACROSS 2
#define ROWS 3
#define PADDING 8
#define CARD_GAP 8
#define LEAST_SCALE 0.78
#define TALLEST_EMPTY_CARD 260

static void add_name(DsFlow *card, const DsSubject *subject) {
  DsBlock *block = ds_flow_add(card, 0);
  const double eye = 24;
  const double width = card->width - eye - 6;
  ds_block_eye(block, (DsRect){0, 0, eye, eye}, ds_view_peril(subject->state));
  DsPhrase *name = ds_text(ds_sheet_title(subject->sheet));
  const DsLettering lettering = ds_title_lettering(card->context, name, 12.5, width);
  const double y = ds_block_write(block, lettering, eye + 6, -0.5, width, name).height;

  DsPhrase *about = subject->state->dead
                        ? ds_run_in(ds_subject_label(subject, "dead"), ds_subject_summary(subject))
                        : ds_subject_summary(subject);
  DsPhrase *player = ds_subject_words(subject, "player");
  about = ds_words_dotted(about, player ? DS_PHRASE("Played by {1}", player) : NULL);
  ds_block_write(block, DS_ADVICE, eye + 6, y - 1, width,
                 about ? about : ds_term(subject->state->system->label));
}

static void add_vitals(DsFlow *card, const DsSubject *subject) {
  static const struct {
    const char *id, *label;
  } vitals[] = {
      {"now.ac", N_("AC")},
      {"now.passive-perception", N_("Passive Perc.")},
      {"now.passive-insight", N_("Passive Insight")},
      {"now.save.con"},
      {"now.save.dex"},
      {"now.save.wis"},
      {"wounds"},
      {"now.soak"},
      {"now.dodge"},
      {"now.ms"},
      {"now.ko"},
  };
  g_autoptr(GPtrArray) pairs = g_ptr_array_new();
  if (ds_subject_field(subject, "hp")) {
    g_ptr_array_add(pairs, ds_subject_label(subject, "hp"));
    g_ptr_array_add(pairs, ds_words_join(ds_subject_words(subject, "hp"), "/",
                                         ds_subject_words(subject, "now.max-hp")));
  }
  const gboolean classic = subject->state->system->base == DS_BASE_CLASSIC;
  for (gsize i = 0; i < G_N_ELEMENTS(vitals); i++) {
    const char *id = vitals[i].id;
    if (!ds_subject_field(subject, id) || (g_str_has_prefix(id, "now.save.") && !classic))
      continue;
    g_ptr_array_add(pairs,
                    vitals[i].label ? ds_term(vitals[i].label) : ds_subject_label(subject, id));
    g_ptr_array_add(pairs, ds_subject_words(subject, id));
  }

  DsBlock *block = ds_flow_add(card, 4);
  const double width = 2 * card->width / MAX(pairs->len, 2);
  ds_block_rule(block, 0, 0, card->width);
  for (guint i = 0; i < pairs->len; i += 2) {
    const double x = i * width / 2 + 2;
    ds_block_write(block, ds_set(DS_FIGURE(11), DS_SET_CENTRED), x, 1.5, width - 4,
                   pairs->pdata[i + 1]);
    ds_block_write(block, ds_set(DS_LABEL, DS_SET_CENTRED), x, 15, width - 4, pairs->pdata[i]);
  }
  ds_block_rule(block, 0, 24.5, card->width);
}

/* A labelled paragraph, unless there is nothing to say. */
static void add_remark(DsFlow *card, DsPhrase *label, DsPhrase *words) {
  if (!words) {
    ds_phrase_free(label);
    return;
  }
  const double indent = 50;
  DsBlock *block = ds_flow_add(card, 3);
  ds_block_write(block, ds_inked(DS_LABEL, DS_INK_ACCENT), 0, 1.4, indent - 4, label);
  ds_block_write(block, DS_SMALL, indent, 0, card->width - indent, words);
}

/* Takes `notes`. */
static DsPhrase *list_notes(GPtrArray *notes, gboolean stressed, gboolean detailed) {
  DsPhrase *all = NULL;
  for (guint i = 0; i < notes->len; i++) {
    const DsNote *note = notes->pdata[i];
    DsPhrase *words = ds_phrase_copy(note->title);
    if (stressed)
      words = ds_phrase_group(DS_PHRASE_STRONG, words);
    if (detailed && note->detail)
      words = DS_PHRASE("{1} ({2})", words, ds_phrase_copy(note->detail));
    all = ds_words_dotted(all, words);
  }
  g_ptr_array_unref(notes);
  return all;
}

static DsFlow *make_card(const DsBooklet *booklet, const DsSheet *sheet, double width) {
  const DsSubject subject = ds_subject(sheet, FALSE);
  const DsState *state = subject.state;
  DsFlow *card = ds_flow_new(booklet->context, width);
  ds_flow_section(card, ds_sheet_title(sheet));
  add_name(card, &subject);
  add_vitals(card, &subject);
  g_autoptr(GPtrArray) ladders = ds_view_ladders(state);
  for (guint i = 0; i < ladders->len; i++)
    if (!((const DsLadder *)ladders->pdata[i])->die)
      ds_add_small_ladder(card, ladders->pdata[i]);
  add_remark(card, ds_term(state->system->afflictions_label),
             list_notes(ds_view_afflictions(state), TRUE, TRUE));
  if (!state->dead)
    add_remark(card, DS_PHRASE("In effect"), list_notes(ds_view_effects(state), FALSE, FALSE));
  add_remark(card, DS_PHRASE("Due"), list_notes(ds_view_due(state), FALSE, TRUE));
  add_remark(card, ds_subject_label(&subject, "bonds"), ds_subject_words(&subject, "bonds"));
  add_remark(card, ds_subject_label(&subject, "flaws"), ds_subject_words(&subject, "flaws"));
  return card;
}

/* Shares out `room`. Rows that need little take no more than that while others go short. */
static void share_heights(double *heights, guint n_rows, double room) {
  double needed = 0;
  for (guint i = 0; i < n_rows; i++)
    needed += heights[i];
  double low = 0;
  double high = room;
  while (high - low > 0.1) {
    const double level = (low + high) / 2;
    double total = 0;
    for (guint i = 0; i < n_rows; i++)
      total += needed > room ? MIN(heights[i], level) : MAX(heights[i], level);
    *(total > room ? &high : &low) = level;
  }
  for (guint i = 0; i < n_rows; i++)
    heights[i] =
        needed > room ? MIN(heights[i], low) : MAX(heights[i], MIN(low, TALLEST_EMPTY_CARD));
}

static void place_card(DsBooklet *booklet, DsFlow *card, DsRect frame) {
  DsBlock *page = ds_booklet_page(booklet);
  const DsRect inside = {frame.x + PADDING, frame.y + PADDING, card->width,
                         frame.height - 2 * PADDING};
  ds_block_frame(page, DS_SHAPE_PLAQUE, frame);
  const double used = ds_flow_pour(card, page, inside);
  const int n_lines = (int)((inside.height - used) / DS_WRITING_LINE);
  for (int i = 0; ds_flow_is_empty(card) && i < n_lines; i++)
    ds_block_rule(page, inside.x, inside.y + inside.height - i * DS_WRITING_LINE - 1, inside.width);
}

/* Up to six cards from `first`. What a card cannot hold goes to `rest`. Gives their load. */
static double fill_side(DsBooklet *booklet, const GPtrArray *sheets, guint first, DsFlow *rest) {
  const guint count = MIN(sheets->len - first, CARDS_ACROSS * ROWS);
  const guint n_rows = (count + CARDS_ACROSS - 1) / CARDS_ACROSS;
  const double width = (booklet->width - CARD_GAP) / CARDS_ACROSS;
  const double room = booklet->height - booklet->y - (n_rows - 1) * CARD_GAP;
  DsFlow *cards[CARDS_ACROSS * ROWS] = {0};
  double heights[ROWS] = {0};
  for (guint i = 0; i < count; i++) {
    cards[i] = make_card(booklet, sheets->pdata[first + i], rest->width);
    double *height = &heights[i / CARDS_ACROSS];
    *height = fmax(*height, ds_flow_height(cards[i]) + 2 * PADDING);
  }
  const double load = (heights[0] + heights[1] + heights[2]) / room;
  share_heights(heights, n_rows, room);

  for (guint i = 0; i < count; i++) {
    const guint column = i % CARDS_ACROSS;
    const double height = heights[i / CARDS_ACROSS];
    place_card(booklet, cards[i], (DsRect){column * (width + CARD_GAP), booklet->y, width, height});
    ds_flow_append(rest, cards[i]);
    ds_flow_free(cards[i]);
    if (column == CARDS_ACROSS - 1 || i == count - 1)
      booklet->y += height + CARD_GAP;
  }
  return load;
}

static double compose(DsBooklet *booklet, gconstpointer data) {
  const DsPrintJob *job = data;
  double peril = 0;
  for (guint i = 0; i < job->sheets->len; i++)
    peril = fmax(peril, ds_view_peril(ds_sheet_state(job->sheets->pdata[i])));
  g_autoptr(DsFlow) top = ds_booklet_wide_flow(booklet);
  ds_flow_title(top, ds_text(job->party ? job->party : _("The Party")),
                DS_PHRASE("For the GM’s eyes"), peril);
  ds_booklet_pour(booklet, top);

  const double width = (booklet->width - CARD_GAP) / CARDS_ACROSS - 2 * PADDING;
  g_autoptr(DsFlow) rest = ds_flow_new(booklet->context, width);
  double load = 0;
  for (guint first = 0; first < job->sheets->len; first += CARDS_ACROSS * ROWS) {
    if (first > 0 || booklet->y > booklet->height / 2)
      ds_booklet_turn_page(booklet);
    const double side = fill_side(booklet, job->sheets, first, rest);
    load = MAX(load, side);
  }
  ds_booklet_pour(booklet, rest);
  return load;
}

DsBooklet *ds_lay_out_party(PangoContext *context, DsPaper paper, const DsPrintJob *job) {
  const DsBookletPlan plan = {.name = job->party ? job->party : _("The Party"),
                              .kind = _("Party Page"),
                              .compose = compose,
                              .subject = job,
                              .scale = 1.04,
                              .least_scale = LEAST_SCALE};
  return ds_booklet_new(context, paper, &plan);
}
