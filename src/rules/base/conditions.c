/* 5e's conditions and exhaustion, as effects. */
#include "rules/base/fifth.h"

static const DsEffect unseeing = {N_("Cannot see; attackers have advantage")};
static const DsEffect charmed = {
    N_("Cannot attack the charmer, who has advantage when dealing with you")};
static const DsEffect unhearing = {N_("Cannot hear")};
static const DsEffect keeps_away = {N_("Cannot move closer to what is feared")};
static const DsEffect inactive = {N_("No actions or reactions")};
static const DsEffect exposed = {N_("Attackers have advantage")};
static const DsEffect unseen = {N_("Attackers have disadvantage")};
static const DsEffect crawling = {N_("Must crawl; attackers within 5 feet have advantage")};
static const DsEffect stone = {N_("Resists all damage")};
static const DsEffect helped_attacks = {N_("Advantage on attacks"), DS_EFFECT_ADVANTAGE,
                                        DS_ON_ATTACKS};
static const DsEffect hindered_dodging = {N_("Disadvantage on Dexterity saves"),
                                          DS_EFFECT_DISADVANTAGE, DS_ON_SAVES,
                                          DS_ABILITY_BIT(DS_DEX)};
static const DsEffect hindered_fighting = {N_("Disadvantage on attacks and saves"),
                                           DS_EFFECT_DISADVANTAGE, DS_ON_ATTACKS | DS_ON_SAVES};
static const DsEffect slowed = {N_("Speed {1}"), DS_EFFECT_ADD, .stat = DS_STAT_SPEED};
static const DsEffect frail = {N_("Maximum hit points halved"), DS_EFFECT_HALVE,
                               .stat = DS_STAT_MAX_HP};

const DsEffect ds_half_speed = {N_("Speed halved"), DS_EFFECT_HALVE, .stat = DS_STAT_SPEED};
const DsEffect ds_defenceless = {
    N_("Attackers have advantage, and their hits from 5 feet are critical")};

#define MAX_CONDITION_EFFECTS 5
#define HELPLESS &inactive, &ds_no_speed, &ds_helpless_saves

/* ENTRY(index, id, label, effects…) */
#define EACH_CONDITION(ENTRY)                                                                      \
  ENTRY(0, "blinded", N_("Blinded"), &unseeing, &ds_hindered_attacks),                             \
      ENTRY(1, "charmed", N_("Charmed"), &charmed),                                                \
      ENTRY(2, "deafened", N_("Deafened"), &unhearing),                                            \
      ENTRY(3, "frightened", N_("Frightened"), &ds_hindered_checks, &ds_hindered_attacks,          \
            &keeps_away),                                                                          \
      ENTRY(4, "grappled", N_("Grappled"), &ds_no_speed),                                          \
      ENTRY(5, "incapacitated", N_("Incapacitated"), &inactive),                                   \
      ENTRY(6, "invisible", N_("Invisible"), &helped_attacks, &unseen),                            \
      ENTRY(7, "paralyzed", N_("Paralyzed"), HELPLESS, &ds_defenceless),                           \
      ENTRY(8, "petrified", N_("Petrified"), HELPLESS, &exposed, &stone),                          \
      ENTRY(9, "poisoned", N_("Poisoned"), &ds_hindered_checks, &ds_hindered_attacks),             \
      ENTRY(10, "prone", N_("Prone"), &ds_hindered_attacks, &crawling),                            \
      ENTRY(11, "restrained", N_("Restrained"), &ds_no_speed, &ds_hindered_attacks,                \
            &hindered_dodging, &exposed),                                                          \
      ENTRY(12, "stunned", N_("Stunned"), HELPLESS, &exposed),                                     \
      ENTRY(13, "unconscious", N_("Unconscious"), HELPLESS, &ds_defenceless)

#define FACT(index, id, label, ...)                                                                \
  { "condition." id, label, DS_FLAG, .offset = offsetof(DsFifth, conditions[index]) }
#define EFFECTS(index, id, label, ...)                                                             \
  { __VA_ARGS__ }

static const DsField facts[] = {EACH_CONDITION(FACT), {0}};
static const DsEffect *const condition_effects[DS_N_CONDITIONS][MAX_CONDITION_EFFECTS + 1] = {
    EACH_CONDITION(EFFECTS)};

static void list_exhaustion(const DsFifth *sheet, DsEffects *effects) {
  static const DsEffect *const by_level[] = {&ds_hindered_checks, &ds_half_speed,
                                             &hindered_fighting, &frail, &ds_no_speed};
  const char *cause = N_("Exhaustion {1}");
  const int level = sheet->exhaustion;
  if (sheet->exhaustion_rule == DS_EXHAUSTION_2024) {
    DS_AFFECT(effects, &ds_all_tests_bonus, cause, level, -2 * level);
    DS_AFFECT(effects, &slowed, cause, level, -5 * level);
    return;
  }
  for (int i = 0; i < MIN(level, (int)G_N_ELEMENTS(by_level)); i++)
    DS_AFFECT(effects, by_level[i], cause, i + 1);
}

static void list_effects(const DsState *state, DsEffects *effects) {
  const DsFifth *sheet = (const DsFifth *)state;
  if (sheet->exhaustion)
    list_exhaustion(sheet, effects);
  for (int i = 0; i < DS_N_CONDITIONS; i++)
    if (sheet->conditions[i])
      for (const DsEffect *const *effect = condition_effects[i]; *effect; effect++)
        DS_AFFECT(effects, *effect, facts[i].label);
}

const DsPart ds_conditions_part = {.facts = facts, .effects = list_effects};
