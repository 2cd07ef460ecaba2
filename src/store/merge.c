#include "store/merge-private.h"

static const DsField unknown_field = {"other", N_("Other programs’ data"), DS_TYPE_TEXT};

static void free_difference(gpointer data) {
  DsDifference *difference = data;
  g_free(difference->id);
  ds_phrase_free(difference->label);
  ds_phrase_free(difference->ours);
  ds_phrase_free(difference->theirs);
  g_free(difference);
}

DsPick ds_merge_pick(const DsMerge *merge, gboolean agree, gboolean ours_unchanged,
                     gboolean theirs_unchanged) {
  if (agree || (theirs_unchanged && !merge->comparing))
    return DS_PICK_OURS;
  return ours_unchanged && !merge->comparing ? DS_PICK_THEIRS : DS_PICK_CLASH;
}

DsPick ds_merge_clash(DsMerge *merge, const char *id, DsPhrase *label, DsPhrase *ours,
                      DsPhrase *theirs) {
  const DsDifference clash = {g_strdup(id), label, ours, theirs};
  g_ptr_array_add(merge->clashes, g_memdup2(&clash, sizeof clash));
  return merge->take_theirs && g_strv_contains(merge->take_theirs, id) ? DS_PICK_THEIRS
                                                                       : DS_PICK_OURS;
}

void ds_merge_put_side(DsMerge *merge, int side, const DsSheet *sheet) {
  g_ptr_array_add(merge->stand_ins, ds_sheet_ref(sheet));
  merge->sides[side] = sheet;
}

static DsPick pick_value(const DsMerge *merge, const DsValue *values) {
  return ds_merge_pick(merge, ds_value_equal(values[DS_OURS], values[DS_THEIRS]),
                       ds_value_equal(values[DS_OURS], values[DS_ANCESTOR]),
                       ds_value_equal(values[DS_THEIRS], values[DS_ANCESTOR]));
}

static DsPhrase *describe(const DsField *field, DsValue value) {
  if (field->type != DS_TYPE_TEXT)
    return ds_field_describe(field, value);
  return value.text && *value.text ? ds_text(value.text) : DS_PHRASE("Empty");
}

DsValue ds_merge_value(DsMerge *merge, const char *id, const DsPhrase *owner, const DsField *field,
                       const DsValue *values) {
  DsPick pick = pick_value(merge, values);
  if (pick == DS_PICK_CLASH) {
    g_autofree char *whole_id = g_strconcat(id, *id ? "." : "", field->id, NULL);
    DsPhrase *label = ds_term(field->label);
    pick = ds_merge_clash(merge, whole_id,
                          owner ? DS_PHRASE("{1}: {2}", ds_phrase_copy(owner), label) : label,
                          describe(field, values[DS_OURS]), describe(field, values[DS_THEIRS]));
  }
  return values[pick == DS_PICK_THEIRS ? DS_THEIRS : DS_OURS];
}

const char *ds_merge_unknown(DsMerge *merge, const char *id, const DsPhrase *owner,
                             const char *const *members) {
  DsValue values[DS_N_SIDES];
  for (int side = 0; side < DS_N_SIDES; side++)
    values[side] = members[side] ? DS_TEXT_VALUE(members[side]) : DS_NO_VALUE;
  return ds_merge_value(merge, id, owner, &unknown_field, values).text;
}

static gboolean holds(gconstpointer array, gconstpointer item) {
  for (const gconstpointer *each = array; *each; each++)
    if (*each == item)
      return TRUE;
  return FALSE;
}

/* A side that plays another system has left alone what its own lacks. */
static DsValue fact_of(const DsMerge *merge, int side, const DsField *fact) {
  const DsState *state = merge->sides[side]->state;
  if (state->system == merge->merged->state->system || holds(ds_system_facts(state->system), fact))
    return ds_field_load(fact, state);
  return side == DS_ANCESTOR ? ds_field_load(fact, merge->merged->state)
                             : fact_of(merge, DS_ANCESTOR, fact);
}

static const DsSheet *list_holder(const DsMerge *merge, int side, const DsList *list) {
  if (holds(ds_system_lists(merge->sides[side]->state->system), list))
    return merge->sides[side];
  return side == DS_ANCESTOR ? NULL : list_holder(merge, DS_ANCESTOR, list);
}

static gboolean same_cells(const GPtrArray *fields, gconstpointer a, gconstpointer b) {
  for (guint i = 0; i < fields->len; i++)
    if (!ds_value_equal(ds_field_load(fields->pdata[i], a), ds_field_load(fields->pdata[i], b)))
      return FALSE;
  return TRUE;
}

gboolean ds_same_rows(const DsList *list, const DsState *a, const DsState *b) {
  g_autoptr(GPtrArray) cells = ds_stored_cells(list);
  gboolean same = ds_list_length(list, a) == ds_list_length(list, b);
  for (int i = 0; same && i < ds_list_length(list, a); i++)
    same = same_cells(cells, ds_list_row(list, a, i), ds_list_row(list, b, i));
  return same;
}

/* Whether `state` could follow another side to `system` without losing a change of its own. */
static gboolean can_follow(const DsState *base, const DsState *state, const DsSystem *system) {
  if (state->system != base->system)
    return FALSE;
  g_autoptr(GPtrArray) lost = ds_stored_facts(base->system);
  for (const DsField *const *kept = ds_system_facts(system); *kept; kept++)
    g_ptr_array_remove_fast(lost, (gpointer)*kept);
  for (const DsList *const *list = ds_system_lists(base->system); *list; list++)
    if (!holds(ds_system_lists(system), *list) && !ds_same_rows(*list, base, state))
      return FALSE;
  return same_cells(lost, base, state);
}

static const DsSystem *merge_system(DsMerge *merge) {
  const DsState *base = merge->sides[DS_ANCESTOR]->state, *ours = merge->sides[DS_OURS]->state,
                *theirs = merge->sides[DS_THEIRS]->state;
  if (ours->system == theirs->system)
    return ours->system;
  DsPick pick = ds_merge_pick(merge, FALSE, can_follow(base, ours, theirs->system),
                              can_follow(base, theirs, ours->system));
  if (pick == DS_PICK_CLASH)
    pick = ds_merge_clash(merge, "system", DS_PHRASE("Madness system"),
                          ds_term(ours->system->label), ds_term(theirs->system->label));
  return pick == DS_PICK_THEIRS ? theirs->system : ours->system;
}

static void merge_state(DsMerge *merge) {
  DsState *state = merge->merged->state;
  g_autoptr(GPtrArray) facts = ds_stored_facts(state->system);
  for (guint i = 0; i < facts->len; i++) {
    const DsField *fact = facts->pdata[i];
    DsValue values[DS_N_SIDES];
    for (int side = 0; side < DS_N_SIDES; side++)
      values[side] = fact_of(merge, side, fact);
    /* Where time has passed on both sides, there is nothing to ask. */
    if (fact->offset == offsetof(DsState, clock) && !merge->comparing &&
        pick_value(merge, values) == DS_PICK_CLASH)
      ds_field_store(fact, state, DS_VALUE(MAX(values[DS_OURS].number, values[DS_THEIRS].number)));
    else
      ds_field_store(fact, state, ds_merge_value(merge, "", NULL, fact, values));
  }
  for (const DsList *const *list = ds_system_lists(state->system); *list; list++) {
    const DsSheet *sheets[DS_N_SIDES];
    for (int side = 0; side < DS_N_SIDES; side++)
      sheets[side] = list_holder(merge, side, *list);
    ds_merge_list(merge, *list, sheets);
  }
  ds_state_settle(state);
}

static void merge_story(DsMerge *merge) {
  for (int i = 0; i < DS_N_STORY_FIELDS; i++) {
    DsValue values[DS_N_SIDES];
    for (int side = 0; side < DS_N_SIDES; side++)
      values[side] = DS_TEXT_VALUE(merge->sides[side]->story[i]);
    ds_sheet_put_story(merge->merged, i,
                       ds_merge_value(merge, "", NULL, &ds_story_fields()[i], values).text);
  }
}

static DsPhrase *describe_portrait(const DsSheet *sheet) {
  if (!sheet->portrait)
    return DS_PHRASE("No picture");
  return DS_PHRASE("A picture of {1} kB",
                   ds_number((gint64)(g_bytes_get_size(sheet->portrait) + 999) / 1000));
}

static void merge_portrait(DsMerge *merge) {
  const DsSheet *ours = merge->sides[DS_OURS], *theirs = merge->sides[DS_THEIRS];
  DsValue values[DS_N_SIDES];
  for (int side = 0; side < DS_N_SIDES; side++)
    values[side] = DS_TEXT_VALUE(merge->sides[side]->portrait_uri);
  DsPick pick = pick_value(merge, values);
  if (pick == DS_PICK_CLASH)
    pick = ds_merge_clash(merge, "portrait", DS_PHRASE("Portrait"), describe_portrait(ours),
                          describe_portrait(theirs));
  ds_sheet_put_portrait_of(merge->merged, pick == DS_PICK_THEIRS ? theirs : ours);
}

static void merge_unknown_place(DsMerge *merge, const char *place) {
  const char *members[DS_N_SIDES];
  for (int side = 0; side < DS_N_SIDES; side++)
    members[side] = g_hash_table_lookup(merge->sides[side]->unknown, place);
  const char *kept = ds_merge_unknown(merge, place, NULL, members);
  if (kept)
    g_hash_table_insert(merge->merged->unknown, g_strdup(place), g_strdup(kept));
}

/* Those of rows go with their rows. */
static void merge_unknown(DsMerge *merge) {
  const DsSystem *system = merge->merged->state->system;
  g_autofree char *facts = ds_system_place(system, "facts");
  g_autofree char *lists = ds_system_place(system, "lists");
  const char *const places[] = {"", "story", facts, lists, "records"};
  for (gsize i = 0; i < G_N_ELEMENTS(places); i++)
    merge_unknown_place(merge, places[i]);
}

static void merge_all_but_journal(DsMerge *merge) {
  merge->merged = ds_sheet_new(merge_system(merge));
  merge_story(merge);
  merge_state(merge);
  for (DsRecordKind kind = 0; kind < DS_N_RECORD_KINDS; kind++)
    ds_merge_records(merge, kind);
  merge_portrait(merge);
  merge_unknown(merge);
}

/* Where their journal has lost its oldest entries to a shelf, the other two drop them first:
 * journals that differ from the start are compared by reading every entry. */
static void pass_over_shelved(DsMerge *merge) {
  const DsEntry *base = merge->sides[DS_ANCESTOR]->journal, *found = NULL;
  const DsEntry *first = ds_journal_cut(merge->sides[DS_THEIRS]->journal, 1);
  for (const DsEntry *entry = base; first && entry; entry = ds_entry_previous(entry))
    if (ds_entry_has_json(entry, first->json, first->length))
      found = entry;
  if (!found || found->count == 1 ||
      ds_journal_count_shared(base, merge->sides[DS_OURS]->journal) < found->count)
    return;
  const guint n_shelved = found->count - 1;
  for (int side = DS_ANCESTOR; side <= DS_OURS; side++) {
    g_autoptr(DsSheet) sheet = ds_sheet_copy(merge->sides[side]);
    g_autoptr(DsEntry) rest = ds_journal_after(sheet->journal, n_shelved);
    ds_sheet_put_journal(sheet, rest);
    ds_merge_put_side(merge, side, sheet);
  }
}

DsSheet *ds_sheet_merge(const DsSheet *base, const DsSheet *ours, const DsSheet *theirs,
                        const char *const *take_theirs, GPtrArray **clashes) {
  g_autoptr(GPtrArray) found = g_ptr_array_new_with_free_func(free_difference);
  if (clashes)
    *clashes = g_ptr_array_ref(found);
  if (ours == base || theirs == base || ours == theirs)
    return ds_sheet_ref(ours == base ? theirs : ours);

  g_autoptr(GPtrArray) stand_ins = g_ptr_array_new_with_free_func((GDestroyNotify)ds_sheet_unref);
  DsMerge merge = {{base, ours, theirs}, take_theirs, FALSE, found, NULL, stand_ins};
  pass_over_shelved(&merge);
  ds_merge_play(&merge);
  merge_all_but_journal(&merge);
  merge.merged->journal =
      ds_journal_merge(merge.sides[DS_ANCESTOR]->journal, merge.sides[DS_OURS]->journal,
                       merge.sides[DS_THEIRS]->journal);
  ds_sheet_take_plays(merge.merged, ds_plays_union(ours->plays, merge.sides[DS_THEIRS]->plays));
  return merge.merged;
}

static gboolean same_journal(const DsEntry *a, const DsEntry *b) {
  if (ds_entry_count(a) != ds_entry_count(b))
    return FALSE;
  g_autoptr(GPtrArray) own = ds_journal_only_in(a, b);
  return own->len == 0;
}

GPtrArray *ds_sheet_differences(const DsSheet *ours, const DsSheet *theirs) {
  DsMerge merge = {
      {ours, ours, theirs}, NULL, TRUE, g_ptr_array_new_with_free_func(free_difference)};
  merge_all_but_journal(&merge);
  ds_sheet_unref(merge.merged);
  if (!same_journal(ours->journal, theirs->journal))
    ds_merge_clash(&merge, "journal", DS_PHRASE("Journal entries"),
                   ds_number(ds_entry_count(ours->journal)),
                   ds_number(ds_entry_count(theirs->journal)));
  return merge.clashes;
}
