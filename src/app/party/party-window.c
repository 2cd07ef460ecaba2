#include "app/party/party-window-private.h"

#include "app/party/campaign.h"
#include "app/party/overview.h"
#include "app/party/planner.h"
#include "app/printing/printing.h"
#include "app/shell/application.h"
#include "app/shell/prompts.h"
#include "app/shell/settings.h"

#define ADVENTURES_KEY "party-adventures"

G_DEFINE_FINAL_TYPE(DsPartyWindow, ds_party_window, ADW_TYPE_APPLICATION_WINDOW)

static char *dup_remembered_adventure(DsPartyWindow *self) {
  g_autoptr(GVariant) known = g_settings_get_value(ds_settings(), ADVENTURES_KEY);
  g_autofree char *folder = g_filename_to_uri(ds_party_get_folder(self->party), NULL, NULL);
  const char *uri;
  return g_variant_lookup(known, folder, "&s", &uri) ? g_filename_from_uri(uri, NULL, NULL) : NULL;
}

static void remember_adventure(DsPartyWindow *self) {
  const char *path = ds_plan_get_path(self->plan);
  g_autofree char *remembered = dup_remembered_adventure(self);
  if (!path || g_strcmp0(path, remembered) == 0)
    return;
  g_autoptr(GVariant) known = g_settings_get_value(ds_settings(), ADVENTURES_KEY);
  g_autofree char *folder = g_filename_to_uri(ds_party_get_folder(self->party), NULL, NULL);
  g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
  GVariantBuilder all;
  g_variant_builder_init(&all, g_variant_get_type(known));
  g_variant_builder_add(&all, "{ss}", folder, uri);
  GVariantIter iter;
  const char *other;
  const char *its_adventure;
  g_variant_iter_init(&iter, known);
  while (g_variant_iter_next(&iter, "{&s&s}", &other, &its_adventure))
    if (!g_str_equal(other, folder))
      g_variant_builder_add(&all, "{ss}", other, its_adventure);
  g_settings_set_value(ds_settings(), ADVENTURES_KEY, g_variant_builder_end(&all));
}

void ds_party_window_open_adventure(DsPartyWindow *self, const char *path) {
  g_autoptr(GError) error = NULL;
  if (!ds_plan_open(self->plan, path, &error))
    ds_alert(GTK_WINDOW(self), _("Cannot Open the Adventure"), error->message);
}

static void build_planner(DsPartyWindow *self) {
  g_autofree char *path = ds_plan_get_path(self->plan) ? NULL : dup_remembered_adventure(self);
  if (path && g_file_test(path, G_FILE_TEST_EXISTS))
    ds_party_window_open_adventure(self, path);
  adw_bin_set_child(self->planner, ds_planner_new(self->party, self->plan));
}

/* Each page is built when it is first seen. */
static void on_page_changed(DsPartyWindow *self) {
  AdwBin *page = self->party ? ADW_BIN(adw_view_stack_get_visible_child(self->pages)) : NULL;
  if (!page || adw_bin_get_child(page))
    return;
  if (page == self->planner)
    build_planner(self);
  else if (page == self->campaign)
    adw_bin_set_child(page, ds_campaign_new(self->party));
  else
    adw_bin_set_child(page, ds_party_overview_new(self->party));
}

static gboolean adapt(GtkWidget *widget, GdkFrameClock *clock, gpointer data) {
  DsPartyWindow *self = DS_PARTY_WINDOW(widget);
  const gboolean narrow = adw_view_switcher_title_get_title_visible(self->switcher);
  adw_view_switcher_bar_set_reveal(self->switcher_bar, narrow);
  gtk_widget_set_visible(self->party_name, !narrow);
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
  g_signal_connect_object(self->plan, "changed", G_CALLBACK(remember_adventure), self,
                          G_CONNECT_SWAPPED);
  g_autofree char *name = ds_party_dup_name(self->party);
  gtk_window_set_title(GTK_WINDOW(self), name);
  ds_settings_remember_size(GTK_WINDOW(self), "party");
  ds_party_notices_follow(self->notices, self->party);
  ds_party_window_add_actions(self);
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
  gtk_widget_class_bind_template_child(widget_class, DsPartyWindow, party_name);
  gtk_widget_class_bind_template_callback(widget_class, adapt_soon);
  gtk_widget_class_bind_template_callback(widget_class, on_page_changed);
}

static void ds_party_window_init(DsPartyWindow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
