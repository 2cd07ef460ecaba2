/* A number that rolls on a click, and opens the roller on a secondary click, Shift+Enter or the
 * Menu key. It marks advantage and disadvantage, with their cause.
 *
 * It shows its "text" if it has one, or else its "fact", or else the modifier of the roll. "play"
 * is the action and its ARG=VALUE words, a line each. "caption" is shown beside the number, or
 * above it in a "stacked" one. "subject" names it to a screen reader, in place of the caption. */
#pragma once

#include "app/fields/bound.h"

#define DS_TYPE_ROLL_BUTTON (ds_roll_button_get_type())
G_DECLARE_FINAL_TYPE(DsRollButton, ds_roll_button, DS, ROLL_BUTTON, DsBound)
