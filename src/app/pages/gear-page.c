#include "app/pages/gear-page.h"

#include "app/pages/parts.h"

struct _DsGearPage {
  DsBound parent_instance;
};

G_DEFINE_FINAL_TYPE(DsGearPage, ds_gear_page, DS_TYPE_BOUND)

static void ds_gear_page_class_init(DsGearPageClass *class) {
  ds_page_class_init(GTK_WIDGET_CLASS(class), DS_PAGES_UI("gear-page"));
}

static void ds_gear_page_init(DsGearPage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
