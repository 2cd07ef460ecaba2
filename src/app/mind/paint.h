/* Brushes that the motifs share. Colours are 0xRRGGBB. */
#pragma once

#include <gtk/gtk.h>

guint32 ds_paint_mix(guint32 from, guint32 to, double part);
GdkRGBA ds_paint_rgba(guint32 colour, double alpha);
void ds_paint_colour(cairo_t *cr, guint32 colour, double alpha);
/* Makes the source a gradient, outward from a point or downward. */
void ds_paint_radial(cairo_t *cr, double x, double y, double radius, guint32 inner, guint32 outer);
void ds_paint_vertical(cairo_t *cr, double top, double bottom, guint32 upper, guint32 lower);

void ds_paint_disc(cairo_t *cr, double x, double y, double radius);
void ds_paint_glow(cairo_t *cr, double x, double y, double radius, guint32 colour, double alpha);
void ds_paint_stars(cairo_t *cr, double alpha);
/* Curling arms, in the current source, that reach in from the rim of the unit circle. */
void ds_paint_tendrils(cairo_t *cr, int count, double reach, double turn);

/* An irregular number from 0 to 1, always the same for one `n`. */
double ds_paint_scatter(int n);
/* How far `value` has come from `from` to `to`, from 0 to 1. */
double ds_paint_ramp(double value, double from, double to);
