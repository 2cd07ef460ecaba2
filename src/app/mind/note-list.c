#include "app/mind/note-list.h"

#include "app/mind/note-line.h"
#include "app/mind/note-row.h"
#include "app/shell/application.h"

typedef enum { OWED, AFFLICTIONS, EFFECTS, TIMERS } DsNoteKind;

#define DS_TYPE_NOTE_KIND (ds_note_kind_get_type())
GType ds_note_kind_get_type(void);
G_DEFINE_ENUM_TYPE(DsNoteKind, ds_note_kind, G_DEFINE_ENUM_VALUE(OWED, "owed"),
                   G_DEFINE_ENUM_VALUE(AFFLICTIONS, "afflictions"),
                   G_DEFINE_ENUM_VALUE(EFFECTS, "effects"), G_DEFINE_ENUM_VALUE(TIMERS, "timers"))

struct _DsNoteList {
  DsTrackerPart parent_instance;
  GtkLabel *title;
  GtkBox *rows;
  DsNoteKind kind;
};

G_DEFINE_FINAL_TYPE(DsNoteList, ds_note_list, DS_TYPE_TRACKER_PART)

enum { PROP_KIND = 1 };

static GPtrArray *view_notes(const DsState *state, DsNoteKind kind) {
  if (kind == AFFLICTIONS)
    return ds_view_afflictions(state);
  if (kind == EFFECTS)
    return ds_view_effects(state);

  GPtrArray *notes = ds_view_due(state);
  const gboolean owed = kind == OWED;
  for (guint i = notes->len; i-- > 0;)
    if ((((const DsNote *)notes->pdata[i])->action != NULL) != owed)
      g_ptr_array_remove_index(notes, i);
  return notes;
}

/* Rows are kept and filled again, so that the focus stays where it is. */
static gboolean ds_note_list_show(DsTrackerPart *part, const DsState *state, const char *shows) {
  DsNoteList *self = DS_NOTE_LIST(part);
  g_autoptr(GPtrArray) notes = view_notes(state, self->kind);
  gtk_label_set_text(self->title, ds_tracker_part_title(self, state->system->afflictions_label));

  const gboolean terse = self->kind == EFFECTS || self->kind == TIMERS;
  GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(self->rows));
  for (guint i = 0; i < notes->len; i++, row = gtk_widget_get_next_sibling(row)) {
    if (!row) {
      row = g_object_new(terse ? DS_TYPE_NOTE_LINE : DS_TYPE_NOTE_ROW, NULL);
      gtk_box_append(self->rows, row);
    }
    const DsNote *note = notes->pdata[i];
    if (terse)
      ds_note_line_show(DS_NOTE_LINE(row), note);
    else
      ds_note_row_show(DS_NOTE_ROW(row), state, note);
  }
  while (row) {
    GtkWidget *next = gtk_widget_get_next_sibling(row);
    gtk_box_remove(self->rows, row);
    row = next;
  }
  return notes->len > 0;
}

static void ds_note_list_set_property(GObject *object, guint id, const GValue *value,
                                      GParamSpec *pspec) {
  DS_NOTE_LIST(object)->kind = g_value_get_enum(value);
}

static void ds_note_list_class_init(DsNoteListClass *klass) {
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  object_class->set_property = ds_note_list_set_property;
  DS_TRACKER_PART_CLASS(klass)->show = ds_note_list_show;
  g_object_class_install_property(object_class, PROP_KIND,
                                  g_param_spec_enum("kind", NULL, NULL, DS_TYPE_NOTE_KIND, OWED,
                                                    G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_set_css_name(widget_class, "notes");
  gtk_widget_class_set_template_from_resource(widget_class, DS_RESOURCES "/mind/note-list.ui");
  gtk_widget_class_bind_template_child(widget_class, DsNoteList, title);
  gtk_widget_class_bind_template_child(widget_class, DsNoteList, rows);
}

static void ds_note_list_init(DsNoteList *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
