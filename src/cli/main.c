#include <errno.h>
#include <locale.h>
#include <stdio.h>

#include "cli/commands.h"
#include "cli/output.h"
#include "store/language.h"

typedef enum { STATUS_DONE, STATUS_FAILED, STATUS_MALFORMED } Status;

static const DsCommand commands[] = {
    {"new", "FILE --system ID [FACT=VALUE…]", N_("Make a sheet"), ds_run_new, 1, DS_ANY_NUMBER,
     .needed_options = DS_WITH(SYSTEM), .saves = TRUE},
    {"import", "SOURCE -o FILE --system ID",
     N_("Make a sheet from a Foundry VTT or D&D Beyond export"), ds_run_import, 1, 1,
     .needed_options = DS_WITH(OUTPUT) | DS_WITH(SYSTEM), .saves = TRUE},
    {"set", "FILE FACT=VALUE…", N_("Set facts, all or none"), ds_run_set, 2, DS_ANY_NUMBER,
     .saves = TRUE},
    {"get", "FILE [FACT…]", N_("Print facts as JSON"), ds_run_get, 1, DS_ANY_NUMBER, DS_WITH(JSON)},
    {"show", "FILE|FOLDER", N_("Say how a character is doing"), ds_run_show, 1, 1},
    {"do", "FILE|FOLDER ACTION [ARG=VALUE…]", N_("Play an action, and save"), ds_run_do, 2,
     DS_ANY_NUMBER, DS_WITH(DICE) | DS_WITH(SEED) | DS_WITH(JSON), .saves = TRUE},
    {"roll", "EXPR", N_("Roll dice, or show their odds"), ds_run_roll, 1, DS_ANY_NUMBER,
     DS_WITH(DICE) | DS_WITH(SEED) | DS_WITH(SHEET) | DS_WITH(ODDS) | DS_WITH(JSON)},
    {"odds", "FILE ACTION [ARG=VALUE…] --of FACT", N_("Show what an action could do to a fact"),
     ds_run_odds, 2, DS_ANY_NUMBER, DS_WITH(JSON), DS_WITH(OF)},
    {"forecast", "FILE|FOLDER ADVENTURE --of FACT",
     N_("Show what a whole adventure could do to a fact"), ds_run_forecast, 2, 2,
     DS_WITH(SEED) | DS_WITH(JSON), DS_WITH(OF)},
    {"party", "FOLDER", N_("Say how everyone in a party is doing"), ds_run_party, 1, 1,
     DS_WITH(JSON)},
    {"journal", "FILE|FOLDER", N_("Print what has happened so far"), ds_run_journal, 1, 1,
     DS_WITH(LAST) | DS_WITH(MARKDOWN)},
    {"pdf", "FILE|FOLDER… -o OUT.pdf", N_("Print to PDF"), ds_run_pdf, 0, DS_ANY_NUMBER,
     DS_WITH(PAPER) | DS_WITH(PAGES) | DS_WITH(SYSTEM), DS_WITH(OUTPUT), .saves = TRUE},
    {"convert", "FILE --system ID", N_("Move a d20 character to another system"), ds_run_convert, 1,
     1, .needed_options = DS_WITH(SYSTEM), .saves = TRUE},
    {"portrait", "FILE IMAGE", N_("Set the portrait from a PNG or JPEG file"), ds_run_portrait, 2,
     2, .saves = TRUE},
    {"versions", "FILE [NUMBER]", N_("List earlier versions, or say how one differs"),
     ds_run_versions, 1, 2},
    {"restore", "FILE NUMBER", N_("Bring back an earlier version"), ds_run_restore, 2, 2,
     .saves = TRUE},
    {"systems", "", N_("List the madness systems"), ds_run_systems, 0, 0},
    {"actions", "[SYSTEM|FILE [ACTION]]", N_("List actions, their arguments and defaults"),
     ds_run_actions, 0, 2},
    {"facts", "[SYSTEM|FILE]", N_("List facts, their values and defaults"), ds_run_facts, 0, 1},
};

static const DsCommand *find_command(const char *name) {
  for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
    if (g_str_equal(commands[i].name, name))
      return &commands[i];
  return NULL;
}

static void say_help(void) {
  ds_say(_("Usage: dreadsheet-cli %s %s"), _("COMMAND"), _("[OPTION…]"));
  ds_say("\n%s\n", _("Dreadsheet’s character sheets, rules and odds, without a window."));
  g_autoptr(DsColumns) columns = ds_columns_new();
  for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
    DS_COLUMNS_ADD(columns, commands[i].name, _(commands[i].summary));
  ds_columns_say(columns, 2);
  ds_say("\n%s", _("“dreadsheet-cli COMMAND --help” shows a command’s arguments and options, and\n"
                   "“dreadsheet-cli --version” the version. For example:"));
  ds_say("\n  dreadsheet-cli new Ada.dreadsheet --system mythos name=Ada wis=14\n"
         "  dreadsheet-cli odds Ada.dreadsheet discovery severity=minor --of dread\n"
         "  dreadsheet-cli do Ada.dreadsheet discovery severity=minor");
}

static void say_command_help(const DsCommand *command) {
  g_autofree char *name = g_strconcat("dreadsheet-cli ", command->name, NULL);
  g_set_prgname(name);
  g_autofree char *help = ds_command_help(command);
  ds_say("%s", help);
}

static Status run_without_command(char **words) {
  const gboolean alone = words[0] && !words[1];
  if (alone && g_str_equal(words[0], "--version")) {
    ds_say("dreadsheet-cli %s", DS_VERSION);
    return STATUS_DONE;
  }
  if (words[0] && g_strv_contains((const char *[]){"--help", "-h", "help", NULL}, words[0])) {
    const DsCommand *asked_about = words[1] ? find_command(words[1]) : NULL;
    if (asked_about)
      say_command_help(asked_about);
    else
      say_help();
    return STATUS_DONE;
  }
  if (words[0])
    ds_warn(_("There is no command “%s”. “dreadsheet-cli --help” lists them."), words[0]);
  else
    ds_warn(_("A command is needed. “dreadsheet-cli --help” lists them."));
  return STATUS_MALFORMED;
}

static gboolean read_and_run(const DsCommand *command, char **words, GError **error) {
  g_auto(DsRequest) request = {0};
  if (!ds_request_read(&request, command, words, error))
    return FALSE;
  if (request.options[DS_OPTION_HELP]) {
    say_command_help(command);
    return TRUE;
  }
  if (request.options[DS_OPTION_JSON])
    setlocale(LC_ALL, "C");
  return command->run(&request, error);
}

static Status run(const DsCommand *command, char **words) {
  g_autoptr(GError) error = NULL;
  if (read_and_run(command, words, &error))
    return STATUS_DONE;
  if (error)
    ds_warn("%s", error->message);
  if (!error || error->domain != DS_USAGE_ERROR)
    return STATUS_FAILED;
  ds_warn(_("Usage: dreadsheet-cli %s %s"), command->name, command->usage);
  return STATUS_MALFORMED;
}

int main(int argc, char **argv) {
  ds_language_init();

  const DsCommand *command = argc > 1 ? find_command(argv[1]) : NULL;
  const Status status = command ? run(command, argv + 1) : run_without_command(argv + 1);
  if (fflush(stdout) == 0 && !ferror(stdout))
    return (int)status;
  ds_warn(_("The output could not be written: %s"), g_strerror(errno));
  /* A failure promises that no file has changed. */
  return (int)(command && command->saves ? status : STATUS_FAILED);
}
