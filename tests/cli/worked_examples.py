"""The worked examples in tests/rules.

A `#` line titles an example. Each other line is a `new`, `set` or `do` command without its file.
After `=>` stand the facts that must then hold (`null` for absent), or `refused`. A `do` with no
--dice must roll none.
"""

import json
import shlex
from collections import namedtuple

from shell import TESTS

Example = namedtuple("Example", "title steps")
Step = namedtuple("Step", "line command words dice refused facts")


def read_value(text):
    try:
        return json.loads(text)
    except ValueError:
        return text


def read_step(line):
    typed, _, wanted = line.partition("=>")
    command, *words = shlex.split(typed)
    dice = ""
    if command == "new":
        words.insert(0, "--system")
    if "--dice" in words:
        place = words.index("--dice")
        dice = words[place + 1]
        del words[place:place + 2]
    refused = wanted.strip() == "refused"
    pairs = [] if refused else [word.split("=", 1) for word in wanted.split()]
    return Step(line, command, words, dice, refused, {id: read_value(text) for id, text in pairs})


def read_examples():
    for path in sorted((TESTS / "rules").glob("*.examples")):
        for block in path.read_text(encoding="utf-8").strip().split("\n\n"):
            title, *lines = block.splitlines()
            yield Example(f"{path.stem} {title.lstrip('# ')}", [read_step(line) for line in lines])
