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

void ds_name_widget(gpointer widget, DsPhrase *name) {
  g_autofree char *text = ds_phrase_take_text(name);
  /* In GTK 4.8 a button's own label would win. */
  gtk_accessible_reset_relation(widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
}
