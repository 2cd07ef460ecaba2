#include "app/party/notices.h"

#include "app/party/words.h"
#include "app/roller/labels.h"
#include "app/shell/application.h"
#include "app/shell/opening.h"
#include "app/shell/toast.h"
#include "model/party-edit.h"

struct _DsPartyNotices {
  AdwBin parent;
  GtkWidget *fallen_bar, *scroller;
  GtkLabel *fallen;
  GtkBox *troubles;
  DsParty *party;
};

G_DEFINE_FINAL_TYPE(DsPartyNotices, ds_party_notices, ADW_TYPE_BIN)

DsPhrase *ds_describe_fallen(DsParty *party) {
  DsPhrase *names = ds_party_dup_fallen(party);
  if (!names)
    return NULL;
  const gboolean several = ds_phrase_n_parts(names) > 1;
  names = ds_phrase_group(DS_PHRASE_STRONG, names);
  return several ? DS_PHRASE("{1} have died. Allies who saw or heard it owe a check.", names)
                 : DS_PHRASE("{1} has died. Allies who saw or heard it owe a check.", names);
}

static void show_fallen(DsPartyNotices *self) {
  DsPhrase *fallen = ds_describe_fallen(self->party);
  gtk_widget_set_visible(self->fallen_bar, fallen != NULL);
  ds_label_take(self->fallen, fallen);
}

static void offer(GtkBuilder *builder, const char *id, const DsTrouble *trouble, DsPhrase *name) {
  GtkWidget *button = GTK_WIDGET(gtk_builder_get_object(builder, id));
  gtk_actionable_set_action_target_value(GTK_ACTIONABLE(button),
                                         g_variant_new_bytestring(trouble->path));
  ds_name_widget(button, name);
  gtk_widget_set_visible(button, trouble->kind != DS_TROUBLE_FOLDER);
}

static void show_troubles(DsPartyNotices *self) {
  const GPtrArray *troubles = ds_party_troubles(self->party);
  ds_box_empty(self->troubles);
  for (guint i = 0; i < troubles->len; i++) {
    const DsTrouble *trouble = troubles->pdata[i];
    g_autofree char *name = g_filename_display_basename(trouble->path);
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(DS_RESOURCES "/party/trouble.ui");
    g_autoptr(GString) message = g_string_new(trouble->message);
    g_autofree char *path = g_filename_display_name(trouble->path);
    g_string_replace(message, path, name, 0);
    gtk_label_set_text(GTK_LABEL(gtk_builder_get_object(builder, "message")), message->str);
    offer(builder, "open", trouble, DS_PHRASE("Open {1}", ds_text(name)));
    offer(builder, "remove", trouble, DS_PHRASE("Set Aside {1}", ds_text(name)));
    gtk_box_append(self->troubles, GTK_WIDGET(gtk_builder_get_object(builder, "bar")));
  }
  gtk_widget_set_visible(self->scroller, troubles->len > 0);
}

static void open_file(GtkWidget *widget, const char *name, GVariant *path) {
  ds_open_path(GTK_WINDOW(gtk_widget_get_root(widget)), g_variant_get_bytestring(path));
}

static void set_aside(GtkWidget *widget, const char *name, GVariant *parameter) {
  g_autofree char *path = g_variant_dup_bytestring(parameter, NULL);
  g_autofree char *file = g_filename_display_basename(path);
  g_autofree char *label = g_strdup_printf(_("Remove %s"), file);
  g_autoptr(GError) error = NULL;
  g_autofree char *done =
      g_strdup_printf(_("Moved %s to the folder “%s”"), file, DS_REMOVED_FOLDER);
  if (ds_party_remove(DS_PARTY_NOTICES(widget)->party, path, label, &error))
    ds_toast_undo(widget, done);
  else
    ds_toast(widget, error->message);
}

static void dismiss(GtkWidget *widget, const char *name, GVariant *parameter) {
  ds_party_forget_fallen(DS_PARTY_NOTICES(widget)->party);
}

void ds_party_notices_follow(DsPartyNotices *self, DsParty *party) {
  self->party = g_object_ref(party);
  g_signal_connect_object(party, "troubles-changed", G_CALLBACK(show_troubles), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(party, "fallen-changed", G_CALLBACK(show_fallen), self,
                          G_CONNECT_SWAPPED);
  show_troubles(self);
}

static void ds_party_notices_dispose(GObject *object) {
  g_clear_object(&DS_PARTY_NOTICES(object)->party);
  G_OBJECT_CLASS(ds_party_notices_parent_class)->dispose(object);
}

static void ds_party_notices_class_init(DsPartyNoticesClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = ds_party_notices_dispose;
  gtk_widget_class_set_css_name(widget_class, "notices");
  gtk_widget_class_set_template_from_resource(widget_class, DS_RESOURCES "/party/notices.ui");
  gtk_widget_class_bind_template_child(widget_class, DsPartyNotices, fallen_bar);
  gtk_widget_class_bind_template_child(widget_class, DsPartyNotices, fallen);
  gtk_widget_class_bind_template_child(widget_class, DsPartyNotices, scroller);
  gtk_widget_class_bind_template_child(widget_class, DsPartyNotices, troubles);
  gtk_widget_class_install_action(widget_class, "notices.open", "ay", open_file);
  gtk_widget_class_install_action(widget_class, "notices.remove", "ay", set_aside);
  gtk_widget_class_install_action(widget_class, "notices.dismiss", NULL, dismiss);
}

static void ds_party_notices_init(DsPartyNotices *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
