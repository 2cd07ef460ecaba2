/* One stage of a ladder: its span of levels, its name, and what it does. */
#pragma once

#include <gtk/gtk.h>

#include "rules/view.h"

#define DS_TYPE_STAGE_ROW (ds_stage_row_get_type())
G_DECLARE_FINAL_TYPE(DsStageRow, ds_stage_row, DS, STAGE_ROW, GtkGrid)

/* `mark` may be NULL. The rows that share `spans` line up. */
GtkWidget *ds_stage_row_new(const DsStage *stage, const DsPhrase *span, const DsPhrase *mark,
                            GtkSizeGroup *spans);
