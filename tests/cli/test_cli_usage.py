import re
import subprocess

import pytest

from shell import PROGRAM


def test_every_command_has_help(cli):
    commands = re.findall(r"^  (\w+)  ", cli.ok("--help"), re.MULTILINE)
    assert {"new", "set", "get", "do", "actions", "odds", "forecast", "roll", "party", "pdf",
            "import"} <= set(commands)
    for command in commands:
        assert f"dreadsheet-cli {command}" in cli.ok(command, "--help")
        assert cli.ok("help", command) == cli.ok(command, "--help")
    assert "--dice" in cli.ok("roll -h")


def test_a_sheet_stands_for_its_system(cli):
    cli.ok("new bea --system umbra")
    for line in ("facts {}", "actions {}", "actions {} exposure"):
        assert cli.ok(line.format("bea")) == cli.ok(line.format("umbra"))


def test_show_takes_a_folder(cli):
    cli.ok("new bea.dreadsheet --system umbra name=Bea")
    assert cli.ok("show .") == cli.ok("show bea.dreadsheet")


@pytest.mark.parametrize("line, advice", [
    ("new bea", "systems"),
    ("odds ada initiative", "tracker"),
    ("set ada name=Ada Marsh", "quotes"),
])
def test_malformed_says_what_to_do(cli, line, advice):
    assert advice in cli.refused(line, status=2)


def test_version(cli):
    assert re.fullmatch(r"dreadsheet-cli \d+\.\d+\.\d+\n", cli.ok("--version"))


def test_it_does_not_link_gtk():
    libraries = subprocess.check_output(["ldd", PROGRAM], text=True)
    assert "libglib" in libraries and "libgtk" not in libraries


@pytest.mark.parametrize("line", [
    "", "dance", "--json", "new bea", "new --system mythos", "new bea --system", "set ada",
    "set ada wis", "set ada =3", "get", "get ada --dice 1", "do ada", "do ada wait 1h",
    "do ada initiative --dice x", "do ada initiative --dice 1,,2", "do ada initiative --dice",
    "do ada initiative --dice 1 --dice 2", "do ada initiative --seed 1.5", "do ada initiative -x",
    "odds ada initiative", "forecast ada --of dread", "roll", "roll d6 --odds --dice 3",
    "roll d6 --loaded", "party", "party a b", "pdf ada", "pdf -o out.pdf",
    "pdf ada -o out.pdf --paper a3", "pdf ada -o out.pdf --pages cover", "import x -o bea",
    "restore ada newest", "journal ada --last 0",
])
def test_malformed(cli, line):
    cli.refused(line, status=2)


@pytest.mark.parametrize("line, cause", [
    ("new ada --system mythos", "ada"),
    ("new bea --system chess", "chess"),
    ("new bea --system mythos wis=31", "30"),
    ("set ada str=12 wis=31", "30"),
    ("set ada luck=3", "luck"),
    ("get ada wis luck", "luck"),
    ("get nobody", "nobody"),
    ("do ada juggle", "juggle"),
    ("do ada wait duration=1h speed=2", "speed"),
    ("do ada initiative --dice ''", "d20"),
    ("do ada initiative --dice 21", "21"),
    ("do ada initiative --dice -1", "d20"),
    ("do ada initiative --dice 3,4", "1"),
    ("odds ada initiative --of luck", "luck"),
    ("forecast ada nowhere.json --of dread", "nowhere.json"),
    ("party nowhere", "nowhere"),
    ("actions chess", "chess"),
    ("import ada -o bea --system mythos", "ada"),
    ("portrait ada ada", "PNG"),
    ("convert ada --system nightlands", "base game"),
    ("restore ada 99", "1"),
])
def test_refused(cli, line, cause):
    assert cause in cli.refused(line)


@pytest.mark.parametrize("locale", ["C", "POSIX", "C.UTF-8", "xx_XX.UTF-8"])
def test_any_script_in_any_locale(cli, locale):
    cli.env["LC_ALL"] = locale
    cli.ok("new Ζωή.dreadsheet --system mythos name=Ζωή")
    assert cli.fact("Ζωή.dreadsheet", "name") == "Ζωή"
    assert "Ζωή" in cli.ok("do Ζωή.dreadsheet afflict insanity=phobia:蜘蛛")
    assert cli.json("odds Ζωή.dreadsheet wait duration=1h --of insanity.phobia:蜘蛛")["outcomes"] == [
        {"value": 15, "chance": 1}]
    assert cli.json("roll 3×2−1")["total"] == 5
    assert "Ζωή" in cli.refused("get Ζωή")


def test_bytes_that_are_not_text(cli):
    assert "UTF-8" in cli.refused("set ada", b"name=Zo\xeb")
    for line in ("get ada", "do ada", "roll", "actions", "odds ada initiative --of"):
        cli.refused(line, b"\xeb")


def test_file_named_like_an_option(cli):
    cli.ok("new --system mythos -- --json name=Dash")
    assert cli.ok("get -- --json name") == '{"name": "Dash"}\n'


def test_text_stays_text(cli):
    cli.ok("set ada", "name=%s <b>Ada</b>", "bonds=\x1b[2JHome")
    shown = cli.ok("show ada")
    assert "%s <b>Ada</b>" in shown and "Home" in shown and "\x1b" not in shown


def test_output_that_cannot_be_written(cli):
    with open("/dev/full", "w") as full, cli.start("get ada", stdout=full) as process:
        assert "could not be written" in process.stderr.read()
        assert process.wait() == 1
