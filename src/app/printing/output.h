/* Where an order goes. Each asks the user what is left to ask, over the window of `toasts`. */
#pragma once

#include <adwaita.h>

#include "app/printing/order.h"

/* Through GTK's print dialog, whose paper replaces the order's. */
void ds_send_to_printer(AdwToastOverlay *toasts, const DsOrder *order);
void ds_export_pdf(AdwToastOverlay *toasts, const DsOrder *order);
