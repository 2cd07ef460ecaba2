"""The manual page and the shell completion agree with the program."""

import os
import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("DREADSHEET_BUILD", ROOT / "build" / "dev")).resolve()
CLI = BUILD / "src/cli/dreadsheet-cli"
# Outside a terminal there is no compopt, so this one says what Bash would be asked to add.
COMPLETE = """
source "$1"; shift
compopt() { echo "$2"; }
COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
_dreadsheet_cli
printf '%s\\n' "${COMPREPLY[@]}"
"""


@pytest.fixture
def run(tmp_path):
    def running(*words):
        done = subprocess.run(words, cwd=tmp_path, text=True, capture_output=True, check=True,
                              env={"PATH": os.environ["PATH"], "HOME": str(tmp_path),
                                   "LC_ALL": "C.UTF-8"})
        assert done.stderr == ""
        return done.stdout

    return running


def test_the_manual_has_every_command_and_option(run):
    page = run(ROOT / "data/man/pages.sh", "dreadsheet-cli", "1").replace("\\-", "-")
    commands = re.findall(r"^  ([a-z]+) +(.*)", run(CLI, "--help"), re.M)
    assert len(commands) >= 11
    for command, summary in commands:
        assert re.search(rf"\\fB{command}\b.*\n{re.escape(summary)}\n", page), command
        for option in re.findall(r" (--[a-z]+)", run(CLI, command, "--help")):
            assert re.search(rf"\\fB(-., )?{option}\b", page), option


def test_the_manual_takes_translations(run, tmp_path):
    (tmp_path / "de.po").write_text(
        'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n'
        'msgid "SYNOPSIS"\nmsgstr "ÜBERSICHT"\n', encoding="utf-8")
    page = run(ROOT / "data/man/pages.sh", "dreadsheet", "1", "de.po")
    assert ".SH ÜBERSICHT\n" in page and ".SH OPTIONS\n" in page


@pytest.mark.parametrize("words, offered", [
    (["im"], ["import "]),
    (["new", ""], ["default"]),
    (["party", ""], ["dirnames"]),
    (["new", "x", "--sy"], ["--system "]),
    (["new", "x", "--system", "my"], ["mythos "]),
    (["new", "x", "--system", "=", "my"], ["mythos "]),
    (["new", "x", "--system", "mythos", "occulti"], ["occultism="]),
    (["import", "x", "-o", ""], ["default"]),
    (["pdf", "x", "--paper", ""], ["a4 ", "letter "]),
    (["do", r"My\ Ada", "disco"], ["discovery "]),
    (["do", "--seed", "1", "'My Ada'", "discovery", "sev"], ["severity="]),
    (["do", r"My\ Ada", "discovery", "severity", "=", "mi"], ["minor "]),
    (["set", r"My\ Ada", "hp", "=", "3", "armor", "=", "he"], ["heavy "]),
    (["set", r"My\ Ada", "now.prof"], []),
    (["get", r"My\ Ada", "hp", "now.prof"], ["now.proficiency "]),
    (["odds", r"My\ Ada", "discovery", "--of", "exhaus"], ["exhaustion "]),
    (["actions", "mythos", "disco"], ["discovery "]),
    (["nonsense", ""], []),
])
def test_completion(run, words, offered):
    run(CLI, "new", "My Ada", "--system", "mythos")
    printed = run("bash", "-c", COMPLETE, "bash", ROOT / "data/completion.bash", CLI, *words)
    assert [line for line in printed.split("\n") if line] == offered
