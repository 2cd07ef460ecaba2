#include "app/party/trend-card.h"

#include "app/fields/wrap.h"
#include "app/party/trend-chart.h"
#include "app/party/words.h"
#include "app/roller/labels.h"
#include "app/roller/odds-view.h"
#include "app/shell/application.h"

/* A longer journal is sampled evenly, since a chart has no room for more. */
#define MOST_POINTS 300
/* The band of a forecast leaves out this much chance on each side. */
#define TAIL 0.1

struct _DsTrendCard {
  AdwBin parent;
  GtkLabel *name, *reading, *footer;
  DsTrendChart *chart;
  DsSheet *sheet;  /* whose campaign it shows */
  GPtrArray *odds; /* or the forecast */
};

G_DEFINE_FINAL_TYPE(DsTrendCard, ds_trend_card, ADW_TYPE_BIN)

void ds_trend_cards_fit(GtkWidget *wrap, guint count) {
  guint present = 0;
  for (GtkWidget *card = gtk_widget_get_first_child(wrap); card;
       card = gtk_widget_get_next_sibling(card))
    present++;
  for (; present > count; present--)
    gtk_widget_unparent(gtk_widget_get_last_child(wrap));
  for (; present < count; present++)
    ds_wrap_append(DS_WRAP(wrap), g_object_new(DS_TYPE_TREND_CARD, NULL));
}

/* The ladder of the fact that charts follow. */
static const DsLadder *charted_ladder(const GPtrArray *ladders, const DsSystem *system) {
  for (guint i = 0; i < ladders->len; i++)
    if (g_str_equal(((DsLadder *)ladders->pdata[i])->fact, system->tracker))
      return ladders->pdata[i];
  return ladders->pdata[0];
}

static void show_chart(DsTrendCard *self, const DsSheet *sheet, const DsLadder *ladder,
                       const DsTrend *trend) {
  g_autofree char *title = ds_phrase_take_text(
      DS_PHRASE("Chart of {1} for {2}", ds_term(ladder->label), ds_text(ds_sheet_title(sheet))));
  ds_trend_chart_set(self->chart, title, trend);
}

static void add_point(GArray *points, double value, DsPhrase *words) {
  const DsTrendPoint point = {value, value, value, ds_phrase_take_text(words)};
  g_array_append_val(points, point);
}

/* DsEntryText, newest first: those written under the system now played. */
static GPtrArray *sample_journal(const DsSheet *sheet) {
  GPtrArray *texts = g_ptr_array_new_with_free_func((GDestroyNotify)ds_entry_text_free);
  const guint stride = ds_entry_count(ds_sheet_journal(sheet)) / MOST_POINTS + 1;
  for (const DsEntry *entry = ds_sheet_journal(sheet); entry; entry = ds_entry_previous(entry)) {
    if ((ds_entry_count(entry) - 1) % stride != 0)
      continue;
    DsEntryText *text = ds_entry_read(entry);
    if (g_strcmp0(text->system, ds_sheet_state(sheet)->system->id) == 0)
      g_ptr_array_add(texts, text);
    else
      ds_entry_text_free(text);
  }
  return texts;
}

void ds_trend_card_show_campaign(DsTrendCard *self, const DsSheet *sheet) {
  if (self->sheet == sheet)
    return;
  g_clear_pointer(&self->sheet, ds_sheet_unref);
  self->sheet = ds_sheet_ref(sheet);

  const DsState *state = ds_sheet_state(sheet);
  g_autoptr(GPtrArray) ladders = ds_view_ladders(state);
  const DsLadder *ladder = charted_ladder(ladders, state->system);
  g_autoptr(GPtrArray) texts = sample_journal(sheet);
  g_autoptr(GArray) points = ds_trend_points_new();
  const DsEntryText *first = texts->len > 0 ? texts->pdata[texts->len - 1] : NULL;
  if (first)
    add_point(
        points, (double)first->tracker_before,
        DS_PHRASE("At first: {1} {2}", ds_term(ladder->label), ds_number(first->tracker_before)));
  for (guint i = texts->len; i-- > 0;) {
    const DsEntryText *text = texts->pdata[i];
    add_point(points, (double)text->tracker,
              DS_PHRASE("{1}, {2}: {3} {4}", ds_game_time(text->clock), ds_phrase_copy(text->title),
                        ds_term(ladder->label), ds_number(text->tracker)));
  }
  do
    add_point(points, ladder->value, DS_PHRASE("Now: {1}", ds_ladder_reading(ladder)));
  while (points->len < 2);

  g_autofree char *from = ds_phrase_take_text(ds_game_time(first ? first->clock : 0));
  g_autofree char *to = ds_phrase_take_text(ds_game_time(state->clock));
  gtk_label_set_text(self->name, ds_sheet_title(sheet));
  ds_label_take(self->reading, ds_ladder_reading(ladder));
  show_chart(self, sheet, ladder, &(DsTrend){points, ladder->top, TRUE, from, to});
}

static double quantile(const DsOdds *odds, double share) {
  double below = 0;
  for (guint i = 0; i < odds->outcomes->len; i++) {
    const DsOutcome *outcome = &g_array_index(odds->outcomes, DsOutcome, i);
    below += outcome->chance;
    if (below >= share)
      return (double)outcome->value.number;
  }
  return odds->mean;
}

static DsPhrase *decimal(double number) {
  g_autofree char *text = g_strdup_printf("%.1f", number);
  return ds_text(text);
}

static DsPhrase *describe_end(const DsLadder *now, const DsOdds *end) {
  if (end->exact && end->outcomes->len == 1)
    return DS_PHRASE("{1} {2} → {3}", ds_term(now->label), ds_number(now->value),
                     ds_number(g_array_index(end->outcomes, DsOutcome, 0).value.number));
  return DS_PHRASE("{1} {2} → about {3}", ds_term(now->label), ds_number(now->value),
                   decimal(end->mean));
}

static void show_odds(DsTrendCard *self, const DsSheet *sheet) {
  const DsState *state = ds_sheet_state(sheet);
  g_autoptr(GPtrArray) ladders = ds_view_ladders(state);
  const DsLadder *ladder = charted_ladder(ladders, state->system);
  g_autoptr(GArray) points = ds_trend_points_new();
  add_point(points, ladder->value, DS_PHRASE("Now: {1}", ds_ladder_reading(ladder)));
  for (guint i = 1; i < self->odds->len; i++) {
    const DsOdds *odds = self->odds->pdata[i];
    const DsTrendPoint point = {
        odds->mean, MIN(quantile(odds, TAIL), odds->mean),
        MAX(quantile(odds, 1 - TAIL), odds->mean),
        ds_phrase_take_text(DS_PHRASE("After step {1}: {2} {3} on average. {4}", ds_number(i),
                                      ds_term(ladder->label), decimal(odds->mean),
                                      ds_describe_risks(odds, state->system, TRUE)))};
    g_array_append_val(points, point);
  }

  const DsOdds *end = self->odds->pdata[self->odds->len - 1];
  ds_label_take(self->reading, describe_end(ladder, end));
  ds_label_take(self->footer,
                state->dead ? DS_PHRASE("Dead") : ds_describe_risks(end, state->system, TRUE));
  show_chart(self, sheet, ladder, &(DsTrend){points, ladder->top, FALSE, _("Now")});
}

void ds_trend_card_show_forecast(DsTrendCard *self, const DsSheet *sheet,
                                 const DsMemberForecast *forecast, int worst) {
  const gboolean fresh = forecast && forecast->fresh;
  gtk_label_set_text(self->name, ds_sheet_title(sheet));
  ds_trend_chart_stress(self->chart, worst + 1);
  ds_set_css_class(GTK_WIDGET(self), "stale", !fresh);
  if (!fresh || (forecast->odds && forecast->odds == self->odds))
    return;

  g_clear_pointer(&self->odds, g_ptr_array_unref);
  const gboolean charted = forecast->odds && forecast->odds->len > 1;
  gtk_widget_set_visible(GTK_WIDGET(self->chart), charted);
  if (charted) {
    self->odds = g_ptr_array_ref(forecast->odds);
    show_odds(self, sheet);
  } else {
    ds_label_take(self->reading, NULL);
    ds_label_take(self->footer, forecast->problem ? ds_text(forecast->problem) : NULL);
  }
}

static void ds_trend_card_finalize(GObject *object) {
  DsTrendCard *self = DS_TREND_CARD(object);
  g_clear_pointer(&self->sheet, ds_sheet_unref);
  g_clear_pointer(&self->odds, g_ptr_array_unref);
  G_OBJECT_CLASS(ds_trend_card_parent_class)->finalize(object);
}

static void ds_trend_card_class_init(DsTrendCardClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = ds_trend_card_finalize;
  g_type_ensure(DS_TYPE_TREND_CHART);
  gtk_widget_class_set_css_name(widget_class, "trendcard");
  gtk_widget_class_set_template_from_resource(widget_class, DS_RESOURCES "/party/trend-card.ui");
  gtk_widget_class_bind_template_child(widget_class, DsTrendCard, name);
  gtk_widget_class_bind_template_child(widget_class, DsTrendCard, reading);
  gtk_widget_class_bind_template_child(widget_class, DsTrendCard, footer);
  gtk_widget_class_bind_template_child(widget_class, DsTrendCard, chart);
}

static void ds_trend_card_init(DsTrendCard *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
