#include "support.h"

#define MODIFIER(type, subtype, rest) "{'type':'" type "','subType':'" subtype "'," rest "}"
#define FEAT(modifiers) "'modifiers':{'feat':[" modifiers "]}"
#define CLASS_GIVES(modifier) "'modifiers':{'class':{'+':[" modifier "]}}"
#define ITEM(json) "'inventory':{'+':[{" json "}]}"
#define CLOAK(state)                                                                               \
  ITEM(state ",'definition':{'name':'Cloak','canAttune':true,'grantedModifiers':[" MODIFIER(       \
      "bonus", "armor-class", "'value':1") "," MODIFIER("bonus", "saving-throws",                  \
                                                        "'value':1") "]}")
#define CUSTOM(type, id, value) "{'typeId':" #type ",'valueId':" #id ",'value':" #value "}"
#define SECOND_CLASS(name, slots)                                                                            \
  "'classes':{'+':[{'level':2,'classFeatures':[{'definition':{'id':5}}],'definition':{'name':'" name         \
  "','hitDice':6,'canCastSpells':true,'spellRules':{'multiClassSpellSlotDivisor':1,'levelSpellSlots':" slots \
  "}}}]}"

static const Case cases[] = {
    {"identity", "{}",
     "name=Tobiáš Reed; class=Warden; species=Fen Dwarf; background=Ferryman; level=5; xp=7000;"
     "alignment=ln; inspiration=true; traits=Whistles.\nBadly.; flaws=1 < 2, he insists.;"
     "notes=Languages: Dwarvish\nProficiencies: Martial weapons\nEyes: Grey\n\nBackstory\nSaw it rise.",
     "!."},
    {"numbers", "{}",
     "con=15; cha=16; save.wis=true; save.str=false; skill.athletics=proficient; max-hp=40; hp=34;"
     "temp-hp=2; ac=16; armor=medium; speed=25; initiative-bonus=5; exhaustion=2;"
     "condition.prone=true; hit-dice.d10=5; hit-dice-used.d10=1; gp=9; cp=40"},
    {"attacks", "{}",
     "attack.1.name=Boathook; attack.1.ability=str; attack.1.proficient=true; attack.1.bonus=1;"
     "attack.1.damage=1d10 + @str + 1; attack.1.damage-type=piercing; attack.1.notes=Reach;"
     "attack.2.name=Spark; attack.2.ability=cha; attack.2.damage=2d10"},
    {"magic", "{}",
     "spell-ability=cha; slots.1=4; slots-used.1=3; slots.2=2; spell.1.prepared=false;"
     "spell.2.prepared=true"},
    {"lists", "{}",
     "feature.1.name=Vigil; feature.1.notes=Awake.; feature.2.origin=species; feature.3.name=Rally;"
     "feature.4.name=; counter.1.max=4; counter.1.left=3; counter.1.refill=short-rest;"
     "counter.2.name=Boathook; counter.2.refill=long-rest; item.2.name=Boathook"},
    {"retyped-words", "{" FEAT(MODIFIER(" BONUS ", "Armor-Class ", "'value':2")) "}", "ac=18"},
    {"dying", "{'removedHitPoints':40,'deathSaves':{'failCount':2,'successCount':1}}",
     "hp=0; death-saves.failed=2; death-saves.passed=1"},

    {"score/capped",
     "{" FEAT(
         MODIFIER("bonus", "strength-score", "'value':9")) ",'bonusStats':[{'id':1,'value':1}]}",
     "str=21"},
    {"score/cap-raised",
     "{" FEAT(MODIFIER("bonus", "strength-score", "'value':9") "," MODIFIER(
         "bonus", "ability-score-maximum", "'statId':1,'value':2")) "}",
     "str=22"},
    {"score/set",
     "{" FEAT(MODIFIER("set", "intelligence-score",
                       "'value':19") "," MODIFIER("set", "charisma-score", "'value':11")) "}",
     "int=19; cha=16"},
    {"score/override",
     "{" FEAT(
         MODIFIER("set", "strength-score", "'value':19")) ",'overrideStats':[{'id':1,'value':7}]}",
     "str=7"},
    {"score/2024", "{'background':{'definition':{'grantedFeats':[{'name':'Ability Scores'}]}}}",
     "con=13"},
    {"score/missing", "{'stats':null}", "str=10", "defaults: Strength"},

    {"hp/fixed", "{'preferences':{'hitPointType':1}}", "max-hp=44",
     "are 44, from each level’s fixed value. The export’s stored figure gives 40"},
    {"hp/override", "{'overrideHitPoints':'70'}", "max-hp=70; hp=64"},
    {"hp/per-level",
     "{" SECOND_CLASS("Sage", "[]") ",'bonusHitPoints':3,'modifiers':{'feat':[" MODIFIER(
         "bonus", "hit-points-per-level",
         "'value':2") "],'class':[" MODIFIER("bonus", "hit-points-per-level",
                                             "'value':1,'componentId':5") "]}}",
     "max-hp=63"},
    {"multiclass/saves",
     "{" SECOND_CLASS("Sage", "[[0],[2],[3]]") "," CLASS_GIVES(
         MODIFIER("proficiency", "intelligence-saving-throws",
                  "'componentId':5,'availableToMulticlass':false")) "}",
     "save.int=false; level=7; slots.1=4; slots.2=3; slots.3=0"},
    {"multiclass/pact",
     "{" SECOND_CLASS("Warlock", "[[0],[1],[2]]") ",'pactMagic':[{'level':1,'used':1}]}",
     "slots.2=2; slots.pact=2; slots-used.pact=1; pact-level=1"},
    {"slots/not-a-caster", "{'classes':{'0':{'definition':{'canCastSpells':false}}}}", "slots.1=0"},

    {"ac/attuned", "{" CLOAK("'equipped':true,'isAttuned':true") "}", "ac=17; save-bonus=1"},
    {"ac/not-attuned", "{" CLOAK("'equipped':true") "}", "ac=16; save-bonus=0"},
    {"ac/shield",
     "{" ITEM("'equipped':true,'definition':{'name':'Shield','armorTypeId':4,'armorClass':2}") "}",
     "ac=18"},
    {"ac/medium-cap", "{'stats':{'1':{'value':20}}}", "ac=16"},
    {"ac/unarmored",
     "{'inventory':[]," FEAT(MODIFIER("set", "unarmored-armor-class", "'statId':3") "," MODIFIER(
         "set", "unarmored-armor-class",
         "'value':3") "," MODIFIER("bonus", "unarmored-armor-class",
                                   "'value':2") "," MODIFIER("bonus", "unarmored-movement",
                                                             "'value':10")) "}",
     "ac=17; armor=none; speed=35"},
    {"ac/conditional",
     "{" FEAT(MODIFIER("bonus", "armor-class", "'value':2,'restriction':'against arrows'")) "}",
     "ac=16", "Armor class +2 (against arrows)"},
    {"ac/added", "{'characterValues':[" CUSTOM(2, null, 1) "," CUSTOM(3, null, 2) "]}", "ac=19"},
    {"ac/replaced", "{'characterValues':[" CUSTOM(1, null, 11) "," CUSTOM(3, null, 2) "]}",
     "ac=11"},

    {"speed/barbarian",
     "{'classes':{'0':{'definition':{'name':'Barbarian'}}},'inventory':{'0':{'definition':{'armorTypeId':3}}}," CLASS_GIVES(
         MODIFIER("bonus", "speed", "'value':10,'componentId':1")) "}",
     "speed=25; ac=14"},
    {"speed/bonus",
     "{" FEAT(MODIFIER("bonus", "speed", "'value':10") "," MODIFIER("bonus", "unarmored-movement",
                                                                    "'value':10")) "}",
     "speed=35"},
    {"speed/custom",
     "{'customSpeeds':[{'movementId':1,'distance':15},{'movementId':4,'distance':60}]}",
     "speed=15"},

    {"skills/half",
     "{" FEAT(MODIFIER("half-proficiency", "ability-checks", "'value':null") "," MODIFIER(
         "expertise", "stealth", "'value':null") "," MODIFIER("half-proficiency", "initiative",
                                                              "'value':null")) "}",
     "skill.arcana=half; skill.athletics=proficient; skill.stealth=expert; initiative-bonus=1"},
    {"skills/customized",
     "{'characterValues':[" CUSTOM(26, 2, 1) "," CUSTOM(26, 14, 4) "," CUSTOM(41, 5, 1) "," CUSTOM(
         41, 2, 3) "]}",
     "skill.athletics=none; skill.perception=expert; save.wis=false; save.dex=true"},
    {"skills/custom",
     "{'customProficiencies':[{'type':1,'name':'Rowing','statId':3,'proficiencyLevel':3,'miscBonus':1}]}",
     "skill.1.name=Rowing; skill.1.ability=con; skill.1.training=proficient; skill.1.bonus=1"},
    {"advantage", "{" FEAT(MODIFIER("advantage", "perception", "'value':null")) "}",
     "skill.perception=none", "Advantage: Perception"},

    {"attack/finesse",
     "{'stats':{'1':{'value':18}},'inventory':{'1':{'definition':{'categoryId':1,'properties':[{'name':'Finesse'}]}}}}",
     "attack.1.ability=dex; attack.1.proficient=false"},
    {"attack/archery",
     "{'inventory':{'1':{'definition':{'attackType':2}}}," FEAT(
         MODIFIER("bonus", "ranged-weapon-attacks", "'value':2")) "}",
     "attack.1.ability=dex; attack.1.bonus=3"},
    {"attack/martial-arts",
     "{'classes':{'0':{'classFeatures':[{'definition':{'name':'Martial Arts'},'levelScale':{'dice':{'diceValue':6}}}]}},"
     "'actions':{'class':[{'name':'Kick','attackTypeRange':1,'isMartialArts':true,'value':1,'damageTypeId':1}]}}",
     "attack.2.damage=1d6 + @str; attack.2.damage-type=bludgeoning"},
    {"attack/custom",
     "{'customActions':[{'name':'Spit','rangeId':2,'statId':3,'diceCount':2,'diceType':4,'damageTypeId':5,'toHitBonus':1}]}",
     "attack.2.damage=2d4 + @con; attack.2.damage-type=acid; attack.2.bonus=1"},
    {"uses/rolled", "{'inventory':{'1':{'limitedUse':{'resetTypeDescription':'1d3 at dawn'}}}}",
     "counter.2.refill=never", "by hand: Boathook"},
    {"item/listed-twice",
     "{" ITEM(
         "'definition':{'name':'Egg','isCustomItem':true}") ",'customItems':[{'name':'Egg'},{'name':'Oar'}]}",
     "item.3.name=Egg; item.4.name=Oar"},
    {"unknown-modifier", "{" FEAT(MODIFIER("protection", "hit-point-maximum", "'value':null")) "}",
     "level=5", "Protection: Hit point maximum"},
    {"attack/agonizing",
     "{'classSpells':{'0':{'spells':{'1':{'definition':{'name':'Eldritch Blast'}}}}}," FEAT(
         MODIFIER("eldritch-blast", "bonus-damage", "'statId':6")) "}",
     "attack.2.damage=2d10 + @cha"},
    {"no-name", "{'name':null}", "name=", "defaults: Name"},
    {"creatures", "{'creatures':[{'name':'Nipper','definition':{'name':'Crab'}}]}", "level=5",
     "Nipper"},
};

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_cases("beyond", cases, G_N_ELEMENTS(cases));
  return g_test_run();
}
