/* Where both sides have played, two hits are two hits, even if each leaves the same number. The
 * journals tell two events from one that both sides have seen. */
#include "store/merge-private.h"

static gboolean share_a_change(const DsState *base, const DsState *ours, const DsState *theirs) {
  g_autoptr(GPtrArray) facts = ds_stored_facts(base->system);
  for (guint i = 0; i < facts->len; i++) {
    const DsValue old = ds_field_load(facts->pdata[i], base);
    if (!ds_value_equal(old, ds_field_load(facts->pdata[i], ours)) &&
        !ds_value_equal(old, ds_field_load(facts->pdata[i], theirs)))
      return TRUE;
  }
  for (const DsList *const *list = ds_system_lists(base->system); *list; list++)
    if (!ds_same_rows(*list, base, ours) && !ds_same_rows(*list, base, theirs))
      return TRUE;
  return FALSE;
}

static gboolean theirs_has_played(const DsMerge *merge) {
  const DsEntry *theirs = merge->sides[DS_THEIRS]->journal;
  g_autoptr(GPtrArray) added = ds_journal_only_in(theirs, merge->sides[DS_ANCESTOR]->journal);
  g_autoptr(GPtrArray) unseen = ds_journal_only_in(theirs, merge->sides[DS_OURS]->journal);
  g_autoptr(GHashTable) own = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < unseen->len; i++)
    g_hash_table_add(own, unseen->pdata[i]);
  for (guint i = 0; i < added->len; i++) {
    g_autoptr(DsEntryText) text = ds_entry_read(added->pdata[i]);
    if (g_hash_table_contains(own, added->pdata[i]) &&
        g_strcmp0(text->title->text, DS_SET_BY_HAND) != 0)
      return TRUE;
  }
  return FALSE;
}

/* DsPlayed, borrowed, oldest first: those in one side's journal that another's lacks. */
static GPtrArray *plays_only_in(const DsMerge *merge, int side, int other) {
  const DsSheet *sheet = merge->sides[side];
  g_autoptr(GPtrArray) entries = ds_journal_only_in(sheet->journal, merge->sides[other]->journal);
  GPtrArray *plays = g_ptr_array_new();
  for (guint i = 0; i < entries->len; i++) {
    const DsPlayed *played = ds_plays_find(sheet->plays, ds_entry_written(entries->pdata[i]));
    if (played)
      g_ptr_array_add(plays, (gpointer)played);
  }
  return plays;
}

/* NULL if the rules now refuse it, or want other dice than those that were typed in. */
static DsResult *play_again(const DsSheet *sheet, const DsPlayed *played) {
  g_autoptr(DsDice) dice = ds_dice_copy(played->dice);
  g_autoptr(DsResult) result = ds_call_play(played->call, sheet->state, dice);
  return result->status == DS_RESULT_DONE && !ds_dice_unused(dice) ? g_steal_pointer(&result)
                                                                   : NULL;
}

/* Fails too if it goes otherwise than it did, as when it followed something set by hand. */
static gboolean retrace(DsSheet *sheet, const DsPlayed *played) {
  g_autoptr(DsResult) result = play_again(sheet, played);
  if (!result || !ds_played_matches(played, sheet->state, result->state))
    return FALSE;
  ds_state_copy(sheet->state, result->state);
  return TRUE;
}

static gboolean count_again(DsSheet *sheet, const DsPlayed *played) {
  g_autoptr(DsResult) result = play_again(sheet, played);
  if (!result)
    return FALSE;
  const gint64 tracker = ds_sheet_tracker(sheet);
  g_autoptr(DsState) before = ds_state_dup(sheet->state);
  ds_state_copy(sheet->state, result->state);
  g_autoptr(DsPhrase) title =
      DS_PHRASE("{1}, counted after a change elsewhere", ds_call_describe(played->call));
  const gint64 written = ds_sheet_add_event(sheet, tracker, title, result->lines);
  ds_sheet_take_plays(sheet,
                      ds_plays_with_again(sheet->plays, played, written, before, sheet->state));
  return TRUE;
}

/* Plays our actions after theirs, as if the two had taken turns. The ancestor is given them too,
 * so that all which is left of ours to merge is what was set by hand. */
static gboolean take_turns(DsMerge *merge, const GPtrArray *added) {
  g_autoptr(GPtrArray) unseen = plays_only_in(merge, DS_OURS, DS_THEIRS);
  g_autoptr(DsSheet) base = ds_sheet_copy(merge->sides[DS_ANCESTOR]);
  g_autoptr(DsSheet) theirs = ds_sheet_copy(merge->sides[DS_THEIRS]);
  for (guint i = 0; i < added->len; i++)
    if (!retrace(base, added->pdata[i]) ||
        (g_ptr_array_find(unseen, added->pdata[i], NULL) && !count_again(theirs, added->pdata[i])))
      return FALSE;
  if (share_a_change(merge->sides[DS_ANCESTOR]->state, base->state,
                     merge->sides[DS_THEIRS]->state)) {
    ds_merge_put_side(merge, DS_ANCESTOR, base);
    ds_merge_put_side(merge, DS_THEIRS, theirs);
  }
  return TRUE;
}

/* DsPlayed, borrowed: those of `undone` that stand on their side, as they were counted there. */
static GPtrArray *still_counted(const DsMerge *merge, const GPtrArray *undone) {
  g_autoptr(GPtrArray) gone = plays_only_in(merge, DS_ANCESTOR, DS_THEIRS);
  GPtrArray *counted = g_ptr_array_new();
  for (guint i = 0; i < undone->len; i++) {
    const DsPlayed *played = undone->pdata[i];
    const DsPlayed *there = ds_plays_find(merge->sides[DS_THEIRS]->plays, played->written);
    if (!g_ptr_array_find(gone, played, NULL))
      g_ptr_array_add(counted, (gpointer)(there ? there : played));
  }
  return counted;
}

/* The entries of their being played again go too: to a merge, what the ancestor has and we lack
 * is taken back. */
static void take_back_entries(DsSheet *base, const DsSheet *theirs, const GPtrArray *plays) {
  g_autoptr(GPtrArray) entries = ds_journal_only_in(theirs->journal, base->journal);
  for (guint i = 0; i < entries->len; i++) {
    const gint64 written = ds_entry_written(entries->pdata[i]);
    for (guint j = 0; j < plays->len; j++)
      if (ds_played_again_at(plays->pdata[j], written))
        base->journal = ds_journal_append_entry(base->journal, entries->pdata[i]);
  }
}

/* Of those that are also `among` some others, unless that is NULL. */
static gint64 total_move(const GPtrArray *plays, GPtrArray *among, const DsField *fact) {
  gint64 total = 0;
  for (guint i = 0; i < plays->len; i++)
    if (!among || g_ptr_array_find(among, plays->pdata[i], NULL))
      total += ds_played_move(plays->pdata[i], fact);
  return total;
}

/* Where actions cannot be played again, or are being taken back, a number that both sides' play
 * has moved becomes a clash, in which our value counts both moves. A move that their side has
 * already made or taken back is left out. */
static void offer_sums(DsMerge *merge, const GPtrArray *added, const GPtrArray *undone) {
  const DsState *theirs = merge->sides[DS_THEIRS]->state;
  g_autoptr(GPtrArray) unseen = plays_only_in(merge, DS_OURS, DS_THEIRS);
  g_autoptr(GPtrArray) counted = still_counted(merge, undone);
  g_autoptr(DsSheet) base = ds_sheet_copy(merge->sides[DS_ANCESTOR]);
  g_autoptr(DsSheet) ours = ds_sheet_copy(merge->sides[DS_OURS]);
  g_autoptr(GPtrArray) facts = ds_stored_facts(theirs->system);
  for (guint i = 0; i < facts->len; i++) {
    const DsField *fact = facts->pdata[i];
    const DsValue old = ds_field_load(fact, base->state), here = ds_field_load(fact, ours->state),
                  there = ds_field_load(fact, theirs);
    const gint64 move = total_move(added, NULL, fact) - total_move(undone, NULL, fact);
    const gint64 due = total_move(added, unseen, fact) - total_move(counted, NULL, fact);
    if (here.number != old.number + move || !there.present || there.number < fact->min ||
        (due == move && (!move || there.number == old.number)))
      continue;
    const gint64 most = fact->limit ? fact->limit(theirs) : fact->max;
    const DsValue offer = DS_VALUE(CLAMP(there.number + due, fact->min, most));
    ds_field_store(fact, ours->state, offer);
    /* A sum that lands where the ancestor stood is a change all the same. */
    if (ds_value_equal(offer, old))
      ds_field_store(fact, base->state, DS_VALUE(2 * old.number - there.number));
  }
  take_back_entries(base, merge->sides[DS_THEIRS], counted);
  ds_merge_put_side(merge, DS_ANCESTOR, base);
  ds_merge_put_side(merge, DS_OURS, ours);
}

void ds_merge_play(DsMerge *merge) {
  const DsState *base = merge->sides[DS_ANCESTOR]->state, *ours = merge->sides[DS_OURS]->state,
                *theirs = merge->sides[DS_THEIRS]->state;
  if (ours->system != base->system || theirs->system != base->system)
    return;
  g_autoptr(GPtrArray) added = plays_only_in(merge, DS_OURS, DS_ANCESTOR);
  g_autoptr(GPtrArray) undone = plays_only_in(merge, DS_ANCESTOR, DS_OURS);
  if (added->len + undone->len == 0 || !theirs_has_played(merge))
    return;
  if (undone->len || !share_a_change(base, ours, theirs) || !take_turns(merge, added))
    offer_sums(merge, added, undone);
}
