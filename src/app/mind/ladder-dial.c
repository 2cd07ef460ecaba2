#include "app/mind/ladder-dial.h"

#include "app/mind/gauge.h"
#include "app/mind/motif.h"
#include "app/mind/stage-list.h"
#include "app/roller/labels.h"
#include "app/shell/application.h"

struct _DsLadderDial {
  DsTrackerPart parent_instance;
  DsGauge *gauge;
  GtkLabel *title, *stage, *detail;
  GtkMenuButton *stages;
  DsMotif motif;
};

G_DEFINE_FINAL_TYPE(DsLadderDial, ds_ladder_dial, DS_TYPE_TRACKER_PART)

enum { PROP_MOTIF = 1 };

static gboolean ds_ladder_dial_show(DsTrackerPart *part, const DsState *state, const char *shows) {
  DsLadderDial *self = DS_LADDER_DIAL(part);
  g_autoptr(GPtrArray) ladders = ds_view_ladders(state);
  const DsLadder *ladder = ds_tracker_part_find_ladder(ladders, shows);
  if (!ladder)
    return FALSE;
  gtk_label_set_text(self->title, ds_tracker_part_title(self, ladder->label));
  ds_gauge_set_ladder(self->gauge, ladder);
  ds_label_say(self->stage, ladder->now->name);
  ds_label_say(self->detail, ladder->detail);
  ds_stage_list_attach(self->stages, shows);
  return TRUE;
}

static void ds_ladder_dial_get_property(GObject *object, guint id, GValue *value,
                                        GParamSpec *pspec) {
  g_value_set_enum(value, DS_LADDER_DIAL(object)->motif);
}

static void ds_ladder_dial_set_property(GObject *object, guint id, const GValue *value,
                                        GParamSpec *pspec) {
  DS_LADDER_DIAL(object)->motif = g_value_get_enum(value);
}

static void ds_ladder_dial_class_init(DsLadderDialClass *klass) {
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  object_class->get_property = ds_ladder_dial_get_property;
  object_class->set_property = ds_ladder_dial_set_property;
  DS_TRACKER_PART_CLASS(klass)->show = ds_ladder_dial_show;
  g_object_class_install_property(object_class, PROP_MOTIF,
                                  g_param_spec_enum("motif", NULL, NULL, DS_TYPE_MOTIF,
                                                    DS_MOTIF_EYE,
                                                    G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  g_type_ensure(DS_TYPE_GAUGE);
  gtk_widget_class_set_template_from_resource(widget_class, DS_RESOURCES "/mind/ladder-dial.ui");
  gtk_widget_class_bind_template_child(widget_class, DsLadderDial, gauge);
  gtk_widget_class_bind_template_child(widget_class, DsLadderDial, title);
  gtk_widget_class_bind_template_child(widget_class, DsLadderDial, stage);
  gtk_widget_class_bind_template_child(widget_class, DsLadderDial, detail);
  gtk_widget_class_bind_template_child(widget_class, DsLadderDial, stages);
}

static void ds_ladder_dial_init(DsLadderDial *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
