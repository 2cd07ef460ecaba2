/* Asks for the choice that the rules want in the middle of an action. */
#pragma once

#include <adwaita.h>

#include "rules/result.h"

/* Emits "answered" with an ARG=VALUE word (const char *), or NULL for "Decide Later", which is
 * offered only if the result stands without an answer. */
#define DS_TYPE_QUESTION_PROMPT (ds_question_prompt_get_type())
G_DECLARE_FINAL_TYPE(DsQuestionPrompt, ds_question_prompt, DS, QUESTION_PROMPT, AdwBin)

/* `result` has a question, and was played on `state`. Takes the focus. */
void ds_question_prompt_ask(DsQuestionPrompt *self, const DsState *state, const DsResult *result);
