/* Spell slots and spells. */
#include "import/foundry/actor.h"

/* A subclass's spellcasting replaces its class's. Before 1.3 it was the progression alone. */
static const char *casting(const DsActor *actor, int class, DsScore *score) {
  const DsDocument *sources[] = {actor->subclass_items[class], actor->class_items[class]};
  for (gsize i = 0; i < G_N_ELEMENTS(sources); i++) {
    JsonNode *node = sources[i] ? ds_at(sources[i]->system, "spellcasting") : NULL;
    const char *progression = ds_or(ds_text_at(node, "progression"), ds_text_at(node, ""));
    if (*progression && !g_str_equal(progression, "none")) {
      *score = ds_score_find(ds_text_at(node, "ability"));
      return progression;
    }
  }
  return "";
}

typedef struct {
  int caster_level, pact_level;
  DsScore score; /* of the highest class that casts */
} Casting;

static Casting sum_classes(const DsActor *actor) {
  Casting total = {.score = DS_NO_SCORE};
  int n_casters = 0, alone = 0, highest = 0;
  for (int i = 0; i < actor->build.n_classes; i++) {
    DsScore score = DS_NO_SCORE;
    const char *progression = casting(actor, i, &score);
    const DsClassLevels *class = &actor->build.classes[i];
    if (score != DS_NO_SCORE && class->level > highest) {
      total.score = score;
      highest = class->level;
    }
    gboolean half = g_str_equal(progression, "half");
    gboolean artificer = g_str_equal(progression, "artificer");
    int divisor = g_str_equal(progression, "full")    ? 1
                  : half || artificer                 ? 2
                  : g_str_equal(progression, "third") ? 3
                                                      : 0;
    if (g_str_equal(progression, "pact")) {
      total.pact_level += class->level;
    } else if (divisor) {
      gboolean rounds_up =
          artificer || (half && ds_is_at(actor->class_items[i]->system, "source.rules", "2024"));
      alone = (class->level + divisor - 1) / divisor;
      total.caster_level += rounds_up ? alone : class->level / divisor;
      n_casters++;
    } else if (*progression) {
      ds_intake_list(actor->build.intake,
                     N_("The spell slots of these classes could not be worked out: {1}."),
                     ds_intake_quote(class->name));
    }
  }
  /* A single class rounds up, once it casts at all. */
  if (n_casters == 1 && total.caster_level)
    total.caster_level = alone;
  return total;
}

static int slot_maximum(const DsActor *actor, const char *key, int derived, int *used) {
  g_autofree char *override = g_strdup_printf("spells.%s.override", key);
  int max = ds_bounded(ds_document_number(&actor->self, override, derived));
  *used = max - ds_int_at(ds_at(ds_at(actor->self.system, "spells"), key), "value", max);
  return max;
}

static gboolean has_spells(const DsActor *actor) {
  for (guint i = 0; i < actor->items->len; i++)
    if (ds_document_is(actor->items->pdata[i], "spell"))
      return TRUE;
  return FALSE;
}

void ds_actor_read_slots(DsActor *actor) {
  DsBuild *build = &actor->build;
  Casting total = sum_classes(actor);
  int used = 0;
  for (int level = 1; level <= DS_TOP_SPELL_LEVEL; level++) {
    g_autofree char *key = g_strdup_printf("spell%d", level);
    int max = slot_maximum(actor, key, ds_slots_at(total.caster_level, level), &used);
    ds_build_slots(build, level, max, used);
  }
  int pact = total.pact_level;
  int max =
      slot_maximum(actor, "pact", (pact >= 1) + (pact >= 2) + (pact >= 11) + (pact >= 17), &used);
  ds_build_pact_slots(build, CLAMP((pact + 1) / 2, 1, 5), max, used);

  /* Foundry gives every new actor Intelligence, so a class's word comes first. */
  DsScore stated = ds_score_find(ds_text_at(actor->self.system, "attributes.spellcasting"));
  build->spell_score = total.score != DS_NO_SCORE ? total.score : stated;
  for (guint i = 0; i < actor->items->len && build->spell_score == DS_NO_SCORE; i++) {
    const DsDocument *item = actor->items->pdata[i];
    if (ds_document_is(item, "spell"))
      build->spell_score = ds_score_find(ds_text_at(item->system, "ability"));
  }
  if (build->spell_score != DS_NO_SCORE && (total.score != DS_NO_SCORE || has_spells(actor)))
    ds_intake_text(build->intake, "spell-ability", ds_score_names[build->spell_score].id);
  ds_actor_define(actor, ds_build_modifier(build, build->spell_score), "attributes.spellmod");
  ds_actor_define(actor, ds_build_modifier(build, build->spell_score), "attributes.spell.mod");

  int bonus = ds_bounded(ds_document_number(&actor->self, "bonuses.spell.dc", 0));
  if (bonus)
    ds_intake_list(build->intake, DS_NOT_APPLIED,
                   DS_PHRASE("{1} to the spell save DC", ds_signed(bonus)));
}

gboolean ds_document_is_prepared(const DsDocument *spell) {
  static const char *const always[] = {"always", "atwill", "innate", "pact", NULL};
  JsonNode *system = spell->system;
  return !ds_int_at(system, "level", 0) || ds_flag_at(system, "prepared", FALSE) ||
         ds_flag_at(system, "preparation.prepared", FALSE) ||
         g_strv_contains(
             always, ds_or(ds_text_at(system, "method"), ds_text_at(system, "preparation.mode")));
}

/* "1 action", "120 ft", "touch". */
static void add_measure(GString *summary, JsonNode *node, const char *amount, const char *unit) {
  static const char *const words[][2] = {{"inst", "instantaneous"},
                                         {"perm", "permanent"},
                                         {"spec", "special"},
                                         {"bonus", "bonus action"},
                                         {"none", ""}};
  const char *word = ds_text_at(node, unit);
  for (gsize i = 0; i < G_N_ELEMENTS(words); i++)
    if (g_str_equal(word, words[i][0]))
      word = words[i][1];
  int count = ds_int_at(node, amount, ds_int_at(node, "value", 0));
  g_autofree char *counted = g_strdup_printf("%d %s", count, word);
  ds_join(summary, " · ", count > 0 && *word ? counted : word);
}

void ds_actor_read_spell(DsActor *actor, const DsDocument *spell) {
  DsIntake *intake = actor->build.intake;
  g_autofree char *name = ds_document_name(spell);
  if (!ds_intake_claim(intake, DS_RECORDS_SPELLS, name))
    return;
  g_autoptr(GString) summary = g_string_new(NULL);
  add_measure(summary, ds_at(spell->system, "activation"), "cost", "type");
  add_measure(summary, ds_at(spell->system, "range"), "value", "units");
  add_measure(summary, ds_at(spell->system, "duration"), "value", "units");
  g_autoptr(GPtrArray) properties =
      ds_document_set(spell, ds_at(spell->system, "components") ? "components" : "properties");
  if (ds_document_set_has(properties, "concentration"))
    ds_join(summary, " · ", "concentration");
  if (ds_document_set_has(properties, "ritual"))
    ds_join(summary, " · ", "ritual");

  DsRecord *record = ds_intake_record(intake, DS_RECORDS_SPELLS, name);
  ds_intake_cell_number(intake, record, "level", ds_int_at(spell->system, "level", 0));
  ds_intake_cell_flag(intake, record, "prepared", ds_document_is_prepared(spell));
  ds_intake_cell_notes(intake, record, summary->str,
                       ds_text_at(spell->system, "description.value"));
  ds_intake_add(intake, record);
}
