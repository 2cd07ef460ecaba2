#include "app/party/party-window-private.h"

#include "app/party/campaign.h"
#include "app/party/overview.h"
#include "app/party/planner.h"
#include "app/printing/printing.h"
#include "app/shell/application.h"
#include "app/shell/settings.h"

G_DEFINE_FINAL_TYPE(DsPartyWindow, ds_party_window, ADW_TYPE_APPLICATION_WINDOW)

static GtkWidget *build_page(DsPartyWindow *self, AdwBin *page) {
  if (page == self->overview)
    return ds_party_overview_new(self->party);
  if (page == self->campaign)
    return ds_campaign_new(self->party);
  ds_party_window_recall_adventure(self);
  return ds_planner_new(self->party, self->plan);
}

static gboolean is_chosen_tab(GtkWidget *widget) {
  return gtk_widget_get_ancestor(widget, ADW_TYPE_VIEW_SWITCHER) &&
         gtk_widget_get_state_flags(widget) & GTK_STATE_FLAG_CHECKED;
}

/* Each page is built when it is first seen, which is too late for the stack to hand it the focus.
 */
static void on_page_changed(DsPartyWindow *self) {
  AdwBin *page = self->party ? ADW_BIN(adw_view_stack_get_visible_child(self->pages)) : NULL;
  if (!page)
    return;
  if (!adw_bin_get_child(page))
    adw_bin_set_child(page, build_page(self, page));

  GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
  if (focus && (gtk_widget_is_ancestor(focus, GTK_WIDGET(page)) || is_chosen_tab(focus)))
    return;
  /* The planner begins with its name, which a stray key would replace. */
  if (page != self->planner || !ds_planner_focus_next_step(DS_PLANNER(adw_bin_get_child(page))))
    gtk_widget_child_focus(GTK_WIDGET(page), GTK_DIR_TAB_FORWARD);
}

static gboolean adapt(GtkWidget *widget, GdkFrameClock *clock, gpointer data) {
  DsPartyWindow *self = DS_PARTY_WINDOW(widget);
  const gboolean narrow = adw_view_switcher_title_get_title_visible(self->switcher);
  adw_view_switcher_bar_set_reveal(self->switcher_bar, narrow);
  return G_SOURCE_REMOVE;
}

/* The width is learnt in the middle of a layout, when no widget may be shown or hidden. */
static void adapt_soon(GtkWidget *self) {
  gtk_widget_add_tick_callback(self, adapt, NULL, NULL);
}

static char *gather_for_print(GtkWindow *window, GPtrArray *sheets) {
  DsParty *party = DS_PARTY_WINDOW(window)->party;
  g_ptr_array_extend_and_steal(sheets, ds_party_dup_sheets(party));
  return ds_party_dup_name(party);
}

static DsPartyWindow *window_new(GtkApplication *app, const char *folder) {
  DsPartyWindow *self = g_object_new(DS_TYPE_PARTY_WINDOW, "application", app, NULL);
  self->party = ds_party_open(folder);
  self->plan = ds_plan_new(ds_party_get_history(self->party));
  /* So that a dialog over one party leaves the others in play. */
  g_autoptr(GtkWindowGroup) group = gtk_window_group_new();
  gtk_window_group_add_window(group, GTK_WINDOW(self));
  g_autofree char *name = ds_party_dup_name(self->party);
  gtk_window_set_title(GTK_WINDOW(self), name);
  ds_settings_remember_size(GTK_WINDOW(self), "party");
  ds_party_notices_follow(self->notices, self->party);
  ds_party_window_add_actions(self);
  ds_party_window_add_adventure_actions(self);
  ds_printing_add_actions(GTK_WINDOW(self), self->toasts, gather_for_print);
  on_page_changed(self);
  adapt_soon(GTK_WIDGET(self));
  return self;
}

void ds_party_window_open(GtkApplication *app, const char *folder, const char *adventure) {
  g_autofree char *resolved = ds_disk_resolve(folder);
  DsPartyWindow *self = NULL;
  for (const GList *link = gtk_application_get_windows(app); link; link = link->next)
    if (DS_IS_PARTY_WINDOW(link->data) &&
        g_str_equal(ds_party_get_folder(DS_PARTY_WINDOW(link->data)->party), resolved))
      self = link->data;
  if (!self)
    self = window_new(app, resolved);
  gtk_window_present(GTK_WINDOW(self));
  if (adventure)
    ds_party_window_open_adventure(self, adventure);
}

static void ds_party_window_dispose(GObject *object) {
  DsPartyWindow *self = DS_PARTY_WINDOW(object);
  if (self->party) {
    g_autoptr(GError) error = NULL;
    if (!ds_plan_rescue(self->plan, &error))
      g_printerr("%s\n", error->message);
    g_signal_handlers_disconnect_by_data(self->plan, self);
    g_signal_handlers_disconnect_by_data(self->party, self);
    g_signal_handlers_disconnect_by_data(ds_party_get_history(self->party), self);
  }
  g_clear_pointer(&self->last_horror, g_ptr_array_unref);
  g_clear_object(&self->plan);
  g_clear_object(&self->party);
  G_OBJECT_CLASS(ds_party_window_parent_class)->dispose(object);
}

static void ds_party_window_class_init(DsPartyWindowClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = ds_party_window_dispose;
  g_type_ensure(DS_TYPE_PARTY_NOTICES);
  gtk_widget_class_set_template_from_resource(widget_class, DS_RESOURCES "/party/party-window.ui");
  gtk_widget_class_bind_template_child(widget_class, DsPartyWindow, toasts);
  gtk_widget_class_bind_template_child(widget_class, DsPartyWindow, pages);
  gtk_widget_class_bind_template_child(widget_class, DsPartyWindow, overview);
  gtk_widget_class_bind_template_child(widget_class, DsPartyWindow, campaign);
  gtk_widget_class_bind_template_child(widget_class, DsPartyWindow, planner);
  gtk_widget_class_bind_template_child(widget_class, DsPartyWindow, notices);
  gtk_widget_class_bind_template_child(widget_class, DsPartyWindow, undo);
  gtk_widget_class_bind_template_child(widget_class, DsPartyWindow, redo);
  gtk_widget_class_bind_template_child(widget_class, DsPartyWindow, switcher);
  gtk_widget_class_bind_template_child(widget_class, DsPartyWindow, switcher_bar);
  gtk_widget_class_bind_template_callback(widget_class, adapt_soon);
  gtk_widget_class_bind_template_callback(widget_class, on_page_changed);
}

static void ds_party_window_init(DsPartyWindow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
