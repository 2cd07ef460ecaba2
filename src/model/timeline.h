/* The journals of one or more sheets as one list, newest first. It walks back only as far as it
 * is asked to. */
#pragma once

#include <gio/gio.h>

#include "store/sheet.h"

#define DS_TYPE_MOMENT (ds_moment_get_type())
G_DECLARE_FINAL_TYPE(DsMoment, ds_moment, DS, MOMENT, GObject)

const DsEntry *ds_moment_get_entry(DsMoment *self);
/* Whose entry it is; NULL if there is only one sheet. */
const char *ds_moment_get_name(DsMoment *self);

/* A GListModel of DsMoment. */
#define DS_TYPE_TIMELINE (ds_timeline_get_type())
G_DECLARE_FINAL_TYPE(DsTimeline, ds_timeline, DS, TIMELINE, GObject)

/* Reports as changed only the newest items, down to where the journals are as they were. */
void ds_timeline_set_sheets(DsTimeline *self, const DsSheet *const *sheets, gsize n_sheets);
