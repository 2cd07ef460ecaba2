#include "app/mind/stage-row.h"

#include "app/roller/labels.h"
#include "app/shell/application.h"

struct _DsStageRow {
  GtkGrid parent_instance;
  GtkLabel *span, *name, *mark, *effect, *signs;
};

G_DEFINE_FINAL_TYPE(DsStageRow, ds_stage_row, GTK_TYPE_GRID)

GtkWidget *ds_stage_row_new(const DsStage *stage, const DsPhrase *span, const DsPhrase *mark,
                            GtkSizeGroup *spans) {
  DsStageRow *self = g_object_new(DS_TYPE_STAGE_ROW, NULL);
  ds_label_say(self->span, span);
  ds_label_say(self->name, stage->name);
  ds_label_say(self->mark, mark);
  ds_label_say(self->effect, stage->effect);
  ds_label_say(self->signs, stage->signs);
  gtk_size_group_add_widget(spans, GTK_WIDGET(self->span));
  return GTK_WIDGET(self);
}

static void ds_stage_row_class_init(DsStageRowClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  gtk_widget_class_set_template_from_resource(widget_class, DS_RESOURCES "/mind/stage-row.ui");
  gtk_widget_class_bind_template_child(widget_class, DsStageRow, span);
  gtk_widget_class_bind_template_child(widget_class, DsStageRow, name);
  gtk_widget_class_bind_template_child(widget_class, DsStageRow, mark);
  gtk_widget_class_bind_template_child(widget_class, DsStageRow, effect);
  gtk_widget_class_bind_template_child(widget_class, DsStageRow, signs);
}

static void ds_stage_row_init(DsStageRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
