import pytest

from shell import Shell


@pytest.fixture
def cli(tmp_path):
    """With one sheet, `ada`, already made."""
    shell = Shell(tmp_path)
    shell.ok("new ada --system mythos name=Ada wis=14")
    return shell


@pytest.fixture
def party(cli):
    """The same, with a folder `party` of Bea and Cy (mythos) and Dov (umbra)."""
    (cli / "party").mkdir()
    for name, system in (("Cy", "mythos"), ("Dov", "umbra"), ("Bea", "mythos")):
        cli.ok(f"new party/{name}.dreadsheet --system {system} name={name}")
    return cli
