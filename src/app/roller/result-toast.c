#include "app/roller/result-toast.h"

#include "app/roller/result-view.h"
#include "app/shell/toast.h"

#define MAX_LINES 4
#define MAX_SHORT_LINES 6
#define MIN_LINE_LENGTH 20
#define TRIMMINGS 155 /* pixels of a toast that are neither its lines nor its button */
#define BUTTON_WIDTH 75
#define ROOMY 500        /* in a narrower window, Undo is left to the header bar */
#define SECONDS_SHOWN 12 /* long enough to read it out */

/* A toast takes its natural width, even in a narrower window. */
static int fit_line(GtkWidget *near, int room) {
  PangoFontMetrics *metrics =
      pango_context_get_metrics(gtk_widget_get_pango_context(near), NULL, NULL);
  const int letter = MAX(pango_font_metrics_get_approximate_char_width(metrics),
                         pango_font_metrics_get_approximate_digit_width(metrics));
  pango_font_metrics_unref(metrics);
  return MIN(room * PANGO_SCALE / letter, 64);
}

gboolean ds_result_toast_show(GtkWidget *near, const DsAttempt *attempt) {
  const DsResult *result = attempt->result;
  const int width = gtk_widget_get_width(GTK_WIDGET(gtk_widget_get_root(near)));
  const gboolean roomy = width >= ROOMY;
  const int line_length = fit_line(near, width - TRIMMINGS - (roomy ? BUTTON_WIDTH : 0));
  if (line_length < MIN_LINE_LENGTH)
    return FALSE;
  glong lines = 0;
  for (guint i = 0; i < result->lines->len; i++) {
    g_autofree char *line = ds_phrase_format(result->lines->pdata[i], DS_STYLE_PLAIN);
    lines += g_utf8_strlen(line, -1) / line_length + 1;
  }
  if (lines > (roomy ? MAX_LINES : MAX_SHORT_LINES))
    return FALSE;

  GtkWidget *view = ds_result_view_new();
  ds_result_view_make_compact(DS_RESULT_VIEW(view));
  ds_result_view_wrap_at(DS_RESULT_VIEW(view), line_length);
  ds_result_view_show(DS_RESULT_VIEW(view), result->lines, &result->test);
  ds_toast_show(near, g_object_new(ADW_TYPE_TOAST, "custom-title", view, "button-label",
                                   roomy ? _("_Undo") : NULL, "action-name", "win.undo", "timeout",
                                   SECONDS_SHOWN, NULL));
  return TRUE;
}
