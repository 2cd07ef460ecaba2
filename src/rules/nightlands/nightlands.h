/* Madness Wars: docs/rules/nightlands.md. */
#pragma once

#include "rules/base/core.h"

#define N_OUTBREAKS 7
#define FIRST_OUTBREAK_TOTAL 10
#define TOTALS_PER_ROW 5
#define PERMANENT_TOTAL (FIRST_OUTBREAK_TOTAL + N_OUTBREAKS * TOTALS_PER_ROW)
#define PERMANENT DS_WORD(0)

/* ENTRY(name, id, label, default) */
#define EACH_ATTRIBUTE(ENTRY)                                                                      \
  ENTRY(DEX, "dex", N_("DEX"), 5), ENTRY(STR, "str", N_("STR"), 5),                                \
      ENTRY(PER, "per", N_("PER"), 5), ENTRY(MAN, "man", N_("MAN"), 5),                            \
      ENTRY(SOAK, "soak", N_("Soak"), 0), ENTRY(DODGE, "dodge", N_("Dodge"), 0),                   \
      ENTRY(MS, "ms", N_("MS"), 0), ENTRY(KO, "ko", N_("K.O."), 0),                                \
      ENTRY(BLAST, "blast", N_("Auto blast"), 0)

#define ATTRIBUTE_NAME(name, id, label, start) name
/* Effects change all but the last two. */
typedef enum { EACH_ATTRIBUTE(ATTRIBUTE_NAME), INT, APP, N_ATTRIBUTES } Attribute;
#define STAT_OF(attribute) ((DsStat)(DS_STAT_OWN + (attribute)))

typedef enum { WAR_OPPOSED, WAR_FLAT } WarRule;
typedef enum { ROUND_DOWN, ROUND_UP } RoundingRule;
typedef enum { MADNESS_BONUS, MADNESS_PENALTY } ModifierRule;
typedef enum { BEING, WOUNDS, TRAVEL, QUIDDITY, HEAVEN, HELL, CURSE } Trigger;

/* A row of the Insanity table, while it is active. */
typedef struct {
  const DsName *id;
  int rounds;  /* or PERMANENT */
  int padding; /* states are compared by their bytes */
} Outbreak;

typedef struct {
  DsState state;
  int attributes[N_ATTRIBUTES];
  int wounds, lores, madness;
  gboolean immortal;
  WarRule war_rule;
  RoundingRule rounding_rule;
  ModifierRule modifier_rule;
  int n_outbreaks, n_fought;
  Outbreak outbreaks[N_OUTBREAKS];
  DsMemory fought[1000];
} Nightlands;

/* What an Insanity roll adds to its d10. */
static inline int nightlands_insanity_bonus(const Nightlands *sheet) {
  return sheet->madness + 5 * sheet->n_outbreaks;
}

/* nightlands.c */
extern const DsList nightlands_outbreaks, nightlands_fought;

/* actions.c */
extern const DsChoice nightlands_triggers[];
extern const DsAction nightlands_actions[];

/* views.c */
extern const DsChoice nightlands_table[];
const DsName *nightlands_outbreak_id(int row);
void nightlands_effects(const DsState *state, DsEffects *effects);
void nightlands_ladders(const DsState *state, GPtrArray *ladders);
void nightlands_afflictions(const DsState *state, GPtrArray *notes);
void nightlands_due(const DsState *state, GPtrArray *notes);
void nightlands_reference(const DsState *state, GPtrArray *sections);
