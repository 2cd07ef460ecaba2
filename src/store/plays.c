#include "store/plays.h"

#include "store/sheet-private.h"

/* Only those that are not yet saved are needed, and the last for Undo. */
#define MOST_PLAYS 100

typedef struct {
  const DsField *fact;
  gint64 by;
} Move;

static void clear_played(gpointer data) {
  DsPlayed *played = data;
  ds_call_unref(played->call);
  ds_dice_free(played->dice);
  g_array_unref(played->moves);
}

static void release_played(gpointer data) {
  g_atomic_rc_box_release_full(data, clear_played);
}

GPtrArray *ds_plays_new(void) {
  return g_ptr_array_new_with_free_func(release_played);
}

static GArray *moves_between(const DsState *before, const DsState *after) {
  GArray *moves = g_array_new(FALSE, FALSE, sizeof(Move));
  g_autoptr(GPtrArray) facts = ds_stored_facts(before->system);
  for (guint i = 0; i < facts->len; i++) {
    const DsField *fact = facts->pdata[i];
    const DsValue from = ds_field_load(fact, before), to = ds_field_load(fact, after);
    const Move move = {fact, to.number - from.number};
    if (fact->type == DS_TYPE_NUMBER && from.present && to.present && move.by)
      g_array_append_val(moves, move);
  }
  return moves;
}

GPtrArray *ds_plays_with(const GPtrArray *plays, gint64 written, const DsCall *call,
                         const DsState *before, const DsResult *result) {
  DsPlayed played = {written, ds_call_ref((DsCall *)call), ds_dice_copy(result->dice),
                     moves_between(before, result->state)};
  GPtrArray *longer = ds_plays_new();
  for (guint i = plays->len - MIN(plays->len, MOST_PLAYS - 1); i < plays->len; i++)
    g_ptr_array_add(longer, g_atomic_rc_box_acquire(plays->pdata[i]));
  g_ptr_array_add(longer, g_atomic_rc_box_dup(sizeof played, &played));
  return longer;
}

static int by_time(gconstpointer a, gconstpointer b) {
  const DsPlayed *one = *(DsPlayed *const *)a, *other = *(DsPlayed *const *)b;
  return (one->written > other->written) - (one->written < other->written);
}

GPtrArray *ds_plays_union(const GPtrArray *plays, const GPtrArray *others) {
  GPtrArray *all = ds_plays_new();
  for (guint i = 0; i < plays->len + others->len; i++) {
    gpointer played = i < plays->len ? plays->pdata[i] : others->pdata[i - plays->len];
    if (!g_ptr_array_find(all, played, NULL))
      g_ptr_array_add(all, g_atomic_rc_box_acquire(played));
  }
  g_ptr_array_sort(all, by_time);
  return g_ptr_array_remove_range(all, 0, all->len - MIN(all->len, MOST_PLAYS));
}

const DsPlayed *ds_plays_find(const GPtrArray *plays, gint64 written) {
  for (guint i = 0; i < plays->len; i++)
    if (((const DsPlayed *)plays->pdata[i])->written == written)
      return plays->pdata[i];
  return NULL;
}

gint64 ds_played_move(const DsPlayed *played, const DsField *fact) {
  for (guint i = 0; i < played->moves->len; i++)
    if (g_array_index(played->moves, Move, i).fact == fact)
      return g_array_index(played->moves, Move, i).by;
  return 0;
}
