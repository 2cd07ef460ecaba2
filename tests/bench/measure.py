"""What every part of the benchmark shares: clocks, sheets and tables."""

import resource
import shlex
import shutil
import statistics
import subprocess
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from shell import BUILD, Shell

STOPWATCH = BUILD / "tests" / "bench" / "stopwatch"
FRAME = 0.016


class Clock:
    """The time that passes or, for a busy machine, the CPU time of the programs that have run."""

    cpu = False

    @classmethod
    def now(cls) -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime if cls.cpu else time.perf_counter()


@dataclass
class Table:
    title: str
    heads: Sequence[str]
    rows: Iterable[Sequence[str]]

    def print(self) -> None:
        print(f"\n### {self.title}\n")
        for row in (self.heads, ["---"] * len(self.heads)):
            print("|", " | ".join(row), "|")
        for row in self.rows:
            print("|", " | ".join(row), "|", flush=True)


def show_time(seconds: float) -> str:
    if seconds >= 1:
        return f"{seconds:.1f} s"
    return f"{seconds * 1000:.0f} ms" if seconds >= 0.01 else f"{seconds * 1000:.2g} ms"


def verdict(met: bool) -> str:
    return "met" if met else "**missed**"


def median_time(work: Callable[[], object], runs: int = 9) -> float:
    times = []
    for _ in range(runs):
        start = Clock.now()
        work()
        times.append(Clock.now() - start)
    return statistics.median(times)


def stopwatch(cli: Shell, *words: str) -> str:
    return subprocess.check_output([STOPWATCH, *words], cwd=cli.folder, env=cli.env, text=True)


def engine_time(cli: Shell, *words: str) -> tuple[float, str]:
    """The seconds, and "exact" or "sampled"."""
    elapsed, used, kind = stopwatch(cli, *words).split()
    return float(used if Clock.cpu else elapsed), kind


def new_sheet(cli: Shell, name: str, system_and_facts: str) -> str:
    (cli / name).unlink(missing_ok=True)
    cli.ok("new", name, "--system", *shlex.split(system_and_facts))
    return name


def long_journal(cli: Shell, name: str, entries: int = 10_000) -> str:
    new_sheet(cli, name, "mythos name=Ada")
    stopwatch(cli, "play", name, str(entries), "save", "ability=wis", "dc=15", "mode=advantage")
    return name


def full_caster(cli: Shell, name: str) -> str:
    """Level 20, with 300 spells and 300 items."""
    new_sheet(cli, name, "mythos name=Ada level=20 spell-ability=int")
    notes = "A few sentences on what it does, how far it reaches and how long it lasts. " * 4
    for noun, fact in (("spell", "level"), ("item", "quantity")):
        cli.ok("set", name, *(f"{noun}.{n}.{cell}" for n in range(1, 301) for cell in (
            f"name={noun.title()} {n}", f"{fact}={n % 9 + 1}", f"notes={notes}")))
    return name


def party_of(cli: Shell, size: int) -> str:
    """Of played sheets, in a folder of its own."""
    folder = f"party-{size}"
    (cli / folder).mkdir(exist_ok=True)
    played = long_journal(cli, "played", entries=50)
    for n in range(size):
        shutil.copy(cli / played, cli / folder / f"{n:02}.dreadsheet")
    return folder
