#include "app/mind/stage-list.h"

#include "app/mind/stage-row.h"
#include "app/roller/labels.h"
#include "app/shell/application.h"

struct _DsStageList {
  DsTrackerPart parent_instance;
  GtkLabel *title, *detail;
  GtkBox *rows;
};

G_DEFINE_FINAL_TYPE(DsStageList, ds_stage_list, DS_TYPE_TRACKER_PART)

static gboolean is_last(const DsLadder *ladder, const DsStage *stage) {
  return stage == ladder->stages->pdata[ladder->stages->len - 1];
}

static DsPhrase *describe_span(const DsLadder *ladder, const DsStage *stage) {
  if (is_last(ladder, stage) && (ladder->die || stage->to > ladder->top))
    return DS_PHRASE("{1}+", ds_number(stage->from));
  if (stage->from == stage->to)
    return ds_number(stage->from);
  return DS_PHRASE("{1}–{2}", ds_number(stage->from), ds_number(stage->to));
}

static DsPhrase *describe_mark(const DsLadder *ladder, const DsStage *stage) {
  if (!ladder->die)
    return stage == ladder->now ? DS_PHRASE("Now") : NULL;
  const int faces = ds_ladder_faces(ladder, stage);
  return faces ? DS_PHRASE("{1} in {2}", ds_number(faces), ds_number(ladder->die)) : NULL;
}

static GtkWidget *new_row(const DsLadder *ladder, const DsStage *stage, GtkSizeGroup *spans) {
  g_autoptr(DsPhrase) span = describe_span(ladder, stage);
  g_autoptr(DsPhrase) mark = describe_mark(ladder, stage);
  const gboolean reached =
      mark ||
      (!ladder->die && (ladder->falls ? stage->to >= ladder->value : stage->from <= ladder->value));
  GtkWidget *row = ds_stage_row_new(stage, span, mark, spans);
  gtk_widget_add_css_class(row, mark ? "marked" : reached ? "reached" : "ahead");
  return row;
}

static gboolean ds_stage_list_show(DsTrackerPart *part, const DsState *state, const char *shows) {
  DsStageList *self = DS_STAGE_LIST(part);
  g_autoptr(GPtrArray) ladders = ds_view_ladders(state);
  const DsLadder *ladder = ds_tracker_part_find_ladder(ladders, shows);
  if (!ladder)
    return FALSE;
  gtk_label_set_text(self->title, ds_tracker_part_title(self, ladder->label));
  ds_label_take(self->detail, ladder->die ? DS_PHRASE("d{1} + {2}", ds_number(ladder->die),
                                                      ds_number(ladder->value))
                                          : NULL);

  g_autoptr(GString) signature = g_string_new(NULL);
  for (guint i = 0; i < ladder->stages->len; i++) {
    const DsStage *stage = ladder->stages->pdata[i];
    g_autofree char *effect =
        stage->effect ? ds_phrase_format(stage->effect, DS_STYLE_PLAIN) : NULL;
    g_string_append_printf(signature, "%d %d %d %s\n", ladder->value, stage->from, stage->to,
                           effect ? effect : "");
  }
  if (ds_tracker_part_is_news(self, signature->str)) {
    g_autoptr(GtkSizeGroup) spans = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL);
    ds_box_empty(self->rows);
    for (guint i = 0; i < ladder->stages->len; i++)
      gtk_box_append(self->rows, new_row(ladder, ladder->stages->pdata[i], spans));
  }
  return TRUE;
}

static void make_popover(GtkMenuButton *button, gpointer fact) {
  if (gtk_menu_button_get_popover(button))
    return;
  g_autoptr(GtkBuilder) parts =
      gtk_builder_new_from_resource(DS_RESOURCES "/mind/stage-popover.ui");
  DsBound *stages = g_object_new(DS_TYPE_STAGE_LIST, "shows", fact, NULL);
  adw_bin_set_child(ADW_BIN(gtk_builder_get_object(parts, "holder")), GTK_WIDGET(stages));
  gtk_menu_button_set_popover(button, GTK_WIDGET(gtk_builder_get_object(parts, "popover")));
  ds_bound_refresh(stages);
}

void ds_stage_list_attach(GtkMenuButton *button, const char *fact) {
  gtk_menu_button_set_create_popup_func(button, make_popover, (gpointer)fact, NULL);
}

static void ds_stage_list_class_init(DsStageListClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  DS_TRACKER_PART_CLASS(klass)->show = ds_stage_list_show;
  gtk_widget_class_set_css_name(widget_class, "stages");
  gtk_widget_class_set_template_from_resource(widget_class, DS_RESOURCES "/mind/stage-list.ui");
  gtk_widget_class_bind_template_child(widget_class, DsStageList, title);
  gtk_widget_class_bind_template_child(widget_class, DsStageList, detail);
  gtk_widget_class_bind_template_child(widget_class, DsStageList, rows);
}

static void ds_stage_list_init(DsStageList *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
