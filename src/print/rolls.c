#include "print/sections.h"
#include "rules/base/test.h"
#include "rules/dice-words.h"

#define PIP 5
#define BONUS_WIDTH 24
#define MARK 4.6
#define NO_PIP (-1)

static void draw_pip(DsBlock *block, int training) {
  const DsRect pip = {0.5, 2.8, PIP, PIP};
  if (training == DS_EXPERT)
    ds_block_fill(block, DS_SHAPE_DIAMOND, (DsRect){-0.5, 1.8, PIP + 2, PIP + 2}, DS_INK_BLACK);
  else
    ds_block_outline(block, DS_SHAPE_CIRCLE, pip, DS_INK_SOFT, 0.5);
  if (training == DS_TRAINED)
    ds_block_fill(block, DS_SHAPE_CIRCLE, pip, DS_INK_BLACK);
  else if (training == DS_HALF_TRAINED)
    ds_block_fill(block, DS_SHAPE_CIRCLE, (DsRect){2, 4.3, 2, 2}, DS_INK_BLACK);
}

/* The number, and an arrow for advantage or disadvantage, in BONUS_WIDTH from `x`. */
static void write_bonus(DsBlock *block, DsBonus bonus, double x, double y) {
  if (bonus.modifier.present)
    ds_block_write(block, ds_set(DS_STRONG, DS_SET_RIGHT | DS_SET_ONE_LINE), x, y,
                   BONUS_WIDTH - MARK - 2, ds_signed(bonus.modifier.number));
  if (bonus.keep != DS_KEEP_ONLY)
    ds_block_fill(block, bonus.keep == DS_KEEP_HIGHER ? DS_SHAPE_UP : DS_SHAPE_DOWN,
                  (DsRect){x + BONUS_WIDTH - MARK, y + 2.8, MARK, MARK}, DS_INK_ACCENT);
}

static void add_test(DsGrid *grid, DsPhrase *name, int training, DsBonus bonus) {
  DsBlock *cell = ds_grid_cell(grid, 1);
  const double left = training == NO_PIP ? 0 : PIP + 4;
  if (training != NO_PIP)
    draw_pip(cell, training);
  ds_block_write(cell, DS_BODY, left, 0, cell->width - left - BONUS_WIDTH, name);
  write_bonus(cell, bonus, cell->width - BONUS_WIDTH, 0);
  ds_block_rule(cell, left, MAX(cell->height, DS_BODY.size * DS_LEADING) + 0.4, cell->width - left);
  ds_grid_add(grid, cell);
}

/* A test that fails by itself has no modifier in its preview, but the sheet has one. */
static DsBonus bonus_of(const DsSubject *subject, const char *fact, const char *action,
                        const char *argument, const char *value) {
  DsBonus bonus = ds_subject_bonus(subject, action, argument, value);
  if (!subject->blank)
    bonus.modifier = DS_VALUE(ds_subject_number(subject, fact));
  return bonus;
}

/* A record is named by its place, since two may share a name. */
static DsBonus bonus_at(const DsSubject *subject, const char *action, const char *argument,
                        guint index) {
  g_autofree char *place = g_strdup_printf("%u", index + 1);
  return ds_subject_bonus(subject, action, argument, place);
}

/* A family of tests, such as "skill": each has its modifier in now.FAMILY.ID, and may have training
 * in FAMILY.ID. */
typedef struct {
  const char *prefix, *action, *argument;
} Family;

static GPtrArray *tests_of(const DsSystem *system, const Family *family) {
  GPtrArray *tests = ds_system_family(system, family->prefix);
  for (guint i = tests->len; i-- > 0;)
    if (ds_system_owns(system, tests->pdata[i]))
      g_ptr_array_remove_index(tests, i);
  return tests;
}

static int training_in(const DsSubject *subject, const DsField *test) {
  const char *id = test->id + strlen("now.");
  const DsField *training = ds_subject_field(subject, id);
  if (!training)
    return NO_PIP;
  const int value = ds_subject_number(subject, id);
  return training->type == DS_TYPE_FLAG && value ? DS_TRAINED : value;
}

/* They read down the columns. */
static void add_tests(DsGrid *grid, const DsSubject *subject, const Family *family,
                      const GPtrArray *tests) {
  const guint n_rows = (tests->len + grid->across - 1) / grid->across;
  for (guint row = 0; row < n_rows; row++) {
    for (guint i = row; i < tests->len; i += n_rows) {
      const DsField *test = tests->pdata[i];
      add_test(grid, ds_term(test->label), training_in(subject, test),
               bonus_of(subject, test->id, family->action, family->argument,
                        test->id + strlen(family->prefix)));
    }
  }
}

static void add_saves(DsFlow *flow, const DsSubject *subject) {
  static const Family family = {"now.save.", "save", "ability"};
  g_autoptr(GPtrArray) saves = tests_of(subject->state->system, &family);
  ds_flow_heading(flow, DS_PHRASE("Saving throws"), 0);
  add_tests(&(DsGrid){flow, saves->len > 3 ? 2 : 3}, subject, &family, saves);
}

static void add_usual_skills(DsGrid *grid, const DsSubject *subject) {
  static const Family family = {"now.skill.", "check", "skill"};
  g_autoptr(GPtrArray) skills = tests_of(subject->state->system, &family);
  ds_fields_sort_by_label(skills);
  add_tests(grid, subject, &family, skills);
}

/* An ability that the madness system adds has no arch, so its checks are listed with the skills. */
static void add_own_abilities(DsGrid *grid, const DsSubject *subject) {
  for (const DsField *fact = subject->state->system->own->facts; fact && fact->id; fact++)
    if (g_str_has_prefix(fact->id, "now.check."))
      add_test(grid, ds_term(fact->label), DS_UNTRAINED,
               bonus_of(subject, fact->id, "check", "ability", fact->id + strlen("now.check.")));
}

static void add_skills(DsFlow *flow, const DsSubject *subject) {
  const gboolean fifth = subject->state->system->base == DS_BASE_FIFTH;
  const GPtrArray *own = ds_subject_records(subject, DS_RECORDS_SKILLS);
  DsGrid grid = {flow, 2};
  ds_flow_heading(flow, DS_PHRASE("Skills"), 0);
  add_usual_skills(&grid, subject);
  add_own_abilities(&grid, subject);
  for (guint i = 0; i < own->len; i++) {
    const DsRecord *skill = own->pdata[i];
    add_test(&grid, ds_record_words(skill, "name"),
             fifth ? (int)ds_record_get(skill, "training").number : NO_PIP,
             bonus_at(subject, "check", "skill", i));
  }
  for (guint i = own->len; !fifth && (i < (subject->blank ? 20 : 6) || i % 2); i++)
    add_test(&grid, NULL, NO_PIP, (DsBonus){0});
}

static DsPhrase *damage_of(const DsRecord *attack, const DsState *state) {
  g_autofree char *dice = ds_dice_with_values(ds_record_text(attack, "damage"), state);
  return ds_words_join(ds_words_typed(dice), " ", ds_record_words(attack, "damage-type"));
}

static void add_attacks(DsFlow *flow, const DsSubject *subject) {
  const GPtrArray *attacks = ds_subject_records(subject, DS_RECORDS_ATTACKS);
  const gboolean has_bonus = subject->state->system->base != DS_BASE_D10;
  const double bonus_x = flow->width * 0.42;
  const double damage_x = bonus_x + BONUS_WIDTH + 12;
  const double damage_width = flow->width - damage_x;

  ds_flow_heading(flow, ds_term(ds_record_table(DS_RECORDS_ATTACKS)->label), 0);
  DsBlock *heads = ds_flow_add(flow, 0);
  if (has_bonus)
    ds_block_write(heads, DS_LABEL, bonus_x, 0, BONUS_WIDTH + 8, DS_PHRASE("To hit"));
  ds_block_write(heads, DS_LABEL, damage_x, 0, damage_width, DS_PHRASE("Damage"));
  ds_flow_heads(flow);

  for (guint i = 0; i < attacks->len; i++) {
    const DsRecord *attack = attacks->pdata[i];
    DsBlock *row = ds_flow_add(flow, 2);
    ds_block_write(row, DS_STRONG, 0, 0, bonus_x - 2, ds_record_words(attack, "name"));
    if (has_bonus)
      write_bonus(row, bonus_at(subject, "attack", "weapon", i), bonus_x, 0);
    ds_block_write(row, DS_BODY, damage_x, 0, damage_width, damage_of(attack, subject->state));
    ds_block_write(row, DS_ADVICE, 0, row->height, flow->width, ds_record_words(attack, "notes"));
    ds_block_rule(row, 0, row->height + 1, flow->width);
  }
  ds_flow_writing_lines(flow, subject->blank ? 4 : attacks->len == 0 ? 2 : attacks->len < 3);
}

static void add_own_stats(DsFlow *flow, const DsSubject *subject) {
  const GPtrArray *stats = ds_subject_records(subject, DS_RECORDS_STATS);
  DsGrid grid = {flow, 2};
  if (stats->len > 0)
    ds_flow_heading(flow, ds_term(ds_record_table(DS_RECORDS_STATS)->label), 0);
  for (guint i = 0; i < stats->len; i++) {
    const DsRecord *stat = stats->pdata[i];
    g_autofree char *value = ds_dice_with_values(ds_record_text(stat, "value"), subject->state);
    ds_grid_value(&grid, ds_record_words(stat, "name"), ds_words_typed(value));
    if (*ds_record_text(stat, "notes")) {
      ds_flow_prose(flow, DS_ADVICE, 0, ds_record_text(stat, "notes"));
      grid.line = NULL;
    }
  }
}

void ds_add_rolls(DsFlow *flow, const DsSubject *subject) {
  if (subject->state->system->base != DS_BASE_D10) {
    add_saves(flow, subject);
    add_skills(flow, subject);
  }
  add_attacks(flow, subject);
  add_own_stats(flow, subject);
}
