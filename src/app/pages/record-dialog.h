/* The dialog that edits one record of a list. */
#pragma once

#include "app/fields/bound.h"

/* `focused_column` counts those that are shown, from 0. */
void ds_record_dialog_open(DsBound *near, DsRecordKind kind, guint index, int focused_column);
