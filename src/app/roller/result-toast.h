/* A short result, told in passing. */
#pragma once

#include <gtk/gtk.h>

#include "app/roller/attempt.h"

/* `attempt` is done. FALSE, showing nothing, if it takes more words than a toast can hold. */
gboolean ds_result_toast_show(GtkWidget *near, const DsAttempt *attempt);
