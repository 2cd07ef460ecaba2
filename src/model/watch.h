/* Hearing of changes to a file or a folder, whoever makes them. */
#pragma once

#include <gio/gio.h>

/* A monitor that also hears, within a few seconds, of what the kernel never reports: a change made
 * by another machine on a shared drive, or from outside a sandbox. Such a change comes as an event
 * on `path` itself, even if that is a folder. NULL if it cannot be watched. */
GFileMonitor *ds_watch(const char *path);

/* FALSE on a local disk, where the kernel reports every change and an idle window can sleep. */
gboolean ds_watch_needs_polling(GFile *file);
/* Has `monitor` look at `file` every few seconds, for as long as it lives. */
void ds_watch_poll(GFileMonitor *monitor, GFile *file);
