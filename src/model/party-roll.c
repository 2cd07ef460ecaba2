#include "model/party-roll.h"

#include "model/party-order.h"

static void seat_forget_play(DsSeat *seat) {
  g_clear_pointer(&seat->call, ds_call_unref);
  g_clear_pointer(&seat->skipped, g_free);
  g_clear_pointer(&seat->certain, ds_state_free);
  g_clear_pointer(&seat->result, ds_result_free);
  g_clear_pointer(&seat->before, ds_sheet_unref);
}

static void seat_free(gpointer data) {
  DsSeat *seat = data;
  seat_forget_play(seat);
  g_object_unref(seat->character);
  g_strfreev(seat->own);
  g_strfreev(seat->answers);
  g_array_unref(seat->faces);
  g_free(seat);
}

DsPartyRoll *ds_party_roll_new(DsParty *party, GPtrArray *scene, DsCharacter *only, guint64 seed) {
  DsPartyRoll *roll = g_new0(DsPartyRoll, 1);
  roll->party = g_object_ref(party);
  roll->scene = g_ptr_array_ref(scene);
  roll->seats = g_ptr_array_new_with_free_func(seat_free);
  g_autoptr(GPtrArray) members = ds_party_dup_ordered(party, DS_ORDER_NAME);
  for (guint i = 0; i < members->len; i++) {
    if (only && members->pdata[i] != only)
      continue;
    DsSeat *seat = g_new0(DsSeat, 1);
    seat->character = g_object_ref(members->pdata[i]);
    seat->faces = g_array_new(FALSE, FALSE, sizeof(int));
    seat->seed = seed + i;
    g_ptr_array_add(roll->seats, seat);
  }
  return roll;
}

void ds_party_roll_free(DsPartyRoll *roll) {
  g_ptr_array_unref(roll->seats);
  g_ptr_array_unref(roll->scene);
  g_object_unref(roll->party);
  g_free(roll);
}

static const DsStep *step_of(const GPtrArray *scene, const DsSeat *seat) {
  return ds_scene_step_for(scene, ds_character_get_state(seat->character)->system);
}

void ds_party_roll_set_scene(DsPartyRoll *roll, GPtrArray *scene) {
  g_autoptr(GPtrArray) old = roll->scene;
  roll->scene = g_ptr_array_ref(scene);
  for (guint i = 0; i < roll->seats->len; i++) {
    DsSeat *seat = roll->seats->pdata[i];
    const DsStep *was = step_of(old, seat);
    const DsStep *is = step_of(scene, seat);
    if (!was || !is || !g_str_equal(was->action, is->action))
      g_clear_pointer(&seat->own, g_strfreev);
  }
}

static void seat_skip(DsSeat *seat, char *why) {
  g_clear_pointer(&seat->call, ds_call_unref);
  g_clear_pointer(&seat->result, ds_result_free);
  seat->skipped = why;
}

static void seat_prepare(DsSeat *seat, const DsStep *step, const GPtrArray *party) {
  seat_forget_play(seat);
  seat->before = ds_sheet_ref(ds_character_get_sheet(seat->character));
  if (seat->sits_out || !step)
    return;
  if (ds_character_get_error(seat->character)) {
    seat_skip(seat, g_strdup(ds_character_get_error(seat->character)->message));
    return;
  }

  g_autoptr(GError) error = NULL;
  g_auto(GStrv) words = ds_seat_dup_words(seat, step);
  seat->call = ds_sheet_call_in_party(seat->before, step->action, (const char *const *)words,
                                      (const DsSheet *const *)party->pdata, party->len, &error);
  if (!seat->call) {
    seat_skip(seat, g_strdup(error->message));
    return;
  }
  /* With no dice at all, it is refused only if it would be whatever the dice. */
  g_autoptr(DsDice) none = ds_dice_new_typed(NULL, 0);
  g_autoptr(DsResult) trial = ds_call_play(seat->call, ds_sheet_state(seat->before), none);
  if (trial->status == DS_RESULT_REFUSED && !trial->question)
    seat_skip(seat, ds_phrase_format(trial->problem, DS_STYLE_PLAIN));
  else if (trial->status == DS_RESULT_DONE)
    seat->certain = ds_state_dup(trial->state);
}

guint ds_party_roll_prepare(DsPartyRoll *roll) {
  g_autoptr(GPtrArray) party = ds_party_dup_sheets(roll->party);
  guint n_playing = 0;
  for (guint i = 0; i < roll->seats->len; i++) {
    DsSeat *seat = roll->seats->pdata[i];
    seat_prepare(seat, step_of(roll->scene, seat), party);
    n_playing += seat->call != NULL;
  }
  return n_playing;
}

/* Real dice already given stand, even if the rest are left to chance. */
static void seat_play(DsSeat *seat) {
  const DsState *state = ds_sheet_state(seat->before);
  /* Dice that are kept move the seed on, or those after a question would repeat them. */
  g_autoptr(DsDice) chance = ds_dice_new_random(seat->seed + ((guint64)seat->faces->len << 32));
  if (!seat->typed && seat->faces->len == 0) {
    seat->result = ds_call_play(seat->call, state, chance);
    return;
  }
  for (;;) {
    g_autoptr(DsDice) given = ds_dice_new_typed((int *)seat->faces->data, seat->faces->len);
    g_clear_pointer(&seat->result, ds_result_free);
    seat->result = ds_call_play(seat->call, state, given);
    if (seat->result->status == DS_RESULT_BAD_DIE) /* the sheet has changed under the dice */
      g_array_set_size(seat->faces, seat->faces->len - 1);
    else if (seat->result->status == DS_RESULT_NEED_DIE && !seat->typed)
      ds_seat_give_die(seat, ds_dice_roll(chance, seat->result->wanted_faces));
    else
      return;
  }
}

DsSeat *ds_party_roll_play(DsPartyRoll *roll) {
  ds_party_roll_prepare(roll);
  for (guint i = 0; i < roll->seats->len; i++) {
    DsSeat *seat = roll->seats->pdata[i];
    if (!seat->call)
      continue;
    seat_play(seat);
    if (seat->result->status == DS_RESULT_NEED_DIE || (seat->result->question && !seat->declined))
      return seat;
    if (seat->result->status == DS_RESULT_REFUSED)
      seat_skip(seat, ds_phrase_format(seat->result->problem, DS_STYLE_PLAIN));
  }
  return NULL;
}

static void seat_forget_answers(DsSeat *seat) {
  g_clear_pointer(&seat->answers, g_strfreev);
  seat->declined = FALSE;
}

void ds_party_roll_restart(DsPartyRoll *roll) {
  for (guint i = 0; i < roll->seats->len; i++) {
    DsSeat *seat = roll->seats->pdata[i];
    g_array_set_size(seat->faces, 0);
    seat_forget_answers(seat);
  }
}

static DsSeat *last_to_give_a_die(const DsPartyRoll *roll, const DsSeat *seat) {
  DsSeat *last = NULL;
  for (guint i = 0; i < roll->seats->len; i++) {
    DsSeat *earlier = roll->seats->pdata[i];
    if (earlier->typed && earlier->faces->len > 0)
      last = earlier;
    if (earlier == seat)
      break;
  }
  return last;
}

gboolean ds_party_roll_can_go_back(const DsPartyRoll *roll, const DsSeat *seat) {
  return last_to_give_a_die(roll, seat) != NULL;
}

gboolean ds_party_roll_go_back(DsPartyRoll *roll, const DsSeat *seat) {
  DsSeat *last = last_to_give_a_die(roll, seat);
  if (!last)
    return FALSE;
  g_array_set_size(last->faces, last->faces->len - 1);
  seat_forget_answers(last);
  return TRUE;
}

gboolean ds_party_roll_commit(DsPartyRoll *roll, const char *label, gboolean witnessing,
                              GError **error) {
  g_autoptr(GPtrArray) played = g_ptr_array_new_with_free_func((GDestroyNotify)ds_sheet_unref);
  g_autoptr(GArray) changes = g_array_new(FALSE, FALSE, sizeof(DsChange));
  for (guint i = 0; i < roll->seats->len; i++) {
    const DsSeat *seat = roll->seats->pdata[i];
    if (!ds_seat_is_done(seat))
      continue;
    DsSheet *after = ds_sheet_after(seat->before, seat->call, seat->result);
    const DsChange change = {seat->character, seat->before, after};
    g_ptr_array_add(played, after);
    g_array_append_val(changes, change);
  }
  if (changes->len == 0) {
    g_set_error_literal(error, DS_RULES_ERROR, DS_RULES_ERROR_REFUSED,
                        _("Nobody in the party can play this now."));
    return FALSE;
  }
  const DsChange *all = (const DsChange *)changes->data;
  return witnessing ? ds_party_commit_witnesses(roll->party, label, all, changes->len, error)
                    : ds_party_history_commit(ds_party_get_history(roll->party), label, all,
                                              changes->len, error);
}

GStrv ds_seat_dup_words(const DsSeat *seat, const DsStep *step) {
  g_auto(GStrv) own =
      ds_words_override((const char *const *)seat->own, (const char *const *)seat->answers);
  return ds_words_override((const char *const *)step->words, (const char *const *)own);
}

void ds_seat_give_die(DsSeat *seat, int face) {
  g_array_append_val(seat->faces, face);
}

void ds_seat_answer(DsSeat *seat, const char *word) {
  g_auto(GStrv) earlier = seat->answers;
  seat->answers =
      ds_words_override((const char *const *)earlier, (const char *const[]){word, NULL});
  seat->declined = !word;
}

const DsStep *ds_seat_step(const DsPartyRoll *roll, const DsSeat *seat) {
  return ds_scene_step_for(roll->scene, ds_sheet_state(seat->before)->system);
}

gboolean ds_seat_is_done(const DsSeat *seat) {
  return seat->result && seat->result->status == DS_RESULT_DONE;
}
