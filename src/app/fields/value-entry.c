#include "app/fields/value-entry.h"

#include "app/fields/widgets.h"

struct _DsValueEntry {
  GtkEntry parent_instance;
};

G_DEFINE_FINAL_TYPE(DsValueEntry, ds_value_entry, GTK_TYPE_ENTRY)

static GtkWidget *text_of(gpointer self) {
  return GTK_WIDGET(gtk_editable_get_delegate(self));
}

/* Or typing 25 on a 0 would make 250. */
static void select_on_entering(GtkGesture *click, int presses, double x, double y,
                               GtkWidget *self) {
  if (gtk_widget_get_focus_child(self))
    return;
  gtk_gesture_set_state(click, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_grab_focus(self);
  gtk_editable_select_region(GTK_EDITABLE(self), 0, -1);
}

void ds_value_entry_make_numeric(DsValueEntry *self) {
  GtkEventController *click = GTK_EVENT_CONTROLLER(gtk_gesture_click_new());
  gtk_event_controller_set_propagation_phase(click, GTK_PHASE_CAPTURE);
  g_signal_connect(click, "pressed", G_CALLBACK(select_on_entering), self);
  gtk_widget_add_controller(GTK_WIDGET(self), click);
  gtk_editable_set_alignment(GTK_EDITABLE(self), 0.5F);
}

static void follow_sign(GtkEditable *self) {
  const char *text = gtk_editable_get_text(self);
  if (*text == '+' || *text == '-' || g_str_has_prefix(text, "−"))
    ds_keep_sign_first(text_of(self));
  else
    gtk_widget_set_direction(text_of(self), GTK_TEXT_DIR_NONE);
}

/* GTK's entry can only clip its text. */
static gboolean draw_shortened(GtkWidget *self, GtkSnapshot *snapshot) {
  GtkWidget *text = text_of(self);
  graphene_rect_t room;
  if (gtk_widget_get_state_flags(self) & GTK_STATE_FLAG_FOCUS_WITHIN ||
      gtk_entry_get_text_length(GTK_ENTRY(self)) <= 2 ||
      !gtk_widget_compute_bounds(text, self, &room))
    return FALSE;
  g_autoptr(PangoLayout) layout =
      gtk_widget_create_pango_layout(text, gtk_editable_get_text(GTK_EDITABLE(self)));
  pango_layout_set_single_paragraph_mode(layout, TRUE);
  pango_layout_set_width(layout, (int)room.size.width * PANGO_SCALE);
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
  if (!pango_layout_is_ellipsized(layout))
    return FALSE;
  int height = 0;
  pango_layout_get_pixel_size(layout, NULL, &height);
  gtk_snapshot_render_layout(snapshot, gtk_widget_get_style_context(text), room.origin.x,
                             (int)(room.origin.y + (room.size.height - (float)height) / 2), layout);
  return TRUE;
}

static void ds_value_entry_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  if (!draw_shortened(widget, snapshot))
    GTK_WIDGET_CLASS(ds_value_entry_parent_class)->snapshot(widget, snapshot);
}

static void ds_value_entry_class_init(DsValueEntryClass *class) {
  GTK_WIDGET_CLASS(class)->snapshot = ds_value_entry_snapshot;
}

static void ds_value_entry_init(DsValueEntry *self) {
  g_signal_connect(self, "changed", G_CALLBACK(follow_sign), NULL);
  /* A text that is not drawn passes on no request to be drawn again. */
  g_signal_connect(self, "changed", G_CALLBACK(gtk_widget_queue_draw), NULL);
  g_signal_connect(self, "state-flags-changed", G_CALLBACK(gtk_widget_queue_draw), NULL);
}
