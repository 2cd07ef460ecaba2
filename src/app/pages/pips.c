#include "app/pages/pips.h"

#include "app/pages/parts.h"

/* More than the rules of any game give; the rest are edited as a number. */
#define MOST_PIPS 20

struct _DsPips {
  DsBound parent_instance;
  GtkLabel *caption_label, *lost_label;
  DsWrap *marks;
  char *count, *maximum;
  gint64 filled, total;
};

G_DEFINE_FINAL_TYPE(DsPips, ds_pips, DS_TYPE_BOUND)

typedef enum { PROP_CAPTION = 1, PROP_COUNT, PROP_MAXIMUM } Property;

static void clicked(GtkWidget *mark, DsPips *self) {
  gint64 place = 0;
  for (; mark; mark = gtk_widget_get_prev_sibling(mark))
    place++;
  /* Any slot spends one, or gives one back; a track goes to the mark that was clicked. */
  if (self->maximum)
    ds_edit_number(DS_BOUND(self), self->count,
                   self->total - self->filled + (place <= self->filled ? 1 : -1));
  else
    ds_edit_number(DS_BOUND(self), self->count, place == self->filled ? place - 1 : place);
  ds_bound_refresh(DS_BOUND(self));
}

static void refresh(DsBound *bound, const DsSheet *sheet) {
  DsPips *self = DS_PIPS(bound);
  DsValue count = DS_NO_VALUE;
  const DsField *field = ds_sheet_get(sheet, self->count, &count, NULL);
  const DsState *state = ds_sheet_state(sheet);
  self->total = !field ? 0 : self->maximum ? ds_state_get(state, self->maximum).number : field->max;
  self->filled = self->maximum ? self->total - count.number : count.number;
  gtk_widget_set_visible(GTK_WIDGET(self), self->total > 0);

  GtkWidget *mark = gtk_widget_get_first_child(GTK_WIDGET(self->marks));
  for (gint64 place = 1; mark || place <= MIN(self->total, MOST_PIPS); place++) {
    if (!mark) {
      mark = ds_mark_button_new();
      g_signal_connect(mark, "clicked", G_CALLBACK(clicked), self);
      ds_wrap_append(self->marks, mark);
    }
    g_autofree char *name = ds_phrase_take_text(
        DS_PHRASE("{1}, {2} of {3}", ds_text(gtk_label_get_label(self->caption_label)),
                  ds_number(place), ds_number(self->total)));
    ds_set_accessible_name(mark, name);
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(mark), place <= self->filled);
    gtk_widget_set_visible(mark, place <= self->total);
    mark = gtk_widget_get_next_sibling(mark);
  }
}

void ds_pips_set_lost(DsPips *self, const DsPhrase *cause) {
  g_autofree char *text = cause ? ds_phrase_take_text(ds_lost_to(cause)) : NULL;
  ds_set_css_class(self->caption_label, "lost", cause != NULL);
  ds_label_show(self->lost_label, cause ? _("Lost") : NULL);
  ds_set_help(self, text);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec) {
  DsPips *self = DS_PIPS(object);
  if (id == PROP_CAPTION)
    gtk_label_set_label(self->caption_label, g_value_get_string(value));
  else
    ds_take_text(id == PROP_COUNT ? &self->count : &self->maximum, value);
}

static void finalize(GObject *object) {
  g_free(DS_PIPS(object)->count);
  g_free(DS_PIPS(object)->maximum);
  G_OBJECT_CLASS(ds_pips_parent_class)->finalize(object);
}

static void ds_pips_class_init(DsPipsClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  object_class->set_property = set_property;
  object_class->finalize = finalize;
  DS_BOUND_CLASS(class)->refresh = refresh;
  ds_install_text(object_class, PROP_CAPTION, "caption");
  ds_install_text(object_class, PROP_COUNT, "count");
  ds_install_text(object_class, PROP_MAXIMUM, "maximum");
  gtk_widget_class_set_template_from_resource(widget_class, DS_PAGES_UI("pips"));
  gtk_widget_class_bind_template_child(widget_class, DsPips, caption_label);
  gtk_widget_class_bind_template_child(widget_class, DsPips, lost_label);
  gtk_widget_class_bind_template_child(widget_class, DsPips, marks);
}

static void ds_pips_init(DsPips *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
