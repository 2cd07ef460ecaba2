#include "app/mind/paint.h"

#include <math.h>

guint32 ds_paint_mix(guint32 from, guint32 to, double part) {
  guint32 mixed = 0;
  for (int shift = 0; shift < 24; shift += 8) {
    const double a = from >> shift & 0xff;
    const double b = to >> shift & 0xff;
    mixed |= (guint32)lround(a + (b - a) * CLAMP(part, 0, 1)) << shift;
  }
  return mixed;
}

GdkRGBA ds_paint_rgba(guint32 colour, double alpha) {
  return (GdkRGBA){(colour >> 16 & 0xff) / 255.0, (colour >> 8 & 0xff) / 255.0,
                   (colour & 0xff) / 255.0, alpha};
}

void ds_paint_colour(cairo_t *cr, guint32 colour, double alpha) {
  const GdkRGBA rgba = ds_paint_rgba(colour, alpha);
  gdk_cairo_set_source_rgba(cr, &rgba);
}

static void add_stop(cairo_pattern_t *gradient, double offset, guint32 colour, double alpha) {
  const GdkRGBA rgba = ds_paint_rgba(colour, alpha);
  cairo_pattern_add_color_stop_rgba(gradient, offset, rgba.red, rgba.green, rgba.blue, alpha);
}

static void use_gradient(cairo_t *cr, cairo_pattern_t *gradient, guint32 first, guint32 last,
                         double first_alpha, double last_alpha) {
  add_stop(gradient, 0, first, first_alpha);
  add_stop(gradient, 1, last, last_alpha);
  cairo_set_source(cr, gradient);
  cairo_pattern_destroy(gradient);
}

void ds_paint_radial(cairo_t *cr, double x, double y, double radius, guint32 inner, guint32 outer) {
  use_gradient(cr, cairo_pattern_create_radial(x, y, 0, x, y, radius), inner, outer, 1, 1);
}

void ds_paint_vertical(cairo_t *cr, double top, double bottom, guint32 upper, guint32 lower) {
  use_gradient(cr, cairo_pattern_create_linear(0, top, 0, bottom), upper, lower, 1, 1);
}

void ds_paint_disc(cairo_t *cr, double x, double y, double radius) {
  cairo_new_path(cr);
  cairo_arc(cr, x, y, radius, 0, 2 * G_PI);
  cairo_fill(cr);
}

void ds_paint_glow(cairo_t *cr, double x, double y, double radius, guint32 colour, double alpha) {
  cairo_pattern_t *gradient = cairo_pattern_create_radial(x, y, 0, x, y, radius);
  add_stop(gradient, 0.45, colour, alpha * 0.45);
  add_stop(gradient, 0.75, colour, alpha * 0.12);
  use_gradient(cr, gradient, colour, colour, alpha, 0);
  ds_paint_disc(cr, x, y, radius);
}

void ds_paint_stars(cairo_t *cr, double alpha) {
  for (int i = 0; i < 36 && alpha > 0; i++) {
    const double angle = i * 2.4;
    const double distance = sqrt(ds_paint_scatter(i + 40));
    ds_paint_colour(cr, 0xffffff, alpha * (0.3 + 0.7 * ds_paint_scatter(i + 80)));
    ds_paint_disc(cr, distance * cos(angle), distance * sin(angle),
                  0.006 + 0.009 * ds_paint_scatter(i));
  }
}

/* Starts at (1, 0), heading for the middle. */
static void trace_tendril(cairo_t *cr, double length, double curl) {
  enum { STEPS = 26 };
  graphene_point_t far_side[STEPS + 1];
  double x = 1.04;
  double y = 0;
  for (int i = 0; i <= STEPS; i++) {
    const double along = (double)i / STEPS;
    const double heading = G_PI + curl * (0.7 - 3.2 * along + 8.5 * pow(along, 4));
    const double half = (0.02 + 0.06 * length) * pow(1 - along, 1.2) + 0.002;
    cairo_line_to(cr, x - half * sin(heading), y + half * cos(heading));
    far_side[i] = GRAPHENE_POINT_INIT(x + half * sin(heading), y - half * cos(heading));
    x += cos(heading) * length / STEPS * (1.35 - 0.7 * along);
    y += sin(heading) * length / STEPS * (1.35 - 0.7 * along);
  }
  for (int i = STEPS; i >= 0; i--)
    cairo_line_to(cr, far_side[i].x, far_side[i].y);
}

void ds_paint_tendrils(cairo_t *cr, int count, double reach, double turn) {
  for (int i = 0; i < count && reach > 0; i++) {
    cairo_save(cr);
    cairo_rotate(cr, turn + 2 * G_PI * (i + 0.4 * ds_paint_scatter(i + count)) / count);
    cairo_new_path(cr);
    trace_tendril(cr, reach * (0.65 + 0.35 * ds_paint_scatter(i * 3 + count)), i % 3 ? 1 : -1);
    cairo_restore(cr);
    cairo_fill(cr);
  }
}

double ds_paint_scatter(int n) {
  const double wave = sin(n * 78.233 + 1.7) * 4375.85;
  return wave - floor(wave);
}

double ds_paint_ramp(double value, double from, double to) {
  return CLAMP((value - from) / (to - from), 0, 1);
}
