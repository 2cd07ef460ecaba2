"""Whole runs of dreadsheet-cli, on small inputs against large ones."""

from collections.abc import Iterator

from measure import Table, full_caster, long_journal, median_time, new_sheet, party_of, show_time
from shell import Shell

SHEET_COMMANDS = ["get {} hp", "get {}", "set {} save-bonus=1", "do {} save ability=wis dc=15",
                  "odds {} discovery severity=minor --of dread", "show {}", "journal {}",
                  "pdf {} -o out.pdf"]
PARTY_COMMANDS = ["party {}", "do {} short-rest", "pdf {} -o out.pdf"]


def rows(cli: Shell, commands: list[str], name: str, inputs: list[str]) -> Iterator[list[str]]:
    for command in commands:
        small, *large = [median_time(lambda: cli.ok(command.format(path)), 5) for path in inputs]
        yield [f"`{command.format(name)}`", show_time(small),
               *(f"{show_time(seconds)} ({seconds / small:.1f}×)" for seconds in large)]


def tables(cli: Shell) -> Iterator[Table]:
    sheets = [new_sheet(cli, "new", "mythos name=Ada"), long_journal(cli, "long"),
              full_caster(cli, "caster")]
    yield Table("The command line, from start to exit",
                ["command", "a new sheet", "10,000 journal entries", "300 spells and 300 items"],
                rows(cli, SHEET_COMMANDS, "FILE", sheets))
    yield Table("A party on the command line", ["command", "6 characters", "60 characters"],
                rows(cli, PARTY_COMMANDS, "FOLDER", [party_of(cli, 6), party_of(cli, 60)]))
