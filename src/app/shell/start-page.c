#include "app/shell/start-page.h"

#include "app/resources.h"
#include "app/shell/opening.h"
#include "app/shell/prompts.h"
#include "app/shell/recent.h"
#include "app/shell/rows.h"
#include "app/shell/samples.h"
#include "app/shell/settings.h"

struct _DsStartPage {
  AdwBin parent;
  GtkWidget *recent_group, *new_button;
  GtkListBox *recent_list, *sample_list;
  GPtrArray *recent;  /* DsRecent, beside the rows */
  GPtrArray *samples; /* DsSheet, beside the rows, which end with their party */
};

G_DEFINE_FINAL_TYPE(DsStartPage, ds_start_page, ADW_TYPE_BIN)

static GtkWindow *window_of(DsStartPage *self) {
  return GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self)));
}

static void add_row(GtkListBox *list, const char *title, const char *subtitle, gboolean is_party) {
  AdwActionRow *row = ds_text_row_new(title, subtitle);
  GtkWidget *avatar = adw_avatar_new(32, title, !is_party);
  if (is_party)
    adw_avatar_set_icon_name(ADW_AVATAR(avatar), "system-users-symbolic");
  adw_action_row_add_prefix(row, avatar);
  adw_action_row_add_suffix(row, gtk_image_new_from_icon_name("go-next-symbolic"));
  adw_action_row_set_title_lines(row, 1);
  adw_action_row_set_subtitle_lines(row, 2);
  gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(row), TRUE);
  gtk_list_box_append(list, GTK_WIDGET(row));
}

static char *describe_recent(const DsRecent *recent) {
  const char *kind = recent->is_party ? _("Party")
                     : recent->system ? _(recent->system->label)
                                      : _("Character");
  g_autofree char *own_folder = ds_data_path(NULL, NULL);
  if (g_str_has_prefix(recent->path, own_folder))
    return g_strdup(kind);
  g_autofree char *where = ds_describe_path(recent->path);
  return g_strconcat(kind, " · ", where, NULL);
}

static void show_recent(DsStartPage *self) {
  ds_list_box_clear(self->recent_list);
  g_clear_pointer(&self->recent, g_ptr_array_unref);
  self->recent = ds_recent_list();
  for (guint i = 0; i < self->recent->len; i++) {
    const DsRecent *recent = self->recent->pdata[i];
    g_autofree char *subtitle = describe_recent(recent);
    add_row(self->recent_list, recent->title, subtitle, recent->is_party);
  }
  gtk_widget_set_visible(self->recent_group, self->recent->len > 0);
}

static void on_recent_activated(DsStartPage *self, GtkListBoxRow *row) {
  const DsRecent *recent = self->recent->pdata[gtk_list_box_row_get_index(row)];
  g_autofree char *path = g_strdup(recent->path);
  ds_open_path(window_of(self), path);
}

static void on_sample_activated(DsStartPage *self, GtkListBoxRow *row) {
  const guint index = gtk_list_box_row_get_index(row);
  if (index == self->samples->len) {
    ds_open_sample_party(window_of(self));
    return;
  }
  g_autoptr(DsCharacter) character = ds_character_new(self->samples->pdata[index]);
  ds_open_character(window_of(self), character);
}

static void ds_start_page_root(GtkWidget *widget) {
  GTK_WIDGET_CLASS(ds_start_page_parent_class)->root(widget);
  gtk_root_set_focus(gtk_widget_get_root(widget), DS_START_PAGE(widget)->new_button);
}

static void ds_start_page_finalize(GObject *object) {
  DsStartPage *self = DS_START_PAGE(object);
  g_ptr_array_unref(self->recent);
  g_ptr_array_unref(self->samples);
  G_OBJECT_CLASS(ds_start_page_parent_class)->finalize(object);
}

static void ds_start_page_class_init(DsStartPageClass *class) {
  G_OBJECT_CLASS(class)->finalize = ds_start_page_finalize;
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  widget_class->root = ds_start_page_root;
  gtk_widget_class_set_template_from_resource(widget_class, DS_SHELL_UI "start-page.ui");
  gtk_widget_class_bind_template_child(widget_class, DsStartPage, new_button);
  gtk_widget_class_bind_template_child(widget_class, DsStartPage, recent_group);
  gtk_widget_class_bind_template_child(widget_class, DsStartPage, recent_list);
  gtk_widget_class_bind_template_child(widget_class, DsStartPage, sample_list);
  gtk_widget_class_bind_template_callback(widget_class, on_recent_activated);
  gtk_widget_class_bind_template_callback(widget_class, on_sample_activated);
}

static void ds_start_page_init(DsStartPage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  g_signal_connect_object(ds_settings(), "changed::recent", G_CALLBACK(show_recent), self,
                          G_CONNECT_SWAPPED);
  show_recent(self);

  self->samples = ds_samples_list();
  for (guint i = 0; i < self->samples->len; i++) {
    const DsSheet *sheet = self->samples->pdata[i];
    add_row(self->sample_list, ds_sheet_title(sheet), _(ds_sheet_state(sheet)->system->label),
            FALSE);
  }
  add_row(self->sample_list, _("Sample Party"), _("All of them, with an adventure to run"), TRUE);
}
