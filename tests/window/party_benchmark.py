"""Times a party of 60 against one of 6, in one run. Give it a release build:

    DREADSHEET_BUILD=build/release /usr/bin/python3 tests/window/party_benchmark.py
"""

import itertools
import shutil
import statistics
import tempfile
import time
from pathlib import Path

from benchmark import PROGRAM, ROUNDS, cpu_seconds, settle, time_opening
from harness import HERE, App, Desktop

IDLE = 5  # seconds


def make_party(home, size):
    folder = Path(home, f"party-{size}")
    folder.mkdir()
    samples = sorted((HERE.parents[1] / "data/samples").glob("*.dreadsheet"))
    for number, sample in zip(range(size), itertools.cycle(samples)):
        shutil.copy(sample, folder / f"{number:02}.dreadsheet")
    return folder


def bytes_read(pid):
    return int(Path(f"/proc/{pid}/io").read_text().split()[1])


def following(app, folder):
    """The CPU time and the reading that one change from outside costs, and that idling does."""
    pid = app.start(folder).process.pid
    sheet = folder / "00.dreadsheet"
    costs = []
    for number in range(ROUNDS):
        settle(pid)
        cpu, read = cpu_seconds(pid), bytes_read(pid)
        app.cli("set", sheet, f"player=Player {number}")
        settle(pid)
        costs.append(((cpu_seconds(pid) - cpu) * 1000,
                      (bytes_read(pid) - read) / sheet.stat().st_size))
    cpu = cpu_seconds(pid, pid)
    time.sleep(IDLE)
    idle = (cpu_seconds(pid, pid) - cpu) * 1000
    app.quit()
    return *map(statistics.median, zip(*costs)), idle


def main():
    with Desktop() as desktop, tempfile.TemporaryDirectory() as home, App(desktop, home) as app:
        del app.env["G_SLICE"]
        app.write_gtk_settings()
        folders = {size: make_party(home, size) for size in (6, 60)}
        rounds = [[time_opening(app, [PROGRAM, folder])[:2] for folder in folders.values()]
                  for _ in range(ROUNDS)]
        medians = [[statistics.median(figure) for figure in zip(*runs)] for runs in zip(*rounds)]
        print("| characters | opening, ms | its CPU, ms | a change, CPU ms | read for it, sheets "
              f"| {IDLE} s idle, CPU ms |\n" + "| --- " * 6 + "|")
        for (size, folder), figures in zip(folders.items(), medians):
            cells = [f"{own:.0f} ({own / six:.2f}×)" for own, six in zip(figures, medians[0])]
            cells += [f"{figure:.1f}" for figure in following(app, folder)]
            print(f"| {size} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
