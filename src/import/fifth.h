/* What both formats need of 5e's character building, which the rules leave to the player. */
#pragma once

#include "import/intake.h"
#include "import/loose.h"

typedef enum { DS_STR, DS_DEX, DS_CON, DS_INT, DS_WIS, DS_CHA, DS_N_SCORES } DsScore;
/* As an attack's ability. */
#define DS_NO_SCORE DS_N_SCORES

typedef struct {
  const char *id;   /* "str" */
  const char *word; /* "strength" */
} DsScoreNames;
extern const DsScoreNames ds_score_names[DS_N_SCORES + 1];
DsScore ds_score_find(const char *id);

typedef struct {
  const char *id;
  const char *foundry_key;
  DsScore score;
} DsSkillNames;
#define DS_N_SKILL_NAMES 18
/* In D&D Beyond's order. */
extern const DsSkillNames ds_skill_names[DS_N_SKILL_NAMES];

typedef enum { DS_UNTRAINED, DS_HALF_TRAINED, DS_TRAINED, DS_EXPERT } DsTrainingRank;
int ds_rank_bonus(DsTrainingRank rank, int proficiency);

typedef enum { DS_WEARS_NONE, DS_WEARS_LIGHT, DS_WEARS_MEDIUM, DS_WEARS_HEAVY } DsWears;
extern const char *const ds_wears_ids[DS_WEARS_HEAVY + 1];

#define DS_TOP_LEVEL 20
#define DS_TOP_SPELL_LEVEL 9
/* Classes past this many are left out. */
#define DS_MAX_CLASSES 20

typedef struct {
  const char *name, *subclass;
  int level;
  int hit_die, hit_dice_used;
  gboolean starting;
} DsClassLevels;

/* The numbers that everything else is worked out from. */
typedef struct {
  DsIntake *intake;
  DsClassLevels classes[DS_MAX_CLASSES];
  int n_classes;
  int level, proficiency;
  int scores[DS_N_SCORES];
  DsScore spell_score;
} DsBuild;

/* NULL if it has too many. */
DsClassLevels *ds_build_add_class(DsBuild *build, const char *name, int level);
/* Once the classes are in: the level, the class line and hit dice. */
void ds_build_settle_classes(DsBuild *build, int level_without_classes);
int ds_build_modifier(const DsBuild *build, DsScore score);
DsScore ds_build_better(const DsBuild *build, DsScore a, DsScore b);
/* A full die at the first level and its fixed value after, without Constitution. */
int ds_build_fixed_hit_points(const DsBuild *build);
/* Reports that the export lacks a fact, which keeps its default. */
void ds_build_lacks(const DsBuild *build, const char *fact);

/* A sheet's own skills have no bonus or other ability, so these get a custom skill beside it. */
void ds_build_skill(const DsBuild *build, const DsSkillNames *skill, DsTrainingRank rank,
                    DsScore score, int bonus);
void ds_build_custom_skill(const DsBuild *build, const char *name, DsTrainingRank rank,
                           DsScore score, int bonus);
/* A sheet has no bonus to a single save, so this reports one. */
void ds_build_save_bonus(const DsBuild *build, DsScore score, int bonus);
/* Age, eyes and the like, which both formats name alike. */
void ds_build_looks(const DsBuild *build, JsonNode *details);
/* FALSE if the sheet has no such condition. */
gboolean ds_build_condition(const DsBuild *build, const char *id);

/* The slots of one spell level for a full caster's level. */
int ds_slots_at(int caster_level, int spell_level);
void ds_build_slots(const DsBuild *build, int spell_level, int max, int used);
void ds_build_pact_slots(const DsBuild *build, int spell_level, int max, int used);

typedef enum { DS_REFILLS_NEVER, DS_REFILLS_LONG, DS_REFILLS_SHORT } DsRefills;
/* `irregular` is for uses that also or only come back in some other way. */
void ds_build_counter(const DsBuild *build, const char *name, int max, int left, DsRefills refills,
                      gboolean irregular);
/* Coins by denomination, as both formats have them. */
extern const char *const ds_coin_ids[];

typedef struct {
  DsScore score;
  gboolean proficient;
  gint64 to_hit; /* beyond the ability and proficiency */
  GString *dice;
  gboolean adds_score; /* to the damage */
  gint64 flat_damage;
  char *damage_type;
  GString *summary;
} DsAttackDraft;

DsAttackDraft ds_attack_draft(void);
/* The first type given is the attack's; dice of another are labelled with theirs. */
void ds_attack_add_dice(DsAttackDraft *attack, const char *dice, const char *type);
void ds_attack_draft_clear(DsAttackDraft *attack);
void ds_build_attack(const DsBuild *build, const char *name, const DsAttackDraft *attack);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(DsAttackDraft, ds_attack_draft_clear)

/* A sentence for ds_intake_list() that both formats use. */
#define DS_NOT_APPLIED                                                                             \
  N_("The sheet does not apply these by itself, so add them when they count: {1}.")
