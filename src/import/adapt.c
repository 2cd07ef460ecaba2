#include "import/adapt.h"

#include "import/fifth.h"
#include "import/loose.h"

/* What training adds to a roll in 5e. */
static gint64 training_bonus(const DsState *fifth, gint64 rank) {
  return ds_rank_bonus((DsTrainingRank)rank, ds_state_get(fifth, "now.proficiency").number);
}

static void rewrite(DsDraft *draft, DsRecordKind kind, guint index, gint64 extra) {
  DsSheet *sheet = ds_draft_sheet(draft);
  g_autoptr(DsRecord) record = ds_record_copy(ds_sheet_records(sheet, kind)->pdata[index]);
  ds_draft_cell_number(draft, record, "bonus", ds_record_get(record, "bonus").number + extra);
  if (kind == DS_RECORDS_SKILLS)
    ds_draft_cell(draft, record, "training", "none");
  else
    ds_draft_cell_flag(draft, record, "proficient", TRUE);
  ds_sheet_splice_records(sheet, kind, index, 1, record, NULL);
}

/* Classic d20 has no proficiency bonus, so it goes wherever keeps each roll's total. */
static void keep_totals(DsDraft *draft, const DsSheet *source) {
  const DsState *fifth = ds_sheet_state(source);
  gint64 proficiency = training_bonus(fifth, DS_TRAINED);
  ds_draft_number(draft, "base.attack", proficiency);
  static const char *const saves[] = {"con", "dex", "wis"};
  for (gsize i = 0; i < G_N_ELEMENTS(saves); i++) {
    g_autofree char *fact = g_strconcat("save.", saves[i], NULL);
    ds_draft_number_of(draft, "base", saves[i], ds_state_get(fifth, fact).number * proficiency);
  }

  const GPtrArray *attacks = ds_sheet_records(source, DS_RECORDS_ATTACKS);
  for (guint i = 0; i < attacks->len; i++)
    if (!ds_record_get(attacks->pdata[i], "proficient").number)
      rewrite(draft, DS_RECORDS_ATTACKS, i, -proficiency);
  const GPtrArray *skills = ds_sheet_records(source, DS_RECORDS_SKILLS);
  for (guint i = 0; i < skills->len; i++)
    rewrite(draft, DS_RECORDS_SKILLS, i,
            training_bonus(fifth, ds_record_get(skills->pdata[i], "training").number));

  const DsBuild build = {.draft = draft};
  for (const DsSkillNames *skill = ds_skill_names; skill < ds_skill_names + DS_N_SKILL_NAMES;
       skill++) {
    g_autofree char *fact = g_strconcat("skill.", skill->id, NULL);
    g_autofree char *name = ds_unslug(skill->id);
    gint64 bonus = training_bonus(fifth, ds_state_get(fifth, fact).number);
    if (bonus)
      ds_build_custom_skill(&build, name, DS_UNTRAINED, skill->score, bonus);
  }
}

static gboolean to_classic(DsDraft *draft, const DsSystem *system, GError **error) {
  g_autoptr(DsSheet) source = ds_sheet_copy(ds_draft_sheet(draft));
  if (!ds_sheet_change_system(ds_draft_sheet(draft), system, error))
    return FALSE;
  keep_totals(draft, source);
  ds_draft_say(
      draft,
      DS_PHRASE(
          "This is a 5e character, and {1} uses classic d20. The proficiency bonus became base attack, base saves and skill bonuses, so rolls keep their totals; check them against your game.",
          ds_term(system->label)));
  ds_draft_say(
      draft,
      DS_PHRASE(
          "Classic d20 has no place for Strength, Intelligence and Charisma saves, hit dice, death saves, conditions, exhaustion, inspiration or pact slots."));
  return TRUE;
}

static void to_d10(DsDraft *draft, const DsSystem *system) {
  g_autoptr(DsSheet) source = ds_sheet_ref(ds_draft_sheet(draft));
  ds_draft_restart(draft, system);
  ds_draft_say(
      draft,
      DS_PHRASE(
          "This is a 5e character, and {1} has other stats on another scale. No score, save or hit point was carried over: its stats have their defaults.",
          ds_term(system->label)));
  for (const DsField *field = ds_story_fields(); field->id; field++)
    ds_draft_text(draft, field->id, ds_sheet_text(source, field->id));

  for (DsRecordKind kind = 0; kind < DS_N_RECORD_KINDS; kind++) {
    const GPtrArray *records = ds_sheet_records(source, kind);
    gboolean rolls_d20 = kind == DS_RECORDS_ATTACKS || kind == DS_RECORDS_SKILLS;
    if (!rolls_d20 && ds_records_suit(kind, system->base))
      for (guint i = 0; i < records->len; i++)
        ds_draft_add(draft, ds_record_ref(records->pdata[i]));
    else if (records->len)
      ds_draft_list(draft, DS_NOT_CARRIED, ds_term(ds_record_table(kind)->label));
  }
  for (const char *const *coin = ds_coin_ids; *coin; coin++) {
    DsValue count;
    const DsField *field = ds_sheet_get(source, *coin, &count, NULL);
    if (!count.number)
      continue;
    g_autofree char *name = g_strconcat(field->label, " coins", NULL);
    DsRecord *record = ds_draft_record(draft, DS_RECORDS_ITEMS, name);
    ds_draft_cell_number(draft, record, "quantity", count.number);
    ds_draft_add(draft, record);
  }
}

gboolean ds_import_adapt(DsDraft *draft, const DsSystem *system, GError **error) {
  if (system->base == DS_BASE_CLASSIC)
    return to_classic(draft, system, error);
  if (system->base == DS_BASE_D10)
    to_d10(draft, system);
  return TRUE;
}
