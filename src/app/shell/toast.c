#include "app/shell/toast.h"

#include "app/fields/widgets.h"

#define LATEST_TOAST "ds-latest-toast"

static GtkWidget *find_overlay(GtkWidget *widget) {
  GtkWidget *overlay = gtk_widget_get_ancestor(widget, ADW_TYPE_TOAST_OVERLAY);
  GtkRoot *root = gtk_widget_get_root(widget);
  if (overlay || !GTK_IS_WINDOW(root))
    return overlay;

  for (GtkWindow *window = GTK_WINDOW(root); window;
       window = gtk_window_get_transient_for(window)) {
    GtkWidget *content = NULL;
    if (ADW_IS_APPLICATION_WINDOW(window))
      content = adw_application_window_get_content(ADW_APPLICATION_WINDOW(window));
    else if (ADW_IS_WINDOW(window))
      content = adw_window_get_content(ADW_WINDOW(window));
    if (GTK_IS_BOX(content))
      content = gtk_widget_get_last_child(content);
    if (ADW_IS_TOAST_OVERLAY(content))
      return content;
  }
  return NULL;
}

AdwToast *ds_toast_new(const char *text) {
  g_autofree char *markup = g_markup_escape_text(text, -1);
  return adw_toast_new(markup);
}

static void on_dismissed(AdwToast *toast, GObject *overlay) {
  if (g_object_get_data(overlay, LATEST_TOAST) == toast)
    g_object_set_data(overlay, LATEST_TOAST, NULL);
}

/* libadwaita 1.2 gives it no name. */
static void name_close_buttons(GtkWidget *overlay) {
  for (GtkWidget *shown = gtk_widget_get_first_child(overlay); shown;
       shown = gtk_widget_get_next_sibling(shown)) {
    GtkWidget *last = gtk_widget_get_last_child(shown);
    if (g_str_equal(gtk_widget_get_css_name(shown), "toast") && GTK_IS_BUTTON(last))
      ds_set_accessible_name(last, _("Dismiss"));
  }
}

/* The newest replaces the last: in a queue, an answer would come seconds after its question. */
void ds_toast_show(GtkWidget *near, AdwToast *toast) {
  GtkWidget *overlay = find_overlay(near);
  if (!overlay) {
    g_object_unref(toast);
    return;
  }
  AdwToast *latest = g_object_get_data(G_OBJECT(overlay), LATEST_TOAST);
  if (latest)
    adw_toast_dismiss(latest);
  g_object_set_data(G_OBJECT(overlay), LATEST_TOAST, toast);
  g_signal_connect_object(toast, "dismissed", G_CALLBACK(on_dismissed), overlay, 0);
  adw_toast_overlay_add_toast(ADW_TOAST_OVERLAY(overlay), toast);
  name_close_buttons(overlay);
}

void ds_toast(GtkWidget *near, const char *text) {
  ds_toast_show(near, ds_toast_new(text));
}

void ds_toast_undo(GtkWidget *near, const char *text) {
  AdwToast *toast = ds_toast_new(text);
  adw_toast_set_button_label(toast, _("_Undo"));
  adw_toast_set_action_name(toast, "win.undo");
  ds_toast_show(near, toast);
}

void ds_toast_dismiss_undo(GtkWidget *near) {
  GtkWidget *overlay = find_overlay(near);
  AdwToast *latest = overlay ? g_object_get_data(G_OBJECT(overlay), LATEST_TOAST) : NULL;
  if (latest && g_strcmp0(adw_toast_get_action_name(latest), "win.undo") == 0)
    adw_toast_dismiss(latest);
}
