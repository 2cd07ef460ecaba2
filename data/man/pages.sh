#!/bin/bash
# Prints a program's manual page: pages.sh PROGRAM VERSION [CATALOGUE.po]
# The pages are a script so that xgettext finds their text.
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
  entry "new FILE --system ID [FACT=VALUE...]"; gettext "Makes a sheet. It never overwrites a file."
  entry "set FILE FACT=VALUE..."; gettext "Sets facts, all or none."
  entry "get FILE [FACT...]"; gettext "Prints those facts, or all, as JSON."
  entry "do FILE|FOLDER ACTION [ARG=VALUE...]"; gettext "Plays an action, saves, and prints what happened."
  entry "actions [SYSTEM]"; gettext "Lists the actions, with their arguments and defaults."
  entry "odds FILE ACTION [ARG=VALUE...] --of FACT"
  gettext "Prints the chance of each value that the fact would have after the action."
  entry "forecast FILE|FOLDER ADVENTURE --of FACT"; gettext "The same, after a whole adventure."
  entry "roll EXPR [--odds]"; gettext "Rolls a dice expression, or prints its odds."
  entry "party FOLDER"; gettext "Prints an overview of the party."
  entry "pdf FILE|FOLDER... -o OUT.pdf [--paper a4|letter]"; gettext "Prints to a PDF file."
  entry "import SOURCE -o FILE --system ID"; gettext "Makes a sheet from a Foundry VTT or D&D Beyond export."
  heading; gettext "OPTIONS"
  entry "--dice N,N,..."; gettext "Takes real dice, in the order rolled. All of them must be used."
  entry "--seed N"; gettext "Makes the dice repeatable."
  entry "--json"; gettext "Prints JSON, which is the same in every language."
  entry "--help"; gettext "Shows the commands or, after one, all of its options."
  entry "--version"; gettext "Shows the version."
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
