#include "import/foundry/actor.h"

typedef struct {
  DsWears wears;
  int armor, dexterity, shield;
} Worn;

static Worn find_worn(DsActor *actor) {
  Worn worn = {.armor = 10, .dexterity = ds_build_modifier(&actor->build, DS_DEX)};
  gboolean shielded = FALSE;
  for (guint i = 0; i < actor->items->len; i++) {
    const DsDocument *item = actor->items->pdata[i];
    if (!ds_document_is(item, "equipment") || !ds_flag_at(item->system, "equipped", FALSE))
      continue;
    const char *type =
        ds_or(ds_text_at(item->system, "type.value"), ds_text_at(item->system, "armor.type"));
    int worth = ds_bounded(ds_document_number(item, "armor.value", 0) +
                           ds_document_number(item, "armor.magicalBonus", 0));
    if (g_str_equal(type, "shield") && !shielded) {
      shielded = TRUE;
      worn.shield = worth;
    }
    for (DsWears wears = DS_WEARS_LIGHT; wears <= DS_WEARS_HEAVY && !worn.wears; wears++)
      if (g_str_equal(type, ds_wears_ids[wears])) {
        int cap = ds_bounded(ds_document_number(item, "armor.dex", DS_MAX_NUMBER));
        worn.wears = wears;
        worn.armor = worth;
        worn.dexterity = wears == DS_WEARS_HEAVY ? 0 : MIN(worn.dexterity, cap);
      }
  }
  return worn;
}

static double base_armor_class(DsActor *actor, const char *method, const Worn *worn) {
  static const char *const formulas[][2] = {
      {"default", "@attributes.ac.armor + @attributes.ac.dex"},
      {"mage", "13 + @abilities.dex.mod"},
      {"draconic", "13 + @abilities.dex.mod"},
      {"unarmoredMonk", "10 + @abilities.dex.mod + @abilities.wis.mod"},
      {"unarmoredBarb", "10 + @abilities.dex.mod + @abilities.con.mod"},
      {"unarmoredBard", "10 + @abilities.dex.mod + @abilities.cha.mod"},
  };
  if (g_str_equal(method, "natural"))
    return ds_document_number(&actor->self, "attributes.ac.flat", 10);
  ds_actor_define(actor, worn->armor, "attributes.ac.armor");
  ds_actor_define(actor, worn->armor, "attributes.ac.base");
  ds_actor_define(actor, worn->dexterity, "attributes.ac.dex");
  ds_actor_define(actor, worn->shield, "attributes.ac.shield");

  g_autofree char *custom = ds_document_text(&actor->self, "attributes.ac.formula");
  const char *formula = g_str_equal(method, "custom") ? custom : "";
  for (gsize i = 0; i < G_N_ELEMENTS(formulas); i++)
    if (g_str_equal(method, formulas[i][0]))
      formula = formulas[i][1];
  double base = worn->armor + worn->dexterity;
  if (!ds_actor_evaluate(actor, formula, &base))
    ds_intake_say(
        actor->build.intake,
        DS_PHRASE(
            "Armor class by “{1}” could not be worked out, so it comes from armor and Dexterity.",
            ds_intake_quote(ds_or(formula, method))));
  return base;
}

void ds_actor_read_armor(DsActor *actor) {
  Worn worn = find_worn(actor);
  JsonNode *stored = ds_at(actor->self.system, "attributes.ac");
  g_autofree char *method = ds_document_text(&actor->self, "attributes.ac.calc");
  gboolean early = actor->version && actor->version < DS_FOUNDRY_VERSION(1, 4, 2);
  double total = 0;
  if (g_str_equal(method, "flat") || (early && ds_number_at(stored, "flat", &total)))
    total = ds_document_number(&actor->self, "attributes.ac.flat", 10);
  else if (!*method && ds_number_at(stored, "value", &total)) /* typed in, before 1.4 */
    total = ds_document_adjust(&actor->self, "attributes.ac.value", total);
  else
    total = MAX(base_armor_class(actor, ds_or(method, "default"), &worn) + worn.shield +
                    ds_document_number(&actor->self, "attributes.ac.bonus", 0),
                ds_document_number(&actor->self, "attributes.ac.min", 0));
  ds_intake_text(actor->build.intake, "armor", ds_wears_ids[worn.wears]);
  ds_intake_number(actor->build.intake, "ac", ds_bounded(total));
}
