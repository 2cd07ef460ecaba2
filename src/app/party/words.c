#include "app/party/words.h"

DsPhrase *ds_ladder_reading(const DsLadder *ladder) {
  DsPhrase *value = ladder->falls
                        ? DS_PHRASE("{1} {2} of {3}", ds_term(ladder->label),
                                    ds_number(ladder->value), ds_number(ladder->top))
                        : DS_PHRASE("{1} {2}", ds_term(ladder->label), ds_number(ladder->value));
  return ladder->now && ladder->now->name
             ? DS_PHRASE("{1} · {2}", value, ds_phrase_copy(ladder->now->name))
             : value;
}

DsPhrase *ds_describe_change(const DsState *before, const DsState *after) {
  g_autoptr(GPtrArray) ladders_before = ds_view_ladders(before);
  g_autoptr(GPtrArray) ladders = ds_view_ladders(after);
  const DsLadder *was = ladders_before->pdata[0];
  const DsLadder *is = ladders->pdata[0];
  if (was->value == is->value)
    return ds_ladder_reading(is);
  DsPhrase *change =
      DS_PHRASE("{1} {2} → {3}", ds_term(is->label), ds_number(was->value), ds_number(is->value));
  if (is->now && is->now->name)
    change = DS_PHRASE("{1} · {2}", change, ds_phrase_copy(is->now->name));
  return ds_phrase_group(DS_PHRASE_STRONG, change);
}

DsPhrase *ds_describe_harm(const DsState *before, const DsState *after) {
  if (after->dead)
    return DS_PHRASE("Dead");
  for (const DsRisk *risk = after->system->risks; risk->id; risk++)
    if (risk->happened(before, after))
      return ds_term(risk->label);
  return NULL;
}

DsPhrase *ds_join_lines(const GPtrArray *lines, const char *between) {
  DsPhrase *all = lines->len > 0 ? ds_phrase_group(DS_PHRASE_RUN, NULL) : NULL;
  for (guint i = 0; i < lines->len; i++) {
    if (i > 0)
      ds_phrase_add(all, ds_text(between));
    ds_phrase_add(all, ds_phrase_copy(lines->pdata[i]));
  }
  return all;
}

void ds_stack_show_only(GtkStack *stack, const char *name) {
  GtkWidget *shown = gtk_stack_get_child_by_name(stack, name);
  gtk_widget_show(shown);
  gtk_stack_set_visible_child(stack, shown);
  for (GtkWidget *page = gtk_widget_get_first_child(GTK_WIDGET(stack)); page;
       page = gtk_widget_get_next_sibling(page))
    gtk_widget_set_visible(page, page == shown);
}
