/* The portrait, or else initials, "size" pixels wide. A click or a dropped picture changes it. */
#pragma once

#include "app/fields/bound.h"

#define DS_TYPE_PORTRAIT (ds_portrait_get_type())
G_DECLARE_FINAL_TYPE(DsPortrait, ds_portrait, DS, PORTRAIT, DsBound)
