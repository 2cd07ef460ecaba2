#include "support.h"

#define ATTRIBUTES(json) "'system':{'attributes':{" json "}}"
#define VERSION(number) "'_stats':{'systemVersion':'" number "'}"
#define CHANGE(key, mode, value) "{'key':'system." key "','mode':" #mode ",'value':'" value "'}"
#define EFFECT(changes) "'effects':[{'name':'Charm','changes':[" changes "]}]"
#define ITEM(json) "'items':{'+':[{'_id':'n','name':'New'," json "}]}"
#define PLUS_ONE "'changes':[" CHANGE("attributes.ac.bonus", 2, "+1") "]"
#define RING(system)                                                                               \
  ITEM("'type':'equipment','system':{" system "},'effects':[{'transfer':true," PLUS_ONE "}]")
#define CLASS(levels, progression)                                                                 \
  "{'system':{'levels':" #levels ",'spellcasting':{'progression':'" progression "'}}}"
#define OLD_WEAPON(formula)                                                                                                   \
  ITEM(                                                                                                                       \
      "'type':'weapon','system':{'actionType':'rwak','weaponType':'martialR','attackBonus':'1','damage':{'parts':[['" formula \
      "','piercing']]}}")

static const Case cases[] = {
    {"identity", "{}",
     "name=Mère Oona; class=Tidecaller; species=Selkie; background=Keeper; level=5; xp=6500;"
     "alignment=cg; inspiration=true; traits=Hums.; ideals=Mercy.; bonds=The lighthouse.;"
     "flaws=Opens every door.",
     "the portrait"},
    {"notes", "{}",
     "notes=Languages: Common, Deep\nProficiencies: Simple weapons\nAge: 61\n"
     "Other speeds: swim 40 ft\n\nBiography\nBorn at sea & glad of it."},
    {"numbers", "{}",
     "dex=16; save.con=true; save.dex=false; skill.perception=expert; skill.persuasion=proficient;"
     "skill.sleight-of-hand=half; max-hp=35; hp=20; temp-hp=3; ac=16; armor=medium; speed=30;"
     "initiative-bonus=1; exhaustion=1; condition.poisoned=true; hit-dice.d8=5; hit-dice-used.d8=2;"
     "gp=12; sp=7"},
    {"attacks", "{}",
     "attack.1.name=Gutting knife; attack.1.ability=dex; attack.1.proficient=true; attack.1.bonus=1;"
     "attack.1.damage=1d4 + 1d6[cold] + @dex + 1; attack.1.damage-type=piercing;"
     "attack.2.name=Brine Dart; attack.2.ability=wis; attack.2.damage=2d8; attack.3.name="},
    {"magic", "{}",
     "spell-ability=wis; slots.1=4; slots-used.1=3; slots.3=2; slots-used.3=0; slots.4=0;"
     "spell.1.prepared=true; spell.1.notes=action · 60 ft; spell.2.level=1; spell.2.prepared=false"},
    {"lists", "{}",
     "counter.1.name=Omens; counter.1.left=1; counter.2.max=3; counter.2.left=2;"
     "counter.2.refill=short-rest; feature.1.origin=class; feature.1.notes=Never falls.;"
     "item.1.equipped=true; item.2.quantity=2"},
    {"dying", "{" ATTRIBUTES("'hp':{'value':0},'death':{'success':1,'failure':2}") "}",
     "hp=0; death-saves.passed=1; death-saves.failed=2"},

    {"effects/by-mode",
     "{" EFFECT(CHANGE("abilities.str.value", 3, "19") "," CHANGE(
         "abilities.str.value", 2, "5") "," CHANGE("abilities.str.value", 1, "2")) "}",
     "str=19"},
    {"effects/by-priority",
     "{" EFFECT("{'key':'data.abilities.str.value','mode':5,'value':12,'priority':1}," CHANGE(
         "abilities.str.value", 2, "1")) "}",
     "str=13"},
    {"effects/at-least", "{" EFFECT(CHANGE("abilities.con.value", 4, "19")) "}",
     "con=19; max-hp=45"},
    {"effects/named-type",
     "{'effects':[{'system':{'changes':[{'key':'system.abilities.str.value','type':'upgrade','value':21}]}}]}",
     "str=21"},
    {"effects/disabled", "{'effects':[{'disabled':true,'statuses':['prone']," PLUS_ONE "}]}",
     "ac=16; condition.prone=false"},
    {"effects/final-ac", "{" EFFECT(CHANGE("attributes.ac.value", 2, "3")) "}", "ac=16", "!Charm"},
    {"effects/unknown", "{" EFFECT(CHANGE("attributes.init.roll.mode", 2, "1")) "}", "ac=16",
     "Charm"},
    {"effects/dice", "{" EFFECT(CHANGE("bonuses.abilities.save", 2, "1d4")) "}", "save-bonus=0",
     "Charm"},
    {"effects/worn", "{" RING("'equipped':true,'attunement':'required','attuned':true") "}",
     "ac=17"},
    {"effects/not-worn", "{" RING("'equipped':false") "}", "ac=16"},
    {"effects/not-attuned", "{" RING("'equipped':true,'attunement':'required'") "}", "ac=16"},
    {"effects/not-attuned-old", "{" RING("'equipped':true,'attunement':1") "}", "ac=16"},
    {"effects/copied-once",
     "{" VERSION("2.4.0") ",'effects':[{'origin':'Actor.a.Item.n'," PLUS_ONE
                          "}]," RING("'equipped':true") "}",
     "ac=17"},
    {"effects/copied-unstamped",
     "{'_stats':null,'effects':[{'origin':'Actor.a.Item.n'," PLUS_ONE
     "}]," RING("'equipped':true") "}",
     "ac=17; speed=30"},
    {"effects/origin-not-worn",
     "{'effects':[{'origin':'Actor.a.Item.n'," PLUS_ONE "}]," RING("'equipped':false") "}",
     "ac=16"},
    {"effects/enchantment",
     "{'items':{'5':{'effects':[{'type':'enchantment','transfer':true,'origin':'Item.z','changes':["
     "{'key':'name','mode':5,'value':'Keen {}'}," CHANGE("magicalBonus", 4, "3") "," CHANGE(
         "attributes.ac.bonus", 2, "1") "]}]}}}",
     "attack.1.name=Keen Gutting knife; attack.1.bonus=3; ac=16"},
    {"effects/old-status",
     "{'effects':[{'flags':{'core':{'statusId':'fear'}}},{'statuses':['cursed']}]}",
     "condition.frightened=true", "cursed"},

    {"hp/stored", "{" ATTRIBUTES("'hp':{'max':50,'tempmax':-5}") "}", "max-hp=45",
     "to 50, which the sheet has; its class levels give 35"},
    {"hp/bonuses", "{" ATTRIBUTES("'hp':{'bonuses':{'level':'2','overall':'@prof'}}") "}",
     "max-hp=48"},
    {"hp/at-least-one",
     "{'system':{'abilities':{'con':{'value':1}},'attributes':{'hp':{'value':1}}}}", "max-hp=7"},
    {"hp/unchosen", "{'items':{'0':{'system':{'levels':6}}}}", "max-hp=35", "1 of the 6 levels"},
    {"hp/guessed", "{'items':{'0':{'system':{'advancement':null}}}}", "max-hp=38", "38 is a guess"},
    {"hp/too-many", "{" ATTRIBUTES("'hp':{'value':99}") "}", "hp=35", "from 99 to 35"},

    {"ac/flat", "{" ATTRIBUTES("'ac':{'calc':'flat','flat':12}") "," RING("'equipped':true") "}",
     "ac=12"},
    {"ac/early-flat", "{" VERSION("1.4.1") "," ATTRIBUTES("'ac':{'flat':12}") "}", "ac=12"},
    {"ac/stale-flat", "{" VERSION("1.4.2") "," ATTRIBUTES("'ac':{'flat':12}") "}", "ac=16"},
    {"ac/typed", "{" VERSION("1.2.0") "," ATTRIBUTES("'ac':{'calc':null,'value':'18'}") "}",
     "ac=18"},
    {"ac/natural",
     "{" ATTRIBUTES("'ac':{'calc':'natural','flat':17}") "," RING(
         "'equipped':true,'type':{'value':'shield'},'armor':{'value':2,'magicalBonus':1}") "}",
     "ac=21"},
    {"ac/heavy",
     "{'system':{'abilities':{'dex':{'value':6}}},'items':{'4':{'system':{'type':null,'armor':{'type':'heavy'}}}}}",
     "ac=14; armor=heavy"},
    {"ac/no-cap", "{'items':{'4':{'system':{'armor':{'dex':null}}}}}", "ac=17"},
    {"ac/mage", "{" ATTRIBUTES("'ac':{'calc':'mage'}") "}", "ac=16"},
    {"ac/by-effect", "{" EFFECT(CHANGE("attributes.ac.calc", 5, "unarmoredBard")) "}", "ac=12"},
    {"ac/custom",
     "{" ATTRIBUTES(
         "'ac':{'calc':'custom','formula':'@attributes.ac.armor + floor(@details.level / 2) * 2'}") "}",
     "ac=18"},
    {"ac/unreadable", "{" ATTRIBUTES("'ac':{'calc':'custom','formula':'10 + @luck'}") "}", "ac=16",
     "10 + @luck"},

    {"speed/own", "{" ATTRIBUTES("'movement':{'walk':'40','bonus':'5'}") "}", "speed=50"},
    {"speed/metres", "{" ATTRIBUTES("'movement':{'walk':4,'units':'m'}") "}", "speed=30", "metres"},
    {"alignment/letters", "{'system':{'details':{'alignment':' LE '}}}", "alignment=le"},
    {"alignment/other", "{'system':{'details':{'alignment':'Hungry'}}}", "alignment=n", "Hungry"},
    {"score/missing", "{'system':{'abilities':{'str':null}}}", "str=10", "defaults: Strength"},
    {"score/huge", "{'system':{'abilities':{'str':{'value':1e300}}}}", "str=30", "to 30"},
    {"skill/bonus", "{'system':{'skills':{'prc':{'bonuses':{'check':'@abilities.con.mod'}}}}}",
     "skill.1.name=Perception (adjusted); skill.1.training=expert; skill.1.bonus=2",
     "Perception (adjusted)"},

    {"slots/half", "{'items':{'0':" CLASS(5, "half") "}}", "slots.1=4; slots.2=2; slots.3=0"},
    {"slots/half-at-first", "{'items':{'0':" CLASS(1, "half") "}}", "slots.1=0"},
    {"slots/multiclass",
     "{'items':{'0':" CLASS(
         5,
         "half") ",'+':[{'name':'Sage','type':'class','system':{'levels':1,'hitDice':'d6','spellcasting':{'progression':'full'}}}]}}",
     "slots.1=4; slots.2=2; level=6; class=Tidecaller 5 / Sage 1; hit-dice.d6=1"},
    {"slots/pact", "{'items':{'0':" CLASS(11, "pact") "},'system':{'spells':{'pact':{'value':1}}}}",
     "slots.1=0; slots.pact=3; slots-used.pact=2; pact-level=5"},
    {"slots/top", "{'items':{'0':" CLASS(20, "full") "}}",
     "slots.4=3; slots.5=3; slots.7=2; slots.9=1"},
    {"slots/override", "{'system':{'spells':{'spell1':{'override':6}}}}",
     "slots.1=6; slots-used.1=5"},

    {"attack/old", "{" OLD_WEAPON("1d8 + @mod - 1") "}",
     "attack.3.ability=dex; attack.3.proficient=false; attack.3.bonus=1; attack.3.damage=1d8 + @dex - 1"},
    {"attack/formula", "{" OLD_WEAPON("(ceil(@details.level/2))d6r<3 + 1d4[fire] + @prof") "}",
     "attack.3.damage=3d6ro<=2 + 1d4[fire] + 3"},
    {"attack/unreadable", "{" OLD_WEAPON("1d8 + @luck") "}",
     "attack.3.damage=; attack.3.notes=Damage in the export: 1d8 + @luck", "notes: New"},
    {"uses/old",
     "{" ITEM("'type':'feat','system':{'uses':{'value':0,'max':'@prof','per':'day'}}") "}",
     "counter.3.max=3; counter.3.left=0; counter.3.refill=long-rest"},
    {"uses/rolled",
     "{" ITEM(
         "'type':'equipment','system':{'uses':{'max':7,'recovery':[{'period':'dawn','type':'formula'}]}}") "}",
     "counter.3.refill=never", "by hand: New"},
    {"unknown-item", "{" ITEM("'type':'facility'") "}", "item.3.name=", "New"},
};

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_cases("foundry", cases, G_N_ELEMENTS(cases));
  return g_test_run();
}
