"""Times the window against an empty libadwaita one, in one run. Give it a release build:

    DREADSHEET_BUILD=build/release /usr/bin/python3 tests/window/benchmark.py
"""

import json
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from harness import BUILD, HERE, App, Desktop

ROUNDS = 9
QUIET = 0.4  # seconds without any work, after which a program counts as done
PROGRAM = BUILD / "src/app/dreadsheet"


def cpu_seconds(pid, threads="*"):
    return sum(int(path.read_text().split()[0])
               for path in Path(f"/proc/{pid}/task").glob(f"{threads}/schedstat")) / 1e9


def megabytes(pid):
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.split("VmRSS:")[1].split()[0]) / 1000


def settle(pid):
    """When the main thread last did any work to speak of."""
    used, busy = 0, time.monotonic()
    while time.monotonic() - busy < QUIET:
        time.sleep(0.004)
        if (now := cpu_seconds(pid, pid)) - used > 0.002:
            used, busy = now, time.monotonic()
    return busy


def time_opening(app, command):
    began = time.monotonic()
    process = subprocess.Popen(command, env=app.env, stderr=subprocess.DEVNULL)
    figures = (settle(process.pid) - began) * 1000, cpu_seconds(process.pid) * 1000, \
        megabytes(process.pid)
    process.terminate()
    process.wait()
    return figures


def opening(app, sheets):
    commands = {"empty window": [BUILD / "tests/window/empty-window"], "start page": [PROGRAM]}
    commands |= {name: [PROGRAM, path] for name, path in sheets.items()}
    if editor := shutil.which("gnome-text-editor"):
        commands["GNOME Text Editor"] = [editor, "--standalone", HERE / "conftest.py"]
    rounds = [[time_opening(app, command) for command in commands.values()]
              for _ in range(ROUNDS)]
    medians = [[statistics.median(figure) for figure in zip(*runs)] for runs in zip(*rounds)]
    print("| opening | time, ms | CPU, ms | memory, MB |\n| --- | --- | --- | --- |")
    for name, figures in zip(commands, medians):
        cells = (f"{own:.0f} ({own / empty:.2f}×)" for own, empty in zip(figures, medians[0]))
        print(f"| {name} | {' | '.join(cells)} |")


def time_keys(app, keys):
    """The main thread's CPU time for each key, until the window is drawn and the sheet saved."""
    pid, costs = app.process.pid, []
    for key in keys:
        settle(pid)
        before = cpu_seconds(pid, pid)
        app.key(key)
        settle(pid)
        costs.append((cpu_seconds(pid, pid) - before) * 1000)
    return statistics.median(costs)


def answering(app, sheets):
    print("\n| main thread, ms | undo or redo | with the journal in view |\n| --- | --- | --- |")
    for name, path in sheets.items():
        app.start(path)
        app.activate("play", ["short-rest"])
        app.key("Escape")
        on_stats = time_keys(app, ["ctrl+z", "ctrl+y"] * 4)
        app.key("alt+7")
        on_journal = time_keys(app, ["ctrl+z", "ctrl+y"] * 4)
        print(f"| {name} | {on_stats:.1f} | {on_journal:.1f} |")
        app.quit()


def main():
    with Desktop() as desktop, tempfile.TemporaryDirectory() as home, App(desktop, home) as app:
        for only_for_tests in ("G_SLICE", "G_DEBUG", "GDK_DEBUG", "GDK_DISABLE"):
            del app.env[only_for_tests]
        app.write_gtk_settings()
        played = shutil.copy(HERE.parents[1] / "data/samples/ada-marsh.dreadsheet", home)
        sheet = json.loads(Path(played).read_text())
        sheet["journal"] = (sheet["journal"] * 10000)[:10000]
        long = Path(home, "long.dreadsheet")
        long.write_text(json.dumps(sheet))
        app.cli("set", long, "player=Benchmark")
        sheets = {"new sheet": app.new_sheet("mythos"), "played sheet": played,
                  "10,000 entries": long}
        opening(app, sheets)
        answering(app, sheets)


if __name__ == "__main__":
    main()
