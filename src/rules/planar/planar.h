/* Planar Madness: docs/rules/planar.md. */
#pragma once

#include "rules/base/classic.h"

#define N_STAGES 4 /* of 25, 50, 75 and 100 percent */
#define N_WILL_DCS 3
#define N_MENTAL_ABILITIES 3

typedef enum { HEAL_ALL, HEAL_SOME } HealRule;
typedef enum { PERSONAL_BELIEF, FACTION_BELIEF } BeliefKind;

typedef struct {
  const DsName *text;
  BeliefKind kind;
  int padding; /* states are compared by their bytes */
} Belief;

typedef struct {
  DsClassic classic;
  int madness, belief;
  int ailment; /* among planar_ailments, or DS_ABSENT */
  gboolean mad_day, shifted;

  gboolean will_saves, snap, ability_shift;
  int will_dcs[N_WILL_DCS], thresholds[N_STAGES], snap_threshold;
  HealRule heal_rule;

  int n_seen, n_beliefs;
  Belief beliefs[30];
  DsMemory seen[1000];
} Planar;

typedef enum { EVERY_TIME, ONCE, ONCE_PER_SUBJECT } Counting;

typedef struct {
  int points;
  Counting counts;
} EventRule;

/* How many of the four thresholds are reached; the highest one decides. */
static inline int planar_stage(const Planar *sheet) {
  int stage = N_STAGES;
  while (stage > 0 && sheet->madness < sheet->thresholds[stage - 1])
    stage--;
  return stage;
}

static inline int planar_chance(const Planar *sheet) {
  return 25 * planar_stage(sheet);
}

static inline gboolean planar_is_afflicted(const Planar *sheet) {
  return planar_stage(sheet) == N_STAGES || (planar_stage(sheet) > 0 && sheet->mad_day);
}

static inline gboolean planar_has_snapped(const Planar *sheet) {
  return sheet->snap && sheet->madness >= sheet->snap_threshold;
}

/* planar.c */
extern const DsList planar_seen;

/* actions.c */
extern const DsChoice planar_events[];
extern const EventRule planar_event_rules[];
extern const DsAction planar_actions[];
extern const DsExtraParam planar_extra_params[];
void planar_long_rest(DsPlay *play);
void planar_believe(DsPlay *play, DsTally *tally);

/* views.c */
/* For each mental ability, the lawful one and then the chaotic one. */
extern const DsChoice planar_ailments[];
extern const char *const planar_stage_names[N_STAGES + 1];
void planar_effects(const DsState *state, DsEffects *effects);
void planar_ladders(const DsState *state, GPtrArray *ladders);
void planar_afflictions(const DsState *state, GPtrArray *notes);
void planar_due(const DsState *state, GPtrArray *notes);
void planar_reference(const DsState *state, GPtrArray *sections);
