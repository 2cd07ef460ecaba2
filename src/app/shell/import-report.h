/* Says that an import is done, and what did not come over. */
#pragma once

#include <gtk/gtk.h>

#include "import/import.h"

void ds_import_report_open(GtkWindow *parent, const DsImport *import);
