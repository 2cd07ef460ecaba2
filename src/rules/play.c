#include "rules/play.h"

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

static void read_facts_in_dice(DsPlay *play) {
  DsDiceArg *dice = ((const DsArgs *)play->args)->dice;
  play->dice_arg = dice ? ds_dice_arg_for(dice, play->state) : NULL;
  if (dice && !play->dice_arg)
    DS_REFUSE(play, "These dice cannot be rolled as the sheet stands.");
}

void ds_play_stage(DsPlay *play, int stage) {
  play->stage = stage;
  if (stage == 0) {
    require(play);
    read_facts_in_dice(play);
  }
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

gboolean ds_play_has_room(DsPlay *play) {
  if (!ds_play_is_live(play))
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
  if (ds_play_is_live(play)) {
    play->result->status = DS_RESULT_REFUSED;
    play->result->problem = g_steal_pointer(&why);
  }
  ds_phrase_free(why);
}

void ds_play_ask(DsPlay *play, const DsField *param, DsPhrase *text, GStrv answers) {
  if (ds_play_is_live(play) && !play->result->question) {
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
    ds_play_refuse(play, DS_IF_READ(play, ds_list_describe_full(list)));
  return row;
}

gboolean ds_play_watches(const DsPlay *play, const DsName *name) {
  for (guint i = 0; play->watch && i < play->watch->names->len; i++)
    if (ds_name_equal(play->watch->names->pdata[i], name))
      return TRUE;
  return FALSE;
}
