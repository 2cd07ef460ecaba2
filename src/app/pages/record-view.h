/* The rows of one list, and all that is done to a row: open, move and remove, by key, by menu or
 * by dragging. A row shows a place in the list, so an edit leaves the rows where they are.
 * After each redraw it emits "counted", with the length of the whole list. */
#pragma once

#include "app/fields/bound.h"

#define DS_TYPE_RECORD_VIEW (ds_record_view_get_type())
G_DECLARE_FINAL_TYPE(DsRecordView, ds_record_view, DS, RECORD_VIEW, DsBound)

/* One that scrolls by itself makes only the rows that are in view. */
DsRecordView *ds_record_view_new(DsRecordKind kind, gboolean scrolls);
/* Shows only the records whose name or sort has words that begin with these. */
void ds_record_view_search(DsRecordView *self, const char *words);
guint ds_record_view_count(DsRecordView *self);
/* Brings the last record into view and, if `edit`, opens it past its name. */
void ds_record_view_show_last(DsRecordView *self, gboolean edit);
