/* The `show` and `party` commands. */
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/party.h"
#include "rules/view.h"
#include "store/file.h"

#define GAUGE_WIDTH 10

static char *gauge_of(const DsLadder *ladder) {
  const int top = MAX(1, ladder->top), width = MIN(top, GAUGE_WIDTH);
  const gint64 filled = ((gint64)ladder->value * width + top - 1) / top;
  GString *gauge = g_string_new(NULL);
  for (int i = 0; i < width; i++)
    g_string_append(gauge, i < filled ? "●" : "○");
  return g_string_free(gauge, FALSE);
}

static void add_row(DsColumns *columns, const char *label, DsPhrase *phrase) {
  g_autofree char *text = ds_phrase_take_text(phrase);
  DS_COLUMNS_ADD(columns, label, text);
}

static DsPhrase *with_detail(DsPhrase *phrase, const DsPhrase *detail) {
  return detail ? DS_PHRASE("{1} · {2}", phrase, ds_phrase_copy(detail)) : phrase;
}

static void add_ladders(DsColumns *columns, const DsState *state) {
  g_autoptr(GPtrArray) ladders = ds_view_ladders(state);
  for (guint i = 0; i < ladders->len; i++) {
    const DsLadder *ladder = ladders->pdata[i];
    if (ladder->die)
      continue;
    g_autofree char *gauge = gauge_of(ladder);
    DsPhrase *reading = DS_PHRASE("{1} {2}", ds_text(gauge), ds_number(ladder->value));
    reading = with_detail(reading, ladder->now ? ladder->now->name : NULL);
    add_row(columns, _(ladder->label), with_detail(reading, ladder->detail));
  }
}

/* Takes over the notes. */
static void add_notes(DsColumns *columns, const char *label, GPtrArray *notes) {
  for (guint i = 0; i < notes->len; i++) {
    const DsNote *note = notes->pdata[i];
    add_row(columns, i == 0 ? label : "", with_detail(ds_phrase_copy(note->title), note->detail));
  }
  g_ptr_array_unref(notes);
}

static void add_facts(DsColumns *columns, const DsSheet *sheet, const char *const *ids) {
  for (; *ids; ids++) {
    DsValue value;
    const DsField *field = ds_sheet_get(sheet, *ids, &value, NULL);
    if (!field || !value.present || (value.text && !*value.text))
      continue;
    DsPhrase *phrase = ds_field_describe(field, value);
    if (g_str_equal(*ids, "hp"))
      phrase = DS_PHRASE("{1} of {2}", phrase,
                         ds_number(ds_state_get(ds_sheet_state(sheet), "now.max-hp").number));
    add_row(columns, _(field->label), phrase);
  }
}

static void say_sheet(const DsSheet *sheet) {
  const DsState *state = ds_sheet_state(sheet);
  DsPhrase *title = ds_text(ds_sheet_title(sheet));
  if (*ds_sheet_text(sheet, "player"))
    title = DS_PHRASE("{1} ({2})", title, ds_text(ds_sheet_text(sheet, "player")));
  if (state->dead)
    title = DS_PHRASE("{1} · {2}", title, DS_PHRASE("Dead"));
  ds_say_taken(0, DS_PHRASE("{1} · {2}", title, ds_term(state->system->label)));

  g_autoptr(DsColumns) columns = ds_columns_new();
  add_ladders(columns, state);
  add_facts(columns, sheet, (const char *[]){"hp", "now.ac", "now.passive-perception", NULL});
  add_notes(columns, _(state->system->afflictions_label), ds_view_afflictions(state));
  add_notes(columns, _("In effect"), ds_view_effects(state));
  add_notes(columns, _("Due"), ds_view_due(state));
  add_facts(columns, sheet, (const char *[]){"bonds", "flaws", NULL});
  ds_columns_say(columns, 2);
}

gboolean ds_run_show(const DsRequest *request, GError **error) {
  if (ds_is_folder(request->args[0]))
    return ds_run_party(request, error);
  g_autoptr(DsSheet) sheet = ds_sheet_load(request->args[0], NULL, error);
  if (sheet)
    say_sheet(sheet);
  return sheet != NULL;
}

gboolean ds_run_party(const DsRequest *request, GError **error) {
  g_autoptr(DsCliParty) party = ds_cli_party_new();
  guint n_unreadable = 0;
  if (!ds_cli_party_add_folder(party, request->args[0], &n_unreadable, error))
    return FALSE;

  if (request->options[DS_OPTION_JSON]) {
    g_autoptr(GString) json = g_string_new("[");
    for (guint i = 0; i < party->sheets->len; i++) {
      ds_json_next(json);
      ds_json_facts(g_string_append_c(json, '{'), party->sheets->pdata[i]);
      g_string_append_c(json, '}');
    }
    ds_json_say(g_string_append_c(json, ']'));
    return n_unreadable == 0;
  }

  if (party->sheets->len + n_unreadable == 0)
    ds_say(_("%s has no sheets. Their names end in .dreadsheet."), request->args[0]);
  for (guint i = 0; i < party->sheets->len; i++) {
    if (i > 0)
      ds_say("%s", "");
    say_sheet(party->sheets->pdata[i]);
  }
  return n_unreadable == 0;
}
