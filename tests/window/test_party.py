"""The party's window, as a GM uses it."""

import json
import re
import shutil
import time

import pytest


@pytest.fixture
def party(app):
    def add(name, system, *facts):
        return app.new_sheet(system, f"name={name}", *facts, path=f"party/{name}.dreadsheet")

    add.folder = app.home / "party"
    add.folder.mkdir()
    return add


def card(app, name):
    return app.wait(lambda: next((node for node in app.find_all(name) if node.children), None),
                    f"{name}'s card")


def card_says(app, name, text):
    def says():
        cards = [node for node in app.find_all(name) if node.children]
        return any(text in node.name for card in cards for node in card.walk())

    app.wait(says, lambda: f"{text!r} on {name}'s card in:\n{app.tree().outline()}")


def card_order(app):
    buttons = app.find_all(re.compile("^Details of "))
    return list(dict.fromkeys(node.name.removeprefix("Details of ") for node in buttons))


def finish(app):
    app.click("Done")
    app.wait_title("party")


def give_die(app, name, face):
    app.see(f"{name} rolls a d")
    app.wait(lambda: app.title() != "party", "the dialog to take the keyboard")
    app.type(f"{face}\n")


def test_group_horror_on_a_mixed_party_is_followed_and_undone(app, party):
    ada = party("Ada", "mythos", "occultism=10")
    bram = party("Bram", "umbra")
    cleo = party("Cleo", "mythos")
    dov = party("Dov", "nightlands")
    untouched = cleo.read_bytes(), dov.read_bytes()
    app.start(party.folder)

    app.click("Face a Horror…")
    app.see("30% to pass")
    app.click(re.compile("(?i)personal.* for Ada"))
    app.see("9% to pass")
    app.press("Cleo takes part")
    app.press("Dov takes part")
    app.click("Type In Dice")
    give_die(app, "Ada", 18)
    give_die(app, "Ada", 4)
    app.see("Ada\nOccultism save")
    give_die(app, "Bram", 3)
    app.see("Dread 0 → 2")
    assert (app.facts(ada)["dread"], app.facts(bram)["insanity"]) == (2, 1)
    assert (cleo.read_bytes(), dov.read_bytes()) == untouched
    finish(app)
    card_says(app, "Ada", "Dread 2")

    app.cli("do", ada, "damage", "amount=3")
    card_says(app, "Ada", "HP 7/10")

    app.click("Undo")
    card_says(app, "Ada", "Dread 0")
    assert (app.facts(ada)["dread"], app.facts(ada)["hp"]) == (0, 7)
    assert app.facts(bram)["insanity"] == 0


def test_undo_asks_before_it_touches_a_later_change(app, party):
    ada = party("Ada", "umbra")
    app.start(party.folder, settings={"real-dice": "true"})
    app.key("ctrl+h")
    app.wait_title("Face a Horror")
    app.key("Return")
    give_die(app, "Ada", 1)
    finish(app)
    app.cli("set", ada, "insanity=4")
    card_says(app, "Ada", " 4")
    app.click("Undo")
    app.see("Ada: ")
    assert app.facts(ada)["insanity"] == 4

    app.cli("set", ada, "insanity=5")
    app.wait_gone("Keep")
    assert app.facts(ada)["insanity"] == 5


def test_files_come_and_go_and_bad_ones_hide_nobody(app, party):
    app.start(party.folder)
    app.see("Gather the Party")
    ada = party("Ada", "mythos", "bonds=My <b>sister</b> & her ship")
    card_says(app, "Ada", "My <b>sister</b> & her ship")

    broken = party.folder / "Broken.dreadsheet"
    broken.write_text('{"format": ')
    copy = party.folder / "Ada.sync-conflict-20270102-091500-ABCDEFG.dreadsheet"
    shutil.copy(ada, copy)
    bram = party("Bram", "planar")
    app.see("Broken.dreadsheet")
    app.see("conflicting copy")
    app.wait(lambda: card_order(app) == ["Ada", "Bram"], "both cards")

    app.click(f"Set Aside {copy.name}")
    app.wait_gone(re.compile("conflicting copy"))
    assert (party.folder / "removed" / copy.name).read_bytes() == ada.read_bytes()
    assert broken.read_text() == '{"format": '
    broken.unlink()
    bram.unlink()
    app.wait_gone(re.compile("Broken.dreadsheet"))
    app.wait(lambda: card_order(app) == ["Ada"], "Bram to go")


def test_sorts_marks_the_worst_and_opens_a_sheet(app, party):
    ada = party("Ada", "mythos", "dread=1")
    party("Bram", "umbra", "insanity=3")
    app.start(party.folder, settings={"party-sort": "'peril'"})
    card_says(app, "Bram", "Nearest to breaking")
    assert card_order(app) == ["Bram", "Ada"]
    app.cli("set", ada, "dread=7")
    card_says(app, "Ada", "Nearest to breaking")
    assert card_order(app) == ["Ada", "Bram"]
    app.point(card(app, "Bram"))
    app.wait_title("Bram")


def test_removing_keeps_the_file(app, party):
    ada = party("Ada", "mythos")
    party("Bram", "umbra")
    contents = ada.read_bytes()
    app.start(party.folder)
    app.click("Menu for Ada")
    app.click("Remove from Party")
    app.wait(lambda: card_order(app) == ["Bram"], "Ada to go")
    assert (party.folder / "removed" / ada.name).read_bytes() == contents
    time.sleep(1)  # for any tooltip that the vanished menu was about to show
    app.click("Undo")
    app.wait(lambda: card_order(app) == ["Ada", "Bram"], "Ada to come back")
    assert ada.read_bytes() == contents


def test_a_large_party_scrolls_to_its_last(app, party):
    first = party("Aa", "mythos")
    for number in range(20):
        (party.folder / f"{number}.dreadsheet").write_text(
            first.read_text().replace('"Aa"', f'"Hand {number:02}"'))
    app.start(party.folder)

    def reached():
        app.desktop.xdotool("mousemove", "--window", app.active_window(), 200, 300,
                            "click", "--repeat", 5, 5)
        return "Hand 19" in card_order(app)

    app.wait(reached, "the last card")


def test_a_death_offers_the_check_to_witnesses(app, party):
    ada = party("Ada", "sanity")
    bram = party("Bram", "sanity", "track=6")
    app.start(party.folder)
    app.cli("do", bram, "sanity-check", "loss=1", "--dice", "19")
    app.see("Bram has died")
    app.click("Witnesses…")
    app.click("Type In Dice")
    give_die(app, "Ada", 15)
    give_die(app, "Ada", 2)
    finish(app)
    assert (app.facts(ada)["sanity"], app.facts(ada)["track"]) == (8, 1)
    app.wait_gone(re.compile("has died"))


def test_rest_and_house_rules_reach_everyone(app, party):
    ada = party("Ada", "mythos", "hp=2", "rule.exhaustion=2024")
    app.cli("do", ada, "discovery", "severity=moderate", "--dice", "1")
    bram = party("Bram", "umbra", "hp=5", "rule.exhaustion=2024")
    cleo = party("Cleo", "umbra")
    app.start(party.folder)
    app.point("Rest")
    app.click("Long Rest…")
    app.see("Dread 2 → 1")
    app.click("Apply to All")
    finish(app)
    assert [app.facts(path)["hp"] for path in (ada, bram)] == [10, 10]

    app.key("alt+2")
    story = app.find("Chart of Dread for Ada").get("Accessible", "Description")
    assert re.findall(r"Dread (\d)", story) == ["0", "2", "1"]
    app.see("Long rest")

    app.menu("House Rules")
    app.click("Make Everyone Play by These")
    app.wait_saved(cleo, "rule.exhaustion", 2024)


def test_planner_forecasts_saves_and_plays(app, party):
    ada = party("Ada", "mythos")
    party("Bram", "umbra")
    app.start(party.folder, settings={"real-dice": "true"})
    app.click("Planner")
    app.fill("Name of the adventure", "The Crypt")
    app.click("Add Horror")
    app.fill("Title of the step", "The door")
    app.see("Dread 0 → about 1.9")
    app.see("Step 1 does the most harm: The door")
    app.click("Back to the Steps")

    path = app.home / "data/dreadsheet/adventures/The Crypt.json"
    app.wait(lambda: path.exists() and "The door" in path.read_text(), "the adventure's file")
    adventure = json.loads(path.read_text())
    assert [step["action"] for step in adventure["steps"]] == ["discovery", "exposure"]
    adventure["steps"].append({"title": "The altar", "action": "dread",
                               "with": {"levels": 5, "dc": 30}})
    path.write_text(json.dumps(adventure))
    app.see("Step 2 does the most harm: The altar")

    app.click("Play Step 1")
    give_die(app, "Ada", 1)
    give_die(app, "Bram", 20)
    finish(app)
    app.see("Played")
    app.see("Dread 2 → 7")
    assert app.facts(ada)["dread"] == 2

    app.quit()
    app.start(party.folder)
    app.key("alt+3")
    app.wait(lambda: app.find("Step 2: The altar").has("focused"), "the next step to play")


def test_a_long_forecast_can_be_stopped(app, party):
    party("Ada", "mythos")
    adventure = app.home / "long.json"
    steps = [{"action": "afflict"}, {"action": "pass-days", "with": {"days": 300}}] * 10
    adventure.write_text(json.dumps({"name": "Long", "steps": steps}))
    app.start(party.folder, settings={
        "party-adventures": repr({party.folder.as_uri(): adventure.as_uri()})})
    app.click("Planner")
    app.click("Stop")
    app.see("The forecast is stopped")
    app.click("Resume")
    app.find("Stop")


def test_an_unfinished_step_stays_out_of_the_adventure(app, party):
    party("Ada", "mythos")
    app.start(party.folder)
    app.click("Planner")
    app.point("Add Rest")
    app.click("Let Time Pass")
    app.find("Back to the Steps")
    entry = next(node for node in app.find_all(role="text box") if node.text)
    app.fill(entry, "soon")
    app.click("Back to the Steps")
    app.find(re.compile("^Step 1: .*1 hour"))

    app.activate("save-adventure")
    app.choose_file("Save the Adventure", app.home / "night.json")
    app.see("night.json")
    assert json.loads((app.home / "night.json").read_text())["steps"][0]["action"] == "wait"
    app.tab_to(re.compile("^Step 1: "))
    app.key("Delete")
    app.see("Will They Survive It?")
    app.key("ctrl+z")
    app.find(re.compile("^Step 1: "))


def test_adds_a_copy_and_closes_without_its_sheets(app, party):
    party("Ada", "umbra", "rule.sleepless=automatic")
    outside = app.new_sheet("umbra", "name=Bram")
    contents = outside.read_bytes()
    app.start(party.folder)
    app.activate("add-sheet")
    app.choose_file("Add a Character", outside)
    app.wait(lambda: card_order(app) == ["Ada", "Bram"], "Bram to join")
    joined = party.folder / "Bram.dreadsheet"
    assert app.facts(joined)["rule.sleepless"] == "automatic"
    assert outside.read_bytes() == contents

    app.wait_title("party")
    app.point(card(app, "Bram"))
    app.wait_title("Bram")
    app.desktop.xdotool("search", "--name", "^party$", "windowactivate", "--sync")
    app.key("alt+2", "alt+3", "ctrl+w")
    app.wait_gone("Details of Bram")
    app.cli("set", joined, "name=Brandt")
    app.wait_title("Brandt")


def test_a_newcomer_is_offered_the_partys_system(app, party):
    party("Bram", "umbra")
    app.start(party.folder)
    app.activate("add-new")
    app.wait_title("New Character")
    app.type("Cleo\n")
    card_says(app, "Cleo", "Umbra Malady")


def test_enter_in_a_steps_title_goes_back_to_the_list(app, party):
    party("Ada", "mythos")
    app.start(party.folder)
    app.click("Planner", "tab")
    app.click("Add Horror")
    app.find("Back to the Steps")
    app.type("The well\n")
    app.find("Add Horror")
    app.see("The well")
    app.point("Add Rest")
    app.click("Long Rest")
    app.find("Step 2: Long rest")


def test_page_keys_take_the_focus_along(app, party):
    party("Ada", "mythos")
    app.start(party.folder)
    app.activate("roller", ["short-rest"])  # so that Undo could take the focus
    app.click("Apply")
    finish(app)

    def focus_beside(name):
        """Whether the nearest thing that holds both it and the focus leaves out the title bar."""
        place = app.find(name)
        while not any(node.has("focused") for node in place.walk()) and place.parent:
            place = place.parent
        return not any(node.name == "Undo" for node in place.walk())

    for key, name in [("alt+2", "Chart of Dread for Ada"), ("alt+3", "Add Horror"),
                      ("alt+1", "Details of Ada")]:
        app.key(key)
        app.wait(lambda: focus_beside(name), lambda: f"the page, not {app.focused()}")


@pytest.mark.parametrize("text_scale", [1, 1.25])
def test_opens_as_narrow_as_a_phone(app, party, text_scale):
    party("Ada", "mythos", "dread=3")
    app.start(party.folder, size=(360, 720), text_scale=text_scale)
    app.find("Details of Ada")
    assert app.size()[0] == 360
    app.key("ctrl+h")
    app.wait_title("Face a Horror")
    assert app.size()[0] <= 360


def test_a_dialog_over_one_party_leaves_another_in_play(app, party):
    party("Ada", "mythos")
    other = app.new_sheet("umbra", "name=Bram", path="other/Bram.dreadsheet").parent
    app.start(party.folder, other)
    app.see("Bram")
    app.activate("horror")
    app.wait_title("Face a Horror")
    app.desktop.xdotool("search", "--name", "^other$", "windowactivate", "--sync")
    app.key("alt+2")
    app.find("Chart of Umbra Malady for Bram")


def test_house_rules_fit_a_narrow_window(app, party):
    party("Ada", "mythos")
    app.start(party.folder, size=(360, 720))
    app.menu("House Rules")
    app.wait_title("House Rules")
    assert app.size()[0] <= 370
