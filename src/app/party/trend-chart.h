/* A tracker over time, with a text equivalent. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
  double value;
  double low, high; /* the band in which it is likely to lie; both `value` if it is certain */
  char *words;      /* for a tooltip, and for screen readers */
} DsTrendPoint;

typedef struct {
  GArray *points;   /* DsTrendPoint, evenly spaced */
  int top;          /* of the scale, unless a point is higher */
  gboolean stepped; /* holds each value until the next, and labels only its ends */
  const char *first_label, *last_label;
} DsTrend;

/* An array that frees its points' words. */
GArray *ds_trend_points_new(void);

#define DS_TYPE_TREND_CHART (ds_trend_chart_get_type())
G_DECLARE_FINAL_TYPE(DsTrendChart, ds_trend_chart, DS, TREND_CHART, GtkWidget)

/* Keeps a reference to the points, of which there are at least two. */
void ds_trend_chart_set(DsTrendChart *self, const char *title, const DsTrend *trend);
/* Marks the stretch that leads to a point; 0 marks none. */
void ds_trend_chart_stress(DsTrendChart *self, int point);
