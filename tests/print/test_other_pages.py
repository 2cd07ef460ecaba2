"""The party page, the rules reference, the journal, and writing the file."""

import re
import resource
import signal

import pytest

from printout import PAPERS, SYSTEMS


def make_party(desk, size, *facts):
    for index in range(size):
        desk.sheet(SYSTEMS[index % len(SYSTEMS)], f"name=Hero{index}x", f"bonds=Bond{index}x",
                   *facts, name=f"Night Watch/{index:02}")
    return desk.folder / "Night Watch"


@pytest.mark.parametrize("paper", PAPERS)
def test_six_characters_on_one_side(desk, paper):
    party = make_party(desk, 6, "flaws=" + "I cannot leave a door unopened. " * 3)
    desk.cli("set", party / "00.dreadsheet", "dread=4", "occultism=7", "insanity.paranoia=14",
             "insanity.phobia:blood=12", "hp=7")
    pdf = desk.pdf(party, "--pages", "party", "--paper", paper)
    assert len(pdf.pages) == 1
    for text in ["Night Watch", "Staggered", "blood", "7/10"]:
        assert pdf.has(text), text
    assert all(pdf.has(f"Hero{index}x") and pdf.has(f"Bond{index}x") for index in range(6))


def test_a_larger_party_goes_on_overleaf(desk):
    pdf = desk.pdf(make_party(desk, 7), "--pages", "party")
    assert [re.findall(r"Hero(\d)x", page) for page in pdf.pages] == [list("012345"), ["6"]]


def test_one_long_card_hides_nobody(desk):
    party = make_party(desk, 6)
    words = [f"word{number}x" for number in range(1500)]
    desk.cli("set", party / "01.dreadsheet", "flaws=" + " ".join(words))
    pdf = desk.pdf(party, "--pages", "party")
    assert all(pdf.has(f"Bond{index}x", 0) for index in range(6))
    assert re.findall(r"word\d+x", pdf.text) == words
    assert pdf.has("Hero1x, continued", 1)


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("system", SYSTEMS)
def test_the_reference_is_one_page(desk, system, paper):
    pdf = desk.pdf("--system", system, "--pages", "reference", "--paper", paper)
    assert len(pdf.pages) == 1 and len(pdf.text.split()) > 150


def test_house_rules_are_applied(desk):
    usual = desk.sheet("planar", name="party/usual")
    desk.sheet("planar", name="party/same")
    changed = desk.sheet("planar", "rule.threshold-100=4321", name="party/changed")
    for pages in ("reference", "blank"):
        assert desk.pdf(changed, "--pages", pages).has("4320")
        assert not desk.pdf(usual, "--pages", pages).has("4320")
    assert len(desk.pdf("party", "--pages", "reference").pages) == 2


def test_a_party_journal_is_one_story(desk):
    sheets = [desk.sheet("mythos", f"name={name}", name=f"party/{name}") for name in ("Ann", "Bo")]
    for turn in range(4):
        desk.cli("do", sheets[turn % 2], "roll", "dice=1d6", f"label=turn{turn}x", "--dice", 4)
    pdf = desk.pdf("party", "--pages", "journal")
    assert list(dict.fromkeys(re.findall(r"turn(\d)x", pdf.text))) == list("0123")
    assert re.findall(r"(Ann|Bo) ·", pdf.text) == ["Ann", "Bo", "Ann", "Bo"]


def test_a_failed_export_leaves_the_file(desk):
    def fill_the_disk():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    sheet = desk.sheet("mythos")
    earlier = desk.pdf(sheet).path.read_bytes()
    before = sorted(desk.folder.iterdir())
    done = desk.attempt("pdf", sheet, "--pages", "blank", "-o", "out.pdf", preexec_fn=fill_the_disk)
    assert done.returncode == 1 and "out.pdf" in done.stderr
    assert (desk.folder / "out.pdf").read_bytes() == earlier
    assert sorted(desk.folder.iterdir()) == before
