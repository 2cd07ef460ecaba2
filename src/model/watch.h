/* Hearing of changes to a file or a folder, whoever makes them. */
#pragma once

#include <gio/gio.h>

/* A monitor that also hears, within a few seconds, of what the kernel never reports: a change made
 * by another machine on a shared drive, or from outside a sandbox. Such a change comes as an event
 * on `path` itself, even if that is a folder. NULL if it cannot be watched. */
GFileMonitor *ds_watch(const char *path);
