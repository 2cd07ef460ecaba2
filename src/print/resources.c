#include "print/sections.h"
#include "rules/base/d20.h"

#define BLANK_SLOTS 4

static void add_value(DsGrid *grid, const DsSubject *subject, const char *id) {
  if (ds_subject_field(subject, id))
    ds_grid_value(grid, ds_subject_label(subject, id), ds_subject_words(subject, id));
}

static void add_track(DsGrid *grid, const DsSubject *subject, const char *id) {
  ds_grid_uses(grid, ds_subject_label(subject, id), (int)ds_subject_field(subject, id)->max,
               ds_subject_number(subject, id));
}

/* The boxes for POOL.KEY, ticked as far as POOL-used.KEY. FALSE if the character has none. */
static gboolean add_pool(DsGrid *grid, const DsSubject *subject, const char *pool, const char *key,
                         DsPhrase *label) {
  g_autofree char *most = g_strconcat(pool, ".", key, NULL);
  g_autofree char *used = g_strconcat(pool, "-used.", key, NULL);
  const int count = ds_subject_number(subject, most);
  if (count > 0)
    ds_grid_uses(grid, label, count, ds_subject_number(subject, used));
  else
    ds_phrase_free(label);
  return count > 0;
}

static void add_health(DsFlow *flow, const DsSubject *subject) {
  static const char *const dice[] = {"d6", "d8", "d10", "d12"};
  DsGrid grid = {flow, 2};
  ds_flow_heading(flow, DS_PHRASE("Health"), 0);
  add_track(&grid, subject, "death-saves.passed");
  add_track(&grid, subject, "death-saves.failed");
  add_track(&grid, subject, "exhaustion");
  gboolean has_dice = FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS(dice); i++)
    has_dice |=
        add_pool(&grid, subject, "hit-dice", dice[i],
                 DS_PHRASE("Hit dice ({1})", DS_PHRASE("d{1}", ds_text(dice[i] + strlen("d")))));
  if (!has_dice)
    ds_grid_value(&grid, DS_PHRASE("Hit dice"), NULL);
  ds_grid_flag(&grid, ds_subject_label(subject, "inspiration"),
               ds_subject_number(subject, "inspiration"));

  DsPhrase *conditions = NULL;
  for (const DsField *const *fact = ds_system_facts(subject->state->system); *fact; fact++)
    if (g_str_has_prefix((*fact)->id, "condition.") && ds_subject_number(subject, (*fact)->id))
      conditions = ds_words_dotted(conditions, ds_term((*fact)->label));
  ds_grid_value(&grid, DS_PHRASE("Conditions"), conditions);
}

static gboolean casts(const DsSubject *subject) {
  for (const DsField *const *fact = ds_system_facts(subject->state->system); *fact; fact++)
    if (g_str_has_prefix((*fact)->id, "slots.") && ds_subject_number(subject, (*fact)->id) > 0)
      return TRUE;
  g_autoptr(DsPhrase) ability = ds_subject_words(subject, "spell-ability");
  return subject->blank || ability;
}

static void add_spellcasting(DsFlow *flow, const DsSubject *subject) {
  DsGrid numbers = {flow, 2};
  ds_flow_heading(flow, DS_PHRASE("Spellcasting"), 0);
  add_value(&numbers, subject, "now.spell-dc");
  add_value(&numbers, subject, "now.spell-attack");

  DsGrid slots = {flow, 3};
  for (int level = 1; level <= DS_N_SPELL_LEVELS; level++) {
    const char key[] = {(char)('0' + level), '\0'};
    DsPhrase *label = DS_PHRASE("Level {1}", ds_number(level));
    g_autoptr(DsPhrase) lost = ds_view_spell_level_lost(subject->state, level);
    if (subject->blank)
      ds_grid_uses(&slots, label, BLANK_SLOTS, 0);
    else
      add_pool(&slots, subject, "slots", key,
               lost ? ds_phrase_group(DS_PHRASE_STRUCK, label) : label);
  }
  add_pool(&slots, subject, "slots", "pact",
           DS_PHRASE("Pact, level {1}", ds_number(ds_subject_number(subject, "pact-level"))));
}

static void add_counters(DsFlow *flow, const DsSubject *subject) {
  const GPtrArray *counters = ds_subject_records(subject, DS_RECORDS_COUNTERS);
  DsGrid grid = {flow, 2};
  if (counters->len > 0)
    ds_flow_heading(flow, ds_term(ds_record_table(DS_RECORDS_COUNTERS)->label), 0);
  for (guint i = 0; i < counters->len; i++) {
    const DsRecord *counter = counters->pdata[i];
    const int most = (int)ds_record_get(counter, "max").number;
    const gboolean refills = !g_str_equal(ds_record_text(counter, "refill"), "never");
    ds_grid_uses(&grid,
                 ds_run_in(ds_record_words(counter, "name"),
                           refills ? ds_record_words(counter, "refill") : NULL),
                 most, most - (int)ds_record_get(counter, "left").number);
  }
}

static void add_coins(DsFlow *flow, const DsSubject *subject) {
  static const char *const coins[] = {"cp", "sp", "ep", "gp", "pp"};
  DsGrid grid = {flow, G_N_ELEMENTS(coins)};
  ds_flow_heading(flow, DS_PHRASE("Coins"), 0);
  for (gsize i = 0; i < G_N_ELEMENTS(coins); i++) {
    DsBlock *cell = ds_grid_cell(&grid, 1);
    if (ds_subject_number(subject, coins[i]))
      ds_block_write(cell, ds_set(DS_STRONG, DS_SET_ONE_LINE), 0, 0, cell->width,
                     ds_subject_words(subject, coins[i]));
    ds_block_rule(cell, 0, 11, cell->width);
    ds_block_write(cell, DS_LABEL, 0, 12, cell->width, ds_subject_label(subject, coins[i]));
    ds_grid_add(&grid, cell);
  }
}

void ds_add_resources(DsFlow *flow, const DsSubject *subject) {
  const DsBase base = subject->state->system->base;
  if (base == DS_BASE_FIFTH)
    add_health(flow, subject);
  if (base != DS_BASE_D10 && casts(subject))
    add_spellcasting(flow, subject);
  add_counters(flow, subject);
  if (base != DS_BASE_D10)
    add_coins(flow, subject);
}
