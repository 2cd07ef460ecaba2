#include "app/party/trend-chart.h"

#include <math.h>

#define GAP 5.0
#define MOST_DOTS 30
#define LABEL_ROOM 22.0 /* between numbers along the foot */

struct _DsTrendChart {
  GtkWidget parent;
  GArray *points;
  int top;
  gboolean stepped;
  int stressed;
  char *first_label, *last_label;
  graphene_rect_t plot; /* as last drawn */
};

G_DEFINE_FINAL_TYPE(DsTrendChart, ds_trend_chart, GTK_TYPE_WIDGET)

static void point_clear(gpointer point) {
  g_free(((DsTrendPoint *)point)->words);
}

GArray *ds_trend_points_new(void) {
  GArray *points = g_array_new(FALSE, FALSE, sizeof(DsTrendPoint));
  g_array_set_clear_func(points, point_clear);
  return points;
}

static const DsTrendPoint *point_at(const DsTrendChart *self, guint index) {
  return &g_array_index(self->points, DsTrendPoint, index);
}

static double x_of(const DsTrendChart *self, guint index) {
  return self->plot.origin.x + self->plot.size.width * (double)index / (self->points->len - 1);
}

static double y_of(const DsTrendChart *self, double value) {
  return self->plot.origin.y + self->plot.size.height * (1 - value / self->top);
}

static void use_colour(cairo_t *cr, const GdkRGBA *colour, double alpha) {
  cairo_set_source_rgba(cr, colour->red, colour->green, colour->blue, colour->alpha * alpha);
}

/* The anchors say which part of the text, from 0 to 1, lies at the point. */
static void draw_text(cairo_t *cr, PangoLayout *layout, const char *text, double x, double y,
                      double x_anchor, double y_anchor) {
  int width;
  int height;
  pango_layout_set_text(layout, text, -1);
  pango_layout_get_pixel_size(layout, &width, &height);
  cairo_move_to(cr, round(x - width * x_anchor), round(y - height * y_anchor));
  pango_cairo_show_layout(cr, layout);
}

static void draw_axes(DsTrendChart *self, cairo_t *cr, PangoLayout *layout, const GdkRGBA *ink) {
  const double left = x_of(self, 0);
  const double right = x_of(self, self->points->len - 1);
  const double foot = y_of(self, 0) + GAP;
  const int levels[] = {0, self->top, self->top / 2};
  char number[16];
  for (int i = 0; i < (self->top > 1 ? 3 : 2); i++) {
    use_colour(cr, ink, levels[i] == 0 ? 0.3 : 0.12);
    cairo_rectangle(cr, left, round(y_of(self, levels[i])), right - left, 1);
    cairo_fill(cr);
    use_colour(cr, ink, 0.7);
    g_snprintf(number, sizeof number, "%d", levels[i]);
    draw_text(cr, layout, number, left - GAP - 2, y_of(self, levels[i]), 1, 0.5);
  }

  draw_text(cr, layout, self->first_label, left, foot, self->stepped ? 0 : 0.5, 0);
  if (self->stepped) {
    draw_text(cr, layout, self->last_label, right, foot, 1, 0);
    return;
  }
  const guint stride = (guint)ceil(LABEL_ROOM / MAX(x_of(self, 1) - left, 0.01));
  for (guint i = stride; i < self->points->len; i += stride) {
    g_snprintf(number, sizeof number, "%u", i);
    if (x_of(self, i) - left > LABEL_ROOM)
      draw_text(cr, layout, number, x_of(self, i), foot, 0.5, 0);
  }
}

static void trace_line(DsTrendChart *self, cairo_t *cr) {
  cairo_new_path(cr);
  for (guint i = 0; i < self->points->len; i++) {
    if (self->stepped && i > 0)
      cairo_line_to(cr, x_of(self, i), y_of(self, point_at(self, i - 1)->value));
    cairo_line_to(cr, x_of(self, i), y_of(self, point_at(self, i)->value));
  }
}

static void trace_band(DsTrendChart *self, cairo_t *cr) {
  const guint count = self->points->len;
  if (self->stepped) {
    trace_line(self, cr);
    cairo_line_to(cr, x_of(self, count - 1), y_of(self, 0));
    cairo_line_to(cr, x_of(self, 0), y_of(self, 0));
    return;
  }
  cairo_new_path(cr);
  for (guint i = 0; i < count; i++)
    cairo_line_to(cr, x_of(self, i), y_of(self, point_at(self, i)->high));
  for (guint i = count; i-- > 0;)
    cairo_line_to(cr, x_of(self, i), y_of(self, point_at(self, i)->low));
}

static void draw_trend(DsTrendChart *self, cairo_t *cr, const GdkRGBA *colour) {
  const guint count = self->points->len;
  trace_band(self, cr);
  use_colour(cr, colour, 0.18);
  cairo_fill(cr);

  trace_line(self, cr);
  use_colour(cr, colour, 1);
  cairo_set_line_width(cr, 2);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke(cr);
  for (guint i = self->stepped || count > MOST_DOTS ? count - 1 : 0; i < count; i++) {
    cairo_arc(cr, x_of(self, i), y_of(self, point_at(self, i)->value), i == count - 1 ? 4 : 2.5, 0,
              2 * G_PI);
    cairo_fill(cr);
  }
}

static void ds_trend_chart_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  DsTrendChart *self = DS_TREND_CHART(widget);
  if (!self->points)
    return;
  GdkRGBA colour;
  GdkRGBA ink;
  gtk_style_context_get_color(gtk_widget_get_style_context(widget), &colour);
  gtk_style_context_get_color(gtk_widget_get_style_context(gtk_widget_get_parent(widget)), &ink);

  g_autofree char *widest = g_strdup_printf("%02d", self->top);
  g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, widest);
  int text_width;
  int text_height;
  pango_layout_get_pixel_size(layout, &text_width, &text_height);
  const float width = gtk_widget_get_width(widget);
  const float height = gtk_widget_get_height(widget);
  const double left = text_width + GAP + 2;
  self->plot = GRAPHENE_RECT_INIT(left, text_height / 2.0, width - left - 2 * GAP,
                                  height - 1.5 * text_height - GAP);

  cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, width, height));
  if (self->stressed > 0 && (guint)self->stressed < self->points->len) {
    use_colour(cr, &ink, 0.09);
    cairo_rectangle(cr, x_of(self, self->stressed - 1), y_of(self, self->top),
                    x_of(self, 1) - x_of(self, 0), self->plot.size.height);
    cairo_fill(cr);
  }
  draw_axes(self, cr, layout, &ink);
  draw_trend(self, cr, &colour);
  cairo_destroy(cr);
}

static gboolean ds_trend_chart_query_tooltip(GtkWidget *widget, int x, int y, gboolean keyboard,
                                             GtkTooltip *tooltip) {
  const DsTrendChart *self = DS_TREND_CHART(widget);
  if (!self->points || self->plot.size.width <= 0)
    return FALSE;
  const double along = CLAMP((x - self->plot.origin.x) / self->plot.size.width, 0, 1);
  gtk_tooltip_set_text(tooltip, point_at(self, lround(along * (self->points->len - 1)))->words);
  return TRUE;
}

void ds_trend_chart_set(DsTrendChart *self, const char *title, const DsTrend *trend) {
  g_return_if_fail(trend->points->len >= 2);
  g_clear_pointer(&self->points, g_array_unref);
  g_free(self->first_label);
  g_free(self->last_label);
  self->points = g_array_ref(trend->points);
  self->stepped = trend->stepped;
  self->first_label = g_strdup(trend->first_label);
  self->last_label = g_strdup(trend->last_label);
  self->top = MAX(trend->top, 1);

  g_autoptr(GString) words = g_string_new(NULL);
  for (guint i = 0; i < self->points->len; i++) {
    const DsTrendPoint *point = point_at(self, i);
    self->top = MAX(self->top, (int)ceil(MAX(point->high, point->value) - 1e-9));
    if (i == 0 || point->value != point_at(self, i - 1)->value)
      g_string_append_printf(words, "%s\n", point->words);
  }
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                 GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, words->str, -1);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void ds_trend_chart_stress(DsTrendChart *self, int point) {
  if (self->stressed != point)
    gtk_widget_queue_draw(GTK_WIDGET(self));
  self->stressed = point;
}

static void ds_trend_chart_finalize(GObject *object) {
  DsTrendChart *self = DS_TREND_CHART(object);
  g_clear_pointer(&self->points, g_array_unref);
  g_free(self->first_label);
  g_free(self->last_label);
  G_OBJECT_CLASS(ds_trend_chart_parent_class)->finalize(object);
}

static void ds_trend_chart_class_init(DsTrendChartClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = ds_trend_chart_finalize;
  widget_class->snapshot = ds_trend_chart_snapshot;
  widget_class->query_tooltip = ds_trend_chart_query_tooltip;
  gtk_widget_class_set_css_name(widget_class, "trendchart");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void ds_trend_chart_init(DsTrendChart *self) {
  gtk_widget_set_has_tooltip(GTK_WIDGET(self), TRUE);
}
