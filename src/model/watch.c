#include "model/watch.h"

#define POLL_SECONDS 2
#define STAMP_ATTRIBUTES G_FILE_ATTRIBUTE_ETAG_VALUE "," G_FILE_ATTRIBUTE_STANDARD_SIZE
#define POLL_KEY "ds-poll"

/* Lives as long as its monitor. */
typedef struct {
  GFile *file;
  char *stamp;
  guint timer;
  gboolean asking; /* a drive that has stopped answering is not asked again */
} Poll;

static void poll_free(gpointer data) {
  Poll *poll = data;
  g_source_remove(poll->timer);
  g_object_unref(poll->file);
  g_free(poll->stamp);
  g_free(poll);
}

/* NULL for a file that is missing, or in a folder that may not be entered. */
static char *stamp_of(GFileInfo *info) {
  if (!info || !g_file_info_has_attribute(info, G_FILE_ATTRIBUTE_ETAG_VALUE))
    return NULL;
  return g_strdup_printf("%s %" G_GOFFSET_FORMAT, g_file_info_get_etag(info),
                         g_file_info_get_size(info));
}

static void on_answer(GObject *file, GAsyncResult *result, gpointer data) {
  g_autoptr(GFileMonitor) monitor = data;
  g_autoptr(GFileInfo) info = g_file_query_info_finish(G_FILE(file), result, NULL);
  Poll *poll = g_object_get_data(G_OBJECT(monitor), POLL_KEY);
  g_autofree char *earlier = poll->stamp;
  poll->stamp = stamp_of(info);
  poll->asking = FALSE;
  if (g_strcmp0(earlier, poll->stamp) != 0)
    g_file_monitor_emit_event(monitor, poll->file, NULL, G_FILE_MONITOR_EVENT_CHANGED);
}

static gboolean ask(gpointer monitor) {
  Poll *poll = g_object_get_data(monitor, POLL_KEY);
  if (!poll->asking)
    g_file_query_info_async(poll->file, STAMP_ATTRIBUTES, G_FILE_QUERY_INFO_NONE, G_PRIORITY_LOW,
                            NULL, on_answer, g_object_ref(monitor));
  poll->asking = TRUE;
  return G_SOURCE_CONTINUE;
}

gboolean ds_watch_needs_polling(GFile *file) {
  static const char *const local[] = {"ext", "btrfs", "xfs", "f2fs", "zfs", "tmpfs", "overlay"};
  g_autoptr(GFileInfo) info =
      g_file_query_filesystem_info(file, G_FILE_ATTRIBUTE_FILESYSTEM_TYPE, NULL, NULL);
  const char *type =
      info ? g_file_info_get_attribute_string(info, G_FILE_ATTRIBUTE_FILESYSTEM_TYPE) : NULL;
  for (gsize i = 0; type && i < G_N_ELEMENTS(local); i++)
    if (g_str_has_prefix(type, local[i]))
      return FALSE;
  return TRUE;
}

void ds_watch_poll(GFileMonitor *monitor, GFile *file) {
  g_autoptr(GFileInfo) info =
      g_file_query_info(file, STAMP_ATTRIBUTES, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  const Poll poll = {g_object_ref(file), stamp_of(info),
                     g_timeout_add_seconds(POLL_SECONDS, ask, monitor)};
  g_object_set_data_full(G_OBJECT(monitor), POLL_KEY, g_memdup2(&poll, sizeof poll), poll_free);
}

GFileMonitor *ds_watch(const char *path) {
  g_autoptr(GFile) file = g_file_new_for_path(path);
  GFileMonitor *monitor = g_file_monitor(file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (monitor && ds_watch_needs_polling(file))
    ds_watch_poll(monitor, file);
  return monitor;
}
