#include "dice/source.h"

typedef enum { SOURCE_RANDOM, SOURCE_TYPED, SOURCE_ENUMERATING } SourceKind;

/* One decision on the current path; its branches are a slice of `branches`. */
typedef struct {
  guint first, end, taken;
} Fork;

struct DsDice {
  SourceKind kind;
  GRand *random;

  int *typed;
  gsize n_typed, n_used;
  DsDiceStatus status;
  int wanted_faces;

  GArray *forks;    /* Fork */
  GArray *branches; /* DsChance */
  GArray *meanings; /* int, beside the newest fork's branches */
  guint depth;
  double chance;
};

DsDice *ds_dice_new_random(guint64 seed) {
  const guint32 words[] = {(guint32)seed, (guint32)(seed >> 32)};
  DsDice *dice = g_new0(DsDice, 1);
  dice->kind = SOURCE_RANDOM;
  dice->random = g_rand_new_with_seed_array(words, G_N_ELEMENTS(words));
  return dice;
}

guint64 ds_dice_fresh_seed(void) {
  const guint64 high = g_random_int();
  return high << 32 | g_random_int();
}

DsDice *ds_dice_new_typed(const int *faces, gsize n_faces) {
  DsDice *dice = g_new0(DsDice, 1);
  dice->kind = SOURCE_TYPED;
  dice->typed = g_memdup2(faces, n_faces * sizeof *faces);
  dice->n_typed = n_faces;
  return dice;
}

DsDice *ds_dice_new_enumerating(void) {
  DsDice *dice = g_new0(DsDice, 1);
  dice->kind = SOURCE_ENUMERATING;
  dice->forks = g_array_new(FALSE, FALSE, sizeof(Fork));
  dice->branches = g_array_new(FALSE, FALSE, sizeof(DsChance));
  dice->meanings = g_array_new(FALSE, FALSE, sizeof(int));
  dice->chance = 1;
  return dice;
}

DsDice *ds_dice_copy(const DsDice *dice) {
  g_assert(dice->kind != SOURCE_ENUMERATING);
  DsDice *copy = g_memdup2(dice, sizeof *dice);
  copy->random = dice->random ? g_rand_copy(dice->random) : NULL;
  copy->typed = g_memdup2(dice->typed, dice->n_typed * sizeof *dice->typed);
  return copy;
}

void ds_dice_free(DsDice *dice) {
  g_clear_pointer(&dice->random, g_rand_free);
  g_clear_pointer(&dice->forks, g_array_unref);
  g_clear_pointer(&dice->branches, g_array_unref);
  g_clear_pointer(&dice->meanings, g_array_unref);
  g_free(dice->typed);
  g_free(dice);
}

static int lowest_face(int faces) {
  return faces == DS_FATE_DIE ? -1 : 1;
}

static int highest_face(int faces) {
  return faces == DS_FATE_DIE ? 1 : faces;
}

static int next_typed(DsDice *dice, int faces) {
  if (dice->status != DS_DICE_ROLLING)
    return lowest_face(faces);

  if (dice->n_used == dice->n_typed) {
    dice->status = DS_DICE_RAN_OUT;
  } else {
    int face = dice->typed[dice->n_used];
    if (face == 0 && (faces == 10 || faces == 100))
      face = faces;
    if (face >= lowest_face(faces) && face <= highest_face(faces)) {
      dice->n_used++;
      return face;
    }
    dice->status = DS_DICE_BAD_FACE;
  }
  dice->wanted_faces = faces;
  return lowest_face(faces);
}

int ds_dice_roll(DsDice *dice, int faces) {
  if (dice->kind == SOURCE_RANDOM)
    return g_rand_int_range(dice->random, lowest_face(faces), highest_face(faces) + 1);
  if (dice->kind == SOURCE_TYPED)
    return next_typed(dice, faces);
  return ds_dice_throw(dice, &(DsThrow){.faces = ABS(faces)}).kept - 1 + lowest_face(faces);
}

static gboolean at_new_fork(const DsDice *dice) {
  return dice->depth == dice->forks->len;
}

static void open_fork(DsDice *dice, guint first) {
  const Fork fork = {first, dice->branches->len, first};
  g_array_append_val(dice->forks, fork);
}

static gint64 follow_fork(DsDice *dice) {
  const Fork *fork = &g_array_index(dice->forks, Fork, dice->depth++);
  const DsChance *branch = &g_array_index(dice->branches, DsChance, fork->taken);
  dice->chance *= branch->chance;
  return branch->value;
}

static double chance_of_keeping(const DsThrow *what, int face) {
  const double faces = what->faces;
  if (what->keep == DS_KEEP_ONLY)
    return 1 / faces;
  const double rank = what->keep == DS_KEEP_HIGHER ? face : faces + 1 - face;
  return (2 * rank - 1) / (faces * faces);
}

/* Swapping a fair die's ends leaves it fair, so only the kept value needs a branch. */
static void fork_on_meanings(DsDice *dice, const DsThrow *what) {
  const guint first = dice->branches->len;
  g_array_set_size(dice->meanings, 0);
  for (int face = 1; face <= what->faces; face++) {
    const DsChance branch = {face, chance_of_keeping(what, face)};
    if (what->decide) {
      const int meaning = what->decide(face, what->data);
      guint known = dice->meanings->len;
      while (known > 0 && g_array_index(dice->meanings, int, known - 1) != meaning)
        known--;
      if (known > 0) {
        g_array_index(dice->branches, DsChance, first + known - 1).chance += branch.chance;
        continue;
      }
      g_array_append_val(dice->meanings, meaning);
    }
    g_array_append_val(dice->branches, branch);
  }
  open_fork(dice, first);
}

static int counts_as(const DsThrow *what, int face) {
  if (what->swap_ends && (face == 1 || face == what->faces))
    return what->faces + 1 - face;
  return face;
}

DsThrown ds_dice_throw(DsDice *dice, const DsThrow *what) {
  DsThrown thrown = {0};
  if (dice->kind == SOURCE_ENUMERATING) {
    if (at_new_fork(dice))
      fork_on_meanings(dice, what);
    thrown.kept = (int)follow_fork(dice);
    return thrown;
  }

  thrown.shown[0] = ds_dice_roll(dice, what->faces);
  thrown.kept = counts_as(what, thrown.shown[0]);
  if (what->keep != DS_KEEP_ONLY) {
    thrown.shown[1] = ds_dice_roll(dice, what->faces);
    const int other = counts_as(what, thrown.shown[1]);
    if (what->keep == DS_KEEP_HIGHER ? other > thrown.kept : other < thrown.kept) {
      thrown.kept = other;
      thrown.kept_die = 1;
    }
  }
  return thrown;
}

gint64 ds_dice_fork(DsDice *dice, const DsChance *chances, gsize n_chances, gint64 low,
                    gint64 high) {
  if (at_new_fork(dice)) {
    const guint first = dice->branches->len;
    DsChance *last = NULL;
    for (gsize i = 0; i < n_chances; i++) {
      const DsChance branch = {CLAMP(chances[i].value, low, high), chances[i].chance};
      if (last && last->value == branch.value) {
        last->chance += branch.chance;
      } else {
        g_array_append_val(dice->branches, branch);
        last = &g_array_index(dice->branches, DsChance, dice->branches->len - 1);
      }
    }
    open_fork(dice, first);
  }
  return follow_fork(dice);
}

double ds_dice_path_chance(const DsDice *dice) {
  return dice->chance;
}

gboolean ds_dice_next_path(DsDice *dice) {
  dice->depth = 0;
  dice->chance = 1;
  while (dice->forks->len > 0) {
    Fork *last = &g_array_index(dice->forks, Fork, dice->forks->len - 1);
    if (++last->taken < last->end)
      return TRUE;
    g_array_set_size(dice->branches, last->first);
    g_array_set_size(dice->forks, dice->forks->len - 1);
  }
  return FALSE;
}

DsDiceStatus ds_dice_status(const DsDice *dice) {
  return dice->status;
}

int ds_dice_wanted_faces(const DsDice *dice) {
  return dice->wanted_faces;
}

int ds_dice_bad_face(const DsDice *dice) {
  g_assert(dice->status == DS_DICE_BAD_FACE);
  return dice->typed[dice->n_used];
}

gsize ds_dice_unused(const DsDice *dice) {
  return dice->n_typed - dice->n_used;
}

gboolean ds_dice_is_enumerating(const DsDice *dice) {
  return dice->kind == SOURCE_ENUMERATING;
}
