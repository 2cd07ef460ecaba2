#include "app/party/panes.h"

#include "app/party/side.h"
#include "app/shell/application.h"

struct _DsPanes {
  AdwBin parent;
  AdwLeaflet *leaflet;
  GtkWidget *start, *end, *switcher;
  GtkToggleButton *start_button, *end_button;
  GtkLabel *start_title, *end_title;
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
    gtk_label_set_text(id == PROP_START_TITLE ? self->start_title : self->end_title,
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
  gtk_widget_class_bind_template_child(widget_class, DsPanes, start_title);
  gtk_widget_class_bind_template_child(widget_class, DsPanes, end_title);
  gtk_widget_class_bind_template_callback(widget_class, adapt_soon);
  gtk_widget_class_bind_template_callback(widget_class, on_toggled);
}

static void ds_panes_init(DsPanes *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
