#include "app/roller/offers.h"

#include "app/fields/options.h"
#include "app/pages/record-words.h"

#define MOST_FOUND 12

DsOffer *ds_offer_new(const DsAction *action, const DsState *state) {
  g_autoptr(DsPhrase) why = NULL;
  DsOffer *offer = g_new0(DsOffer, 1);
  offer->action = action;
  offer->title = g_strdup(_(action->label));
  offer->possible = !state || ds_action_applies(action, state, &why);
  offer->detail =
      why ? ds_phrase_format(why, DS_STYLE_PLAIN) : g_strdup(action->hint ? _(action->hint) : NULL);
  return offer;
}

void ds_offer_free(DsOffer *offer) {
  g_strfreev(offer->words);
  g_free(offer->title);
  g_free(offer->detail);
  g_free(offer);
}

typedef struct {
  const DsSheet *sheet;
  const char *text;
  GPtrArray *found;
} Search;

/* "wis save" names the Wisdom save, but "save" alone is only the action. */
static gboolean names(const Search *search, const char *title, const DsAction *action) {
  g_autofree char *kind = g_strjoin(" ", _(action->label), action->id, NULL);
  g_autofree char *all = g_strjoin(" ", title, kind, NULL);
  return g_str_match_string(search->text, all, TRUE) &&
         (g_str_match_string(search->text, title, TRUE) ||
          !g_str_match_string(search->text, kind, TRUE));
}

static void consider(Search *search, const char *title, const DsAction *action,
                     const char *const *words) {
  if (!action || search->found->len == MOST_FOUND || !names(search, title, action))
    return;
  g_autoptr(DsCall) call = ds_sheet_call(search->sheet, action->id, words, NULL);
  g_autoptr(DsPreview) preview = call ? ds_call_preview(call, ds_sheet_state(search->sheet)) : NULL;
  DsPhrase *detail = ds_term(action->label);
  if (preview && preview->refusal)
    detail = DS_PHRASE("{1} · {2}", detail, ds_phrase_copy(preview->refusal));
  else if (preview && preview->modifier.present)
    detail = DS_PHRASE("{1} · {2}", detail, ds_signed(preview->modifier.number));

  DsOffer *offer = g_new(DsOffer, 1);
  *offer = (DsOffer){action, g_strdupv((GStrv)words), g_strdup(title), ds_phrase_take_text(detail),
                     .possible = !preview || !preview->refusal};
  g_ptr_array_add(search->found, offer);
}

static void search_records(Search *search, DsRecordKind kind) {
  const DsState *state = ds_sheet_state(search->sheet);
  const GPtrArray *records = ds_sheet_records(search->sheet, kind);
  for (guint i = 0; i < records->len && search->found->len < MOST_FOUND; i++) {
    g_auto(GStrv) call = ds_record_call(records->pdata[i], i, state);
    if (call)
      consider(search, ds_record_title(records->pdata[i]),
               ds_system_find_action(state->system, call[0], NULL), (const char *const *)call + 1);
  }
}

/* The choices that say what an action is about, as a check's skill or a horror's kind. */
static void search_choices(Search *search, const DsAction *action) {
  for (const DsField *const *param = action->params; param && *param; param++) {
    const DsField *field = *param;
    if (field->type != DS_TYPE_CHOICE || !ds_field_may_be_empty(field) ||
        field->flags & (DS_FIELD_FOLDED | DS_FIELD_HIDDEN))
      continue;
    for (const DsChoice *choice = field->choices; choice->id; choice++) {
      g_autofree char *word = g_strconcat(field->id, "=", choice->id, NULL);
      if (choice->label)
        consider(search, _(choice->label), action, (const char *const[]){word, NULL});
    }
  }
}

GPtrArray *ds_offers_find(const DsSheet *sheet, const char *text) {
  Search search = {sheet, text, g_ptr_array_new_with_free_func((GDestroyNotify)ds_offer_free)};
  const DsSystem *system = ds_sheet_state(sheet)->system;
  for (DsRecordKind kind = 0; kind < DS_N_RECORD_KINDS; kind++)
    if (ds_records_suit(kind, system->base))
      search_records(&search, kind);
  for (const DsAction *const *action = ds_system_actions(system); *action; action++)
    if ((*action)->group == DS_GROUP_ROLL || (*action)->group == DS_GROUP_HORROR)
      search_choices(&search, *action);
  return search.found;
}
