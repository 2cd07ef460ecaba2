/* The Insanity table's effects, and the system in words. */
#include "rules/nightlands/nightlands.h"

#define WOUNDS_THAT_MADDEN (-10)
#define EFFECT_SIZE 5

const DsChoice nightlands_table[] = {
    {"paranoid", N_("Paranoid"), N_("Soak −5.")},
    {"hallucinations", N_("Hallucinations"), N_("PER −5.")},
    {"shakes", N_("The shakes"), N_("DEX and STR −5.")},
    {"visions", N_("Visions"), N_("DEX and MAN −5.")},
    {"mania", N_("Mania"), N_("Attacks the nearest target.")},
    {"portents", N_("Portents"), N_("Dodge and MS +5.")},
    {"neurotic", N_("Neurotic"), N_("Auto blast +5.")},
    {0},
};

#define CHANGE(attribute, text) [attribute] = {text, DS_EFFECT_ADD, .stat = STAT_OF(attribute)}
static const DsEffect changes[] = {
    CHANGE(DEX, N_("DEX {1}")), CHANGE(STR, N_("STR {1}")),   CHANGE(PER, N_("PER {1}")),
    CHANGE(MAN, N_("MAN {1}")), CHANGE(SOAK, N_("Soak {1}")), CHANGE(DODGE, N_("Dodge {1}")),
    CHANGE(MS, N_("MS {1}")),   CHANGE(KO, N_("K.O. {1}")),   CHANGE(BLAST, N_("Auto blast {1}")),
};
static const DsEffect berserk = {N_("Attacks the nearest target")};

static const struct {
  int amount;
  const DsEffect *effects[3];
} table_effects[N_OUTBREAKS] = {
    {-EFFECT_SIZE, {&changes[SOAK]}},
    {-EFFECT_SIZE, {&changes[PER]}},
    {-EFFECT_SIZE, {&changes[DEX], &changes[STR]}},
    {-EFFECT_SIZE, {&changes[DEX], &changes[MAN]}},
    {0, {&berserk}},
    {EFFECT_SIZE, {&changes[DODGE], &changes[MS]}},
    {EFFECT_SIZE, {&changes[BLAST]}},
};

const DsName *nightlands_outbreak_id(int row) {
  static const DsName *ids[N_OUTBREAKS];
  if (g_once_init_enter(&ids[row]))
    g_once_init_leave(&ids[row], ds_name(nightlands_table[row].id));
  return ids[row];
}

static int row_of(const Outbreak *outbreak) {
  int row = 0;
  while (row < N_OUTBREAKS - 1 && nightlands_outbreak_id(row) != outbreak->id)
    row++;
  return row;
}

void nightlands_effects(const DsState *state, DsEffects *effects) {
  const Nightlands *sheet = (const Nightlands *)state;
  const int modifier = sheet->modifier_rule == MADNESS_BONUS ? sheet->madness : -sheet->madness;
  if (modifier) {
    DS_AFFECT(effects, &changes[MS], N_("Madness {1}"), sheet->madness, modifier);
    DS_AFFECT(effects, &changes[KO], N_("Madness {1}"), sheet->madness, modifier);
  }
  for (int i = 0; i < sheet->n_outbreaks; i++) {
    const int row = row_of(&sheet->outbreaks[i]);
    for (const DsEffect *const *effect = table_effects[row].effects; *effect; effect++)
      DS_AFFECT(effects, *effect, nightlands_table[row].label, .amount = table_effects[row].amount);
  }
}

void nightlands_ladders(const DsState *state, GPtrArray *ladders) {
  /* The rules name no stages; these mark where the Insanity table changes its meaning. */
  const int lasting = PERMANENT_TOTAL - 10;
  DsLadder *madness = ds_ladder_add(ladders, state, "madness", lasting);
  ds_stage_add(madness, 0, DS_PHRASE("Untouched"), NULL);
  ds_stage_add(madness, 1, DS_PHRASE("Uneasy"), DS_PHRASE("A fumble brings an Insanity roll."));
  ds_stage_add(madness, FIRST_OUTBREAK_TOTAL - 1, DS_PHRASE("Fraying"),
               DS_PHRASE("Every Insanity roll brings an effect."));
  ds_stage_add(madness, 20, DS_PHRASE("Unraveling"), DS_PHRASE("One roll can bring mania."));
  ds_stage_add(madness, lasting, DS_PHRASE("Breaking"),
               DS_PHRASE("One roll can bring a permanent effect."));
  if (madness->value)
    madness->detail = DS_PHRASE("Insanity rolls are at {1}",
                                ds_signed(nightlands_insanity_bonus((const Nightlands *)state)));

  DsLadder *table = ds_ladder_add(ladders, state, "insanity-bonus", PERMANENT_TOTAL);
  table->die = 10;
  ds_stage_add(table, 0, DS_PHRASE("Stable"), DS_PHRASE("Nothing happens."));
  for (int row = 0; row < N_OUTBREAKS; row++)
    ds_stage_add(table, FIRST_OUTBREAK_TOTAL + row * TOTALS_PER_ROW,
                 ds_term(nightlands_table[row].label), ds_term(nightlands_table[row].hint));
  ds_stage_add(table, PERMANENT_TOTAL, DS_PHRASE("Permanent"),
               DS_PHRASE("Roll again, and that effect is permanent."));
  table->detail =
      DS_PHRASE("A roll now totals {1}", ds_range(table->value + 1, table->value + table->die));
}

void nightlands_afflictions(const DsState *state, GPtrArray *notes) {
  const Nightlands *sheet = (const Nightlands *)state;
  for (int i = 0; i < sheet->n_outbreaks; i++) {
    const int rounds = sheet->outbreaks[i].rounds;
    const DsChoice *row = &nightlands_table[row_of(&sheet->outbreaks[i])];
    ds_row_note_add(notes, &nightlands_outbreaks, i, ds_term(row->label),
                    rounds == PERMANENT ? DS_PHRASE("Permanent")
                                        : DS_PHRASE("Rounds left: {1}", ds_number(rounds)))
        ->advice = ds_term(row->hint);
  }
}

void nightlands_due(const DsState *state, GPtrArray *notes) {
  const Nightlands *sheet = (const Nightlands *)state;
  const DsChoice *wounds = &nightlands_triggers[WOUNDS];
  if (sheet->wounds < WOUNDS_THAT_MADDEN &&
      ds_list_find(&nightlands_fought, state, ds_name(wounds->id)) < 0)
    ds_note_offer(ds_note_add(notes, DS_PHRASE("Madness war"), ds_term(wounds->label)), "war",
                  "trigger", wounds->id);

  int soonest = G_MAXINT;
  for (int i = 0; i < sheet->n_outbreaks; i++)
    if (sheet->outbreaks[i].rounds != PERMANENT)
      soonest = MIN(soonest, sheet->outbreaks[i].rounds);
  if (soonest < G_MAXINT)
    ds_note_add(notes, DS_PHRASE("An effect ends in {1}", ds_duration(soonest * DS_ROUND)), NULL);
}

void nightlands_reference(const DsState *state, GPtrArray *sections) {
  const Nightlands *sheet = (const Nightlands *)state;
  DsSection *wars = ds_section_add(sections, DS_PHRASE("Madness wars"));
  DS_PARAGRAPH(
      wars,
      DS_PHRASE(
          "Your total is a d10 + INT + sage lores − Madness. The source's rating is its Madness Rating, plus the size of a negative APP, plus 1 if it is immortal."));
  DS_PARAGRAPH(
      wars,
      ds_sentences(sheet->war_rule == WAR_OPPOSED ? DS_PHRASE("Its total is a d10 + its rating.")
                                                  : DS_PHRASE("Its total is its rating alone."),
                   sheet->rounding_rule == ROUND_DOWN
                       ? DS_PHRASE("Each full 5 that you fall short is 1 Madness.")
                       : DS_PHRASE("Each 5 that you fall short, or part of 5, is 1 Madness.")));
  DS_PARAGRAPH(wars, sheet->modifier_rule == MADNESS_BONUS
                         ? DS_PHRASE("Madness is added to MS and to the roll against K.O.")
                         : DS_PHRASE("Madness is taken from MS and from the roll against K.O."));
  ds_section_row(wars, DS_PHRASE("Cause"), DS_PHRASE("When"), NULL);
  for (const DsChoice *trigger = nightlands_triggers; trigger->id; trigger++)
    ds_section_row(wars, ds_term(trigger->label), ds_term(trigger->hint), NULL);

  DsSection *table = ds_section_add(sections, DS_PHRASE("Insanity table"));
  DS_PARAGRAPH(
      table,
      DS_PHRASE(
          "With any Madness, a 1 on an attack or a 10 on a check brings an Insanity roll: a d10 + Madness + 5 for each active effect. The effect lasts a round for each point of Madness, and one already active keeps the longer time."));
  ds_section_ladder(table, state, 1);
}
