#include "app/printing/printing.h"

#include "app/printing/print-dialog.h"
#include "app/shell/toast.h"

typedef struct {
  GtkWindow *window;
  AdwToastOverlay *toasts;
  DsPrintingSource source;
} Owner;

static void copy_journal(const Owner *owner, const DsPrintJob *job) {
  g_autofree char *markdown = ds_print_markdown(job);
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(owner->window)), markdown);
  ds_toast(GTK_WIDGET(owner->toasts), _("Journal copied"));
}

static void on_activate(GSimpleAction *action, GVariant *parameter, gpointer data) {
  const Owner *owner = data;
  g_autoptr(GPtrArray) sheets = g_ptr_array_new_with_free_func((GDestroyNotify)ds_sheet_unref);
  g_autofree char *party = owner->source(owner->window, sheets);
  if (sheets->len == 0)
    return;
  const DsPrintJob job = {sheets, party, party ? DS_PRINT_PARTY : DS_PRINT_SHEET};
  const char *name = g_action_get_name(G_ACTION(action));
  if (g_str_equal(name, "copy-journal"))
    copy_journal(owner, &job);
  else
    ds_print_dialog_present(owner->toasts, &job,
                            g_str_equal(name, "export") ? DS_TO_PDF : DS_TO_PRINTER);
}

static void add_shortcut(GtkShortcutController *keys, const char *trigger, const char *action) {
  gtk_shortcut_controller_add_shortcut(
      keys,
      gtk_shortcut_new(gtk_shortcut_trigger_parse_string(trigger), gtk_named_action_new(action)));
}

void ds_printing_add_actions(GtkWindow *window, AdwToastOverlay *toasts, DsPrintingSource source) {
  static const GActionEntry entries[] = {
      {"print", on_activate}, {"export", on_activate}, {"copy-journal", on_activate}};
  Owner *owner = g_new(Owner, 1);
  *owner = (Owner){window, toasts, source};
  g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
  g_object_set_data_full(G_OBJECT(actions), "owner", owner, g_free);
  g_action_map_add_action_entries(G_ACTION_MAP(actions), entries, G_N_ELEMENTS(entries), owner);
  gtk_widget_insert_action_group(GTK_WIDGET(window), "printing", G_ACTION_GROUP(actions));

  GtkEventController *keys = gtk_shortcut_controller_new();
  add_shortcut(GTK_SHORTCUT_CONTROLLER(keys), "<Control>p", "printing.print");
  add_shortcut(GTK_SHORTCUT_CONTROLLER(keys), "<Control><Shift>e", "printing.export");
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller(GTK_WIDGET(window), keys);
}
