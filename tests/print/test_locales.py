"""Paper, order and direction follow the locale."""

import pytest

from printout import PAPERS, squeeze


def find(pdf, text, page=0):
    return next(word for word in pdf.words()[page] if squeeze(word.text) == text)


@pytest.mark.parametrize("locale, paper", [("en_US", "letter"), ("en_GB", "a4")])
def test_paper(desk, locale, paper):
    desk.speak(locale)
    sheet = desk.sheet("umbra")
    assert desk.pdf(sheet).size == PAPERS[paper]
    for given, size in PAPERS.items():
        assert desk.pdf(sheet, "--paper", given).size == size


def test_skills_are_in_the_order_of_the_language(desk):
    desk.speak("de_DE")
    pdf = desk.pdf(desk.sheet("umbra"))
    skills = [find(pdf, name) for name in
              ["Akrobatik", "Athletik", "Heimlichkeit", "Religion", "Überzeugen", "Wahrnehmung"]]
    assert skills == sorted(skills, key=lambda word: (round(word.left), word.top))


def test_pages_are_mirrored_right_to_left(desk):
    sheet = desk.sheet("mythos", "name=Ada", "dex=18")
    usual = desk.pdf(sheet)
    places = {text: find(usual, text) for text in ["Ada", "Acrobatics", "Staggered"]}
    desk.env["LANGUAGE"] = "he"
    mirrored = desk.pdf(sheet)
    for text, place in places.items():
        assert find(mirrored, text).right == pytest.approx(usual.size[0] - place.left, abs=1)
    assert find(mirrored, "+4")


def test_a_right_to_left_name_does_not_turn_a_sentence_around(desk):
    sheet = desk.sheet("umbra")
    desk.cli("do", sheet, "check", "ability=str", "label=חרב", "dc=5", "--dice", "17")
    pdf = desk.pdf(sheet, "--pages", "journal")
    verdict = find(pdf, "Succeeded.")
    line = sorted(word for word in pdf.words()[0] if abs(word.bottom - verdict.bottom) < 4)
    assert line[0].text.strip(":")[0] in "חרב" and line[-1] == verdict
