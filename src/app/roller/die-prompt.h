/* Asks for one real die, saying what it is for. */
#pragma once

#include <adwaita.h>

#include "rules/result.h"

/* Emits "answered" with a face that the die has (int), and "back" to take back the last one. */
#define DS_TYPE_DIE_PROMPT (ds_die_prompt_get_type())
G_DECLARE_FINAL_TYPE(DsDiePrompt, ds_die_prompt, DS, DIE_PROMPT, AdwBin)

/* Asks for the die that `result` needs, and takes the focus. `who` rolls it, and may be NULL. */
void ds_die_prompt_ask(DsDiePrompt *self, const DsResult *result, const char *who,
                       gboolean can_go_back);
