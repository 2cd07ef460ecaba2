#include "import/adapt.h"

#include "import/fifth.h"
#include "import/loose.h"

/* What training adds to a roll in 5e. */
static gint64 training_bonus(const DsState *fifth, gint64 rank) {
  return ds_rank_bonus((DsTrainingRank)rank, ds_state_get(fifth, "now.proficiency").number);
}

static void rewrite(DsIntake *intake, DsRecordKind kind, guint index, gint64 extra) {
  DsSheet *sheet = ds_intake_sheet(intake);
  g_autoptr(DsRecord) record = ds_record_copy(ds_sheet_records(sheet, kind)->pdata[index]);
  ds_intake_cell_number(intake, record, "bonus", ds_record_get(record, "bonus").number + extra);
  if (kind == DS_RECORDS_SKILLS)
    ds_intake_cell(intake, record, "training", "none");
  else
    ds_intake_cell_flag(intake, record, "proficient", TRUE);
  ds_sheet_splice_records(sheet, kind, index, 1, record, NULL);
}

/* Classic d20 has no proficiency bonus, so it goes wherever keeps each roll's total. */
static void keep_totals(DsIntake *intake, const DsSheet *source) {
  const DsState *fifth = ds_sheet_state(source);
  gint64 proficiency = training_bonus(fifth, DS_TRAINED);
  ds_intake_number(intake, "base.attack", proficiency);
  static const char *const saves[] = {"con", "dex", "wis"};
  for (gsize i = 0; i < G_N_ELEMENTS(saves); i++) {
    g_autofree char *fact = g_strconcat("save.", saves[i], NULL);
    ds_intake_number_of(intake, "base", saves[i], ds_state_get(fifth, fact).number * proficiency);
  }

  const GPtrArray *attacks = ds_sheet_records(source, DS_RECORDS_ATTACKS);
  for (guint i = 0; i < attacks->len; i++)
    if (!ds_record_get(attacks->pdata[i], "proficient").number)
      rewrite(intake, DS_RECORDS_ATTACKS, i, -proficiency);
  const GPtrArray *skills = ds_sheet_records(source, DS_RECORDS_SKILLS);
  for (guint i = 0; i < skills->len; i++)
    rewrite(intake, DS_RECORDS_SKILLS, i,
            training_bonus(fifth, ds_record_get(skills->pdata[i], "training").number));

  const DsBuild build = {.intake = intake};
  for (const DsSkillNames *skill = ds_skill_names; skill < ds_skill_names + DS_N_SKILL_NAMES;
       skill++) {
    g_autofree char *fact = g_strconcat("skill.", skill->id, NULL);
    g_autofree char *name = ds_unslug(skill->id);
    gint64 bonus = training_bonus(fifth, ds_state_get(fifth, fact).number);
    if (bonus)
      ds_build_custom_skill(&build, name, DS_UNTRAINED, skill->score, bonus);
  }
}

static gboolean to_classic(DsIntake *intake, const DsSystem *system, GError **error) {
  g_autoptr(DsSheet) source = ds_sheet_copy(ds_intake_sheet(intake));
  if (!ds_sheet_change_system(ds_intake_sheet(intake), system, error))
    return FALSE;
  keep_totals(intake, source);
  ds_intake_say(
      intake,
      DS_PHRASE(
          "This is a 5e character, and {1} uses classic d20. The proficiency bonus became base attack, base saves and skill bonuses, so rolls keep their totals; check them against your game.",
          ds_term(system->label)));
  ds_intake_say(
      intake,
      DS_PHRASE(
          "Classic d20 has no place for Strength, Intelligence and Charisma saves, hit dice, death saves, conditions, exhaustion, inspiration or pact slots."));
  return TRUE;
}

static void to_d10(DsIntake *intake, const DsSystem *system) {
  g_autoptr(DsSheet) source = ds_sheet_ref(ds_intake_sheet(intake));
  ds_intake_restart(intake, system);
  ds_intake_say(
      intake,
      DS_PHRASE(
          "This is a 5e character, and {1} has other stats on another scale. No score, save or hit point was carried over: its stats have their defaults.",
          ds_term(system->label)));
  for (const DsField *field = ds_story_fields(); field->id; field++)
    ds_intake_text(intake, field->id, ds_sheet_text(source, field->id));

  for (DsRecordKind kind = 0; kind < DS_N_RECORD_KINDS; kind++) {
    const GPtrArray *records = ds_sheet_records(source, kind);
    gboolean rolls_d20 = kind == DS_RECORDS_ATTACKS || kind == DS_RECORDS_SKILLS;
    if (!rolls_d20 && ds_records_suit(kind, system->base))
      for (guint i = 0; i < records->len; i++)
        ds_intake_add(intake, ds_record_ref(records->pdata[i]));
    else if (records->len)
      ds_intake_list(intake, DS_NOT_CARRIED, ds_term(ds_record_table(kind)->label));
  }
  for (const char *const *coin = ds_coin_ids; *coin; coin++) {
    DsValue count;
    const DsField *field = ds_sheet_get(source, *coin, &count, NULL);
    if (!count.number)
      continue;
    g_autofree char *name = g_strconcat(field->label, " coins", NULL);
    DsRecord *record = ds_intake_record(intake, DS_RECORDS_ITEMS, name);
    ds_intake_cell_number(intake, record, "quantity", count.number);
    ds_intake_add(intake, record);
  }
}

gboolean ds_import_adapt(DsIntake *intake, const DsSystem *system, GError **error) {
  if (system->base == DS_BASE_CLASSIC)
    return to_classic(intake, system, error);
  if (system->base == DS_BASE_D10)
    to_d10(intake, system);
  return TRUE;
}
