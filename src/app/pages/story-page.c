#include "app/pages/story-page.h"

#include "app/pages/parts.h"
#include "app/shell/toast.h"

struct _DsStoryPage {
  DsBound parent_instance;
  GtkWidget *remove_button;
  GtkLabel *alignment_label;
};

G_DEFINE_FINAL_TYPE(DsStoryPage, ds_story_page, DS_TYPE_BOUND)

static void remove_portrait(DsBound *self) {
  if (ds_edit_or_toast(self, "portrait", ""))
    ds_toast_undo(GTK_WIDGET(self), _("Removed the portrait"));
}

static void refresh(DsBound *bound, const DsSheet *sheet) {
  DsStoryPage *self = DS_STORY_PAGE(bound);
  const DsState *state = ds_sheet_state(sheet);
  gtk_widget_set_visible(self->remove_button, ds_sheet_portrait(sheet) != NULL);
  g_autofree char *turned =
      ds_value_equal(ds_state_get(state, "alignment"), ds_state_get(state, "now.alignment"))
          ? NULL
          : ds_explain_fact(sheet, "now.alignment");
  ds_label_show(self->alignment_label, turned);
}

static void ds_story_page_class_init(DsStoryPageClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  DS_BOUND_CLASS(class)->refresh = refresh;
  ds_page_class_init(widget_class, DS_PAGES_UI("story-page"));
  gtk_widget_class_bind_template_child(widget_class, DsStoryPage, remove_button);
  gtk_widget_class_bind_template_child(widget_class, DsStoryPage, alignment_label);
  gtk_widget_class_bind_template_callback(widget_class, remove_portrait);
}

static void ds_story_page_init(DsStoryPage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
