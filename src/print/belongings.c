#include <math.h>

#include "print/sections.h"
#include "rules/base/d20.h"

#define INDENT 9
#define PROSE ((DsLettering){DS_FACE_PLAIN, 8.4, DS_INK_BLACK, DS_SET_PROSE})

/* A name after a pip, with its notes below. */
static void add_entry(DsFlow *flow, const DsRecord *record, gboolean marked, DsPhrase *words) {
  const char *notes = ds_record_text(record, "notes");
  DsBlock *block = ds_flow_add(flow, 3);
  const DsRect pip = {0.5, 2.8, 4.6, 4.6};
  ds_block_outline(block, DS_SHAPE_CIRCLE, pip, DS_INK_SOFT, 0.5);
  if (marked)
    ds_block_fill(block, DS_SHAPE_CIRCLE, pip, DS_INK_BLACK);
  ds_block_write(block, DS_BODY, INDENT, 0, flow->width - INDENT, words);
  if (*notes) {
    ds_flow_keep(flow);
    ds_flow_prose(flow, ds_inked(DS_SMALL, DS_INK_SOFT), INDENT, notes);
  }
}

static DsPhrase *name_of(const DsRecord *record, gboolean lost) {
  DsPhrase *name = ds_text(ds_record_text(record, "name"));
  return lost ? ds_phrase_group(DS_PHRASE_STRUCK, name) : name;
}

/* `key` says what a filled pip means. */
static const GPtrArray *begin_list(DsFlow *flow, const DsSubject *subject, DsRecordKind kind,
                                   const char *key) {
  const GPtrArray *records = ds_subject_records(subject, kind);
  if (records->len == 0)
    return records;
  DsPhrase *meaning = key ? ds_term(key) : NULL;
  const double width = fmin(ds_words_width(flow->context, DS_LABEL, meaning), flow->width / 3);
  DsBlock *heading =
      ds_flow_heading(flow, ds_term(ds_record_table(kind)->label), key ? width + 12 : 0);
  if (key) {
    ds_block_fill(heading, DS_SHAPE_CIRCLE, (DsRect){flow->width - width - 7, 4.9, 4.6, 4.6},
                  DS_INK_BLACK);
    ds_block_write(heading, DS_LABEL, flow->width - width, 3.7, width, meaning);
  }
  return records;
}

static void add_items(DsFlow *flow, const DsSubject *subject) {
  const GPtrArray *items = begin_list(flow, subject, DS_RECORDS_ITEMS, N_("Equipped"));
  for (guint i = 0; i < items->len; i++) {
    const DsRecord *item = items->pdata[i];
    const gint64 quantity = ds_record_get(item, "quantity").number;
    add_entry(flow, item, ds_record_get(item, "equipped").number != 0,
              ds_run_in(name_of(item, FALSE),
                        quantity != 1 ? DS_PHRASE("× {1}", ds_number(quantity)) : NULL));
  }
}

static void add_features(DsFlow *flow, const DsSubject *subject) {
  const GPtrArray *features = begin_list(flow, subject, DS_RECORDS_FEATURES, NULL);
  g_autoptr(DsPhrase) cause = ds_view_features_lost(subject->state);
  for (guint i = 0; i < features->len; i++) {
    const DsRecord *feature = features->pdata[i];
    const char *origin = ds_record_text(feature, "origin");
    const gboolean lost = cause && (g_str_equal(origin, "class") || g_str_equal(origin, "feat"));
    DsPhrase *aside = g_str_equal(origin, "other") ? NULL : ds_record_words(feature, "origin");
    if (lost)
      aside = ds_words_dotted(aside, DS_PHRASE("Lost: {1}", ds_phrase_copy(cause)));
    add_entry(flow, feature, !lost, ds_run_in(name_of(feature, lost), aside));
  }
}

static void add_spell_level(DsFlow *flow, const DsSubject *subject, const GPtrArray *spells,
                            int level) {
  g_autoptr(DsPhrase) cause = ds_view_spell_level_lost(subject->state, level);
  gboolean begun = FALSE;
  for (guint i = 0; i < spells->len; i++) {
    const DsRecord *spell = spells->pdata[i];
    if (ds_record_get(spell, "level").number != level)
      continue;
    if (!begun) {
      DsPhrase *title = level ? DS_PHRASE("Level {1}", ds_number(level)) : DS_PHRASE("Cantrips");
      if (cause)
        title = ds_words_dotted(title, DS_PHRASE("Lost: {1}", ds_phrase_copy(cause)));
      ds_block_write(ds_flow_add(flow, 5), DS_LABEL, 0, 0, flow->width, title);
      ds_flow_heads(flow);
      begun = TRUE;
    }
    add_entry(flow, spell, ds_record_get(spell, "prepared").number != 0,
              ds_run_in(name_of(spell, cause != NULL), NULL));
  }
}

static void add_story(DsFlow *flow, const DsSubject *subject) {
  for (const DsField *field = ds_story_fields(); field->id; field++) {
    const char *text = ds_sheet_text(subject->sheet, field->id);
    if (field->flags & DS_FIELD_LINES && *text) {
      ds_flow_heading(flow, ds_term(field->label), 0);
      ds_flow_prose(flow, PROSE, 0, text);
    }
  }
}

/* A heading, and lines until the flow is `height` tall. */
static void add_lines_to(DsFlow *flow, const char *label, double height) {
  ds_flow_heading(flow, ds_term(label), 0);
  ds_flow_writing_lines(flow, (int)((height - ds_flow_height(flow)) / DS_WRITING_LINE));
}

void ds_add_blank_belongings(DsFlow *flow, DsBase base, int column, double height) {
  if (column == 0) {
    add_lines_to(flow, ds_record_table(DS_RECORDS_ITEMS)->label, height / 2);
    add_lines_to(flow, ds_record_table(DS_RECORDS_FEATURES)->label, height);
    return;
  }
  if (ds_records_suit(DS_RECORDS_SPELLS, base))
    add_lines_to(flow, ds_record_table(DS_RECORDS_SPELLS)->label, height / 2);
  int n_left = 0;
  for (const DsField *field = ds_story_fields(); field->id; field++)
    n_left += (field->flags & DS_FIELD_LINES) != 0;
  for (const DsField *field = ds_story_fields(); field->id && n_left > 0; field++) {
    const double used = ds_flow_height(flow);
    if (field->flags & DS_FIELD_LINES)
      add_lines_to(flow, field->label, used + (height - used) / n_left--);
  }
}

void ds_add_belongings(DsFlow *flow, const DsSubject *subject) {
  add_items(flow, subject);
  add_features(flow, subject);
  const GPtrArray *spells = begin_list(flow, subject, DS_RECORDS_SPELLS, N_("Prepared"));
  for (int level = 0; spells->len > 0 && level <= DS_N_SPELL_LEVELS; level++)
    add_spell_level(flow, subject, spells, level);
  add_story(flow, subject);
}
