#include "app/shell/steps.h"

#include "app/shell/clash-dialog.h"
#include "app/shell/toast.h"

#define SECONDS_SHOWN 2

void ds_step_offer(GtkWidget *button, DsDirection direction, const char *label) {
  const gboolean back = direction == DS_UNDO;
  g_autofree char *text = label && *label
                              ? ds_phrase_take_text(back ? DS_PHRASE("Undo: {1}", ds_text(label))
                                                         : DS_PHRASE("Redo: {1}", ds_text(label)))
                              : g_strdup(back ? _("Undo") : _("Redo"));
  gtk_widget_set_tooltip_text(button, text);
}

void ds_step_announce(GtkWindow *window, DsDirection direction, const char *label) {
  g_autofree char *text =
      ds_phrase_take_text(direction == DS_UNDO ? DS_PHRASE("Undone: {1}", ds_text(label))
                                               : DS_PHRASE("Redone: {1}", ds_text(label)));
  AdwToast *toast = ds_toast_new(text);
  adw_toast_set_timeout(toast, SECONDS_SHOWN);
  ds_toast_show(GTK_WIDGET(window), toast);
}

static void on_undo_answered(GtkWindow *dialog, const char *const *take_theirs, gpointer take) {
  ((DsTakeStep)take)(gtk_window_get_transient_for(dialog), DS_UNDO, take_theirs);
}

static void on_redo_answered(GtkWindow *dialog, const char *const *take_theirs, gpointer take) {
  ((DsTakeStep)take)(gtk_window_get_transient_for(dialog), DS_REDO, take_theirs);
}

void ds_step_or_ask(GtkWindow *window, gpointer model, DsDirection direction,
                    const GPtrArray *clashes, DsTakeStep take) {
  if (clashes->len == 0) {
    take(window, direction, NULL);
    return;
  }
  DsClashDialog *dialog = ds_clash_dialog_open(window, DS_CLASH_WITH_STEP, clashes);
  g_signal_connect(dialog, "answered",
                   G_CALLBACK(direction == DS_UNDO ? on_undo_answered : on_redo_answered),
                   (gpointer)take);
  /* Yet another change would leave it asking about values that are gone. */
  g_signal_connect_object(model, "changed", G_CALLBACK(gtk_window_close), dialog,
                          G_CONNECT_SWAPPED);
}
