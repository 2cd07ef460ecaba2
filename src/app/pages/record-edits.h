/* Changes to a character's lists, each one step of undo. */
#pragma once

#include "app/fields/bound.h"

/* At the end. A refusal goes to a toast. */
gboolean ds_records_add(DsBound *near, DsRecordKind kind, const char *name);
/* With a toast that undoes it. */
void ds_records_remove(DsBound *near, DsRecordKind kind, guint index);
void ds_records_move(DsBound *near, DsRecordKind kind, guint from, guint to);
/* By name; spells go by level first. */
void ds_records_sort(DsBound *near, DsRecordKind kind);
