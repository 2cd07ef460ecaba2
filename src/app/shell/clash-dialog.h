/* Shows both values of each clash, and asks which is to stand. */
#pragma once

#include <adwaita.h>

#define DS_TYPE_CLASH_DIALOG (ds_clash_dialog_get_type())
G_DECLARE_FINAL_TYPE(DsClashDialog, ds_clash_dialog, DS, CLASH_DIALOG, AdwWindow)

typedef enum {
  DS_CLASH_WITH_FILE, /* unsaved work against the file */
  DS_CLASH_WITH_STEP, /* an undo or a redo against a later change */
} DsClashKind;

/* `clashes` holds DsDifference. If the user answers, it emits "answered" with the ids (a GStrv)
 * of those in which theirs is to stand. */
DsClashDialog *ds_clash_dialog_open(GtkWindow *parent, DsClashKind kind, const GPtrArray *clashes);
