"""The real window under Xvfb, against an empty libadwaita one."""

import ctypes
import itertools
import shutil
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from harness import BUILD, HERE, App, Desktop
from measure import FRAME, Table, full_caster, long_journal, new_sheet, show_time, verdict
from shell import Shell

ROUNDS = 7
OPENINGS = 15
QUIET = 0.4  # seconds without any work, after which a program counts as done
IDLE = 5  # seconds
STEPS_IN_AN_HOUR = 600  # a roll or an edit every six seconds
PROGRAM = BUILD / "src/app/dreadsheet"
FIRST_FRAME = BUILD / "tests/bench/libfirst-frame.so"
SAMPLES = HERE.parents[1] / "data/samples"

SHEET_VIEWS = {"Combat": "alt+3", "Spells": "alt+4", "Gear": "alt+5", "Story": "alt+6",
               "Journal": "alt+7", "a horror, with its odds": "ctrl+h", "every action": "ctrl+r",
               "the main menu": "F10", "the print preview": "ctrl+p"}
PARTY_VIEWS = {"Campaign": "alt+2", "Planner": "alt+3", "Overview": "alt+1",
               "a group horror, with its odds": "ctrl+h", "the print preview": "ctrl+p"}

Command = Sequence[str | Path]


def cpu_seconds(pid: int, main_thread: bool = False) -> float:
    if main_thread:
        return int(Path(f"/proc/{pid}/task/{pid}/schedstat").read_text().split()[0]) / 1e9
    clock = ctypes.c_int()  # This one also counts the threads that have ended.
    ctypes.CDLL(None).clock_getcpuclockid(pid, ctypes.byref(clock))
    return time.clock_gettime(clock.value)


def megabytes(pid: int) -> float:
    return int(Path(f"/proc/{pid}/status").read_text().split("VmRSS:")[1].split()[0]) / 1000


def settle(pid: int, quiet: float = QUIET) -> float:
    """When the main thread last did any work to speak of."""
    used, busy = 0.0, time.monotonic()
    while time.monotonic() - busy < quiet:
        time.sleep(0.004)
        if (now := cpu_seconds(pid, True)) - used > 0.002:
            used, busy = now, time.monotonic()
    return busy


def time_opening(app: App, command: Command, renderer: str) -> tuple[float, float, float]:
    env = app.env | {"GSK_RENDERER": renderer, "LD_PRELOAD": str(FIRST_FRAME)}
    began = time.monotonic()
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE,
                          stderr=subprocess.DEVNULL) as process:
        assert process.stdout
        drawn = float(process.stdout.readline())
        settle(process.pid)
        figures = drawn - began, cpu_seconds(process.pid), megabytes(process.pid)
        process.terminate()
    return figures


def opening(app: App, title: str, commands: dict[str, Command], renderer: str = "cairo") -> Table:
    """Each against the first."""
    rounds = [[time_opening(app, command, renderer) for command in commands.values()]
              for _ in range(OPENINGS)]
    medians = [[statistics.median(figure) for figure in zip(*runs)] for runs in zip(*rounds)]
    shows = (show_time, show_time, "{:.0f} MB".format)
    return Table(title, ["opening", "first frame", "CPU", "memory"], (
        [name, *(f"{show(own)} ({own / first:.2f}×)"
                 for show, own, first in zip(shows, figures, medians[0]))]
        for name, figures in zip(commands, medians)))


def cost_of(app: App, steps: Sequence[Callable[[], object]], main_thread: bool = True) -> float:
    """The CPU time of each step, until the window is drawn and the sheet saved."""
    pid, costs = app.process.pid, []
    for step in steps:
        settle(pid)
        before = cpu_seconds(pid, main_thread)
        step()
        settle(pid)
        costs.append(cpu_seconds(pid, main_thread) - before)
    return statistics.median(costs)


def answering_rows(app: App, sheets: dict[str, Path]) -> Iterator[list[str]]:
    for name, path in sheets.items():
        app.start(path)
        roll = cost_of(app, [lambda: app.activate("play", ["check", "skill=arcana"])] * ROUNDS)
        edit = cost_of(app, [lambda: app.activate("play", ["damage", "amount=1"])] * ROUNDS)
        undo = cost_of(app, [lambda: app.activate("undo")] * ROUNDS)
        yield [name, *map(show_time, (roll, edit, undo)), verdict(max(roll, edit, undo) < FRAME)]
        app.quit()


def showing(app: App, title: str, paths: dict[str, Path], keys: dict[str, str]) -> Table:
    """Each view's first showing, when it is built, and its second."""
    def visit(key: str) -> float:
        cost = cost_of(app, [lambda: app.key(key)])
        if not key.startswith("alt"):
            app.key("Escape")
        return cost

    columns = []
    for path in paths.values():
        app.start(path)
        first, second = ([visit(key) for key in keys.values()] for _ in range(2))
        columns.append([f"{show_time(one)}, {show_time(two)}" for one, two in zip(first, second)])
        app.quit()
    return Table(f"{title}: the main thread's time, the first time and the second",
                 ["view", *paths], ([name, *cells] for name, *cells in zip(keys, *columns)))


def memory_rows(app: App, sheet: Path) -> Iterator[list[str]]:
    pid = app.start(sheet).process.pid
    plays = itertools.cycle([["check", "skill=arcana"], ["damage", "amount=3"], ["attack"],
                             ["heal", "amount=3"], ["save", "ability=wis"]])
    for hours in range(1, 4):
        for words in itertools.islice(plays, STEPS_IN_AN_HOUR):
            app.activate("play", words)
            time.sleep(0.02)
        settle(pid)
        yield [str(hours * STEPS_IN_AN_HOUR), f"{megabytes(pid):.1f} MB"]
    app.quit()


def party_of_samples(home: Path, size: int) -> Path:
    folder = home / f"party-{size}"
    folder.mkdir()
    for number, sample in zip(range(size), itertools.cycle(sorted(SAMPLES.glob("*.dreadsheet")))):
        shutil.copy(sample, folder / f"{number:02}.dreadsheet")
    return folder


def following_rows(app: App, folders: dict[str, Path]) -> Iterator[list[str]]:
    for name, folder in folders.items():
        pid = app.start(folder).process.pid
        names = (f"name=Changed {number}" for number in itertools.count())
        change = cost_of(app, [lambda: app.cli("set", folder / "00.dreadsheet", next(names))]
                         * ROUNDS, main_thread=False)
        app.cli("set", folder / "00.dreadsheet", next(names))
        began = time.monotonic()
        shown = max(0, settle(pid, quiet=1) - began)
        before = cpu_seconds(pid, True)
        time.sleep(IDLE)
        yield [name, show_time(shown), show_time(change),
               show_time(cpu_seconds(pid, True) - before)]
        app.quit()


def tables(cli: Shell) -> Iterator[Table]:
    home = Path(cli.folder)
    with Desktop() as desktop, App(desktop, home) as app:
        for only_for_tests in ("G_SLICE", "G_DEBUG", "GDK_DEBUG", "GDK_DISABLE"):
            del app.env[only_for_tests]
        app.write_gtk_settings()
        played = Path(shutil.copy(SAMPLES / "ada-marsh.dreadsheet", home))
        sheets = {"a new sheet": home / new_sheet(cli, "new", "mythos"), "a played sheet": played,
                  "10,000 journal entries": home / long_journal(cli, "long"),
                  "300 spells and 300 items": home / full_caster(cli, "caster")}

        rivals: dict[str, Command] = {"an empty window": [BUILD / "tests/bench/empty-window"]}
        if editor := shutil.which("gnome-text-editor"):
            rivals["GNOME Text Editor"] = [editor, "--standalone", HERE / "conftest.py"]
        yield opening(app, "Opening, with GTK's default renderer",
                      rivals | {"a played sheet": [PROGRAM, played]}, "gl")
        yield opening(app, "Opening, with the cairo renderer",
                      rivals | {"the start page": [PROGRAM]}
                      | {name: [PROGRAM, path] for name, path in sheets.items()})
        yield Table("Answering: the main thread's time, until drawn and saved",
                    ["sheet", "a roll", "a change of hit points", "an undo", "within a frame"],
                    answering_rows(app, sheets))
        yield showing(app, "Showing part of a sheet", sheets, SHEET_VIEWS)
        yield Table(f"Memory in play, at {STEPS_IN_AN_HOUR} actions an hour",
                    ["actions", "memory"], memory_rows(app, played))

        parties = {f"{size} characters": party_of_samples(home, size) for size in (6, 60)}
        yield opening(app, "Opening a party",
                      {name: [PROGRAM, folder] for name, folder in parties.items()})
        yield showing(app, "Showing part of a party", parties, PARTY_VIEWS)
        yield Table("A live party", ["party", "an outside change shows after", "its CPU",
                                     f"CPU in {IDLE} idle seconds"], following_rows(app, parties))
