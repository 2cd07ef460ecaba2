"""Prints the benchmark as Markdown. tools/bench builds the programs and runs this.

A part is a module with `tables(cli)`, which yields each Table. To add one, name it in PARTS.
"""

import argparse
import os
import platform
import tempfile

import commands
import engine
import window
from measure import Clock
from shell import Shell

PARTS = {"engine": engine, "commands": commands, "window": window}


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/bench", description="Times Dreadsheet.")
    parser.add_argument("part", nargs="?", choices=PARTS, help="run this part alone")
    parser.add_argument("--cpu", action="store_true",
                        help="measure CPU time, on all cores together, for a busy machine")
    arguments = parser.parse_args()
    chosen, Clock.cpu = arguments.part, arguments.cpu
    print(f"Median {'CPU ' if Clock.cpu else ''}times of a release build, "
          f"on {len(os.sched_getaffinity(0))} "
          f"{platform.machine()} cores, with a load of {os.getloadavg()[0]:.1f} at the start.")
    for name in [chosen] if chosen else PARTS:
        with tempfile.TemporaryDirectory() as folder:
            cli = Shell(folder)
            # As users run it, without the tests' checks.
            del cli.env["G_DEBUG"], cli.env["G_SLICE"]
            for table in PARTS[name].tables(cli):
                table.print()


if __name__ == "__main__":
    main()
