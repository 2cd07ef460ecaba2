#include "app/shell/banners.h"

#include "app/shell/application.h"
#include "app/shell/settings.h"

#define SEEN "notices-seen"

struct _DsBanners {
  AdwBin parent;
  DsCharacter *character;
  const DsSystem *system;
  GtkBuilder *parts; /* NULL until there is something to say, as there seldom is */
};

G_DEFINE_FINAL_TYPE(DsBanners, ds_banners, ADW_TYPE_BIN)

static void on_notice_read(DsBanners *self) {
  g_auto(GStrv) seen = g_settings_get_strv(ds_settings(), SEEN);
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  g_strv_builder_addv(builder, (const char **)seen);
  g_strv_builder_add(builder, self->system->id);
  g_auto(GStrv) all = g_strv_builder_end(builder);
  g_settings_set_strv(ds_settings(), SEEN, (const char *const *)all);
}

static gpointer part(DsBanners *self, const char *name) {
  return gtk_builder_get_object(self->parts, name);
}

static void show_trouble(DsBanners *self, const GError *error) {
  const gboolean clash = error->code == DS_STORE_ERROR_CLASH;
  const gboolean damaged = error->code == DS_STORE_ERROR_DAMAGED;
  const gboolean missing = error->code == DS_STORE_ERROR_MISSING;
  gtk_label_set_text(part(self, "heading"), clash     ? _("Changes Clash")
                                            : damaged ? _("The File Is Damaged")
                                            : missing ? _("The File Is Gone")
                                                      : _("Changes Cannot Be Saved"));
  g_autofree char *cause = g_utf8_make_valid(error->message, -1);
  gtk_label_set_text(part(self, "cause"), cause);
  gtk_widget_set_visible(part(self, "resolve"), clash);
  gtk_widget_set_visible(part(self, "restore"), damaged);
  gtk_widget_set_visible(part(self, "save_again"), missing);
}

static void update(DsBanners *self) {
  self->system = ds_character_get_state(self->character)->system;
  const GError *error = ds_character_get_error(self->character);
  g_auto(GStrv) seen = g_settings_get_strv(ds_settings(), SEEN);
  const gboolean notice =
      self->system->notice && !g_strv_contains((const char *const *)seen, self->system->id);
  if (!self->parts && !error && !notice)
    return;

  if (!self->parts) {
    self->parts = gtk_builder_new_from_resource(DS_SHELL_UI "banners.ui");
    adw_bin_set_child(ADW_BIN(self), part(self, "banners"));
    g_signal_connect_object(part(self, "read"), "clicked", G_CALLBACK(on_notice_read), self,
                            G_CONNECT_SWAPPED);
  }
  gtk_widget_set_visible(part(self, "trouble"), error != NULL);
  gtk_widget_set_visible(part(self, "notice"), notice);
  if (error)
    show_trouble(self, error);
  if (notice)
    gtk_label_set_text(part(self, "notice_text"), _(self->system->notice));
}

static void on_changed(DsBanners *self) {
  if (ds_character_get_state(self->character)->system != self->system)
    update(self);
}

void ds_banners_follow(DsBanners *self, DsCharacter *character) {
  self->character = g_object_ref(character);
  g_signal_connect_object(character, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(character, "notify::save-error", G_CALLBACK(update), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(ds_settings(), "changed::" SEEN, G_CALLBACK(update), self,
                          G_CONNECT_SWAPPED);
  update(self);
}

static void ds_banners_dispose(GObject *object) {
  DsBanners *self = DS_BANNERS(object);
  if (self->character)
    g_signal_handlers_disconnect_by_data(self->character, self);
  g_clear_object(&self->character);
  g_clear_object(&self->parts);
  G_OBJECT_CLASS(ds_banners_parent_class)->dispose(object);
}

static void ds_banners_class_init(DsBannersClass *class) {
  G_OBJECT_CLASS(class)->dispose = ds_banners_dispose;
}

static void ds_banners_init(DsBanners *self) {}
