#include "app/party/side.h"

#define USUAL_WIDTH 400
#define LEAST_SHARE 0.8

struct _DsSide {
  AdwBin parent;
  int best_width;
};

G_DEFINE_FINAL_TYPE(DsSide, ds_side, ADW_TYPE_BIN)

static void side_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline) {
  gtk_widget_measure(adw_bin_get_child(ADW_BIN(widget)), orientation, for_size, minimum, natural,
                     NULL, NULL);
  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *minimum = MAX(*minimum, (int)(DS_SIDE(widget)->best_width * LEAST_SHARE));
    *natural = MAX(*minimum, DS_SIDE(widget)->best_width);
  }
}

static void side_allocate(GtkWidget *widget, int width, int height, int baseline) {
  gtk_widget_allocate(adw_bin_get_child(ADW_BIN(widget)), width, height, baseline, NULL);
}

static void ds_side_set_property(GObject *object, guint id, const GValue *value,
                                 GParamSpec *pspec) {
  DS_SIDE(object)->best_width = g_value_get_int(value);
}

static void ds_side_class_init(DsSideClass *klass) {
  G_OBJECT_CLASS(klass)->set_property = ds_side_set_property;
  g_object_class_install_property(
      G_OBJECT_CLASS(klass), 1,
      g_param_spec_int("best-width", NULL, NULL, 0, G_MAXINT, USUAL_WIDTH,
                       G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));
}

static void ds_side_init(DsSide *self) {
  gtk_widget_set_hexpand(GTK_WIDGET(self), FALSE);
  gtk_widget_set_layout_manager(GTK_WIDGET(self),
                                gtk_custom_layout_new(NULL, side_measure, side_allocate));
}
