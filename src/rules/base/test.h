/* A d20 test (D3): what goes into it, and rolling it. */
#pragma once

#include "rules/tables.h"

typedef enum {
  DS_NO_ABILITY = -1,
  DS_STR,
  DS_DEX,
  DS_CON,
  DS_INT,
  DS_WIS,
  DS_CHA,
  DS_N_ABILITIES,
  DS_OWN_ABILITY = DS_N_ABILITIES, /* a seventh, which its system tallies and names */
} DsAbility;

#define DS_ABILITY_BIT(ability) (1U << ((ability) + 1))

typedef enum { DS_UNTRAINED, DS_HALF_TRAINED, DS_TRAINED, DS_EXPERT } DsTraining;
typedef enum { DS_ROLLED, DS_FORCED_FAILURE, DS_FORCED_SUCCESS } DsForced;

struct DsTest {
  DsTestKind kind;
  DsAbility ability;
  int dc; /* DS_ABSENT for none */
  gboolean main;
  guint tags;

  /* A skill, or a weapon. */
  DsTraining training;
  DsAbility usual_ability;
  gboolean is_perception;
  gboolean naturals_matter; /* the caller reads the verdict's `natural` */

  /* What the rule that calls for it adds; each cause is a message, or NULL. */
  const char *advantage, *disadvantage, *fails;
  int bonus;
  const char *bonus_cause;

  /* Words, taken over by the test; each may be NULL. */
  DsPhrase *title;     /* in place of "Wisdom save" */
  const char *purpose; /* {1} is the title and {2} the subject, as in "{1} to recover from {2}" */
  DsPhrase *subject;
};

struct DsTally {
  const DsEffects *effects;
  int modifier;
  gboolean advantage, disadvantage;
  gboolean swap_ends;
  gboolean naturals_decide; /* a 20 always succeeds, and a 1 always fails */
  DsForced forced;
  const char *ability_label;

  /* Lists of phrases, or NULL where nobody reads. */
  DsPhrase *terms, *helps, *hinders, *forced_by;
};

typedef struct {
  gboolean success;
  int natural; /* 0 if no die was rolled */
} DsVerdict;

/* All that the sheet and the test itself give. One made `in_words` is to be cleared. */
void ds_tally_up(DsTally *tally, const DsState *state, const DsTest *test, gboolean in_words);
void ds_tally_clear(DsTally *tally);
void ds_tally_add(DsTally *tally, int amount, const char *cause);
void ds_tally_help(DsTally *tally, const char *cause);
void ds_tally_hinder(DsTally *tally, const char *cause);
void ds_tally_force(DsTally *tally, DsForced forced, const char *cause);
DsKeep ds_tally_keep(const DsTally *tally);
/* Why two dice are rolled, or none; NULL for a plain roll. */
DsPhrase *ds_tally_manner(const DsTally *tally);

DsVerdict ds_test_roll(DsPlay *play, DsTest *test);
/* A save that is not the main test. `purpose` is as in DsTest. */
gboolean ds_save(DsPlay *play, DsAbility ability, int dc, const char *purpose);
/* The main save of one who must pass it to take help. */
void ds_save_to_accept_aid(DsPlay *play, DsTest save);
/* Someone else's d20 + the argument `healer` (G6). Totals that `decide` cannot tell apart may
 * stand for each other; without it, only meeting `dc` counts. */
int ds_healer_total(DsPlay *play, int dc, DsDecide decide, DsPhrase *title);
gboolean ds_healer_check(DsPlay *play, int dc, DsPhrase *title);
/* "Succeeded." or "Failed." */
DsPhrase *ds_verdict_phrase(gboolean success);

/* The sum of a test's modifiers as the sheet stands, and how it comes about. A passive score is
 * 10 more, and 5 less with disadvantage (F3). */
int ds_test_modifier(const DsState *state, const DsTest *test, gboolean passive);
DsPhrase *ds_test_explain(const DsState *state, const DsTest *test, gboolean passive,
                          const char *label);

/* The parameters that every † action has. */
extern const DsField ds_mode_param, ds_bonus_param;
