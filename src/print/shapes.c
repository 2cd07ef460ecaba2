#include "print/shapes.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <math.h>

/* Enough for a portrait at 300 dots an inch. */
#define PORTRAIT_PIXELS 480

static void trace_corners(cairo_t *cr, double w, double h, double r, gboolean hollow) {
  const double corners[][2] = {{w, 0}, {w, h}, {0, h}, {0, 0}};
  for (int i = 0; i < 4; i++) {
    const double x = corners[i][0];
    const double y = corners[i][1];
    const double turn = (i - 1) * G_PI_2;
    if (hollow)
      cairo_arc_negative(cr, x, y, r, turn - G_PI_2, turn - G_PI);
    else
      cairo_arc(cr, x > 0 ? x - r : r, y > 0 ? y - r : r, r, turn, turn + G_PI_2);
  }
}

/* A pointed arch, as in a chapel's window. */
static void trace_arch(cairo_t *cr, double w, double h) {
  const double spring = MIN(w * 0.42, h * 0.45);
  cairo_move_to(cr, 0, h);
  cairo_line_to(cr, 0, spring);
  cairo_curve_to(cr, 0, spring * 0.3, w * 0.32, spring * 0.3, w / 2, 0);
  cairo_curve_to(cr, w * 0.68, spring * 0.3, w, spring * 0.3, w, spring);
  cairo_line_to(cr, w, h);
}

static void trace_shield(cairo_t *cr, double w, double h) {
  cairo_move_to(cr, w / 2, 0);
  cairo_curve_to(cr, w * 0.66, h * 0.09, w * 0.84, h * 0.11, w, h * 0.11);
  cairo_curve_to(cr, w, h * 0.62, w * 0.86, h * 0.85, w / 2, h);
  cairo_curve_to(cr, w * 0.14, h * 0.85, 0, h * 0.62, 0, h * 0.11);
  cairo_curve_to(cr, w * 0.16, h * 0.11, w * 0.34, h * 0.09, w / 2, 0);
}

static void trace(cairo_t *cr, DsShape shape, double w, double h) {
  switch (shape) {
  case DS_SHAPE_LINE:
    cairo_move_to(cr, 0, 0);
    cairo_line_to(cr, w, h);
    return;
  case DS_SHAPE_BAR:
    cairo_rectangle(cr, 0, 0, w, h);
    break;
  case DS_SHAPE_BOX:
    trace_corners(cr, w, h, MIN(2.5, MIN(w, h) / 6), FALSE);
    break;
  case DS_SHAPE_PLAQUE:
    trace_corners(cr, w, h, 4, TRUE);
    break;
  case DS_SHAPE_CIRCLE:
    cairo_arc(cr, w / 2, h / 2, w / 2, 0, 2 * G_PI);
    break;
  case DS_SHAPE_DIAMOND:
    cairo_move_to(cr, w / 2, 0);
    cairo_line_to(cr, w, h / 2);
    cairo_line_to(cr, w / 2, h);
    cairo_line_to(cr, 0, h / 2);
    break;
  case DS_SHAPE_ARCH:
    trace_arch(cr, w, h);
    break;
  case DS_SHAPE_SHIELD:
    trace_shield(cr, w, h);
    break;
  case DS_SHAPE_UP:
  case DS_SHAPE_DOWN:
    cairo_move_to(cr, w / 2, shape == DS_SHAPE_UP ? 0 : h);
    cairo_line_to(cr, w, shape == DS_SHAPE_UP ? h : 0);
    cairo_rel_line_to(cr, -w, 0);
    break;
  }
  cairo_close_path(cr);
}

static void draw_shape(const DsMark *mark, cairo_t *cr) {
  trace(cr, GPOINTER_TO_INT(mark->data), mark->rect.width, mark->rect.height);
  ds_ink_use(mark->ink, cr);
  if (mark->weight > 0) {
    cairo_set_line_width(cr, mark->weight);
    cairo_stroke(cr);
  } else
    cairo_fill(cr);
}

void ds_block_outline(DsBlock *block, DsShape shape, DsRect rect, DsInk ink, double weight) {
  ds_block_add(block, (DsMark){.rect = rect,
                               .draw = draw_shape,
                               .data = GINT_TO_POINTER(shape),
                               .ink = ink,
                               .weight = weight});
}

void ds_block_fill(DsBlock *block, DsShape shape, DsRect rect, DsInk ink) {
  ds_block_outline(block, shape, rect, ink, 0);
}

void ds_block_rule(DsBlock *block, double x, double y, double width) {
  ds_block_outline(block, DS_SHAPE_LINE, (DsRect){x, y, width, 0}, DS_INK_FAINT, 0.4);
}

void ds_block_frame(DsBlock *block, DsShape shape, DsRect rect) {
  const DsRect inner = {rect.x + 2, rect.y + 2.2, rect.width - 4, rect.height - 4.3};
  ds_block_outline(block, shape, rect, DS_INK_BLACK, 0.8);
  ds_block_outline(block, shape, inner, DS_INK_FAINT, 0.4);
}

static void trace_lids(cairo_t *cr, double opening) {
  cairo_move_to(cr, -0.68, 0);
  cairo_curve_to(cr, -0.28, -opening, 0.28, -opening, 0.68, 0);
  cairo_curve_to(cr, 0.28, opening, -0.28, opening, -0.68, 0);
  cairo_close_path(cr);
}

static void draw_eye(const DsMark *mark, cairo_t *cr) {
  enum { N_RAYS = 32 };
  const double radius = mark->rect.width / 2;
  const double opening = 0.34 + 0.24 * mark->weight;
  cairo_translate(cr, radius, radius);
  cairo_scale(cr, radius, radius);
  ds_ink_use(DS_INK_ACCENT, cr);

  cairo_set_line_width(cr, 0.02);
  for (int i = 0; i < N_RAYS; i++) {
    const double turn = 2 * G_PI * i / N_RAYS;
    const double reach = i % 2 ? 0.87 : 1;
    cairo_move_to(cr, 0.76 * cos(turn), 0.76 * sin(turn));
    cairo_line_to(cr, reach * cos(turn), reach * sin(turn));
  }
  cairo_new_sub_path(cr);
  cairo_arc(cr, 0, 0, 0.7, 0, 2 * G_PI);
  cairo_stroke(cr);

  cairo_set_line_width(cr, 0.04);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  trace_lids(cr, opening);
  cairo_stroke_preserve(cr);
  cairo_clip(cr);
  cairo_arc(cr, 0, 0, 0.28, 0, 2 * G_PI);
  cairo_stroke(cr);
  cairo_move_to(cr, 0, -0.26);
  cairo_curve_to(cr, 0.13, -0.1, 0.13, 0.1, 0, 0.26);
  cairo_curve_to(cr, -0.13, 0.1, -0.13, -0.1, 0, -0.26);
  cairo_fill(cr);
}

void ds_block_eye(DsBlock *block, DsRect rect, double peril) {
  ds_block_add(block, (DsMark){.rect = rect, .draw = draw_eye, .weight = peril});
}

/* On white, so that no printer has to deal with transparency. */
static cairo_surface_t *to_surface(const GdkPixbuf *image) {
  const int width = gdk_pixbuf_get_width(image);
  const int height = gdk_pixbuf_get_height(image);
  g_autoptr(GdkPixbuf) flat = gdk_pixbuf_composite_color_simple(
      image, width, height, GDK_INTERP_NEAREST, 255, 8, 0xffffff, 0xffffff);
  const guint8 *pixels = gdk_pixbuf_read_pixels(flat);
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
  guint32 *out = (guint32 *)cairo_image_surface_get_data(surface);
  const int channels = gdk_pixbuf_get_n_channels(flat);
  for (int y = 0; y < height; y++) {
    const guint8 *pixel = pixels + y * gdk_pixbuf_get_rowstride(flat);
    for (int x = 0; x < width; x++, pixel += channels)
      *out++ = (guint32)pixel[0] << 16 | (guint32)pixel[1] << 8 | pixel[2];
  }
  cairo_surface_mark_dirty(surface);
  return surface;
}

static void draw_portrait(const DsMark *mark, cairo_t *cr) {
  const double width = cairo_image_surface_get_width(mark->data);
  const double height = cairo_image_surface_get_height(mark->data);
  const double scale = MAX(mark->rect.width / width, mark->rect.height / height);
  trace(cr, DS_SHAPE_ARCH, mark->rect.width, mark->rect.height);
  cairo_clip(cr);
  /* Faces are near the top of a tall picture. */
  cairo_translate(cr, (mark->rect.width - width * scale) / 2,
                  (mark->rect.height - height * scale) / 4);
  cairo_scale(cr, scale, scale);
  cairo_set_source_surface(cr, mark->data, 0, 0);
  cairo_paint(cr);
}

gboolean ds_block_portrait(DsBlock *block, DsRect rect, GBytes *image) {
  g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(image);
  g_autoptr(GdkPixbuf) loaded = gdk_pixbuf_new_from_stream_at_scale(
      stream, PORTRAIT_PIXELS, PORTRAIT_PIXELS, TRUE, NULL, NULL);
  if (!loaded)
    return FALSE;
  g_autoptr(GdkPixbuf) upright = gdk_pixbuf_apply_embedded_orientation(loaded);
  ds_block_add(block, (DsMark){.rect = rect,
                               .draw = draw_portrait,
                               .data = to_surface(upright),
                               .free_data = (GDestroyNotify)cairo_surface_destroy});
  ds_block_outline(block, DS_SHAPE_ARCH, rect, DS_INK_BLACK, 0.8);
  return TRUE;
}
