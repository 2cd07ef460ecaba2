#include "rules/result.h"

#include "rules/facts.h"
#include "rules/play.h"

static DsResult *play_through(DsPlay *play, const DsCall *call) {
  DsResult *result = g_new0(DsResult, 1);
  result->lines = ds_phrases_new();
  play->result = result;

  const int stages = ds_call_stages(call);
  for (int stage = 0; stage < stages && result->status == DS_RESULT_DONE; stage++)
    ds_play_stage(play, stage);
  ds_play_head(play, NULL);
  return result;
}

static DsPhrase *sum_up_untold(const DsPlay *play) {
  const DsSystem *system = play->state->system;
  DsFact tracker;
  ds_fact_find(system, system->tracker, &tracker, NULL);
  return DS_PHRASE("Lines left out: {1}. In the end, {2} is {3}.", ds_number(play->untold),
                   ds_fact_label(&tracker), ds_number(ds_fact_get(play->state, &tracker).number));
}

DsResult *ds_call_play(const DsCall *call, const DsState *state, DsDice *dice) {
  g_autoptr(DsState) after = ds_state_dup(state);
  DsPlay play;
  ds_play_init(&play, call, after, dice);
  play.telling = TRUE;
  DsDice *unrolled = ds_dice_copy(dice);
  DsResult *result = play_through(&play, call);
  result->dice = unrolled;
  if (result->status != DS_RESULT_DONE)
    return result;

  if (play.untold)
    g_ptr_array_add(result->lines, sum_up_untold(&play));
  if (after->dead)
    g_ptr_array_add(result->lines,
                    ds_phrase_group(DS_PHRASE_STRONG, DS_PHRASE("The character dies.")));
  if (!result->lines->len)
    g_ptr_array_add(result->lines, DS_PHRASE("Nothing comes of it."));
  result->state = g_steal_pointer(&after);
  result->test = play.test;
  result->rested = play.rested;
  return result;
}

void ds_result_free(DsResult *result) {
  ds_state_free(result->state);
  g_ptr_array_unref(result->lines);
  g_clear_pointer(&result->dice, ds_dice_free);
  ds_phrase_free(result->problem);
  ds_phrase_free(result->wanted_for);
  ds_phrase_free(result->question_text);
  g_strfreev(result->answers);
  g_free(result);
}

/* Plays with no dice at all: tests note themselves as the action runs out its course. */
DsPreview *ds_call_preview(const DsCall *call, const DsState *state) {
  g_autoptr(DsState) scratch = ds_state_dup(state);
  g_autoptr(DsDice) no_dice = ds_dice_new_typed(NULL, 0);
  DsPreview *preview = g_new0(DsPreview, 1);
  preview->terms = ds_phrases_new();

  DsPlay play;
  ds_play_init(&play, call, scratch, no_dice);
  play.preview = preview;
  g_autoptr(DsResult) result = play_through(&play, call);
  preview->rolls = result->status == DS_RESULT_NEED_DIE;
  if (result->status == DS_RESULT_REFUSED && !result->question) {
    ds_preview_free(preview);
    preview = g_new0(DsPreview, 1);
    preview->terms = ds_phrases_new();
    preview->refusal = g_steal_pointer(&result->problem);
  }
  return preview;
}

void ds_preview_free(DsPreview *preview) {
  ds_phrase_free(preview->refusal);
  ds_phrase_free(preview->test);
  g_ptr_array_unref(preview->terms);
  g_free(preview);
}
