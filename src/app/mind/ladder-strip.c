#include "app/mind/ladder-strip.h"

#include "app/mind/gauge.h"
#include "app/mind/stage-list.h"
#include "app/roller/labels.h"
#include "app/shell/application.h"

struct _DsLadderStrip {
  DsTrackerPart parent_instance;
  DsGauge *gauge;
  GtkLabel *title, *stage, *detail;
  GtkMenuButton *stages;
};

G_DEFINE_FINAL_TYPE(DsLadderStrip, ds_ladder_strip, DS_TYPE_TRACKER_PART)

static gboolean ds_ladder_strip_show(DsTrackerPart *part, const DsState *state, const char *shows) {
  DsLadderStrip *self = DS_LADDER_STRIP(part);
  g_autoptr(GPtrArray) ladders = ds_view_ladders(state);
  const DsLadder *ladder = ds_tracker_part_find_ladder(ladders, shows);
  if (!ladder)
    return FALSE;
  ds_label_take(self->title,
                DS_PHRASE("{1} {2}", ds_text(ds_tracker_part_title(self, ladder->label)),
                          ds_number(ladder->value)));
  ds_gauge_set_ladder(self->gauge, ladder);
  ds_label_say(self->stage, ladder->now->name);
  ds_label_say(self->detail, ladder->detail);
  ds_stage_list_attach(self->stages, shows);
  return TRUE;
}

static void ds_ladder_strip_class_init(DsLadderStripClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  DS_TRACKER_PART_CLASS(klass)->show = ds_ladder_strip_show;
  g_type_ensure(DS_TYPE_GAUGE);
  gtk_widget_class_set_template_from_resource(widget_class, DS_RESOURCES "/mind/ladder-strip.ui");
  gtk_widget_class_bind_template_child(widget_class, DsLadderStrip, gauge);
  gtk_widget_class_bind_template_child(widget_class, DsLadderStrip, title);
  gtk_widget_class_bind_template_child(widget_class, DsLadderStrip, stage);
  gtk_widget_class_bind_template_child(widget_class, DsLadderStrip, detail);
  gtk_widget_class_bind_template_child(widget_class, DsLadderStrip, stages);
}

static void ds_ladder_strip_init(DsLadderStrip *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
