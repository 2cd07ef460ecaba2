"""Odds and forecasts, against their targets."""

import os
import shlex
import shutil
import subprocess
from collections.abc import Iterator

from measure import FRAME, Clock, Table, engine_time, median_time, new_sheet, show_time, verdict
from shell import Shell
from worked_examples import read_examples

MANY_INSANITIES = ("insanity.fragmentation=20 insanity.delusion=12 insanity.hatred=12 "
                   "insanity.erratic=12 insanity.hallucinations=12 insanity.phobia:blood=14")
CASCADES = [
    ("4 levels of dread with disadvantage, fragmentation, both tables, death",
     "mythos dread=3 insanity.fragmentation=20", "dread levels=4 dc=15 mode=disadvantage"),
    ("confusion: the same, then a second insanity",
     f"mythos dread=3 {MANY_INSANITIES}", "confusion dc=18 spell-level=8 mode=disadvantage"),
    ("confronting a phobia: two rounds of dread",
     f"mythos dread=4 {MANY_INSANITIES}", "confront insanity=phobia:blood"),
    ("a long rest with six insanities", f"mythos dread=5 {MANY_INSANITIES}", "long-rest"),
    ("a Sanity check for 10d10", "sanity wis=16", "sanity-check loss=10d10"),
    ("an attack for 20d6, with advantage", "mythos", "attack dc=15 damage=20d6 mode=advantage"),
]
# The odds of many days at once are sampled, and have no target.
MANY_DAYS = ("pass-days", "forget")

EXPRESSIONS = ["1d20+5 adv", "8d6", "4d6dl1", "2d6ro<=2+4", "(8d6+3d8)/2", "1d6*1d6", "3d6!",
               "5d10!!kh3", "4d6!kh3", "10d10>=8f1"]
DICELAB_SPELLINGS = {
    "100d100": "sum(100#d100)", "300d100": "sum(300#d100)", "1000d6": "sum(1000#d6)",
    "20d6kh10": "sum(keep high 10 20#d6)", "100d20kh50": "sum(keep high 50 100#d20)",
}
DICELAB_PATIENCE = 10
LARGEST_EXPRESSIONS = ["1000d1000", "1000d6dl1", "1000d6!", "1000d1000000", "100d100*100d100"]

HORRORS = {
    "mythos": ["discovery severity=minor", "fear dc=13", "discovery severity=moderate",
               "confusion dc=14", "dread levels=2 dc=12", "insanity-spell dc=13"],
    "umbra": ["exposure cr=4", "exposure dc=14"] * 3,
    "sanity": ["sanity-check loss=1d6", "sanity-check loss=2d4"] * 3,
    "planar": ["witness event=planar-leak favored=wis",
               "witness event=divine-realm favored=wis"] * 3,
    "nightlands": ["war trigger=being subject=Wyrm mr=6", "insanity-roll"] * 3,
}


def example_actions(cli: Shell) -> Iterator[tuple[float, str, str]]:
    for example in read_examples():
        for step in example.steps:
            if step.refused:
                continue
            if step.command == "new":
                (cli / "sheet").unlink(missing_ok=True)
            if step.command != "do":
                cli.ok(step.command, "sheet", *step.words)
                continue
            # Its odds are refused if any roll would be.
            if step.words[0] not in MANY_DAYS and cli.run(
                    "odds sheet --of tracker", *step.words).returncode == 0:
                yield *engine_time(cli, "odds", "sheet", *step.words), " ".join(step.words)
            cli.ok("do sheet --dice", step.dice, *step.words)


def action_rows(cli: Shell) -> Iterator[list[str]]:
    timed = sorted(example_actions(cli))
    cases = [(f"the median of the worked examples' {len(timed)} actions",
              *timed[len(timed) // 2][:2]),
             (f"the slowest of them: `{timed[-1][2]}`", *timed[-1][:2])]
    for title, sheet, action in CASCADES:
        cases.append((title, *engine_time(cli, "odds", new_sheet(cli, "sheet", sheet),
                                          *shlex.split(action))))
    for title, seconds, kind in cases:
        yield [title, show_time(seconds), kind, verdict(seconds < FRAME and kind == "exact")]


def expression_rows(cli: Shell, expressions: list[str], limit: float) -> Iterator[list[str]]:
    for expression in expressions:
        seconds, kind = engine_time(cli, "expression", expression)
        yield [f"`{expression}`", show_time(seconds), kind, verdict(seconds < limit)]


def dicelab_time(spelling: str) -> tuple[float, bool]:
    """The seconds, less its start-up as with ours, and whether it finished."""
    def calculate(text: str) -> None:
        subprocess.run(["dicelab", "-c"], input=text, text=True, stdout=subprocess.DEVNULL,
                       timeout=DICELAB_PATIENCE, check=True)
    start_up = median_time(lambda: calculate("d6"))
    start = Clock.now()
    try:
        return median_time(lambda: calculate(spelling), 3) - start_up, True
    except subprocess.TimeoutExpired:
        return min(Clock.now() - start, DICELAB_PATIENCE), False


def dicelab_rows(cli: Shell) -> Iterator[list[str]]:
    for expression, spelling in DICELAB_SPELLINGS.items():
        ours, kind = engine_time(cli, "expression", expression)
        row = [f"`{expression}`", show_time(ours)]
        if not shutil.which("dicelab"):
            yield row + ["not installed", "", ""]
            continue
        theirs, finished = dicelab_time(spelling)
        over = "" if finished else "over "
        yield row + [over + show_time(theirs), f"{over}{theirs / ours:,.0f}×",
                     verdict(theirs >= 10 * ours and kind == "exact")]


def forecast_rows(cli: Shell) -> Iterator[list[str]]:
    limit = len(os.sched_getaffinity(0)) if Clock.cpu else 1
    for system, horrors in HORRORS.items():
        cli.adventure("adventure.json", [*horrors, "long-rest", *horrors])
        fact, lowest = ("int", 1) if system == "nightlands" else ("wis", 10)
        # Without its Will saves, Planar Madness rolls almost nothing.
        rules = " rule.will-saves=true" if system == "planar" else ""
        party = [new_sheet(cli, f"sheet-{n}", f"{system} {fact}={lowest + n}{rules}")
                 for n in range(6)]
        seconds, kind = engine_time(cli, "forecast", "adventure.json", *party)
        yield [f"`{system}`", show_time(seconds), kind, verdict(seconds <= limit)]


def tables(cli: Shell) -> Iterator[Table]:
    yield Table("Odds of an action", ["action", "time", "odds", "exact, in 16 ms"],
                action_rows(cli))
    yield Table("Odds of an ordinary expression", ["expression", "time", "odds", "in 1 ms"],
                expression_rows(cli, EXPRESSIONS, 0.001))
    yield Table("Large pools", ["expression", "Dreadsheet", "dicelab", "ratio", "10 times faster"],
                dicelab_rows(cli))
    yield Table("The largest expressions", ["expression", "time", "odds", "in 1 s"],
                expression_rows(cli, LARGEST_EXPRESSIONS, 1))
    yield Table("Forecast: 6 characters through 12 horrors and a rest",
                ["system", "time", "odds", "in 1 s on all cores"], forecast_rows(cli))
