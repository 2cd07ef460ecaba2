#include "app/mind/note-line.h"

#include "app/fields/wrap.h"
#include "app/roller/labels.h"
#include "app/shell/application.h"

struct _DsNoteLine {
  AdwBin parent_instance;
  GtkLabel *title, *detail;
};

G_DEFINE_FINAL_TYPE(DsNoteLine, ds_note_line, ADW_TYPE_BIN)

void ds_note_line_show(DsNoteLine *self, const DsNote *note) {
  ds_label_say(self->title, note->title);
  ds_label_say(self->detail, note->detail);
}

static void ds_note_line_class_init(DsNoteLineClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  g_type_ensure(DS_TYPE_WRAP);
  gtk_widget_class_set_css_name(widget_class, "note");
  gtk_widget_class_set_template_from_resource(widget_class, DS_RESOURCES "/mind/note-line.ui");
  gtk_widget_class_bind_template_child(widget_class, DsNoteLine, title);
  gtk_widget_class_bind_template_child(widget_class, DsNoteLine, detail);
}

static void ds_note_line_init(DsNoteLine *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
