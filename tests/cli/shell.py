"""Runs dreadsheet-cli in a folder of its own."""

import json
import os
import shlex
import subprocess
from pathlib import Path

TESTS = Path(__file__).resolve().parents[1]
BUILD = Path(os.environ.get("DREADSHEET_BUILD", TESTS.parent / "build" / "dev")).resolve()
PROGRAM = BUILD / "src" / "cli" / "dreadsheet-cli"
# Unlike any status of the program's own, so that a crash never passes for a refusal.
SANITIZER_STATUS = 70


class Shell:
    def __init__(self, folder):
        self.folder = Path(folder) / "work"
        self.folder.mkdir()
        home = Path(folder) / "home"
        self.env = {name: value for name, value in os.environ.items()
                    if name in ("PATH", "LD_LIBRARY_PATH", "FONTCONFIG_FILE")}
        self.env |= {
            "HOME": str(home), "LC_ALL": "C.UTF-8", "G_DEBUG": "fatal-warnings",
            "G_SLICE": "always-malloc",
            "ASAN_OPTIONS": f"exitcode={SANITIZER_STATUS}",
            "UBSAN_OPTIONS": f"halt_on_error=1:print_stacktrace=1:exitcode={SANITIZER_STATUS}",
        }

    def __truediv__(self, name):
        return self.folder / name

    def start(self, line, *words, **options):
        """`line` is split as a shell would; `words` follow as they are."""
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
        return subprocess.Popen([PROGRAM, *shlex.split(line), *words], cwd=self.folder,
                                env=self.env, encoding="utf-8", **options)

    def run(self, line, *words):
        with self.start(line, *words) as process:
            stdout, stderr = process.communicate(timeout=120)
        return subprocess.CompletedProcess(line, process.returncode, stdout, stderr)

    def ok(self, line, *words):
        run = self.run(line, *words)
        assert run.returncode == 0, f"{line}: status {run.returncode}: {run.stderr}"
        return run.stdout

    def json(self, line, *words):
        return json.loads(self.ok(line, *words, "--json"))

    def fact(self, sheet, name):
        return json.loads(self.ok("get", sheet, name))[name]

    def files(self):
        return {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}

    def refused(self, line, *words, status=1):
        """Checks that nothing is printed or changed, and returns the message."""
        before = self.files()
        run = self.run(line, *words)
        assert run.returncode == status, f"{line}: status {run.returncode}: {run.stderr}"
        assert run.stderr.strip() and not run.stdout
        assert self.files() == before
        return run.stderr

    def adventure(self, name, steps):
        """Each step is an action and its arguments, as typed."""
        listed = [{"action": action, "with": dict(word.split("=", 1) for word in words)}
                  for action, *words in map(shlex.split, steps)]
        (self / name).write_text(json.dumps({"name": "The Cellar", "steps": listed}))
