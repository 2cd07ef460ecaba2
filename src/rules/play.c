#include "rules/play.h"

#include "rules/dice-words.h"

#include "rules/call.h"
#include "rules/facts.h"

/* Keeps a year of nightly saves from making one entry as long as a journal. */
#define MAX_LINES 300

void ds_play_init(DsPlay *play, const DsCall *call, DsState *state, DsDice *dice) {
  *play = (DsPlay){.state = state, .action = call->action, .args = call->args, .dice = dice};
}

static void require(DsPlay *play) {
  if (play->state->dead)
    DS_REFUSE(play, "The character is dead.");
  else if (play->action->require)
    play->action->require(play);
}

void ds_play_stage(DsPlay *play, int stage) {
  play->stage = stage;
  if (stage == 0)
    require(play);
  if (play->refused || play->state->dead)
    return;
  play->action->run(play);
  ds_state_settle(play->state);
}

gboolean ds_action_applies(const DsAction *action, const DsState *state, DsPhrase **why) {
  DsResult result = {0};
  DsPlay play = {.state = (DsState *)state, .action = action, .result = why ? &result : NULL};
  require(&play);
  if (why)
    *why = result.problem;
  return !play.refused;
}

gboolean ds_action_matters(const DsAction *action, const DsState *state) {
  return ds_action_applies(action, state, NULL) && (!action->matters || action->matters(state));
}

/* Once typed dice have stopped, the action only runs out its course. */
static gboolean is_live(const DsPlay *play) {
  return play->result && play->result->status == DS_RESULT_DONE;
}

gboolean ds_play_has_room(DsPlay *play) {
  if (!is_live(play))
    return FALSE;
  if (play->result->lines->len < MAX_LINES)
    return TRUE;
  play->untold++;
  return FALSE;
}

void ds_play_say(DsPlay *play, DsPhrase *line) {
  if (play->heading)
    g_ptr_array_add(play->result->lines,
                    ds_phrase_group(DS_PHRASE_STRONG, g_steal_pointer(&play->heading)));
  g_ptr_array_add(play->result->lines, line);
}

void ds_play_head(DsPlay *play, DsPhrase *heading) {
  ds_phrase_free(play->heading);
  play->heading = heading;
}

void ds_play_refuse(DsPlay *play, DsPhrase *why) {
  play->refused = TRUE;
  if (is_live(play)) {
    play->result->status = DS_RESULT_REFUSED;
    play->result->problem = g_steal_pointer(&why);
  }
  ds_phrase_free(why);
}

void ds_play_ask(DsPlay *play, const DsField *param, DsPhrase *text, GStrv answers) {
  if (is_live(play) && !play->result->question) {
    play->result->question = param;
    play->result->question_text = g_steal_pointer(&text);
    play->result->answers = g_steal_pointer(&answers);
  }
  ds_phrase_free(text);
  g_strfreev(answers);
}

void ds_play_change(DsPlay *play, const char *label, int *number, gint64 value) {
  const int capped = ds_capped(value);
  if (capped != *number)
    DS_SAY(play, "{1} {2} → {3}.", ds_term(label), ds_number(*number), ds_number(capped));
  *number = capped;
}

gpointer ds_play_append(DsPlay *play, const DsList *list) {
  gpointer row = ds_list_append(list, play->state);
  if (!row)
    DS_REFUSE(play, "{1}: a sheet holds {2} at most.", ds_term(list->label),
              ds_number(list->capacity));
  return row;
}

gboolean ds_play_watches(const DsPlay *play, const DsName *name) {
  for (guint i = 0; play->watch && i < play->watch->names->len; i++)
    if (ds_name_equal(play->watch->names->pdata[i], name))
      return TRUE;
  return FALSE;
}

static void notice_stopped_dice(DsPlay *play, const DsPhrase *purpose) {
  if (!is_live(play) || ds_dice_status(play->dice) == DS_DICE_ROLLING)
    return;
  DsResult *result = play->result;
  result->wanted_faces = ds_dice_wanted_faces(play->dice);
  result->wanted_for = ds_phrase_copy(purpose);
  result->status =
      ds_dice_status(play->dice) == DS_DICE_RAN_OUT ? DS_RESULT_NEED_DIE : DS_RESULT_BAD_DIE;
  result->problem = ds_dice_problem(play->dice, purpose);
}

DsThrown ds_play_throw(DsPlay *play, const DsThrow *what, const DsPhrase *purpose) {
  const gboolean is_pair = what->keep != DS_KEEP_ONLY && is_live(play);
  const gsize unused = is_pair ? ds_dice_unused(play->dice) : 0;
  const DsThrown thrown = ds_dice_throw(play->dice, what);
  g_autoptr(DsPhrase) which = NULL;
  if (is_pair && purpose && ds_dice_status(play->dice) != DS_DICE_ROLLING)
    which = unused == ds_dice_unused(play->dice)
                ? DS_PHRASE("{1}: the first of two dice", ds_phrase_copy(purpose))
                : DS_PHRASE("{1}: the second of two dice", ds_phrase_copy(purpose));
  notice_stopped_dice(play, which ? which : purpose);
  return thrown;
}

int ds_play_roll(DsPlay *play, int faces, DsDecide decide, gconstpointer data, DsPhrase *purpose) {
  const int face =
      ds_play_throw(play, &(DsThrow){.faces = faces, .decide = decide, .data = data}, purpose).kept;
  DS_SAY(play, "{1}: {2} on a {3}.", g_steal_pointer(&purpose), ds_number(face),
         ds_die_name(faces));
  ds_phrase_free(purpose);
  return face;
}

static int at_or_under(int face, gconstpointer chance) {
  return face <= *(const int *)chance;
}

gboolean ds_play_percent(DsPlay *play, int chance, DsPhrase *purpose) {
  DsPhrase *words = DS_WORDS(play, "{1} (on {2} or less)", purpose, ds_number(chance));
  return at_or_under(ds_play_roll(play, 100, at_or_under, &chance, words), &chance);
}

static gint64 roll_and_say(DsPlay *play, const DsExpr *expr, DsPhrase *purpose) {
  g_autoptr(DsRoll) roll = ds_expr_roll(expr, play->dice);
  if (roll->wanted) {
    g_autoptr(DsPhrase) term =
        DS_PHRASE("{1} ({2})", ds_phrase_copy(purpose), ds_text(roll->wanted));
    notice_stopped_dice(play, term);
  }
  DS_SAY(play, "{1}: {2} = {3}", g_steal_pointer(&purpose), ds_roll_describe(roll),
         ds_phrase_group(DS_PHRASE_STRONG, ds_number(roll->total)));
  ds_phrase_free(purpose);
  return roll->total;
}

gint64 ds_play_dice(DsPlay *play, DsDiceArg *dice, gint64 low, gint64 high, DsPhrase *purpose) {
  if (play->result)
    return roll_and_say(play, dice->expr, purpose);
  if (!ds_dice_is_enumerating(play->dice))
    return ds_expr_total(dice->expr, play->dice);
  if (low == high)
    return low;

  if (g_once_init_enter(&dice->spread))
    g_once_init_leave(&dice->spread, ds_expr_spread(dice->expr, NULL));
  play->estimated |= !dice->spread->exact;
  return ds_dice_fork(play->dice, dice->spread->chances, dice->spread->n_chances, low, high);
}

void ds_play_damage_roll(DsPlay *play, gboolean critical) {
  const DsArgs *args = play->args;
  if (!args->dice || !play->result)
    return;
  g_autoptr(DsExpr) doubled = critical ? ds_expr_double_dice(args->dice->expr) : NULL;
  DsPhrase *purpose = critical ? DS_PHRASE("Critical damage") : DS_PHRASE("Damage");
  if (args->damage_type)
    purpose = DS_PHRASE("{1} ({2})", purpose, ds_text(args->damage_type->text));
  roll_and_say(play, doubled ? doubled : args->dice->expr, purpose);
}
