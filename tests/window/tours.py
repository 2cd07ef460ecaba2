"""Ways through every screen. A tour stops at each to yield its name, which for a window or a
dialog begins with the name of its layout file."""

import re
import shutil
from contextlib import contextmanager

from accessible import Node
from harness import HERE

SAMPLES = sorted((HERE.parents[1] / "data/samples").glob("*.dreadsheet"))


def picture_text(app, name):
    """The name and description of a drawn thing."""
    node = app.find(re.compile(name), "image")
    return f"{node.name}\n{node.get('Accessible', 'Description')}"


def turn_to(app, page):
    tab = app.find(page, "tab")
    app.click(tab)
    app.wait(lambda: tab.has("selected"), f"the {page} page")


def newest_window(app):
    """Without reading the larger one behind it."""
    return Node(app.root.bus, *app.root.call("Accessible", "GetChildren")[-1], app.root).read()


def focus_in_newest(app):
    return app.wait(lambda: app.focused(within=newest_window(app)),
                    lambda: f"a control of {app.title()!r} to have the focus")


@contextmanager
def dialog(app, opener):
    """Must take the keyboard, and on Escape give it back to the control that had it."""
    window, before = app.active_window(), focus_in_newest(app)
    opener()
    app.wait(lambda: app.active_window() not in (window, ""), "the dialog to take the keyboard")
    focus_in_newest(app)
    yield
    app.key("Escape")
    app.wait(lambda: app.active_window() == window, lambda: f"{app.title()!r} to close")
    app.wait(lambda: before.has("focused"), lambda: f"the focus on {before}, not {app.focused()}")


def tour_start(app, **looks):
    app.start(**looks)
    app.see("Ada Marsh")
    yield "start-page"
    for name, keys in [("new-dialog", "ctrl+n"), ("new-party", "ctrl+shift+n"), ("help", "F1"),
                       ("preferences", "ctrl+comma"), ("shortcuts", "ctrl+question")]:
        with dialog(app, lambda: app.key(keys)):
            yield name
    app.tab_to("Main Menu")
    with dialog(app, lambda: app.menu("About Dreadsheet")):
        yield "about"


def tour_import(app, **looks):
    app.start(**looks)
    app.click("Import…")
    app.choose_file("Import a Character", HERE.parent / "import/foundry.json")
    app.wait_title("Import Character")
    focus_in_newest(app)
    yield "new-dialog, importing"
    app.click("Import")
    app.wait_title("Imported")
    focus_in_newest(app)
    yield "import-report"
    app.key("Escape")
    app.wait(lambda: "Import" not in app.title(), "the report to close")
    focus_in_newest(app)


def tour_sheet(app, sample, **looks):
    app.start(shutil.copy(sample, app.home), **looks)
    assert re.search(r"\d+ of \d+", picture_text(app, r"\d"))
    for tab in app.find_all(role="tab"):
        turn_to(app, tab)
        yield tab.name.lower()


def tour_roller(app, **looks):
    app.start(app.new_sheet("sanity", "sanity=6"), **looks)
    with dialog(app, lambda: app.key("ctrl+r")):
        yield "roller, choosing"
    with dialog(app, lambda: app.activate("roller", ["roll", "dice=2d6+3"])):
        app.see("10 on average")
        assert "%" in picture_text(app, r"\d")
        yield "roller, a spread"
    with dialog(app, lambda: app.click("Face a Horror…")):
        app.see("% to pass")
        assert "%" in picture_text(app, "^Sanity afterwards")
        app.point("More Options")
        yield "roller, a form"
        app.click("Type In Dice")
        app.see("Roll a d20")
        yield "roller, a real die"
        app.type("15\n3\n2\n")
        app.see("What is it?")
        yield "roller, a question"
        app.click("Decide Later")
        app.find("Done", "button")
        yield "roller, a result"


def tour_sheet_dialogs(app, **looks):
    app.start(shutil.copy(SAMPLES[0], app.home), **looks)
    for name, action in [("rules-dialog", "house-rules"),
                         ("new-dialog, a system", "change-system")]:
        with dialog(app, lambda: app.activate(action)):
            yield name
    with dialog(app, lambda: app.key("ctrl+p")):
        app.see("Page 1 of")
        yield "print-dialog"
    with dialog(app, lambda: app.click("Correct by Hand")):
        yield "correction-dialog"
    turn_to(app, "Gear")
    app.point("Add an item", "text box")
    app.key("Tab")
    with dialog(app, lambda: app.key("F2")):
        yield "facts-dialog"
    item = focus_in_newest(app).name
    app.key("Menu")
    app.find(role="menu item")
    yield "an item's menu"
    app.key("Escape")
    app.wait(lambda: (name := focus_in_newest(app).name) and item.startswith(name),
             lambda: f"the focus on the row of {item!r}, not {app.focused()}")


def tour_faults(app, **looks):
    sheet = app.new_sheet("mythos", "name=Ada")
    app.start(sheet, **looks | {"size": None})  # with room to tell results in a toast
    app.activate("play", ["damage", "amount=5"])
    app.wait_saved(sheet, "hp", 5)
    app.cli("set", sheet, "hp=2", "name=Later")
    app.wait_title("Later")
    with dialog(app, lambda: app.activate("undo")):
        yield "clash-dialog"
    with dialog(app, lambda: app.activate("restore")):
        yield "versions-dialog"
    sheet.chmod(0o444)
    app.activate("play", ["damage", "amount=1"])
    app.see("Changes Cannot Be Saved")
    yield "a banner"
    with dialog(app, lambda: app.key("ctrl+w")):
        yield "unsaved changes"
    sheet.chmod(0o644)
    app.wait_saved(sheet, "hp", 1)


def tour_party(app, **looks):
    folder = app.home / "party"
    folder.mkdir()
    app.start(folder, **looks)
    app.see("Gather the Party")
    yield "party-window, empty"
    for sample in SAMPLES[:2]:
        shutil.copy(sample, folder)
    (folder / "Broken.dreadsheet").write_text("{")
    app.see("Ilse Kestrel")
    app.cli("set", folder / SAMPLES[0].name, "dead=true")
    app.see("has died")
    yield "party-window, with notices"
    with dialog(app, lambda: app.activate("rules")):
        yield "house-rules"
    with dialog(app, lambda: app.key("ctrl+p")):
        app.see("Page 1 of")
        yield "print-dialog, of a party"
    app.key("alt+2")
    assert re.search(r"\n.*\d", picture_text(app, "^Chart of Dread for Ada"))
    yield "campaign"
    app.click("Journal", "button")
    yield "the party's journal"


def tour_group(app, **looks):
    app.new_sheet("sanity", "name=Ada", "sanity=6", path="party/Ada.dreadsheet")
    folder = app.new_sheet("mythos", "name=Bram", path="party/Bram.dreadsheet").parent
    app.start(folder, **looks)
    app.tab_to("Face a Horror…")
    with dialog(app, lambda: app.key("ctrl+r")):
        yield "group-dialog, choosing"
    with dialog(app, lambda: app.key("Return")):
        yield "group-dialog, a form"
        app.click("Who and Odds", "button")
        app.see("% to pass")
        yield "group-dialog, the odds"
        app.click("Adjust for Bram")
        app.see("Only for Bram")
        yield "group-dialog, one's own form"
        app.click("Type In Dice")
        app.see("Ada rolls a d")
        yield "group-dialog, a real die"
        app.type("15\n3\n2\n")
        app.see("What is it?")
        yield "group-dialog, a question"
        app.click("Decide Later")
        app.click("Roll All the Rest")
        app.find("Done", "button")
        yield "group-dialog, the summary"


def tour_planner(app, **looks):
    folder = app.home / "party"
    folder.mkdir()
    for sample in SAMPLES:
        shutil.copy(sample, folder)
    adventure = app.home / "adventure.json"
    shutil.copy(SAMPLES[0].with_name(adventure.name), adventure)
    chosen = {"party-adventures": repr({folder.as_uri(): adventure.as_uri()})}
    app.start(folder, settings=chosen, **looks)
    with dialog(app, lambda: app.activate("rules")):
        yield "house-rules, of every system"
    app.key("alt+3")
    app.click("Forecast", "button")
    app.see("does the most harm")
    assert "on average" in picture_text(app, "^Chart of Dread for Ada")
    yield "forecast"
    app.click("Steps", "button")
    app.tab_to("Name of the adventure")
    yield "planner"
    app.click("Add Horror")
    app.find("Title of the step")
    yield "a step"
    app.click("Back to the Steps")
    app.point("Add Rest")
    app.click("Other Action…")
    app.see("Choose an Action")
    yield "a step's action"
