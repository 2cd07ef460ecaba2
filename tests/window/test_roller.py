"""The roller: odds, real dice, questions, results and the keyboard."""

import re

import pytest

REAL_DICE = {"real-dice": "true"}


def roll(app, *faces):
    """Types real dice, once the roller asks for one."""
    app.see("Roll a d")
    app.type("".join(f"{face}\n" for face in faces))


def test_a_horror_takes_three_clicks(app):
    path = app.new_sheet("mythos", "name=Ada")
    app.start(path)
    app.click("Face a Horror…")
    app.see("Occultism save against DC 15")
    app.see("5% to pass")
    app.see("Dread afterwards (now 0). 0: 5%, 2: 95%")
    app.click("Roll", "button")
    verdict = app.find(re.compile("^(Success|Failure)$")).name
    app.click("Done")
    app.wait_gone("Done")
    app.see("Dread 0 of 7" if verdict == "Success" else "Dread 2 of 7")
    app.wait_saved(path, "dread", 0 if verdict == "Success" else 2)


def test_real_dice_step_back_and_undo(app):
    path = app.new_sheet("mythos", "dread=3", "occultism=7")
    app.start(path)
    app.click("Face a Horror…")
    app.click("Type In Dice")
    roll(app, 21)
    app.see("This die shows a number from 1 to 20.")
    app.key("ctrl+a")
    roll(app, 3, 19)
    app.see("Dice so far: 3, 19")
    app.see("the second of two dice")
    app.click("Previous Die")
    app.find("Dice so far: 3")
    app.see("the first of two dice")
    app.click("4", "button")
    app.see("Dice so far: 3, 4")
    roll(app, 7, 9)
    app.see("An insanity takes hold: Erratic behavior")
    app.wait_saved(path, "insanity.erratic", 15)
    assert app.facts(path)["dread"] == 5

    app.click("Undo", "button")
    app.wait_saved(path, "dread", 3)
    assert app.facts(path)["insanities"] == 0
    app.see("20% to pass")


def test_odds_follow_the_form(app):
    app.start(app.new_sheet("mythos"))
    app.activate("roller", ["save", "ability=wis", "dc=11"])
    app.see("50% to pass")
    for dc, words in ((21, "cannot be passed"), (1, "cannot be failed"), (16, "25% to pass")):
        app.fill("DC", dc)
        app.see(words)

    app.fill("DC", "high")
    app.wait(lambda: not app.find("Roll", "button").has("sensitive"))
    assert "to pass" not in app.words()


def test_advantage_is_named_before_the_roll(app):
    app.start(app.new_sheet("mythos", "dread=2", "wis=14"))
    app.activate("roller", ["check", "skill=perception", "dc=13", "bonus=-2"])
    app.see("+2 Wisdom")
    app.see("Two dice, keeping the lower")
    app.see("16% to pass")


def test_odds_can_be_hidden(app):
    app.start(app.new_sheet("mythos"), settings={"show-odds": "false"})
    app.click("Face a Horror…")
    app.see("Occultism save against DC 15")
    app.click("Magical fear")
    app.see("Wisdom save against DC 15")
    assert not re.search("to pass|afterwards", app.words())


def test_dice_typed_into_the_search(app):
    app.start(app.new_sheet("mythos"), settings=REAL_DICE)
    app.click("Roll…")
    app.wait_title("Roll or Act")
    app.type("2d6+3\n")
    app.see("10 on average")
    app.see("From 5 to 15")
    app.find("58%")
    app.key("Return")
    roll(app, 6, 5)
    app.find("14", "label")


def test_a_tie_is_asked_about_and_the_dice_stand(app):
    path = app.new_sheet("planar", "madness=4", "int=14", "cha=14", "rule.will-saves=true")
    app.start(path, settings=REAL_DICE)
    app.activate("play", ["witness", "event=divine-realm"])
    roll(app, 2)
    app.see("Which does the character lean on most?")
    assert not app.find_all("Decide Later")
    app.click("Charisma", "button")
    app.see("Dice so far: 2")
    roll(app, 80)
    app.wait_saved(path, "ailment", "narcissist")


def test_leaving_a_question_keeps_the_roll(app):
    path = app.new_sheet("sanity", "sanity=6")
    app.start(path, settings=REAL_DICE)
    app.activate("play", ["sanity-check"])
    roll(app, 15, 3, 2)
    app.see("What is it?")
    assert app.facts(path)["sanity"] == 6
    app.key("Escape")
    app.wait_saved(path, "sanity", 3)
    assert app.facts(path)["derangements"] == 1


def test_naming_a_derangement_by_keyboard(app):
    path = app.new_sheet("sanity", "sanity=6")
    app.start(path, settings=REAL_DICE)
    app.activate("play", ["sanity-check"])
    roll(app, 15, 3, 2)
    app.see("What is it?")
    app.key("space")
    app.see("Phobia")
    app.key("Down", "Down", "Return")
    app.fill("Subject", "moths")
    app.tab_to("Continue")
    app.key("Return")
    app.wait_saved(path, "derangement.1", "phobia:moths")
    assert app.facts(path)["deranged.rounds"] == 2


def test_the_result_is_on_the_sheet_as_it_is_now(app):
    path = app.new_sheet("mythos")
    app.start(path, settings=REAL_DICE)
    app.activate("play", ["discovery", "severity=minor"])
    app.see("Roll a d20")
    app.cli("set", path, "dread=2")
    app.see("Dread 2 of 7")
    roll(app, 1)
    app.wait_saved(path, "dread", 3)


def test_a_click_on_a_number_needs_no_dialog(app):
    path = app.new_sheet("mythos", "name=Ada")
    app.start(path)
    app.activate("play", ["damage", "amount=4"])
    app.wait_saved(path, "hp", 6)
    app.activate("play", ["check", "ability=str"])
    app.see("Strength check: ")
    assert len(app.tree().children) == 1


def test_a_refusal_is_explained(app):
    app.start(app.new_sheet("mythos"))
    app.activate("play", ["calm"])
    app.wait_title("Be calmed")
    app.wait(lambda: not app.find("Apply", "button").has("sensitive"))
    app.find(re.compile("no dread"))


def test_keyboard_alone(app):
    path = app.new_sheet("umbra", "name=Ada")
    app.start(path, settings=REAL_DICE)
    app.tab_to("Face a Horror…")
    app.key("Return")
    app.wait_title("Exposure")
    app.key("Return")
    roll(app, 2)
    app.see("Failure")
    app.key("Return")
    app.wait_title("Ada")
    app.wait_saved(path, "insanity", 1)
    assert app.focused().name == "Face a Horror…"


@pytest.mark.parametrize("system", ["mythos", "umbra", "sanity", "planar", "nightlands"])
def test_every_action_opens_from_the_chooser(app, system):
    app.start(app.new_sheet(system))
    app.click("Roll…")
    app.wait_title("Roll or Act")
    roller = app.tree().children[-1]
    labels = [row.name for row in app.find_all(role="list item", within=roller)]
    listed = re.findall(r"^[a-z-]+ · ", app.cli("actions", system), re.MULTILINE)
    assert len(labels) == len(listed) > 5
    for label in labels:
        app.fill("Search actions", label)
        app.key("Return")
        app.wait(lambda: app.title() == label, lambda: f"{label!r}, not {app.title()!r}")
        app.key("alt+Left")
        app.wait_title("Roll or Act")


def test_a_form_that_starts_with_typing_takes_the_keys(app):
    path = app.new_sheet("mythos", "name=Ada")
    app.start(path)
    app.activate("roller", ["damage"])
    app.wait_title("damage")
    app.type("3\n")
    app.wait_saved(path, "hp", 7)


@pytest.mark.parametrize("system", ["mythos", "umbra", "sanity", "nightlands"])
def test_on_a_phone_the_odds_stay_in_view(app, system):
    app.start(app.new_sheet(system), size=(360, 640))
    app.click("Face a Horror…")
    chart = app.find(re.compile(" afterwards "), "image")

    def in_view():
        _, top, _, height = chart.extents
        return height > 0 and 0 < top and top + height <= app.find("Roll", "button").extents[1]

    app.wait(in_view, "the chart to be above the buttons")
    app.press("More Options")
    app.wait(in_view, "the chart to stay there")
    assert app.size()[0] <= 370 and app.size()[1] <= 650


def test_a_result_that_was_read_beforehand_needs_no_second_look(app):
    path = app.new_sheet("mythos", "name=Ada", "hp=4")
    app.start(path)
    app.activate("roller", ["long-rest"])
    app.see("No Dice Needed")
    app.click("Apply")
    app.wait(lambda: len(app.tree().children) == 1, "the roller to close")
    app.see("Hit points 4 → 10")
    app.wait_saved(path, "hp", 10)
    app.click(app.wait(lambda: app.find_all("Undo", "button")[1:])[0])
    app.wait_saved(path, "hp", 4)


def test_on_a_phone_a_short_result_needs_no_dialog(app):
    app.start(app.new_sheet("mythos", "name=Ada"), size=(360, 640))
    app.activate("play", ["damage", "amount=4"])
    app.see("Hit points 10 → 6")
    assert len(app.tree().children) == 1


def test_the_search_finds_what_is_on_the_sheet(app):
    app.start(app.new_sheet("mythos", "wis=14", "dex=18", "save.wis=true", "slots.2=1",
                            "attack.Dagger.ability=dex", "spell.Hex <b>.level=1"))
    app.click("Roll…")
    for typed, title, words in [("perc", "Ability check", "Perception"),
                                ("wis save", "Saving throw", "+4"),
                                ("dagg", "Attack", "+4 Dexterity"),
                                ("hex", "Cast a spell", "A slot of level 2 is spent")]:
        app.wait_title("Roll or Act")
        app.type(typed + "\n")
        app.wait_title(title)
        app.wait(lambda: app.find_all(re.compile(re.escape(words)), "label",
                                      within=app.tree().children[-1]), words)
        app.key("alt+Left")


def test_tab_goes_round_the_whole_form(app):
    app.start(app.new_sheet("mythos"))
    app.click("Face a Horror…")
    app.wait_title("Dreadful discovery")
    for name in ("Back", "Severity", "Present danger", "More Options", "Type In Dice"):
        app.tab_to(app.find(name, within=app.tree().children[-1]), limit=12)


def test_a_weapon_fills_in_the_form(app):
    app.start(app.new_sheet("mythos", "attack.Dagger.ability=dex", "attack.1.damage=1d4+@dex"))
    app.activate("roller", ["attack", "weapon=1"])
    app.find("Dexterity", "label", within=app.find("Ability", "combo box"))
    assert app.find("Damage dice", "text box").text == "1d4+@dex"


def test_a_short_result_is_not_wrapped_in_its_toast(app):
    app.start(app.new_sheet("sanity"))
    app.activate("play", ["check", "ability=str"])
    line = app.find(re.compile(r"^Strength check: \d+\.$"), "label")
    app.wait(lambda: line.extents[3] > 0, "the toast to be laid out")
    assert line.extents[3] < 1.5 * app.find("Saving Throws").extents[3]
