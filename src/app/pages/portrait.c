#include "app/pages/portrait.h"

#include "app/pages/parts.h"
#include "app/pages/picture.h"
#include "app/shell/prompts.h"
#include "app/shell/toast.h"
#include "app/shell/window.h"

struct _DsPortrait {
  DsBound parent_instance;
  AdwAvatar *avatar;
};

G_DEFINE_FINAL_TYPE(DsPortrait, ds_portrait, DS_TYPE_BOUND)

typedef enum { PROP_SIZE = 1 } Property;

static void shrink_in_thread(GTask *task, gpointer self, gpointer file, GCancellable *cancellable) {
  GError *error = NULL;
  GBytes *image = ds_picture_shrink(file, &error);
  if (image)
    g_task_return_pointer(task, image, (GDestroyNotify)g_bytes_unref);
  else
    g_task_return_error(task, error);
}

static void shrunk(GObject *window, GAsyncResult *result, gpointer data) {
  g_autoptr(DsCharacter) character = data;
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) image = g_task_propagate_pointer(G_TASK(result), &error);
  g_autoptr(DsSheet) sheet = ds_sheet_copy(ds_character_get_sheet(character));
  if (image && ds_sheet_set_portrait(sheet, image, &error))
    ds_character_commit(character, sheet, _("Portrait"), NULL);
  else
    ds_toast(GTK_WIDGET(window), error->message);
}

static void load(DsWindow *window, GFile *file) {
  g_autoptr(GTask) task =
      g_task_new(window, NULL, shrunk, g_object_ref(ds_window_get_character(window)));
  g_task_set_task_data(task, g_object_ref(file), g_object_unref);
  g_task_run_in_thread(task, shrink_in_thread);
}

static gboolean dropped(GtkWidget *self, const GValue *file) {
  load(DS_WINDOW(gtk_widget_get_root(self)), g_value_get_object(file));
  return TRUE;
}

static void chosen(GtkWindow *window, const char *path) {
  g_autoptr(GFile) file = g_file_new_for_path(path);
  load(DS_WINDOW(window), file);
}

static void choose(GtkWidget *self) {
  const DsFileChoice choice = {GTK_FILE_CHOOSER_ACTION_OPEN, _("Choose a Portrait"),
                               DS_FILES_PICTURES};
  ds_choose_file(GTK_WINDOW(gtk_widget_get_root(self)), &choice, chosen);
}

static void refresh(DsBound *bound, const DsSheet *sheet) {
  AdwAvatar *avatar = DS_PORTRAIT(bound)->avatar;
  adw_avatar_set_text(avatar, ds_sheet_text(sheet, "name"));
  ds_picture_show(avatar, ds_sheet_portrait(sheet));
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec) {
  adw_avatar_set_size(DS_PORTRAIT(object)->avatar, g_value_get_int(value));
}

static void ds_portrait_class_init(DsPortraitClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  object_class->set_property = set_property;
  DS_BOUND_CLASS(class)->refresh = refresh;
  g_object_class_install_property(
      object_class, PROP_SIZE, g_param_spec_int("size", NULL, NULL, 1, 512, 64, G_PARAM_WRITABLE));
  gtk_widget_class_set_template_from_resource(widget_class, DS_PAGES_UI("portrait"));
  gtk_widget_class_bind_template_child(widget_class, DsPortrait, avatar);
  gtk_widget_class_bind_template_callback(widget_class, choose);
}

static void ds_portrait_init(DsPortrait *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  GtkDropTarget *target = gtk_drop_target_new(G_TYPE_FILE, GDK_ACTION_COPY);
  g_signal_connect_swapped(target, "drop", G_CALLBACK(dropped), self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(target));
}
