#include "app/party/group-summary.h"

#include "app/fields/wrap.h"
#include "app/mind/gauge.h"
#include "app/party/side.h"
#include "app/party/words.h"
#include "app/roller/labels.h"
#include "app/roller/result-view.h"
#include "app/shell/application.h"

static void show_result(GtkBuilder *card, const DsSeat *seat) {
  const DsState *before = ds_sheet_state(seat->before);
  g_autoptr(GPtrArray) ladders = ds_view_ladders(seat->result->state);
  ds_label_take(GTK_LABEL(gtk_builder_get_object(card, "reading")),
                ds_describe_change(before, seat->result->state));
  ds_label_take(GTK_LABEL(gtk_builder_get_object(card, "harm")),
                ds_describe_harm(before, seat->result->state));
  ds_gauge_set_ladder(DS_GAUGE(gtk_builder_get_object(card, "gauge")), ladders->pdata[0]);

  DsResultView *view = DS_RESULT_VIEW(gtk_builder_get_object(card, "result"));
  ds_result_view_make_compact(view);
  g_autoptr(GPtrArray) no_lines = ds_phrases_new();
  ds_result_view_show(view, no_lines, &seat->result->test);
  ds_label_take(GTK_LABEL(gtk_builder_get_object(card, "story")),
                ds_join_lines(seat->result->lines, "\n"));
}

void ds_group_summary_show(GtkBox *cards, const DsPartyRoll *roll) {
  g_type_ensure(DS_TYPE_WRAP);
  g_type_ensure(DS_TYPE_SIDE);
  g_type_ensure(DS_TYPE_GAUGE);
  g_type_ensure(DS_TYPE_RESULT_VIEW);
  ds_box_empty(cards);
  for (guint i = 0; i < roll->seats->len; i++) {
    const DsSeat *seat = roll->seats->pdata[i];
    if (!ds_seat_is_done(seat) && !seat->skipped)
      continue;
    g_autoptr(GtkBuilder) card =
        gtk_builder_new_from_resource(DS_RESOURCES "/party/group-summary.ui");
    gtk_label_set_text(GTK_LABEL(gtk_builder_get_object(card, "name")),
                       ds_sheet_title(seat->before));
    gtk_widget_set_visible(GTK_WIDGET(gtk_builder_get_object(card, "gauge")), !seat->skipped);
    if (seat->skipped)
      ds_label_take(GTK_LABEL(gtk_builder_get_object(card, "story")),
                    DS_PHRASE("Skipped: {1}", ds_text(seat->skipped)));
    else
      show_result(card, seat);
    gtk_box_append(cards, GTK_WIDGET(gtk_builder_get_object(card, "card")));
  }
}
