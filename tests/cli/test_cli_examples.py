import json

import pytest

from shell import Shell
from worked_examples import read_examples

EXAMPLES = list(read_examples())


def test_every_system_has_examples(cli):
    systems = {line.split()[0] for line in cli.ok("systems").splitlines() if line[0] != " "}
    assert systems == {example.steps[0].words[1] for example in EXAMPLES}


def play(cli, step):
    words = ["sheet", *step.words] + (["--dice", step.dice] if step.command == "do" else [])
    if step.command == "new":
        (cli / "sheet").unlink(missing_ok=True)
    if step.refused:
        cli.refused(step.command, *words)
        return
    if step.command == "do":
        facts = cli.json("do", *words)["facts"]
    else:
        cli.ok(step.command, *words)
        facts = cli.json("get sheet") if step.facts else {}
    # As JSON, so that 1 and true differ.
    assert json.dumps({id: facts.get(id) for id in step.facts}) == json.dumps(step.facts), step.line


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.title)
def test_example(tmp_path, example):
    cli = Shell(tmp_path)
    for step in example.steps:
        play(cli, step)
