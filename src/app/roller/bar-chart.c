#include "app/roller/bar-chart.h"

#include <math.h>

#include "app/fields/widgets.h"
#include "odds/odds.h"

#define MAX_BARS 64 /* a longer axis puts several values in each */
#define MAX_SPOKEN_BARS 24
#define MAX_BAR_WIDTH 36

struct _DsBarChart {
  GtkWidget parent_instance;
  double bars[MAX_BARS];
  int n_bars;
  gint64 low, step;
  gint64 stress_low, stress_high;
};

G_DEFINE_FINAL_TYPE(DsBarChart, ds_bar_chart, GTK_TYPE_WIDGET)

static guint picked_signal;

static gint64 first_value(const DsBarChart *self, int bar) {
  return self->low + bar * self->step;
}

static DsPhrase *describe_bar(const DsBarChart *self, int bar) {
  g_autofree char *chance = ds_chance_format(self->bars[bar]);
  const gint64 first = first_value(self, bar);
  if (self->step == 1)
    return DS_PHRASE("{1}: {2}", ds_number(first), ds_text(chance));
  return DS_PHRASE("{1} to {2}: {3}", ds_number(first), ds_number(first + self->step - 1),
                   ds_text(chance));
}

static PangoLayout *lay_out(DsBarChart *self, const char *text, int *width, int *height) {
  PangoLayout *layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), text);
  pango_layout_get_pixel_size(layout, width, height);
  return layout;
}

static int line_height(DsBarChart *self) {
  int height = 0;
  g_object_unref(lay_out(self, "0", NULL, &height));
  return height;
}

/* Centres text on `x`, unless it would run into the text before it, which ends at `*taken`. */
static void draw_text(DsBarChart *self, cairo_t *cr, const char *text, double x, double y,
                      double *taken) {
  int width = 0;
  g_autoptr(PangoLayout) layout = lay_out(self, text, &width, NULL);
  const double left = MAX(0, MIN(x - width / 2.0, gtk_widget_get_width(GTK_WIDGET(self)) - width));
  if (left < *taken)
    return;
  *taken = left + width + 3;
  cairo_move_to(cr, round(left), round(y));
  pango_cairo_show_layout(cr, layout);
}

static int widest(DsBarChart *self, const char *first, const char *second) {
  int widths[2] = {0};
  g_object_unref(lay_out(self, first, &widths[0], NULL));
  g_object_unref(lay_out(self, second, &widths[1], NULL));
  return MAX(widths[0], widths[1]);
}

/* How many bars lie between numbers on the axis: 1, 2, 5, 10, 20… */
static int label_interval(DsBarChart *self, double pitch) {
  g_autofree char *first = ds_phrase_take_text(ds_number(self->low));
  g_autofree char *last = ds_phrase_take_text(ds_number(first_value(self, self->n_bars - 1)));
  const int room = widest(self, first, last) + 8;
  static const int intervals[] = {1, 2, 5, 10, 20};
  for (guint i = 0; i < G_N_ELEMENTS(intervals); i++)
    if (intervals[i] * pitch >= room)
      return intervals[i];
  return MAX_BARS / 2;
}

static void draw_bar(DsBarChart *self, cairo_t *cr, int bar, const graphene_rect_t *box,
                     const GdkRGBA *ink) {
  const gint64 first = first_value(self, bar);
  const gboolean solid = first + self->step > self->stress_low && first <= self->stress_high;
  cairo_rectangle(cr, box->origin.x + 0.5, box->origin.y + 0.5, MAX(box->size.width - 1, 0.5),
                  box->size.height - 1);
  cairo_set_source_rgba(cr, ink->red, ink->green, ink->blue, solid ? 1 : 0.14);
  cairo_fill_preserve(cr);
  gdk_cairo_set_source_rgba(cr, ink);
  cairo_stroke(cr);
}

static void ds_bar_chart_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  DsBarChart *self = DS_BAR_CHART(widget);
  const int width = gtk_widget_get_width(widget);
  const int height = gtk_widget_get_height(widget);
  if (self->n_bars == 0)
    return;

  GdkRGBA ink;
  GdkRGBA text;
  gtk_style_context_get_color(gtk_widget_get_style_context(widget), &ink);
  gtk_style_context_get_color(gtk_widget_get_style_context(gtk_widget_get_parent(widget)), &text);
  const int line = line_height(self);
  const double pitch = (double)width / self->n_bars;
  const double bar_width = MIN(pitch - CLAMP(pitch * 0.2, 1, 6), MAX_BAR_WIDTH);
  const gboolean with_chances = height >= 4 * line && pitch >= widest(self, "88%", "<1%");
  const double floor_y = height - line - 2;
  const double room = floor_y - (with_chances ? line : 0);
  const int interval = label_interval(self, pitch);
  double tallest = G_MINDOUBLE;
  for (int bar = 0; bar < self->n_bars; bar++)
    tallest = MAX(tallest, self->bars[bar]);

  cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, width, height));
  cairo_set_line_width(cr, 1);
  cairo_set_source_rgba(cr, text.red, text.green, text.blue, 0.25);
  cairo_rectangle(cr, 0, floor_y, width, 1);
  cairo_fill(cr);

  double axis_taken = 0;
  for (int bar = 0; bar < self->n_bars; bar++) {
    const double x = (bar + 0.5) * pitch;
    const double tall = MAX(round(room * self->bars[bar] / tallest), 2);
    if (self->bars[bar] > 0)
      draw_bar(
          self, cr, bar,
          &GRAPHENE_RECT_INIT(round(x - bar_width / 2), floor_y - tall, round(bar_width), tall),
          &ink);

    gdk_cairo_set_source_rgba(cr, &text);
    if (self->bars[bar] > 0 && with_chances) {
      g_autofree char *chance = ds_chance_format(self->bars[bar]);
      draw_text(self, cr, chance, x, floor_y - tall - line, &(double){0});
    }
    if (first_value(self, bar) / self->step % interval == 0) {
      g_autofree char *number = ds_phrase_take_text(ds_number(first_value(self, bar)));
      draw_text(self, cr, number, x, floor_y + 2, &axis_taken);
    }
  }
  cairo_destroy(cr);
}

static void ds_bar_chart_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                 int *minimum, int *natural, int *minimum_baseline,
                                 int *natural_baseline) {
  *minimum = *natural =
      orientation == GTK_ORIENTATION_VERTICAL ? 2 * line_height(DS_BAR_CHART(widget)) + 4 : 96;
}

static int bar_at(DsBarChart *self, double x) {
  const int bar = x * self->n_bars / MAX(gtk_widget_get_width(GTK_WIDGET(self)), 1);
  return CLAMP(bar, 0, self->n_bars - 1);
}

static gboolean ds_bar_chart_query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard,
                                           GtkTooltip *tooltip) {
  DsBarChart *self = DS_BAR_CHART(widget);
  if (self->n_bars == 0)
    return FALSE;
  g_autofree char *text = ds_phrase_take_text(describe_bar(self, bar_at(self, x)));
  gtk_tooltip_set_text(tooltip, text);
  return TRUE;
}

static void on_pressed(DsBarChart *self, int n_presses, double x, double y) {
  if (self->n_bars > 0)
    g_signal_emit(self, picked_signal, 0, first_value(self, bar_at(self, x)));
}

static void describe(DsBarChart *self, const char *title) {
  DsPhrase *bars = ds_phrase_group(DS_PHRASE_LIST, NULL);
  for (int bar = 0; bar < self->n_bars; bar++)
    if (self->bars[bar] > (self->n_bars > MAX_SPOKEN_BARS ? 0.01 : 0))
      ds_phrase_add(bars, describe_bar(self, bar));
  g_autofree char *text = ds_phrase_take_text(DS_PHRASE("{1}. {2}", ds_text(title), bars));
  ds_set_accessible_name(self, text);
}

/* 1, 2, 5, 10, 20…: the first that fits the axis into the bars, even if it starts on a multiple. */
static gint64 round_step(gint64 span) {
  if (span < MAX_BARS)
    return 1;
  gint64 step = 2;
  for (int i = 1; span / step >= MAX_BARS - 1; i++)
    step = i % 3 == 1 ? step / 2 * 5 : step * 2;
  return step;
}

void ds_bar_chart_set(DsBarChart *self, const char *title, const DsChance *chances, gsize n_chances,
                      gint64 low, gint64 high) {
  if (n_chances > 0) {
    low = MIN(low, chances[0].value);
    high = MAX(high, chances[n_chances - 1].value);
  }
  self->step = round_step(high - low);
  self->low = low - (low % self->step + self->step) % self->step;
  self->n_bars = (high - self->low) / self->step + 1;
  memset(self->bars, 0, sizeof self->bars);
  for (gsize i = 0; i < n_chances; i++)
    self->bars[(chances[i].value - self->low) / self->step] += chances[i].chance;
  describe(self, title);
  ds_bar_chart_stress(self, G_MININT64, G_MAXINT64);
}

void ds_bar_chart_stress(DsBarChart *self, gint64 low, gint64 high) {
  self->stress_low = low;
  self->stress_high = high;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void ds_bar_chart_class_init(DsBarChartClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  widget_class->snapshot = ds_bar_chart_snapshot;
  widget_class->measure = ds_bar_chart_measure;
  widget_class->query_tooltip = ds_bar_chart_query_tooltip;
  picked_signal = g_signal_new("picked", DS_TYPE_BAR_CHART, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_INT64);
  gtk_widget_class_set_css_name(widget_class, "barchart");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void ds_bar_chart_init(DsBarChart *self) {
  GtkGesture *click = gtk_gesture_click_new();
  g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_pressed), self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(click));
  gtk_widget_set_has_tooltip(GTK_WIDGET(self), TRUE);
}
