"""Whole runs of dreadsheet-cli, on small inputs against large ones."""

import statistics
from collections.abc import Callable, Iterator
from functools import partial

from measure import Table, full_caster, long_journal, median_time, new_sheet, party_of, show_time
from shell import Shell

SHEET_COMMANDS = ["get {} hp", "get {}", "set {} save-bonus=1", "do {} save ability=wis dc=15",
                  "odds {} discovery severity=minor --of dread", "show {}",
                  "journal {} --last 20", "journal {}", "pdf {} -o out.pdf"]
PARTY_COMMANDS = ["party {}", "do {} short-rest", "pdf {} -o out.pdf"]
ROUNDS = 15


def row(name: str, work: Callable[[str], object], inputs: list[str]) -> list[str]:
    """The inputs take turns, so that a slow spell of the disk falls on them all."""
    rounds = [[median_time(partial(work, path), 1) for path in inputs] for _ in range(ROUNDS)]
    small, *large = map(statistics.median, zip(*rounds))
    return [name, show_time(small),
            *(f"{show_time(seconds)} ({seconds / small:.1f}×)" for seconds in large)]


def rows(cli: Shell, commands: list[str], name: str, inputs: list[str]) -> Iterator[list[str]]:
    for command in commands:
        yield row(f"`{command.format(name)}`", lambda path: cli.ok(command.format(path)), inputs)


def tables(cli: Shell) -> Iterator[Table]:
    sheets = [new_sheet(cli, "new", "mythos name=Ada"), long_journal(cli, "long"),
              full_caster(cli, "caster")]
    yield Table("The command line, from start to exit",
                ["command", "a new sheet", "10,000 journal entries", "300 spells and 300 items"],
                rows(cli, SHEET_COMMANDS, "FILE", sheets))
    yield Table("A party on the command line", ["command", "6 characters", "60 characters"],
                rows(cli, PARTY_COMMANDS, "FOLDER", [party_of(cli, 6), party_of(cli, 60)]))
