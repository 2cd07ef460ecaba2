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

GPtrArray *ds_group_play(const DsSheet *const *sheets, gsize n_sheets, const char *action_id,
                         const char *const *words, DsDice *dice, GError **error) {
  if (!ds_words_check(action_id, words, error))
    return NULL;
  g_autoptr(GPtrArray) outcomes = g_ptr_array_new_full(n_sheets, free_acted);
  gboolean played = FALSE;
  for (gsize i = 0; i < n_sheets; i++) {
    DsActed *acted = g_new0(DsActed, 1);
    g_ptr_array_add(outcomes, acted);
    acted->before = ds_sheet_ref(sheets[i]);

    g_autoptr(GError) cause = NULL;
    acted->call = ds_sheet_call_in_party(sheets[i], action_id, words, sheets, n_sheets, &cause);
    if (acted->call)
      act(acted, dice);
    else
      acted->skipped = g_strdup(cause->message);
    if (!acted->after && !acted->skipped) {
      g_autofree char *problem = ds_phrase_format(acted->result->problem, DS_STYLE_PLAIN);
      g_set_error(error, DS_RULES_ERROR, DS_RULES_ERROR_DICE, "%s: %s", ds_sheet_title(sheets[i]),
                  problem);
      return NULL;
    }
    played = played || acted->after;
  }
  const gboolean whole =
      played ? ds_check_dice_used(ds_dice_unused(dice), error) : refuse_nobody(outcomes, error);
  return whole ? g_steal_pointer(&outcomes) : NULL;
}

static gboolean died(const DsActed *acted) {
  return acted->after && acted->after->state->dead && !acted->before->state->dead;
}

GArray *ds_group_witnesses(const GPtrArray *outcomes) {
  gboolean death = FALSE;
  for (guint i = 0; i < outcomes->len; i++)
    death = death || died(outcomes->pdata[i]);
  GArray *witnesses = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint i = 0; death && i < outcomes->len; i++) {
    const DsActed *acted = outcomes->pdata[i];
    const DsState *state = (acted->after ? acted->after : acted->before)->state;
    if (!state->dead && state->system->witness_action)
      g_array_append_val(witnesses, i);
  }
  return witnesses;
}
