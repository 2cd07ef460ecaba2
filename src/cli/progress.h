/* Long work: shown on a terminal while it runs, and stopped by Ctrl+C. */
#pragma once

#include "odds/odds.h"

typedef struct DsMeter DsMeter;

/* Only one may run at a time. The work comes in `n_parts`, of about the same size. */
DsMeter *ds_meter_start(guint n_parts);
/* What the next part is to report to. */
DsProgress *ds_meter_next(DsMeter *meter);
/* Sets the error for work that gave up without one, and returns FALSE. */
gboolean ds_meter_fail(const DsMeter *meter, GError **error);
void ds_meter_end(DsMeter *meter);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(DsMeter, ds_meter_end)
