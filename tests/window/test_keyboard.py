"""A sheet is made and filled in without the mouse, and typing lands where it is meant to."""

import pytest

from test_frame import default_sheets


def wait_focus(app, name, role):
    app.wait(lambda: (node := app.focused()) and node.matches(name, role),
             lambda: f"the focus on {role} {name!r}, not {app.focused()}")


def test_arrows_choose_a_system_and_enter_creates(app):
    app.start()
    app.key("ctrl+n")
    app.wait_title("New Character")
    app.type("Wick\t")
    app.key("Up", *["Down"] * 5, "Up", "Return")
    app.wait_title("Wick")
    [path] = app.wait(lambda: default_sheets(app))
    assert app.facts(path)["system"] == "planar"


def test_scores_are_typed_in_one_run(app):
    path = app.new_sheet("sanity")
    app.start(path)
    app.tab_to("Strength check: +0")
    app.key(*["Tab"] * 5)
    wait_focus(app, "Charisma check: +0", "button")
    app.type("\t8\t14\t13\t12\t16\t9\t")
    wait_focus(app, "Edit Saving Throws", "button")
    app.wait_saved(path, "cha", 9)
    facts = app.facts(path)
    assert [facts[score] for score in ("str", "dex", "con", "int", "wis")] == [8, 14, 13, 12, 16]
    app.key(*["shift+Tab"] * 7)
    wait_focus(app, "Charisma check: −1", "button")
    app.key(*["shift+Tab"] * 6)
    wait_focus(app, "Experience points", "text box")


@pytest.mark.parametrize("width", [360, 1100])
def test_a_page_key_takes_the_focus_there(app, width):
    path = app.new_sheet("nightlands")
    app.start(path, size=(width, 720))
    app.key("alt+3")
    wait_focus(app, "Wounds", "text box")
    app.type("-4")
    app.key("alt+1")
    wait_focus(app, "What Each Level Means", "button")
    app.wait_saved(path, "wounds", -4)


def test_a_new_spell_takes_the_level_that_is_typed(app):
    path = app.new_sheet("umbra", "name=Ulla")
    app.start(path, size=(360, 720))
    app.click("Spells", "tab")
    app.tab_to("Add a spell")
    for level in range(1, 7):
        app.type(f"Ward {level}\n")
        app.wait_title("Spell")
        app.type(f"{level}\n")
        app.wait_title("Ulla")
        app.see(f"Level {level}")


def test_enter_adds_a_belief(app):
    app.start(app.new_sheet("planar"))
    app.press("Edit Beliefs")
    app.wait_title("Beliefs")
    app.type("Doors lie\n")
    app.find("Remove Doors lie")
    app.key("Return")
    wait_focus(app, "Belief", "text box")
    app.type("Keys do not\n")
    app.see("• Doors lie\n• Keys do not")
