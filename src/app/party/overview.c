#include "app/party/overview.h"

#include "app/party/member-card.h"
#include "app/party/words.h"
#include "app/shell/application.h"
#include "app/shell/settings.h"
#include "model/party-order.h"

#define SORT_KEY "party-sort"
/* Cards are made this many at a time, as the end of them comes into view. */
#define BATCH 6

struct _DsPartyOverview {
  AdwBin parent;
  GtkStack *stack;
  GtkFlowBox *cards;
  GtkAdjustment *scrolling;
  GtkSizeGroup *widths;

  DsParty *party;
  DsPartyOrder order;
  GPtrArray *sorted; /* DsCharacter, borrowed */
  GHashTable *made;  /* DsCharacter to its card */
  guint n_wanted;
  guint growing;
};

G_DEFINE_FINAL_TYPE(DsPartyOverview, ds_party_overview, ADW_TYPE_BIN)

/* G_MAXUINT for one who has left. */
static guint place_of(DsPartyOverview *self, DsCharacter *character) {
  guint place = G_MAXUINT;
  g_ptr_array_find(self->sorted, character, &place);
  return place;
}

static int compare_cards(GtkFlowBoxChild *a, GtkFlowBoxChild *b, gpointer self) {
  const guint first = place_of(self, ds_member_card_get_character(DS_MEMBER_CARD(a)));
  const guint second = place_of(self, ds_member_card_get_character(DS_MEMBER_CARD(b)));
  return (first > second) - (first < second);
}

static void arrange(DsPartyOverview *self) {
  g_ptr_array_unref(self->sorted);
  self->sorted = ds_party_dup_ordered(self->party, self->order);

  GHashTableIter iter;
  gpointer character;
  gpointer card;
  gboolean moved = FALSE;
  g_hash_table_iter_init(&iter, self->made);
  while (g_hash_table_iter_next(&iter, &character, &card)) {
    const guint place = place_of(self, character);
    moved |= place != (guint)gtk_flow_box_child_get_index(card);
    if (place >= self->n_wanted) {
      g_hash_table_iter_remove(&iter);
      gtk_size_group_remove_widget(self->widths, card);
      gtk_flow_box_remove(self->cards, card);
    }
  }
  if (moved)
    gtk_flow_box_invalidate_sort(self->cards);

  const DsCharacter *nearest = ds_party_nearest_to_breaking(self->party);
  for (guint i = 0; i < MIN(self->n_wanted, self->sorted->len); i++) {
    character = self->sorted->pdata[i];
    card = g_hash_table_lookup(self->made, character);
    if (!card) {
      card = ds_member_card_new(self->party, character);
      g_hash_table_insert(self->made, character, card);
      gtk_size_group_add_widget(self->widths, card);
      gtk_flow_box_append(self->cards, card);
    }
    ds_member_card_set_nearest(card, character == nearest && self->sorted->len > 1);
  }
  /* Two and two, rather than three and one. */
  gtk_flow_box_set_max_children_per_line(self->cards,
                                         self->sorted->len == 3 || self->sorted->len > 4 ? 3 : 2);
  ds_stack_show_only(self->stack, self->sorted->len > 0 ? "cards" : "empty");
}

static gboolean grow(gpointer data) {
  DsPartyOverview *self = data;
  self->growing = 0;
  self->n_wanted += BATCH;
  arrange(self);
  return G_SOURCE_REMOVE;
}

static void grow_if_near_the_end(DsPartyOverview *self) {
  const double page = gtk_adjustment_get_page_size(self->scrolling);
  const double below =
      gtk_adjustment_get_upper(self->scrolling) - gtk_adjustment_get_value(self->scrolling) - page;
  if (self->party && page > 0 && below < page / 2 && self->n_wanted < self->sorted->len &&
      !self->growing)
    self->growing = g_idle_add(grow, self);
}

static void on_party_changed(DsPartyOverview *self) {
  arrange(self);
  grow_if_near_the_end(self);
}

static void on_order_changed(DsPartyOverview *self) {
  static const char *const names[] = {[DS_ORDER_NAME] = "name",
                                      [DS_ORDER_PERIL] = "peril",
                                      [DS_ORDER_HIT_POINTS] = "hp",
                                      [DS_ORDER_PERCEPTION] = "perception"};
  g_autofree char *name = g_settings_get_string(ds_settings(), SORT_KEY);
  for (DsPartyOrder order = 0; order < G_N_ELEMENTS(names); order++)
    if (g_str_equal(name, names[order]))
      self->order = order;
  arrange(self);
}

static void on_card_activated(DsPartyOverview *self, GtkWidget *card) {
  gtk_widget_activate_action(card, "member.open", NULL);
}

GtkWidget *ds_party_overview_new(DsParty *party) {
  DsPartyOverview *self = g_object_new(DS_TYPE_PARTY_OVERVIEW, NULL);
  self->party = g_object_ref(party);
  g_signal_connect_object(party, "changed", G_CALLBACK(on_party_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(ds_settings(), "changed::" SORT_KEY, G_CALLBACK(on_order_changed), self,
                          G_CONNECT_SWAPPED);
  on_order_changed(self);
  return GTK_WIDGET(self);
}

static void ds_party_overview_dispose(GObject *object) {
  DsPartyOverview *self = DS_PARTY_OVERVIEW(object);
  g_clear_handle_id(&self->growing, g_source_remove);
  g_clear_object(&self->party);
  g_clear_pointer(&self->sorted, g_ptr_array_unref);
  g_clear_pointer(&self->made, g_hash_table_unref);
  G_OBJECT_CLASS(ds_party_overview_parent_class)->dispose(object);
}

static void ds_party_overview_class_init(DsPartyOverviewClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = ds_party_overview_dispose;
  gtk_widget_class_set_css_name(widget_class, "overview");
  gtk_widget_class_set_template_from_resource(widget_class, DS_RESOURCES "/party/overview.ui");
  gtk_widget_class_bind_template_child(widget_class, DsPartyOverview, stack);
  gtk_widget_class_bind_template_child(widget_class, DsPartyOverview, cards);
  gtk_widget_class_bind_template_child(widget_class, DsPartyOverview, scrolling);
  gtk_widget_class_bind_template_child(widget_class, DsPartyOverview, widths);
  gtk_widget_class_bind_template_callback(widget_class, grow_if_near_the_end);
  gtk_widget_class_bind_template_callback(widget_class, on_card_activated);
}

static void ds_party_overview_init(DsPartyOverview *self) {
  self->sorted = g_ptr_array_new();
  self->made = g_hash_table_new(NULL, NULL);
  self->n_wanted = BATCH;
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_flow_box_set_sort_func(self->cards, compare_cards, self, NULL);

  g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
  g_autoptr(GAction) sort = g_settings_create_action(ds_settings(), SORT_KEY);
  g_action_map_add_action(G_ACTION_MAP(actions), sort);
  gtk_widget_insert_action_group(GTK_WIDGET(self), "overview", G_ACTION_GROUP(actions));
}
