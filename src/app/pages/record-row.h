/* Whichever record stands at one place in a list, with the controls that play needs. */
#pragma once

#include "app/fields/bound.h"

#define DS_TYPE_RECORD_ROW (ds_record_row_get_type())
G_DECLARE_FINAL_TYPE(DsRecordRow, ds_record_row, DS, RECORD_ROW, DsBound)

GtkWidget *ds_record_row_new(DsRecordKind kind);
guint ds_record_row_get_index(DsRecordRow *self);
void ds_record_row_set_index(DsRecordRow *self, guint index);
