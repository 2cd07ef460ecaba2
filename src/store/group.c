#include "store/group.h"

#include "rules/dice-words.h"
#include "store/sheet-private.h"

gboolean ds_words_check(const char *action_id, const char *const *words, GError **error) {
  g_auto(GStrv) plain = ds_words_without_records(action_id, words);
  g_auto(GStrv) kept =
      ds_words_for_system(ds_systems()[0], action_id, (const char *const *)plain, error);
  return kept != NULL;
}

DsCall *ds_sheet_call_in_party(const DsSheet *sheet, const char *action_id,
                               const char *const *words, const DsSheet *const *party, gsize n_party,
                               GError **error) {
  const DsSystem *system = sheet->state->system;
  if (!ds_system_find_action(system, action_id, NULL)) {
    g_autofree char *shown = g_utf8_make_valid(action_id, -1);
    g_set_error(error, DS_RULES_ERROR, DS_RULES_ERROR_UNKNOWN, _("%s has no action “%s”"),
                _(system->label), shown);
    return NULL;
  }
  g_auto(GStrv) expanded = ds_sheet_expand_words(sheet, action_id, words, error);
  g_auto(GStrv) own =
      expanded ? ds_words_for_system(system, action_id, (const char *const *)expanded, error)
               : NULL;
  if (!own)
    return NULL;
  g_autofree const DsState **states = g_new(const DsState *, n_party);
  for (gsize i = 0; i < n_party; i++)
    states[i] = party[i]->state;
  g_auto(GStrv) all =
      ds_words_in_party(sheet->state, action_id, (const char *const *)own, states, n_party);
  return ds_call_new(sheet->state, action_id, (const char *const *)all, error);
}

DsCall *ds_group_call(const DsActor *actors, gsize n_actors, gsize index, const char *action_id,
                      const char *const *words, GError **error) {
  g_autofree const DsSheet **party = g_new(const DsSheet *, n_actors);
  for (gsize i = 0; i < n_actors; i++)
    party[i] = actors[i].sheet;
  g_auto(GStrv) own = ds_words_overlay(actors[index].words, words);
  return ds_sheet_call_in_party(actors[index].sheet, action_id, (const char *const *)own, party,
                                n_actors, error);
}

static void free_acted(gpointer data) {
  DsActed *acted = data;
  ds_sheet_unref(acted->before);
  g_clear_pointer(&acted->after, ds_sheet_unref);
  g_clear_pointer(&acted->call, ds_call_unref);
  g_clear_pointer(&acted->result, ds_result_free);
  g_free(acted->skipped);
  g_free(acted);
}

/* A refusal may come after some dice have fallen, so each is tried on a copy of them first. */
static void act(DsActed *acted, DsDice *dice) {
  const DsState *state = acted->before->state;
  g_autoptr(DsDice) trial = ds_dice_copy(dice);
  acted->result = ds_call_play(acted->call, state, trial);
  if (acted->result->status == DS_RESULT_REFUSED)
    acted->skipped = ds_phrase_format(acted->result->problem, DS_STYLE_PLAIN);
  else
    ds_result_free(ds_call_play(acted->call, state, dice));
  if (acted->result->status == DS_RESULT_DONE)
    acted->after = ds_sheet_after(acted->before, acted->call, acted->result);
}

GPtrArray *ds_group_play(const DsActor *actors, gsize n_actors, const char *action_id,
                         const char *const *words, DsDice *dice, GError **error) {
  if (!ds_words_check(action_id, words, error))
    return NULL;
  GPtrArray *outcomes = g_ptr_array_new_full(n_actors, free_acted);
  for (gsize i = 0; i < n_actors; i++) {
    DsActed *acted = g_new0(DsActed, 1);
    g_ptr_array_add(outcomes, acted);
    acted->before = ds_sheet_ref(actors[i].sheet);
    acted->own_dice = actors[i].dice != NULL;
    DsDice *source = acted->own_dice ? actors[i].dice : dice;

    g_autoptr(GError) cause = NULL;
    if (!actors[i].sits_out)
      acted->call = ds_group_call(actors, n_actors, i, action_id, words, &cause);
    if (cause)
      acted->skipped = g_strdup(cause->message);
    if (acted->call && ds_dice_status(source) == DS_DICE_ROLLING)
      act(acted, source);
    acted->unused_dice = source ? ds_dice_unused(source) : 0;
  }
  return outcomes;
}

static gboolean refuse_nobody(const GPtrArray *outcomes, GError **error) {
  g_autoptr(GString) message = g_string_new(_("Nobody can play this."));
  for (guint i = 0; i < outcomes->len; i++) {
    const DsActed *acted = outcomes->pdata[i];
    if (acted->skipped)
      g_string_append_printf(message, "\n%s: %s", ds_sheet_title(acted->before), acted->skipped);
  }
  g_set_error_literal(error, DS_RULES_ERROR, DS_RULES_ERROR_REFUSED, message->str);
  return FALSE;
}

gboolean ds_group_check(const GPtrArray *outcomes, GError **error) {
  gboolean played = FALSE;
  gsize unused_own = 0, unused_shared = 0;
  for (guint i = 0; i < outcomes->len; i++) {
    const DsActed *acted = outcomes->pdata[i];
    if (acted->result && !acted->after && !acted->skipped) {
      g_autofree char *problem = ds_phrase_format(acted->result->problem, DS_STYLE_PLAIN);
      g_set_error(error, DS_RULES_ERROR, DS_RULES_ERROR_DICE, "%s: %s",
                  ds_sheet_title(acted->before), problem);
      return FALSE;
    }
    played = played || acted->after;
    if (!acted->own_dice)
      unused_shared = acted->unused_dice;
    else if (acted->after)
      unused_own += acted->unused_dice;
  }
  if (!played)
    return refuse_nobody(outcomes, error);
  return ds_check_dice_used(unused_own + unused_shared, error);
}

gboolean ds_acted_died(const DsActed *acted) {
  return acted->after && acted->after->state->dead && !acted->before->state->dead;
}

GArray *ds_group_witnesses(const GPtrArray *outcomes) {
  gboolean death = FALSE;
  for (guint i = 0; i < outcomes->len; i++)
    death = death || ds_acted_died(outcomes->pdata[i]);
  GArray *witnesses = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint i = 0; death && i < outcomes->len; i++) {
    const DsActed *acted = outcomes->pdata[i];
    const DsState *state = (acted->after ? acted->after : acted->before)->state;
    if (!state->dead && state->system->witness_action)
      g_array_append_val(witnesses, i);
  }
  return witnesses;
}
