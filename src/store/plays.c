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
  g_array_unref(played->again);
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

/* Takes over what `played` holds. */
static GPtrArray *plays_adding(const GPtrArray *plays, DsPlayed *played) {
  g_autoptr(GPtrArray) one = ds_plays_new();
  g_ptr_array_add(one, g_atomic_rc_box_dup(sizeof *played, played));
  return ds_plays_union(plays, one);
}

GPtrArray *ds_plays_with(const GPtrArray *plays, gint64 written, const DsCall *call,
                         const DsState *before, const DsResult *result) {
  DsPlayed played = {written, ds_call_ref((DsCall *)call), ds_dice_copy(result->dice),
                     moves_between(before, result->state),
                     g_array_new(FALSE, FALSE, sizeof(gint64))};
  return plays_adding(plays, &played);
}

GPtrArray *ds_plays_with_again(const GPtrArray *plays, const DsPlayed *played, gint64 written,
                               const DsState *before, const DsState *after) {
  DsPlayed again = {played->written, ds_call_ref(played->call), ds_dice_copy(played->dice),
                    moves_between(before, after), g_array_copy(played->again)};
  g_array_append_val(again.again, written);
  return plays_adding(plays, &again);
}

static gint64 last_played(const DsPlayed *played) {
  const GArray *again = played->again;
  return again->len ? g_array_index(again, gint64, again->len - 1) : played->written;
}

GPtrArray *ds_plays_union(const GPtrArray *plays, const GPtrArray *others) {
  GPtrArray *all = ds_plays_new();
  for (guint i = 0, j = 0; i < plays->len || j < others->len;) {
    DsPlayed *one = i < plays->len ? plays->pdata[i] : NULL;
    DsPlayed *other = j < others->len ? others->pdata[j] : NULL;
    const gint64 at = one ? one->written : G_MAXINT64;
    const gint64 other_at = other ? other->written : G_MAXINT64;
    const gboolean first =
        one && other && at == other_at ? last_played(one) > last_played(other) : at < other_at;
    g_ptr_array_add(all, g_atomic_rc_box_acquire(first ? one : other));
    i += at <= other_at;
    j += other_at <= at;
  }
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

gboolean ds_played_matches(const DsPlayed *played, const DsState *before, const DsState *after) {
  g_autoptr(GArray) moves = moves_between(before, after);
  gboolean same = moves->len == played->moves->len;
  for (guint i = 0; same && i < moves->len; i++) {
    const Move *move = &g_array_index(moves, Move, i);
    same = move->by == ds_played_move(played, move->fact);
  }
  return same;
}

gboolean ds_played_again_at(const DsPlayed *played, gint64 written) {
  for (guint i = 0; i < played->again->len; i++)
    if (g_array_index(played->again, gint64, i) == written)
      return TRUE;
  return FALSE;
}
