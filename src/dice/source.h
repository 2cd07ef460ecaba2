/* Where dice come from: chance, a player's hand, or every way they could fall. */
#pragma once

#include <glib.h>

typedef struct DsDice DsDice;

typedef enum {
  DS_DICE_ROLLING,  /* nothing is wrong */
  DS_DICE_RAN_OUT,  /* typed dice: one more is needed */
  DS_DICE_BAD_FACE, /* typed dice: the die lacks the face given */
} DsDiceStatus;

/* Stands for the number of faces of a Fate die, which shows -1, 0 or 1. */
#define DS_FATE_DIE (-3)

typedef enum { DS_KEEP_ONLY, DS_KEEP_HIGHER, DS_KEEP_LOWER } DsKeep;

/* What a face means. Faces that mean the same are one branch when enumerating. */
typedef int (*DsDecide)(int face, gconstpointer data);

typedef struct {
  int faces;
  DsKeep keep;        /* one die, or the higher or lower of two */
  gboolean swap_ends; /* the top face counts as 1, and 1 as the top face */
  DsDecide decide;    /* NULL where every face matters */
  gconstpointer data;
} DsThrow;

typedef struct {
  int shown[2]; /* as they fell, before any swap; unset when enumerating */
  int kept_die; /* index into `shown` */
  int kept;     /* what the kept die counts as */
} DsThrown;

typedef struct {
  gint64 value;
  double chance;
} DsChance;

DsDice *ds_dice_new_random(guint64 seed);
/* A seed for when the user gives none. */
guint64 ds_dice_fresh_seed(void);
/* Replays `faces`. Once stopped it gives a die's lowest face, and the result is to be discarded. */
DsDice *ds_dice_new_typed(const int *faces, gsize n_faces);
/* Walks every path through the decisions asked of it: play, then ds_dice_next_path(). */
DsDice *ds_dice_new_enumerating(void);
/* A random or typed source at the same point, to play on without using this one up. */
DsDice *ds_dice_copy(const DsDice *dice);
void ds_dice_free(DsDice *dice);

int ds_dice_roll(DsDice *dice, int faces);
DsThrown ds_dice_throw(DsDice *dice, const DsThrow *what);

DsDiceStatus ds_dice_status(const DsDice *dice);
/* The faces of the die at which typed dice stopped, and the number given for it. */
int ds_dice_wanted_faces(const DsDice *dice);
int ds_dice_bad_face(const DsDice *dice);
gsize ds_dice_unused(const DsDice *dice);

gboolean ds_dice_is_enumerating(const DsDice *dice);
/* Enumerating only: one branch for each value, with those outside low…high counted as the end. */
gint64 ds_dice_fork(DsDice *dice, const DsChance *chances, gsize n_chances, gint64 low,
                    gint64 high);
double ds_dice_path_chance(const DsDice *dice);
/* FALSE once every path is walked, which leaves the source ready for another walk. */
gboolean ds_dice_next_path(DsDice *dice);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(DsDice, ds_dice_free)
