"""The character sheet and the blank sheet."""

import base64
import random
import struct
import zlib

import pytest

from printout import PAPERS, SYSTEMS, Word, overlaps, run, squeeze

PLAYED = {
    "mythos": (["dread=3", "occultism=7", "insanity.phobia:blood=12"],
               ["Afraid", "Staggered", "Paranoia", "blood", "In effect now"]),
    "umbra": (["insanity=3"], ["bonus actions", "In effect now"]),
    "sanity": (["sanity=4", "track=2"], ["Weakened", "Comatose", "Fortitude"]),
    "planar": (["madness=9", "ailment=paranoid"], ["Slipping", "Paranoid", "Will"]),
    "nightlands": (["madness=4", "effect.shakes=3"], ["The shakes", "Insanity table"]),
}


def numbered(stem, count):
    return [f"{stem}{number}x" for number in range(count)]


def test_the_check_for_overlaps_finds_one():
    word = Word(10, 10, 40, 20, "one")
    assert overlaps([word, Word(30, 12, 60, 22, "two")])
    assert not overlaps([word, Word(41, 10, 60, 20, "beside"), Word(10, 19, 40, 29, "below")])


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("system", SYSTEMS)
def test_one_side_holds_all_that_play_needs(desk, system, paper):
    facts, words = PLAYED[system]
    sheet = desk.sheet(system, "name=Ada Marsh", "attack.new.name=Harpoon",
                       "counter.new.name=Second Wind", *facts)
    pdf = desk.pdf(sheet, "--paper", paper)
    assert (len(pdf.pages), pdf.size, pdf.info["Title"]) == (1, PAPERS[paper], "Ada Marsh")
    for text in ["Ada Marsh", "Harpoon", "Second Wind", *words]:
        assert pdf.has(text), text


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_blank_sheet_has_nothing_of_the_character(desk, system):
    sheet = desk.sheet(system, "name=Ada Marsh", "item.new.name=Lantern", *PLAYED[system][0])
    pdf = desk.pdf(sheet, "--pages", "blank", "--paper", "letter")
    assert len(pdf.pages) == 2 and pdf.has("Attacks", 0) and pdf.has("Inventory", 1)
    assert pdf.text == desk.pdf("--system", system, "--pages", "blank", "--paper", "letter").text
    assert not pdf.has("Ada") and not pdf.has("Lantern") and not pdf.has("+0")


def test_numbers_are_worked_out(desk):
    sheet = desk.sheet("umbra", "str=17", "dex=16", "level=5", "ac=15", "insanity=3",
                       "skill.athletics=expert", "attack.1.name=Axe", "attack.1.damage=1d8+@str",
                       "attack.2.name=Axe", "attack.2.bonus=2")
    pdf = desk.pdf(sheet)
    for text in ["Athletics +9", "Axe +6 1d8+3", "Axe +8", "AC 12 was 15"]:
        assert pdf.has(text), text
    assert desk.pdf(desk.sheet("mythos", "occultism=14", name="seer")).has("Occultism +2")


def test_gear_spells_and_story_follow_only_if_there_are_any(desk):
    sheet = desk.sheet("mythos", "name=Ada", "bonds=My sister")
    pdf = desk.pdf(sheet)
    assert len(pdf.pages) == 1 and pdf.has("My sister") and not pdf.has("Inventory")

    desk.cli("set", sheet, *(f"item.new.name={item}" for item in numbered("item", 60)))
    pdf = desk.pdf(sheet)
    assert len(pdf.pages) == 2
    for text in ["Ada", "Page 2 of 2", "item0x", "item59x", "My sister"]:
        assert pdf.has(text, 1), text
    assert not pdf.has("Spells", 1) and not pdf.has("Flaws", 1)


@pytest.mark.parametrize("paper", PAPERS)
def test_nothing_is_cut(desk, paper):
    name = "".join(random.Random(7).choices("WMabcdefgh", k=200))
    fears, note, weapons = numbered("fear", 30), numbered("word", 3000), numbered("blade", 60)
    sheet = desk.sheet("mythos", f"name={name}", "dread=6", "notes=" + " ".join(note),
                       *(f"insanity.phobia:{fear}=12" for fear in fears),
                       *(f"attack.new.name={weapon}" for weapon in weapons))
    pdf = desk.pdf(sheet, "--paper", paper)
    printed = pdf.text.split()
    assert [word for word in printed if word.startswith("word")] == note
    assert [word for word in printed if word.startswith("blade")] == weapons
    assert all(fear in pdf.text for fear in fears)
    assert pdf.has("Faint", 0) and pdf.has("In effect now", 0)
    for index in range(len(pdf.pages)):
        assert pdf.has(name, index) and pdf.has(f"Page {index + 1} of {len(pdf.pages)}", index)


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_text_at_its_longest(desk, system):
    facts = ["name", "player", "class", "species", "background", "flaws", "attack.1.name",
             "attack.1.damage-type", "attack.1.notes", "counter.1.name", "stat.1.name",
             "stat.1.value", "item.1.name", "feature.1.name"]
    letters = dict(zip(facts, "БГДЖЗИЛПФЦЧШЩЮ"))
    sheet = desk.sheet(system, *(f"{fact}={letter * 4000}" for fact, letter in letters.items()))
    text = desk.pdf(sheet).text
    for fact, letter in letters.items():
        assert text.count(letter) >= 4000, fact
    assert desk.pdf(sheet, "--pages", "party").text.count(letters["flaws"]) == 4000


@pytest.mark.parametrize("name, language", [
    ("<b>Bob</b> & %s %n {1} \\", "en"), ("Zoë Ångström Nguyễn", "vi"), ("Родион", "ru"),
    ("Κασσάνδρα", "el"), ("芥川龍之介", "ja"), ("אברהם", "he"), ("الحظرد", "ar"),
])
def test_names_print_as_typed(desk, name, language):
    if not run("fc-list", f":lang={language}"):
        pytest.skip("no font for this script is installed")
    sheet = desk.sheet("mythos", f"name={name}", f"item.1.name={name}", f"notes={name}")
    pdf = desk.pdf(sheet, "--pages", "party,sheet,journal")
    assert pdf.info["Title"] == name
    for index in range(len(pdf.pages)):
        # In the order drawn, right-to-left text may come back reversed.
        assert pdf.has(name, index) or (language in ("he", "ar") and pdf.has(name[::-1], index))


@pytest.mark.parametrize("system", SYSTEMS)
def test_light_on_ink(desk, system):
    pixels = desk.pdf(desk.sheet(system, *PLAYED[system][0])).pixels()
    assert pixels[0] == 255 and min(pixels) < 40
    assert 1 - sum(pixels) / len(pixels) / 255 < 0.1


def test_a_portrait_is_printed(desk):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(
            ">I", zlib.crc32(kind + data))

    black = (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", 8, 8, 8, 0, 0, 0, 0))
             + chunk(b"IDAT", zlib.compress(bytes(9 * 8))) + chunk(b"IEND", b""))
    uri = "data:image/png;base64," + base64.b64encode(black).decode()
    sheet = desk.sheet("mythos", f"portrait={uri}")
    assert max(desk.pdf(sheet).pixels("-x", 50, "-y", 60, "-W", 20, "-H", 20)) < 10


@pytest.mark.parametrize("noun, cell, title, heads", [
    ("attack", "damage=1d6", "Attacks", "TO HIT DAMAGE"), ("spell", "level=3", "Spells", "LEVEL 3"),
])
def test_heads_are_repeated(desk, noun, cell, title, heads):
    pdf = desk.pdf(desk.sheet("umbra", *(f"{noun}.{n}.{fact}" for n in range(1, 201)
                                         for fact in (f"name=Row{n}", cell))))
    text = squeeze(pdf.text)
    assert text.count(f"{title},continued") == text.count(squeeze(f"continued {heads}")) > 1


def test_dice_in_a_custom_stat_are_worked_out(desk):
    pdf = desk.pdf(desk.sheet("planar", "wis=16", "stat.1.name=Luck", "stat.1.value=1d6+@wis"))
    assert pdf.has("1d6+3") and not pdf.has("@")
