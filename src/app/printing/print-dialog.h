/* Asks what to print, and shows the pages that it makes. */
#pragma once

#include <adwaita.h>

#include "print/print.h"

#define DS_TYPE_PRINT_DIALOG (ds_print_dialog_get_type())
G_DECLARE_FINAL_TYPE(DsPrintDialog, ds_print_dialog, DS, PRINT_DIALOG, AdwWindow)

typedef enum { DS_TO_PRINTER, DS_TO_PDF } DsDestination;

/* Over the window of `toasts`, with the job's parts ticked. */
void ds_print_dialog_present(AdwToastOverlay *toasts, const DsPrintJob *job,
                             DsDestination destination);
