"""The frame of the window: beginning, opening, the journal, and what is remembered."""

import json
import re
import shutil

from harness import HERE


def default_sheets(app):
    return sorted((app.home / "data/dreadsheet/characters").glob("*.dreadsheet"))


def test_a_player_makes_a_character_goes_mad_and_finds_it_all_tomorrow(app):
    app.start(settings={"real-dice": "true"})
    app.click("New Character")
    app.wait_title("New Character")
    app.type("Ada & <b>\n")
    app.wait_title("Ada & <b>")
    [path] = app.wait(lambda: default_sheets(app))

    def face_horror(severity, *faces):
        app.activate("play", ["discovery", f"severity={severity}"])
        for face in faces:
            app.find(re.compile(r"^Roll a d\d+"))
            app.wait(lambda: app.title() != "Ada & <b>", "the roller to take the keyboard")
            app.type(f"{face}\n")
        app.click("Done")
        app.wait_title("Ada & <b>")

    face_horror("moderate", 4)
    app.see("Dread 2 of 7")
    # The save, then the save against insanity with disadvantage, then a phobia, of blood.
    face_horror("major", 2, 3, 9, 1, 4)
    app.see("Dread 5 of 7")
    app.see("Phobia of blood")
    app.wait_saved(path, "insanity.phobia:blood", 20)

    app.key("ctrl+z")
    app.see("Dread 2 of 7")
    assert "Phobia of blood" not in app.words()
    app.wait_saved(path, "insanities", 0)
    app.click("Redo")
    app.see("Phobia of blood")

    app.click("Rest")
    app.click(re.compile("(?i)^long rest"))
    app.click("Apply")
    app.wait_saved(path, "clock", 8 * 3600)
    app.wait_title("Ada & <b>")
    app.key("ctrl+w")
    app.wait_exit()

    app.start()
    app.click("Ada & <b>")
    app.wait_title("Ada & <b>")
    app.see("Phobia of blood")
    app.click("Journal", "tab")
    app.see("Day 1, 08:00")
    assert len(json.loads(path.read_text())["journal"]) == 3
    assert app.facts(path)["dread"] == 5


def test_a_sample_is_played_as_a_copy(app):
    app.start()
    app.click("Ada Marsh")
    app.wait_title("Ada Marsh")
    assert not default_sheets(app)
    app.activate("play", ["wait", "duration=1h"])
    [copy] = app.wait(lambda: default_sheets(app))
    original = HERE.parents[1] / "data/samples/ada-marsh.dreadsheet"
    assert app.facts(copy)["clock"] == app.facts(original)["clock"] + 3600


def test_the_sample_party_and_a_new_one(app):
    app.start()
    app.click("New Party…")
    app.fill("Party Name", "Tuesday / Night")
    app.click("Create")
    app.wait_title("Tuesday")
    assert len(list((app.home / "data/dreadsheet/parties").iterdir())) == 1
    app.key("alt+Home")
    app.wait_title("Dreadsheet")
    app.click("Sample Party")
    app.wait_title("Sample Party")
    app.see("Ada Marsh")


def test_import_ends_with_its_report(app):
    export = shutil.copy(HERE.parent / "import/foundry.json", app.home)
    name = json.loads((app.home / "foundry.json").read_text())["name"]
    app.start()
    app.click("Import…")
    app.choose_file("Import a Character", export)
    app.wait_title("Import Character")
    app.click("Umbra Malady", "radio")
    app.click("Import")
    app.see(f"Imported {name}")
    [path] = app.wait(lambda: default_sheets(app))
    assert app.facts(path)["system"] == "umbra"


def test_importing_what_is_no_export_says_so_and_makes_nothing(app):
    (app.home / "notes.json").write_text('{"shopping": ["eggs"]}')
    app.start()
    app.click("Import…")
    app.choose_file("Import a Character", app.home / "notes.json")
    app.see("Could Not Import")
    assert not default_sheets(app)


def test_a_dropped_export_is_imported_beside_the_open_sheet(app):
    export = shutil.copy(HERE.parent / "import/beyond.json", app.home)
    expected = app.home / "expected.dreadsheet"
    app.cli("import", export, "-o", expected, "--system", "mythos")
    app.start(app.new_sheet("umbra", "name=Ada"))
    app.drop(export)
    app.click("Import")
    app.see(f"Imported {app.facts(expected)['name']}")
    [path] = app.wait(lambda: default_sheets(app))
    assert app.facts(path) == app.facts(expected)
    app.find("Ada", "window")


def test_dropped_sheets_open_and_any_other_file_is_named(app):
    sheets = [app.new_sheet("mythos", f"name={name}", path=f"{name} #1.dreadsheet")
              for name in ("Ada", "Bo")]
    (app.home / "notes.txt").write_text("eggs")
    app.start()
    app.drop(*sheets)
    app.wait(lambda: sorted(top.name for top in app.tree().children) == ["Ada", "Bo"], "two sheets")
    app.drop(app.home / "notes.txt")
    app.see("Could Not Open the Sheet")
    app.see("notes.txt")


def test_a_sheet_lent_by_the_portal_is_listed_without_its_id(app):
    app.start(app.new_sheet("umbra", "name=Ada", path="run/doc/b40cba9f/ada.dreadsheet"))
    app.key("alt+Home")
    app.see("Umbra Malady · ada.dreadsheet")


def test_changing_system_says_its_notice_once_and_undoes(app):
    path = app.new_sheet("mythos", "name=Ada", "str=15")
    app.start(path)
    app.menu("Change System…")
    assert not app.find("Madness Wars", "list item").has("sensitive")
    app.click("Umbra Malady", "radio")
    app.click("Change")
    app.wait_saved(path, "system", "umbra")
    assert app.facts(path)["str"] == 15
    app.click("Got It")
    app.wait_gone("Got It")

    app.activate("undo")
    app.wait_saved(path, "system", "mythos")
    app.activate("redo")
    app.wait_saved(path, "system", "umbra")
    assert not app.find_all("Got It")


def test_house_rules(app):
    path = app.new_sheet("mythos")
    app.start(path)
    app.menu("House Rules")
    app.see("The Occultism modifier is")
    assert "rule." not in app.words()


def test_a_long_journal_takes_a_note(app):
    path = app.new_sheet("mythos", "name=Ada")
    app.cli("do", path, "short-rest")
    sheet = json.loads(path.read_text())
    sheet["journal"] *= 10000
    path.write_text(json.dumps(sheet))
    app.start(path)
    app.click("Journal", "tab")
    app.fill("Note", "The <i>well</i> & 100%s", "text box")
    app.click("Add Note")
    app.see("Note\nThe <i>well</i> & 100%s")
    app.wait(lambda: len(json.loads(path.read_text())["journal"]) == 10001, "the note to be saved")
    app.activate("undo")
    app.wait(lambda: "well" not in app.words(), "the note to go")


def test_narrow_window_starts_on_the_mind_and_is_remembered(app):
    path = app.new_sheet("nightlands", "name=Ada")
    app.start(path)
    app.find("Stats", "tab")
    assert not app.find_all("Mind", "tab") and not app.find_all("Spells", "tab")
    app.resize(500, 640)
    app.wait(lambda: app.find("Mind", "tab").has("selected"), "the mind to be the page")
    app.wait(lambda: app.resize(360, 640) or app.size() == (360, 640), "360 pixels")
    app.quit()

    app.start(path)
    assert app.find("Mind", "tab").has("selected")
    assert app.size() == (360, 640)


def test_preferences_are_kept_and_the_other_dialogs_open(app):
    app.start()
    for key, text in [("F1", "When the GM calls for a save"), ("ctrl+question", "Face a Horror")]:
        app.key(key)
        app.see(text)
        app.wait(lambda: app.title() != "Dreadsheet", "the dialog to take the keyboard")
        app.key("Escape")
        app.wait_title("Dreadsheet")
    app.menu("Preferences")
    app.click("Show the Odds", "checkbox")
    keyfile = app.home / "config/glib-2.0/settings/keyfile"
    app.wait(lambda: keyfile.exists() and "show-odds=false" in keyfile.read_text(), "the setting")
    app.wait_title("Preferences")
    app.key("Escape")
    app.wait_title("Dreadsheet")
    app.menu("About Dreadsheet")
    app.see("0.1.0")
