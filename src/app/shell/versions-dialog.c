#include "app/shell/versions-dialog.h"

#include "app/fields/widgets.h"
#include "app/resources.h"
#include "app/shell/opening.h"
#include "app/shell/prompts.h"
#include "app/shell/rows.h"
#include "app/shell/toast.h"
#include "store/versions.h"

#define NAMED_IN_SUMMARY 3
#define MAX_LISTED 60

struct _DsVersionsDialog {
  AdwWindow parent;
  GtkStack *stack;
  AdwPreferencesGroup *group;

  char *path;
  DsCharacter *character; /* NULL for a file that cannot be read */
  DsSheet *compared;      /* the character's sheet, or else the newest version */
  GPtrArray *versions;    /* DsVersion */
};

G_DEFINE_FINAL_TYPE(DsVersionsDialog, ds_versions_dialog, ADW_TYPE_WINDOW)

static gboolean file_is_lost(DsVersionsDialog *self) {
  const GError *error = self->character ? ds_character_get_error(self->character) : NULL;
  return !self->character || g_error_matches(error, DS_STORE_ERROR, DS_STORE_ERROR_DAMAGED) ||
         g_error_matches(error, DS_STORE_ERROR, DS_STORE_ERROR_MISSING);
}

static gboolean restore(DsVersionsDialog *self, const DsSheet *sheet, GError **error) {
  if (!self->character)
    return ds_sheet_replace(sheet, self->path, error);
  const gboolean lost = file_is_lost(self);
  ds_character_commit(self->character, sheet, _("Restore an Earlier Version"), NULL);
  return !lost || ds_character_save_as(self->character, self->path, error);
}

static void on_restore(GtkWidget *widget, const char *action, GVariant *index) {
  DsVersionsDialog *self = DS_VERSIONS_DIALOG(widget);
  const DsVersion *version = self->versions->pdata[g_variant_get_uint32(index)];
  GtkWindow *parent = gtk_window_get_transient_for(GTK_WINDOW(self));
  g_autoptr(GError) error = NULL;
  if (!restore(self, version->sheet, &error)) {
    ds_alert(GTK_WINDOW(self), _("Could Not Restore"), error->message);
    return;
  }
  gtk_widget_hide(widget);
  if (self->character)
    ds_toast_undo(GTK_WIDGET(parent), _("Earlier version restored"));
  else
    ds_open_path(parent, self->path);
  gtk_window_destroy(GTK_WINDOW(self));
}

static DsPhrase *summarize(const GPtrArray *differences, guint limit) {
  DsPhrase *names = ds_phrase_group(DS_PHRASE_LIST, NULL);
  for (guint i = 0; i < MIN(differences->len, limit); i++)
    ds_phrase_add(names, ds_phrase_copy(((const DsDifference *)differences->pdata[i])->label));
  if (differences->len > limit)
    return DS_PHRASE("Differs in: {1} (+{2})", names, ds_number(differences->len - limit));
  return DS_PHRASE("Differs in: {1}", names);
}

static void list_differences(AdwExpanderRow *row, GParamSpec *spec, const GPtrArray *differences) {
  g_signal_handlers_disconnect_by_func(row, list_differences, (gpointer)differences);
  for (guint i = 0; i < MIN(differences->len, MAX_LISTED); i++) {
    const DsDifference *difference = differences->pdata[i];
    g_autofree char *label = ds_phrase_format(difference->label, DS_STYLE_PLAIN);
    g_autofree char *values =
        ds_phrase_take_text(DS_PHRASE("Then: {1}\nLatest: {2}", ds_phrase_copy(difference->ours),
                                      ds_phrase_copy(difference->theirs)));
    adw_expander_row_add_row(row, GTK_WIDGET(ds_text_row_new(label, values)));
  }
  if (differences->len > MAX_LISTED) {
    const guint more = differences->len - MAX_LISTED;
    g_autofree char *text =
        g_strdup_printf(ngettext("%u more difference", "%u more differences", more), more);
    adw_expander_row_add_row(row, GTK_WIDGET(ds_text_row_new(text, NULL)));
  }
}

/* FALSE if restoring it would do nothing. */
static gboolean add_version(DsVersionsDialog *self, guint index) {
  const DsVersion *version = self->versions->pdata[index];
  g_autoptr(GPtrArray) differences = ds_sheet_differences(version->sheet, self->compared);
  if (differences->len == 0 && !file_is_lost(self))
    return FALSE;

  g_autoptr(GDateTime) saved = g_date_time_new_from_unix_local(version->saved / G_USEC_PER_SEC);
  /* Translators: when a version was saved, as for strftime. */
  g_autofree char *when = g_date_time_format(saved, _("%-d %B %Y, %H:%M:%S"));
  g_autoptr(DsPhrase) summary = differences->len > 0 ? summarize(differences, NAMED_IN_SUMMARY)
                                                     : DS_PHRASE("The latest that was kept");
  g_autofree char *subtitle = ds_phrase_format(summary, DS_STYLE_MARKUP);
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(DS_SHELL_UI "version-row.ui");
  GObject *row = gtk_builder_get_object(builder, "row");
  g_object_set(row, "title", when, "subtitle", subtitle, "enable-expansion", differences->len > 0,
               NULL);
  g_object_set_data_full(row, "differences", g_ptr_array_ref(differences),
                         (GDestroyNotify)g_ptr_array_unref);
  g_signal_connect(row, "notify::expanded", G_CALLBACK(list_differences), differences);

  GtkActionable *restore = GTK_ACTIONABLE(gtk_builder_get_object(builder, "restore"));
  gtk_actionable_set_action_target(restore, "u", index);
  gtk_actionable_set_action_name(restore, "versions.restore");
  adw_preferences_group_add(self->group, GTK_WIDGET(row));
  return TRUE;
}

static void read_in_thread(GTask *task, gpointer source, gpointer path, GCancellable *cancellable) {
  g_task_return_pointer(task, ds_versions_list(path), (GDestroyNotify)g_ptr_array_unref);
}

static void on_read(GObject *source, GAsyncResult *result, gpointer data) {
  g_autoptr(DsVersionsDialog) self = data;
  self->versions = g_task_propagate_pointer(G_TASK(result), NULL);
  if (!gtk_widget_get_realized(GTK_WIDGET(self)))
    return;
  if (self->character)
    self->compared = ds_sheet_ref(ds_character_get_sheet(self->character));
  else if (self->versions->len > 0)
    self->compared = ds_sheet_ref(((const DsVersion *)self->versions->pdata[0])->sheet);

  gboolean any = FALSE;
  for (guint i = 0; i < self->versions->len; i++)
    any |= add_version(self, i);
  gtk_stack_set_visible_child_name(self->stack, any ? "versions" : "none");
  gtk_widget_child_focus(GTK_WIDGET(self->stack), GTK_DIR_TAB_FORWARD);
}

static void present(GtkWindow *parent, const char *path, DsCharacter *character) {
  DsVersionsDialog *self = g_object_new(DS_TYPE_VERSIONS_DIALOG, "transient-for", parent, NULL);
  self->path = g_strdup(path);
  g_set_object(&self->character, character);
  g_autoptr(GTask) task = g_task_new(NULL, NULL, on_read, g_object_ref(self));
  g_task_set_task_data(task, g_strdup(path), g_free);
  g_task_run_in_thread(task, read_in_thread);
  ds_dialog_present(self);
}

void ds_versions_dialog_open(GtkWindow *parent, DsCharacter *character) {
  ds_character_flush(character, NULL);
  present(parent, ds_character_get_path(character), character);
}

void ds_versions_dialog_open_for_file(GtkWindow *parent, const char *path) {
  present(parent, path, NULL);
}

static void ds_versions_dialog_finalize(GObject *object) {
  DsVersionsDialog *self = DS_VERSIONS_DIALOG(object);
  g_free(self->path);
  g_clear_object(&self->character);
  g_clear_pointer(&self->compared, ds_sheet_unref);
  g_clear_pointer(&self->versions, g_ptr_array_unref);
  G_OBJECT_CLASS(ds_versions_dialog_parent_class)->finalize(object);
}

static void ds_versions_dialog_class_init(DsVersionsDialogClass *class) {
  G_OBJECT_CLASS(class)->finalize = ds_versions_dialog_finalize;
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, DS_SHELL_UI "versions-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, DsVersionsDialog, stack);
  gtk_widget_class_bind_template_child(widget_class, DsVersionsDialog, group);
  gtk_widget_class_install_action(widget_class, "versions.restore", "u", on_restore);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void ds_versions_dialog_init(DsVersionsDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
