#include "app/roller/attempt.h"

DsAttempt *ds_attempt_new(DsCharacter *character, const char *action_id, const char *const *words,
                          gboolean real_dice) {
  DsAttempt *attempt = g_new0(DsAttempt, 1);
  attempt->character = g_object_ref(character);
  attempt->action_id = g_strdup(action_id);
  attempt->words = g_strdupv((GStrv)words);
  attempt->faces = real_dice ? g_array_new(FALSE, FALSE, sizeof(int)) : NULL;
  attempt->seed = ds_dice_fresh_seed();
  return attempt;
}

static void forget_result(DsAttempt *attempt) {
  g_clear_pointer(&attempt->result, ds_result_free);
  g_clear_pointer(&attempt->title, g_free);
  g_clear_pointer(&attempt->problem, g_free);
}

void ds_attempt_free(DsAttempt *attempt) {
  forget_result(attempt);
  g_clear_pointer(&attempt->committed, ds_sheet_unref);
  g_clear_pointer(&attempt->faces, g_array_unref);
  g_strfreev(attempt->words);
  g_free(attempt->action_id);
  g_object_unref(attempt->character);
  g_free(attempt);
}

static DsResult *play(DsAttempt *attempt, const DsCall *call, const DsState *state) {
  GArray *faces = attempt->faces;
  g_autoptr(DsDice) dice = faces ? ds_dice_new_typed((const int *)faces->data, faces->len)
                                 : ds_dice_new_random(attempt->seed);
  DsResult *result = ds_call_play(call, state, dice);
  if (!faces || result->status != DS_RESULT_BAD_DIE)
    return result;

  /* The sheet changed under us, and other dice are wanted from here on. */
  ds_result_free(result);
  g_array_set_size(faces, faces->len - MAX(ds_dice_unused(dice), 1));
  return play(attempt, call, state);
}

static DsAttemptStep find_step(const DsAttempt *attempt) {
  const DsResult *result = attempt->result;
  if (result->status == DS_RESULT_NEED_DIE)
    return DS_ATTEMPT_WANTS_DIE;
  if (result->status == DS_RESULT_DONE)
    return result->question && !attempt->settled ? DS_ATTEMPT_WANTS_ANSWER : DS_ATTEMPT_DONE;
  return result->question ? DS_ATTEMPT_WANTS_ANSWER : DS_ATTEMPT_REFUSED;
}

DsAttemptStep ds_attempt_advance(DsAttempt *attempt) {
  const DsSheet *sheet = ds_character_get_sheet(attempt->character);
  g_autoptr(GError) error = NULL;
  g_autoptr(DsCall) call =
      ds_sheet_call(sheet, attempt->action_id, (const char *const *)attempt->words, &error);
  forget_result(attempt);
  if (!call) {
    attempt->problem = g_strdup(error->message);
    return attempt->step = DS_ATTEMPT_REFUSED;
  }

  attempt->title = ds_phrase_take_text(ds_call_describe(call));
  attempt->result = play(attempt, call, ds_sheet_state(sheet));
  attempt->step = find_step(attempt);
  if (attempt->step == DS_ATTEMPT_REFUSED)
    attempt->problem = ds_phrase_format(attempt->result->problem, DS_STYLE_PLAIN);
  if (attempt->step == DS_ATTEMPT_DONE) {
    attempt->committed = ds_sheet_after(sheet, call, attempt->result);
    ds_character_commit(attempt->character, attempt->committed, attempt->title, NULL);
  }
  return attempt->step;
}

void ds_attempt_answer(DsAttempt *attempt, const char *word) {
  attempt->settled = attempt->result->status == DS_RESULT_DONE;
  if (!word)
    return;
  g_auto(GStrv) old = attempt->words;
  attempt->words = ds_words_override((const char *const *)old, (const char *const[]){word, NULL});
}

gboolean ds_attempt_is_latest(const DsAttempt *attempt) {
  return attempt->committed == ds_character_get_sheet(attempt->character);
}
