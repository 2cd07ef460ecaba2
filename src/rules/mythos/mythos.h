/* Occultism, Dread & Insanity: docs/rules/mythos.md. */
#pragma once

#include "rules/base/fifth.h"

#define MAX_OCCULTISM 20
#define MAX_INSANITIES 100
#define USUAL_DC 15
#define RECOVERY_TIME (10 * DS_DAY)

typedef enum { CALM, DISTURBED, SPOOKED, AFRAID, STAGGERED, PANICKED, PARALYZED, FAINT } DreadLevel;
typedef enum { IGNORANT, AWARE, TIER_PARANOIA, TIER_DREAD, MANIA, REVELATION } Tier;
typedef enum { NEUROTIC, INSANE_BUT_ALERT, STARK_RAVING } Degree;
typedef enum { MODIFIER_AS_ABILITY, MODIFIER_HALF_SCORE } ModifierRule;
typedef enum { TAG_SHAKE_OFF, TAG_ILLUSION, TAG_STRANGERS, TAG_HARMLESS, TAG_DISSOCIATION } Tag;

/* A dread duration is seconds, or one of these. */
#define UNTIL_REST DS_WORD(0)
#define UNTIL_LONG_REST DS_WORD(1)
#define PERMANENT DS_WORD(2)

typedef enum {
  PHOBIA,
  OBSESSION,
  ERRATIC,
  HALLUCINATIONS,
  PARANOIA,
  DELUSION,
  DISSOCIATION, /* never held: it becomes one of the next two */
  AMNESIA,
  FRAGMENTATION,
  HATRED,
  CUSTOM,
  N_KINDS,
} InsanityKind;

typedef struct {
  const DsName *id, *notes;
  gint64 recovery; /* seconds until the next recovery save */
  int dc;
  Degree degree;
  gboolean permanent, identified, treated, treatment_tried;
  InsanityKind kind; /* follows from `id`; valid once `classified` */
  gboolean classified;
} Insanity;

typedef struct {
  gint64 duration;
  const DsName *name; /* may be NULL */
} Source;

typedef struct {
  const DsName *creature;
  int levels;
  int padding;
} Share;

typedef struct {
  const DsName *number, *name;
} PersonalityName;

typedef struct {
  DsFifth fifth;
  int occultism;
  gboolean occultism_save;
  ModifierRule modifier_rule;

  int dread, dread_dc, fear_share;
  gboolean in_sight, fear_immune, fear_resistant;
  gint64 timer; /* DS_ABSENT at dread 0 */

  gint64 suppression;
  const DsName *enthralled;
  int personality;
  gboolean deluded, hateful, overwhelmed, out_of_control, in_combat, obsession_in_view;

  int n_insanities, n_sources, n_shares, n_personality_names;
  Insanity insanities[MAX_INSANITIES];
  Source sources[200];
  Share shares[200];
  PersonalityName personality_names[50];
} Mythos;

typedef struct {
  DsArgs base;
  const DsName *insanity, *source, *creature;
  int severity, save, spell_level, points;
  gboolean danger, personal, monster, seen, near_fear;
} MythosArgs;
G_STATIC_ASSERT(sizeof(MythosArgs) <= DS_MAX_ARGS_SIZE);

#define MYTHOS_ARG(member) .offset = offsetof(MythosArgs, member)

static inline Mythos *mythos_of(const DsPlay *play) {
  return (Mythos *)play->state;
}

static inline gboolean mythos_is_conscious(const Mythos *sheet) {
  return sheet->dread < FAINT && sheet->fifth.d20.hp > 0;
}

/* facts.c */
extern const DsField mythos_facts[];
extern const DsList mythos_insanities, mythos_sources, mythos_shares, mythos_personality_names;
extern const DsChoice mythos_durations[];

/* actions.c */
extern const DsAction mythos_actions[];
extern const DsExtraParam mythos_extra_params[];

/* occultism.c */
typedef struct {
  int from;
  DsEffect effect;
} TierRule;
extern const DsChoice mythos_tiers[];
extern const TierRule mythos_tier_rules[];
Tier mythos_tier(const Mythos *sheet);
int mythos_occultism_modifier(const Mythos *sheet);
void mythos_tally(const DsState *state, const DsTest *test, DsTally *tally);
void mythos_require_learn(DsPlay *play);
void mythos_learn(DsPlay *play);
void mythos_require_forget(DsPlay *play);
int mythos_forget_stages(gconstpointer args);
void mythos_forget(DsPlay *play);
void mythos_require_wish(DsPlay *play);
void mythos_wish(DsPlay *play);

/* dread.c */
typedef struct {
  int levels, dc;
  gint64 duration;
  gboolean magical_fear;
  const DsName *source, *creature, *insanity; /* each may be NULL */
} Horror;
extern const DsChoice mythos_dread_levels[];
void mythos_gain_dread(DsPlay *play, const Horror *horror);
void mythos_lower_dread(DsPlay *play, int levels);
void mythos_settle_dread(Mythos *sheet);
void mythos_dread_edited(Mythos *sheet, const Mythos *before);
void mythos_dread_elapses(DsPlay *play, gint64 seconds);
void mythos_dread_rests(DsPlay *play, gboolean long_rest);
void mythos_require_dread(DsPlay *play);
void mythos_approach(DsPlay *play);
void mythos_calm(DsPlay *play);
void mythos_require_faint(DsPlay *play);
void mythos_wake(DsPlay *play);
void mythos_source_ends(DsPlay *play);
DsPhrase *mythos_describe_timer(gint64 timer);

/* horrors.c */
typedef struct {
  int levels, dc;
  gint64 duration;
} Severity;
extern const DsChoice mythos_severities[];
extern const Severity mythos_severity_rules[];
void mythos_discovery(DsPlay *play);
void mythos_doom(DsPlay *play);
void mythos_fear(DsPlay *play);
void mythos_confusion(DsPlay *play);
void mythos_insanity_spell(DsPlay *play);
void mythos_afflict(DsPlay *play);
void mythos_trauma(DsPlay *play);

/* insanity-names.c */
#define N_SUBJECTS 20
extern const DsChoice mythos_kinds[], mythos_subjects[];
InsanityKind mythos_kind_of(const DsName *id);
/* `subject` is an index into mythos_subjects, or -1. */
const DsName *mythos_insanity_id(InsanityKind kind, int subject);
char *mythos_spell_held(const char *text, GError **error);
char *mythos_spell_wanted(const char *text, GError **error);
DsPhrase *mythos_describe_insanity(const char *id);
void mythos_suggest_held_ids(const DsState *state, GPtrArray *suggestions);
void mythos_suggest_wanted(const DsState *state, GPtrArray *suggestions);
/* Those on the sheet that are of one of `kinds`, a set of 1 << kind. */
void mythos_suggest_own(const DsState *state, guint kinds, GPtrArray *suggestions);
#define INSANITY_WORDS(play, insanity)                                                             \
  DS_IF_READ(play, mythos_describe_insanity((insanity)->id->text))

/* insanity.c */
InsanityKind mythos_kind_on_d20(int face);
Insanity *mythos_find_kind(const Mythos *sheet, InsanityKind kind);
Insanity *mythos_find_id(const Mythos *sheet, const DsName *id);
/* The one that the argument `insanity` names; NULL, with the play refused, if it is not held. */
Insanity *mythos_named(DsPlay *play);
/* `wanted` may be NULL. NULL if the play is refused. */
Insanity *mythos_gain_insanity(DsPlay *play, const DsName *wanted, int dc);
void mythos_cure(DsPlay *play, const Insanity *insanity);
/* A save against an insanity's DC, not yet rolled. */
DsTest mythos_save_against(DsPlay *play, const Insanity *insanity, DsAbility ability,
                           const char *purpose);
int mythos_personalities(const Mythos *sheet);
void mythos_settle_insanities(Mythos *sheet);

/* cures.c */
void mythos_require_insanity(DsPlay *play);
void mythos_recover(DsPlay *play);
void mythos_make_due_saves(DsPlay *play);
void mythos_diagnose(DsPlay *play);
void mythos_treat(DsPlay *play);
void mythos_require_curable(DsPlay *play);
void mythos_greater_restoration(DsPlay *play);

/* symptoms.c */
DsPhrase *mythos_describe_personality(const Mythos *sheet, int number);
void mythos_fragment(DsPlay *play);
void mythos_wake_with_insanities(DsPlay *play);
void mythos_require_phobia(DsPlay *play);
void mythos_glimpse(DsPlay *play);
void mythos_require_fixation(DsPlay *play);
void mythos_confront(DsPlay *play);
void mythos_require_paranoia(DsPlay *play);
void mythos_accept_aid(DsPlay *play);
void mythos_require_overwhelmed(DsPlay *play);
void mythos_counsel(DsPlay *play);
void mythos_start_combat(DsPlay *play);
void mythos_end_combat(DsPlay *play);
void mythos_start_turn(DsPlay *play);
void mythos_end_turn(DsPlay *play);
void mythos_suppress(DsPlay *play);

/* effects.c */
void mythos_effects(const DsState *state, DsEffects *effects);

/* views.c */
extern const DsChoice mythos_degrees[];
void mythos_ladders(const DsState *state, GPtrArray *ladders);
void mythos_afflictions(const DsState *state, GPtrArray *notes);
void mythos_due(const DsState *state, GPtrArray *notes);
void mythos_reference(const DsState *state, GPtrArray *sections);
