#include "app/party/group-summary.h"

#include "app/fields/wrap.h"
#include "app/mind/gauge.h"
#include "app/party/panes.h"
#include "app/party/words.h"
#include "app/roller/labels.h"
#include "app/roller/result-view.h"
#include "app/shell/application.h"

static DsPhrase *describe_change(const DsLadder *before, const DsLadder *after) {
  if (before->value == after->value)
    return ds_ladder_reading(after);
  DsPhrase *change = DS_PHRASE("{1} {2} → {3}", ds_term(after->label), ds_number(before->value),
                               ds_number(after->value));
  if (after->now && after->now->name)
    change = DS_PHRASE("{1} · {2}", change, ds_phrase_copy(after->now->name));
  return ds_phrase_group(DS_PHRASE_STRONG, change);
}

/* The gravest thing that has happened, if any has. */
static DsPhrase *describe_harm(const DsState *before, const DsState *after) {
  if (after->dead)
    return DS_PHRASE("Dead");
  for (const DsRisk *risk = after->system->risks; risk->id; risk++)
    if (risk->happened(before, after))
      return ds_term(risk->label);
  return NULL;
}

static void show_result(GtkBuilder *card, const DsSeat *seat) {
  const DsState *before = ds_sheet_state(seat->before);
  g_autoptr(GPtrArray) ladders_before = ds_view_ladders(before);
  g_autoptr(GPtrArray) ladders = ds_view_ladders(seat->result->state);
  ds_label_take(GTK_LABEL(gtk_builder_get_object(card, "reading")),
                describe_change(ladders_before->pdata[0], ladders->pdata[0]));
  ds_label_take(GTK_LABEL(gtk_builder_get_object(card, "harm")),
                describe_harm(before, seat->result->state));
  ds_gauge_set_ladder(DS_GAUGE(gtk_builder_get_object(card, "gauge")), ladders->pdata[0]);

  DsResultView *view = DS_RESULT_VIEW(gtk_builder_get_object(card, "result"));
  ds_result_view_make_compact(view);
  g_autoptr(GPtrArray) no_lines = ds_phrases_new();
  ds_result_view_show(view, no_lines, &seat->result->test);
  ds_label_take(GTK_LABEL(gtk_builder_get_object(card, "story")),
                ds_join_lines(seat->result->lines, "\u2002 "));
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
