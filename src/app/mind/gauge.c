#include "app/mind/gauge.h"

#include <adwaita.h>
#include <math.h>

#include "app/fields/edit.h"
#include "app/mind/motif.h"

#define MAX_CELLS 40 /* a longer scale puts several levels in each */
#define DIAL_SIZE 164
#define STRIP_HEIGHT 12
#define SWEEP (1.58 * G_PI) /* of the ring, whose gap holds the number */
#define TOP_SCALE 0.6       /* of the "/7" in "3/7" */
#define CHANGE_MS 550

struct _DsGauge {
  GtkWidget parent_instance;
  gboolean compact;
  DsMotif motif;

  gboolean has_ladder;
  int value, top;
  gboolean falls;
  guint64 stage_starts; /* a bit for each cell that begins a stage of several cells */
  double shown;         /* the level drawn, on its way to `value` */
  AdwAnimation *animation;
};

G_DEFINE_FINAL_TYPE(DsGauge, ds_gauge, GTK_TYPE_WIDGET)

enum { PROP_COMPACT = 1, PROP_MOTIF };

static int count_cells(const DsGauge *self) {
  return CLAMP(self->top, 1, MAX_CELLS);
}

static double part_shown(const DsGauge *self) {
  return self->top > 0 ? CLAMP(self->shown / self->top, 0, 1) : 0;
}

static double depth_at(const DsGauge *self, double part) {
  return self->falls ? 1 - part : part;
}

static gboolean begins_stage(const DsGauge *self, int cell) {
  return cell < count_cells(self) && (self->stage_starts >> cell & 1);
}

static GdkRGBA text_colour(DsGauge *self) {
  GdkRGBA colour;
  gtk_style_context_get_color(gtk_widget_get_style_context(GTK_WIDGET(self)), &colour);
  return colour;
}

/* Paints the current path as a cell: hollow until its level is reached, then solid. */
static void paint_cell(DsGauge *self, cairo_t *cr, int cell) {
  AdwStyleManager *style = adw_style_manager_get_default();
  const gboolean stark = adw_style_manager_get_high_contrast(style);
  const int cells = count_cells(self);
  const double filled = CLAMP(part_shown(self) * cells - cell, 0, 1);

  GdkRGBA ink = text_colour(self);
  cairo_set_source_rgba(cr, ink.red, ink.green, ink.blue, (stark ? 0.9 : 0.3) * (1 - filled));
  cairo_set_line_width(cr, 1);
  cairo_stroke_preserve(cr);

  /* A pool changes colour as a whole; a climb darkens step by step. */
  const double depth = self->falls ? 1 - part_shown(self) : (cell + 1.0) / cells;
  if (!stark)
    ink = ds_motif_ink(self->motif, depth, adw_style_manager_get_dark(style));
  cairo_set_source_rgba(cr, ink.red, ink.green, ink.blue, filled);
  cairo_stroke_preserve(cr);
  cairo_fill(cr);
}

static void draw_strip(DsGauge *self, cairo_t *cr, double width, double height) {
  const int cells = count_cells(self);
  int breaks = 0;
  for (int cell = 0; cell < cells; cell++)
    breaks += begins_stage(self, cell);
  /* In whole pixels, so that the cells are alike and sharp. */
  const double gap = round(CLAMP(width / cells * 0.22, 1, 4));
  const double pitch = MAX(floor((width + gap - breaks * gap) / cells), gap + 1);
  const double top = floor((height - STRIP_HEIGHT) / 2) + 0.5;
  const double bottom = top + STRIP_HEIGHT - 1;
  if (gtk_widget_get_direction(GTK_WIDGET(self)) == GTK_TEXT_DIR_RTL) {
    cairo_translate(cr, width, 0);
    cairo_scale(cr, -1, 1);
  }
  for (int cell = 0, passed = 0; cell < cells; cell++) {
    passed += begins_stage(self, cell);
    const double start = cell * pitch + passed * gap + 0.5;
    const double end = MAX(start + pitch - gap - 1, start + 1);
    const double corner = MIN(3, (end - start) / 2);
    cairo_new_path(cr);
    cairo_arc(cr, end - corner, top + corner, corner, -G_PI_2, 0);
    cairo_arc(cr, end - corner, bottom - corner, corner, 0, G_PI_2);
    cairo_arc(cr, start + corner, bottom - corner, corner, G_PI_2, G_PI);
    cairo_arc(cr, start + corner, top + corner, corner, G_PI, -G_PI_2);
    cairo_close_path(cr);
    paint_cell(self, cr, cell);
  }
}

static void draw_ring(DsGauge *self, cairo_t *cr, double outer, double inner) {
  const int cells = count_cells(self);
  const double pitch = SWEEP / cells;
  const double gap = MIN(pitch * 0.13, 0.026);
  const GdkRGBA ink = text_colour(self);
  for (int cell = 0; cell < cells; cell++) {
    const double start = -G_PI_2 - SWEEP / 2 + cell * pitch;
    cairo_new_path(cr);
    cairo_arc(cr, 0, 0, outer, start + gap, start + pitch - gap);
    cairo_arc_negative(cr, 0, 0, inner, start + pitch - gap, start + gap);
    cairo_close_path(cr);
    paint_cell(self, cr, cell);

    if (begins_stage(self, cell)) {
      cairo_save(cr);
      cairo_rotate(cr, start);
      cairo_move_to(cr, outer + 1, 0);
      cairo_rel_line_to(cr, 6, -3.5);
      cairo_rel_line_to(cr, 0, 7);
      gdk_cairo_set_source_rgba(cr, &ink);
      cairo_fill(cr);
      cairo_restore(cr);
    }
  }
}

/* The text's own font, scaled by cairo, since another size would be another font to load. */
static void draw_number(DsGauge *self, cairo_t *cr, double baseline, double height) {
  char value[16];
  char top[16] = "";
  g_snprintf(value, sizeof value, "%d", self->value);
  if (self->value <= self->top)
    g_snprintf(top, sizeof top, "/%d", self->top);
  g_autoptr(PangoLayout) large = gtk_widget_create_pango_layout(GTK_WIDGET(self), value);
  g_autoptr(PangoLayout) small = gtk_widget_create_pango_layout(GTK_WIDGET(self), top);
  PangoRectangle large_box;
  PangoRectangle small_box;
  pango_layout_get_pixel_extents(large, NULL, &large_box);
  pango_layout_get_pixel_extents(small, NULL, &small_box);

  const GdkRGBA ink = text_colour(self);
  gdk_cairo_set_source_rgba(cr, &ink);
  cairo_translate(cr, 0, baseline);
  cairo_scale(cr, height / large_box.height, height / large_box.height);
  cairo_translate(cr, (large_box.width - small_box.width * TOP_SCALE) / 2, 0);
  cairo_move_to(cr, -large_box.width, 0);
  pango_cairo_show_layout_line(cr, pango_layout_get_line_readonly(large, 0));
  cairo_scale(cr, TOP_SCALE, TOP_SCALE);
  cairo_move_to(cr, 0, 0);
  pango_cairo_show_layout_line(cr, pango_layout_get_line_readonly(small, 0));
}

static void draw_dial(DsGauge *self, cairo_t *cr, double width, double height) {
  const double outer = MIN(width, height) / 2 - 7;
  const double picture = outer * 0.79;
  cairo_translate(cr, width / 2, height / 2);

  cairo_save(cr);
  if (gtk_widget_get_direction(GTK_WIDGET(self)) == GTK_TEXT_DIR_RTL)
    cairo_scale(cr, -1, 1);
  draw_ring(self, cr, outer, outer * 0.87);
  cairo_restore(cr);

  cairo_save(cr);
  cairo_scale(cr, picture, picture);
  ds_motif_draw(self->motif, cr, depth_at(self, part_shown(self)));
  cairo_restore(cr);
  const GdkRGBA ink = text_colour(self);
  cairo_set_source_rgba(cr, ink.red, ink.green, ink.blue, 0.25);
  cairo_arc(cr, 0, 0, picture, 0, 2 * G_PI);
  cairo_stroke(cr);

  draw_number(self, cr, outer * 1.045, outer * 0.34);
}

static void ds_gauge_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  DsGauge *self = DS_GAUGE(widget);
  const int width = gtk_widget_get_width(widget);
  const int height = gtk_widget_get_height(widget);
  if (!self->has_ladder)
    return;

  cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, width, height));
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  (self->compact ? draw_strip : draw_dial)(self, cr, width, height);
  cairo_destroy(cr);
}

static void ds_gauge_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                             int *minimum, int *natural, int *minimum_baseline,
                             int *natural_baseline) {
  if (!DS_GAUGE(widget)->compact) {
    *minimum = *natural = DIAL_SIZE;
  } else if (orientation == GTK_ORIENTATION_VERTICAL) {
    *minimum = *natural = STRIP_HEIGHT;
  } else {
    *minimum = 84;
    *natural = 140;
  }
}

static void show_level(double level, gpointer data) {
  DS_GAUGE(data)->shown = level;
  gtk_widget_queue_draw(data);
}

static guint64 find_stage_starts(const DsGauge *self, const DsLadder *ladder) {
  guint64 starts = 0;
  for (guint i = 1; i < ladder->stages->len && (int)ladder->stages->len <= ladder->top; i++) {
    const DsStage *stage = ladder->stages->pdata[i];
    /* A climb is marked where a stage's first level is filled, which is just before it. */
    if (stage->from > 1 && stage->from <= ladder->top)
      starts |= (guint64)1 << (gint64)(stage->from - 1) * count_cells(self) / ladder->top;
  }
  return starts;
}

static void describe(DsGauge *self, const DsLadder *ladder) {
  g_autofree char *text = ds_phrase_take_text(
      ladder->value > ladder->top
          ? DS_PHRASE("{1} {2}: {3}", ds_term(ladder->label), ds_number(ladder->value),
                      ds_phrase_copy(ladder->now->name))
          : DS_PHRASE("{1} {2} of {3}: {4}", ds_term(ladder->label), ds_number(ladder->value),
                      ds_number(ladder->top), ds_phrase_copy(ladder->now->name)));
  ds_set_accessible_name(self, text);
}

void ds_gauge_set_ladder(DsGauge *self, const DsLadder *ladder) {
  const gboolean same_scale =
      self->has_ladder && self->top == ladder->top && self->falls == ladder->falls;
  const gboolean same_value = self->value == ladder->value;
  const guint64 old_starts = self->stage_starts;
  self->has_ladder = TRUE;
  self->value = ladder->value;
  self->top = ladder->top;
  self->falls = ladder->falls;
  self->stage_starts = find_stage_starts(self, ladder);
  describe(self, ladder);
  if (same_scale && same_value && old_starts == self->stage_starts)
    return;

  AdwTimedAnimation *timed = ADW_TIMED_ANIMATION(self->animation);
  adw_timed_animation_set_value_from(timed, self->shown);
  adw_timed_animation_set_value_to(timed, MIN(self->value, self->top));
  adw_animation_play(self->animation);
  if (!same_scale)
    adw_animation_skip(self->animation);
}

static void ds_gauge_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec) {
  if (id == PROP_COMPACT)
    g_value_set_boolean(value, DS_GAUGE(object)->compact);
  else
    g_value_set_enum(value, DS_GAUGE(object)->motif);
}

static void ds_gauge_set_property(GObject *object, guint id, const GValue *value,
                                  GParamSpec *pspec) {
  if (id == PROP_COMPACT)
    DS_GAUGE(object)->compact = g_value_get_boolean(value);
  else
    DS_GAUGE(object)->motif = g_value_get_enum(value);
  gtk_widget_queue_resize(GTK_WIDGET(object));
}

static void ds_gauge_dispose(GObject *object) {
  DsGauge *self = DS_GAUGE(object);
  if (self->animation)
    adw_animation_reset(self->animation);
  g_clear_object(&self->animation);
  G_OBJECT_CLASS(ds_gauge_parent_class)->dispose(object);
}

static void ds_gauge_class_init(DsGaugeClass *klass) {
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  object_class->get_property = ds_gauge_get_property;
  object_class->set_property = ds_gauge_set_property;
  object_class->dispose = ds_gauge_dispose;
  widget_class->snapshot = ds_gauge_snapshot;
  widget_class->measure = ds_gauge_measure;

  g_object_class_install_property(object_class, PROP_COMPACT,
                                  g_param_spec_boolean("compact", NULL, NULL, FALSE, flags));
  g_object_class_install_property(
      object_class, PROP_MOTIF,
      g_param_spec_enum("motif", NULL, NULL, DS_TYPE_MOTIF, DS_MOTIF_EYE, flags));
  gtk_widget_class_set_css_name(widget_class, "gauge");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void ds_gauge_init(DsGauge *self) {
  self->animation = adw_timed_animation_new(
      GTK_WIDGET(self), 0, 0, CHANGE_MS, adw_callback_animation_target_new(show_level, self, NULL));
  g_signal_connect_object(adw_style_manager_get_default(), "notify",
                          G_CALLBACK(gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}
