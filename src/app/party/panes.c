#include "app/party/panes.h"

#include "app/shell/application.h"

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

struct _DsPanes {
  AdwBin parent;
  AdwLeaflet *leaflet;
  GtkWidget *start, *end, *switcher;
  GtkToggleButton *start_button, *end_button;
};

G_DEFINE_FINAL_TYPE(DsPanes, ds_panes, ADW_TYPE_BIN)

enum { PROP_START = 1, PROP_END, PROP_START_TITLE, PROP_END_TITLE };

static void on_toggled(DsPanes *self) {
  const gboolean end = gtk_toggle_button_get_active(self->end_button);
  adw_leaflet_set_visible_child(self->leaflet, end ? self->end : self->start);
}

static gboolean adapt(GtkWidget *widget, GdkFrameClock *clock, gpointer data) {
  gtk_widget_set_visible(DS_PANES(widget)->switcher,
                         adw_leaflet_get_folded(DS_PANES(widget)->leaflet));
  return G_SOURCE_REMOVE;
}

/* A leaflet folds in the middle of a layout, when no widget may be shown or hidden. */
static void adapt_soon(GtkWidget *self) {
  gtk_widget_add_tick_callback(self, adapt, NULL, NULL);
}

void ds_panes_show_start(DsPanes *self) {
  gtk_toggle_button_set_active(self->start_button, TRUE);
}

static void ds_panes_set_property(GObject *object, guint id, const GValue *value,
                                  GParamSpec *pspec) {
  DsPanes *self = DS_PANES(object);
  if (id == PROP_START || id == PROP_END)
    adw_bin_set_child(ADW_BIN(id == PROP_START ? self->start : self->end),
                      g_value_get_object(value));
  else
    gtk_button_set_label(GTK_BUTTON(id == PROP_START_TITLE ? self->start_button : self->end_button),
                         g_value_get_string(value));
}

static void ds_panes_class_init(DsPanesClass *klass) {
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  object_class->set_property = ds_panes_set_property;
  g_object_class_install_property(object_class, PROP_START,
                                  g_param_spec_object("start", NULL, NULL, GTK_TYPE_WIDGET, flags));
  g_object_class_install_property(object_class, PROP_END,
                                  g_param_spec_object("end", NULL, NULL, GTK_TYPE_WIDGET, flags));
  g_object_class_install_property(object_class, PROP_START_TITLE,
                                  g_param_spec_string("start-title", NULL, NULL, NULL, flags));
  g_object_class_install_property(object_class, PROP_END_TITLE,
                                  g_param_spec_string("end-title", NULL, NULL, NULL, flags));

  g_type_ensure(DS_TYPE_SIDE);
  gtk_widget_class_set_template_from_resource(widget_class, DS_RESOURCES "/party/panes.ui");
  gtk_widget_class_bind_template_child(widget_class, DsPanes, leaflet);
  gtk_widget_class_bind_template_child(widget_class, DsPanes, start);
  gtk_widget_class_bind_template_child(widget_class, DsPanes, end);
  gtk_widget_class_bind_template_child(widget_class, DsPanes, start_button);
  gtk_widget_class_bind_template_child(widget_class, DsPanes, end_button);
  gtk_widget_class_bind_template_child(widget_class, DsPanes, switcher);
  gtk_widget_class_bind_template_callback(widget_class, adapt_soon);
  gtk_widget_class_bind_template_callback(widget_class, on_toggled);
}

static void ds_panes_init(DsPanes *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
