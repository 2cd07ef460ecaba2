/* What a window shows before it has a character: ways to begin, recent sheets and the samples. */
#pragma once

#include <adwaita.h>

#define DS_TYPE_START_PAGE (ds_start_page_get_type())
G_DECLARE_FINAL_TYPE(DsStartPage, ds_start_page, DS, START_PAGE, AdwBin)
