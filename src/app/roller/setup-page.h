/* The roller before the roll: an action's guidance and form, with what to expect of it. */
#pragma once

#include <adwaita.h>

#include "model/character.h"

/* It activates its roller's "roller.choose" with an action's id, and "roller.play" with whether
 * the dice are real. */
#define DS_TYPE_SETUP_PAGE (ds_setup_page_get_type())
G_DECLARE_FINAL_TYPE(DsSetupPage, ds_setup_page, DS, SETUP_PAGE, AdwBin)

void ds_setup_page_set(DsSetupPage *self, DsCharacter *character, const DsAction *action,
                       const char *const *words);
GStrv ds_setup_page_get_words(DsSetupPage *self);
/* Enter then plays. Only where something must be typed first does the form take the focus. */
void ds_setup_page_focus(DsSetupPage *self);
/* Brings what to expect up to date with the sheet. */
void ds_setup_page_refresh(DsSetupPage *self);
/* Whether no dice are needed, so that the player has already read what will happen. */
gboolean ds_setup_page_shows_result(DsSetupPage *self);
/* Shows why the last try was refused, until the next edit. */
void ds_setup_page_refuse(DsSetupPage *self, const char *problem);
/* Whether the odds stand beside the form, or below it. */
void ds_setup_page_set_wide(DsSetupPage *self, gboolean wide);
