#include "app/fields/form-entry.h"

#include "app/fields/options.h"
#include "app/fields/value-entry.h"
#include "app/fields/widgets.h"
#include "app/resources.h"

struct _DsFormEntry {
  GtkBox parent_instance;
  GtkEntry *entry;
  GtkWidget *less, *more, *suggestions;
};

G_DEFINE_FINAL_TYPE(DsFormEntry, ds_form_entry, GTK_TYPE_BOX)

static void suggest(DsFormEntry *self, const char *const *names) {
  g_autoptr(GMenu) menu = g_menu_new();
  for (; *names; names++) {
    g_autoptr(GString) label = g_string_new(*names);
    g_string_replace(label, "_", "__", 0);
    g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
    g_menu_item_set_action_and_target(item, "editor.complete", "s", *names);
    g_menu_append_item(menu, item);
  }
  gtk_menu_button_set_menu_model(GTK_MENU_BUTTON(self->suggestions), G_MENU_MODEL(menu));
  ds_set_accessible_name(gtk_widget_get_first_child(self->suggestions), _("Suggestions"));
  gtk_widget_show(self->suggestions);
}

GtkWidget *ds_form_entry_new(const DsField *field, const DsState *state, const char *name) {
  DsFormEntry *self = g_object_new(DS_TYPE_FORM_ENTRY, NULL);
  g_auto(GStrv) names = ds_options_completions(field, state);
  if (*names)
    suggest(self, (const char *const *)names);
  if (field->type == DS_TYPE_NUMBER) {
    ds_name_widget(self->less, DS_PHRASE("Lower {1}", ds_text(name)));
    ds_name_widget(self->more, DS_PHRASE("Raise {1}", ds_text(name)));
    gtk_widget_show(self->less);
    gtk_widget_show(self->more);
  }
  return GTK_WIDGET(self);
}

GtkEntry *ds_form_entry_get_entry(DsFormEntry *self) {
  return self->entry;
}

static void ds_form_entry_class_init(DsFormEntryClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  g_type_ensure(DS_TYPE_VALUE_ENTRY);
  gtk_widget_class_set_template_from_resource(widget_class, DS_RESOURCES "/fields/form-entry.ui");
  gtk_widget_class_bind_template_child(widget_class, DsFormEntry, entry);
  gtk_widget_class_bind_template_child(widget_class, DsFormEntry, less);
  gtk_widget_class_bind_template_child(widget_class, DsFormEntry, more);
  gtk_widget_class_bind_template_child(widget_class, DsFormEntry, suggestions);
}

static void ds_form_entry_init(DsFormEntry *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
