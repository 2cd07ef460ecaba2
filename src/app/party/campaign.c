#include "app/party/campaign.h"

#include "app/fields/wrap.h"
#include "app/party/panes.h"
#include "app/party/trend-card.h"
#include "app/shell/application.h"
#include "app/shell/journal-list.h"
#include "model/party-order.h"

struct _DsCampaign {
  AdwBin parent;
  GtkWidget *charts;
  DsJournalList *journal;
  DsParty *party;
};

G_DEFINE_FINAL_TYPE(DsCampaign, ds_campaign, ADW_TYPE_BIN)

static void refresh(DsCampaign *self) {
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  g_autoptr(GPtrArray) sheets = ds_party_dup_sheets(self->party);
  g_autoptr(GPtrArray) members = ds_party_dup_ordered(self->party, DS_ORDER_NAME);
  ds_trend_cards_fit(self->charts, sheets->len);
  GtkWidget *card = gtk_widget_get_first_child(self->charts);
  for (guint i = 0; i < sheets->len; i++, card = gtk_widget_get_next_sibling(card))
    ds_trend_card_show_campaign(DS_TREND_CARD(card), ds_character_get_sheet(members->pdata[i]));
  ds_journal_list_show(self->journal, (const DsSheet *const *)sheets->pdata, sheets->len);
}

GtkWidget *ds_campaign_new(DsParty *party) {
  DsCampaign *self = g_object_new(DS_TYPE_CAMPAIGN, NULL);
  self->party = g_object_ref(party);
  g_signal_connect_object(party, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET(self);
}

static void ds_campaign_dispose(GObject *object) {
  g_clear_object(&DS_CAMPAIGN(object)->party);
  G_OBJECT_CLASS(ds_campaign_parent_class)->dispose(object);
}

static void ds_campaign_class_init(DsCampaignClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = ds_campaign_dispose;
  g_type_ensure(DS_TYPE_PANES);
  g_type_ensure(DS_TYPE_WRAP);
  g_type_ensure(DS_TYPE_JOURNAL_LIST);
  gtk_widget_class_set_template_from_resource(widget_class, DS_RESOURCES "/party/campaign.ui");
  gtk_widget_class_bind_template_child(widget_class, DsCampaign, charts);
  gtk_widget_class_bind_template_child(widget_class, DsCampaign, journal);
  gtk_widget_class_bind_template_callback(widget_class, refresh);
}

static void ds_campaign_init(DsCampaign *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
