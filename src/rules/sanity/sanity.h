/* Sanity Points & Madness Track: docs/rules/sanity.md. */
#pragma once

#include "rules/base/classic.h"

#define MAX_LORE 20
#define MAX_SANITY 20

typedef enum {
  HEALTHY,
  LATENT,
  WEAKENED,
  IMPAIRED,
  BEFUDDLED,
  DISASSOCIATED,
  COMATOSE,
  DEAD,
} Step;
typedef enum { UNAFRAID, SHAKEN, PANICKED } Fright;
typedef enum { TRACK_ON_FAILURE, TRACK_ON_LOSS } TrackRule;
typedef enum { TAG_MIND } Tag;

typedef struct {
  const DsName *name, *notes;
} Derangement;

typedef struct {
  DsClassic classic;
  int lore, sanity, track, streak, showing;
  int deranged_rounds, control_lost_rounds;
  Fright fright;
  gboolean soothed, clear_sighted;
  TrackRule track_rule;
  int n_derangements;
  Derangement derangements[200];
} Sanity;

typedef enum { LOSE_HALF, LOSE_NONE } OnSuccess;

typedef struct {
  DsArgs base;
  const DsName *derangement;
  int modifier, madder, steps, ranks, number, healer_int;
  OnSuccess on_success;
} SanityArgs;
G_STATIC_ASSERT(sizeof(SanityArgs) <= DS_MAX_ARGS_SIZE);

static inline Sanity *sanity_of(const DsPlay *play) {
  return (Sanity *)play->state;
}

static inline int sanity_maximum(const Sanity *sheet) {
  return MIN(sheet->classic.d20.scores[DS_WIS], MAX_SANITY - sheet->lore);
}

static inline int sanity_medicine_dc(const Sanity *sheet) {
  return 25 + sheet->classic.d20.level - sheet->sanity;
}

static inline gboolean sanity_is_deranged(const Sanity *sheet) {
  return sheet->deranged_rounds > 0 || sheet->track >= DISASSOCIATED;
}

/* sanity.c */
extern const DsList sanity_derangements;
extern const DsChoice sanity_frights[];
/* Full sanity stays full, and any other is cut to fit. */
void sanity_follow_maximum(Sanity *sheet, int old_maximum);

/* play.c */
void sanity_check(DsPlay *play);
void sanity_reality_check(DsPlay *play);
void sanity_long_rest(DsPlay *play);
void sanity_learn(DsPlay *play);
void sanity_require_weakened(DsPlay *play);
void sanity_lose_control(DsPlay *play);
void sanity_require_disassociated(DsPlay *play);
void sanity_accept_aid(DsPlay *play);
gboolean sanity_healer_succeeds(DsPlay *play);
void sanity_see_through(DsPlay *play);

/* derangements.c */
/* The argument names the first that a call gains. In `why`, {1} is the derangement. */
void sanity_gain_derangement(DsPlay *play, const char *why);
void sanity_derange(DsPlay *play);
void sanity_require_derangement(DsPlay *play);
void sanity_cure_derangement(DsPlay *play);
void sanity_require_trigger(DsPlay *play);
void sanity_trigger(DsPlay *play);
void sanity_relieve(DsPlay *play);
void sanity_soothe(DsPlay *play);

/* actions.c */
extern const DsAction sanity_actions[];
extern const DsExtraParam sanity_extra_params[];
extern const DsField sanity_derangement_param;

/* views.c */
#define UNDECIDED "undecided"
extern const DsChoice sanity_steps[];
DsPhrase *sanity_describe_derangement(const char *name);
void sanity_suggest_derangements(const DsState *state, GPtrArray *suggestions);
void sanity_effects(const DsState *state, DsEffects *effects);
void sanity_ladders(const DsState *state, GPtrArray *ladders);
void sanity_afflictions(const DsState *state, GPtrArray *notes);
void sanity_due(const DsState *state, GPtrArray *notes);
void sanity_reference(const DsState *state, GPtrArray *sections);
