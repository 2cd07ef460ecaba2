#include "app/mind/motif.h"

#include <math.h>

#include "app/mind/paint.h"

G_DEFINE_ENUM_TYPE(DsMotif, ds_motif, G_DEFINE_ENUM_VALUE(DS_MOTIF_EYE, "eye"),
                   G_DEFINE_ENUM_VALUE(DS_MOTIF_ECLIPSE, "eclipse"),
                   G_DEFINE_ENUM_VALUE(DS_MOTIF_CANDLE, "candle"),
                   G_DEFINE_ENUM_VALUE(DS_MOTIF_GATE, "gate"),
                   G_DEFINE_ENUM_VALUE(DS_MOTIF_MOON, "moon"))

/* A colour on its way from the first of three, through the second, to the third. */
static guint32 shade(double depth, guint32 calm, guint32 troubled, guint32 lost) {
  return depth < 0.5 ? ds_paint_mix(calm, troubled, depth * 2)
                     : ds_paint_mix(troubled, lost, depth * 2 - 1);
}

static void trace_lids(cairo_t *cr, double open) {
  const double upper = 0.24 - 0.78 * open;
  const double lower = 0.24 + 0.26 * open;
  cairo_move_to(cr, -0.66, 0);
  cairo_curve_to(cr, -0.3, upper, 0.3, upper, 0.66, 0);
  cairo_curve_to(cr, 0.3, lower, -0.3, lower, -0.66, 0);
  cairo_close_path(cr);
}

static void draw_iris(cairo_t *cr, double depth) {
  const double y = 0.14 * (1 - sqrt(depth));
  ds_paint_radial(cr, 0, y, 0.34, shade(depth, 0xc9f7e0, 0xfff0a0, 0xffe066),
                  shade(depth, 0x1d7a74, 0xb5651d, 0xb3121f));
  ds_paint_disc(cr, 0, y, 0.33);

  ds_paint_colour(cr, 0x1a0710, 0.3);
  cairo_set_line_width(cr, 0.008);
  for (int i = 0; i < 40; i++) {
    const double angle = i * G_PI / 20;
    const double from = 0.14 + 0.13 * ds_paint_scatter(i);
    cairo_move_to(cr, from * cos(angle), y + from * sin(angle));
    cairo_line_to(cr, 0.33 * cos(angle), y + 0.33 * sin(angle));
  }
  cairo_stroke(cr);
  ds_paint_colour(cr, 0x0b0612, 1);
  cairo_set_line_width(cr, 0.022);
  cairo_arc(cr, 0, y, 0.33, 0, 2 * G_PI);
  cairo_stroke(cr);

  const double slit = 0.17 - 0.1 * depth;
  cairo_move_to(cr, 0, y - 0.29);
  cairo_curve_to(cr, slit, y - 0.13, slit, y + 0.13, 0, y + 0.29);
  cairo_curve_to(cr, -slit, y + 0.13, -slit, y - 0.13, 0, y - 0.29);
  cairo_fill(cr);
  ds_paint_colour(cr, 0xffffff, 0.85);
  ds_paint_disc(cr, 0.13, y - 0.12, 0.04);
}

static void draw_one_eye(cairo_t *cr, double open, double depth) {
  cairo_save(cr);
  trace_lids(cr, open);
  cairo_clip(cr);
  ds_paint_radial(cr, 0, 0, 0.7, 0xfffaf0, shade(depth, 0xcfe0dc, 0xb9a9b8, 0x9c4a58));
  cairo_paint(cr);
  draw_iris(cr, depth);
  cairo_restore(cr);

  ds_paint_colour(cr, shade(depth, 0x1d4148, 0x120d26, 0x050208), 1);
  cairo_set_line_width(cr, 0.04);
  trace_lids(cr, open);
  cairo_stroke(cr);
}

static void draw_eye(cairo_t *cr, double depth) {
  ds_paint_radial(cr, 0, 0, 1.05, shade(depth, 0xcdeee2, 0x7468b8, 0xa81c48),
                  shade(depth, 0x62aaa8, 0x2f2668, 0x2e0a2a));
  cairo_paint(cr);
  ds_paint_stars(cr, 0.8);
  ds_paint_colour(cr, shade(depth, 0x3f8586, 0x8377c9, 0xb02a55), 0.45);
  ds_paint_tendrils(cr, 9, 1.15 * sqrt(depth), 0.35);
  ds_paint_colour(cr, shade(depth, 0x27595e, 0x110c29, 0x060209), 1);
  ds_paint_tendrils(cr, 11, 0.85 * sqrt(depth), 0);

  ds_paint_colour(cr, 0x1d4148, 1 - ds_paint_ramp(depth, 0, 0.35));
  cairo_set_line_width(cr, 0.03);
  for (int i = -3; i <= 3; i++) {
    const double y = 0.18 - 0.0125 * i * i + 0.195 * pow(depth, 0.7);
    cairo_move_to(cr, i * 0.16, y);
    cairo_line_to(cr, i * 0.195, y + 0.14);
  }
  cairo_stroke(cr);
  draw_one_eye(cr, pow(depth, 0.7), depth);

  /* Near the end it is not alone. */
  static const graphene_point_t others[] = {
      {-0.36F, -0.6F}, {0.42F, 0.56F}, {0.4F, -0.58F}, {-0.44F, 0.55F}, {0.03F, -0.76F}};
  for (guint i = 0; i < G_N_ELEMENTS(others); i++) {
    const double open = ds_paint_ramp(depth, 0.6 + 0.065 * i, 0.72 + 0.065 * i);
    if (open <= 0)
      break;
    cairo_save(cr);
    cairo_translate(cr, others[i].x, others[i].y);
    cairo_rotate(cr, -1.6 * others[i].x * others[i].y);
    cairo_scale(cr, 0.23 - 0.018 * i, 0.23 - 0.018 * i);
    draw_one_eye(cr, open, depth);
    cairo_restore(cr);
  }
}

static void draw_hills(cairo_t *cr, double top, double phase) {
  cairo_move_to(cr, -1, 1);
  for (int i = 0; i <= 40; i++) {
    const double x = i / 20.0 - 1;
    cairo_line_to(cr, x, top + 0.06 * sin(3.2 * x + phase) + 0.025 * sin(7.5 * x + 2 * phase));
  }
  cairo_line_to(cr, 1, 1);
  cairo_fill(cr);
}

static void draw_eclipse(cairo_t *cr, double depth) {
  const double y = -0.16;
  ds_paint_vertical(cr, -1, 0.6, shade(depth, 0x74b6e8, 0x353b7c, 0x030208),
                    shade(depth, 0xffe9c2, 0xd9876e, 0x35164e));
  cairo_paint(cr);
  ds_paint_stars(cr, ds_paint_ramp(depth, 0.35, 0.9));

  const guint32 light = shade(depth, 0xfff6cf, 0xffd79a, 0xd9c4ff);
  ds_paint_glow(cr, 0, y, 0.95 - 0.15 * depth, light, 1);
  ds_paint_colour(cr, light, 0.35 + 0.35 * depth);
  for (int i = 0; i < 48; i++) {
    const double angle = i * G_PI / 24;
    const double tip = 0.5 + (i % 2 ? 0 : 0.08) + 0.26 * depth * ds_paint_scatter(i);
    cairo_move_to(cr, 0.38 * cos(angle - 0.04), y + 0.38 * sin(angle - 0.04));
    cairo_line_to(cr, tip * cos(angle), y + tip * sin(angle));
    cairo_line_to(cr, 0.38 * cos(angle + 0.04), y + 0.38 * sin(angle + 0.04));
  }
  cairo_fill(cr);
  ds_paint_radial(cr, 0, y, 0.4, 0xffffff, shade(depth, 0xffdf7e, 0xffe6b0, 0xffffff));
  ds_paint_disc(cr, 0, y, 0.4);

  const double away = 0.72 * (1 - depth);
  ds_paint_colour(cr, shade(depth, 0x2c3566, 0x14122e, 0x000000), ds_paint_ramp(depth, 0, 0.16));
  ds_paint_disc(cr, away * 0.85, y - away * 0.52, 0.385);
  ds_paint_glow(cr, -0.33, y + 0.2, 0.2, 0xffffff, ds_paint_ramp(depth, 0.85, 1));

  ds_paint_colour(cr, shade(depth, 0x8fbf9a, 0x4a3d68, 0x170b28), 1);
  draw_hills(cr, 0.52, 0.6);
  ds_paint_colour(cr, shade(depth, 0x4f8f72, 0x241d3f, 0x040208), 1);
  draw_hills(cr, 0.68, 3.4);
}

static void draw_flame(cairo_t *cr, double y, double size, double lean) {
  cairo_move_to(cr, 0, y);
  cairo_curve_to(cr, -0.5 * size, y - 0.1 * size, -0.15 * size, y - 0.6 * size, lean * size,
                 y - size);
  cairo_curve_to(cr, 0.15 * size, y - 0.55 * size, 0.5 * size, y - 0.1 * size, 0, y);
  cairo_fill(cr);
}

static void draw_candle(cairo_t *cr, double depth) {
  const double top = -0.18 + 0.68 * depth;
  const double lit = 1 - ds_paint_ramp(depth, 0.96, 1);
  ds_paint_radial(cr, 0, top - 0.2, 1.35 - 0.45 * depth, shade(depth, 0xffdf9e, 0xb5683c, 0x2f2a44),
                  shade(depth, 0xb8683a, 0x2a1626, 0x0c0a16));
  cairo_paint(cr);
  ds_paint_colour(cr, 0x07040c, 0.9 * ds_paint_ramp(depth, 0.15, 0.8));
  ds_paint_tendrils(cr, 12, 0.45 + 0.5 * depth, 0.2);
  ds_paint_glow(cr, 0, top - 0.22, 0.7 - 0.35 * depth, 0xffe9b0, 0.85 * lit);

  ds_paint_vertical(cr, top, 0.75, shade(depth, 0xfffaea, 0xfbe6c0, 0x8f8aa0),
                    shade(depth, 0xe8c79a, 0xa8785c, 0x4a4560));
  cairo_move_to(cr, -0.15, top - 0.02);
  cairo_curve_to(cr, -0.06, top + 0.04, 0.06, top + 0.04, 0.15, top - 0.01);
  cairo_line_to(cr, 0.15, 0.6);
  cairo_curve_to(cr, 0.15, 0.68, 0.18 + 0.2 * depth, 0.62, 0.18 + 0.2 * depth, 0.71);
  cairo_line_to(cr, -0.18 - 0.16 * depth, 0.71);
  cairo_curve_to(cr, -0.18 - 0.16 * depth, 0.62, -0.15, 0.68, -0.15, 0.6);
  cairo_fill(cr);
  cairo_set_line_width(cr, 0.06);
  for (int side = -1; side <= 1; side += 2) {
    cairo_move_to(cr, side * 0.145, top + 0.01);
    cairo_line_to(cr, side * 0.15, MIN(top + 0.2 + side * 0.07, 0.66));
  }
  cairo_stroke(cr);

  ds_paint_colour(cr, shade(depth, 0x6b3d1e, 0x4a2a1e, 0x28243a), 1);
  cairo_move_to(cr, -0.48, 0.7);
  cairo_curve_to(cr, -0.35, 0.86, 0.35, 0.86, 0.48, 0.7);
  cairo_fill(cr);

  const double size = 0.52 - 0.26 * depth;
  ds_paint_colour(cr, 0xff9a2e, lit);
  draw_flame(cr, top - 0.03, size, 0.3 * depth);
  ds_paint_colour(cr, 0xfffbe0, lit);
  draw_flame(cr, top - 0.04, size * 0.68, 0.2 * depth);
  ds_paint_colour(cr, 0x2a1a14, 1);
  cairo_set_line_width(cr, 0.022);
  cairo_move_to(cr, 0, top + 0.02);
  cairo_line_to(cr, 0.008, top - 0.09);
  cairo_stroke(cr);

  ds_paint_glow(cr, 0.008, top - 0.09, 0.07, 0xff5a2e, 1 - lit);
  ds_paint_colour(cr, 0xc9c4dd, 0.6 * (1 - lit));
  cairo_move_to(cr, 0.008, top - 0.13);
  cairo_curve_to(cr, -0.2, top - 0.4, 0.3, top - 0.5, 0.02, top - 0.78);
  cairo_curve_to(cr, -0.14, top - 0.93, -0.05, top - 1.02, 0.06, top - 1.1);
  cairo_curve_to(cr, -0.1, top - 1.02, -0.2, top - 0.93, -0.03, top - 0.76);
  cairo_curve_to(cr, 0.22, top - 0.5, -0.22, top - 0.42, 0.008, top - 0.13);
  cairo_fill(cr);
}

static void draw_gate(cairo_t *cr, double depth) {
  enum { RINGS = 17, SIDES = 6 };
  const guint32 outer = shade(depth, 0x5b9bd8, 0x2c2a78, 0x08030f);
  const guint32 inner = shade(depth, 0xf2fbff, 0xb79cf5, 0xd4217a);
  ds_paint_colour(cr, outer, 1);
  cairo_paint(cr);

  double radius = 1.12;
  for (int ring = 0; ring < RINGS; ring++) {
    const double along = (double)ring / (RINGS - 1);
    const double drift = 0.2 * depth * along;
    for (int side = 0; side < SIDES; side++) {
      const double angle = G_PI / 2 + 2 * G_PI * side / SIDES + ring * 0.26 * depth;
      const double corner = radius * (1 + 0.14 * depth * depth * (side % 2 ? 1 : -1));
      cairo_line_to(cr, corner * cos(angle) + drift * cos(5 * along),
                    corner * sin(angle) + drift * sin(5 * along));
    }
    cairo_close_path(cr);
    ds_paint_colour(cr, ds_paint_mix(outer, inner, pow(along, 0.7 + 0.5 * depth)), 1);
    cairo_fill_preserve(cr);
    ds_paint_colour(cr, shade(depth, 0xffffff, 0x9fe6ff, 0xff8fc6), 0.35 + 0.4 * along);
    cairo_set_line_width(cr, 0.008 + 0.01 * radius);
    cairo_stroke(cr);
    radius *= 0.85;
  }
  ds_paint_stars(cr, 0.3 + 0.6 * depth);
  ds_paint_glow(cr, 0.2 * depth * cos(5), 0.2 * depth * sin(5), 0.36 - 0.12 * depth, 0xffffff, 1);
}

enum { SHARDS = 5 }; /* along each side of the grid that the moon breaks on */

static void trace_shard_corner(cairo_t *cr, int column, int row) {
  const int seed = column * (SHARDS + 1) + row;
  const double x = 1.3 * (column + 0.7 * ds_paint_scatter(seed + 7) - 0.35) / SHARDS - 0.65;
  const double y = 1.3 * (row + 0.7 * ds_paint_scatter(seed + 61) - 0.35) / SHARDS - 0.65;
  cairo_line_to(cr, 0.82 * x + 0.57 * y, 0.82 * y - 0.57 * x);
}

/* One side crumbles first, and drifts furthest. */
static double shard_drift(int column, int row, double depth) {
  const double start = 0.2 * (SHARDS - 1 - column) - 0.22;
  const double loose = ds_paint_ramp(depth, MAX(start, 0.04), 1.2);
  return loose * (0.02 * (column + 1) + 0.075 * column * ds_paint_scatter(column * SHARDS + row));
}

static void trace_shard(cairo_t *cr, int column, int row) {
  cairo_new_sub_path(cr);
  trace_shard_corner(cr, column, row);
  trace_shard_corner(cr, column + 1, row);
  trace_shard_corner(cr, column + 1, row + 1);
  trace_shard_corner(cr, column, row + 1);
  cairo_close_path(cr);
}

static void draw_moon_face(cairo_t *cr, double depth) {
  ds_paint_radial(cr, -0.15, -0.18, 0.75, shade(depth, 0xfffef4, 0xffe9c4, 0xff9d70),
                  shade(depth, 0xd5dfee, 0xd69a7c, 0x9c1424));
  ds_paint_disc(cr, 0, 0, 0.5);
  ds_paint_colour(cr, shade(depth, 0x6f83a8, 0x7a4048, 0x3d0410), 0.2);
  for (int i = 0; i < 8; i++)
    ds_paint_disc(cr, 0.13 * sqrt(i + 1) * cos(i * 2.4), 0.13 * sqrt(i + 1) * sin(i * 2.4),
                  0.03 + 0.06 * ds_paint_scatter(i + 5));
}

static void draw_shards(cairo_t *cr, double depth) {
  cairo_save(cr);
  for (int i = 0; i < SHARDS * SHARDS; i++)
    if (shard_drift(i / SHARDS, i % SHARDS, depth) <= 0)
      trace_shard(cr, i / SHARDS, i % SHARDS);
  cairo_clip(cr);
  if (shard_drift(0, 0, depth) <= 0)
    draw_moon_face(cr, depth);
  cairo_restore(cr);

  for (int i = 0; i < SHARDS * SHARDS; i++) {
    const double drift = shard_drift(i / SHARDS, i % SHARDS, depth);
    const int aside = i % SHARDS - SHARDS / 2;
    if (drift <= 0)
      continue;
    cairo_save(cr);
    cairo_translate(cr, drift * (0.82 + 0.25 * aside), drift * (0.36 * aside - 0.57));
    trace_shard(cr, i / SHARDS, i % SHARDS);
    cairo_clip(cr);
    draw_moon_face(cr, depth);
    cairo_restore(cr);
  }
}

static void draw_moon(cairo_t *cr, double depth) {
  ds_paint_vertical(cr, -1, 0.8, shade(depth, 0x34579b, 0x1f1a42, 0x050208),
                    shade(depth, 0x9dbbe3, 0x7a3d5e, 0x5c0a1a));
  cairo_paint(cr);
  ds_paint_stars(cr, 0.9);
  ds_paint_glow(cr, 0, -0.12, 0.95, shade(depth, 0xffffff, 0xd98a70, 0xc4162c), 0.6);

  cairo_save(cr);
  cairo_translate(cr, -0.08 * depth, -0.12 + 0.06 * depth);
  draw_shards(cr, depth);
  cairo_restore(cr);

  ds_paint_colour(cr, shade(depth, 0x1b2f57, 0x120e26, 0x030105), 1);
  draw_hills(cr, 0.7, 1.9);
  for (int i = 0; i < 13; i++) {
    const double x = (i - 6) * 0.135;
    const double tip = 0.62 - 0.35 * x * x - 0.16 * ds_paint_scatter(i + 20);
    for (int tier = 0; tier < 5; tier++) {
      cairo_move_to(cr, x, tip + tier * 0.06);
      cairo_rel_line_to(cr, 0.04 + 0.014 * tier, 0.14);
      cairo_rel_line_to(cr, -0.08 - 0.028 * tier, 0);
    }
  }
  cairo_fill(cr);
}

static const struct {
  void (*draw)(cairo_t *cr, double depth);
  guint32 calm, troubled, lost;
} motifs[] = {
    [DS_MOTIF_EYE] = {draw_eye, 0x2f9490, 0x5f48b0, 0x8f1238},
    [DS_MOTIF_ECLIPSE] = {draw_eclipse, 0xcf8a2b, 0x7d4a94, 0x351668},
    [DS_MOTIF_CANDLE] = {draw_candle, 0xd08a1e, 0xbb5a26, 0x7d1f30},
    [DS_MOTIF_GATE] = {draw_gate, 0x3584d4, 0x6446c0, 0x9c1560},
    [DS_MOTIF_MOON] = {draw_moon, 0x4a72b8, 0x8a4470, 0x98111f},
};

void ds_motif_draw(DsMotif motif, cairo_t *cr, double depth) {
  cairo_save(cr);
  cairo_arc(cr, 0, 0, 1, 0, 2 * G_PI);
  cairo_clip(cr);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  motifs[motif].draw(cr, depth);
  cairo_restore(cr);
}

GdkRGBA ds_motif_ink(DsMotif motif, double depth, gboolean on_dark) {
  const guint32 ink = shade(depth, motifs[motif].calm, motifs[motif].troubled, motifs[motif].lost);
  GdkRGBA rgba = ds_paint_rgba(ink, 1);
  if (on_dark) {
    float hue = 0;
    float saturation = 0;
    float value = 0;
    gtk_rgb_to_hsv(rgba.red, rgba.green, rgba.blue, &hue, &saturation, &value);
    gtk_hsv_to_rgb(hue, saturation * 0.78F, 0.8F, &rgba.red, &rgba.green, &rgba.blue);
  }
  return rgba;
}
