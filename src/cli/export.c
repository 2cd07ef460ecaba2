/* The `pdf` and `journal` commands. */
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/party.h"
#include "print/recap.h"
#include "store/file.h"

static gboolean read_paper(const char *name, DsPaper *paper, GError **error) {
  if (!name)
    *paper = ds_paper_default();
  else if (g_ascii_strcasecmp(name, "a4") == 0)
    *paper = DS_PAPER_A4;
  else if (g_ascii_strcasecmp(name, "letter") == 0)
    *paper = DS_PAPER_LETTER;
  else
    return ds_usage_error(error, _("--paper takes a4 or letter, and not “%s”."), name);
  return TRUE;
}

static gboolean read_pages(const char *list, DsPrintParts *parts, GError **error) {
  static const struct {
    const char *name;
    DsPrintParts part;
  } names[] = {
      {"party", DS_PRINT_PARTY},         {"sheet", DS_PRINT_SHEET},     {"blank", DS_PRINT_BLANK},
      {"reference", DS_PRINT_REFERENCE}, {"journal", DS_PRINT_JOURNAL},
  };
  if (!list)
    return TRUE;
  g_auto(GStrv) words = g_strsplit(list, ",", -1);
  gboolean known = *words != NULL;
  for (char **word = words; *word && known; word++) {
    known = FALSE;
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
      if (g_ascii_strcasecmp(g_strstrip(*word), names[i].name) == 0) {
        *parts |= names[i].part;
        known = TRUE;
      }
    }
  }
  return known || ds_usage_error(error,
                                 _("--pages takes any of sheet, party, blank, reference and "
                                   "journal, with commas between, and not “%s”."),
                                 list);
}

static gboolean gather_sheets(const DsRequest *request, DsCliParty *party, GError **error) {
  const char *system_id = request->options[DS_OPTION_SYSTEM];
  if ((request->n_args > 0) == (system_id != NULL))
    return ds_usage_error(error, _("Give either sheets to print, or --system for blank pages."));
  for (guint i = 0; i < request->n_args; i++)
    if (!ds_cli_party_add(party, request->args[i], error))
      return FALSE;
  if (!system_id)
    return TRUE;
  const DsSystem *system = ds_system_find(system_id, error);
  if (system)
    g_ptr_array_add(party->sheets, ds_sheet_new(system));
  return system != NULL;
}

/* Forgetting the PDF's name, as in `pdf -o *.dreadsheet`, must not cost a character. */
static gboolean check_not_a_sheet(const char *path, GError **error) {
  g_autoptr(DsSheet) sheet = ds_sheet_load(path, NULL, NULL);
  if (!sheet && !g_str_has_suffix(path, DS_SHEET_SUFFIX))
    return TRUE;
  g_set_error(error, DS_STORE_ERROR, DS_STORE_ERROR_EXISTS,
              _("%s is a sheet’s file. Give the PDF another name."), path);
  return FALSE;
}

gboolean ds_run_pdf(const DsRequest *request, GError **error) {
  const char *output = request->options[DS_OPTION_OUTPUT];
  g_autoptr(DsCliParty) party = ds_cli_party_new();
  DsPrintJob job = {.sheets = party->sheets};
  DsPaper paper = {0};
  if (!read_paper(request->options[DS_OPTION_PAPER], &paper, error) ||
      !read_pages(request->options[DS_OPTION_PAGES], &job.parts, error) ||
      !gather_sheets(request, party, error) || !check_not_a_sheet(output, error))
    return FALSE;

  job.party = party->name;
  if (!job.parts && request->n_args == 0)
    job.parts = DS_PRINT_BLANK | DS_PRINT_REFERENCE;
  else if (!job.parts)
    job.parts = party->name ? DS_PRINT_PARTY | DS_PRINT_SHEET : DS_PRINT_SHEET;
  return ds_print_pdf(&job, paper, output, error);
}

static void say_journal(const DsPrintJob *job, guint n_newest) {
  g_autoptr(GArray) recap = ds_recap_new(job, n_newest);
  if (recap->len == 0)
    ds_say(_("Nothing has happened yet."));
  for (guint i = 0; i < recap->len; i++) {
    const DsRecapEntry *entry = &g_array_index(recap, DsRecapEntry, i);
    if (entry->date)
      ds_say("%s── %s ──", i > 0 ? "\n" : "", entry->date);
    g_autoptr(DsEntryText) text = ds_entry_read(entry->entry);
    g_autoptr(DsPhrase) title =
        DS_PHRASE("{1} · {2}", ds_game_time(text->clock), ds_recap_title(job, entry, text));
    ds_say_story(title, text->lines);
  }
}

gboolean ds_run_journal(const DsRequest *request, GError **error) {
  const char *last = request->options[DS_OPTION_LAST];
  guint64 n_newest = DS_WHOLE_JOURNAL;
  if (last && !g_ascii_string_to_unsigned(last, 10, 1, G_MAXUINT, &n_newest, NULL))
    return ds_usage_error(error, _("--last takes a number from 1 up, and not “%s”."), last);
  if (last && request->options[DS_OPTION_MARKDOWN])
    return ds_usage_error(error, _("--markdown prints the whole journal, so it takes no --last."));

  g_autoptr(DsCliParty) party = ds_cli_party_new();
  if (!ds_cli_party_add(party, request->args[0], error))
    return FALSE;
  const DsPrintJob job = {party->sheets, party->name, DS_PRINT_JOURNAL};
  if (request->options[DS_OPTION_MARKDOWN]) {
    g_autofree char *markdown = ds_print_markdown(&job);
    ds_say("%s", g_strchomp(markdown));
  } else {
    say_journal(&job, (guint)n_newest);
  }
  return TRUE;
}
