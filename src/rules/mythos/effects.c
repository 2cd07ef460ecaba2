/* What occultism, dread and each insanity do to a character. */
#include "rules/mythos/mythos.h"

#define MENTAL (DS_ABILITY_BIT(DS_INT) | DS_ABILITY_BIT(DS_WIS) | DS_ABILITY_BIT(DS_CHA))

static const DsEffect reluctant = {N_("Approaching the source takes a Wisdom save")};
static const DsEffect held_back = {N_("Cannot approach the source")};
static const DsEffect fleeing = {N_("Must Dash away by the safest route")};
static const DsEffect frozen = {N_("Cannot act or speak")};
static const DsEffect unconscious = {N_("Unconscious")};

static const DsEffect deluded = {
    N_("An imagined condition, or −4 AC and disadvantage on saves against an attack believed harmless"),
    DS_EFFECT_DISADVANTAGE, DS_ON_SAVES, .needs = DS_TAG(TAG_HARMLESS)};
static const DsEffect dissociated = {
    N_("Disadvantage on Wisdom and Charisma saves"), DS_EFFECT_DISADVANTAGE, DS_ON_SAVES,
    DS_ABILITY_BIT(DS_WIS) | DS_ABILITY_BIT(DS_CHA), .unless = DS_TAG(TAG_DISSOCIATION)};
static const DsEffect skills_lost = {
    N_("No proficiency in Intelligence, Wisdom or Charisma skills"), DS_EFFECT_UNTRAINED,
    .abilities = MENTAL};
static const DsEffect features_lost = {N_("Class features and feats are lost"), DS_EFFECT_SET,
                                       .stat = DS_STAT_FEATURES_LOST};
static const DsEffect not_oneself = {N_("Disadvantage on Wisdom checks"), DS_EFFECT_DISADVANTAGE,
                                     DS_ON_CHECKS, DS_ABILITY_BIT(DS_WIS)};
static const DsEffect off_putting = {N_("Disadvantage on Charisma checks with strangers"),
                                     DS_EFFECT_DISADVANTAGE, DS_ON_CHECKS, DS_ABILITY_BIT(DS_CHA),
                                     .needs = DS_TAG(TAG_STRANGERS)};
static const DsEffect twitchy = {N_("No passive Strength or Dexterity checks")};
static const DsEffect directed = {N_("The GM directs this turn")};
static const DsEffect hateful = {N_("Chaotic evil, and plots against friend and foe"),
                                 DS_EFFECT_SET, .stat = DS_STAT_ALIGNMENT};
static const DsEffect enthralled = {N_("Can only attend to the obsession, and avoid harm")};
static const DsEffect wary = {N_("{1} on Wisdom saves"), DS_EFFECT_BONUS, DS_ON_SAVES,
                              DS_ABILITY_BIT(DS_WIS)};

static void list_dread(const Mythos *sheet, DsEffects *effects) {
  static const struct {
    const DsEffect *effect;
    DreadLevel from, to;
    gboolean needs_sight;
  } rules[] = {
      {&reluctant, DISTURBED, DISTURBED},
      {&held_back, SPOOKED, FAINT},
      {&ds_hindered_checks, SPOOKED, FAINT, TRUE},
      {&ds_hindered_attacks, AFRAID, FAINT, TRUE},
      {&ds_no_reactions, STAGGERED, FAINT},
      {&fleeing, PANICKED, PANICKED},
      {&frozen, PARALYZED, FAINT},
      {&ds_no_speed, PARALYZED, FAINT},
      {&ds_helpless_saves, PARALYZED, FAINT},
      {&ds_defenceless, PARALYZED, FAINT},
      {&unconscious, FAINT, FAINT},
  };
  const DreadLevel level = sheet->dread;
  for (gsize i = 0; i < G_N_ELEMENTS(rules) && rules[i].from <= level; i++)
    if (level <= rules[i].to && (sheet->in_sight || !rules[i].needs_sight))
      DS_AFFECT(effects, rules[i].effect, mythos_dread_levels[rules[i].from].label);
}

static void list_insanity(const Mythos *sheet, InsanityKind kind, DsEffects *effects) {
  const char *cause = mythos_kinds[kind].label;
  if (sheet->suppression && (kind == ERRATIC || kind == HALLUCINATIONS))
    return;

  switch (kind) {
  case AMNESIA:
    DS_AFFECT(effects, &dissociated, cause);
    DS_AFFECT(effects, &skills_lost, cause);
    DS_AFFECT(effects, &features_lost, cause, .amount = TRUE);
    break;
  case FRAGMENTATION:
    DS_AFFECT(effects, &dissociated, cause);
    break;
  case ERRATIC:
    DS_AFFECT(effects, &off_putting, cause);
    DS_AFFECT(effects, &twitchy, cause);
    break;
  case HALLUCINATIONS:
    DS_AFFECT(effects, &ds_hindered_perception, cause);
    break;
  case PARANOIA:
    DS_AFFECT(effects, &ds_hindered_charisma, cause);
    DS_AFFECT(effects, &wary, cause, .amount = -2);
    break;
  default:
    break;
  }
}

static void list_states(const Mythos *sheet, DsEffects *effects) {
  if (sheet->deluded)
    DS_AFFECT(effects, &deluded, N_("Deluded"));
  if (sheet->personality)
    DS_AFFECT(effects, &not_oneself, N_("Another personality"));
  if (sheet->out_of_control)
    DS_AFFECT(effects, &directed, N_("Out of control"));
  if (sheet->overwhelmed)
    DS_AFFECT(effects, &ds_hindered_attacks, N_("Overwhelmed"));
  if (sheet->hateful)
    DS_AFFECT(effects, &hateful, N_("Hateful"), .amount = DS_CHAOTIC_EVIL);
  if (sheet->obsession_in_view && mythos_find_kind(sheet, OBSESSION))
    DS_AFFECT(effects, &ds_hindered_checks, N_("Obsession in view"));
  if (sheet->enthralled)
    DS_AFFECT(effects, &enthralled, N_("Enthralled"));
}

void mythos_effects(const DsState *state, DsEffects *effects) {
  const Mythos *sheet = (const Mythos *)state;
  list_dread(sheet, effects);
  for (int i = 0; i < sheet->n_insanities; i++)
    list_insanity(sheet, sheet->insanities[i].kind, effects);
  list_states(sheet, effects);

  const Tier tier = mythos_tier(sheet);
  if (tier != IGNORANT)
    DS_AFFECT(effects, &mythos_tier_rules[tier].effect, N_("Occultism {1}"), sheet->occultism);
}
