/* Exact odds: plays every path through each stage, merging equal states between stages. */
#include "odds/ledger.h"

#define MAX_STATE_BYTES (64 << 20)
#define PATHS_BETWEEN_CHECKS 1024

typedef struct {
  double chance;
  const DsCall *under_way; /* between a call's stages; NULL if it is skipped, or none has begun */
  gboolean name_used;      /* by its earlier stages */
  gsize size;
  guint8 bytes[];
} Way;

/* The states that things may now be in, in the order found. */
typedef struct {
  GPtrArray *ways;
  GHashTable *index;
  gsize n_bytes;
} Ways;

typedef struct {
  const DsQuestion *question;
  DsWatch watch;
  DsDice *dice;
  DsState *before, *after;
  Way *packed;
  gsize paths_left;
} Walk;

static guint way_hash(gconstpointer data) {
  const Way *way = data;
  guint64 hash = 0;
  for (gsize at = 0; at + sizeof hash <= way->size; at += sizeof hash) {
    guint64 word;
    memcpy(&word, way->bytes + at, sizeof word);
    hash = ((hash << 5 | hash >> 59) ^ word) * 0x9e3779b97f4a7c15U;
  }
  return (guint)(hash >> 32);
}

static gboolean way_equal(gconstpointer first, gconstpointer second) {
  const Way *a = first, *b = second;
  return a->under_way == b->under_way && a->name_used == b->name_used && a->size == b->size &&
         memcmp(a->bytes, b->bytes, a->size) == 0;
}

static Ways *ways_new(void) {
  Ways *ways = g_new(Ways, 1);
  *ways = (Ways){g_ptr_array_new_with_free_func(g_free), g_hash_table_new(way_hash, way_equal)};
  return ways;
}

static void ways_free(Ways *ways) {
  g_hash_table_unref(ways->index);
  g_ptr_array_unref(ways->ways);
  g_free(ways);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Ways, ways_free)

static void ways_add(Ways *ways, Way *packed, const DsState *state, double chance) {
  packed->size = ds_state_pack(state, packed->bytes);
  Way *way = g_hash_table_lookup(ways->index, packed);
  if (!way) {
    way = g_memdup2(packed, sizeof *packed + packed->size);
    way->chance = 0;
    g_ptr_array_add(ways->ways, way);
    g_hash_table_add(ways->index, way);
    ways->n_bytes += way->size;
  }
  way->chance += chance;
}

/* What is left after one stage goes to `next`, and after a call's last stage to `ledger`. */
typedef struct {
  const DsCall *call;
  int number;
  Ways *next;
  DsOdds *ledger;
} Stage;

static DsAnswer walk_paths(Walk *walk, const Stage *stage, const Way *way) {
  const DsQuestion *question = walk->question;
  ds_state_unpack(walk->before, way->bytes);
  const DsCall *call = way->under_way;
  if (stage->number == 0 && stage->call)
    call = ds_call_from(stage->call, walk->before);
  do {
    DsPlay play = {0};
    ds_state_copy(walk->after, walk->before);
    if (call) {
      ds_play_init(&play, call, walk->after, walk->dice);
      play.watch = &walk->watch;
      play.name_used = way->name_used;
      ds_play_stage(&play, stage->number);
    }
    if (play.refused && !question->skips_refusals)
      return DS_A_ROLL_IS_REFUSED;
    /* Skipping a call after its first stage means going back further than this walk can. */
    if (play.estimated || walk->paths_left-- == 0 || (play.refused && stage->number > 0))
      return DS_TOO_MANY;
    if (walk->paths_left % PATHS_BETWEEN_CHECKS == 0 && ds_is_stopped(question))
      return DS_STOPPED;

    const DsState *end = play.refused ? walk->before : walk->after;
    const double chance = way->chance * ds_dice_path_chance(walk->dice);
    if (stage->ledger)
      ds_ledger_add(stage->ledger, question, end, play.refused ? &(DsTestReport){0} : &play.test,
                    chance);
    walk->packed->under_way = stage->ledger || play.refused ? NULL : call;
    walk->packed->name_used = walk->packed->under_way && play.name_used;
    if (stage->next)
      ways_add(stage->next, walk->packed, end, chance);
    if (stage->next && stage->next->n_bytes > MAX_STATE_BYTES)
      return DS_TOO_MANY;
  } while (ds_dice_next_path(walk->dice));
  return DS_ANSWERED;
}

static DsAnswer walk_calls(Walk *walk, GPtrArray *ledgers) {
  const DsQuestion *question = walk->question;
  g_autoptr(Ways) ways = ways_new();
  ways_add(ways, walk->packed, question->start, 1);

  gsize stages_left = ds_question_stages(question);
  for (gsize step = 0; step < question->n_calls; step++) {
    const DsCall *call = question->calls[step];
    const int n_stages = call ? ds_call_stages(call) : 1;
    for (int number = 0; number < n_stages; number++, stages_left--) {
      /* States seldom grow fewer, so give up early rather than late. */
      if (ways->ways->len * stages_left > walk->paths_left)
        return DS_TOO_MANY;
      g_autoptr(Ways) next = stages_left > 1 ? ways_new() : NULL;
      const Stage stage = {call, number, next,
                           number == n_stages - 1 ? ledgers->pdata[step + 1] : NULL};
      for (guint i = 0; i < ways->ways->len; i++) {
        const DsAnswer answer = walk_paths(walk, &stage, ways->ways->pdata[i]);
        if (answer != DS_ANSWERED)
          return answer;
      }
      ways_free(ways);
      ways = g_steal_pointer(&next);
    }
    ds_ledger_close(ledgers->pdata[step + 1], 0);
  }
  return DS_ANSWERED;
}

/* The names that the answer depends on: the one asked about, those in arguments, and those held at
 * the start, which the risks compare with. */
static GPtrArray *names_to_watch(const DsQuestion *question) {
  const DsState *start = question->start;
  GPtrArray *names = g_ptr_array_new();
  for (const DsList *const *list = ds_system_lists(start->system); *list; list++) {
    for (int i = 0; (*list)->key && i < ds_list_length(*list, start); i++) {
      g_autofree char *key = ds_list_row_key(*list, start, i);
      g_ptr_array_add(names, (gpointer)ds_name(key));
    }
  }
  if (question->fact.key)
    g_ptr_array_add(names, (gpointer)question->fact.key);
  for (gsize i = 0; i < question->n_calls; i++)
    if (question->calls[i])
      ds_call_names(question->calls[i], names);
  return names;
}

DsAnswer ds_enumerate(const DsQuestion *question, gsize most_paths, GPtrArray *ledgers) {
  g_autoptr(GPtrArray) names = names_to_watch(question);
  g_autoptr(DsDice) dice = ds_dice_new_enumerating();
  g_autoptr(DsState) before = ds_state_dup(question->start);
  g_autoptr(DsState) after = ds_state_dup(question->start);
  g_autofree Way *packed = g_malloc0(sizeof *packed + question->start->system->state_size);
  Walk walk = {question,  {question->ask == DS_ASK_TEST_TOTAL, names}, dice, before, after, packed,
               most_paths};
  return walk_calls(&walk, ledgers);
}
