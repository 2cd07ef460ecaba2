#include "app/roller/offer-row.h"

#include "app/fields/widgets.h"
#include "app/resources.h"

struct _DsOfferRow {
  GtkListBoxRow parent_instance;
  GtkLabel *title, *detail;
  DsOffer *offer;
  int place;
};

G_DEFINE_FINAL_TYPE(DsOfferRow, ds_offer_row, GTK_TYPE_LIST_BOX_ROW)

GtkWidget *ds_offer_row_new(DsOffer *offer, int place) {
  DsOfferRow *self = g_object_new(DS_TYPE_OFFER_ROW, NULL);
  self->offer = offer;
  self->place = place;
  ds_label_show(self->title, offer->title);
  ds_label_show(self->detail, offer->detail);
  ds_set_css_class(self->title, "dim-label", !offer->possible);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, offer->title,
                                 GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 gtk_label_get_text(self->detail), -1);
  return GTK_WIDGET(self);
}

const DsOffer *ds_offer_row_get_offer(DsOfferRow *self) {
  return self->offer;
}

int ds_offer_row_get_place(DsOfferRow *self) {
  return self->place;
}

static void ds_offer_row_finalize(GObject *object) {
  ds_offer_free(DS_OFFER_ROW(object)->offer);
  G_OBJECT_CLASS(ds_offer_row_parent_class)->finalize(object);
}

static void ds_offer_row_class_init(DsOfferRowClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = ds_offer_row_finalize;
  gtk_widget_class_set_template_from_resource(widget_class, DS_RESOURCES "/roller/offer-row.ui");
  gtk_widget_class_bind_template_child(widget_class, DsOfferRow, title);
  gtk_widget_class_bind_template_child(widget_class, DsOfferRow, detail);
}

static void ds_offer_row_init(DsOfferRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
