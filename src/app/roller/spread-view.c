#include "app/roller/spread-view.h"

#include <math.h>

#include "app/resources.h"
#include "app/roller/bar-chart.h"
#include "app/roller/job.h"
#include "app/roller/labels.h"

#define UNSEEN_TAIL 1e-4 /* left off each end of a long histogram */
#define SHORT_HISTOGRAM 40

struct _DsSpreadView {
  AdwBin parent_instance;
  GtkWidget *content, *sampled;
  GtkLabel *mean, *range, *chance;
  GtkAdjustment *at_least;
  DsBarChart *chart;

  DsSpread *spread;
  DsJob *job;
};

G_DEFINE_FINAL_TYPE(DsSpreadView, ds_spread_view, ADW_TYPE_BIN)

typedef struct {
  DsExpr *expr;
  DsSpread *spread;
} Spreading;

static void spreading_free(gpointer data) {
  Spreading *spreading = data;
  ds_expr_free(spreading->expr);
  g_clear_pointer(&spreading->spread, ds_spread_free);
  g_free(spreading);
}

static void spread_out(gpointer data, DsProgress *progress) {
  Spreading *spreading = data;
  spreading->spread = ds_expr_spread(spreading->expr, &progress->stop);
}

static void show_at_least(DsSpreadView *self) {
  if (!self->spread)
    return;
  const DsSpread *spread = self->spread;
  const gint64 total = llround(gtk_adjustment_get_value(self->at_least));
  /* Whether it is sure or impossible comes from the range: sums round, and samples miss tails. */
  double chance = CLAMP(ds_spread_at_least(spread, total), DBL_EPSILON, 1 - DBL_EPSILON);
  if (!spread->no_lowest && total <= spread->lowest)
    chance = 1;
  else if (!spread->no_highest && total > spread->highest)
    chance = 0;

  g_autofree char *text = ds_chance_format(chance);
  gtk_label_set_text(self->chance, text);
  ds_bar_chart_stress(self->chart, total, G_MAXINT64);
}

static void on_picked(DsSpreadView *self, gint64 total) {
  gtk_adjustment_set_value(self->at_least, total);
}

static DsPhrase *describe_range(const DsSpread *spread) {
  if (spread->no_lowest && spread->no_highest)
    return NULL;
  if (spread->no_lowest)
    return DS_PHRASE("{1} or less", ds_number(spread->highest));
  if (spread->no_highest)
    return DS_PHRASE("{1} or more", ds_number(spread->lowest));
  return DS_PHRASE("From {1} to {2}", ds_number(spread->lowest), ds_number(spread->highest));
}

static void draw_histogram(DsSpreadView *self) {
  const DsChance *first = self->spread->chances;
  const DsChance *last = first + self->spread->n_chances - 1;
  if (self->spread->n_chances > SHORT_HISTOGRAM) {
    for (double tail = first->chance; tail < UNSEEN_TAIL && first < last; tail += first->chance)
      first++;
    for (double tail = last->chance; tail < UNSEEN_TAIL && first < last; tail += last->chance)
      last--;
  }
  ds_bar_chart_set(self->chart, _("Chance of each total"), first, last - first + 1, first->value,
                   last->value);
}

static void show_spread(gpointer owner, gpointer data) {
  DsSpreadView *self = owner;
  Spreading *spreading = data;
  g_clear_pointer(&self->spread, ds_spread_free);
  self->spread = g_steal_pointer(&spreading->spread);
  gtk_widget_remove_css_class(self->content, "reckoning");
  gtk_widget_show(self->content);

  const double rounded = round(self->spread->mean * 100) / 100 + 0.0;
  g_autofree char *mean = g_strdup_printf("%s%.15g", rounded < 0 ? "−" : "", fabs(rounded));
  ds_label_take(self->mean,
                DS_PHRASE("{1} on average", ds_phrase_group(DS_PHRASE_STRONG, ds_text(mean))));
  ds_label_take(self->range, describe_range(self->spread));
  gtk_widget_set_visible(self->sampled, !self->spread->exact);
  draw_histogram(self);
  gtk_adjustment_set_value(self->at_least, ceil(rounded));
  show_at_least(self);
}

void ds_spread_view_take_expr(DsSpreadView *self, DsExpr *expr) {
  static const DsJobKind kind = {spread_out, show_spread, spreading_free};
  if (!expr) {
    ds_job_drop(&self->job);
    gtk_widget_hide(self->content);
    return;
  }
  Spreading *spreading = g_new0(Spreading, 1);
  spreading->expr = expr;
  gtk_widget_add_css_class(self->content, "reckoning");
  ds_job_start(&self->job, &kind, self, spreading);
}

static void ds_spread_view_dispose(GObject *object) {
  DsSpreadView *self = DS_SPREAD_VIEW(object);
  ds_job_drop(&self->job);
  g_clear_pointer(&self->spread, ds_spread_free);
  G_OBJECT_CLASS(ds_spread_view_parent_class)->dispose(object);
}

static void ds_spread_view_class_init(DsSpreadViewClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = ds_spread_view_dispose;
  g_type_ensure(DS_TYPE_BAR_CHART);
  gtk_widget_class_set_css_name(widget_class, "odds");
  gtk_widget_class_set_template_from_resource(widget_class, DS_RESOURCES "/roller/spread-view.ui");
  gtk_widget_class_bind_template_child(widget_class, DsSpreadView, content);
  gtk_widget_class_bind_template_child(widget_class, DsSpreadView, mean);
  gtk_widget_class_bind_template_child(widget_class, DsSpreadView, range);
  gtk_widget_class_bind_template_child(widget_class, DsSpreadView, chart);
  gtk_widget_class_bind_template_child(widget_class, DsSpreadView, at_least);
  gtk_widget_class_bind_template_child(widget_class, DsSpreadView, chance);
  gtk_widget_class_bind_template_child(widget_class, DsSpreadView, sampled);
  gtk_widget_class_bind_template_callback(widget_class, show_at_least);
  gtk_widget_class_bind_template_callback(widget_class, on_picked);
}

static void ds_spread_view_init(DsSpreadView *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
