#!/bin/bash
# Prints a program's manual page: pages.sh PROGRAM VERSION [CATALOGUE.po]
# The pages are a script so that xgettext finds their text.
# shellcheck disable=SC1111 # The curly quotes are meant.
set -euo pipefail

program=$1
version=$2
messages=$(if [ $# -gt 2 ]; then msgattrib --no-wrap --translated --no-fuzzy "$3"; fi)

# A message here is one line, with no straight quotes or backslashes.
gettext() {
  local found
  found=$(grep -A1 -xF "msgid \"$1\"" <<<"$messages" | sed -n 's/^msgstr "\(.*\)"$/\1/p' || true)
  found=${found//\\\"/\"}
  printf '%s\n' "${found:-$1}"
}

heading() { printf '.SH '; }
paragraph() { printf '.PP\n'; }
literal() { printf '\\fB%s\\fR\n' "${1//-/\\-}"; }
entry() { printf '.TP\n' && literal "$1"; }

shared_ending() {
  heading; gettext "FILES"
  entry "\$XDG_STATE_HOME/dreadsheet/versions/"
  gettext "Earlier versions of each sheet, kept automatically."
  entry "\$XDG_DATA_HOME/dreadsheet/journals/"
  gettext "The oldest entries of journals that grew full."
  if [ "$program" = dreadsheet ]; then
    entry "\$XDG_DATA_HOME/dreadsheet/"
    gettext "New characters, until they are moved elsewhere."
  fi
  heading; gettext "SEE ALSO"
  printf '.BR %s (1)\n' "$1"
}

dreadsheet_page() {
  printf 'dreadsheet \\- '; gettext "a character sheet for tabletop games with madness rules"
  heading; gettext "SYNOPSIS"
  literal "dreadsheet [FILE|FOLDER...]"
  heading; gettext "DESCRIPTION"
  gettext "Dreadsheet keeps a whole character, plays the madness rules with them, and shows the odds before each roll. Every change is saved at once, and can be undone."
  paragraph
  gettext "A FILE opens as a character sheet. A FOLDER opens as a party: a live overview of the sheets in it. With neither, the start page opens."
  heading; gettext "OPTIONS"
  entry "--help"; gettext "Shows the options."
  entry "--version"; gettext "Shows the version."
  shared_ending 'dreadsheet\-cli'
}

cli_page() {
  printf 'dreadsheet\\-cli \\- '; gettext "play, read and print Dreadsheet characters without a display"
  heading; gettext "SYNOPSIS"
  literal "dreadsheet-cli COMMAND [ARGUMENT...]"
  heading; gettext "DESCRIPTION"
  gettext "A FILE is a character sheet. A FOLDER is a party: the sheets in it, in order of file name. A FACT is a named value on a sheet, and an ACTION is something that the rules can play."
  heading; gettext "COMMANDS"
  entry "new FILE --system ID [FACT=VALUE...]"; gettext "Make a sheet"
  entry "import SOURCE -o FILE --system ID"
  gettext "Make a sheet from a Foundry VTT or D&D Beyond export"
  entry "set FILE FACT=VALUE..."; gettext "Set facts, all or none"
  entry "get FILE [FACT...]"; gettext "Print facts as JSON"
  entry "show FILE|FOLDER"; gettext "Say how a character is doing"
  entry "do FILE|FOLDER ACTION [ARG=VALUE...]"; gettext "Play an action, and save"
  entry "roll EXPR"; gettext "Roll dice, or show their odds"
  entry "odds FILE ACTION [ARG=VALUE...] --of FACT"
  gettext "Show what an action could do to a fact"
  entry "forecast FILE|FOLDER ADVENTURE --of FACT"
  gettext "Show what a whole adventure could do to a fact"
  entry "party FOLDER"; gettext "Say how everyone in a party is doing"
  entry "journal FILE|FOLDER"; gettext "Print what has happened so far"
  entry "pdf FILE|FOLDER... -o OUT.pdf"; gettext "Print to PDF"
  entry "convert FILE --system ID"; gettext "Move a d20 character to another system"
  entry "portrait FILE IMAGE"; gettext "Set the portrait from a PNG or JPEG file"
  entry "versions FILE [NUMBER]"; gettext "List earlier versions, or say how one differs"
  entry "restore FILE NUMBER"; gettext "Bring back an earlier version"
  entry "systems"; gettext "List the madness systems"
  entry "actions [SYSTEM|FILE [ACTION]]"; gettext "List actions, their arguments and defaults"
  entry "facts [SYSTEM|FILE]"; gettext "List facts, their values and defaults"
  heading; gettext "OPTIONS"
  gettext "A command followed by --help shows the options that it takes."
  entry "--system ID"; gettext "The madness system, as “systems” lists them"
  entry "--of FACT"; gettext "The fact to follow, or “tracker” for the system’s main one"
  entry "-o, --output FILE"; gettext "The file to write"
  entry "--dice N,N,..."; gettext "Real dice, in the order rolled"
  entry "--seed N"; gettext "Get the same random dice each time"
  entry "--sheet FILE"; gettext "The sheet that gives values such as @wis"
  entry "--paper a4|letter"; gettext "The paper size, if not your region’s"
  entry "--pages LIST"; gettext "What to print: any of sheet, party, blank, reference and journal"
  entry "--last N"; gettext "Only the newest entries"
  entry "--odds"; gettext "Show the chance of each total, and roll nothing"
  entry "--markdown"; gettext "Print Markdown, for a group’s chat"
  entry "--json"; gettext "Print JSON, the same in every locale"
  entry "--help"; gettext "Show this help"
  heading; gettext "EXIT STATUS"
  entry 0; gettext "Done."
  entry 1; gettext "Refused or failed. A message says why, and every file is as it was."
  entry 2; gettext "The command or an option is malformed."
  heading; gettext "EXAMPLES"
  printf '.nf\n'
  literal "dreadsheet-cli new ada.dreadsheet --system mythos name=Ada wis=14"
  literal "dreadsheet-cli do ada.dreadsheet discovery severity=minor"
  literal "dreadsheet-cli pdf ada.dreadsheet -o ada.pdf"
  printf '.fi\n'
  shared_ending dreadsheet
}

printf '.\\" -*- coding: UTF-8 -*-\n.TH %s 1 "" "Dreadsheet %s"\n.nh\n.ad l\n' "${program^^}" "$version"
heading; gettext "NAME"
if [ "$program" = dreadsheet ]; then dreadsheet_page; else cli_page; fi
