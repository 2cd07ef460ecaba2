/* The arguments of one action: its main fields, with the rest folded away. */
#pragma once

#include <adwaita.h>

#include "rules/system.h"

/* Emits "changed" when the user edits it. */
#define DS_TYPE_ACTION_FORM (ds_action_form_get_type())
G_DECLARE_FINAL_TYPE(DsActionForm, ds_action_form, DS, ACTION_FORM, AdwBin)

/* Copies `state`, which gives the system and its suggestions. `words` (ARG=VALUE) may be NULL. */
void ds_action_form_set(DsActionForm *self, const DsState *state, const DsAction *action,
                        const char *const *words);
/* The words given, as since edited; those that the form does not offer are carried along. */
GStrv ds_action_form_get_words(DsActionForm *self);
