/* The pictures inside a gauge, each of which grows darker and stranger with depth. */
#pragma once

#include <gtk/gtk.h>

typedef enum {
  DS_MOTIF_EYE,     /* opens */
  DS_MOTIF_ECLIPSE, /* swallows the sun */
  DS_MOTIF_CANDLE,  /* burns down */
  DS_MOTIF_GATE,    /* twists */
  DS_MOTIF_MOON,    /* breaks */
} DsMotif;

#define DS_TYPE_MOTIF (ds_motif_get_type())
GType ds_motif_get_type(void);

/* Fills the circle of radius 1 around the origin. `depth` runs from 0, untouched, to 1. */
void ds_motif_draw(DsMotif motif, cairo_t *cr, double depth);
/* The colour of a level at that depth. */
GdkRGBA ds_motif_ink(DsMotif motif, double depth, gboolean on_dark);
