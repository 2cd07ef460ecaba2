#include "app/shell/window.h"

#include "app/printing/printing.h"
#include "app/shell/opening.h"
#include "app/shell/recent.h"
#include "app/shell/settings.h"
#include "app/shell/sheet-view.h"
#include "app/shell/start-page.h"

struct _DsWindow {
  AdwApplicationWindow parent;
  AdwToastOverlay *toasts;
  DsCharacter *character;
};

G_DEFINE_FINAL_TYPE(DsWindow, ds_window, ADW_TYPE_APPLICATION_WINDOW)

static char *printed_sheets(GtkWindow *window, GPtrArray *sheets) {
  DsWindow *self = DS_WINDOW(window);
  ds_window_finish_typing(self);
  g_ptr_array_add(sheets, ds_sheet_ref(ds_character_get_sheet(self->character)));
  return NULL;
}

void ds_window_set_character(DsWindow *self, DsCharacter *character) {
  g_return_if_fail(!self->character);
  self->character = g_object_ref(character);
  g_object_bind_property(character, "title", self, "title", G_BINDING_SYNC_CREATE);
  g_signal_connect(character, "notify::path", G_CALLBACK(ds_recent_add_character), self);
  ds_recent_add_character(character);

  ds_window_add_play_actions(self);
  ds_window_add_file_actions(self);
  ds_printing_add_actions(GTK_WINDOW(self), self->toasts, printed_sheets);
  int width, height;
  gtk_window_get_default_size(GTK_WINDOW(self), &width, &height);
  DsSheetView *view = ds_sheet_view_new(character, width);
  g_autoptr(GPropertyAction) page = g_property_action_new("page", view, "page");
  g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(page));
  gtk_window_set_focus(GTK_WINDOW(self), NULL);
  adw_toast_overlay_set_child(self->toasts, GTK_WIDGET(view));
  gtk_widget_add_css_class(GTK_WIDGET(self->toasts), "above-bar");
  ds_sheet_view_focus(view);
}

DsCharacter *ds_window_get_character(DsWindow *self) {
  return self->character;
}

void ds_window_finish_typing(DsWindow *self) {
  GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
  if (!GTK_IS_EDITABLE(focus) && !GTK_IS_TEXT_VIEW(focus))
    return;
  g_autoptr(GtkWidget) field = g_object_ref(focus);
  gtk_window_set_focus(GTK_WINDOW(self), NULL);
  if (gtk_widget_get_root(field))
    gtk_window_set_focus(GTK_WINDOW(self), field);
}

static gboolean on_drop(DsWindow *self, const GValue *value) {
  /* A party's folder closes the start page, and other files may follow it. */
  g_autoptr(GtkWindow) window = g_object_ref(GTK_WINDOW(self));
  for (const GSList *link = g_value_get_boxed(value); link; link = link->next)
    ds_open_file(gtk_widget_get_visible(GTK_WIDGET(window)) ? window : NULL, link->data);
  return TRUE;
}

static void ds_window_dispose(GObject *object) {
  DsWindow *self = DS_WINDOW(object);
  g_autoptr(DsCharacter) character = self->character;
  if (character) {
    g_action_map_remove_action(G_ACTION_MAP(self), "page");
    g_signal_handlers_disconnect_by_data(character, self);
    ds_recent_add_character(character);
  }
  G_OBJECT_CLASS(ds_window_parent_class)->dispose(object);
  self->character = NULL;
}

static void ds_window_class_init(DsWindowClass *class) {
  G_OBJECT_CLASS(class)->dispose = ds_window_dispose;
}

static void ds_window_init(DsWindow *self) {
  self->toasts = ADW_TOAST_OVERLAY(adw_toast_overlay_new());
  adw_application_window_set_content(ADW_APPLICATION_WINDOW(self), GTK_WIDGET(self->toasts));
  gtk_widget_set_size_request(GTK_WIDGET(self), 360, 300);
  ds_settings_remember_size(GTK_WINDOW(self), "window");

  GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
  g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), self);
  gtk_widget_add_controller(GTK_WIDGET(self->toasts), GTK_EVENT_CONTROLLER(target));
}

DsWindow *ds_window_new(GtkApplication *application, DsCharacter *character) {
  DsWindow *self = g_object_new(DS_TYPE_WINDOW, "application", application, "title",
                                g_get_application_name(), NULL);
  /* So that a dialog over one character leaves the others in play. */
  g_autoptr(GtkWindowGroup) group = gtk_window_group_new();
  gtk_window_group_add_window(group, GTK_WINDOW(self));
  if (character)
    ds_window_set_character(self, character);
  else
    adw_toast_overlay_set_child(self->toasts, g_object_new(DS_TYPE_START_PAGE, NULL));
  return self;
}
