/* The application: what is opened, in which window, and how it all ends. */
#pragma once

#include <adwaita.h>

#include "app/resources.h"

#define DS_TYPE_APPLICATION (ds_application_get_type())
G_DECLARE_FINAL_TYPE(DsApplication, ds_application, DS, APPLICATION, AdwApplication)

DsApplication *ds_application_new(void);
/* The app.* actions, and every window's keys. */
void ds_application_add_actions(GtkApplication *application);
