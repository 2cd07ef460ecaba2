/* Spell slots, spells and the attacks among them. */
#include "import/beyond/hero.h"

/* Every class lists slots, for the sake of subclasses that cast. */
static gboolean casts(JsonNode *class) {
  return ds_flag_at(class, "definition.canCastSpells", FALSE) ||
         ds_flag_at(class, "subclassDefinition.canCastSpells", FALSE);
}

static DsScore class_score(JsonNode *class) {
  DsScore score = ds_score_at(class, "definition.spellCastingAbilityId");
  return score != DS_NO_SCORE ? score
                              : ds_score_at(class, "subclassDefinition.spellCastingAbilityId");
}

static int class_slots(JsonNode *class, int class_level, int spell_level) {
  JsonNode *row = ds_element(ds_at(class, "definition.spellRules.levelSpellSlots"),
                             MIN(class_level, DS_TOP_LEVEL));
  return ds_int_at(ds_element(row, spell_level - 1), "", 0);
}

static int slots_used(const DsHero *hero, const char *list, int spell_level) {
  DS_FOREACH (each, hero->root, list)
    if (ds_int_at(each.node, "level", each.index + 1) == spell_level)
      return ds_int_at(each.node, "used", 0);
  return 0;
}

static int multiclass_levels(JsonNode *class, int level) {
  enum { ROUNDS_UP = 2 };
  int divisor = MAX(ds_int_at(class, "definition.spellRules.multiClassSpellSlotDivisor", 1), 1);
  /* The half casters that round up are those with slots at their first level. */
  gboolean up =
      ds_int_at(class, "definition.spellRules.multiClassSpellSlotRounding", 0) == ROUNDS_UP ||
      class_slots(class, 1, 1) > 0;
  return (level + (up ? divisor - 1 : 0)) / divisor;
}

static void read_slots(DsHero *hero) {
  DsBuild *build = &hero->build;
  int n_casters = 0, caster = 0, caster_level = 0, highest = 0;
  for (int i = 0; i < build->n_classes; i++) {
    JsonNode *node = hero->class_nodes[i];
    const DsClassLevels *class = &build->classes[i];
    if (!casts(node))
      continue;
    if (class->level > highest && class_score(node) != DS_NO_SCORE) {
      highest = class->level;
      build->spell_score = class_score(node);
    }
    if (!ds_at(node, "definition.spellRules.levelSpellSlots")) {
      ds_intake_list(build->intake,
                     N_("The spell slots of these classes could not be worked out: {1}."),
                     ds_intake_quote(class->name));
    } else if (g_str_equal(class->name, "Warlock") ||
               ds_hero_class_feature(hero, i, "Pact Magic")) {
      for (int level = 1; level <= DS_TOP_SPELL_LEVEL; level++)
        ds_build_pact_slots(build, level, class_slots(node, class->level, level),
                            slots_used(hero, "pactMagic", level));
    } else if (class_slots(node, class->level, 1) > 0) {
      n_casters++;
      caster = i;
      caster_level += multiclass_levels(node, class->level);
    }
  }
  for (int level = 1; level <= DS_TOP_SPELL_LEVEL && n_casters; level++)
    ds_build_slots(build, level,
                   n_casters == 1
                       ? class_slots(hero->class_nodes[caster], build->classes[caster].level, level)
                       : ds_slots_at(caster_level, level),
                   slots_used(hero, "spellSlots", level));
}

typedef struct {
  DsHero *hero;
  int to_hit;
  gboolean agonizing; /* Eldritch Blast adds the ability to its damage */
} Caster;

/* The spell's first damage, as a cantrip has it at the character's level. */
static JsonNode *find_damage(const DsHero *hero, JsonNode *spell, const char **dice) {
  DS_FOREACH (each, spell, "modifiers") {
    if (!ds_is_at(each.node, "type", "damage"))
      continue;
    *dice =
        ds_or(ds_text_at(each.node, "die.diceString"), ds_text_at(each.node, "dice.diceString"));
    int reached = 0;
    DS_FOREACH (step, each.node, "atHigherLevels.higherLevelDefinitions") {
      int from = ds_int_at(step.node, "level", 0);
      if (!ds_int_at(spell, "level", 0) && from > reached && from <= hero->build.level) {
        reached = from;
        *dice = ds_or(ds_text_at(step.node, "dice.diceString"), *dice);
      }
    }
    return each.node;
  }
  return NULL;
}

static char *summarize(JsonNode *spell) {
  static const char *const activations[] = {"",         "action", "",       "bonus action",
                                            "reaction", "",       "minute", "hour"};
  GString *summary = g_string_new(NULL);
  int type = ds_int_at(spell, "activation.activationType", 0);
  if (type > 0 && type < (int)G_N_ELEMENTS(activations) && *activations[type])
    g_string_printf(summary, "%d %s", ds_int_at(spell, "activation.activationTime", 1),
                    activations[type]);
  g_autofree char *feet = g_strdup_printf("%d ft", ds_int_at(spell, "range.rangeValue", 0));
  ds_join(summary, " · ",
          ds_int_at(spell, "range.rangeValue", 0) > 0 ? feet : ds_text_at(spell, "range.origin"));
  const char *unit = ds_text_at(spell, "duration.durationUnit");
  g_autofree char *time =
      g_strdup_printf("%d %s", ds_int_at(spell, "duration.durationInterval", 1), unit);
  ds_join(summary, " · ", *unit ? time : ds_text_at(spell, "duration.durationType"));
  ds_join(summary, " · ", ds_flag_at(spell, "concentration", FALSE) ? "concentration" : "");
  ds_join(summary, " · ", ds_flag_at(spell, "ritual", FALSE) ? "ritual" : "");
  g_string_ascii_down(summary);
  return g_string_free(summary, FALSE);
}

/* `class` is NULL for a spell from a species, a feat or an item, which needs no preparing. */
static void read_spell(const Caster *caster, JsonNode *entry, JsonNode *class) {
  DsHero *hero = caster->hero;
  DsIntake *intake = hero->build.intake;
  JsonNode *spell = ds_at(entry, "definition");
  const char *name = ds_hero_name_of(hero, entry);
  if (!spell)
    return;
  ds_hero_read_uses(hero, name, entry);
  if (!ds_intake_claim(intake, DS_RECORDS_SPELLS, name))
    return;
  int level = ds_int_at(spell, "level", 0);
  gboolean prepared = !level || !ds_at(class, "definition.spellPrepareType") ||
                      ds_flag_at(entry, "prepared", FALSE) ||
                      ds_flag_at(entry, "alwaysPrepared", FALSE);
  g_autofree char *summary = summarize(spell);
  DsRecord *record = ds_intake_record(intake, DS_RECORDS_SPELLS, name);
  ds_intake_cell_number(intake, record, "level", level);
  ds_intake_cell_flag(intake, record, "prepared", prepared);
  ds_intake_cell_notes(intake, record, summary, ds_text_at(spell, "description"));
  ds_intake_add(intake, record);

  DsScore score = ds_score_at(entry, "spellCastingAbilityId");
  if (hero->build.spell_score == DS_NO_SCORE)
    hero->build.spell_score = score;
  if (score == DS_NO_SCORE)
    score = class_score(class) != DS_NO_SCORE ? class_score(class) : hero->build.spell_score;
  const char *dice = "";
  JsonNode *damage = find_damage(hero, spell, &dice);
  if (!prepared || !damage || !ds_flag_at(spell, "requiresAttackRoll", FALSE) ||
      ds_flag_at(spell, "asPartOfWeaponAttack", FALSE))
    return;
  g_auto(DsAttackDraft) attack = ds_attack_draft();
  attack.score = score;
  attack.proficient = TRUE;
  attack.to_hit = caster->to_hit;
  attack.adds_score = ds_flag_at(damage, "usePrimaryStat", FALSE) ||
                      (caster->agonizing && ds_is_at(spell, "name", "Eldritch Blast"));
  ds_attack_add_dice(&attack, dice, ds_text_at(damage, "subType"));
  g_string_assign(attack.summary, summary);
  ds_build_attack(&hero->build, name, &attack);
}

static JsonNode *find_class(const DsHero *hero, JsonNode *list, int index) {
  g_autofree char *wanted = ds_scalar_at(list, "characterClassId");
  for (int i = 0; i < hero->build.n_classes; i++) {
    g_autofree char *id = ds_scalar_at(hero->class_nodes[i], "id");
    if (*id && g_str_equal(id, wanted))
      return hero->class_nodes[i];
  }
  return index < hero->build.n_classes ? hero->class_nodes[index] : NULL;
}

void ds_hero_read_magic(DsHero *hero) {
  DsBuild *build = &hero->build;
  read_slots(hero);
  Caster caster = {hero, ds_hero_bonus(hero, "spell-attacks"),
                   ds_hero_has(hero, "eldritch-blast", "bonus-damage")};
  /* These come first, since a spell that is also on a class's list is then always ready. */
  DS_FOREACH (group, hero->root, "spells")
    DS_FOREACH (entry, group.node, "")
      read_spell(&caster, entry.node, NULL);
  DS_FOREACH (list, hero->root, "classSpells") {
    JsonNode *class = find_class(hero, list.node, list.index);
    DS_FOREACH (entry, list.node, "spells")
      read_spell(&caster, entry.node, class);
    if (ds_at(class, "definition.spellPrepareType") && ds_at(class, "subclassDefinition") &&
        casts(class))
      ds_intake_list(
          build->intake,
          N_("An export may lack the spells that these subclasses always have prepared, so check them: {1}."),
          ds_intake_quote(ds_text_at(class, "subclassDefinition.name")));
  }
  if (build->spell_score != DS_NO_SCORE)
    ds_intake_text(build->intake, "spell-ability", ds_score_names[build->spell_score].id);
}
