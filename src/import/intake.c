#include "import/intake.h"

#include "import/html.h"
#include "import/loose.h"

#define MAX_LISTED 12
#define MAX_QUOTE 80
#define MAX_LINE 1000

/* Items gathered under a heading of the notes, or a sentence of the report. */
typedef struct {
  const char *heading;
  GHashTable *seen;
  DsPhrase *items;
} Group;

struct DsIntake {
  DsSheet *sheet;
  GPtrArray *report;
  GPtrArray *lists, *details; /* Group */
  GString *sections;
  GHashTable *claimed;
  gboolean full[DS_N_RECORD_KINDS];
};

static void group_free(gpointer data) {
  Group *group = data;
  g_hash_table_unref(group->seen);
  g_clear_pointer(&group->items, ds_phrase_free);
  g_free(group);
}

static void gather(GPtrArray *groups, const char *heading, DsPhrase *item, guint limit) {
  Group *group = NULL;
  for (guint i = 0; i < groups->len && !group; i++)
    if (g_str_equal(((Group *)groups->pdata[i])->heading, heading))
      group = groups->pdata[i];
  if (!group) {
    group = g_new(Group, 1);
    *group = (Group){heading, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                     ds_phrase_group(DS_PHRASE_LIST, NULL)};
    g_ptr_array_add(groups, group);
  }
  if (g_hash_table_add(group->seen, ds_phrase_format(item, DS_STYLE_PLAIN)) &&
      ds_phrase_n_parts(group->items) < limit)
    ds_phrase_add(group->items, item);
  else
    ds_phrase_free(item);
}

DsIntake *ds_intake_new(const DsSystem *system) {
  DsIntake *intake = g_new(DsIntake, 1);
  *intake = (DsIntake){
      .sheet = ds_sheet_new(system),
      .report = ds_phrases_new(),
      .lists = g_ptr_array_new_with_free_func(group_free),
      .details = g_ptr_array_new_with_free_func(group_free),
      .sections = g_string_new(NULL),
      .claimed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
  };
  return intake;
}

void ds_intake_free(DsIntake *intake) {
  ds_sheet_unref(intake->sheet);
  g_clear_pointer(&intake->report, g_ptr_array_unref);
  g_ptr_array_unref(intake->lists);
  g_ptr_array_unref(intake->details);
  g_string_free(intake->sections, TRUE);
  g_hash_table_unref(intake->claimed);
  g_free(intake);
}

DsSheet *ds_intake_sheet(DsIntake *intake) {
  return intake->sheet;
}

void ds_intake_restart(DsIntake *intake, const DsSystem *system) {
  ds_sheet_unref(intake->sheet);
  intake->sheet = ds_sheet_new(system);
  memset(intake->full, 0, sizeof intake->full);
  g_ptr_array_set_size(intake->report, 0);
  for (guint i = intake->lists->len; i > 0; i--)
    if (!g_str_equal(((Group *)intake->lists->pdata[i - 1])->heading, DS_NOT_CARRIED))
      g_ptr_array_remove_index(intake->lists, i - 1);
}

/* At most `limit` characters, ending with "…" if `cut`, with no control characters but breaks. */
static char *tidy(const char *text, gboolean lines, gint64 limit, gboolean *cut) {
  GString *clean = g_string_new(NULL);
  const char *c = text + strspn(text, " \t\r\n");
  for (gint64 length = 0; *c && (length < limit - 1 || !*g_utf8_next_char(c));
       c = g_utf8_next_char(c)) {
    gunichar letter = g_utf8_get_char(c);
    if (letter == '\r' && c[1] == '\n')
      continue;
    if (g_unichar_iscntrl(letter))
      letter = lines && (letter == '\n' || letter == '\r') ? '\n' : ' ';
    g_string_append_unichar(clean, letter);
    length++;
  }
  *cut = *c != '\0';
  return g_strstrip(g_string_free(g_string_append(clean, *cut ? "…" : ""), FALSE));
}

DsPhrase *ds_intake_quote(const char *text) {
  gboolean cut = FALSE;
  g_autofree char *line = tidy(text, FALSE, MAX_QUOTE, &cut);
  return ds_text(line);
}

/* `owner` names the record whose cell it is, or is NULL for a fact. */
static DsPhrase *label(const DsField *field, const char *owner) {
  return owner && *owner ? ds_intake_quote(owner) : ds_term(field->label);
}

static char *fit_text(DsIntake *intake, const DsField *field, const char *owner, const char *text) {
  gboolean cut = FALSE;
  char *clean = tidy(text, field->flags & DS_FIELD_LINES,
                     field->type == DS_TYPE_TEXT ? field->max : MAX_LINE, &cut);
  if (cut)
    ds_intake_list(intake, N_("Text too long for a sheet was cut short: {1}."),
                   label(field, owner));
  return clean;
}

static char *fit_number(DsIntake *intake, const DsField *field, const char *owner, gint64 number) {
  gint64 max = field->limit ? field->limit(ds_sheet_state(intake->sheet)) : field->max;
  gint64 fitted = MAX(MIN(number, max), field->min);
  if (fitted != number)
    ds_intake_list(intake, N_("Numbers outside a sheet’s range were changed: {1}."),
                   DS_PHRASE("{1} from {2} to {3}", label(field, owner), ds_number(number),
                             ds_number(fitted)));
  return g_strdup_printf("%" G_GINT64_FORMAT, fitted);
}

static void refused(DsIntake *intake, DsPhrase *what) {
  ds_intake_list(intake, N_("These have values that a sheet cannot take, and were left out: {1}."),
                 what);
}

static const DsField *fact_field(DsIntake *intake, const char *fact) {
  DsValue value;
  return ds_sheet_get(intake->sheet, fact, &value, NULL);
}

void ds_intake_text(DsIntake *intake, const char *fact, const char *text) {
  const DsField *field = fact_field(intake, fact);
  g_return_if_fail(field);
  g_autofree char *clean = fit_text(intake, field, NULL, text);
  if (*clean && !ds_sheet_set(intake->sheet, fact, clean, NULL))
    refused(intake, label(field, NULL));
}

void ds_intake_html(DsIntake *intake, const char *fact, const char *html) {
  g_autofree char *text = ds_html_to_text(html);
  ds_intake_text(intake, fact, text);
}

void ds_intake_number(DsIntake *intake, const char *fact, gint64 number) {
  const DsField *field = fact_field(intake, fact);
  g_return_if_fail(field);
  g_autofree char *text = fit_number(intake, field, NULL, number);
  ds_intake_text(intake, fact, text);
}

void ds_intake_number_of(DsIntake *intake, const char *prefix, const char *key, gint64 number) {
  g_autofree char *fact = g_strconcat(prefix, ".", key, NULL);
  ds_intake_number(intake, fact, number);
}

void ds_intake_flag_of(DsIntake *intake, const char *prefix, const char *key) {
  g_autofree char *fact = g_strconcat(prefix, ".", key, NULL);
  ds_intake_text(intake, fact, "true");
}

DsRecord *ds_intake_record(DsIntake *intake, DsRecordKind kind, const char *name) {
  DsRecord *record = ds_record_new(kind);
  ds_intake_cell(intake, record, "name", name);
  return record;
}

void ds_intake_cell(DsIntake *intake, DsRecord *record, const char *column, const char *text) {
  const DsField *field = ds_record_column(ds_record_kind(record), column);
  const char *name = ds_record_text(record, "name");
  g_autofree char *clean = fit_text(intake, field, name, text);
  if (*clean && !ds_record_set(record, column, clean, NULL))
    refused(intake, DS_PHRASE("{1} ({2})", label(field, name), ds_term(field->label)));
}

void ds_intake_cell_number(DsIntake *intake, DsRecord *record, const char *column, gint64 number) {
  g_autofree char *text = fit_number(intake, ds_record_column(ds_record_kind(record), column),
                                     ds_record_text(record, "name"), number);
  ds_intake_cell(intake, record, column, text);
}

void ds_intake_cell_flag(DsIntake *intake, DsRecord *record, const char *column, gboolean flag) {
  ds_intake_cell(intake, record, column, flag ? "true" : "false");
}

void ds_intake_cell_notes(DsIntake *intake, DsRecord *record, const char *summary,
                          const char *html) {
  g_autoptr(GString) notes = g_string_new(summary);
  g_autofree char *description = ds_html_to_text(html);
  ds_join(notes, "\n\n", description);
  ds_intake_cell(intake, record, "notes", notes->str);
}

void ds_intake_add(DsIntake *intake, DsRecord *record) {
  DsRecordKind kind = ds_record_kind(record);
  guint end = ds_sheet_records(intake->sheet, kind)->len;
  gboolean named = *ds_record_text(record, "name") != '\0';
  if (named && !intake->full[kind])
    intake->full[kind] = !ds_sheet_splice_records(intake->sheet, kind, end, 0, record, NULL);
  if (!named)
    ds_intake_list(intake, N_("Entries with no name were left out of: {1}."),
                   ds_term(ds_record_table(kind)->label));
  else if (intake->full[kind])
    ds_intake_list(intake, N_("There was no room on the sheet for: {1}."),
                   ds_intake_quote(ds_record_text(record, "name")));
  ds_record_unref(record);
}

gboolean ds_intake_claim(DsIntake *intake, DsRecordKind kind, const char *name) {
  return g_hash_table_add(intake->claimed, g_strdup_printf("%d %s", kind, name));
}

void ds_intake_detail(DsIntake *intake, const char *heading, const char *item) {
  g_autofree char *text = g_strstrip(g_strdup(item));
  if (*text)
    gather(intake->details, heading, ds_text(text), G_MAXUINT);
}

void ds_intake_section(DsIntake *intake, const char *heading, const char *html) {
  g_autofree char *text = ds_html_to_text(html);
  if (*text) {
    ds_join(intake->sections, "\n\n", heading);
    ds_join(intake->sections, "\n", text);
  }
}

void ds_intake_write_notes(DsIntake *intake) {
  g_autoptr(GString) notes = g_string_new(NULL);
  for (guint i = 0; i < intake->details->len; i++) {
    const Group *group = intake->details->pdata[i];
    ds_join(notes, "\n", group->heading);
    for (guint n = 0; n < group->items->parts->len; n++)
      ds_join(notes, n ? ", " : ": ", ((DsPhrase *)group->items->parts->pdata[n])->text);
  }
  ds_join(notes, "\n\n", intake->sections->str);
  ds_intake_text(intake, "notes", notes->str);
}

void ds_intake_say(DsIntake *intake, DsPhrase *sentence) {
  g_ptr_array_add(intake->report, sentence);
}

void ds_intake_list(DsIntake *intake, const char *message, DsPhrase *item) {
  gather(intake->lists, message, item, MAX_LISTED);
}

GPtrArray *ds_intake_take_report(DsIntake *intake) {
  for (guint i = 0; i < intake->lists->len; i++) {
    Group *group = intake->lists->pdata[i];
    guint more = g_hash_table_size(group->seen) - ds_phrase_n_parts(group->items);
    DsPhrase *items = g_steal_pointer(&group->items);
    if (more)
      items = DS_PHRASE("{1} and {2} more", items, ds_number(more));
    ds_intake_say(intake, ds_phrase_new(group->heading, items, NULL));
  }
  return g_steal_pointer(&intake->report);
}
