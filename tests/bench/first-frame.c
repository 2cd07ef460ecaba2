/* Preloaded into any GTK program, it prints the monotonic clock when the first frame is drawn. */
#include <gtk/gtk.h>

static gboolean on_painted(GSignalInvocationHint *hint, guint n_values, const GValue *values,
                           gpointer data) {
  g_print("%f\n", (double)g_get_monotonic_time() / G_USEC_PER_SEC);
  return FALSE;
}

__attribute__((constructor)) static void watch_frames(void) {
  g_autoptr(GTypeClass) clock = g_type_class_ref(GDK_TYPE_FRAME_CLOCK);
  g_signal_add_emission_hook(g_signal_lookup("after-paint", G_TYPE_FROM_CLASS(clock)), 0,
                             on_painted, NULL, NULL);
}
