/* The portrait, features, personality and notes. */
#pragma once

#include "app/fields/bound.h"

#define DS_TYPE_STORY_PAGE (ds_story_page_get_type())
G_DECLARE_FINAL_TYPE(DsStoryPage, ds_story_page, DS, STORY_PAGE, DsBound)
