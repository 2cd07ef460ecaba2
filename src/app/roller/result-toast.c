#include "app/roller/result-toast.h"

#include "app/roller/result-view.h"
#include "app/shell/toast.h"

#define MAX_CHARACTERS 240
#define SECONDS_SHOWN 12 /* long enough to read it out */

gboolean ds_result_toast_show(GtkWidget *near, const DsAttempt *attempt) {
  const DsResult *result = attempt->result;
  glong length = 0;
  for (guint i = 0; i < result->lines->len && length <= MAX_CHARACTERS; i++) {
    g_autofree char *line = ds_phrase_format(result->lines->pdata[i], DS_STYLE_PLAIN);
    length += MAX(g_utf8_strlen(line, -1), MAX_CHARACTERS / 5);
  }
  if (length > MAX_CHARACTERS)
    return FALSE;

  GtkWidget *view = ds_result_view_new();
  ds_result_view_make_compact(DS_RESULT_VIEW(view));
  ds_result_view_show(DS_RESULT_VIEW(view), result->lines, &result->test);
  ds_toast_show(near, g_object_new(ADW_TYPE_TOAST, "custom-title", view, "button-label", _("_Undo"),
                                   "action-name", "win.undo", "timeout", SECONDS_SHOWN, NULL));
  return TRUE;
}
