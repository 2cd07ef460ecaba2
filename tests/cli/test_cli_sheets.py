import base64
import json
import struct
import zlib

from shell import TESTS


def test_get(cli):
    assert json.loads(cli.ok("get ada name wis dead dread.timer wis")) == {
        "name": "Ada", "wis": 14, "dead": False, "dread.timer": None}
    facts = json.loads(cli.ok("get ada"))
    assert facts["system"] == "mythos" and "dread.timer" not in facts
    assert all(isinstance(value, (str, int, bool)) for value in facts.values())


def test_set(cli):
    cli.ok("set ada save-bonus=-2 player=A=B item.rope.quantity=2")
    assert cli.json("get ada save-bonus player item.1.name") == {
        "save-bonus": -2, "player": "A=B", "item.1.name": "rope"}


def test_do_saves_what_it_prints(cli):
    played = cli.json("do ada discovery severity=minor danger=true --dice 18,14")
    facts = played["facts"]
    assert (facts.pop("test.total"), facts.pop("test.success")) == (9, False)
    assert facts["dread"] == 1 and facts == cli.json("get ada")
    assert any("~~18~~" in line for line in played["journal"])
    assert "~~18~~" in cli.ok("journal ada")


def test_seed(cli):
    totals = [cli.json(f"do ada roll dice=9d1000 --seed {seed}")["journal"] for seed in (1, 1, -1)]
    assert totals[0] == totals[1] != totals[2]


def test_forty_at_once_all_land(cli):
    cli.ok("set ada max-hp=100 hp=100")
    writers = [cli.start("do ada damage amount=1") for _ in range(40)]
    for writer in writers:
        assert writer.communicate(timeout=120)[1] == ""
        assert writer.returncode == 0
    assert cli.fact("ada", "hp") == 60
    assert [path.name for path in cli.files()] == ["ada"]


def test_journal(cli):
    assert "Nothing" in cli.ok("journal ada")
    for label in ("First", "*Second*"):
        cli.ok("do ada roll dice=d6", f"label={label}")
    journal = cli.ok("journal ada")
    assert journal.index("First") < journal.index("*Second*")
    assert "First" not in cli.ok("journal ada --last 1")
    assert r"\*Second\*" in cli.ok("journal ada --markdown")


def test_show(cli):
    cli.ok("set ada dread=3 insanity.phobia:blood=12 hp=4")
    shown = cli.ok("show ada")
    assert all(text in shown for text in ("Ada", "●●●○○○○", "Afraid", "blood", "4 of 10"))


def test_convert(cli):
    cli.ok("convert ada --system umbra")
    assert cli.json("get ada system name wis") == {"system": "umbra", "name": "Ada", "wis": 14}


def png_chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def test_portrait(cli):
    image = (b"\x89PNG\r\n\x1a\n" + png_chunk(b"IHDR", struct.pack(">IIBBBBB", 1, 1, 8, 0, 0, 0, 0))
             + png_chunk(b"IDAT", zlib.compress(b"\0\0")) + png_chunk(b"IEND", b""))
    (cli / "face.png").write_bytes(image)
    cli.ok("portrait ada face.png")
    assert cli.fact("ada", "portrait").endswith(base64.b64encode(image).decode())
    cli.ok("set ada portrait=")
    assert cli.fact("ada", "portrait") is None


def test_restore(cli):
    cli.ok("set ada wis=8")
    assert len(cli.ok("versions ada").splitlines()) == 2
    assert "8 → 14" in cli.ok("versions ada 2")
    cli.ok("restore ada 2")
    assert cli.fact("ada", "wis") == 14


def test_restore_a_damaged_file(cli):
    (cli / "ada").write_text("{")
    cli.refused("set ada wis=8")
    cli.ok("restore ada 1")
    assert cli.fact("ada", "wis") == 14


def test_import(cli):
    source = TESTS / "import" / "foundry.json"
    name = json.loads(source.read_text())["name"]
    assert name in cli.ok("import -o bea --system umbra", source)
    assert cli.json("get bea name system") == {"name": name, "system": "umbra"}
    cli.refused("import -o ada --system umbra", source)


def test_actions_and_facts(cli):
    mythos = cli.ok("actions mythos")
    assert "minor|moderate|major" in mythos and "[long-rest]" in mythos
    assert "exposure" not in mythos and "exposure" in cli.ok("actions")
    assert "paranoia" in cli.ok("actions mythos afflict")
    listed = {line.split()[0] for line in cli.ok("facts mythos").splitlines()}
    assert set(cli.json("get ada")) <= listed
